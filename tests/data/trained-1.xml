<?xml version="1.0"?>
<!-- Trained by haarscope. Record version 1, fingerprint 39647e30. -->
<opencv_storage>
<cascade type_id="opencv-cascade-classifier">
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>14</height>
  <width>14</width>
  <stageParams>
    <maxWeakCount>2</maxWeakCount></stageParams>
  <featureParams>
    <maxCatCount>0</maxCatCount></featureParams>
  <stageNum>1</stageNum>
  <stages>
    <_>
      <maxWeakCount>2</maxWeakCount>
      <stageThreshold>-1.866699218750</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 0 -4.93028425e-2</internalNodes>
          <leafValues>0.892089843750 -0.928466796875</leafValues></_>
        <_>
          <internalNodes>0 -1 1 6.32027537e-2</internalNodes>
          <leafValues>-0.938476562500 0.794677734375</leafValues></_>
      </weakClassifiers></_>
  </stages>
  <features>
    <_><rects><_>3 0 6 4 -1.</_><_>3 0 6 2 2.</_></rects></_>
    <_><rects><_>1 2 4 9 -1.</_><_>1 6 4 3 3.</_></rects></_>
  </features></cascade>
</opencv_storage>
