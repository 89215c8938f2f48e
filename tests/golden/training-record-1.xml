<?xml version="1.0"?>
<!-- Trained by haarscope. Record version 1, fingerprint b44e5f27. -->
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
  <stageNum>2</stageNum>
  <stages>
    <_>
      <maxWeakCount>2</maxWeakCount>
      <stageThreshold>-1.969726562500</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 0 -2.16258585e-1</internalNodes>
          <leafValues>0.999755859375 -0.970214843750</leafValues></_>
        <_>
          <internalNodes>0 -1 1 -9.46536586e-2</internalNodes>
          <leafValues>0.944824218750 -0.999755859375</leafValues></_>
      </weakClassifiers></_>
    <_>
      <maxWeakCount>2</maxWeakCount>
      <stageThreshold>-1.951904296875</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 2 -2.23361552e-1</internalNodes>
          <leafValues>0.894531250000 -0.978759765625</leafValues></_>
        <_>
          <internalNodes>0 -1 3 1.39600970e-2</internalNodes>
          <leafValues>-0.973388671875 0.856201171875</leafValues></_>
      </weakClassifiers></_>
  </stages>
  <features>
    <_><rects><_>2 4 7 6 -1.</_><_>3 6 7 2 3.</_></rects></_>
    <_><rects><_>5 9 6 2 -1.</_><_>5 6 6 2 1.</_></rects></_>
    <_><rects><_>5 4 7 6 -1.</_><_>4 6 7 2 3.</_></rects></_>
    <_><rects><_>1 1 2 4 -1.</_><_>2 3 2 2 2.</_></rects></_>
  </features></cascade>
</opencv_storage>
