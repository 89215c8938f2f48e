<?xml version="1.0"?>
<opencv_storage><cascade>
<stageType>BOOST</stageType><featureType>HAAR</featureType>
<height>26</height><width>15</width>
<featureParams><maxCatCount>0</maxCatCount></featureParams>
<stages>
<_><stageThreshold>-4.24264068711928510e-1</stageThreshold><weakClassifiers>
<_><internalNodes>1 3 0 3.5421823e-3 2 0 1 3.158487e-3 -1 -2 2 -6.92304e-3 4 -3 3 1.3787019e-3 5 -4 4 5.6497403e-3 -5 -6 5 6.154703e-3 </internalNodes><leafValues>5.640222e-11 -3.2364103e-1 5.891949e-1 -5.809573e-1 5.3199214e-1 -8.0912906e-1 4.0166917e-1 </leafValues></_>
<_><internalNodes>1 0 6 -4.5875547e-4 -1 -2 7 -3.2594644e-3 </internalNodes><leafValues>8.130756e-29 -3.349856e-7 1.1583981e-28 </leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-6.70820393249936919e-1</stageThreshold><weakClassifiers>
<_><internalNodes>1 2 8 -2.7479671e-3 4 5 9 5.301118e-3 0 3 10 -1.110177e-3 -1 -2 11 2.1660875e-3 -3 -4 12 4.0179323e-3 -5 -6 13 6.3608405e-3 </internalNodes><leafValues>9.696848e-1 -7.833111e-1 8.160412e-1 -4.5238023e-38 7.312325e-1 -7.5669587e-1 1.5013969e-29 </leafValues></_>
<_><internalNodes>1 2 14 5.787252e-3 0 3 15 -4.4664536e-3 -1 -2 16 2.8736806e-3 -3 -4 17 1.0023772e-3 </internalNodes><leafValues>5.304006e-1 -5.0060725e-1 3.21259e-40 -9.819026e-1 6.9269675e-1 </leafValues></_>
<_><internalNodes>0 1 18 -6.624788e-4 3 2 19 -9.37664e-3 -1 -2 20 -4.2278767e-5 -3 4 21 6.8334723e-3 -4 -5 22 -5.0993455e-3 </internalNodes><leafValues>2.5120798e-8 -3.5664326e-1 5.679054e-1 -3.9254722e-1 4.2124066e-4 -4.296e-42 </leafValues></_>
<_><internalNodes>3 1 23 7.0714867e-3 2 0 24 9.176322e-3 -1 -2 25 7.4213743e-3 -3 -4 26 4.2322194e-3 </internalNodes><leafValues>7.70023e-1 -3.6048585e-1 5.1817024e-1 -9.011173e-1 6.7527676e-1 </leafValues></_>
<_><internalNodes>0 -1 27 6.551411e-3 </internalNodes><leafValues>1.93937e-40 -7.792816e-1 </leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-6.70820393249936919e-1</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 28 5.5324314e-3 </internalNodes><leafValues>4.4670737e-1 -3.7293763e-32 </leafValues></_>
<_><internalNodes>1 0 29 -1.894915e-4 -1 -2 30 -5.059607e-3 </internalNodes><leafValues>3.603951e-1 -5.049819e-1 6.3952583e-1 </leafValues></_>
<_><internalNodes>1 0 31 -7.76481e-3 -1 -2 32 1.6716766e-3 </internalNodes><leafValues>6.613207e-1 -2.1182e-41 9.787738e-1 </leafValues></_>
<_><internalNodes>2 1 33 -4.11364e-3 0 -1 34 -2.8270125e-4 -2 3 35 -4.0521035e-3 -3 -4 36 6.490974e-3 </internalNodes><leafValues>3.0734393e-1 -7.4476665e-1 6.7584824e-20 -6.340294e-1 3.0299938e-1 </leafValues></_>
<_><internalNodes>2 1 37 1.382538e-3 0 -1 38 -2.1621196e-3 -2 -3 39 -8.227524e-3 </internalNodes><leafValues>8.572529e-1 -1.6436367e-12 1.5363305e-30 -7.5631344e-1 </leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-8.99999999999999911e-1</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 40 8.975154e-3 </internalNodes><leafValues>2.0569559e-8 -8.6852485e-1 </leafValues></_>
<_><internalNodes>1 0 41 4.7515584e-3 -1 2 42 -2.4686716e-3 -2 3 43 4.9755513e-3 -3 -4 44 -3.1273793e-3 </internalNodes><leafValues>1.6000743e-4 -8.9981e-1 3.4292746e-1 -1.02361465e-35 3.1147793e-1 </leafValues></_>
<_><internalNodes>1 0 45 -1.513654e-4 -1 -2 46 -7.3493146e-3 </internalNodes><leafValues>7.2119117e-1 -3.019e-41 8.5323137e-35 </leafValues></_>
<_><internalNodes>0 1 47 -8.634203e-3 2 -1 48 6.9757043e-3 -2 -3 49 -5.7436978e-3 </internalNodes><leafValues>1.8725757e-13 -5.784867e-1 6.8860424e-1 -8.122136e-1 </leafValues></_>
<_><internalNodes>1 0 50 9.6256025e-3 -1 2 51 8.216045e-3 4 3 52 3.3396957e-3 -2 -3 53 4.961065e-3 -4 -5 54 9.477505e-3 </internalNodes><leafValues>9.872034e-1 -1.939337e-8 4.324704e-19 -6.0796523e-1 9.607596e-1 -3.304264e-1 </leafValues></_>
<_><internalNodes>1 0 55 -5.0892746e-3 -1 -2 56 8.60299e-3 </internalNodes><leafValues>6.342649e-7 -2.2646138e-7 2.0457136e-20 </leafValues></_>
<_><internalNodes>1 0 57 2.0617246e-5 -1 2 58 9.569586e-3 -2 -3 59 4.1860915e-3 </internalNodes><leafValues>4.5671615e-5 -1.1790742e-12 7.17329e-1 -6.346091e-1 </leafValues></_>
<_><internalNodes>1 2 60 -5.657816e-3 0 -1 61 -9.134542e-3 -2 -3 62 -1.7419517e-4 </internalNodes><leafValues>7.20994e-1 -7.0388186e-1 6.6199817e-31 -3.6829528e-1 </leafValues></_>
<_><internalNodes>0 -1 63 3.1451916e-3 </internalNodes><leafValues>3.5821507e-18 -1.4092858e-12 </leafValues></_>
</weakClassifiers></_>
</stages>
<features>
<_><rects><_>6 1 8 24 -1e0</_><_>6 1 8 12 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 6 21 -1e0</_><_>9 12 2 7 9e0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 4 6 2 -1e0</_><_>4 5 2 1 1e1</_><_>8 4 2 1 -4e0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 4 2 19 -1e0</_><_>9 4 1 19 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 10 6 12 -1e0</_><_>9 10 2 12 3e0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 2 23 -1e0</_><_>7 0 1 23 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 16 12 7 -1e0</_><_>4 16 4 7 3e0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 14 3 6 -1e0</_><_>8 17 1 3 1e1</_><_>10 14 1 3 -4e0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 7 6 3 -1e0</_><_>3 8 2 1 9e0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 11 14 -1e0</_><_>2 3 11 7 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 7 10 4 -1e0</_><_>5 7 5 4 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 9 24 -1e0</_><_>8 8 3 8 9e0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 8 14 10 -1e0</_><_>0 8 7 5 2e0</_><_>7 13 7 5 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 6 24 -1e0</_><_>3 8 2 8 9e0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 21 10 1 -1e0</_><_>6 21 5 1 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 7 9 10 -1e0</_><_>0 12 3 5 1e1</_><_>6 7 3 5 -4e0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 9 9 -1e0</_><_>7 4 3 3 9e0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 15 25 -1e0</_><_>5 0 5 25 3e0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 21 6 4 -1e0</_><_>11 21 3 4 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 10 3 14 -1e0</_><_>3 17 1 7 1e1</_><_>5 10 1 7 -4e0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 20 12 3 -1e0</_><_>6 20 4 3 3e0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 12 16 -1e0</_><_>1 1 12 8 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 8 26 -1e0</_><_>2 0 4 13 2e0</_><_>6 13 4 13 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 6 12 -1e0</_><_>5 16 2 4 9e0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 5 12 2 -1e0</_><_>0 5 12 1 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 4 12 3 -1e0</_><_>6 4 4 3 3e0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 15 26 -1e0</_><_>0 13 5 13 1e1</_><_>10 0 5 13 -4e0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 11 6 12 -1e0</_><_>9 11 3 6 2e0</_><_>12 17 3 6 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 2 8 -1e0</_><_>8 3 2 4 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 8 20 -1e0</_><_>5 0 4 10 2e0</_><_>9 10 4 10 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 21 2 5 -1e0</_><_>12 21 1 5 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 6 22 -1e0</_><_>1 1 3 11 2e0</_><_>4 12 3 11 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 10 26 -1e0</_><_>9 0 5 26 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 9 9 14 -1e0</_><_>0 16 3 7 1e1</_><_>6 9 3 7 -4e0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 16 8 4 -1e0</_><_>2 16 4 2 2e0</_><_>6 18 4 2 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 1 12 11 -1e0</_><_>6 1 4 11 3e0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 3 7 -1e0</_><_>6 7 1 7 3e0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 5 15 15 -1e0</_><_>5 10 5 5 9e0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 4 26 -1e0</_><_>5 0 4 13 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 1 10 -1e0</_><_>6 5 1 5 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 2 8 12 -1e0</_><_>8 2 4 12 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 15 10 1 -1e0</_><_>6 15 5 1 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 11 12 3 -1e0</_><_>4 12 4 1 9e0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 17 10 4 -1e0</_><_>4 17 5 2 2e0</_><_>9 19 5 2 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 7 6 16 -1e0</_><_>6 7 2 16 3e0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 14 22 -1e0</_><_>8 2 7 22 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 3 24 -1e0</_><_>2 9 1 8 9e0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 4 6 21 -1e0</_><_>3 11 2 7 9e0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 8 22 -1e0</_><_>0 3 4 11 2e0</_><_>4 14 4 11 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 1 20 -1e0</_><_>0 0 1 10 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 9 21 -1e0</_><_>3 7 3 7 9e0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 5 6 9 -1e0</_><_>3 5 2 9 3e0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 7 22 -1e0</_><_>6 4 7 11 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 6 18 -1e0</_><_>4 6 2 6 9e0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 2 15 -1e0</_><_>9 3 1 15 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 4 12 18 -1e0</_><_>0 13 4 9 1e1</_><_>8 4 4 9 -4e0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 6 8 -1e0</_><_>2 16 2 4 1e1</_><_>6 12 2 4 -4e0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 8 19 -1e0</_><_>11 1 4 19 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 14 9 7 -1e0</_><_>7 14 3 7 3e0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 4 10 -1e0</_><_>11 6 2 10 2e0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 3 3 -1e0</_><_>2 1 1 1 9e0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 6 12 6 -1e0</_><_>7 6 4 6 3e0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 11 9 4 -1e0</_><_>3 13 3 2 1e1</_><_>9 11 3 2 -4e0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 10 12 10 -1e0</_><_>3 10 6 5 2e0</_><_>9 15 6 5 2e0</_></rects><tilted>0</tilted></_>
</features>
</cascade></opencv_storage>
