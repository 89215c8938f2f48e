<?xml version="1.0"?>
<opencv_storage><cascade>
<stageType>BOOST</stageType><featureType>HAAR</featureType>
<height>17</height><width>31</width>
<featureParams><maxCatCount>0</maxCatCount></featureParams>
<stages>
<_><stageThreshold>-5.19615242270663136e-1</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 3.0295525e-3 </internalNodes><leafValues>8.275681e-1 -9.6907306e-1 </leafValues></_>
<_><internalNodes>0 -1 1 4.383137e-3 </internalNodes><leafValues>8.698096e-1 -7.617167e-1 </leafValues></_>
<_><internalNodes>0 -1 2 5.3714346e-3 </internalNodes><leafValues>5.8749837e-1 -3.3335358e-1 </leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-5.19615242270663136e-1</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 3 -9.537686e-3 </internalNodes><leafValues>9.60844e-1 -3.7488604e-1 </leafValues></_>
<_><internalNodes>0 -1 4 9.886177e-3 </internalNodes><leafValues>9.8561686e-1 -6.855758e-1 </leafValues></_>
<_><internalNodes>0 -1 5 6.6170096e-3 </internalNodes><leafValues>9.4429797e-1 -9.32944e-1 </leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-5.99999999999999978e-1</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 6 4.8985267e-3 </internalNodes><leafValues>5.307404e-1 -8.641062e-1 </leafValues></_>
<_><internalNodes>0 -1 7 6.808486e-3 </internalNodes><leafValues>7.784233e-1 -7.835524e-1 </leafValues></_>
<_><internalNodes>0 -1 8 7.882989e-3 </internalNodes><leafValues>9.147939e-1 -9.704924e-1 </leafValues></_>
<_><internalNodes>0 -1 9 -1.05423926e-4 </internalNodes><leafValues>5.5168176e-1 -7.397358e-1 </leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-5.19615242270663136e-1</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 10 -3.7072217e-3 </internalNodes><leafValues>7.868882e-1 -3.3684105e-1 </leafValues></_>
<_><internalNodes>0 -1 11 -7.5627505e-3 </internalNodes><leafValues>8.147726e-1 -4.1773975e-1 </leafValues></_>
<_><internalNodes>0 -1 12 8.624283e-3 </internalNodes><leafValues>4.665856e-1 -7.6938593e-1 </leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-8.48528137423857021e-1</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 13 2.586236e-3 </internalNodes><leafValues>9.178682e-1 -5.346556e-1 </leafValues></_>
<_><internalNodes>0 -1 14 -8.435963e-3 </internalNodes><leafValues>3.4537104e-1 -9.659089e-1 </leafValues></_>
<_><internalNodes>0 -1 15 3.577951e-3 </internalNodes><leafValues>3.3049977e-1 -7.3360544e-1 </leafValues></_>
<_><internalNodes>0 -1 16 3.183434e-3 </internalNodes><leafValues>8.3462787e-1 -6.584034e-1 </leafValues></_>
<_><internalNodes>0 -1 17 -5.353577e-3 </internalNodes><leafValues>5.611697e-1 -3.1056657e-1 </leafValues></_>
<_><internalNodes>0 -1 18 -4.6577672e-3 </internalNodes><leafValues>9.5976204e-1 -8.155026e-1 </leafValues></_>
<_><internalNodes>0 -1 19 5.5882023e-3 </internalNodes><leafValues>3.0346912e-1 -3.9165977e-1 </leafValues></_>
<_><internalNodes>0 -1 20 4.625789e-3 </internalNodes><leafValues>5.143264e-1 -5.184259e-1 </leafValues></_>
</weakClassifiers></_>
</stages>
<features>
<_><rects><_>9 2 10 6 -9.1882956e-1</_><_>9 2 5 3 1.8376591e0</_><_>14 5 5 3 1.8376591e0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 1 12 10 -1.0134985e0</_><_>18 1 6 5 2.026997e0</_><_>24 6 6 5 2.026997e0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 3 4 4 -6.500931e-1</_><_>24 3 2 2 1.3001862e0</_><_>24 7 2 2 1.3001862e0</_></rects><tilted>1</tilted></_>
<_><rects><_>11 2 14 2 -8.158492e-1</_><_>11 2 14 1 1.6316984e0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 8 4 3 -4.648537e-1</_><_>15 10 2 3 9.297074e-1</_></rects><tilted>1</tilted></_>
<_><rects><_>23 9 3 4 -7.9883206e-1</_><_>21 11 1 2 7.9883204e0</_><_>25 11 1 2 -3.1953282e0</_></rects><tilted>1</tilted></_>
<_><rects><_>7 14 1 2 -1.2278678e0</_><_>7 14 1 1 2.4557357e0</_></rects><tilted>1</tilted></_>
<_><rects><_>1 6 10 10 -6.046768e-1</_><_>1 6 5 5 1.2093536e0</_><_>6 11 5 5 1.2093536e0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 11 10 2 -4.7881073e-1</_><_>19 11 5 1 9.5762146e-1</_><_>24 12 5 1 9.5762146e-1</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 3 6 -1.2490396e0</_><_>9 3 1 2 1.1241357e1</_></rects><tilted>1</tilted></_>
<_><rects><_>8 1 6 8 -1.0082693e0</_><_>4 5 2 4 1.0082693e1</_><_>12 5 2 4 -4.0330772e0</_></rects><tilted>1</tilted></_>
<_><rects><_>5 3 21 8 -9.2679965e-1</_><_>5 7 7 4 9.267997e0</_><_>19 3 7 4 -3.7071986e0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 2 2 -6.8728864e-1</_><_>16 8 1 2 1.3745773e0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 2 6 6 -1.2542048e0</_><_>16 2 3 3 2.5084095e0</_><_>16 8 3 3 2.5084095e0</_></rects><tilted>1</tilted></_>
<_><rects><_>14 12 12 3 -9.6654093e-1</_><_>18 12 4 3 2.899623e0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 3 2 -5.0431037e-1</_><_>13 1 1 1 5.0431037e0</_><_>16 2 1 1 -2.0172415e0</_></rects><tilted>1</tilted></_>
<_><rects><_>18 1 6 6 -4.7704017e-1</_><_>18 5 2 2 4.2933617e0</_></rects><tilted>1</tilted></_>
<_><rects><_>19 1 8 2 -7.938972e-1</_><_>23 5 4 2 1.5877944e0</_></rects><tilted>1</tilted></_>
<_><rects><_>10 4 14 12 -9.7946477e-1</_><_>10 4 7 6 1.9589295e0</_><_>17 10 7 6 1.9589295e0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 7 2 1 -1.0238124e0</_><_>26 8 1 1 2.0476248e0</_></rects><tilted>1</tilted></_>
<_><rects><_>18 2 6 6 -1.1090039e0</_><_>18 6 2 2 9.981035e0</_></rects><tilted>1</tilted></_>
</features>
</cascade></opencv_storage>
