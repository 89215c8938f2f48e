<?xml version="1.0"?>
<opencv_storage><cascade>
<stageType>BOOST</stageType><featureType>HAAR</featureType>
<height>262</height><width>270</width>
<featureParams><maxCatCount>0</maxCatCount></featureParams>
<stages>
<_><stageThreshold>-5.19615242270663136e-1</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 -5.3406684e-3 </internalNodes><leafValues>7.424358e-1 -9.5567095e-1 </leafValues></_>
<_><internalNodes>0 -1 1 9.0973853e-4 </internalNodes><leafValues>4.007261e-1 -6.117023e-1 </leafValues></_>
<_><internalNodes>0 -1 2 3.7587045e-3 </internalNodes><leafValues>5.3711545e-1 -6.977755e-1 </leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-6.70820393249936919e-1</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 3 -6.3162516e-3 </internalNodes><leafValues>5.751099e-1 -4.9420726e-1 </leafValues></_>
<_><internalNodes>0 -1 4 8.923256e-3 </internalNodes><leafValues>7.7949584e-1 -8.2453156e-1 </leafValues></_>
<_><internalNodes>0 -1 5 8.643134e-3 </internalNodes><leafValues>5.650163e-1 -8.833247e-1 </leafValues></_>
<_><internalNodes>0 -1 6 -6.9461163e-4 </internalNodes><leafValues>3.1302124e-1 -3.040551e-1 </leafValues></_>
<_><internalNodes>0 -1 7 -3.874378e-3 </internalNodes><leafValues>9.6771413e-1 -3.4928322e-1 </leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-5.99999999999999978e-1</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 8 -6.2575284e-3 </internalNodes><leafValues>6.041252e-1 -8.914939e-1 </leafValues></_>
<_><internalNodes>0 -1 9 1.553632e-3 </internalNodes><leafValues>8.331135e-1 -4.936084e-1 </leafValues></_>
<_><internalNodes>0 -1 10 -9.01751e-3 </internalNodes><leafValues>4.463709e-1 -4.669459e-1 </leafValues></_>
<_><internalNodes>0 -1 11 7.3661753e-3 </internalNodes><leafValues>5.7353216e-1 -9.8120683e-1 </leafValues></_>
</weakClassifiers></_>
</stages>
<features>
<_><rects><_>54 122 130 4 -1e0</_><_>54 122 130 2 2e0</_></rects><tilted>1</tilted></_>
<_><rects><_>216 120 24 80 -1e0</_><_>216 120 24 40 2e0</_></rects><tilted>1</tilted></_>
<_><rects><_>42 136 96 14 -1e0</_><_>42 136 96 7 2e0</_></rects><tilted>1</tilted></_>
<_><rects><_>215 109 48 72 -1e0</_><_>207 149 16 24 9e0</_></rects><tilted>1</tilted></_>
<_><rects><_>41 108 117 7 -1e0</_><_>80 147 39 7 3e0</_></rects><tilted>1</tilted></_>
<_><rects><_>92 31 42 62 -1e0</_><_>106 45 14 62 3e0</_></rects><tilted>1</tilted></_>
<_><rects><_>168 60 99 100 -1e0</_><_>168 60 99 50 2e0</_></rects><tilted>1</tilted></_>
<_><rects><_>155 108 24 120 -1e0</_><_>123 156 8 40 9e0</_></rects><tilted>1</tilted></_>
<_><rects><_>97 98 18 117 -1e0</_><_>103 137 6 39 9e0</_></rects><tilted>0</tilted></_>
<_><rects><_>154 2 58 96 -1e0</_><_>154 2 29 48 2e0</_><_>135 79 29 48 2e0</_></rects><tilted>1</tilted></_>
<_><rects><_>88 167 100 35 -1e0</_><_>138 167 50 35 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>135 6 130 121 -1e0</_><_>200 71 65 121 2e0</_></rects><tilted>1</tilted></_>
</features>
</cascade></opencv_storage>
