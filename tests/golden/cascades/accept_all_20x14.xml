<?xml version="1.0"?>
<opencv_storage><cascade>
<stageType>BOOST</stageType><featureType>HAAR</featureType>
<height>14</height><width>20</width>
<featureParams><maxCatCount>0</maxCatCount></featureParams>
<stages>
<_><stageThreshold>0.00000000000000000e0</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 1e9</internalNodes><leafValues>1 -1</leafValues></_>
</weakClassifiers></_>
</stages>
<features>
<_><rects><_>0 0 2 2 -1</_><_>0 0 1 2 2</_></rects></_>
</features>
</cascade></opencv_storage>
