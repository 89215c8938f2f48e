<?xml version="1.0"?>
<opencv_storage><cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType><featureType>HAAR</featureType><height>12</height><width>10</width>
<stageNum>1</stageNum><stages><_><maxWeakCount>2</maxWeakCount><stageThreshold>-0.5</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 1.5e-02</internalNodes><leafValues>0.75 -0.5</leafValues></_>
<_><internalNodes>1 0 1 -2.5e-03 -1 -2 0 0.125</internalNodes><leafValues>0.25 -1. 0.5</leafValues></_>
</weakClassifiers></_></stages>
<features><_><rects><_>1 2 8 6 -1.</_><_>1 2 4 6 2.</_></rects></_>
<_><rects><_>4 1 4 3 -1.</_><_>4 1 2 3 2.</_></rects><tilted>1</tilted></_></features>
</cascade></opencv_storage>
