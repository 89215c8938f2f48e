<opencv_storage><cascade><stageType>BOOST</stageType><featureType>LBP</featureType><height>9</height><width>9</width>
<featureParams><maxCatCount>256</maxCatCount></featureParams>
<stages><_><stageThreshold>-0.1</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 -67130709 -21569 7 -1 255 0 1 -2</internalNodes><leafValues>-0.6 0.8</leafValues></_>
</weakClassifiers></_></stages><features><_><rect>0 3 3 2</rect></_></features></cascade></opencv_storage>
