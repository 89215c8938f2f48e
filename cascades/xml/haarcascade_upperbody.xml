<?xml version="1.0"?>
<!--
   22x18 upperbody detector (see the detailed description below). 

//////////////////////////////////////////////////////////////////////////
| Contributors License Agreement
| IMPORTANT: READ BEFORE DOWNLOADING, COPYING, INSTALLING OR USING.
|   By downloading, copying, installing or using the software you agree 
|   to this license.
|   If you do not agree to this license, do not download, install,
|   copy or use the software.
|
| Copyright (c) 2004, Hannes Kruppa and Bernt Schiele (ETH Zurich, Switzerland).
|  All rights reserved.
|
| Redistribution and use in source and binary forms, with or without
| modification, are permitted provided that the following conditions are
| met:
|
|    * Redistributions of source code must retain the above copyright
|       notice, this list of conditions and the following disclaimer.
|    * Redistributions in binary form must reproduce the above
|      copyright notice, this list of conditions and the following
|      disclaimer in the documentation and/or other materials provided
|      with the distribution.  
|    * The name of Contributor may not used to endorse or promote products 
|      derived from this software without specific prior written permission.
|
| THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS
| "AS IS" AND ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT
| LIMITED TO, THE IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR
| A PARTICULAR PURPOSE ARE DISCLAIMED. IN NO EVENT SHALL THE
| CONTRIBUTORS BE LIABLE FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL,
| EXEMPLARY, OR CONSEQUENTIAL DAMAGES (INCLUDING, BUT NOT LIMITED TO,
| PROCUREMENT OF SUBSTITUTE GOODS OR SERVICES; LOSS OF USE, DATA, OR
| PROFITS; OR BUSINESS INTERRUPTION) HOWEVER CAUSED AND ON ANY THEORY OF
| LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY, OR TORT (INCLUDING
| NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE OF THIS
| SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.  Back to
| Top
//////////////////////////////////////////////////////////////////////////

"Haar"-based Detectors For Pedestrian Detection
===============================================
by Hannes Kruppa and Bernt Schiele, ETH Zurich, Switzerland

This archive provides the following three detectors:
- upper body detector (most fun, useful in many scenarios!)
- lower body detector
- full body detector

These detectors have been successfully applied to pedestrian detection
in still images. They can be directly passed as parameters to the
program HaarFaceDetect.
NOTE: These detectors deal with frontal and backside views but not
with side views (also see "Known limitations" below).

RESEARCHERS:
If you are using any of the detectors or involved ideas please cite
this paper (available at www.vision.ethz.ch/publications/):

@InProceedings{Kruppa03-bmvc,
  author =       "Hannes Kruppa, Modesto Castrillon-Santana and Bernt Schiele",
  title =        "Fast and Robust Face Finding via Local Context."
  booktitle =    "Joint IEEE International Workshop on Visual Surveillance and Performance Evaluation of Tracking and Surveillance"
  year =         "2003",
  month =        "October"
}

COMMERCIAL:
If you have any commercial interest in this work please contact 
hkruppa@inf.ethz.ch


ADDITIONAL INFORMATION 
====================== 
Check out the demo movie, e.g. using mplayer or any (Windows/Linux-) player
that can play back .mpg movies.
Under Linux that's:
> ffplay demo.mpg
or:
> mplayer demo.mpg

The movie shows a person walking towards the camera in a realistic
indoor setting. Using ffplay or mplayer you can pause and continue the
movie by pressing the space bar.

Detections coming from the different detectors are visualized using
different line styles: 
upper body : dotted line
lower body : dashed line
full body  : solid line

You will notice that successful detections containing the target do
not sit tightly on the body but also include some of the background
left and right.  This is not a bug but accurately reflects the
employed training data which also includes portions of the background
to ensure proper silhouette representation. If you want to get a
feeling for the training data check out the CBCL data set:
http://www.ai.mit.edu/projects/cbcl/software-datasets/PedestrianData.html

There is also a small number of false alarms in this sequence.  
NOTE: This is per frame detection, not tracking (which is also one of
the reasons why it is not mislead by the person's shadow on the back
wall). 

On an Intel Xeon 1.7GHz machine the detectors operate at something
between 6Hz to 14 Hz (on 352 x 288 frames per second) depending on the
detector. The detectors work as well on much lower image resolutions
which is always an interesting possibility for speed-ups or
"coarse-to-fine" search strategies.

Additional information e.g. on training parameters, detector
combination, detecting other types of objects (e.g. cars) etc. is
available in my PhD thesis report (available end of June). Check out
www.vision.ethz.ch/kruppa/


KNOWN LIMITATIONS
==================
1) The detectors only support frontal and back views but not sideviews.
   Sideviews are trickier and it makes a lot of sense to include additional
   modalities for their detection, e.g. motion information. I recommend
   Viola and Jones' ICCV 2003 paper if this further interests you.

2) Don't expect these detectors to be as accurate as a frontal face detector.
   A frontal face as a pattern is pretty distinct with respect to other
   patterns occurring in the world (i.e. image "background"). This is not so
   for upper, lower and especially full bodies, because they have to rely
   on fragile silhouette information rather than internal (facial) features.
   Still, we found especially the upper body detector to perform amazingly well.
   In contrast to a face detector these detectors will also work at very low
   image resolutions 

Acknowledgements
================
Thanks to Martin Spengler, ETH Zurich, for providing the demo movie.
-->
<opencv_storage>
<cascade type_id="opencv-cascade-classifier"><stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>18</height>
  <width>22</width>
  <stageParams>
    <maxWeakCount>152</maxWeakCount></stageParams>
  <featureParams>
    <maxCatCount>0</maxCatCount></featureParams>
  <stageNum>30</stageNum>
  <stages>
    <_>
      <maxWeakCount>20</maxWeakCount>
      <stageThreshold>-1.1264339685440063e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 0 -1.3696029782295227e-02</internalNodes>
          <leafValues>
            4.5076468586921692e-01 -4.2179030179977417e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1 1.2441449798643589e-02</internalNodes>
          <leafValues>
            1.6493250429630280e-01 -7.4793487787246704e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2 -2.7094660326838493e-03</internalNodes>
          <leafValues>
            3.1004700064659119e-01 -3.7617141008377075e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 3 -1.0008010268211365e-01</internalNodes>
          <leafValues>
            7.6182198524475098e-01 -7.4556976556777954e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 4 -2.5114119052886963e-01</internalNodes>
          <leafValues>
            -6.4154028892517090e-01 1.5139220654964447e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 5 -1.0510650277137756e-01</internalNodes>
          <leafValues>
            7.1459370851516724e-01 -1.4498579502105713e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 6 -8.8448017835617065e-02</internalNodes>
          <leafValues>
            7.5773179531097412e-01 -6.8586893379688263e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 7 1.0874910280108452e-02</internalNodes>
          <leafValues>
            1.4610609412193298e-01 -5.4263710975646973e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 8 1.2690570205450058e-02</internalNodes>
          <leafValues>
            1.1674589663743973e-01 -4.9649459123611450e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 9 -3.2198399305343628e-02</internalNodes>
          <leafValues>
            -3.8529390096664429e-01 9.8437972366809845e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 10 -3.4077179152518511e-03</internalNodes>
          <leafValues>
            2.5200870633125305e-01 -2.2382549941539764e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 11 3.0324390158057213e-02</internalNodes>
          <leafValues>
            -1.0534449666738510e-01 6.5735417604446411e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 12 4.1930507868528366e-03</internalNodes>
          <leafValues>
            1.2872399389743805e-01 -5.3160661458969116e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 13 8.0501407384872437e-02</internalNodes>
          <leafValues>
            4.1696660220623016e-02 -7.2123032808303833e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 14 -3.4822080284357071e-02</internalNodes>
          <leafValues>
            -4.9751108884811401e-01 1.3959939777851105e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 15 7.5519368983805180e-03</internalNodes>
          <leafValues>
            -9.2147678136825562e-02 1.1294340342283249e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 16 -1.7572140321135521e-02</internalNodes>
          <leafValues>
            -5.6784427165985107e-01 9.3572810292243958e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 17 5.2012042142450809e-03</internalNodes>
          <leafValues>
            -7.9238079488277435e-02 6.1878960579633713e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 18 -3.0798919498920441e-02</internalNodes>
          <leafValues>
            -5.6658512353897095e-01 9.5271490514278412e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 19 -1.3465429656207561e-03</internalNodes>
          <leafValues>
            2.4011470377445221e-01 -2.6026639342308044e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>33</maxWeakCount>
      <stageThreshold>-1.1226719617843628e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 20 1.9108939450234175e-03</internalNodes>
          <leafValues>
            -4.6240958571434021e-01 3.0612170696258545e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 21 9.5464065670967102e-03</internalNodes>
          <leafValues>
            9.1956138610839844e-02 -5.3501170873641968e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 22 -4.3402809649705887e-02</internalNodes>
          <leafValues>
            5.6817841529846191e-01 -1.1284930258989334e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 23 5.0386030226945877e-02</internalNodes>
          <leafValues>
            -8.0316931009292603e-02 7.3521858453750610e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 24 -6.8480317713692784e-04</internalNodes>
          <leafValues>
            2.5798648595809937e-01 -2.8049409389495850e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 25 1.1548049747943878e-01</internalNodes>
          <leafValues>
            9.2065572738647461e-02 -7.5556892156600952e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 26 -1.9348369678482413e-03</internalNodes>
          <leafValues>
            2.9440790414810181e-01 -2.4102710187435150e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 27 -4.3528810143470764e-02</internalNodes>
          <leafValues>
            4.9202969670295715e-01 -3.9650101214647293e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 28 -3.0218150466680527e-02</internalNodes>
          <leafValues>
            7.7227920293807983e-01 -8.6786523461341858e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 29 2.4536589160561562e-02</internalNodes>
          <leafValues>
            9.5944821834564209e-02 -4.8642969131469727e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 30 2.3958990350365639e-02</internalNodes>
          <leafValues>
            1.0437840223312378e-01 -5.1219838857650757e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 31 -2.5370830669999123e-02</internalNodes>
          <leafValues>
            -3.1981548666954041e-01 9.1486573219299316e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 32 -1.8606419907882810e-03</internalNodes>
          <leafValues>
            2.2783969342708588e-01 -2.4307970702648163e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 33 2.2550800815224648e-02</internalNodes>
          <leafValues>
            6.9207556545734406e-02 -3.0054280161857605e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 34 -4.9752090126276016e-02</internalNodes>
          <leafValues>
            -6.1078047752380371e-01 9.4472773373126984e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 35 -2.6602389290928841e-02</internalNodes>
          <leafValues>
            5.9581768512725830e-01 -9.2046052217483521e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 36 1.0760000348091125e-01</internalNodes>
          <leafValues>
            1.0278519988059998e-01 -5.4303371906280518e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 37 1.7690699547529221e-02</internalNodes>
          <leafValues>
            6.6057138144969940e-02 -6.3213908672332764e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 38 -6.2409918755292892e-02</internalNodes>
          <leafValues>
            6.8724197149276733e-01 -6.7070558667182922e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 39 -1.9801619928330183e-03</internalNodes>
          <leafValues>
            9.4411551952362061e-02 -8.7819486856460571e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 40 6.3668429851531982e-02</internalNodes>
          <leafValues>
            1.1531739681959152e-01 -4.8129761219024658e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 41 -3.0797829851508141e-02</internalNodes>
          <leafValues>
            3.5854768753051758e-01 -1.2593799829483032e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 42 -1.8353419727645814e-04</internalNodes>
          <leafValues>
            1.4788399636745453e-01 -2.8546810150146484e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 43 1.7074620118364692e-03</internalNodes>
          <leafValues>
            7.9929657280445099e-02 -2.5233370065689087e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 44 -1.5325199812650681e-02</internalNodes>
          <leafValues>
            -5.7711857557296753e-01 9.8908327519893646e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 45 4.1389189660549164e-02</internalNodes>
          <leafValues>
            -6.5550796687602997e-02 5.7363802194595337e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 46 -4.5577771379612386e-04</internalNodes>
          <leafValues>
            2.2593089938163757e-01 -1.9105580449104309e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 47 -1.3455689884722233e-02</internalNodes>
          <leafValues>
            -4.0233930945396423e-01 8.6477622389793396e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 48 -3.7978399544954300e-02</internalNodes>
          <leafValues>
            5.5257588624954224e-01 -8.1541016697883606e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 49 -1.7197500914335251e-02</internalNodes>
          <leafValues>
            -1.8363009393215179e-01 5.1999870687723160e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 50 -1.2581580085679889e-03</internalNodes>
          <leafValues>
            1.8830040097236633e-01 -2.5726661086082458e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 51 6.7725107073783875e-02</internalNodes>
          <leafValues>
            -8.0956451594829559e-02 7.1803241968154907e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 52 3.5489428788423538e-02</internalNodes>
          <leafValues>
            1.0068070143461227e-01 -5.3774142265319824e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>29</maxWeakCount>
      <stageThreshold>-1.0127470493316650e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 53 -5.3695798851549625e-03</internalNodes>
          <leafValues>
            2.7479499578475952e-01 -3.4178960323333740e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 54 6.2695867381989956e-04</internalNodes>
          <leafValues>
            -9.8646633327007294e-02 1.0728420317173004e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 55 -1.6484269872307777e-02</internalNodes>
          <leafValues>
            -6.4972907304763794e-01 9.6037752926349640e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 56 -2.2104099392890930e-02</internalNodes>
          <leafValues>
            -4.5984488725662231e-01 1.6304630041122437e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 57 1.1904139816761017e-01</internalNodes>
          <leafValues>
            -9.9600397050380707e-02 7.3729759454727173e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 58 -2.0222070161253214e-03</internalNodes>
          <leafValues>
            2.1029269695281982e-01 -2.4577130377292633e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 59 6.7500352859497070e-02</internalNodes>
          <leafValues>
            -1.2467789649963379e-01 5.7654231786727905e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 60 -1.9655939936637878e-01</internalNodes>
          <leafValues>
            -6.0891747474670410e-01 9.9672056734561920e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 61 4.9431171268224716e-02</internalNodes>
          <leafValues>
            1.3752749562263489e-01 -4.5580869913101196e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 62 2.3380089551210403e-02</internalNodes>
          <leafValues>
            4.7141890972852707e-02 -3.5027709603309631e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 63 1.3998650247231126e-03</internalNodes>
          <leafValues>
            -2.0643049478530884e-01 2.4322299659252167e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 64 1.1432689614593983e-02</internalNodes>
          <leafValues>
            5.5187370628118515e-02 -3.2619899511337280e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 65 4.8775069415569305e-02</internalNodes>
          <leafValues>
            -6.8992510437965393e-02 7.1171808242797852e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 66 6.5284021198749542e-02</internalNodes>
          <leafValues>
            3.7155740428715944e-03 5.9318971633911133e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 67 6.1603228095918894e-04</internalNodes>
          <leafValues>
            -2.3272520303726196e-01 2.0441530644893646e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 68 -1.0527499951422215e-02</internalNodes>
          <leafValues>
            -3.1773790717124939e-01 1.0171309858560562e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 69 1.6231339424848557e-02</internalNodes>
          <leafValues>
            9.1734193265438080e-02 -4.7143009305000305e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 70 3.8958500954322517e-04</internalNodes>
          <leafValues>
            -1.2997549772262573e-01 1.3475489616394043e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 71 -4.4165689498186111e-02</internalNodes>
          <leafValues>
            -6.0331028699874878e-01 6.4766876399517059e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 72 -1.3663209974765778e-02</internalNodes>
          <leafValues>
            -5.2762842178344727e-01 6.3485741615295410e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 73 -8.8231859263032675e-04</internalNodes>
          <leafValues>
            1.4510250091552734e-01 -2.7845200896263123e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 74 -2.7819190174341202e-02</internalNodes>
          <leafValues>
            4.3640869855880737e-01 -8.5191860795021057e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 75 6.2560990452766418e-02</internalNodes>
          <leafValues>
            1.0027889907360077e-01 -4.2235919833183289e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 76 -4.4808178790844977e-04</internalNodes>
          <leafValues>
            1.4851489663124084e-01 -1.7731289565563202e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 77 -2.1363180130720139e-02</internalNodes>
          <leafValues>
            -6.1334460973739624e-01 6.0539398342370987e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 78 -6.9122329354286194e-02</internalNodes>
          <leafValues>
            -8.6845761537551880e-01 3.9347749203443527e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 79 -3.0542839318513870e-02</internalNodes>
          <leafValues>
            -6.4021718502044678e-01 4.9593821167945862e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 80 -1.0101160034537315e-02</internalNodes>
          <leafValues>
            -1.6199150681495667e-01 5.7256899774074554e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 81 -2.2010109387338161e-04</internalNodes>
          <leafValues>
            2.1350930631160736e-01 -2.0198999345302582e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>42</maxWeakCount>
      <stageThreshold>-1.0684469938278198e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 82 5.7967850007116795e-03</internalNodes>
          <leafValues>
            -3.3844178915023804e-01 2.5066271424293518e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 83 6.3795179128646851e-02</internalNodes>
          <leafValues>
            -4.2111620306968689e-02 3.5746571421623230e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 84 -6.4332038164138794e-02</internalNodes>
          <leafValues>
            -5.0660789012908936e-01 1.1717739701271057e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 85 -1.1574289947748184e-01</internalNodes>
          <leafValues>
            -5.6678497791290283e-01 9.5880903303623199e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 86 -3.9005130529403687e-03</internalNodes>
          <leafValues>
            -4.1498228907585144e-01 1.4858320355415344e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 87 1.2512929737567902e-02</internalNodes>
          <leafValues>
            5.3696669638156891e-02 -1.4163960516452789e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 88 1.5871099894866347e-03</internalNodes>
          <leafValues>
            -2.5962340831756592e-01 1.9418330490589142e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 89 1.6291120648384094e-01</internalNodes>
          <leafValues>
            -6.1243768781423569e-02 7.8567212820053101e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 90 -3.3258220553398132e-01</internalNodes>
          <leafValues>
            7.8020131587982178e-01 -4.4036459177732468e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 91 -1.0288899764418602e-02</internalNodes>
          <leafValues>
            -1.5289680659770966e-01 6.2096230685710907e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 92 2.8956029564142227e-02</internalNodes>
          <leafValues>
            8.4707796573638916e-02 -4.7820711135864258e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 93 -3.2221511355601251e-04</internalNodes>
          <leafValues>
            1.3951259851455688e-01 -1.8819390237331390e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 94 1.5835289657115936e-01</internalNodes>
          <leafValues>
            6.6667810082435608e-02 -5.4572361707687378e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 95 -4.2584311217069626e-02</internalNodes>
          <leafValues>
            2.7040338516235352e-01 -5.6654509156942368e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 96 2.7505140751600266e-02</internalNodes>
          <leafValues>
            4.9271158874034882e-02 -7.3157638311386108e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 97 8.6879700422286987e-02</internalNodes>
          <leafValues>
            -1.7532400786876678e-02 8.6782652139663696e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 98 -2.0130439661443233e-03</internalNodes>
          <leafValues>
            1.6593940556049347e-01 -2.5266230106353760e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 99 4.2330170981585979e-04</internalNodes>
          <leafValues>
            9.4223551452159882e-02 -2.4629700183868408e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 100 1.5194499865174294e-02</internalNodes>
          <leafValues>
            7.3695637285709381e-02 -5.0068622827529907e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 101 -6.1203669756650925e-03</internalNodes>
          <leafValues>
            2.1381899714469910e-01 -1.6738100349903107e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 102 2.0660240203142166e-02</internalNodes>
          <leafValues>
            -8.0636158585548401e-02 5.7828348875045776e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 103 -6.0398250818252563e-02</internalNodes>
          <leafValues>
            -6.3411772251129150e-01 5.0899010151624680e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 104 3.5386480391025543e-02</internalNodes>
          <leafValues>
            7.3191151022911072e-02 -5.6426662206649780e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 105 -6.5997838973999023e-02</internalNodes>
          <leafValues>
            3.2833808660507202e-01 -2.6310259476304054e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 106 1.1004590196534991e-03</internalNodes>
          <leafValues>
            -2.3114609718322754e-01 2.0206519961357117e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 107 8.4488153457641602e-02</internalNodes>
          <leafValues>
            7.4589841067790985e-02 -4.3710339069366455e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 108 -2.9235990718007088e-02</internalNodes>
          <leafValues>
            6.5064769983291626e-01 -5.4531838744878769e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 109 -3.3916950225830078e-02</internalNodes>
          <leafValues>
            -2.8804349899291992e-01 3.2172881066799164e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 110 -7.9108700156211853e-03</internalNodes>
          <leafValues>
            -3.3660379052162170e-01 1.0100690275430679e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 111 5.1930431276559830e-02</internalNodes>
          <leafValues>
            3.2920960336923599e-02 -1.3176530599594116e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 112 -6.8586103618144989e-02</internalNodes>
          <leafValues>
            5.2153557538986206e-01 -6.6718578338623047e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 113 -1.9451669650152326e-03</internalNodes>
          <leafValues>
            1.5396790206432343e-01 -1.9895760715007782e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 114 7.1366228163242340e-02</internalNodes>
          <leafValues>
            -8.2927159965038300e-02 4.5292338728904724e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 115 -2.6624239981174469e-02</internalNodes>
          <leafValues>
            -4.4009739160537720e-01 1.0267119854688644e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 116 2.5266060605645180e-02</internalNodes>
          <leafValues>
            5.5799201130867004e-02 -5.5569338798522949e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 117 5.5255689658224583e-03</internalNodes>
          <leafValues>
            -1.3640299439430237e-01 2.8255200386047363e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 118 -2.9929999727755785e-03</internalNodes>
          <leafValues>
            -3.2421571016311646e-01 1.2122060358524323e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 119 2.2192109376192093e-02</internalNodes>
          <leafValues>
            -6.0741018503904343e-02 4.3473160266876221e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 120 -9.4268741086125374e-03</internalNodes>
          <leafValues>
            -3.3458408713340759e-01 1.0029699653387070e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 121 3.4395330585539341e-03</internalNodes>
          <leafValues>
            -8.3829909563064575e-02 1.7925940454006195e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 122 -3.2996390946209431e-03</internalNodes>
          <leafValues>
            1.9990429282188416e-01 -2.1068470180034637e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 123 2.6152150705456734e-02</internalNodes>
          <leafValues>
            -8.0667406320571899e-02 3.5581269860267639e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>45</maxWeakCount>
      <stageThreshold>-1.1520069837570190e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 124 -2.2792650386691093e-02</internalNodes>
          <leafValues>
            4.0725260972976685e-01 -3.3609920740127563e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 125 -5.7334620505571365e-03</internalNodes>
          <leafValues>
            2.6882189512252808e-01 -2.2775350511074066e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 126 9.6941202878952026e-02</internalNodes>
          <leafValues>
            -8.0905012786388397e-02 7.4328738451004028e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 127 -2.8288999572396278e-02</internalNodes>
          <leafValues>
            4.5610108971595764e-01 -6.1096340417861938e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 128 3.8522849790751934e-03</internalNodes>
          <leafValues>
            -2.5241801142692566e-01 2.0907109975814819e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 129 2.3100129328668118e-03</internalNodes>
          <leafValues>
            -1.4713400602340698e-01 1.5460389852523804e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 130 1.1361920041963458e-03</internalNodes>
          <leafValues>
            1.7680479586124420e-01 -3.0537289381027222e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 131 2.4962890893220901e-02</internalNodes>
          <leafValues>
            -1.2652909755706787e-01 3.7442651391029358e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 132 -5.8984099887311459e-03</internalNodes>
          <leafValues>
            2.6738989353179932e-01 -1.7762570083141327e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 133 1.1804900132119656e-02</internalNodes>
          <leafValues>
            6.6077977418899536e-02 -3.3482131361961365e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 134 6.4400159753859043e-03</internalNodes>
          <leafValues>
            1.0994800180196762e-01 -3.6303481459617615e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 135 -8.9407369494438171e-02</internalNodes>
          <leafValues>
            -4.3580460548400879e-01 1.4944310300052166e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 136 -3.1404230743646622e-02</internalNodes>
          <leafValues>
            6.9523447751998901e-01 -5.4854288697242737e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 137 -1.4607949554920197e-01</internalNodes>
          <leafValues>
            -2.5650060176849365e-01 5.6956540793180466e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 138 2.1142649929970503e-03</internalNodes>
          <leafValues>
            -2.4987550079822540e-01 1.6792559623718262e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 139 -1.5119359828531742e-02</internalNodes>
          <leafValues>
            -3.0179870128631592e-01 1.0393589735031128e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 140 2.5620959699153900e-02</internalNodes>
          <leafValues>
            -7.4821300804615021e-02 5.3600782155990601e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 141 -1.4417800307273865e-01</internalNodes>
          <leafValues>
            -2.0490899682044983e-01 7.4457786977291107e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 142 2.5954779237508774e-02</internalNodes>
          <leafValues>
            -9.0574868023395538e-02 4.8442208766937256e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 143 -2.1130720153450966e-02</internalNodes>
          <leafValues>
            -2.2689810395240784e-01 6.4876057207584381e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 144 1.6474459320306778e-02</internalNodes>
          <leafValues>
            1.0768000036478043e-01 -3.6570599675178528e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 145 1.0922150313854218e-01</internalNodes>
          <leafValues>
            5.6827351450920105e-02 -3.4728559851646423e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 146 -7.4581061198841780e-05</internalNodes>
          <leafValues>
            1.3904270529747009e-01 -2.5942608714103699e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 147 -2.7753600850701332e-02</internalNodes>
          <leafValues>
            3.8111299276351929e-01 -4.2896129190921783e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 148 3.2721430063247681e-02</internalNodes>
          <leafValues>
            -9.0872153639793396e-02 3.9289179444313049e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 149 5.5606258101761341e-03</internalNodes>
          <leafValues>
            8.4002248942852020e-02 -1.9396039843559265e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 150 -1.0710290074348450e-01</internalNodes>
          <leafValues>
            -5.8981472253799438e-01 5.6862760335206985e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 151 -8.0517623573541641e-03</internalNodes>
          <leafValues>
            1.1790599673986435e-01 -1.1595659703016281e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 152 -1.3850019872188568e-01</internalNodes>
          <leafValues>
            -9.0805321931838989e-01 4.1411358863115311e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 153 2.8620919212698936e-02</internalNodes>
          <leafValues>
            1.9928589463233948e-02 -7.3697662353515625e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 154 2.6208970695734024e-02</internalNodes>
          <leafValues>
            -6.1577551066875458e-02 6.0899931192398071e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 155 2.6527039706707001e-02</internalNodes>
          <leafValues>
            5.7193860411643982e-02 -6.2992326915264130e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 156 -4.4622488319873810e-02</internalNodes>
          <leafValues>
            -3.3318150043487549e-01 9.3214571475982666e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 157 -1.4283119700849056e-02</internalNodes>
          <leafValues>
            1.9125230610370636e-01 -1.1530569940805435e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 158 -1.9681209232658148e-03</internalNodes>
          <leafValues>
            -3.1295120716094971e-01 9.9682807922363281e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 159 5.2851080894470215e-02</internalNodes>
          <leafValues>
            -5.8919548988342285e-02 5.7887911796569824e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 160 -6.3711861148476601e-03</internalNodes>
          <leafValues>
            1.9182190299034119e-01 -1.9094540178775787e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 161 -6.4727910794317722e-03</internalNodes>
          <leafValues>
            -2.4721039831638336e-01 1.2252929806709290e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 162 -1.6690989956259727e-02</internalNodes>
          <leafValues>
            -4.9174660444259644e-01 5.0315100699663162e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 163 -1.4882409945130348e-02</internalNodes>
          <leafValues>
            1.9646610319614410e-01 -5.8250389993190765e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 164 1.7529709264636040e-02</internalNodes>
          <leafValues>
            7.6357498764991760e-02 -3.6559268832206726e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 165 4.2221389710903168e-02</internalNodes>
          <leafValues>
            -3.1560491770505905e-02 3.6011269688606262e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 166 -6.5581746399402618e-02</internalNodes>
          <leafValues>
            3.4334710240364075e-01 -8.8556960225105286e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 167 1.6703210771083832e-02</internalNodes>
          <leafValues>
            4.8210039734840393e-02 -1.5273620188236237e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 168 -6.9328742101788521e-03</internalNodes>
          <leafValues>
            -3.0573639273643494e-01 1.1821140348911285e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>46</maxWeakCount>
      <stageThreshold>-1.0648390054702759e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 169 -6.3434438779950142e-03</internalNodes>
          <leafValues>
            3.3840280771255493e-01 -3.3474850654602051e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 170 5.2472548559308052e-03</internalNodes>
          <leafValues>
            -9.3596532940864563e-02 1.6791179776191711e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 171 -3.6585088819265366e-02</internalNodes>
          <leafValues>
            5.3676098585128784e-01 -8.5433527827262878e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 172 5.3153699263930321e-03</internalNodes>
          <leafValues>
            -1.2804119288921356e-01 1.4443910121917725e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 173 -3.9569609798491001e-03</internalNodes>
          <leafValues>
            1.8605449795722961e-01 -2.2311410307884216e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 174 3.3965419977903366e-02</internalNodes>
          <leafValues>
            2.7835709974169731e-02 -5.1203387975692749e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 175 -1.4852879568934441e-02</internalNodes>
          <leafValues>
            -4.6814951300621033e-01 1.1351560056209564e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 176 -2.9641329310834408e-03</internalNodes>
          <leafValues>
            2.6591798663139343e-01 -2.8183770179748535e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 177 -1.0795590281486511e-01</internalNodes>
          <leafValues>
            -5.7527697086334229e-01 1.0991639643907547e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 178 2.1237600594758987e-02</internalNodes>
          <leafValues>
            -1.0451590269804001e-01 4.6613770723342896e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 179 -2.6189640164375305e-02</internalNodes>
          <leafValues>
            4.2544820904731750e-01 -9.2278912663459778e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 180 -3.5010561347007751e-02</internalNodes>
          <leafValues>
            -7.1801197528839111e-01 7.2877250611782074e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 181 1.5026619621494319e-05</internalNodes>
          <leafValues>
            -2.7199760079383850e-01 1.0682159662246704e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 182 -2.7760250493884087e-02</internalNodes>
          <leafValues>
            -5.0185692310333252e-01 1.0118210315704346e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 183 -3.7439178675413132e-02</internalNodes>
          <leafValues>
            -3.7141519784927368e-01 8.3709038794040680e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 184 -1.4152259565889835e-02</internalNodes>
          <leafValues>
            3.0982801318168640e-01 -7.3767662048339844e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 185 -1.2331079691648483e-02</internalNodes>
          <leafValues>
            -3.9507681131362915e-01 8.3215177059173584e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 186 2.6666349731385708e-03</internalNodes>
          <leafValues>
            -1.3776129484176636e-01 2.4245689809322357e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 187 -2.9443199746310711e-03</internalNodes>
          <leafValues>
            2.4460780620574951e-01 -1.3937890529632568e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 188 -1.5788920223712921e-01</internalNodes>
          <leafValues>
            -5.6832242012023926e-01 3.6140721291303635e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 189 2.1553030237555504e-03</internalNodes>
          <leafValues>
            8.3660557866096497e-02 -4.1380259394645691e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 190 -8.5367091000080109e-02</internalNodes>
          <leafValues>
            -5.7053291797637939e-01 5.2995659410953522e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 191 3.4761740826070309e-03</internalNodes>
          <leafValues>
            -1.2189819663763046e-01 2.6553291082382202e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 192 -2.4104220792651176e-02</internalNodes>
          <leafValues>
            -5.2315437793731689e-01 2.5505660101771355e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 193 -3.0729150399565697e-02</internalNodes>
          <leafValues>
            -4.6735408902168274e-01 7.0844426751136780e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 194 -1.1937420349568129e-03</internalNodes>
          <leafValues>
            1.4596860110759735e-01 -2.3086270689964294e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 195 3.2304100692272186e-02</internalNodes>
          <leafValues>
            -6.5350927412509918e-02 5.5091381072998047e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 196 1.4955499768257141e-01</internalNodes>
          <leafValues>
            1.5002089552581310e-02 -8.9400452375411987e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 197 -4.7254669480025768e-03</internalNodes>
          <leafValues>
            1.4857460558414459e-01 -2.1019940078258514e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 198 3.6360718309879303e-02</internalNodes>
          <leafValues>
            2.8547950088977814e-02 -6.3668930530548096e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 199 -2.7109999209642410e-02</internalNodes>
          <leafValues>
            4.9661910533905029e-01 -7.3661573231220245e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 200 -9.5398407429456711e-03</internalNodes>
          <leafValues>
            -1.9384680688381195e-01 5.8507081121206284e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 201 1.0541989654302597e-01</internalNodes>
          <leafValues>
            -7.4785731732845306e-02 4.3781110644340515e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 202 6.3801761716604233e-03</internalNodes>
          <leafValues>
            5.3971529006958008e-02 -3.3829790353775024e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 203 -2.2759849205613136e-02</internalNodes>
          <leafValues>
            -5.9374898672103882e-01 4.8046529293060303e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 204 -1.7323749139904976e-02</internalNodes>
          <leafValues>
            -1.6034699976444244e-01 1.5187160111963749e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 205 2.9854409396648407e-02</internalNodes>
          <leafValues>
            -6.5698243677616119e-02 4.5057341456413269e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 206 2.3269839584827423e-02</internalNodes>
          <leafValues>
            3.8805499672889709e-02 -3.5354879498481750e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 207 4.0833871811628342e-02</internalNodes>
          <leafValues>
            4.9404840916395187e-02 -5.6222450733184814e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 208 -1.2498889863491058e-01</internalNodes>
          <leafValues>
            6.7763668298721313e-01 -1.5484940260648727e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 209 -6.5579377114772797e-02</internalNodes>
          <leafValues>
            6.7363232374191284e-01 -4.5269690454006195e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 210 -3.7901759147644043e-01</internalNodes>
          <leafValues>
            -4.9853721261024475e-01 2.3955229669809341e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 211 2.9792459681630135e-03</internalNodes>
          <leafValues>
            -1.8436419963836670e-01 1.6265830397605896e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 212 1.3803659938275814e-02</internalNodes>
          <leafValues>
            6.3698217272758484e-02 -4.3389800190925598e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 213 3.5606899764388800e-03</internalNodes>
          <leafValues>
            -1.1455070227384567e-01 2.3618610203266144e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 214 8.8772783055901527e-03</internalNodes>
          <leafValues>
            8.6416840553283691e-02 -1.7590980231761932e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>45</maxWeakCount>
      <stageThreshold>-9.5069932937622070e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 215 -6.7344820126891136e-03</internalNodes>
          <leafValues>
            3.0758589506149292e-01 -2.9761791229248047e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 216 -1.3902880251407623e-02</internalNodes>
          <leafValues>
            2.0400699973106384e-01 -2.2967250645160675e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 217 -4.1963551193475723e-02</internalNodes>
          <leafValues>
            -5.6575411558151245e-01 8.6745493113994598e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 218 -5.9794791013700888e-05</internalNodes>
          <leafValues>
            1.5832610428333282e-01 -2.3109050095081329e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 219 8.4739532321691513e-03</internalNodes>
          <leafValues>
            -1.1501230299472809e-01 3.9758589863777161e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 220 -6.5317057073116302e-02</internalNodes>
          <leafValues>
            -2.3887279629707336e-01 1.1391709744930267e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 221 -4.2358501814305782e-03</internalNodes>
          <leafValues>
            2.2337220609188080e-01 -2.4218839406967163e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 222 4.6229299157857895e-02</internalNodes>
          <leafValues>
            9.6837401390075684e-02 -5.3427702188491821e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 223 5.2246701670810580e-05</internalNodes>
          <leafValues>
            -2.4189360439777374e-01 1.5932360291481018e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 224 -4.1420090943574905e-02</internalNodes>
          <leafValues>
            -3.4044981002807617e-01 4.3712481856346130e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 225 -1.0224279947578907e-02</internalNodes>
          <leafValues>
            -2.4752390384674072e-01 1.5512530505657196e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 226 6.8581208586692810e-02</internalNodes>
          <leafValues>
            9.7173796966671944e-03 -6.1821222305297852e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 227 -4.0700301527976990e-02</internalNodes>
          <leafValues>
            -6.0284787416458130e-01 7.0963069796562195e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 228 -8.9998699724674225e-02</internalNodes>
          <leafValues>
            4.6664720773696899e-01 -4.8549890518188477e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 229 1.5307360328733921e-02</internalNodes>
          <leafValues>
            1.4783670008182526e-01 -2.7114608883857727e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 230 3.7016849964857101e-03</internalNodes>
          <leafValues>
            -1.5153409540653229e-01 2.0931409299373627e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 231 -3.1937099993228912e-02</internalNodes>
          <leafValues>
            -7.2332257032394409e-01 3.7420161068439484e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 232 4.7493908554315567e-02</internalNodes>
          <leafValues>
            4.9000091850757599e-02 -4.8303189873695374e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 233 4.4620381668210030e-03</internalNodes>
          <leafValues>
            -1.7698319256305695e-01 1.9820910692214966e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 234 -8.1284176558256149e-03</internalNodes>
          <leafValues>
            1.1222189664840698e-01 -5.0805520266294479e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 235 -1.2596019543707371e-02</internalNodes>
          <leafValues>
            4.3889060616493225e-01 -8.2898952066898346e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 236 -1.0689930059015751e-03</internalNodes>
          <leafValues>
            6.8766087293624878e-02 -8.2667008042335510e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 237 -4.8213090747594833e-02</internalNodes>
          <leafValues>
            -4.6671348810195923e-01 7.4310712516307831e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 238 -2.3418650380335748e-04</internalNodes>
          <leafValues>
            8.8725142180919647e-02 -1.0919640213251114e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 239 1.0095000267028809e-01</internalNodes>
          <leafValues>
            5.5444270372390747e-02 -5.5205368995666504e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 240 3.2340411096811295e-02</internalNodes>
          <leafValues>
            4.9762740731239319e-02 -3.6636400222778320e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 241 1.7699210345745087e-01</internalNodes>
          <leafValues>
            -7.3765642940998077e-02 5.4300791025161743e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 242 -1.8634319712873548e-04</internalNodes>
          <leafValues>
            9.5718666911125183e-02 -1.8214109539985657e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 243 6.6473139449954033e-03</internalNodes>
          <leafValues>
            -1.2173130363225937e-01 3.0331039428710938e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 244 -9.9276658147573471e-03</internalNodes>
          <leafValues>
            3.2638520002365112e-01 -8.8533706963062286e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 245 5.2587099373340607e-02</internalNodes>
          <leafValues>
            1.1303950101137161e-01 -3.3436870574951172e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 246 4.9553681164979935e-03</internalNodes>
          <leafValues>
            -1.3183289766311646e-01 9.7614809870719910e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 247 -2.3817660287022591e-02</internalNodes>
          <leafValues>
            -4.1027650237083435e-01 8.4849812090396881e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 248 -1.1363780125975609e-02</internalNodes>
          <leafValues>
            1.8874420225620270e-01 -8.3536416292190552e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 249 -1.9515539752319455e-03</internalNodes>
          <leafValues>
            1.8985089659690857e-01 -1.7776779830455780e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 250 -1.3576669618487358e-02</internalNodes>
          <leafValues>
            2.0975759625434875e-01 -3.7115450948476791e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 251 1.6466820612549782e-02</internalNodes>
          <leafValues>
            -8.2349412143230438e-02 3.8047221302986145e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 252 -1.0136260092258453e-01</internalNodes>
          <leafValues>
            -1.1633230000734329e-01 6.7804910242557526e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 253 -1.0248430073261261e-01</internalNodes>
          <leafValues>
            -2.8850209712982178e-01 1.2139680236577988e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 254 -2.8717568516731262e-01</internalNodes>
          <leafValues>
            4.6935141086578369e-01 -8.2954309880733490e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 255 5.0812978297472000e-02</internalNodes>
          <leafValues>
            5.5393878370523453e-02 -6.2383282184600830e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 256 9.1063417494297028e-02</internalNodes>
          <leafValues>
            -2.3379560559988022e-02 4.7155299782752991e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 257 -5.1845338195562363e-02</internalNodes>
          <leafValues>
            -6.9031542539596558e-01 4.5454118400812149e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 258 1.5031239390373230e-01</internalNodes>
          <leafValues>
            4.5906711369752884e-02 -5.2067738771438599e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 259 4.1596319526433945e-02</internalNodes>
          <leafValues>
            5.3706299513578415e-02 -4.8782169818878174e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>43</maxWeakCount>
      <stageThreshold>-8.5045951604843140e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 260 -5.9847710654139519e-03</internalNodes>
          <leafValues>
            2.7858960628509521e-01 -3.0923390388488770e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 261 -3.9032639469951391e-03</internalNodes>
          <leafValues>
            2.2257049381732941e-01 -2.8928229212760925e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 262 -2.2362179151969030e-05</internalNodes>
          <leafValues>
            1.4084370434284210e-01 -3.0143168568611145e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 263 -9.1167002916336060e-02</internalNodes>
          <leafValues>
            -6.7608010768890381e-01 5.6040819734334946e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 264 5.2755638957023621e-02</internalNodes>
          <leafValues>
            7.4688747525215149e-02 -6.3256257772445679e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 265 6.9458536803722382e-02</internalNodes>
          <leafValues>
            -1.1754920333623886e-01 6.3863641023635864e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 266 -4.8209438100457191e-03</internalNodes>
          <leafValues>
            2.9225930571556091e-01 -1.3872410356998444e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 267 3.2156750559806824e-02</internalNodes>
          <leafValues>
            7.5575239956378937e-02 -5.7927912473678589e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 268 -4.4298470020294189e-02</internalNodes>
          <leafValues>
            4.0226811170578003e-01 -1.0264609754085541e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 269 -7.0452108047902584e-03</internalNodes>
          <leafValues>
            1.5128499269485474e-01 -5.6725870817899704e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 270 5.1606830675154924e-04</internalNodes>
          <leafValues>
            -2.3022100329399109e-01 1.6343879699707031e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 271 -6.1528358608484268e-02</internalNodes>
          <leafValues>
            2.5559040904045105e-01 -4.6751510351896286e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 272 -5.1367811858654022e-02</internalNodes>
          <leafValues>
            -2.4755829572677612e-01 1.4305450022220612e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 273 9.0107098221778870e-03</internalNodes>
          <leafValues>
            -1.0648769885301590e-01 3.1271860003471375e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 274 2.2352259606122971e-02</internalNodes>
          <leafValues>
            1.5494219958782196e-01 -3.1736290454864502e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 275 3.1493891030550003e-02</internalNodes>
          <leafValues>
            7.2037532925605774e-02 -2.8946670889854431e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 276 -5.2064459770917892e-02</internalNodes>
          <leafValues>
            -2.7082020044326782e-01 1.2260189652442932e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 277 -6.1549381352961063e-03</internalNodes>
          <leafValues>
            1.6442950069904327e-01 -1.0657779872417450e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 278 3.0305041000247002e-03</internalNodes>
          <leafValues>
            -1.5234139561653137e-01 2.0446379482746124e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 279 -6.8027540110051632e-03</internalNodes>
          <leafValues>
            7.1448147296905518e-02 -4.1458301246166229e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 280 6.8647533655166626e-02</internalNodes>
          <leafValues>
            -5.2833538502454758e-02 5.7638901472091675e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 281 -9.2883080244064331e-02</internalNodes>
          <leafValues>
            -2.6236709952354431e-01 8.2425810396671295e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 282 -5.2907038480043411e-03</internalNodes>
          <leafValues>
            1.4090450108051300e-01 -2.2050650417804718e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 283 1.5640209894627333e-03</internalNodes>
          <leafValues>
            -1.0143549740314484e-01 1.3026970624923706e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 284 1.0752620175480843e-02</internalNodes>
          <leafValues>
            9.1515362262725830e-02 -3.2133978605270386e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 285 -2.1106360480189323e-02</internalNodes>
          <leafValues>
            -2.7410230040550232e-01 9.1773197054862976e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 286 4.8663117922842503e-03</internalNodes>
          <leafValues>
            -1.5258720517158508e-01 1.9711069762706757e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 287 6.5396472811698914e-02</internalNodes>
          <leafValues>
            6.5921088680624962e-03 -6.4343088865280151e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 288 4.4902609661221504e-03</internalNodes>
          <leafValues>
            -1.0377249866724014e-01 2.8005209565162659e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 289 4.6614840626716614e-02</internalNodes>
          <leafValues>
            5.4715849459171295e-02 -5.2179151773452759e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 290 1.1597450077533722e-01</internalNodes>
          <leafValues>
            3.9613999426364899e-02 -6.4784902334213257e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 291 5.7222661562263966e-03</internalNodes>
          <leafValues>
            -5.4838169366121292e-02 1.2828019261360168e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 292 -4.1633259505033493e-02</internalNodes>
          <leafValues>
            -8.0665838718414307e-01 3.5942289978265762e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 293 -4.7252390533685684e-02</internalNodes>
          <leafValues>
            -7.9193192720413208e-01 1.2737370096147060e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 294 -1.6451090341433883e-03</internalNodes>
          <leafValues>
            2.0376729965209961e-01 -1.3230639696121216e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 295 2.5758889969438314e-03</internalNodes>
          <leafValues>
            -6.3503406941890717e-02 1.3530080020427704e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 296 2.0758589729666710e-02</internalNodes>
          <leafValues>
            4.7286979854106903e-02 -5.8212000131607056e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 297 -2.8601480647921562e-02</internalNodes>
          <leafValues>
            -4.1221970319747925e-01 2.4210980162024498e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 298 -2.8691580519080162e-02</internalNodes>
          <leafValues>
            -5.5404680967330933e-01 4.5068629086017609e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 299 -2.6637869887053967e-03</internalNodes>
          <leafValues>
            1.2570230662822723e-01 -1.6319499909877777e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 300 -4.4750720262527466e-03</internalNodes>
          <leafValues>
            -2.7138069272041321e-01 1.0293100029230118e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 301 4.0937099605798721e-02</internalNodes>
          <leafValues>
            -3.2065469771623611e-02 1.3092640042304993e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 302 7.5827181339263916e-02</internalNodes>
          <leafValues>
            -5.1221519708633423e-02 5.6596297025680542e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>58</maxWeakCount>
      <stageThreshold>-9.1252201795578003e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 303 -4.2669968679547310e-03</internalNodes>
          <leafValues>
            1.7704419791698456e-01 -2.8265419602394104e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 304 -2.2577939555048943e-02</internalNodes>
          <leafValues>
            2.3657959699630737e-01 -4.2326368391513824e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 305 -9.8107997328042984e-03</internalNodes>
          <leafValues>
            -3.8568308949470520e-01 9.0982303023338318e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 306 3.8510379381477833e-03</internalNodes>
          <leafValues>
            -1.0270400345325470e-01 1.9267590343952179e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 307 -2.0688450895249844e-03</internalNodes>
          <leafValues>
            1.6656570136547089e-01 -2.1394389867782593e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 308 -5.8368500322103500e-02</internalNodes>
          <leafValues>
            3.4833571314811707e-01 -8.0605462193489075e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 309 5.6290920823812485e-02</internalNodes>
          <leafValues>
            -6.1617989093065262e-02 6.9421827793121338e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 310 5.5776340886950493e-03</internalNodes>
          <leafValues>
            7.8374862670898438e-02 -4.0764930844306946e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 311 5.0974669866263866e-03</internalNodes>
          <leafValues>
            1.5001790225505829e-01 -2.7620849013328552e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 312 2.4134019389748573e-02</internalNodes>
          <leafValues>
            -3.7685971707105637e-02 4.0111309289932251e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 313 2.6251180097460747e-03</internalNodes>
          <leafValues>
            -1.8986889719963074e-01 1.6666570305824280e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 314 -2.3179719224572182e-02</internalNodes>
          <leafValues>
            -6.0807460546493530e-01 3.3016931265592575e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 315 -1.7960369586944580e-03</internalNodes>
          <leafValues>
            1.8328389525413513e-01 -1.6300560534000397e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 316 1.1327250301837921e-01</internalNodes>
          <leafValues>
            1.6392359510064125e-02 -3.8521450757980347e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 317 -1.1120930314064026e-02</internalNodes>
          <leafValues>
            -2.6789391040802002e-01 1.2030880153179169e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 318 8.9298561215400696e-03</internalNodes>
          <leafValues>
            -6.4766243100166321e-02 5.2446700632572174e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 319 3.0264519155025482e-02</internalNodes>
          <leafValues>
            -5.3343709558248520e-02 4.9170601367950439e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 320 1.3036240637302399e-01</internalNodes>
          <leafValues>
            9.9123492836952209e-03 -8.0775249004364014e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 321 -4.8941900022327900e-03</internalNodes>
          <leafValues>
            1.4153289794921875e-01 -2.4222679436206818e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 322 -1.8009349703788757e-02</internalNodes>
          <leafValues>
            -1.8352709710597992e-01 5.3784269839525223e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 323 6.3028637669049203e-05</internalNodes>
          <leafValues>
            -2.0836220681667328e-01 1.3861179351806641e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 324 -3.8127291202545166e-01</internalNodes>
          <leafValues>
            -7.6527822017669678e-01 3.4578099846839905e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 325 1.6168570145964622e-02</internalNodes>
          <leafValues>
            -7.8577049076557159e-02 3.6086350679397583e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 326 -2.0725380629301071e-02</internalNodes>
          <leafValues>
            -3.2905191183090210e-01 8.1693336367607117e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 327 -1.4763489889446646e-04</internalNodes>
          <leafValues>
            1.0449170321226120e-01 -2.7624139189720154e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 328 -1.6959169879555702e-02</internalNodes>
          <leafValues>
            -2.4150790274143219e-01 5.4569680243730545e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 329 -1.5221100300550461e-02</internalNodes>
          <leafValues>
            4.1033148765563965e-01 -6.8333253264427185e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 330 -9.6041243523359299e-03</internalNodes>
          <leafValues>
            -3.3569648861885071e-01 8.6250491440296173e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 331 -1.6476860037073493e-03</internalNodes>
          <leafValues>
            1.6236330568790436e-01 -1.9044490158557892e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 332 -1.0705839842557907e-01</internalNodes>
          <leafValues>
            -8.6767107248306274e-01 7.3941340669989586e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 333 -1.8818160519003868e-02</internalNodes>
          <leafValues>
            -3.6879110336303711e-01 6.8846642971038818e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 334 -5.6142187677323818e-03</internalNodes>
          <leafValues>
            1.7322039604187012e-01 -1.2514470517635345e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 335 7.3969298973679543e-03</internalNodes>
          <leafValues>
            -8.5467368364334106e-02 3.2027161121368408e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 336 9.4870915636420250e-03</internalNodes>
          <leafValues>
            6.3168406486511230e-02 -2.0918910205364227e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 337 1.8458140548318624e-03</internalNodes>
          <leafValues>
            -1.5436279773712158e-01 1.8517020344734192e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 338 -1.9747359678149223e-02</internalNodes>
          <leafValues>
            3.3071118593215942e-01 -7.6775848865509033e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 339 3.2421160489320755e-02</internalNodes>
          <leafValues>
            8.2021132111549377e-02 -4.0147501230239868e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 340 2.9075390193611383e-03</internalNodes>
          <leafValues>
            -7.7174037694931030e-02 1.0620699822902679e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 341 1.5189359895884991e-02</internalNodes>
          <leafValues>
            6.0363899916410446e-02 -4.1365239024162292e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 342 -3.0683739110827446e-02</internalNodes>
          <leafValues>
            4.3470621109008789e-01 -5.9381321072578430e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 343 -1.0973449796438217e-02</internalNodes>
          <leafValues>
            -2.9535230994224548e-01 8.5516467690467834e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 344 -3.9540361613035202e-02</internalNodes>
          <leafValues>
            -2.8765881061553955e-01 3.4472968429327011e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 345 -3.7935871630907059e-02</internalNodes>
          <leafValues>
            3.8199868798255920e-01 -8.5364766418933868e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 346 3.0669810250401497e-02</internalNodes>
          <leafValues>
            4.4738098978996277e-02 -1.7703640460968018e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 347 1.7194509506225586e-01</internalNodes>
          <leafValues>
            -5.9214178472757339e-02 4.9291038513183594e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 348 -6.7055500112473965e-03</internalNodes>
          <leafValues>
            1.6410259902477264e-01 -2.1826469898223877e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 349 -3.8577869534492493e-01</internalNodes>
          <leafValues>
            -6.7176771163940430e-01 4.2349591851234436e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 350 2.7213040739297867e-02</internalNodes>
          <leafValues>
            1.2266149744391441e-02 -2.2954210638999939e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 351 -1.9294980913400650e-02</internalNodes>
          <leafValues>
            -5.8373439311981201e-01 3.8380999118089676e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 352 7.6792249456048012e-03</internalNodes>
          <leafValues>
            -4.7490350902080536e-02 1.5964460372924805e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 353 6.0242269682930782e-05</internalNodes>
          <leafValues>
            -1.1734239757061005e-01 1.8236650526523590e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 354 -6.6498141677584499e-05</internalNodes>
          <leafValues>
            7.4745140969753265e-02 -1.6989439725875854e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 355 4.3275849893689156e-03</internalNodes>
          <leafValues>
            7.3789797723293304e-02 -2.8444349765777588e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 356 -3.3140469342470169e-02</internalNodes>
          <leafValues>
            -4.0606608986854553e-01 1.0028730146586895e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 357 9.9181402474641800e-03</internalNodes>
          <leafValues>
            -7.9339787364006042e-02 2.8190010786056519e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 358 -2.3577339015901089e-03</internalNodes>
          <leafValues>
            1.5301220118999481e-01 -1.0475979745388031e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 359 -2.6200819760560989e-02</internalNodes>
          <leafValues>
            -5.4185032844543457e-01 4.4369250535964966e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 360 4.7328658401966095e-02</internalNodes>
          <leafValues>
            1.8897749483585358e-02 -8.2665932178497314e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>44</maxWeakCount>
      <stageThreshold>-1.1653599739074707e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 361 2.9921719804406166e-02</internalNodes>
          <leafValues>
            -3.2315000891685486e-01 5.1092821359634399e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 362 5.6147608906030655e-02</internalNodes>
          <leafValues>
            -1.2574400007724762e-01 6.6749179363250732e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 363 -1.3759849593043327e-02</internalNodes>
          <leafValues>
            4.0691190958023071e-01 -2.1075299382209778e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 364 -4.3788701295852661e-03</internalNodes>
          <leafValues>
            2.7940139174461365e-01 -2.0955459773540497e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 365 1.9208889454603195e-02</internalNodes>
          <leafValues>
            -8.9800693094730377e-02 5.0936561822891235e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 366 -8.9393591042608023e-04</internalNodes>
          <leafValues>
            1.0703620314598083e-01 -1.2294200062751770e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 367 -6.2918022740632296e-04</internalNodes>
          <leafValues>
            -3.7847930192947388e-01 1.3008819520473480e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 368 -1.6248769825324416e-03</internalNodes>
          <leafValues>
            1.7750020325183868e-01 -2.7811211347579956e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 369 -4.6151960268616676e-03</internalNodes>
          <leafValues>
            2.4071510136127472e-01 -1.4269010722637177e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 370 5.7162828743457794e-02</internalNodes>
          <leafValues>
            -1.8474869430065155e-02 4.5086058974266052e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 371 -3.8265369366854429e-03</internalNodes>
          <leafValues>
            2.5951761007308960e-01 -1.1455159634351730e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 372 -4.5235190540552139e-02</internalNodes>
          <leafValues>
            -3.3849009871482849e-01 3.4538950771093369e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 373 3.8135750219225883e-03</internalNodes>
          <leafValues>
            1.1333999782800674e-01 -2.7620390057563782e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 374 4.5108258724212646e-02</internalNodes>
          <leafValues>
            2.8602050617337227e-02 -1.5837669372558594e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 375 -2.7794970665127039e-03</internalNodes>
          <leafValues>
            2.8897428512573242e-01 -1.0822720080614090e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 376 5.6366869248449802e-03</internalNodes>
          <leafValues>
            -1.0184790194034576e-01 7.8787103295326233e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 377 -5.2986819297075272e-02</internalNodes>
          <leafValues>
            5.2964997291564941e-01 -6.5543353557586670e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 378 7.4737891554832458e-02</internalNodes>
          <leafValues>
            2.6320660486817360e-02 -3.0487209558486938e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 379 4.1559520177543163e-03</internalNodes>
          <leafValues>
            -2.2977170348167419e-01 1.5662179887294769e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 380 -2.9388200491666794e-03</internalNodes>
          <leafValues>
            -1.6916410624980927e-01 9.6996672451496124e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 381 -1.3065510429441929e-02</internalNodes>
          <leafValues>
            4.0258568525314331e-01 -7.1614369750022888e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 382 -3.4928251057863235e-02</internalNodes>
          <leafValues>
            -4.9449989199638367e-01 2.2547820582985878e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 383 2.1728971041738987e-03</internalNodes>
          <leafValues>
            -1.5552569925785065e-01 2.0136219263076782e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 384 1.4387349598109722e-02</internalNodes>
          <leafValues>
            3.6348100751638412e-02 -2.9468619823455811e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 385 6.7830132320523262e-03</internalNodes>
          <leafValues>
            -8.2248352468013763e-02 3.3857500553131104e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 386 -7.2883836925029755e-02</internalNodes>
          <leafValues>
            -3.4577670693397522e-01 1.9601320847868919e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 387 -4.5158518478274345e-03</internalNodes>
          <leafValues>
            1.7059490084648132e-01 -1.9742819666862488e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 388 -1.3742079958319664e-02</internalNodes>
          <leafValues>
            -2.1214349567890167e-01 3.3953689038753510e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 389 7.8056701458990574e-03</internalNodes>
          <leafValues>
            7.1426697075366974e-02 -3.4223988652229309e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 390 2.1649990230798721e-02</internalNodes>
          <leafValues>
            -6.1925049871206284e-02 3.7267661094665527e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 391 -6.7706637084484100e-02</internalNodes>
          <leafValues>
            -3.0304160714149475e-01 9.4357587397098541e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 392 -2.1855749655514956e-03</internalNodes>
          <leafValues>
            1.0831770300865173e-01 -1.5530540049076080e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 393 -2.5483060162514448e-03</internalNodes>
          <leafValues>
            -2.4103440344333649e-01 9.2916287481784821e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 394 -6.7207813262939453e-02</internalNodes>
          <leafValues>
            -6.6259348392486572e-01 1.6074649989604950e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 395 4.7799371182918549e-02</internalNodes>
          <leafValues>
            -4.4412638992071152e-02 6.0569787025451660e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 396 -9.1178417205810547e-02</internalNodes>
          <leafValues>
            2.4761490523815155e-01 -3.4762401133775711e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 397 -3.8592480123043060e-03</internalNodes>
          <leafValues>
            -2.5366741418838501e-01 1.0194999724626541e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 398 2.4100970476865768e-03</internalNodes>
          <leafValues>
            -1.2133970111608505e-01 1.9767910242080688e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 399 -5.3831469267606735e-03</internalNodes>
          <leafValues>
            1.7103940248489380e-01 -1.6189830005168915e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 400 9.1004222631454468e-03</internalNodes>
          <leafValues>
            -6.0921549797058105e-02 1.7695249617099762e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 401 2.2724110167473555e-03</internalNodes>
          <leafValues>
            -9.0476967394351959e-02 2.7440631389617920e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 402 -8.0621562898159027e-02</internalNodes>
          <leafValues>
            -8.8045567274093628e-01 1.7193239182233810e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 403 3.8965709973126650e-03</internalNodes>
          <leafValues>
            -1.7037920653820038e-01 1.7979580163955688e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 404 -4.3093641288578510e-03</internalNodes>
          <leafValues>
            -2.9382050037384033e-01 8.6317472159862518e-02</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>44</maxWeakCount>
      <stageThreshold>-9.4284927845001221e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 405 -6.3116192817687988e-02</internalNodes>
          <leafValues>
            5.5512517690658569e-01 -3.5997709631919861e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 406 8.4350287914276123e-02</internalNodes>
          <leafValues>
            -1.2531270086765289e-01 5.3567689657211304e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 407 -2.1390730142593384e-01</internalNodes>
          <leafValues>
            7.5156861543655396e-01 -8.8270872831344604e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 408 -2.9744980856776237e-02</internalNodes>
          <leafValues>
            2.0106209814548492e-01 -1.2106689810752869e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 409 -1.1987680196762085e-01</internalNodes>
          <leafValues>
            6.4692199230194092e-01 -7.7747613191604614e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 410 3.0843529384583235e-03</internalNodes>
          <leafValues>
            -6.3067637383937836e-02 7.7889077365398407e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 411 -4.5560211874544621e-03</internalNodes>
          <leafValues>
            1.8972270190715790e-01 -1.9929079711437225e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 412 4.4629329931922257e-04</internalNodes>
          <leafValues>
            1.4051589369773865e-01 -3.0292418599128723e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 413 -6.4954371191561222e-03</internalNodes>
          <leafValues>
            3.1942290067672729e-01 -1.1072000116109848e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 414 -2.1751760505139828e-03</internalNodes>
          <leafValues>
            1.6477259993553162e-01 -8.0424778163433075e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 415 6.5875840373337269e-03</internalNodes>
          <leafValues>
            1.4716550707817078e-01 -3.0198150873184204e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 416 2.0701209083199501e-02</internalNodes>
          <leafValues>
            -4.2996689677238464e-02 4.0123820304870605e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 417 2.5877119041979313e-03</internalNodes>
          <leafValues>
            1.2630540132522583e-01 -2.7518120408058167e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 418 -1.0545079596340656e-02</internalNodes>
          <leafValues>
            1.9637629389762878e-01 -3.9772778749465942e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 419 6.2396968714892864e-03</internalNodes>
          <leafValues>
            -8.3563409745693207e-02 3.6655488610267639e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 420 1.4458670280873775e-02</internalNodes>
          <leafValues>
            6.3301697373390198e-02 -5.8498907089233398e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 421 3.1263440847396851e-02</internalNodes>
          <leafValues>
            -1.0675270110368729e-01 3.4852859377861023e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 422 1.4865349512547255e-03</internalNodes>
          <leafValues>
            1.3709670305252075e-01 -1.3731659948825836e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 423 -1.7898039368446916e-04</internalNodes>
          <leafValues>
            1.7839649319648743e-01 -2.5751718878746033e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 424 7.7714473009109497e-02</internalNodes>
          <leafValues>
            5.7081848382949829e-02 -2.4273400008678436e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 425 2.2228270769119263e-02</internalNodes>
          <leafValues>
            1.4593790471553802e-01 -2.0994609594345093e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 426 1.6969949938356876e-03</internalNodes>
          <leafValues>
            -1.4418889582157135e-01 2.7375409007072449e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 427 -2.0023470744490623e-02</internalNodes>
          <leafValues>
            -3.7556248903274536e-01 8.1627696752548218e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 428 3.8644319865852594e-03</internalNodes>
          <leafValues>
            -6.4490430057048798e-02 1.5921689569950104e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 429 -3.0527650378644466e-03</internalNodes>
          <leafValues>
            2.6751521229743958e-01 -1.0531850159168243e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 430 5.6112320162355900e-03</internalNodes>
          <leafValues>
            -6.8567730486392975e-02 2.1234990656375885e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 431 4.6622268855571747e-03</internalNodes>
          <leafValues>
            1.4254149794578552e-01 -2.0892719924449921e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 432 2.4710448924452066e-03</internalNodes>
          <leafValues>
            7.2614386677742004e-02 -1.8833909928798676e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 433 1.2655000202357769e-02</internalNodes>
          <leafValues>
            -8.3605259656906128e-02 4.3262240290641785e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 434 -1.7724519595503807e-02</internalNodes>
          <leafValues>
            1.7432230710983276e-01 -2.8479820117354393e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 435 -7.2321272455155849e-04</internalNodes>
          <leafValues>
            1.5343970060348511e-01 -2.4012179672718048e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 436 -6.2155709601938725e-03</internalNodes>
          <leafValues>
            2.5166681408882141e-01 -8.5519887506961823e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 437 4.1632771492004395e-02</internalNodes>
          <leafValues>
            5.0593800842761993e-02 -6.0965442657470703e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 438 2.3918300867080688e-02</internalNodes>
          <leafValues>
            -3.6809660494327545e-02 3.9055478572845459e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 439 -7.4353138916194439e-03</internalNodes>
          <leafValues>
            1.5018579363822937e-01 -1.8627819418907166e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 440 -2.0571449771523476e-02</internalNodes>
          <leafValues>
            -2.8574559092521667e-01 4.8302378505468369e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 441 -7.3831980116665363e-03</internalNodes>
          <leafValues>
            3.6680561304092407e-01 -9.6067756414413452e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 442 9.7222924232482910e-03</internalNodes>
          <leafValues>
            6.3898019492626190e-02 -1.7262579500675201e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 443 -2.1807629615068436e-02</internalNodes>
          <leafValues>
            1.8027269840240479e-01 -1.9109119474887848e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 444 5.8147668838500977e-02</internalNodes>
          <leafValues>
            8.5709961131215096e-03 -4.6250829100608826e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 445 -9.4539504498243332e-03</internalNodes>
          <leafValues>
            -2.8908729553222656e-01 1.1421570181846619e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 446 -2.1080709993839264e-02</internalNodes>
          <leafValues>
            3.7570050358772278e-01 -2.5591030716896057e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 447 -4.0629571303725243e-03</internalNodes>
          <leafValues>
            2.7146670222282410e-01 -1.0845380276441574e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 448 -1.2826620042324066e-01</internalNodes>
          <leafValues>
            1. -1.0962430387735367e-03</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>61</maxWeakCount>
      <stageThreshold>-9.5620310306549072e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 449 -1.2662290036678314e-01</internalNodes>
          <leafValues>
            6.2268221378326416e-01 -1.4810459315776825e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 450 -7.0846290327608585e-03</internalNodes>
          <leafValues>
            2.0133779942989349e-01 -1.7728950083255768e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 451 1.1459200084209442e-01</internalNodes>
          <leafValues>
            -8.8975846767425537e-02 5.7395541667938232e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 452 3.3472150098532438e-03</internalNodes>
          <leafValues>
            7.5708203017711639e-02 -2.8222179412841797e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 453 5.1924228668212891e-02</internalNodes>
          <leafValues>
            -1.3948489725589752e-01 2.5681090354919434e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 454 -4.1343908756971359e-02</internalNodes>
          <leafValues>
            2.2414180636405945e-01 -4.3653670698404312e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 455 -3.2056469470262527e-02</internalNodes>
          <leafValues>
            -5.9409761428833008e-01 5.1891159266233444e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 456 -4.0590870194137096e-03</internalNodes>
          <leafValues>
            1.6402080655097961e-01 -1.5528389811515808e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 457 -9.1876718215644360e-05</internalNodes>
          <leafValues>
            1.0587870329618454e-01 -2.8261598944664001e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 458 2.8358219191431999e-02</internalNodes>
          <leafValues>
            5.7384029030799866e-02 -6.7094147205352783e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 459 -7.4662521481513977e-02</internalNodes>
          <leafValues>
            5.6916707754135132e-01 -4.8785641789436340e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 460 -3.6556490231305361e-03</internalNodes>
          <leafValues>
            2.2369490563869476e-01 -1.2202149629592896e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 461 3.1778779812157154e-03</internalNodes>
          <leafValues>
            1.2240319699048996e-01 -2.7681729197502136e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 462 3.8044340908527374e-02</internalNodes>
          <leafValues>
            2.3216400295495987e-02 -5.3732901811599731e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 463 8.7831392884254456e-03</internalNodes>
          <leafValues>
            -7.4337556958198547e-02 3.2851231098175049e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 464 -5.9818099252879620e-03</internalNodes>
          <leafValues>
            -1.9504779577255249e-01 6.6976852715015411e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 465 -1.6369449440389872e-03</internalNodes>
          <leafValues>
            1.4674800634384155e-01 -1.8024149537086487e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 466 -9.9193133413791656e-02</internalNodes>
          <leafValues>
            6.8363517522811890e-01 -2.9652720317244530e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 467 -1.0352009907364845e-02</internalNodes>
          <leafValues>
            3.4225308895111084e-01 -8.1141538918018341e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 468 2.5637909770011902e-02</internalNodes>
          <leafValues>
            5.1416900008916855e-02 -1.6697999835014343e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 469 -1.2416959507390857e-03</internalNodes>
          <leafValues>
            1.2488900125026703e-01 -2.1346220374107361e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 470 1.5018839621916413e-03</internalNodes>
          <leafValues>
            9.7934387624263763e-02 -2.6385021209716797e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 471 -3.2703679054975510e-02</internalNodes>
          <leafValues>
            5.7504880428314209e-01 -4.5875400304794312e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 472 2.1297169849276543e-02</internalNodes>
          <leafValues>
            6.1069380491971970e-02 -2.2480219602584839e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 473 -8.8358018547296524e-04</internalNodes>
          <leafValues>
            9.5625787973403931e-02 -2.7564591169357300e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 474 -3.6556860432028770e-03</internalNodes>
          <leafValues>
            2.4107089638710022e-01 -1.0359519720077515e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 475 3.4300461411476135e-02</internalNodes>
          <leafValues>
            3.9062701165676117e-02 -6.2445348501205444e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 476 1.1492350138723850e-02</internalNodes>
          <leafValues>
            -6.9246053695678711e-02 3.8258171081542969e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 477 -3.1294790096580982e-03</internalNodes>
          <leafValues>
            1.1273369938135147e-01 -2.3122510313987732e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 478 -4.0945871733129025e-03</internalNodes>
          <leafValues>
            -1.7195980250835419e-01 1.3112659752368927e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 479 -3.0921408906579018e-03</internalNodes>
          <leafValues>
            -2.5460389256477356e-01 9.6659161150455475e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 480 -4.1672129184007645e-02</internalNodes>
          <leafValues>
            2.7327769994735718e-01 -6.3094623386859894e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 481 1.1384460143744946e-02</internalNodes>
          <leafValues>
            -7.1872517466545105e-02 4.1160398721694946e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 482 -2.3934150114655495e-02</internalNodes>
          <leafValues>
            1.3192340731620789e-01 -1.7954839766025543e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 483 -3.1554169952869415e-02</internalNodes>
          <leafValues>
            -5.8792132139205933e-01 4.1782889515161514e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 484 -2.4033859372138977e-02</internalNodes>
          <leafValues>
            -1.5534760057926178e-01 2.7700260281562805e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 485 3.1589470803737640e-02</internalNodes>
          <leafValues>
            -3.9150279015302658e-02 6.0951721668243408e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 486 -2.4214860051870346e-02</internalNodes>
          <leafValues>
            -2.4587619304656982e-01 9.1133296489715576e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 487 1.9322870066389441e-03</internalNodes>
          <leafValues>
            -1.1647839844226837e-01 1.8819290399551392e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 488 -3.6017759703099728e-03</internalNodes>
          <leafValues>
            9.7600512206554413e-02 -4.8918090760707855e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 489 3.1516118906438351e-03</internalNodes>
          <leafValues>
            6.5808869898319244e-02 -3.1577658653259277e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 490 -6.3677072525024414e-02</internalNodes>
          <leafValues>
            -8.6415481567382812e-01 -9.9097320344299078e-04</leafValues></_>
        <_>
          <internalNodes>
            0 -1 491 -3.9085028693079948e-03</internalNodes>
          <leafValues>
            2.0826210081577301e-01 -1.0560230165719986e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 492 -2.6837719604372978e-02</internalNodes>
          <leafValues>
            -1.8375129997730255e-01 2.9545329511165619e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 493 3.1312298960983753e-03</internalNodes>
          <leafValues>
            -1.2626689672470093e-01 1.6888590157032013e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 494 -7.3491871356964111e-02</internalNodes>
          <leafValues>
            -1. 5.6774187833070755e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 495 1.8034819513559341e-02</internalNodes>
          <leafValues>
            -6.8617410957813263e-02 3.3438131213188171e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 496 6.8655997514724731e-02</internalNodes>
          <leafValues>
            4.6462309546768665e-03 -8.0664628744125366e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 497 -4.6970890834927559e-03</internalNodes>
          <leafValues>
            -2.0121769607067108e-01 1.1580040305852890e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 498 4.6783890575170517e-02</internalNodes>
          <leafValues>
            -3.5802699625492096e-02 4.1625639796257019e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 499 4.5946058817207813e-03</internalNodes>
          <leafValues>
            8.8457576930522919e-02 -2.6894488930702209e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 500 -1.3852829579263926e-03</internalNodes>
          <leafValues>
            8.1391222774982452e-02 -1.4880420267581940e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 501 2.1788759157061577e-02</internalNodes>
          <leafValues>
            -9.1640457510948181e-02 2.1261249482631683e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 502 -1.3380090240389109e-04</internalNodes>
          <leafValues>
            9.6424743533134460e-02 -1.4717370271682739e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 503 -4.7990411520004272e-02</internalNodes>
          <leafValues>
            -6.1987131834030151e-01 3.8760710507631302e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 504 2.0026009529829025e-02</internalNodes>
          <leafValues>
            -3.5972420126199722e-02 1.9393420219421387e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 505 1.0723130544647574e-03</internalNodes>
          <leafValues>
            -1.9447499513626099e-01 1.2064950168132782e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 506 2.2665090858936310e-02</internalNodes>
          <leafValues>
            4.8719439655542374e-02 -2.3640799522399902e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 507 -1.1042109690606594e-02</internalNodes>
          <leafValues>
            -2.6107341051101685e-01 1.0075490176677704e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 508 -1.2811049818992615e-02</internalNodes>
          <leafValues>
            1.5199629962444305e-01 -8.8552959263324738e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 509 -3.6628648638725281e-02</internalNodes>
          <leafValues>
            3.8858860731124878e-01 -7.7304549515247345e-02</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>72</maxWeakCount>
      <stageThreshold>-8.7708407640457153e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 510 -5.4606638848781586e-02</internalNodes>
          <leafValues>
            5.5801349878311157e-01 -1.4168889820575714e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 511 3.3533740788698196e-02</internalNodes>
          <leafValues>
            -2.7386279776692390e-02 4.4381770491600037e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 512 -9.9635301157832146e-03</internalNodes>
          <leafValues>
            2.5193908810615540e-01 -1.4647540450096130e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 513 1.8188880058005452e-03</internalNodes>
          <leafValues>
            -1.1264120042324066e-01 1.1523260176181793e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 514 -4.8793829977512360e-02</internalNodes>
          <leafValues>
            5.1317107677459717e-01 -7.8665018081665039e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 515 -1.3357769697904587e-02</internalNodes>
          <leafValues>
            -1.4197979867458344e-01 1.1862599849700928e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 516 1.1562240542843938e-03</internalNodes>
          <leafValues>
            -2.0949220657348633e-01 1.5693040192127228e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 517 -6.2384512275457382e-03</internalNodes>
          <leafValues>
            -1.4336450397968292e-01 1.1303550004959106e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 518 4.4234818778932095e-03</internalNodes>
          <leafValues>
            -1.0358580201864243e-01 2.4589489400386810e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 519 5.2964448928833008e-02</internalNodes>
          <leafValues>
            1.2561550363898277e-02 -6.2551808357238770e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 520 5.5844681337475777e-03</internalNodes>
          <leafValues>
            8.3967886865139008e-02 -2.4653799831867218e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 521 -4.1809541289694607e-04</internalNodes>
          <leafValues>
            6.9588072597980499e-02 -1.3558819890022278e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 522 -8.9637134224176407e-03</internalNodes>
          <leafValues>
            -3.0442738533020020e-01 6.9894723594188690e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 523 2.4479050189256668e-02</internalNodes>
          <leafValues>
            -3.1651828438043594e-02 2.0308789610862732e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 524 -2.5842329487204552e-02</internalNodes>
          <leafValues>
            5.0401061773300171e-01 -6.3922062516212463e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 525 -2.0785620436072350e-03</internalNodes>
          <leafValues>
            1.0980220139026642e-01 -1.1839559674263000e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 526 6.8030342459678650e-02</internalNodes>
          <leafValues>
            4.2290739715099335e-02 -5.1855510473251343e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 527 -7.0639760233461857e-03</internalNodes>
          <leafValues>
            -2.0031100511550903e-01 2.4955609813332558e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 528 -3.4848200157284737e-03</internalNodes>
          <leafValues>
            2.3135329782962799e-01 -9.6989557147026062e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 529 1.3147160410881042e-02</internalNodes>
          <leafValues>
            -3.7450950592756271e-02 2.5842788815498352e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 530 -1.4271659776568413e-02</internalNodes>
          <leafValues>
            -3.0110171437263489e-01 7.9672336578369141e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 531 1.2653480283915997e-02</internalNodes>
          <leafValues>
            4.9039140343666077e-02 -1.4988109469413757e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 532 -4.4893440790474415e-03</internalNodes>
          <leafValues>
            1.7208859324455261e-01 -1.5355649590492249e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 533 3.2365400344133377e-02</internalNodes>
          <leafValues>
            -9.0493112802505493e-02 3.5779160261154175e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 534 4.6125808730721474e-03</internalNodes>
          <leafValues>
            1.1445190012454987e-01 -2.6519489288330078e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 535 2.8645930811762810e-02</internalNodes>
          <leafValues>
            -3.5988539457321167e-02 3.0025520920753479e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 536 -2.3571979254484177e-02</internalNodes>
          <leafValues>
            -2.4872820079326630e-01 9.1967120766639709e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 537 -1.0739799588918686e-02</internalNodes>
          <leafValues>
            -2.1367760002613068e-01 9.6477411687374115e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 538 2.3728659376502037e-02</internalNodes>
          <leafValues>
            -7.0916198194026947e-02 4.3828758597373962e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 539 -3.2800701260566711e-01</internalNodes>
          <leafValues>
            5.8840030431747437e-01 -3.1756788492202759e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 540 7.5008560997957829e-06</internalNodes>
          <leafValues>
            -1.8288560211658478e-01 1.2022940069437027e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 541 3.0071409419178963e-02</internalNodes>
          <leafValues>
            2.7802020311355591e-02 -4.3224281072616577e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 542 -2.1936609409749508e-03</internalNodes>
          <leafValues>
            1.3592420518398285e-01 -1.4038629829883575e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 543 2.0174339413642883e-02</internalNodes>
          <leafValues>
            -6.1628919094800949e-02 3.1579768657684326e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 544 9.7460206598043442e-03</internalNodes>
          <leafValues>
            8.8958032429218292e-02 -2.2594009339809418e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 545 -1.2958340346813202e-02</internalNodes>
          <leafValues>
            -1.2200850248336792e-01 8.6518086493015289e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 546 1.1445499956607819e-02</internalNodes>
          <leafValues>
            -6.4182333648204803e-02 3.0279749631881714e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 547 -3.3802569378167391e-03</internalNodes>
          <leafValues>
            1.1177670210599899e-01 -1.2922379374504089e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 548 2.0366210490465164e-02</internalNodes>
          <leafValues>
            1.0104539990425110e-01 -2.5991159677505493e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 549 3.8058649748563766e-02</internalNodes>
          <leafValues>
            1.3168349862098694e-02 -7.5580632686614990e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 550 2.3050000891089439e-03</internalNodes>
          <leafValues>
            -1.0766649991273880e-01 1.8757669627666473e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 551 5.1847118884325027e-02</internalNodes>
          <leafValues>
            -2.2320529446005821e-02 1.8795830011367798e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 552 1.1383029632270336e-02</internalNodes>
          <leafValues>
            6.0226161032915115e-02 -3.5961788892745972e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 553 8.2553178071975708e-03</internalNodes>
          <leafValues>
            -8.5131391882896423e-02 2.3493440449237823e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 554 -2.6984339579939842e-02</internalNodes>
          <leafValues>
            -2.1479399502277374e-01 9.3656733632087708e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 555 -1.0289980098605156e-02</internalNodes>
          <leafValues>
            5.8254890143871307e-02 -8.3950929343700409e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 556 -1.4419780200114474e-05</internalNodes>
          <leafValues>
            1.0392870008945465e-01 -1.7317299544811249e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 557 1.0065140202641487e-02</internalNodes>
          <leafValues>
            -4.1311118751764297e-02 1.7616020143032074e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 558 -1.4870229642838240e-04</internalNodes>
          <leafValues>
            1.5657539665699005e-01 -1.2030059844255447e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 559 -3.1059589236974716e-03</internalNodes>
          <leafValues>
            1.1674880236387253e-01 -9.1372460126876831e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 560 1.0708030313253403e-02</internalNodes>
          <leafValues>
            -7.7608227729797363e-02 2.7916100621223450e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 561 -9.7792129963636398e-03</internalNodes>
          <leafValues>
            -2.9060921072959900e-01 7.1562640368938446e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 562 2.0121980458498001e-02</internalNodes>
          <leafValues>
            4.3994959443807602e-02 -4.2539501190185547e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 563 -6.3295163214206696e-02</internalNodes>
          <leafValues>
            3.7034231424331665e-01 -5.2549809217453003e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 564 -8.7289556860923767e-02</internalNodes>
          <leafValues>
            -6.4299279451370239e-01 3.1952869147062302e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 565 2.0398540422320366e-02</internalNodes>
          <leafValues>
            -4.5955598354339600e-02 4.6266159415245056e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 566 -4.0313000790774822e-03</internalNodes>
          <leafValues>
            1.3840849697589874e-01 -1.7980839312076569e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 567 -1.5734519809484482e-02</internalNodes>
          <leafValues>
            -1.8477180600166321e-01 6.9983080029487610e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 568 3.3332880120724440e-03</internalNodes>
          <leafValues>
            1.1277650296688080e-01 -1.9513790309429169e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 569 4.3689161539077759e-02</internalNodes>
          <leafValues>
            5.9510939754545689e-03 -5.5423438549041748e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 570 -2.0920610986649990e-03</internalNodes>
          <leafValues>
            1.9163469970226288e-01 -9.7136110067367554e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 571 2.0574270747601986e-03</internalNodes>
          <leafValues>
            -1.0197430104017258e-01 1.4083810150623322e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 572 8.8018123060464859e-03</internalNodes>
          <leafValues>
            1.1987809836864471e-01 -1.5638549625873566e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 573 -1.6882529482245445e-02</internalNodes>
          <leafValues>
            -1.8438099324703217e-01 1.9492870196700096e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 574 -6.1647890834137797e-04</internalNodes>
          <leafValues>
            1.0665109753608704e-01 -2.2164009511470795e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 575 1.0317339911125600e-04</internalNodes>
          <leafValues>
            -1.1228899657726288e-01 1.3858650624752045e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 576 1.5316329896450043e-02</internalNodes>
          <leafValues>
            -5.0639409571886063e-02 4.1119828820228577e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 577 1.0660690255463123e-02</internalNodes>
          <leafValues>
            5.8820810168981552e-02 -1.6454669833183289e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 578 -1.9296869635581970e-02</internalNodes>
          <leafValues>
            3.9260959625244141e-01 -5.2761189639568329e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 579 1.0018110275268555e-02</internalNodes>
          <leafValues>
            1.0068470239639282e-01 -1.9756269454956055e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 580 -2.7263790369033813e-02</internalNodes>
          <leafValues>
            3.5332089662551880e-01 -5.5305551737546921e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 581 5.4494310170412064e-03</internalNodes>
          <leafValues>
            6.7253768444061279e-02 -1.8384470045566559e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>75</maxWeakCount>
      <stageThreshold>-8.5267168283462524e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 582 -5.7434860616922379e-02</internalNodes>
          <leafValues>
            5.0582551956176758e-01 -1.2274570018053055e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 583 -1.2750659883022308e-01</internalNodes>
          <leafValues>
            5.7605969905853271e-01 -4.3710928410291672e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 584 -6.3675642013549805e-02</internalNodes>
          <leafValues>
            5.7122522592544556e-01 -4.9968320876359940e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 585 -1.1928480118513107e-02</internalNodes>
          <leafValues>
            2.1641939878463745e-01 -1.8480269610881805e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 586 1.3247699826024473e-04</internalNodes>
          <leafValues>
            -2.2685679793357849e-01 1.0648279637098312e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 587 6.4140267204493284e-04</internalNodes>
          <leafValues>
            9.4751678407192230e-02 -2.6892009377479553e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 588 -2.9463530518114567e-03</internalNodes>
          <leafValues>
            1.3910910487174988e-01 -1.7091070115566254e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 589 5.3384741768240929e-03</internalNodes>
          <leafValues>
            8.3969242870807648e-02 -9.5441989600658417e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 590 5.8703150600194931e-02</internalNodes>
          <leafValues>
            -6.9647520780563354e-02 3.3629441261291504e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 591 -2.5406300555914640e-03</internalNodes>
          <leafValues>
            9.6176013350486755e-02 -1.5758140385150909e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 592 -3.1899519264698029e-02</internalNodes>
          <leafValues>
            -2.7956488728523254e-01 7.0359513163566589e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 593 -3.2022708654403687e-01</internalNodes>
          <leafValues>
            -9.0805047750473022e-01 7.5922380201518536e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 594 3.5796251147985458e-02</internalNodes>
          <leafValues>
            -5.0070770084857941e-02 4.2101579904556274e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 595 -1.9079160690307617e-01</internalNodes>
          <leafValues>
            -2.2061030566692352e-01 6.5184786915779114e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 596 -1.2181829661130905e-02</internalNodes>
          <leafValues>
            1.3479439914226532e-01 -1.6667750477790833e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 597 -3.2165799289941788e-02</internalNodes>
          <leafValues>
            -2.5105410814285278e-01 1.9344560801982880e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 598 3.6299630999565125e-02</internalNodes>
          <leafValues>
            -5.9490781277418137e-02 4.0007731318473816e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 599 2.0224580541253090e-02</internalNodes>
          <leafValues>
            5.6489799171686172e-02 -1.3418239355087280e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 600 -2.5393130257725716e-02</internalNodes>
          <leafValues>
            3.6507838964462280e-01 -6.6002182662487030e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 601 -1.2022369541227818e-02</internalNodes>
          <leafValues>
            -1.7655059695243835e-01 7.3997639119625092e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 602 4.7965139150619507e-02</internalNodes>
          <leafValues>
            4.4668558984994888e-02 -4.4584980607032776e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 603 -2.0564019680023193e-01</internalNodes>
          <leafValues>
            -7.3254501819610596e-01 1.9955230876803398e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 604 -1.6601709648966789e-03</internalNodes>
          <leafValues>
            1.1633270233869553e-01 -1.5488509833812714e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 605 8.6899623274803162e-02</internalNodes>
          <leafValues>
            -5.4107550531625748e-02 2.6952400803565979e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 606 -1.1374129680916667e-03</internalNodes>
          <leafValues>
            -1.4314429461956024e-01 1.2444330006837845e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 607 3.0976340174674988e-02</internalNodes>
          <leafValues>
            2.9864860698580742e-02 -3.2607930898666382e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 608 2.6978010311722755e-02</internalNodes>
          <leafValues>
            -4.5098248869180679e-02 3.6128848791122437e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 609 1.9421820342540741e-01</internalNodes>
          <leafValues>
            3.2255191355943680e-02 -6.8981701135635376e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 610 -2.0443359389901161e-02</internalNodes>
          <leafValues>
            2.9300108551979065e-01 -6.4483217895030975e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 611 -4.0420450270175934e-02</internalNodes>
          <leafValues>
            -7.6823359727859497e-01 1.2281980365514755e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 612 -1.2641429901123047e-02</internalNodes>
          <leafValues>
            -2.7573791146278381e-01 6.1901118606328964e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 613 -3.9670299738645554e-02</internalNodes>
          <leafValues>
            3.2828390598297119e-01 -2.0364999771118164e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 614 2.0246729254722595e-02</internalNodes>
          <leafValues>
            -5.8393601328134537e-02 3.3060538768768311e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 615 8.9611168950796127e-03</internalNodes>
          <leafValues>
            9.0096317231655121e-02 -2.2343009710311890e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 616 -8.3055719733238220e-03</internalNodes>
          <leafValues>
            1.4175349473953247e-01 -1.2607260048389435e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 617 -2.8248139642528258e-05</internalNodes>
          <leafValues>
            9.4516962766647339e-02 -2.1810370683670044e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 618 -5.1939398981630802e-03</internalNodes>
          <leafValues>
            1.3304319977760315e-01 -1.3341580331325531e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 619 1.1773110181093216e-01</internalNodes>
          <leafValues>
            2.9586199671030045e-02 -2.4020829796791077e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 620 6.7896701395511627e-02</internalNodes>
          <leafValues>
            8.0913707613945007e-02 -2.3454460501670837e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 621 -2.6683699339628220e-02</internalNodes>
          <leafValues>
            3.0590981245040894e-01 -6.4152047038078308e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 622 3.5058211069554090e-03</internalNodes>
          <leafValues>
            8.9341968297958374e-02 -2.2773680090904236e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 623 -6.5844372147694230e-04</internalNodes>
          <leafValues>
            1.2458139657974243e-01 -9.1352440416812897e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 624 7.2530400939285755e-03</internalNodes>
          <leafValues>
            -6.9285176694393158e-02 2.5482881069183350e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 625 -2.8056129813194275e-02</internalNodes>
          <leafValues>
            -2.0867039263248444e-01 3.3539578318595886e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 626 -5.1205180585384369e-02</internalNodes>
          <leafValues>
            -2.4107429385185242e-01 6.4439408481121063e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 627 2.9234649613499641e-02</internalNodes>
          <leafValues>
            -5.0803840160369873e-02 3.6485049128532410e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 628 -1.0219520330429077e-01</internalNodes>
          <leafValues>
            4.0123480558395386e-01 -4.2902119457721710e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 629 1.5104969963431358e-02</internalNodes>
          <leafValues>
            1.0481490194797516e-01 -1.8472430109977722e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 630 -1.2570650316774845e-02</internalNodes>
          <leafValues>
            -2.0540939271450043e-01 9.3013197183609009e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 631 1.2253070250153542e-02</internalNodes>
          <leafValues>
            -5.9285100549459457e-02 2.3927310109138489e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 632 -2.6166990399360657e-02</internalNodes>
          <leafValues>
            -6.9966787099838257e-01 2.4906709790229797e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 633 7.0817661471664906e-03</internalNodes>
          <leafValues>
            2.4173120036721230e-02 -5.5144792795181274e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 634 2.1426850929856300e-02</internalNodes>
          <leafValues>
            6.4168840646743774e-02 -2.5997900962829590e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 635 1.8189709633588791e-02</internalNodes>
          <leafValues>
            3.5838250070810318e-02 -1.8020580708980560e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 636 1.7415799200534821e-02</internalNodes>
          <leafValues>
            -8.3862036466598511e-02 3.3338528871536255e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 637 -1.4878029469400644e-03</internalNodes>
          <leafValues>
            1.2078859657049179e-01 -1.2769320607185364e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 638 7.5296638533473015e-03</internalNodes>
          <leafValues>
            -7.0014707744121552e-02 3.2181090116500854e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 639 -6.1499018222093582e-02</internalNodes>
          <leafValues>
            4.6469798684120178e-01 -1.0073710232973099e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 640 -1.9133290334139019e-04</internalNodes>
          <leafValues>
            -1.4094290137290955e-01 1.3830110430717468e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 641 -2.4422289803624153e-02</internalNodes>
          <leafValues>
            -2.5292310118675232e-01 6.7684173583984375e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 642 -2.6136320829391479e-01</internalNodes>
          <leafValues>
            3.4003540873527527e-01 -5.8462549000978470e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 643 -7.6046779751777649e-02</internalNodes>
          <leafValues>
            -7.8514158725738525e-01 5.2708541043102741e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 644 -3.0279329512268305e-03</internalNodes>
          <leafValues>
            1.8527059257030487e-01 -9.0691961348056793e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 645 -8.0219199880957603e-03</internalNodes>
          <leafValues>
            -1.2540580332279205e-01 3.0594889074563980e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 646 -2.0705960690975189e-01</internalNodes>
          <leafValues>
            -7.5411921739578247e-01 2.1201130002737045e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 647 -9.5322817564010620e-02</internalNodes>
          <leafValues>
            -2.9623070359230042e-01 1.3138709589838982e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 648 9.5921624451875687e-03</internalNodes>
          <leafValues>
            8.4324322640895844e-02 -2.1746580302715302e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 649 -1.3089469633996487e-02</internalNodes>
          <leafValues>
            9.3607500195503235e-02 -6.5754130482673645e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 650 1.1732880026102066e-02</internalNodes>
          <leafValues>
            -8.0039046704769135e-02 2.3291939496994019e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 651 1.5239049494266510e-01</internalNodes>
          <leafValues>
            9.9299130961298943e-03 -6.5196067094802856e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 652 -6.4591512084007263e-02</internalNodes>
          <leafValues>
            2.8372219204902649e-01 -6.0058828443288803e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 653 -5.5493030697107315e-02</internalNodes>
          <leafValues>
            2.6659101247787476e-01 -1.0336419567465782e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 654 -5.0287410616874695e-02</internalNodes>
          <leafValues>
            -6.9501471519470215e-01 2.7849879115819931e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 655 -4.7794249653816223e-01</internalNodes>
          <leafValues>
            -9.2871952056884766e-01 5.9050112031400204e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 656 -1.4398519881069660e-02</internalNodes>
          <leafValues>
            -4.5541068911552429e-01 3.6409981548786163e-02</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>67</maxWeakCount>
      <stageThreshold>-7.4186658859252930e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 657 1.9511899445205927e-03</internalNodes>
          <leafValues>
            -2.4936990439891815e-01 1.4111639559268951e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 658 -4.6634670346975327e-02</internalNodes>
          <leafValues>
            3.7840589880943298e-01 -7.8401736915111542e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 659 1.6193749383091927e-02</internalNodes>
          <leafValues>
            7.5213313102722168e-02 -4.1991469264030457e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 660 -1.2459639401640743e-04</internalNodes>
          <leafValues>
            6.8576186895370483e-02 -1.7935420572757721e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 661 7.3257791809737682e-03</internalNodes>
          <leafValues>
            1.0322099924087524e-01 -2.6099279522895813e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 662 -1.5020779756014235e-05</internalNodes>
          <leafValues>
            7.3122598230838776e-02 -1.6718889772891998e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 663 -3.4522008150815964e-02</internalNodes>
          <leafValues>
            -3.9326989650726318e-01 7.6727166771888733e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 664 -8.2679510116577148e-02</internalNodes>
          <leafValues>
            -7.4677819013595581e-01 1.5530600212514400e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 665 8.2162402570247650e-02</internalNodes>
          <leafValues>
            -6.9249503314495087e-02 3.7914600968360901e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 666 3.4187830984592438e-02</internalNodes>
          <leafValues>
            4.2608659714460373e-02 -1.5429890155792236e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 667 -1.7891369760036469e-02</internalNodes>
          <leafValues>
            -3.0639570951461792e-01 7.8118398785591125e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 668 3.3130999654531479e-02</internalNodes>
          <leafValues>
            -5.6183800101280212e-02 3.7405240535736084e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 669 -5.7486710138618946e-03</internalNodes>
          <leafValues>
            1.2490350008010864e-01 -2.0527860522270203e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 670 3.3536829054355621e-02</internalNodes>
          <leafValues>
            -4.8344220966100693e-02 2.6724401116371155e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 671 2.4723829701542854e-02</internalNodes>
          <leafValues>
            8.3678968250751495e-02 -3.3730649948120117e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 672 2.2355809342116117e-03</internalNodes>
          <leafValues>
            1.0374590009450912e-01 -1.3071919977664948e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 673 -2.4322168901562691e-03</internalNodes>
          <leafValues>
            1.5645089745521545e-01 -1.3284459710121155e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 674 2.5999119505286217e-02</internalNodes>
          <leafValues>
            -8.0343127250671387e-02 2.1610119938850403e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 675 3.6965688195778057e-05</internalNodes>
          <leafValues>
            -1.7871010303497314e-01 1.0563120245933533e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 676 -1.6291500627994537e-01</internalNodes>
          <leafValues>
            -6.9141697883605957e-01 2.2374730557203293e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 677 1.3008140027523041e-01</internalNodes>
          <leafValues>
            -4.2769040912389755e-02 4.6373569965362549e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 678 2.7658540755510330e-02</internalNodes>
          <leafValues>
            -3.7108600139617920e-02 3.8386580348014832e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 679 -1.0020419955253601e-02</internalNodes>
          <leafValues>
            -2.6328051090240479e-01 7.4858680367469788e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 680 -3.0459940433502197e-02</internalNodes>
          <leafValues>
            3.2300901412963867e-01 -2.5858370587229729e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 681 1.3251040363684297e-03</internalNodes>
          <leafValues>
            1.4447669684886932e-01 -2.1082170307636261e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 682 -2.7931010350584984e-02</internalNodes>
          <leafValues>
            1.4374519884586334e-01 -1.6162300109863281e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 683 -8.8642723858356476e-03</internalNodes>
          <leafValues>
            2.3000620305538177e-01 -9.5095098018646240e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 684 -1.2213969603180885e-02</internalNodes>
          <leafValues>
            -2.4646399915218353e-01 6.5522022545337677e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 685 -4.8737529665231705e-02</internalNodes>
          <leafValues>
            -7.9127711057662964e-01 2.5416409596800804e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 686 6.1185289174318314e-02</internalNodes>
          <leafValues>
            -1.2226430408190936e-04 -9.0545868873596191e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 687 2.6453679427504539e-02</internalNodes>
          <leafValues>
            2.6562800630927086e-02 -6.3954341411590576e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 688 8.8589917868375778e-03</internalNodes>
          <leafValues>
            5.4145850241184235e-02 -2.1601280570030212e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 689 3.4847941249608994e-02</internalNodes>
          <leafValues>
            -4.5749358832836151e-02 4.3935400247573853e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 690 -1.4598210155963898e-01</internalNodes>
          <leafValues>
            -5.5561769008636475e-01 9.5249973237514496e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 691 -5.0456568598747253e-02</internalNodes>
          <leafValues>
            -7.5287848711013794e-01 2.0214710384607315e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 692 -8.5443779826164246e-02</internalNodes>
          <leafValues>
            -1. -1.3681349810212851e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 693 1.3248980045318604e-02</internalNodes>
          <leafValues>
            6.3400700688362122e-02 -2.5411811470985413e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 694 -6.5935611724853516e-01</internalNodes>
          <leafValues>
            -1. 7.7378489077091217e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 695 5.0879311747848988e-03</internalNodes>
          <leafValues>
            -8.3207741379737854e-02 1.8876290321350098e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 696 -3.4071630798280239e-03</internalNodes>
          <leafValues>
            1.4578290283679962e-01 -9.1960333287715912e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 697 -2.1656269207596779e-02</internalNodes>
          <leafValues>
            -6.5364891290664673e-01 2.7129750698804855e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 698 9.4357347115874290e-03</internalNodes>
          <leafValues>
            6.4360111951828003e-02 -2.3885479569435120e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 699 -7.5177568942308426e-03</internalNodes>
          <leafValues>
            2.4519060552120209e-01 -6.8221837282180786e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 700 1.6067629680037498e-02</internalNodes>
          <leafValues>
            7.6069780625402927e-03 -3.1668719649314880e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 701 -1.8057749839499593e-03</internalNodes>
          <leafValues>
            1.2710370123386383e-01 -1.2145719677209854e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 702 -4.4154901057481766e-02</internalNodes>
          <leafValues>
            -4.8579609394073486e-01 2.3444859310984612e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 703 7.5462698005139828e-03</internalNodes>
          <leafValues>
            6.8430766463279724e-02 -2.3316520452499390e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 704 1.0868260264396667e-01</internalNodes>
          <leafValues>
            -4.1663911193609238e-02 3.9452219009399414e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 705 6.1248701810836792e-01</internalNodes>
          <leafValues>
            2.0702170208096504e-02 -9.8494791984558105e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 706 4.9828290939331055e-02</internalNodes>
          <leafValues>
            2.7304550167173147e-03 -4.0181699395179749e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 707 -7.2768718004226685e-02</internalNodes>
          <leafValues>
            3.2676479220390320e-01 -4.9144338816404343e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 708 2.4314310401678085e-02</internalNodes>
          <leafValues>
            -7.8135710209608078e-03 5.8223301172256470e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 709 -1.7177179688587785e-04</internalNodes>
          <leafValues>
            8.1669911742210388e-02 -2.0376220345497131e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 710 -4.0095269680023193e-02</internalNodes>
          <leafValues>
            5.4681521654129028e-01 -1.7179539427161217e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 711 -8.9634567499160767e-02</internalNodes>
          <leafValues>
            -8.1614011526107788e-01 2.1283889189362526e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 712 1.8692140281200409e-01</internalNodes>
          <leafValues>
            8.3980746567249298e-03 -6.0185301303863525e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 713 -4.3038379400968552e-02</internalNodes>
          <leafValues>
            -8.7898987531661987e-01 1.4930729754269123e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 714 -1.8602630007080734e-04</internalNodes>
          <leafValues>
            4.0156241506338120e-02 -8.2604438066482544e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 715 -1.4392189914360642e-03</internalNodes>
          <leafValues>
            -1.7102399468421936e-01 9.1203540563583374e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 716 4.2160619050264359e-02</internalNodes>
          <leafValues>
            -3.5861019045114517e-02 1.5174309909343719e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 717 7.5991409830749035e-03</internalNodes>
          <leafValues>
            1.0874529927968979e-01 -1.6147160530090332e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 718 -5.7539329864084721e-03</internalNodes>
          <leafValues>
            -2.5677061080932617e-01 5.8457151055335999e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 719 -2.7736749500036240e-02</internalNodes>
          <leafValues>
            2.2325170040130615e-01 -7.4071511626243591e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 720 -2.5676110759377480e-02</internalNodes>
          <leafValues>
            1.8831080198287964e-01 -5.3860381245613098e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 721 1.5890730544924736e-02</internalNodes>
          <leafValues>
            5.1709540188312531e-02 -3.8476571440696716e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 722 -8.6374267935752869e-02</internalNodes>
          <leafValues>
            -5.5680698156356812e-01 9.4922119751572609e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 723 1.9480630289763212e-03</internalNodes>
          <leafValues>
            -1.0807219892740250e-01 1.4771680533885956e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>88</maxWeakCount>
      <stageThreshold>-8.3640968799591064e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 724 -6.8531660363078117e-03</internalNodes>
          <leafValues>
            2.8935509920120239e-01 -2.7689141035079956e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 725 -6.9217637181282043e-02</internalNodes>
          <leafValues>
            3.4909790754318237e-01 -4.9741089344024658e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 726 -1.3092979788780212e-01</internalNodes>
          <leafValues>
            4.2791560292243958e-01 -9.6156008541584015e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 727 -2.9759139579255134e-05</internalNodes>
          <leafValues>
            1.1675780266523361e-01 -2.4678389728069305e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 728 -4.7100789844989777e-02</internalNodes>
          <leafValues>
            3.7259110808372498e-01 -5.9072919189929962e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 729 4.4124510139226913e-02</internalNodes>
          <leafValues>
            7.8904099762439728e-02 -2.5528541207313538e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 730 4.2540309950709343e-03</internalNodes>
          <leafValues>
            -2.3612380027770996e-01 1.2856779992580414e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 731 -1.0833570268005133e-03</internalNodes>
          <leafValues>
            1.4347310364246368e-01 -1.4203630387783051e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 732 5.9925230743829161e-05</internalNodes>
          <leafValues>
            -1.9927270710468292e-01 8.8502913713455200e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 733 -7.3021486401557922e-02</internalNodes>
          <leafValues>
            -8.0666261911392212e-01 3.2041858881711960e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 734 7.9495050013065338e-03</internalNodes>
          <leafValues>
            -6.5878443419933319e-02 2.7071261405944824e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 735 -3.3911041100509465e-04</internalNodes>
          <leafValues>
            1.3490739464759827e-01 -1.3354760408401489e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 736 -2.6010179892182350e-02</internalNodes>
          <leafValues>
            -2.8074580430984497e-01 7.7902659773826599e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 737 -3.1153090298175812e-02</internalNodes>
          <leafValues>
            2.7022659778594971e-01 -2.6994340121746063e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 738 1.0946249589323997e-02</internalNodes>
          <leafValues>
            -1.5993720293045044e-01 1.0350699722766876e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 739 7.3101207613945007e-02</internalNodes>
          <leafValues>
            -4.1365791112184525e-03 5.2339828014373779e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 740 3.0207149684429169e-02</internalNodes>
          <leafValues>
            -4.9229420721530914e-02 4.2848989367485046e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 741 6.4985260367393494e-02</internalNodes>
          <leafValues>
            3.9118612185120583e-03 -1.0003379583358765e+00</leafValues></_>
        <_>
          <internalNodes>
            0 -1 742 -2.9119249433279037e-02</internalNodes>
          <leafValues>
            -7.7025991678237915e-01 2.3930810391902924e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 743 5.0458308309316635e-02</internalNodes>
          <leafValues>
            6.9283558987081051e-03 -5.1854777336120605e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 744 -3.8890179246664047e-02</internalNodes>
          <leafValues>
            -4.8176848888397217e-01 3.0270289629697800e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 745 5.8319371193647385e-02</internalNodes>
          <leafValues>
            -2.2101389244198799e-02 2.8393501043319702e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 746 -1.0803690180182457e-02</internalNodes>
          <leafValues>
            1.2842060625553131e-01 -1.3849779963493347e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 747 9.4525264576077461e-03</internalNodes>
          <leafValues>
            -5.7194419205188751e-02 1.7759050428867340e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 748 1.5229170210659504e-02</internalNodes>
          <leafValues>
            1.0501170158386230e-01 -2.0518389344215393e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 749 -8.9435698464512825e-04</internalNodes>
          <leafValues>
            6.8668253719806671e-02 -1.4666010439395905e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 750 -1.8322499468922615e-02</internalNodes>
          <leafValues>
            -2.3613719642162323e-01 8.3538331091403961e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 751 2.5474189314991236e-03</internalNodes>
          <leafValues>
            -8.4731526672840118e-02 1.7211520671844482e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 752 -1.4951790217310190e-03</internalNodes>
          <leafValues>
            1.8642990291118622e-01 -1.2753330171108246e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 753 2.4796150624752045e-02</internalNodes>
          <leafValues>
            3.2923560589551926e-02 -4.0954729914665222e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 754 -2.8976860921829939e-03</internalNodes>
          <leafValues>
            1.4480039477348328e-01 -1.0404679924249649e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 755 7.0361169055104256e-03</internalNodes>
          <leafValues>
            -6.7916557192802429e-02 2.1544350683689117e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 756 -1.1870389804244041e-02</internalNodes>
          <leafValues>
            -2.5537449121475220e-01 7.4443407356739044e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 757 2.4765899870544672e-03</internalNodes>
          <leafValues>
            6.8313367664813995e-02 -1.6111320257186890e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 758 2.1284550428390503e-02</internalNodes>
          <leafValues>
            3.7090871483087540e-02 -4.6916520595550537e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 759 -1.0369479656219482e-02</internalNodes>
          <leafValues>
            1.0807839781045914e-01 -6.0489870607852936e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 760 1.0732480324804783e-02</internalNodes>
          <leafValues>
            -5.8582380414009094e-02 3.1958609819412231e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 761 -2.3235160112380981e-01</internalNodes>
          <leafValues>
            -1. 8.2511743530631065e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 762 -6.0572529037017375e-05</internalNodes>
          <leafValues>
            8.0201767385005951e-02 -2.3583050072193146e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 763 -2.7367009315639734e-03</internalNodes>
          <leafValues>
            1.5369090437889099e-01 -7.8800879418849945e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 764 3.1168010085821152e-02</internalNodes>
          <leafValues>
            -4.1852951049804688e-02 3.7374469637870789e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 765 4.5415129512548447e-02</internalNodes>
          <leafValues>
            6.6594500094652176e-03 -9.9975287914276123e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 766 -1.3742819428443909e-03</internalNodes>
          <leafValues>
            1.0587850213050842e-01 -1.9234779477119446e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 767 3.0089360661804676e-03</internalNodes>
          <leafValues>
            9.4038642942905426e-02 -1.5442730486392975e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 768 -7.1071386337280273e-02</internalNodes>
          <leafValues>
            -5.4955267906188965e-01 2.5523129850625992e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 769 1.0958979837596416e-03</internalNodes>
          <leafValues>
            -6.1327658593654633e-02 5.7677619159221649e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 770 -2.3706799373030663e-02</internalNodes>
          <leafValues>
            2.9486098885536194e-01 -6.6553473472595215e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 771 6.8882037885487080e-03</internalNodes>
          <leafValues>
            7.3861703276634216e-02 -2.5727730989456177e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 772 -4.9158040434122086e-02</internalNodes>
          <leafValues>
            3.2406309247016907e-01 -5.2785839885473251e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 773 7.1369417011737823e-02</internalNodes>
          <leafValues>
            1.3209920376539230e-02 -7.4821132421493530e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 774 -8.4517486393451691e-03</internalNodes>
          <leafValues>
            -2.0652799308300018e-01 9.3139596283435822e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 775 -1.5554410219192505e-01</internalNodes>
          <leafValues>
            -5.0736141204833984e-01 1.1575420387089252e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 776 -4.5976821333169937e-02</internalNodes>
          <leafValues>
            3.3433321118354797e-01 -5.6558281183242798e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 777 1.7900219187140465e-02</internalNodes>
          <leafValues>
            3.4091990441083908e-02 -2.8565031290054321e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 778 6.7351139150559902e-03</internalNodes>
          <leafValues>
            -6.6538818180561066e-02 2.3322120308876038e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 779 6.4544100314378738e-03</internalNodes>
          <leafValues>
            4.7224499285221100e-02 -1.4422370493412018e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 780 -1.1029049754142761e-02</internalNodes>
          <leafValues>
            -2.6442399621009827e-01 6.2542691826820374e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 781 -3.3727919217199087e-03</internalNodes>
          <leafValues>
            1.2575919926166534e-01 -6.8357646465301514e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 782 -2.2960419300943613e-03</internalNodes>
          <leafValues>
            -1.5573309361934662e-01 9.4681970775127411e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 783 -7.9503163695335388e-02</internalNodes>
          <leafValues>
            -3.8246139883995056e-01 1.7201259732246399e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 784 -2.5240880250930786e-01</internalNodes>
          <leafValues>
            3.0139809846878052e-01 -5.8942809700965881e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 785 3.6313079297542572e-02</internalNodes>
          <leafValues>
            2.1105870604515076e-02 -2.0811690390110016e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 786 6.8737521767616272e-02</internalNodes>
          <leafValues>
            -3.2400298863649368e-02 5.1345300674438477e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 787 -2.1814550459384918e-01</internalNodes>
          <leafValues>
            -7.0093291997909546e-01 1.6260979697108269e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 788 -1.9770899415016174e-01</internalNodes>
          <leafValues>
            -6.7817360162734985e-01 1.7937550321221352e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 789 -1.0131119936704636e-01</internalNodes>
          <leafValues>
            3.6470630764961243e-01 -4.9969438463449478e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 790 5.4146698676049709e-03</internalNodes>
          <leafValues>
            6.6086590290069580e-02 -2.3327399790287018e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 791 -4.0590178221464157e-02</internalNodes>
          <leafValues>
            2.1464720368385315e-01 -4.3033309280872345e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 792 -1.3324919855222106e-03</internalNodes>
          <leafValues>
            1.2975679337978363e-01 -1.2794280052185059e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 793 5.7570589706301689e-03</internalNodes>
          <leafValues>
            4.3469998985528946e-02 -1.1977300047874451e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 794 -4.0872758254408836e-03</internalNodes>
          <leafValues>
            -2.0180100202560425e-01 9.2624872922897339e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 795 2.1345280110836029e-02</internalNodes>
          <leafValues>
            -2.6310870423913002e-02 2.9142528772354126e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 796 -2.4241849314421415e-03</internalNodes>
          <leafValues>
            1.7131569981575012e-01 -1.1723010241985321e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 797 6.0677550733089447e-02</internalNodes>
          <leafValues>
            -4.8347217962145805e-03 5.6577122211456299e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 798 3.1573011074215174e-04</internalNodes>
          <leafValues>
            -1.1499550193548203e-01 1.3094860315322876e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 799 -1.4639530563727021e-03</internalNodes>
          <leafValues>
            1.0708429664373398e-01 -8.2188747823238373e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 800 -8.1629276275634766e-02</internalNodes>
          <leafValues>
            -7.0090162754058838e-01 2.1318640559911728e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 801 -2.2923630604054779e-04</internalNodes>
          <leafValues>
            5.2449010312557220e-02 -5.7273399084806442e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 802 8.6732655763626099e-03</internalNodes>
          <leafValues>
            -1.0944409668445587e-01 1.4530800282955170e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 803 -9.5603411318734288e-04</internalNodes>
          <leafValues>
            5.4728660732507706e-02 -7.6677009463310242e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 804 -5.6814689189195633e-02</internalNodes>
          <leafValues>
            -7.2493737936019897e-01 1.7791330814361572e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 805 6.4268838614225388e-03</internalNodes>
          <leafValues>
            -3.7768699228763580e-02 8.3454750478267670e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 806 5.2451258525252342e-03</internalNodes>
          <leafValues>
            -7.5806751847267151e-02 2.1549069881439209e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 807 6.7577441222965717e-03</internalNodes>
          <leafValues>
            7.7163867652416229e-02 -2.4957199394702911e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 808 -5.7494179345667362e-03</internalNodes>
          <leafValues>
            1.4245559275150299e-01 -1.2740920484066010e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 809 -6.7760650999844074e-03</internalNodes>
          <leafValues>
            -2.3316009342670441e-01 3.9975211024284363e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 810 3.5247279447503388e-04</internalNodes>
          <leafValues>
            -1.3083159923553467e-01 1.1577410250902176e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 811 1.4523849822580814e-03</internalNodes>
          <leafValues>
            -9.2724457383155823e-02 6.5486960113048553e-02</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>80</maxWeakCount>
      <stageThreshold>-7.2322398424148560e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 812 -3.1163799762725830e-01</internalNodes>
          <leafValues>
            3.8062000274658203e-01 -1.1115840077400208e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 813 -3.0338248610496521e-01</internalNodes>
          <leafValues>
            5.1236808300018311e-01 -5.0459731370210648e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 814 -1.0945170186460018e-02</internalNodes>
          <leafValues>
            -2.2292029857635498e-01 1.0548099875450134e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 815 -2.8011079877614975e-02</internalNodes>
          <leafValues>
            7.0687793195247650e-02 -8.6478509008884430e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 816 -5.2256159484386444e-02</internalNodes>
          <leafValues>
            5.7856267690658569e-01 -8.7944902479648590e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 817 -5.9455442242324352e-03</internalNodes>
          <leafValues>
            -2.5641980767250061e-01 9.4584532082080841e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 818 2.5594399776309729e-03</internalNodes>
          <leafValues>
            -2.5718480348587036e-01 1.2882429361343384e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 819 -1.2099260091781616e-01</internalNodes>
          <leafValues>
            -1.2293220311403275e-01 2.5829430669546127e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 820 -4.4208219647407532e-01</internalNodes>
          <leafValues>
            -7.4546551704406738e-01 4.2586710304021835e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 821 -6.6842641681432724e-03</internalNodes>
          <leafValues>
            1.3515649735927582e-01 -1.6409300267696381e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 822 9.8270708695054054e-03</internalNodes>
          <leafValues>
            -8.0305352807044983e-02 2.9853299260139465e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 823 5.8638598769903183e-02</internalNodes>
          <leafValues>
            2.7556419372558594e-02 -8.2242500782012939e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 824 -3.0546959023922682e-03</internalNodes>
          <leafValues>
            -1.9292749464511871e-01 1.1082729697227478e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 825 -7.3340102098882198e-03</internalNodes>
          <leafValues>
            -2.4307939410209656e-01 6.6744603216648102e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 826 -1.0526229627430439e-02</internalNodes>
          <leafValues>
            -3.1136021018028259e-01 6.2850847840309143e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 827 1.0481160134077072e-01</internalNodes>
          <leafValues>
            1.2621720321476460e-02 -6.7376089096069336e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 828 9.4269379042088985e-04</internalNodes>
          <leafValues>
            -1.7071670293807983e-01 1.0280650109052658e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 829 8.4397383034229279e-03</internalNodes>
          <leafValues>
            -5.3014568984508514e-02 8.8599078357219696e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 830 -3.0551670119166374e-02</internalNodes>
          <leafValues>
            3.5264891386032104e-01 -6.9148473441600800e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 831 -4.9112379550933838e-02</internalNodes>
          <leafValues>
            -5.8219379186630249e-01 1.4043220318853855e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 832 5.8098030276596546e-03</internalNodes>
          <leafValues>
            7.0872433483600616e-02 -2.5362819433212280e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 833 2.5541070848703384e-02</internalNodes>
          <leafValues>
            -4.5136939734220505e-02 4.0674450993537903e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 834 -4.8711288720369339e-02</internalNodes>
          <leafValues>
            -7.0240157842636108e-01 2.4317869916558266e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 835 -3.2624390721321106e-01</internalNodes>
          <leafValues>
            -5.0619047880172729e-01 5.5445302277803421e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 836 -1.8120040476787835e-04</internalNodes>
          <leafValues>
            1.3132590055465698e-01 -1.2139549851417542e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 837 -1.2980769574642181e-01</internalNodes>
          <leafValues>
            -6.8208992481231689e-01 1.6414549201726913e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 838 8.3528067916631699e-03</internalNodes>
          <leafValues>
            3.0040390789508820e-02 -5.0909137725830078e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 839 5.4547088220715523e-03</internalNodes>
          <leafValues>
            -8.2402072846889496e-02 1.8007980287075043e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 840 -3.1699541211128235e-01</internalNodes>
          <leafValues>
            -8.6613011360168457e-01 1.8229139968752861e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 841 5.8424862800166011e-04</internalNodes>
          <leafValues>
            4.2409729212522507e-02 -1.3118089735507965e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 842 -9.7046848386526108e-03</internalNodes>
          <leafValues>
            -2.7432689070701599e-01 5.5920429527759552e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 843 1.6834320500493050e-02</internalNodes>
          <leafValues>
            -8.3306416869163513e-02 6.7792758345603943e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 844 -3.0685380101203918e-02</internalNodes>
          <leafValues>
            4.2126908898353577e-01 -4.5339331030845642e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 845 4.1394919157028198e-02</internalNodes>
          <leafValues>
            1.9971750676631927e-02 -1.9722190499305725e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 846 3.4910149872303009e-02</internalNodes>
          <leafValues>
            -5.3826879709959030e-02 3.5040271282196045e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 847 -5.2495039999485016e-03</internalNodes>
          <leafValues>
            -1.1363890022039413e-01 5.5080570280551910e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 848 1.2045619636774063e-01</internalNodes>
          <leafValues>
            1.7451599240303040e-02 -9.3958032131195068e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 849 4.2130421847105026e-02</internalNodes>
          <leafValues>
            -1.4343280345201492e-02 6.0059851408004761e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 850 1.9120849668979645e-02</internalNodes>
          <leafValues>
            8.5864506661891937e-02 -1.8586499989032745e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 851 8.4470612928271294e-03</internalNodes>
          <leafValues>
            -6.9452181458473206e-02 7.3461420834064484e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 852 1.7696130089461803e-03</internalNodes>
          <leafValues>
            -7.9996660351753235e-02 1.9479809701442719e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 853 5.7995948940515518e-02</internalNodes>
          <leafValues>
            2.7633000165224075e-02 -5.4097008705139160e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 854 -7.9884022474288940e-02</internalNodes>
          <leafValues>
            -5.4307681322097778e-01 2.3219829425215721e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 855 6.6576242446899414e-02</internalNodes>
          <leafValues>
            6.8416809663176537e-03 -8.1224560737609863e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 856 6.4169943332672119e-02</internalNodes>
          <leafValues>
            -2.4846689775586128e-02 6.0798132419586182e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 857 -2.9404780268669128e-01</internalNodes>
          <leafValues>
            -1. 4.6440181322395802e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 858 -9.5727723091840744e-03</internalNodes>
          <leafValues>
            -1.4157359302043915e-01 1.0121650248765945e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 859 -2.3574449121952057e-02</internalNodes>
          <leafValues>
            1.1715450137853622e-01 -1.3184690475463867e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 860 -5.1256217993795872e-03</internalNodes>
          <leafValues>
            -1.7623250186443329e-01 1.0177359730005264e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 861 9.7663059830665588e-02</internalNodes>
          <leafValues>
            4.4896239414811134e-03 -8.0415552854537964e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 862 3.2088689506053925e-02</internalNodes>
          <leafValues>
            -5.8048430830240250e-02 3.0194890499114990e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 863 -8.6517207324504852e-02</internalNodes>
          <leafValues>
            -7.5529891252517700e-01 2.8089359402656555e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 864 -2.8540970757603645e-02</internalNodes>
          <leafValues>
            -3.5085019469261169e-01 4.4081591069698334e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 865 -5.3844689391553402e-03</internalNodes>
          <leafValues>
            9.2348903417587280e-02 -7.0033848285675049e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 866 -2.2280439734458923e-02</internalNodes>
          <leafValues>
            2.4949419498443604e-01 -7.0658676326274872e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 867 5.1025422289967537e-03</internalNodes>
          <leafValues>
            6.0899689793586731e-02 -1.5473949909210205e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 868 3.7133800797164440e-03</internalNodes>
          <leafValues>
            -8.7124302983283997e-02 1.7195260524749756e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 869 -4.0405280888080597e-03</internalNodes>
          <leafValues>
            1.5054519474506378e-01 -9.9685050547122955e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 870 4.8944901674985886e-02</internalNodes>
          <leafValues>
            2.0637780427932739e-02 -7.1113997697830200e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 871 -4.0832208469510078e-03</internalNodes>
          <leafValues>
            -1.6104909777641296e-01 8.8675007224082947e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 872 -2.2145630791783333e-03</internalNodes>
          <leafValues>
            -2.1901540458202362e-01 1.0045240074396133e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 873 -6.4257450401782990e-02</internalNodes>
          <leafValues>
            -5.7694709300994873e-01 1.0253880172967911e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 874 1.1895420029759407e-02</internalNodes>
          <leafValues>
            -7.0560596883296967e-02 2.6147291064262390e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 875 -4.4988259673118591e-02</internalNodes>
          <leafValues>
            -6.8440282344818115e-01 9.9674779921770096e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 876 6.3484339043498039e-03</internalNodes>
          <leafValues>
            8.4738656878471375e-02 -1.6299989819526672e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 877 -5.6587439030408859e-02</internalNodes>
          <leafValues>
            4.8960050940513611e-01 -1.9641140475869179e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 878 3.5853400826454163e-02</internalNodes>
          <leafValues>
            1.9695440307259560e-02 -6.8108338117599487e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 879 -4.5450981706380844e-03</internalNodes>
          <leafValues>
            6.9072656333446503e-02 -9.1276638209819794e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 880 1.0608570277690887e-01</internalNodes>
          <leafValues>
            -4.9993991851806641e-02 3.2139471173286438e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 881 -4.5924410223960876e-02</internalNodes>
          <leafValues>
            -8.2744181156158447e-01 1.2149419635534286e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 882 -1.2273239903151989e-02</internalNodes>
          <leafValues>
            -3.0669289827346802e-01 5.1693398505449295e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 883 8.0667391419410706e-02</internalNodes>
          <leafValues>
            2.1730009466409683e-03 -1.0002529621124268e+00</leafValues></_>
        <_>
          <internalNodes>
            0 -1 884 -2.3044859990477562e-02</internalNodes>
          <leafValues>
            4.5085349678993225e-01 -3.6273978650569916e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 885 1.8702909350395203e-02</internalNodes>
          <leafValues>
            4.6945460140705109e-02 -2.1796269714832306e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 886 -9.6820026636123657e-02</internalNodes>
          <leafValues>
            4.0398910641670227e-01 -3.7819091230630875e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 887 6.0525789856910706e-02</internalNodes>
          <leafValues>
            1.5727160498499870e-02 -4.5661678910255432e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 888 1.0418569669127464e-02</internalNodes>
          <leafValues>
            6.2726646661758423e-02 -2.4441179633140564e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 889 1.0726209729909897e-02</internalNodes>
          <leafValues>
            -7.1968853473663330e-02 2.2099970281124115e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 890 -2.7160700410604477e-03</internalNodes>
          <leafValues>
            1.2882749736309052e-01 -1.4629630744457245e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 891 8.5867568850517273e-03</internalNodes>
          <leafValues>
            -6.8645663559436798e-02 2.5840589404106140e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>103</maxWeakCount>
      <stageThreshold>-7.6886308193206787e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 892 -2.5851670652627945e-02</internalNodes>
          <leafValues>
            1.8011799454689026e-01 -2.4745930731296539e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 893 1.4054620265960693e-01</internalNodes>
          <leafValues>
            -5.1319289952516556e-02 4.0766909718513489e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 894 -2.7255079150199890e-01</internalNodes>
          <leafValues>
            4.9941259622573853e-01 -4.5033931732177734e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 895 1.3978329952806234e-03</internalNodes>
          <leafValues>
            5.3600508719682693e-02 -2.1793389320373535e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 896 -3.5059880465269089e-02</internalNodes>
          <leafValues>
            -2.9943290352821350e-01 8.9991323649883270e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 897 -3.2894399482756853e-03</internalNodes>
          <leafValues>
            1.0264199972152710e-01 -9.4711251556873322e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 898 1.8242290616035461e-01</internalNodes>
          <leafValues>
            2.5626670569181442e-02 -6.8765729665756226e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 899 -7.8741081058979034e-02</internalNodes>
          <leafValues>
            1.0810419917106628e-01 -1.4497520029544830e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 900 1.3945129700005054e-02</internalNodes>
          <leafValues>
            -7.1371912956237793e-02 3.1315749883651733e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 901 4.4680278748273849e-02</internalNodes>
          <leafValues>
            -3.0446149408817291e-02 3.9263629913330078e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 902 -2.6441770605742931e-03</internalNodes>
          <leafValues>
            1.1596699804067612e-01 -1.7800450325012207e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 903 -5.1071979105472565e-03</internalNodes>
          <leafValues>
            -1.1739940196275711e-01 6.7823447287082672e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 904 -3.2582178711891174e-02</internalNodes>
          <leafValues>
            -5.9129017591476440e-01 3.3352021127939224e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 905 -2.7755839750170708e-02</internalNodes>
          <leafValues>
            -7.0649361610412598e-01 1.6761489212512970e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 906 -6.0038521041860804e-05</internalNodes>
          <leafValues>
            7.3832668364048004e-02 -2.2933359444141388e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 907 3.0506180599331856e-02</internalNodes>
          <leafValues>
            -3.8056060671806335e-02 4.4115358591079712e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 908 -6.2056961469352245e-03</internalNodes>
          <leafValues>
            -1.7757239937782288e-01 9.3707472085952759e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 909 -8.0766230821609497e-03</internalNodes>
          <leafValues>
            -2.0256699621677399e-01 7.4059642851352692e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 910 -3.3209908753633499e-02</internalNodes>
          <leafValues>
            4.6372228860855103e-01 -3.4903008490800858e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 911 3.5530608147382736e-02</internalNodes>
          <leafValues>
            -3.1679518520832062e-02 4.5202499628067017e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 912 1.6297640278935432e-02</internalNodes>
          <leafValues>
            4.4189039617776871e-02 -3.4845370054244995e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 913 9.9985357373952866e-03</internalNodes>
          <leafValues>
            -4.8255320638418198e-02 1.6078050434589386e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 914 -5.2390778437256813e-03</internalNodes>
          <leafValues>
            2.3236599564552307e-01 -7.6032742857933044e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 915 -3.2508899457752705e-03</internalNodes>
          <leafValues>
            5.4369390010833740e-02 -9.1040253639221191e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 916 5.5640790611505508e-02</internalNodes>
          <leafValues>
            -3.8811128586530685e-02 4.2034021019935608e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 917 3.3998981118202209e-02</internalNodes>
          <leafValues>
            2.2251330316066742e-02 -3.5615360736846924e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 918 -4.3103890493512154e-03</internalNodes>
          <leafValues>
            1.1287429928779602e-01 -1.7630730569362640e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 919 -7.9246461391448975e-03</internalNodes>
          <leafValues>
            -1.0992339998483658e-01 3.5099629312753677e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 920 4.4273380190134048e-02</internalNodes>
          <leafValues>
            2.8094569221138954e-02 -6.0921418666839600e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 921 5.9907328337430954e-02</internalNodes>
          <leafValues>
            9.7544339951127768e-04 -9.0523207187652588e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 922 3.3378869295120239e-02</internalNodes>
          <leafValues>
            1.7723279073834419e-02 -8.5254609584808350e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 923 1.4694170095026493e-02</internalNodes>
          <leafValues>
            -4.9031510949134827e-02 2.7998331189155579e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 924 -5.3877499885857105e-03</internalNodes>
          <leafValues>
            1.8219049274921417e-01 -8.2382522523403168e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 925 -1.7976889386773109e-02</internalNodes>
          <leafValues>
            -1.9384689629077911e-01 8.4984757006168365e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 926 -4.4651641510426998e-03</internalNodes>
          <leafValues>
            1.7632910609245300e-01 -9.5075771212577820e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 927 6.9372296333312988e-02</internalNodes>
          <leafValues>
            3.1770321074873209e-03 -6.7554402351379395e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 928 -1.7002269625663757e-02</internalNodes>
          <leafValues>
            -3.3827948570251465e-01 4.4731728732585907e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 929 1.7274240031838417e-02</internalNodes>
          <leafValues>
            -2.4769710376858711e-02 1.1852029711008072e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 930 4.0388729423284531e-02</internalNodes>
          <leafValues>
            -3.2967679202556610e-02 4.7323140501976013e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 931 1.4215400442481041e-02</internalNodes>
          <leafValues>
            2.9846860095858574e-02 -4.4157060980796814e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 932 4.1627719998359680e-02</internalNodes>
          <leafValues>
            -4.5953918248414993e-02 3.2978388667106628e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 933 -1.7416840419173241e-03</internalNodes>
          <leafValues>
            8.7286308407783508e-02 -8.8862203061580658e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 934 -9.8077040165662766e-03</internalNodes>
          <leafValues>
            -2.1026679873466492e-01 7.7401876449584961e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 935 2.1836649626493454e-02</internalNodes>
          <leafValues>
            4.3211769312620163e-02 -1.5330420434474945e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 936 -7.0743098855018616e-02</internalNodes>
          <leafValues>
            3.3019039034843445e-01 -5.2747949957847595e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 937 -1.1181020177900791e-02</internalNodes>
          <leafValues>
            -1.1493939906358719e-01 2.7858460322022438e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 938 -1.4623560011386871e-02</internalNodes>
          <leafValues>
            3.2327070832252502e-01 -4.4166058301925659e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 939 -9.6702557057142258e-03</internalNodes>
          <leafValues>
            -1.8157319724559784e-01 3.6154530942440033e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 940 8.3439601585268974e-03</internalNodes>
          <leafValues>
            -5.2473910152912140e-02 2.7444839477539062e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 941 2.2970559075474739e-02</internalNodes>
          <leafValues>
            3.4930050373077393e-02 -1.5773670375347137e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 942 -8.2734245806932449e-03</internalNodes>
          <leafValues>
            1.1612790077924728e-01 -1.1965770274400711e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 943 8.7074404582381248e-03</internalNodes>
          <leafValues>
            -4.0829788893461227e-02 1.0481330007314682e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 944 -1.8825819715857506e-02</internalNodes>
          <leafValues>
            -3.8794550299644470e-01 4.7350700944662094e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 945 -7.2092940099537373e-03</internalNodes>
          <leafValues>
            -1.9886960089206696e-01 7.5952850282192230e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 946 1.6543369565624744e-04</internalNodes>
          <leafValues>
            -1.0674829781055450e-01 1.5510599315166473e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 947 8.9294537901878357e-03</internalNodes>
          <leafValues>
            -6.7059643566608429e-02 9.0206786990165710e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 948 3.1991640571504831e-03</internalNodes>
          <leafValues>
            7.4445746839046478e-02 -1.9682839512825012e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 949 -1.1280879698460922e-04</internalNodes>
          <leafValues>
            7.9703390598297119e-02 -1.3661189377307892e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 950 -6.9613799452781677e-02</internalNodes>
          <leafValues>
            -2.1010529994964600e-01 6.5771616995334625e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 951 -2.6066679507493973e-02</internalNodes>
          <leafValues>
            2.8696510195732117e-01 -5.7495791465044022e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 952 1.2050740420818329e-02</internalNodes>
          <leafValues>
            -4.6820510178804398e-02 2.7994769811630249e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 953 -3.9625849574804306e-02</internalNodes>
          <leafValues>
            -3.7054508924484253e-01 1.1476139537990093e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 954 -2.7379901148378849e-03</internalNodes>
          <leafValues>
            9.4371132552623749e-02 -1.6203230619430542e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 955 -6.5262563526630402e-02</internalNodes>
          <leafValues>
            -6.7808389663696289e-01 1.9430469721555710e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 956 2.3191619664430618e-02</internalNodes>
          <leafValues>
            2.6134310290217400e-02 -4.6664249897003174e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 957 4.7741930931806564e-02</internalNodes>
          <leafValues>
            -2.5291189551353455e-02 2.9092490673065186e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 958 -1.2830020487308502e-01</internalNodes>
          <leafValues>
            -8.7187117338180542e-01 1.3883540406823158e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 959 -4.2689260095357895e-02</internalNodes>
          <leafValues>
            -6.7644822597503662e-01 6.8771280348300934e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 960 6.2811248935759068e-03</internalNodes>
          <leafValues>
            -6.4803749322891235e-02 2.0994420349597931e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 961 2.7532080188393593e-02</internalNodes>
          <leafValues>
            1.5366540290415287e-02 -2.1457369625568390e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 962 -3.4494648571126163e-04</internalNodes>
          <leafValues>
            1.1829499900341034e-01 -1.0641119629144669e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 963 -3.2187011092901230e-02</internalNodes>
          <leafValues>
            2.0676319301128387e-01 -2.7804749086499214e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 964 -2.4451729841530323e-03</internalNodes>
          <leafValues>
            -1.8970219790935516e-01 7.6612837612628937e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 965 3.9631120860576630e-02</internalNodes>
          <leafValues>
            1.1457280255854130e-02 -4.4112280011177063e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 966 -9.0082110837101936e-03</internalNodes>
          <leafValues>
            -2.0329099893569946e-01 7.1997888386249542e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 967 -6.0594908893108368e-02</internalNodes>
          <leafValues>
            2.5831830501556396e-01 -3.2274000346660614e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 968 3.3678639680147171e-02</internalNodes>
          <leafValues>
            3.6565639078617096e-02 -3.3233150839805603e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 969 1.4565410092473030e-02</internalNodes>
          <leafValues>
            -4.9269210547208786e-02 1.8280670046806335e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 970 4.0103439241647720e-03</internalNodes>
          <leafValues>
            -1.2435600161552429e-01 1.1247640103101730e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 971 1.7989509506151080e-03</internalNodes>
          <leafValues>
            -5.4675988852977753e-02 1.0701840370893478e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 972 -1.6359580331481993e-04</internalNodes>
          <leafValues>
            8.1755228340625763e-02 -1.6235500574111938e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 973 -3.1993899494409561e-02</internalNodes>
          <leafValues>
            1.8631230294704437e-01 -1.7350630834698677e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 974 -8.1737667322158813e-02</internalNodes>
          <leafValues>
            -7.5961482524871826e-01 1.4419900253415108e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 975 -8.8262550532817841e-02</internalNodes>
          <leafValues>
            -1. 5.3146481513977051e-04</leafValues></_>
        <_>
          <internalNodes>
            0 -1 976 -5.7997900992631912e-02</internalNodes>
          <leafValues>
            -8.9391511678695679e-01 1.2495099566876888e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 977 2.0691409707069397e-02</internalNodes>
          <leafValues>
            -3.7167508155107498e-02 9.7208552062511444e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 978 -6.0336058959364891e-03</internalNodes>
          <leafValues>
            1.7547790706157684e-01 -8.6916856467723846e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 979 1.5789760649204254e-01</internalNodes>
          <leafValues>
            3.0604960396885872e-02 -2.2199299931526184e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 980 3.3271119464188814e-03</internalNodes>
          <leafValues>
            1.1201520264148712e-01 -1.6384710371494293e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 981 1.1383239924907684e-01</internalNodes>
          <leafValues>
            1.8078039865940809e-03 -9.9981439113616943e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 982 3.9188969880342484e-02</internalNodes>
          <leafValues>
            -3.9494428783655167e-02 3.4139481186866760e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 983 -4.7382968477904797e-03</internalNodes>
          <leafValues>
            -8.1601403653621674e-02 3.5498451441526413e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 984 2.3458160459995270e-02</internalNodes>
          <leafValues>
            -4.0767479687929153e-02 3.4792768955230713e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 985 1.6505220904946327e-02</internalNodes>
          <leafValues>
            2.0170280709862709e-02 -1.5532009303569794e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 986 2.0262949168682098e-02</internalNodes>
          <leafValues>
            2.1292379125952721e-02 -6.2611502408981323e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 987 -9.1393236070871353e-03</internalNodes>
          <leafValues>
            -1.3637480139732361e-01 6.3891842961311340e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 988 -5.6207980960607529e-02</internalNodes>
          <leafValues>
            4.0671119093894958e-01 -3.3258218318223953e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 989 6.6868839785456657e-03</internalNodes>
          <leafValues>
            6.4174309372901917e-02 -9.3966238200664520e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 990 5.8862278237938881e-03</internalNodes>
          <leafValues>
            -6.5789960324764252e-02 2.0181339979171753e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 991 -1.1517380177974701e-01</internalNodes>
          <leafValues>
            -1. 2.5347759947180748e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 992 5.5793710052967072e-03</internalNodes>
          <leafValues>
            7.0642203092575073e-02 -1.9637429714202881e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 993 3.2180000096559525e-02</internalNodes>
          <leafValues>
            -1.4737719669938087e-02 2.2420160472393036e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 994 -9.1598782455548644e-04</internalNodes>
          <leafValues>
            1.1478749662637711e-01 -1.1767079681158066e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>83</maxWeakCount>
      <stageThreshold>-7.7573090791702271e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 995 9.1346232220530510e-03</internalNodes>
          <leafValues>
            8.8698662817478180e-02 -3.8595649600028992e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 996 -2.4696369655430317e-03</internalNodes>
          <leafValues>
            1.6772060096263885e-01 -1.4649170637130737e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 997 5.8935020118951797e-02</internalNodes>
          <leafValues>
            -1.3394000008702278e-02 6.1832672357559204e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 998 -8.9100059121847153e-03</internalNodes>
          <leafValues>
            -2.6950231194496155e-01 7.2939813137054443e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 999 1.7743879929184914e-02</internalNodes>
          <leafValues>
            -5.0217188894748688e-02 4.3166020512580872e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1000 1.1056650429964066e-02</internalNodes>
          <leafValues>
            3.9155859500169754e-02 -5.2860772609710693e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1001 1.6161320731043816e-02</internalNodes>
          <leafValues>
            6.9581039249897003e-02 -3.7610140442848206e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1002 -2.7879089117050171e-02</internalNodes>
          <leafValues>
            2.3220659792423248e-01 -5.5979579687118530e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1003 -1.1556839570403099e-02</internalNodes>
          <leafValues>
            -3.1231081485748291e-01 7.4339963495731354e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1004 -6.9651477038860321e-02</internalNodes>
          <leafValues>
            -4.1905689239501953e-01 6.9694789126515388e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1005 -5.0344727933406830e-03</internalNodes>
          <leafValues>
            1.3183620572090149e-01 -1.9702030718326569e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1006 -8.6098119616508484e-02</internalNodes>
          <leafValues>
            6.5727752447128296e-01 -9.5664570108056068e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1007 2.5546319782733917e-02</internalNodes>
          <leafValues>
            -4.0136341005563736e-02 5.4847037792205811e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1008 -2.6870880275964737e-02</internalNodes>
          <leafValues>
            -2.5306650996208191e-01 4.4181719422340393e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1009 9.5859682187438011e-03</internalNodes>
          <leafValues>
            -8.1882461905479431e-02 2.6894670724868774e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1010 2.6683809235692024e-02</internalNodes>
          <leafValues>
            2.6593349874019623e-02 -4.4127041101455688e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1011 -1.4490840025246143e-02</internalNodes>
          <leafValues>
            -3.5697469115257263e-01 7.0072941482067108e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1012 -2.2448399104177952e-03</internalNodes>
          <leafValues>
            2.0088230073451996e-01 -1.2228170037269592e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1013 4.8795710317790508e-03</internalNodes>
          <leafValues>
            4.5820981264114380e-02 -3.9498189091682434e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1014 -6.1262990348041058e-03</internalNodes>
          <leafValues>
            -1.8826089799404144e-01 7.8812077641487122e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1015 1.6952969133853912e-02</internalNodes>
          <leafValues>
            -6.1684221029281616e-02 3.3603700995445251e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1016 -4.5547191984951496e-03</internalNodes>
          <leafValues>
            -1.9471390545368195e-01 5.3147189319133759e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1017 -1.2753040064126253e-03</internalNodes>
          <leafValues>
            1.4800879359245300e-01 -1.4244349300861359e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1018 2.2060280665755272e-02</internalNodes>
          <leafValues>
            -3.5406738519668579e-02 3.3775308728218079e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1019 2.1050389856100082e-02</internalNodes>
          <leafValues>
            4.2289130389690399e-02 -4.5886451005935669e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1020 9.5637209713459015e-02</internalNodes>
          <leafValues>
            -1.3171649537980556e-02 5.5534982681274414e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1021 -3.6728319246321917e-03</internalNodes>
          <leafValues>
            -1.8842899799346924e-01 9.5458142459392548e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1022 1.6345079347956926e-04</internalNodes>
          <leafValues>
            -6.0444809496402740e-02 1.0536730289459229e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1023 2.5338289141654968e-01</internalNodes>
          <leafValues>
            1.6026260331273079e-02 -9.9994468688964844e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1024 -4.6113330870866776e-02</internalNodes>
          <leafValues>
            5.4247987270355225e-01 -2.7890209108591080e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1025 5.2588270045816898e-03</internalNodes>
          <leafValues>
            7.9867303371429443e-02 -2.0700709521770477e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1026 -1.3449570536613464e-01</internalNodes>
          <leafValues>
            -4.1270101070404053e-01 8.1500215455889702e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1027 1.6953679732978344e-03</internalNodes>
          <leafValues>
            1.1035349965095520e-01 -1.6802120208740234e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1028 3.9492141455411911e-02</internalNodes>
          <leafValues>
            -1.3410010375082493e-02 3.8447639346122742e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1029 -9.3634781660512090e-04</internalNodes>
          <leafValues>
            1.0986819863319397e-01 -1.7310489714145660e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1030 -4.4495709240436554e-02</internalNodes>
          <leafValues>
            1.9471199810504913e-01 -4.0768899023532867e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1031 6.0630109161138535e-02</internalNodes>
          <leafValues>
            -4.2252369225025177e-02 5.1412987709045410e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1032 7.5067640282213688e-03</internalNodes>
          <leafValues>
            4.2086970061063766e-02 -1.6080400347709656e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1033 9.9260415881872177e-03</internalNodes>
          <leafValues>
            6.4119532704353333e-02 -2.6215308904647827e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1034 6.0528520494699478e-02</internalNodes>
          <leafValues>
            2.4189969524741173e-02 -3.6608389019966125e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1035 -6.8054231815040112e-03</internalNodes>
          <leafValues>
            1.2508389353752136e-01 -1.3889710605144501e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1036 -2.0940289832651615e-03</internalNodes>
          <leafValues>
            1.3996599614620209e-01 -8.2706399261951447e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1037 -9.6904346719384193e-03</internalNodes>
          <leafValues>
            2.6681360602378845e-01 -7.1576990187168121e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1038 1.8320349976420403e-02</internalNodes>
          <leafValues>
            3.1321980059146881e-02 -2.3460610210895538e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1039 5.0429959082975984e-04</internalNodes>
          <leafValues>
            -1.1669719964265823e-01 1.6514649987220764e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1040 -4.7016288153827190e-03</internalNodes>
          <leafValues>
            -1.2006150186061859e-01 5.9200428426265717e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1041 -1.9926870241761208e-02</internalNodes>
          <leafValues>
            -3.9485099911689758e-01 4.1143018752336502e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1042 7.4013080447912216e-03</internalNodes>
          <leafValues>
            -7.6331257820129395e-02 2.1065360307693481e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1043 1.4879629947245121e-02</internalNodes>
          <leafValues>
            4.7979071736335754e-02 -3.4014761447906494e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1044 1.5527559816837311e-01</internalNodes>
          <leafValues>
            3.2225880771875381e-02 -4.6938079595565796e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1045 -7.0786331780254841e-03</internalNodes>
          <leafValues>
            1.2199480086565018e-01 -1.2004940211772919e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1046 2.9872169718146324e-02</internalNodes>
          <leafValues>
            -4.3677508831024170e-02 2.3529820144176483e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1047 3.0555170029401779e-02</internalNodes>
          <leafValues>
            3.1775880604982376e-02 -5.7825452089309692e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1048 1.0284570045769215e-02</internalNodes>
          <leafValues>
            4.7202810645103455e-02 -2.9566499590873718e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1049 1.9808709621429443e-02</internalNodes>
          <leafValues>
            -4.5775938779115677e-02 3.3231019973754883e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1050 2.7218880131840706e-02</internalNodes>
          <leafValues>
            2.5577219203114510e-02 -3.3180880546569824e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1051 1.4097680337727070e-02</internalNodes>
          <leafValues>
            5.2157420665025711e-02 -2.9358381032943726e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1052 2.4286569654941559e-01</internalNodes>
          <leafValues>
            1.4692460186779499e-02 -6.9854879379272461e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1053 1.2419570237398148e-02</internalNodes>
          <leafValues>
            -4.7105878591537476e-02 3.6695051193237305e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1054 1.3503880472853780e-03</internalNodes>
          <leafValues>
            5.3791359066963196e-02 -2.0953659713268280e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1055 -1.5626290813088417e-02</internalNodes>
          <leafValues>
            2.7888458967208862e-01 -6.0053750872612000e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1056 1.5850139781832695e-02</internalNodes>
          <leafValues>
            -3.0324909836053848e-02 1.0287520289421082e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1057 -4.0868919342756271e-02</internalNodes>
          <leafValues>
            -8.0402207374572754e-01 1.7601499333977699e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1058 6.4108639955520630e-02</internalNodes>
          <leafValues>
            2.5845379568636417e-03 -5.3854942321777344e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1059 4.9927100539207458e-02</internalNodes>
          <leafValues>
            2.1863300353288651e-02 -6.1780720949172974e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1060 1.4655419625341892e-02</internalNodes>
          <leafValues>
            1.9663369283080101e-02 -2.0426170527935028e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1061 -2.4094810709357262e-02</internalNodes>
          <leafValues>
            3.7609130144119263e-01 -4.0954101830720901e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1062 2.9417769983410835e-02</internalNodes>
          <leafValues>
            -8.6903842166066170e-03 4.0447419881820679e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1063 -1.4158640056848526e-02</internalNodes>
          <leafValues>
            3.7811711430549622e-01 -4.0321640670299530e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1064 -4.6754989773035049e-02</internalNodes>
          <leafValues>
            2.2104309499263763e-01 -2.8996109962463379e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1065 -1.1437949724495411e-02</internalNodes>
          <leafValues>
            -2.5033089518547058e-01 5.8214288204908371e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1066 -4.2598780244588852e-02</internalNodes>
          <leafValues>
            3.7562200427055359e-01 -1.6349090263247490e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1067 -1.5201159752905369e-02</internalNodes>
          <leafValues>
            -3.5637819766998291e-01 3.8690369576215744e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1068 4.3378848582506180e-02</internalNodes>
          <leafValues>
            3.3045639283955097e-03 -4.6729469299316406e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1069 5.5153011344373226e-03</internalNodes>
          <leafValues>
            -8.3583608269691467e-02 1.8793170154094696e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1070 -7.8126927837729454e-03</internalNodes>
          <leafValues>
            -1.6586859524250031e-01 4.3801128864288330e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1071 4.1652601212263107e-02</internalNodes>
          <leafValues>
            -3.1804520636796951e-02 4.3517521023750305e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1072 3.4417589195072651e-03</internalNodes>
          <leafValues>
            4.2282279580831528e-02 -1.3088959455490112e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1073 1.3004569336771965e-04</internalNodes>
          <leafValues>
            -1.1260010302066803e-01 1.3964599370956421e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1074 -7.7347733080387115e-02</internalNodes>
          <leafValues>
            7.0750647783279419e-01 -5.4134069941937923e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1075 -1.6143550164997578e-03</internalNodes>
          <leafValues>
            1.1920420080423355e-01 -1.1884269863367081e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1076 -9.8279246594756842e-04</internalNodes>
          <leafValues>
            6.3156276941299438e-02 -5.2781101316213608e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1077 -4.5667469501495361e-02</internalNodes>
          <leafValues>
            -3.4500870108604431e-01 4.4600728899240494e-02</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>101</maxWeakCount>
      <stageThreshold>-6.9763368368148804e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1078 7.3315978050231934e-02</internalNodes>
          <leafValues>
            -1.1410109698772430e-01 4.0035811066627502e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1079 2.5275669991970062e-02</internalNodes>
          <leafValues>
            -7.2013877332210541e-02 3.6095780134201050e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1080 1.8873859196901321e-02</internalNodes>
          <leafValues>
            -1.7234370112419128e-01 1.8223220109939575e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1081 7.4607720307540148e-05</internalNodes>
          <leafValues>
            -8.1627286970615387e-02 8.8888503611087799e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1082 4.2250280966982245e-04</internalNodes>
          <leafValues>
            -1.2840239703655243e-01 1.1791419982910156e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1083 1.4402460306882858e-02</internalNodes>
          <leafValues>
            2.0960340276360512e-02 1.9024699926376343e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1084 -2.0460959058254957e-03</internalNodes>
          <leafValues>
            9.5712497830390930e-02 -2.1517060697078705e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1085 7.1128448471426964e-03</internalNodes>
          <leafValues>
            -5.6100480258464813e-02 2.0984320342540741e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1086 -6.5832170657813549e-03</internalNodes>
          <leafValues>
            -2.1138189733028412e-01 7.6094150543212891e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1087 -4.1252959636040032e-04</internalNodes>
          <leafValues>
            1.3107340037822723e-01 -1.5670859813690186e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1088 -4.4330831617116928e-02</internalNodes>
          <leafValues>
            5.4048037528991699e-01 -1.9059479236602783e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1089 1.1700130067765713e-02</internalNodes>
          <leafValues>
            5.1712401211261749e-02 -1.7216169834136963e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1090 3.5091140307486057e-03</internalNodes>
          <leafValues>
            -7.6767951250076294e-02 1.7776259779930115e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1091 1.5597569756209850e-02</internalNodes>
          <leafValues>
            3.8307890295982361e-02 -1.4730019867420197e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1092 -3.6285370588302612e-02</internalNodes>
          <leafValues>
            3.5347661375999451e-01 -4.5018490403890610e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1093 -4.5118298381567001e-02</internalNodes>
          <leafValues>
            -5.7074141502380371e-01 1.0646710172295570e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1094 1.3734580017626286e-02</internalNodes>
          <leafValues>
            6.6018357872962952e-02 -2.0480890572071075e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1095 -2.7120979502797127e-02</internalNodes>
          <leafValues>
            4.8094209283590317e-02 -5.1394961774349213e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1096 -1.5354059869423509e-03</internalNodes>
          <leafValues>
            -2.3548009991645813e-01 5.3074609488248825e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1097 3.6000818945467472e-03</internalNodes>
          <leafValues>
            -5.8944340795278549e-02 1.1825410276651382e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1098 6.8916529417037964e-03</internalNodes>
          <leafValues>
            -5.0014488399028778e-02 2.6909399032592773e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1099 3.5373449791222811e-03</internalNodes>
          <leafValues>
            -1.2947039306163788e-01 8.8697038590908051e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1100 -4.1431561112403870e-03</internalNodes>
          <leafValues>
            -1.7883630096912384e-01 6.9098107516765594e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1101 -1.0762579739093781e-01</internalNodes>
          <leafValues>
            -1. 4.7263409942388535e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1102 9.7946207970380783e-03</internalNodes>
          <leafValues>
            -5.4038770496845245e-02 2.4115470051765442e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1103 1.0054280050098896e-02</internalNodes>
          <leafValues>
            -8.0624893307685852e-02 1.1627560108900070e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1104 -8.7350717512890697e-04</internalNodes>
          <leafValues>
            -1.8193979561328888e-01 7.7468506991863251e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1105 9.4283261569216847e-04</internalNodes>
          <leafValues>
            4.6265050768852234e-02 -2.2732029855251312e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1106 3.5424059024080634e-04</internalNodes>
          <leafValues>
            -1.1824289709329605e-01 1.1095699667930603e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1107 -3.8587789982557297e-02</internalNodes>
          <leafValues>
            -3.0286869406700134e-01 3.1856179703027010e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1108 -4.9504679627716541e-03</internalNodes>
          <leafValues>
            1.3758100569248199e-01 -9.1690346598625183e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1109 -2.5453630834817886e-02</internalNodes>
          <leafValues>
            -2.3013520240783691e-01 1.9747929647564888e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1110 1.5836700797080994e-02</internalNodes>
          <leafValues>
            -4.5252159237861633e-02 2.9337081313133240e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1111 1.0379879735410213e-02</internalNodes>
          <leafValues>
            5.9706691652536392e-02 -1.6415530443191528e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1112 4.3178450316190720e-02</internalNodes>
          <leafValues>
            6.3460536301136017e-02 -2.1360489726066589e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1113 -2.2508678957819939e-03</internalNodes>
          <leafValues>
            1.0645110160112381e-01 -5.9539180248975754e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1114 5.0743711180984974e-03</internalNodes>
          <leafValues>
            -9.4377033412456512e-02 2.2999720275402069e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1115 -3.0670650303363800e-02</internalNodes>
          <leafValues>
            2.5975760817527771e-01 -2.3188209161162376e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1116 2.4162670597434044e-03</internalNodes>
          <leafValues>
            8.7919056415557861e-02 -1.9287380576133728e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1117 -9.3405842781066895e-03</internalNodes>
          <leafValues>
            -1.0935559868812561e-01 2.9358500614762306e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1118 2.0513730123639107e-02</internalNodes>
          <leafValues>
            -5.2511349320411682e-02 3.0545449256896973e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1119 -4.3630380183458328e-02</internalNodes>
          <leafValues>
            -4.5310449600219727e-01 1.8261570483446121e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1120 3.4857920836657286e-03</internalNodes>
          <leafValues>
            -9.7093120217323303e-02 1.4877100288867950e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1121 1.0411609895527363e-02</internalNodes>
          <leafValues>
            4.2915731668472290e-02 -2.4849639832973480e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1122 -7.5155291706323624e-03</internalNodes>
          <leafValues>
            -2.6623341441154480e-01 5.1602318882942200e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1123 7.2157550603151321e-03</internalNodes>
          <leafValues>
            -6.1878159642219543e-02 1.8314969539642334e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1124 9.1090862406417727e-04</internalNodes>
          <leafValues>
            -9.7420282661914825e-02 1.2223699688911438e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1125 -4.0069910883903503e-01</internalNodes>
          <leafValues>
            -8.1831091642379761e-01 4.7453590668737888e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1126 -4.8033627681434155e-03</internalNodes>
          <leafValues>
            9.4193987548351288e-02 -1.4436510205268860e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1127 -2.1147429943084717e-02</internalNodes>
          <leafValues>
            2.9532408714294434e-01 -4.4751271605491638e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1128 1.8602259457111359e-02</internalNodes>
          <leafValues>
            -4.2993780225515366e-02 2.9706719517707825e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1129 -8.1051718443632126e-03</internalNodes>
          <leafValues>
            1.2369229644536972e-01 -1.3246449828147888e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1130 -8.3215925842523575e-03</internalNodes>
          <leafValues>
            -1.9022589921951294e-01 8.9151017367839813e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1131 3.1376329716295004e-03</internalNodes>
          <leafValues>
            4.1584819555282593e-02 -7.9552896320819855e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1132 1.6556069254875183e-02</internalNodes>
          <leafValues>
            4.4908858835697174e-02 -3.6947301030158997e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1133 2.9919730499386787e-02</internalNodes>
          <leafValues>
            -3.7720259279012680e-02 2.4280619621276855e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1134 -5.1988288760185242e-02</internalNodes>
          <leafValues>
            -6.9372260570526123e-01 1.8926780670881271e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1135 7.5528107583522797e-02</internalNodes>
          <leafValues>
            -1.2611350044608116e-02 2.5732690095901489e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1136 -2.5031189434230328e-03</internalNodes>
          <leafValues>
            1.3807280361652374e-01 -9.1662466526031494e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1137 -5.9646938461810350e-04</internalNodes>
          <leafValues>
            -6.3654616475105286e-02 2.5937270373106003e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1138 1.0319340042769909e-02</internalNodes>
          <leafValues>
            8.3791837096214294e-02 -1.7408309876918793e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1139 9.3816686421632767e-03</internalNodes>
          <leafValues>
            2.7871530503034592e-02 -1.1141580343246460e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1140 1.0023410432040691e-02</internalNodes>
          <leafValues>
            -6.9966249167919159e-02 2.1900640428066254e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1141 -8.3700200775638223e-04</internalNodes>
          <leafValues>
            1.0097689926624298e-01 -1.4261360466480255e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1142 2.2468710318207741e-02</internalNodes>
          <leafValues>
            9.4028212130069733e-02 -1.3807420432567596e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1143 3.9115209132432938e-02</internalNodes>
          <leafValues>
            -5.3969398140907288e-03 6.5187507867813110e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1144 -1.5670569846406579e-03</internalNodes>
          <leafValues>
            7.0886030793190002e-02 -2.0010609924793243e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1145 6.0749892145395279e-03</internalNodes>
          <leafValues>
            3.5395938903093338e-02 -4.3918590992689133e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1146 -4.3166890740394592e-02</internalNodes>
          <leafValues>
            5.9881848096847534e-01 -2.3480180650949478e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1147 2.3302088957279921e-03</internalNodes>
          <leafValues>
            -7.2818689048290253e-02 4.3940208852291107e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1148 5.5236589163541794e-02</internalNodes>
          <leafValues>
            -3.5117920488119125e-02 3.6355149745941162e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1149 2.7774399146437645e-02</internalNodes>
          <leafValues>
            3.0074290931224823e-02 -1.0026770085096359e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1150 8.4784086793661118e-03</internalNodes>
          <leafValues>
            -5.6243300437927246e-02 2.1711349487304688e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1151 1.3269360177218914e-02</internalNodes>
          <leafValues>
            4.3138369917869568e-02 -1.6429780423641205e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1152 -3.4072279930114746e-02</internalNodes>
          <leafValues>
            3.9418798685073853e-01 -3.2914638519287109e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1153 -5.9365970082581043e-03</internalNodes>
          <leafValues>
            6.4854122698307037e-02 -8.6971588432788849e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1154 -5.1997308619320393e-03</internalNodes>
          <leafValues>
            -2.1710740029811859e-01 6.5441012382507324e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1155 3.0441130511462688e-03</internalNodes>
          <leafValues>
            -4.7171641141176224e-02 9.4662867486476898e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1156 -2.2375459957402200e-04</internalNodes>
          <leafValues>
            1.1739899963140488e-01 -1.0451590269804001e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1157 4.9494139850139618e-02</internalNodes>
          <leafValues>
            9.9552040919661522e-03 -8.8205021619796753e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1158 7.7127031981945038e-02</internalNodes>
          <leafValues>
            -3.6638759076595306e-02 3.7156999111175537e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1159 -3.7054829299449921e-03</internalNodes>
          <leafValues>
            4.6213079243898392e-02 -7.9498499631881714e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1160 1.3655430078506470e-01</internalNodes>
          <leafValues>
            2.0802579820156097e-02 -6.4692282676696777e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1161 -1.6919399797916412e-01</internalNodes>
          <leafValues>
            -9.0144991874694824e-01 4.3158119660802186e-04</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1162 5.2525149658322334e-03</internalNodes>
          <leafValues>
            8.6686216294765472e-02 -1.5751640498638153e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1163 5.7952258735895157e-02</internalNodes>
          <leafValues>
            1.3485850067809224e-03 -1.0001620054244995e+00</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1164 -3.0681459233164787e-02</internalNodes>
          <leafValues>
            -6.7346888780593872e-01 1.7730809748172760e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1165 -2.8556400910019875e-02</internalNodes>
          <leafValues>
            2.4913530051708221e-01 -2.1807359531521797e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1166 5.8311191387474537e-03</internalNodes>
          <leafValues>
            1.0109650343656540e-01 -1.2586539983749390e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1167 2.8870739042758942e-03</internalNodes>
          <leafValues>
            -4.5462280511856079e-02 1.4794190227985382e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1168 -5.3575891070067883e-03</internalNodes>
          <leafValues>
            1.0845459997653961e-01 -2.0636059343814850e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1169 2.0851830020546913e-02</internalNodes>
          <leafValues>
            -2.5641430169343948e-02 1.2000799924135208e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1170 2.9372319113463163e-03</internalNodes>
          <leafValues>
            -5.8832980692386627e-02 2.3967139422893524e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1171 1.0109069757163525e-02</internalNodes>
          <leafValues>
            4.4724740087985992e-02 -2.5024959444999695e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1172 6.2002640217542648e-02</internalNodes>
          <leafValues>
            3.1236680224537849e-02 -3.8775479793548584e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1173 1.7331680282950401e-03</internalNodes>
          <leafValues>
            -7.6642520725727081e-02 5.8738309890031815e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1174 -4.6648900955915451e-02</internalNodes>
          <leafValues>
            4.7800371050834656e-01 -2.8223259374499321e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1175 -4.0585011243820190e-02</internalNodes>
          <leafValues>
            1.9591329991817474e-01 -2.9608549550175667e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1176 1.4297359623014927e-02</internalNodes>
          <leafValues>
            8.0422781407833099e-02 -2.0024399459362030e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1177 -1.4215649571269751e-03</internalNodes>
          <leafValues>
            9.7693942487239838e-02 -1.3090120255947113e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1178 5.2683628164231777e-03</internalNodes>
          <leafValues>
            -5.8376371860504150e-02 2.4378040432929993e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>104</maxWeakCount>
      <stageThreshold>-6.8976742029190063e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1179 -2.6198190171271563e-03</internalNodes>
          <leafValues>
            1.8673700094223022e-01 -1.9126529991626740e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1180 -2.8629099950194359e-02</internalNodes>
          <leafValues>
            1.2887109816074371e-01 -2.6186849921941757e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1181 7.1718869730830193e-03</internalNodes>
          <leafValues>
            8.8158592581748962e-02 -2.0327340066432953e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1182 1.1641040444374084e-02</internalNodes>
          <leafValues>
            -2.1058250218629837e-02 1.7591789364814758e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1183 5.6764329783618450e-03</internalNodes>
          <leafValues>
            4.9941159784793854e-02 -2.7329298853874207e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1184 -4.4392690062522888e-02</internalNodes>
          <leafValues>
            5.6766128540039062e-01 -1.8674779683351517e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1185 1.3367610517889261e-04</internalNodes>
          <leafValues>
            -1.2990309298038483e-01 1.3542290031909943e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1186 -4.4111948460340500e-02</internalNodes>
          <leafValues>
            2.2684830427169800e-01 -1.3318399898707867e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1187 2.9443150851875544e-03</internalNodes>
          <leafValues>
            4.3161459267139435e-02 -2.9311171174049377e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1188 3.5300010349601507e-03</internalNodes>
          <leafValues>
            7.7193722128868103e-02 -2.6324981451034546e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1189 1.0119210183620453e-01</internalNodes>
          <leafValues>
            -5.4924260824918747e-02 3.2430219650268555e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1190 -2.2348569706082344e-02</internalNodes>
          <leafValues>
            3.0803111195564270e-01 -2.2518489509820938e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1191 6.4755380153656006e-03</internalNodes>
          <leafValues>
            -1.2045770138502121e-01 1.3186110556125641e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1192 1.0904319584369659e-02</internalNodes>
          <leafValues>
            1.0217989981174469e-01 -1.8308849632740021e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1193 -1.1256629601120949e-02</internalNodes>
          <leafValues>
            -2.9186639189720154e-01 5.5491220206022263e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1194 3.6791800521314144e-03</internalNodes>
          <leafValues>
            -5.0614688545465469e-02 8.2663312554359436e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1195 -9.1721288859844208e-02</internalNodes>
          <leafValues>
            -7.7127552032470703e-01 1.9312959164381027e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1196 4.0099889039993286e-02</internalNodes>
          <leafValues>
            7.8663527965545654e-03 -8.1302827596664429e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1197 -5.4956428706645966e-02</internalNodes>
          <leafValues>
            2.9059520363807678e-01 -5.9825580567121506e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1198 2.4804650247097015e-01</internalNodes>
          <leafValues>
            1.1665189638733864e-02 -6.9121950864791870e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1199 -3.4284800291061401e-02</internalNodes>
          <leafValues>
            4.5358398556709290e-01 -3.2071251422166824e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1200 2.5439230725169182e-02</internalNodes>
          <leafValues>
            1.9467150792479515e-02 -3.7927991151809692e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1201 -1.2720660306513309e-02</internalNodes>
          <leafValues>
            -2.1211430430412292e-01 6.1533831059932709e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1202 1.0831000283360481e-02</internalNodes>
          <leafValues>
            -5.1443681120872498e-02 1.6947689652442932e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1203 -2.1931570023298264e-02</internalNodes>
          <leafValues>
            2.4839389324188232e-01 -5.6636359542608261e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1204 2.9397898912429810e-01</internalNodes>
          <leafValues>
            1.1411529965698719e-02 -9.3696069717407227e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1205 -1.6342259943485260e-02</internalNodes>
          <leafValues>
            -3.1589549779891968e-01 4.4371981173753738e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1206 -4.4280499219894409e-02</internalNodes>
          <leafValues>
            2.0337340235710144e-01 -2.1462319418787956e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1207 2.6503309607505798e-01</internalNodes>
          <leafValues>
            1.1633150279521942e-02 -9.1220170259475708e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1208 -7.6378479599952698e-02</internalNodes>
          <leafValues>
            1.8688270449638367e-01 -1.9672080874443054e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1209 -1.0061570443212986e-02</internalNodes>
          <leafValues>
            -2.6462039351463318e-01 4.6620260924100876e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1210 2.4921730160713196e-02</internalNodes>
          <leafValues>
            -1.9131390377879143e-02 2.0154500007629395e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1211 1.5098409676284064e-05</internalNodes>
          <leafValues>
            -1.6241690516471863e-01 7.6183967292308807e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1212 -1.0081910341978073e-01</internalNodes>
          <leafValues>
            -1. 7.4751500505954027e-04</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1213 6.5058596432209015e-02</internalNodes>
          <leafValues>
            -4.0468640625476837e-02 3.5160079598426819e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1214 -1.2190239876508713e-01</internalNodes>
          <leafValues>
            -5.3624558448791504e-01 1.8637020140886307e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1215 -9.8520738538354635e-04</internalNodes>
          <leafValues>
            1.1398199945688248e-01 -1.1298830062150955e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1216 -2.5300619006156921e-01</internalNodes>
          <leafValues>
            -4.3375909328460693e-01 1.2367400340735912e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1217 7.5246659107506275e-03</internalNodes>
          <leafValues>
            6.7355476319789886e-02 -1.8583969771862030e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1218 4.8102210275828838e-03</internalNodes>
          <leafValues>
            -6.5870061516761780e-02 1.2848910689353943e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1219 -1.4562129508703947e-03</internalNodes>
          <leafValues>
            1.8110689520835876e-01 -1.1248459666967392e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1220 -5.6546321138739586e-03</internalNodes>
          <leafValues>
            1.0369840264320374e-01 -1.4115570485591888e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1221 -3.1951289623975754e-02</internalNodes>
          <leafValues>
            -3.2971608638763428e-01 4.8281811177730560e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1222 4.2190380394458771e-02</internalNodes>
          <leafValues>
            -1.1644810438156128e-02 1.3701300323009491e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1223 1.2606659904122353e-02</internalNodes>
          <leafValues>
            -6.0395881533622742e-02 2.4210059642791748e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1224 -6.0083861462771893e-03</internalNodes>
          <leafValues>
            9.5677606761455536e-02 -2.0248259603977203e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1225 4.0676388889551163e-02</internalNodes>
          <leafValues>
            -3.8506429642438889e-02 3.9824029803276062e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1226 -1.3010219670832157e-02</internalNodes>
          <leafValues>
            -7.7870443463325500e-02 3.2533310353755951e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1227 -5.6646969169378281e-02</internalNodes>
          <leafValues>
            -9.5293551683425903e-01 1.7375659197568893e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1228 3.7307970225811005e-02</internalNodes>
          <leafValues>
            -3.3261440694332123e-02 4.6856319904327393e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1229 -2.7986379340291023e-02</internalNodes>
          <leafValues>
            -4.6356698870658875e-01 2.8524029999971390e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1230 -7.5014896690845490e-02</internalNodes>
          <leafValues>
            2.4519899487495422e-01 -1.5830159187316895e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1231 2.7673080563545227e-02</internalNodes>
          <leafValues>
            -3.6458358168601990e-02 3.7215578556060791e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1232 -1.7312960699200630e-02</internalNodes>
          <leafValues>
            -2.2117659449577332e-01 4.3232619762420654e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1233 -5.8893948793411255e-02</internalNodes>
          <leafValues>
            3.9726749062538147e-01 -3.7632528692483902e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1234 1.3193679973483086e-02</internalNodes>
          <leafValues>
            2.4857729673385620e-02 -1.7514359951019287e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1235 3.8230679929256439e-02</internalNodes>
          <leafValues>
            2.9635110870003700e-02 -4.3452748656272888e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1236 1.6845399513840675e-02</internalNodes>
          <leafValues>
            3.9338748902082443e-02 -2.3765720427036285e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1237 -1.1559460312128067e-01</internalNodes>
          <leafValues>
            -4.0006878972053528e-01 3.2390538603067398e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1238 -1.7385910032317042e-03</internalNodes>
          <leafValues>
            4.8545818775892258e-02 -6.1474680900573730e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1239 -3.3697668462991714e-02</internalNodes>
          <leafValues>
            2.4345000088214874e-01 -6.5504603087902069e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1240 -3.4722799062728882e-01</internalNodes>
          <leafValues>
            -3.3612060546875000e-01 1.5501200221478939e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1241 5.8668039739131927e-02</internalNodes>
          <leafValues>
            6.8068057298660278e-02 -2.2104929387569427e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1242 2.3718189448118210e-02</internalNodes>
          <leafValues>
            -1.4779569581151009e-02 4.7328341007232666e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1243 2.8812700882554054e-02</internalNodes>
          <leafValues>
            3.3309880644083023e-02 -4.6797698736190796e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1244 4.1023749858140945e-02</internalNodes>
          <leafValues>
            -2.8293000534176826e-02 4.9427551031112671e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1245 -1.2017590051982552e-04</internalNodes>
          <leafValues>
            1.0363650321960449e-01 -1.2107490003108978e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1246 -1.0908070206642151e-01</internalNodes>
          <leafValues>
            -1. 3.2971999607980251e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1247 -4.5967359095811844e-02</internalNodes>
          <leafValues>
            6.4819461107254028e-01 -1.9233519211411476e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1248 -1.9345719367265701e-02</internalNodes>
          <leafValues>
            -3.3145549893379211e-01 3.9008539170026779e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1249 1.2312790378928185e-02</internalNodes>
          <leafValues>
            4.1029628366231918e-02 -2.7943921089172363e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1250 2.1535221021622419e-03</internalNodes>
          <leafValues>
            -6.7545056343078613e-02 1.1647740006446838e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1251 -3.2158788293600082e-02</internalNodes>
          <leafValues>
            5.4741638898849487e-01 -2.3730229586362839e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1252 -2.7592359110713005e-02</internalNodes>
          <leafValues>
            -7.5319421291351318e-01 8.4066214039921761e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1253 2.2264510393142700e-02</internalNodes>
          <leafValues>
            1.2146740220487118e-02 -9.0291297435760498e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1254 1.5361379832029343e-02</internalNodes>
          <leafValues>
            -3.1641189008951187e-02 3.2132801413536072e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1255 -1.2360660359263420e-02</internalNodes>
          <leafValues>
            2.9248631000518799e-01 -4.5303758233785629e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1256 2.2978749126195908e-02</internalNodes>
          <leafValues>
            -1.2054479680955410e-02 1.9060949981212616e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1257 2.3296380415558815e-02</internalNodes>
          <leafValues>
            3.1409051269292831e-02 -5.1856082677841187e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1258 5.7384249521419406e-04</internalNodes>
          <leafValues>
            -1.0293489694595337e-01 8.1548452377319336e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1259 -3.3020470291376114e-02</internalNodes>
          <leafValues>
            4.2470559477806091e-01 -4.4794678688049316e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1260 -2.1713029593229294e-02</internalNodes>
          <leafValues>
            -1.4825260639190674e-01 1.2959879823029041e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1261 -9.7430922323837876e-05</internalNodes>
          <leafValues>
            1.1899639666080475e-01 -1.4753970503807068e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1262 -9.2907734215259552e-03</internalNodes>
          <leafValues>
            -1.1635430157184601e-01 5.4104641079902649e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1263 3.7244848906993866e-02</internalNodes>
          <leafValues>
            -3.4421201795339584e-02 3.7943929433822632e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1264 1.5277029573917389e-01</internalNodes>
          <leafValues>
            7.2725401259958744e-03 -3.4155088663101196e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1265 -1.2663450092077255e-02</internalNodes>
          <leafValues>
            -3.0596670508384705e-01 3.8231261074542999e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1266 -7.4888423085212708e-02</internalNodes>
          <leafValues>
            -3.4658950567245483e-01 1.5501650050282478e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1267 -4.0114589035511017e-02</internalNodes>
          <leafValues>
            3.2629820704460144e-01 -4.1313670575618744e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1268 -9.6492111682891846e-02</internalNodes>
          <leafValues>
            1.0172849893569946e-01 -1.7156010493636131e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1269 -1.6712839901447296e-01</internalNodes>
          <leafValues>
            -7.7655118703842163e-01 1.8029559403657913e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1270 -8.2981940358877182e-03</internalNodes>
          <leafValues>
            -1.4397139847278595e-01 5.8948140591382980e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1271 -3.7844169419258833e-03</internalNodes>
          <leafValues>
            1.7095179855823517e-01 -7.8256443142890930e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1272 -1.6076420247554779e-01</internalNodes>
          <leafValues>
            2.3138229548931122e-01 -1.3428050093352795e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1273 6.4544437918812037e-04</internalNodes>
          <leafValues>
            -1.4424400031566620e-01 8.3287820219993591e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1274 2.2737309336662292e-02</internalNodes>
          <leafValues>
            -3.4155819565057755e-02 3.5519808530807495e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1275 -3.9030050393193960e-03</internalNodes>
          <leafValues>
            -1.8736769258975983e-01 6.4628012478351593e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1276 -5.1145430654287338e-02</internalNodes>
          <leafValues>
            6.6892707347869873e-01 -1.1180049739778042e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1277 -6.0482369735836983e-03</internalNodes>
          <leafValues>
            1.8622750043869019e-01 -6.3018701970577240e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1278 1.1743569746613503e-02</internalNodes>
          <leafValues>
            2.5449279695749283e-02 -1.3331249356269836e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1279 8.4120890824124217e-04</internalNodes>
          <leafValues>
            -9.3333467841148376e-02 1.3315880298614502e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1280 -3.7756171077489853e-02</internalNodes>
          <leafValues>
            -2.3138800263404846e-01 4.0569789707660675e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1281 -2.0867560058832169e-02</internalNodes>
          <leafValues>
            1.0056090354919434e-01 -1.1744190007448196e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1282 -3.9802178740501404e-02</internalNodes>
          <leafValues>
            -1.1585719883441925e-01 1.2668189406394958e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>111</maxWeakCount>
      <stageThreshold>-6.8169009685516357e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1283 8.4546189755201340e-03</internalNodes>
          <leafValues>
            -1.6289660334587097e-01 1.9834390282630920e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1284 5.1610451191663742e-02</internalNodes>
          <leafValues>
            -3.0827090144157410e-02 3.3742550015449524e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1285 -6.4909443259239197e-02</internalNodes>
          <leafValues>
            2.8602281212806702e-01 -5.9848651289939880e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1286 -4.3951408006250858e-03</internalNodes>
          <leafValues>
            1.1302659660577774e-01 -1.2632089853286743e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1287 -8.2756802439689636e-02</internalNodes>
          <leafValues>
            -6.0790950059890747e-01 2.1967180073261261e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1288 -4.8698862083256245e-03</internalNodes>
          <leafValues>
            8.5866190493106842e-02 -8.9009523391723633e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1289 9.1512441635131836e-02</internalNodes>
          <leafValues>
            -5.3345348685979843e-02 2.6732870936393738e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1290 3.6815661005675793e-03</internalNodes>
          <leafValues>
            7.0915699005126953e-02 -1.7941209673881531e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1291 6.3032708130776882e-03</internalNodes>
          <leafValues>
            1.2378150224685669e-01 -1.2391480058431625e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1292 5.8764131972566247e-04</internalNodes>
          <leafValues>
            -6.3813656568527222e-02 9.5545768737792969e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1293 1.4680320397019386e-02</internalNodes>
          <leafValues>
            -4.9183528870344162e-02 2.9040598869323730e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1294 3.5624930169433355e-03</internalNodes>
          <leafValues>
            -9.7563147544860840e-02 4.8932831734418869e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1295 -7.4473340064287186e-03</internalNodes>
          <leafValues>
            -1.5952460467815399e-01 8.4772646427154541e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1296 5.4010991007089615e-02</internalNodes>
          <leafValues>
            -2.0565150305628777e-02 5.7340717315673828e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1297 -2.3613919038325548e-03</internalNodes>
          <leafValues>
            1.4957650005817413e-01 -7.5148113071918488e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1298 4.0665458887815475e-02</internalNodes>
          <leafValues>
            1.4762399718165398e-02 -5.9685671329498291e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1299 9.3258380889892578e-02</internalNodes>
          <leafValues>
            1.3036210089921951e-02 -6.8643862009048462e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1300 2.8593749739229679e-03</internalNodes>
          <leafValues>
            -5.4904639720916748e-02 9.8074667155742645e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1301 -4.9756402149796486e-03</internalNodes>
          <leafValues>
            1.6751970350742340e-01 -8.2563832402229309e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1302 -2.2061138879507780e-03</internalNodes>
          <leafValues>
            7.1486182510852814e-02 -8.4684796631336212e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1303 4.3787518516182899e-03</internalNodes>
          <leafValues>
            7.5296439230442047e-02 -1.6988970339298248e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1304 -4.9143321812152863e-03</internalNodes>
          <leafValues>
            1.6274330019950867e-01 -5.7579189538955688e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1305 -3.0191219411790371e-03</internalNodes>
          <leafValues>
            -1.2450099736452103e-01 1.1526980251073837e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1306 6.8227178417146206e-03</internalNodes>
          <leafValues>
            3.7166971713304520e-02 -1.0093449801206589e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1307 3.5116981714963913e-02</internalNodes>
          <leafValues>
            -4.2997431010007858e-02 3.2959198951721191e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1308 -1.4400649815797806e-03</internalNodes>
          <leafValues>
            -9.8922260105609894e-02 6.7108891904354095e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1309 -4.6699359081685543e-03</internalNodes>
          <leafValues>
            -1.8003439903259277e-01 6.8038396537303925e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1310 3.7647720426321030e-02</internalNodes>
          <leafValues>
            -2.1031750366091728e-02 1.6627119481563568e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1311 5.1745469681918621e-03</internalNodes>
          <leafValues>
            -1.1846090108156204e-01 1.0919190198183060e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1312 7.7274879440665245e-03</internalNodes>
          <leafValues>
            -5.5097330361604691e-02 2.2752280533313751e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1313 2.9158849269151688e-02</internalNodes>
          <leafValues>
            7.7885583043098450e-02 -1.7775520682334900e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1314 2.9885378899052739e-04</internalNodes>
          <leafValues>
            -7.8875280916690826e-02 5.1163110882043839e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1315 1.4456070493906736e-04</internalNodes>
          <leafValues>
            -1.6097649931907654e-01 8.1574030220508575e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1316 4.7840740531682968e-02</internalNodes>
          <leafValues>
            1.4210550114512444e-02 -3.1316679716110229e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1317 4.3943468481302261e-02</internalNodes>
          <leafValues>
            -3.1002480536699295e-02 4.2450350522994995e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1318 -1.7603389918804169e-01</internalNodes>
          <leafValues>
            -2.1625219285488129e-01 1.3710640370845795e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1319 -2.7010550722479820e-02</internalNodes>
          <leafValues>
            4.5448291301727295e-01 -2.8507620096206665e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1320 6.4534661360085011e-03</internalNodes>
          <leafValues>
            -4.9660708755254745e-02 8.3071723580360413e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1321 -7.1115070022642612e-03</internalNodes>
          <leafValues>
            -2.2509810328483582e-01 6.5033361315727234e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1322 -2.5184849277138710e-02</internalNodes>
          <leafValues>
            -1.7480330169200897e-01 1.8751099705696106e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1323 -8.8047432655002922e-05</internalNodes>
          <leafValues>
            1.2677890062332153e-01 -1.0704579949378967e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1324 -3.6020219326019287e-02</internalNodes>
          <leafValues>
            2.4649600684642792e-01 -4.9772080034017563e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1325 7.6084570027887821e-03</internalNodes>
          <leafValues>
            1.0041440278291702e-01 -1.3673840463161469e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1326 -8.2404967397451401e-03</internalNodes>
          <leafValues>
            1.1703260242938995e-01 -5.2781961858272552e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1327 -7.2474818443879485e-04</internalNodes>
          <leafValues>
            -1.1650030314922333e-01 1.1333490163087845e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1328 -7.8272278187796474e-05</internalNodes>
          <leafValues>
            6.4425677061080933e-02 -1.5894609689712524e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1329 -2.0254699047654867e-03</internalNodes>
          <leafValues>
            -1.7027080059051514e-01 7.1216866374015808e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1330 -1.1882030218839645e-01</internalNodes>
          <leafValues>
            3.2878550887107849e-01 -1.5325210057199001e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1331 -1.6258429735898972e-02</internalNodes>
          <leafValues>
            2.1848890185356140e-01 -5.6253198534250259e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1332 -6.8429792299866676e-03</internalNodes>
          <leafValues>
            -2.3313499987125397e-01 5.7107821106910706e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1333 3.4939710050821304e-02</internalNodes>
          <leafValues>
            -2.7333829551935196e-02 4.5651969313621521e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1334 2.2979779541492462e-01</internalNodes>
          <leafValues>
            1.4508989639580250e-02 -8.7165087461471558e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1335 4.3360598385334015e-02</internalNodes>
          <leafValues>
            8.4467595443129539e-03 -8.7500327825546265e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1336 -1.1806190013885498e-03</internalNodes>
          <leafValues>
            7.8186698257923126e-02 -5.2834209054708481e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1337 -4.1772681474685669e-01</internalNodes>
          <leafValues>
            -8.0729222297668457e-01 1.3048130087554455e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1338 -4.6315230429172516e-02</internalNodes>
          <leafValues>
            2.9375079274177551e-01 -3.5192389041185379e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1339 -4.0271300822496414e-02</internalNodes>
          <leafValues>
            -5.8174532651901245e-01 1.9768500700592995e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1340 -4.3012440204620361e-02</internalNodes>
          <leafValues>
            1.0882510244846344e-01 -2.6977609843015671e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1341 2.8285770677030087e-03</internalNodes>
          <leafValues>
            7.6837047934532166e-02 -1.5720550715923309e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1342 -3.3204611390829086e-02</internalNodes>
          <leafValues>
            -2.3152589797973633e-01 1.5932539477944374e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1343 -4.8097351100295782e-04</internalNodes>
          <leafValues>
            1.1043740063905716e-01 -1.1589460074901581e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1344 2.9704240150749683e-03</internalNodes>
          <leafValues>
            -3.4243740141391754e-02 6.9107398390769958e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1345 1.1893190443515778e-02</internalNodes>
          <leafValues>
            8.0122880637645721e-02 -2.0503090322017670e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1346 -6.3963606953620911e-02</internalNodes>
          <leafValues>
            -8.5530751943588257e-01 6.4783529378473759e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1347 -5.6093540042638779e-03</internalNodes>
          <leafValues>
            1.6278949379920959e-01 -1.0079070180654526e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1348 7.5979339890182018e-03</internalNodes>
          <leafValues>
            5.4123409092426300e-02 -1.2431269884109497e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1349 1.3480819761753082e-02</internalNodes>
          <leafValues>
            -6.3751302659511566e-02 2.5250628590583801e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1350 -9.4613758847117424e-04</internalNodes>
          <leafValues>
            4.2835868895053864e-02 -7.6837100088596344e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1351 -3.8062490522861481e-02</internalNodes>
          <leafValues>
            1.9252179563045502e-01 -6.3947133719921112e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1352 1.2410899996757507e-01</internalNodes>
          <leafValues>
            7.9416595399379730e-03 -4.2653021216392517e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1353 -9.2228442430496216e-02</internalNodes>
          <leafValues>
            -5.5210620164871216e-01 2.8964910656213760e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1354 1.5106770209968090e-02</internalNodes>
          <leafValues>
            2.7609340846538544e-02 -1.6688449680805206e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1355 -2.3654250428080559e-02</internalNodes>
          <leafValues>
            -3.4379678964614868e-01 3.9513330906629562e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1356 4.7881390899419785e-02</internalNodes>
          <leafValues>
            8.0661084502935410e-03 -1.8185199797153473e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1357 8.5415288805961609e-02</internalNodes>
          <leafValues>
            -4.6752408146858215e-02 2.7169001102447510e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1358 3.1524940859526396e-03</internalNodes>
          <leafValues>
            -8.6421400308609009e-02 6.8336002528667450e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1359 -3.0099870637059212e-03</internalNodes>
          <leafValues>
            8.9336208999156952e-02 -1.3626849651336670e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1360 -5.8112520724534988e-02</internalNodes>
          <leafValues>
            -1.9748120009899139e-01 2.6536440476775169e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1361 1.2775669991970062e-01</internalNodes>
          <leafValues>
            -4.9838040024042130e-02 3.4896400570869446e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1362 1.2011290341615677e-01</internalNodes>
          <leafValues>
            -6.3313432037830353e-03 3.7937548756599426e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1363 4.7567482106387615e-03</internalNodes>
          <leafValues>
            1.0490419715642929e-01 -1.3542570173740387e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1364 -1.5902349725365639e-02</internalNodes>
          <leafValues>
            6.1786301434040070e-02 -9.8376080393791199e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1365 -5.6423708796501160e-02</internalNodes>
          <leafValues>
            -6.3371032476425171e-01 2.0224599167704582e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1366 -7.9641327261924744e-02</internalNodes>
          <leafValues>
            -1. 8.7428308324888349e-04</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1367 -2.0731301046907902e-03</internalNodes>
          <leafValues>
            1.3846459984779358e-01 -9.5865301787853241e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1368 5.8470368385314941e-03</internalNodes>
          <leafValues>
            -5.7033840566873550e-02 1.1691799759864807e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1369 -2.6138950139284134e-02</internalNodes>
          <leafValues>
            -2.2362439334392548e-01 5.5546630173921585e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1370 -6.5781630109995604e-04</internalNodes>
          <leafValues>
            9.2999227344989777e-02 -8.4152117371559143e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1371 -5.6041389703750610e-02</internalNodes>
          <leafValues>
            3.5072851181030273e-01 -3.1472280621528625e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1372 9.7799800336360931e-02</internalNodes>
          <leafValues>
            1.0124430060386658e-02 -3.7714061141014099e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1373 4.5515140518546104e-03</internalNodes>
          <leafValues>
            -7.8311361372470856e-02 1.4166970551013947e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1374 1.0168380104005337e-02</internalNodes>
          <leafValues>
            5.2113991230726242e-02 -2.4422790110111237e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1375 6.2885403633117676e-02</internalNodes>
          <leafValues>
            -1.8255509436130524e-02 6.2847292423248291e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1376 -4.8064131289720535e-02</internalNodes>
          <leafValues>
            -8.6817431449890137e-01 6.6064838320016861e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1377 1.8479900434613228e-02</internalNodes>
          <leafValues>
            6.9977812469005585e-02 -1.5929399430751801e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1378 2.4549840018153191e-02</internalNodes>
          <leafValues>
            -1.7519120126962662e-02 1.7961919307708740e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1379 3.9227470755577087e-02</internalNodes>
          <leafValues>
            -4.7417990863323212e-02 2.7945789694786072e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1380 4.1248198598623276e-02</internalNodes>
          <leafValues>
            1.1459370143711567e-02 -4.3477478623390198e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1381 -8.4321142639964819e-04</internalNodes>
          <leafValues>
            1.2758859992027283e-01 -9.7010560333728790e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1382 -1.3688740320503712e-02</internalNodes>
          <leafValues>
            -1.6236190497875214e-01 4.3290950357913971e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1383 -5.5982511490583420e-02</internalNodes>
          <leafValues>
            -7.5431138277053833e-01 1.5797710046172142e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1384 7.3578268289566040e-02</internalNodes>
          <leafValues>
            -1.4777439646422863e-03 -1.0000350475311279e+00</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1385 3.7084969226270914e-03</internalNodes>
          <leafValues>
            -9.7184643149375916e-02 1.2435329705476761e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1386 -1.4889879821566865e-05</internalNodes>
          <leafValues>
            7.1465343236923218e-02 -1.6840849816799164e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1387 1.0487560182809830e-01</internalNodes>
          <leafValues>
            1.5076650306582451e-02 -7.1159482002258301e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1388 1.2587489560246468e-02</internalNodes>
          <leafValues>
            -2.0771300420165062e-02 1.7468680441379547e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1389 -2.2228389570955187e-04</internalNodes>
          <leafValues>
            1.1781640350818634e-01 -9.2627458274364471e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1390 -7.7760413289070129e-02</internalNodes>
          <leafValues>
            -7.4605411291122437e-01 3.6328181158751249e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1391 4.5043420046567917e-02</internalNodes>
          <leafValues>
            2.2217869758605957e-02 -5.0052911043167114e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1392 3.5614410880953074e-03</internalNodes>
          <leafValues>
            -5.1213219761848450e-02 8.9986503124237061e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1393 -7.4102368671447039e-04</internalNodes>
          <leafValues>
            1.3938049972057343e-01 -1.0272219777107239e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>107</maxWeakCount>
      <stageThreshold>-6.0689288377761841e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1394 -8.5600130259990692e-03</internalNodes>
          <leafValues>
            1.6578909754753113e-01 -1.6412919759750366e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1395 3.0798809602856636e-02</internalNodes>
          <leafValues>
            -3.3495649695396423e-02 2.8578650951385498e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1396 -3.7319411057978868e-04</internalNodes>
          <leafValues>
            1.2523449957370758e-01 -1.2115170061588287e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1397 -1.9253849983215332e-02</internalNodes>
          <leafValues>
            -8.7740883231163025e-02 3.9066571742296219e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1398 -8.5401646792888641e-03</internalNodes>
          <leafValues>
            1.3152270019054413e-01 -1.3007740676403046e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1399 1.2424349784851074e-01</internalNodes>
          <leafValues>
            1.9019979983568192e-02 -7.8247052431106567e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1400 4.0093418210744858e-02</internalNodes>
          <leafValues>
            -4.0743768215179443e-02 3.8851749897003174e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1401 -4.4169559259898961e-05</internalNodes>
          <leafValues>
            4.5526970177888870e-02 -8.8063806295394897e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1402 -1.7662849277257919e-02</internalNodes>
          <leafValues>
            -3.1371811032295227e-01 5.1794338971376419e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1403 5.2368510514497757e-02</internalNodes>
          <leafValues>
            -3.5845998674631119e-02 1.5009739995002747e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1404 -2.8719279915094376e-02</internalNodes>
          <leafValues>
            -1.9849379360675812e-01 7.8099071979522705e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1405 6.9435790181159973e-02</internalNodes>
          <leafValues>
            -5.5073730647563934e-02 2.1780849993228912e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1406 5.4794438183307648e-02</internalNodes>
          <leafValues>
            -3.0223689973354340e-02 6.2993967533111572e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1407 -1.5315500088036060e-02</internalNodes>
          <leafValues>
            -1.5052799880504608e-01 2.0194370299577713e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1408 2.9001969844102859e-02</internalNodes>
          <leafValues>
            -2.0738989114761353e-02 4.5645099878311157e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1409 -2.3264769464731216e-02</internalNodes>
          <leafValues>
            1.4672529697418213e-01 -3.8081351667642593e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1410 1.9063109531998634e-02</internalNodes>
          <leafValues>
            7.2921238839626312e-02 -2.2723700106143951e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1411 1.2208239641040564e-03</internalNodes>
          <leafValues>
            7.3471322655677795e-02 -1.9122929871082306e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1412 -1.7565910518169403e-01</internalNodes>
          <leafValues>
            2.5924688577651978e-01 -5.6015118956565857e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1413 -3.8042131811380386e-02</internalNodes>
          <leafValues>
            1.6113610565662384e-01 -4.3758820742368698e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1414 3.0130259692668915e-02</internalNodes>
          <leafValues>
            5.7830829173326492e-02 -2.9774171113967896e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1415 2.0089220255613327e-02</internalNodes>
          <leafValues>
            -6.0509629547595978e-02 3.3441681414842606e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1416 2.6193389203399420e-04</internalNodes>
          <leafValues>
            -1.5175449848175049e-01 1.1094109714031219e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1417 4.0310628712177277e-02</internalNodes>
          <leafValues>
            1.7477119341492653e-02 -1.4185379445552826e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1418 -2.9343019705265760e-03</internalNodes>
          <leafValues>
            -1.6960139572620392e-01 9.3530252575874329e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1419 1.4554520137608051e-02</internalNodes>
          <leafValues>
            -7.5844526290893555e-02 2.7771660685539246e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1420 3.4086001105606556e-03</internalNodes>
          <leafValues>
            7.3933310806751251e-02 -1.9626590609550476e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1421 -6.7988429218530655e-03</internalNodes>
          <leafValues>
            -2.0132480561733246e-01 5.8276038616895676e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1422 -5.0457930192351341e-03</internalNodes>
          <leafValues>
            1.9446060061454773e-01 -7.1691580116748810e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1423 1.0465010069310665e-02</internalNodes>
          <leafValues>
            -4.7314591705799103e-02 1.9316110014915466e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1424 -1.6713530058041215e-03</internalNodes>
          <leafValues>
            9.2915147542953491e-02 -1.1890129745006561e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1425 -4.2704358696937561e-02</internalNodes>
          <leafValues>
            1.6961039602756500e-01 -2.0632650703191757e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1426 2.0367829501628876e-01</internalNodes>
          <leafValues>
            2.3246899247169495e-02 -4.9420261383056641e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1427 -8.3379482384771109e-04</internalNodes>
          <leafValues>
            5.0001069903373718e-02 -7.3779806494712830e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1428 1.7854769527912140e-01</internalNodes>
          <leafValues>
            1.5588290058076382e-02 -7.7650082111358643e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1429 -1.3535289466381073e-01</internalNodes>
          <leafValues>
            -5.2299112081527710e-01 3.1595760956406593e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1430 4.6555269509553909e-02</internalNodes>
          <leafValues>
            -4.1891060769557953e-02 3.0324798822402954e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1431 2.2663649171590805e-02</internalNodes>
          <leafValues>
            3.8851160556077957e-02 -8.5196226835250854e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1432 -2.3027729988098145e-01</internalNodes>
          <leafValues>
            -9.3503099679946899e-01 1.3942349702119827e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1433 2.5714140385389328e-02</internalNodes>
          <leafValues>
            -9.1460775583982468e-03 7.8063201904296875e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1434 -7.3728510869841557e-06</internalNodes>
          <leafValues>
            6.2730923295021057e-02 -2.0042170584201813e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1435 -1.9757889211177826e-02</internalNodes>
          <leafValues>
            -2.3434729874134064e-01 1.4600900001823902e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1436 -4.1893101297318935e-03</internalNodes>
          <leafValues>
            1.4971399307250977e-01 -6.9368869066238403e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1437 1.1314969742670655e-03</internalNodes>
          <leafValues>
            -6.9203592836856842e-02 1.0447440296411514e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1438 6.3914088532328606e-03</internalNodes>
          <leafValues>
            5.6134030222892761e-02 -1.9862769544124603e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1439 -3.7047569639980793e-03</internalNodes>
          <leafValues>
            9.6817292273044586e-02 -9.5282286405563354e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1440 3.0627459287643433e-02</internalNodes>
          <leafValues>
            -5.0079640001058578e-02 2.6023888587951660e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1441 3.2444439828395844e-02</internalNodes>
          <leafValues>
            3.1099939718842506e-02 -2.0788609981536865e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1442 1.1651559732854366e-02</internalNodes>
          <leafValues>
            -5.8311950415372849e-02 2.5374108552932739e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1443 -3.6515220999717712e-02</internalNodes>
          <leafValues>
            -2.6749190688133240e-01 2.0536249503493309e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1444 1.7474630847573280e-02</internalNodes>
          <leafValues>
            4.7416981309652328e-02 -3.3719009160995483e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1445 -1.5204170485958457e-03</internalNodes>
          <leafValues>
            5.8933809399604797e-02 -9.5844946801662445e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1446 4.7761179506778717e-02</internalNodes>
          <leafValues>
            1.0849700309336185e-02 -8.6635017395019531e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1447 -6.3569113612174988e-02</internalNodes>
          <leafValues>
            2.5858598947525024e-01 -1.8156580626964569e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1448 -1.7476839711889625e-03</internalNodes>
          <leafValues>
            7.5750246644020081e-02 -1.4295279979705811e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1449 -4.6762558631598949e-03</internalNodes>
          <leafValues>
            -9.1223396360874176e-02 1.3135279715061188e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1450 2.2202100604772568e-02</internalNodes>
          <leafValues>
            -5.3397450596094131e-02 2.0743979513645172e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1451 -2.4647359549999237e-01</internalNodes>
          <leafValues>
            -4.5610219240188599e-01 3.5777890589088202e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1452 5.0148782320320606e-03</internalNodes>
          <leafValues>
            8.8871829211711884e-02 -1.6236490011215210e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1453 -4.2023971676826477e-02</internalNodes>
          <leafValues>
            1.2805579602718353e-01 -1.1926759965717793e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1454 -1.0895519703626633e-01</internalNodes>
          <leafValues>
            -6.6466122865676880e-01 1.5905549749732018e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1455 -3.6672928929328918e-01</internalNodes>
          <leafValues>
            3.6374801397323608e-01 -3.1206229701638222e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1456 9.5884501934051514e-03</internalNodes>
          <leafValues>
            9.1073550283908844e-02 -1.2492360174655914e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1457 1.6124530229717493e-03</internalNodes>
          <leafValues>
            3.3751979470252991e-02 -5.8749239891767502e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1458 -1.7882430925965309e-02</internalNodes>
          <leafValues>
            2.0992769300937653e-01 -6.3215233385562897e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1459 -6.6655018599703908e-05</internalNodes>
          <leafValues>
            5.5020030587911606e-02 -1.7908810079097748e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1460 -1.0912610217928886e-02</internalNodes>
          <leafValues>
            -1.7878860235214233e-01 6.4088903367519379e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1461 -1.9031569827347994e-03</internalNodes>
          <leafValues>
            1.1012560129165649e-01 -6.2576442956924438e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1462 4.7322059981524944e-03</internalNodes>
          <leafValues>
            6.0611810535192490e-02 -1.7521250247955322e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1463 1.7955000698566437e-01</internalNodes>
          <leafValues>
            -2.6413710787892342e-02 5.1463198661804199e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1464 -1.8869279883801937e-03</internalNodes>
          <leafValues>
            7.0732869207859039e-02 -1.8977560102939606e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1465 -3.5322420299053192e-03</internalNodes>
          <leafValues>
            9.5800288021564484e-02 -4.9251660704612732e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1466 1.0818409500643611e-03</internalNodes>
          <leafValues>
            -9.7082488238811493e-02 1.4092449843883514e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1467 -9.5455259084701538e-02</internalNodes>
          <leafValues>
            -6.8376517295837402e-01 8.8187018409371376e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1468 1.6179149970412254e-03</internalNodes>
          <leafValues>
            -9.5129579305648804e-02 1.1351480334997177e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1469 6.5547877550125122e-01</internalNodes>
          <leafValues>
            9.7635984420776367e-03 -5.6581187248229980e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1470 -7.7973723411560059e-02</internalNodes>
          <leafValues>
            3.5573729872703552e-01 -3.3126130700111389e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1471 2.0209029316902161e-02</internalNodes>
          <leafValues>
            3.9301611483097076e-02 -1.3580250740051270e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1472 9.0323589742183685e-02</internalNodes>
          <leafValues>
            -1.5932930633425713e-02 6.9409132003784180e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1473 -6.2048831023275852e-03</internalNodes>
          <leafValues>
            -1.7037659883499146e-01 6.8090677261352539e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1474 -1.5737250447273254e-02</internalNodes>
          <leafValues>
            1.6250109672546387e-01 -6.6528938710689545e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1475 -3.5397041589021683e-02</internalNodes>
          <leafValues>
            -8.9766547083854675e-02 4.9135740846395493e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1476 3.2850861549377441e-02</internalNodes>
          <leafValues>
            8.5158139467239380e-02 -1.3002319633960724e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1477 -8.4024056792259216e-02</internalNodes>
          <leafValues>
            3.0658489465713501e-01 -3.9313621819019318e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1478 2.1347659640014172e-03</internalNodes>
          <leafValues>
            8.3386950194835663e-02 -1.2239480018615723e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1479 1.7922610044479370e-01</internalNodes>
          <leafValues>
            2.6004109531641006e-03 -9.9989092350006104e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1480 1.1854390054941177e-01</internalNodes>
          <leafValues>
            1.1098369956016541e-02 -8.9629507064819336e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1481 -2.7351840399205685e-03</internalNodes>
          <leafValues>
            1.1589130014181137e-01 -6.3589207828044891e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1482 6.6092880442738533e-03</internalNodes>
          <leafValues>
            -7.9491429030895233e-02 1.8501229584217072e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1483 -2.1072009578347206e-02</internalNodes>
          <leafValues>
            -1.4708499610424042e-01 2.6071280241012573e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1484 1.3411619700491428e-02</internalNodes>
          <leafValues>
            4.8645589500665665e-02 -2.2041800618171692e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1485 -2.0661540329456329e-02</internalNodes>
          <leafValues>
            2.1374049782752991e-01 -2.2243229672312737e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1486 -1.0939250141382217e-01</internalNodes>
          <leafValues>
            -7.9235088825225830e-01 1.1932499706745148e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1487 5.4573271423578262e-02</internalNodes>
          <leafValues>
            -8.7064085528254509e-03 3.8226109743118286e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1488 -2.7845989912748337e-02</internalNodes>
          <leafValues>
            4.2096340656280518e-01 -3.4300819039344788e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1489 1.4973179996013641e-01</internalNodes>
          <leafValues>
            5.5857440456748009e-03 -7.1027070283889771e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1490 5.4548021405935287e-02</internalNodes>
          <leafValues>
            1.9289769232273102e-02 -5.5061852931976318e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1491 5.4990737698972225e-03</internalNodes>
          <leafValues>
            4.3643891811370850e-02 -1.2233699858188629e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1492 3.5988059244118631e-04</internalNodes>
          <leafValues>
            -9.5005020499229431e-02 1.2501640617847443e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1493 -5.1003068685531616e-02</internalNodes>
          <leafValues>
            -3.4648188948631287e-01 1.4124399982392788e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1494 -5.9379130601882935e-02</internalNodes>
          <leafValues>
            6.8840432167053223e-01 -2.0780999213457108e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1495 6.8976037204265594e-02</internalNodes>
          <leafValues>
            8.5678137838840485e-03 -6.9098550081253052e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1496 -4.3954830616712570e-03</internalNodes>
          <leafValues>
            -1.7382889986038208e-01 6.9105990231037140e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1497 1.3838030397891998e-02</internalNodes>
          <leafValues>
            -2.9398119077086449e-02 1.9685789942741394e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1498 -7.5316978618502617e-03</internalNodes>
          <leafValues>
            -3.5790848731994629e-01 3.9685450494289398e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1499 -8.8299706578254700e-02</internalNodes>
          <leafValues>
            -2.3770420253276825e-01 3.0232321005314589e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1500 -4.4138759374618530e-02</internalNodes>
          <leafValues>
            2.6541408896446228e-01 -5.1865179091691971e-02</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>107</maxWeakCount>
      <stageThreshold>-5.6881058216094971e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1501 -9.2582583427429199e-02</internalNodes>
          <leafValues>
            3.6183288693428040e-01 -7.8275963664054871e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1502 -4.8143980093300343e-03</internalNodes>
          <leafValues>
            -1.2681719660758972e-01 6.7723788321018219e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1503 3.2365128397941589e-02</internalNodes>
          <leafValues>
            -4.6087108552455902e-02 3.2692021131515503e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1504 -1.7028570175170898e-02</internalNodes>
          <leafValues>
            9.1306403279304504e-02 -1.1660590022802353e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1505 -1.1308620125055313e-01</internalNodes>
          <leafValues>
            -7.9631358385086060e-01 5.8426991105079651e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1506 -3.5633759107440710e-03</internalNodes>
          <leafValues>
            -8.2610622048377991e-02 1.0166700184345245e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1507 -2.4109560251235962e-01</internalNodes>
          <leafValues>
            2.7927228808403015e-01 -8.0744966864585876e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1508 2.2599289193749428e-02</internalNodes>
          <leafValues>
            5.1744598895311356e-02 -2.8865408897399902e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1509 2.0002270117402077e-02</internalNodes>
          <leafValues>
            -5.7962361723184586e-02 2.9044789075851440e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1510 -1.9348099594935775e-03</internalNodes>
          <leafValues>
            9.8808683454990387e-02 -1.2368459999561310e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1511 -7.5757717713713646e-03</internalNodes>
          <leafValues>
            -2.0071910321712494e-01 9.2741288244724274e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1512 3.3381819725036621e-02</internalNodes>
          <leafValues>
            -3.4530758857727051e-02 3.0876499414443970e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1513 4.7418981790542603e-02</internalNodes>
          <leafValues>
            -1.3563269376754761e-01 1.1016750335693359e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1514 -5.4173129610717297e-03</internalNodes>
          <leafValues>
            -1.6050089895725250e-01 7.2612293064594269e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1515 -9.6942558884620667e-03</internalNodes>
          <leafValues>
            -1.6376489400863647e-01 8.4426470100879669e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1516 -6.0632169246673584e-02</internalNodes>
          <leafValues>
            1.6474419832229614e-01 -2.6981400325894356e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1517 5.0302860327064991e-03</internalNodes>
          <leafValues>
            -1.0996829718351364e-01 1.3480730354785919e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1518 -8.7792202830314636e-02</internalNodes>
          <leafValues>
            -6.8317967653274536e-01 1.0834610089659691e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1519 3.0390409752726555e-02</internalNodes>
          <leafValues>
            -4.2450569570064545e-02 3.0770599842071533e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1520 -5.1566340029239655e-02</internalNodes>
          <leafValues>
            -6.2840008735656738e-01 9.7069833427667618e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1521 -4.2446999577805400e-04</internalNodes>
          <leafValues>
            8.4595613181591034e-02 -1.8075129389762878e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1522 -1.2135359644889832e-01</internalNodes>
          <leafValues>
            -1.2717489898204803e-01 9.6575058996677399e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1523 -1.5150560066103935e-02</internalNodes>
          <leafValues>
            9.3037553131580353e-02 -1.3127900660037994e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1524 3.9446409791707993e-02</internalNodes>
          <leafValues>
            2.5543639436364174e-02 -1.1460640281438828e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1525 -8.2465475425124168e-03</internalNodes>
          <leafValues>
            2.4008710682392120e-01 -5.1680248230695724e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1526 3.5262361168861389e-02</internalNodes>
          <leafValues>
            -3.3555049449205399e-02 2.0575499534606934e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1527 1.1703060008585453e-02</internalNodes>
          <leafValues>
            2.3529250174760818e-02 -4.9983900785446167e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1528 4.2969968169927597e-02</internalNodes>
          <leafValues>
            -1.2683330103754997e-02 5.4043388366699219e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1529 -1.5811799094080925e-02</internalNodes>
          <leafValues>
            3.9564150571823120e-01 -3.5568390041589737e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1530 4.6253358013927937e-03</internalNodes>
          <leafValues>
            5.2370540797710419e-02 -2.2989930212497711e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1531 -1.5898230485618114e-03</internalNodes>
          <leafValues>
            1.3792009651660919e-01 -8.6783193051815033e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1532 6.2329089269042015e-04</internalNodes>
          <leafValues>
            -8.6643829941749573e-02 5.7710029184818268e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1533 7.0994929410517216e-03</internalNodes>
          <leafValues>
            7.5797617435455322e-02 -1.6898870468139648e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1534 6.9608777761459351e-02</internalNodes>
          <leafValues>
            -1.2454699724912643e-02 2.0845200121402740e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1535 -1.8759520724415779e-02</internalNodes>
          <leafValues>
            -5.5008620023727417e-01 2.1040279418230057e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1536 4.6513788402080536e-02</internalNodes>
          <leafValues>
            -2.5904009118676186e-02 1.8322019279003143e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1537 2.1638579666614532e-02</internalNodes>
          <leafValues>
            -3.8873910903930664e-02 2.9919698834419250e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1538 -7.6772570610046387e-02</internalNodes>
          <leafValues>
            -1. 3.9020550902932882e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1539 4.0535528212785721e-02</internalNodes>
          <leafValues>
            1.8880680203437805e-02 -6.6033887863159180e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1540 4.0338758379220963e-02</internalNodes>
          <leafValues>
            9.2877401039004326e-03 -3.4422031044960022e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1541 4.3404240161180496e-02</internalNodes>
          <leafValues>
            -2.2111779078841209e-02 5.1227712631225586e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1542 1.6895130276679993e-02</internalNodes>
          <leafValues>
            3.0058480799198151e-02 -1.8648600578308105e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1543 3.0269259586930275e-03</internalNodes>
          <leafValues>
            -1.3979099690914154e-01 8.7544560432434082e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1544 -3.7171840667724609e-01</internalNodes>
          <leafValues>
            -2.9676678776741028e-01 1.6241550445556641e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1545 -2.5798739865422249e-02</internalNodes>
          <leafValues>
            -4.3713501095771790e-01 2.6768149808049202e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1546 -9.0826600790023804e-03</internalNodes>
          <leafValues>
            9.9548496305942535e-02 -3.8500539958477020e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1547 -1.7977179959416389e-03</internalNodes>
          <leafValues>
            1.3810199499130249e-01 -7.5387232005596161e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1548 1.2435699999332428e-01</internalNodes>
          <leafValues>
            4.6064029447734356e-03 -3.6909800767898560e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1549 -1.2901489622890949e-02</internalNodes>
          <leafValues>
            -2.0433300733566284e-01 5.3133610635995865e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1550 -1.3352099806070328e-02</internalNodes>
          <leafValues>
            -1.0512170195579529e-01 5.9746239334344864e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1551 -3.0650520697236061e-02</internalNodes>
          <leafValues>
            3.4366500377655029e-01 -3.9617810398340225e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1552 2.0778391044586897e-03</internalNodes>
          <leafValues>
            -5.0755288451910019e-02 7.2930753231048584e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1553 -6.1161179095506668e-02</internalNodes>
          <leafValues>
            7.8371667861938477e-01 -1.3940130360424519e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1554 -6.6681973636150360e-02</internalNodes>
          <leafValues>
            -6.7010307312011719e-01 4.2770858854055405e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1555 2.7359850704669952e-02</internalNodes>
          <leafValues>
            2.4253180250525475e-02 -4.2671859264373779e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1556 -2.4731201119720936e-03</internalNodes>
          <leafValues>
            9.6493236720561981e-02 -5.7433839887380600e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1557 -1.0721489787101746e-02</internalNodes>
          <leafValues>
            -2.1575610339641571e-01 4.4256970286369324e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1558 -1.3936980068683624e-01</internalNodes>
          <leafValues>
            -3.6377531290054321e-01 1.0005139745771885e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1559 -5.6867711246013641e-02</internalNodes>
          <leafValues>
            3.0327269434928894e-01 -3.7230789661407471e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1560 -6.5776512026786804e-02</internalNodes>
          <leafValues>
            -1. 1.2443619780242443e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1561 -1.5500129666179419e-03</internalNodes>
          <leafValues>
            1.2898580729961395e-01 -8.5528247058391571e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1562 8.7909551803022623e-04</internalNodes>
          <leafValues>
            -7.9906381666660309e-02 1.2847130000591278e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1563 2.9614660888910294e-03</internalNodes>
          <leafValues>
            8.9433841407299042e-02 -1.7047980427742004e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1564 -5.0735038518905640e-01</internalNodes>
          <leafValues>
            -8.4197628498077393e-01 2.3592109791934490e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1565 3.5409200936555862e-02</internalNodes>
          <leafValues>
            1.7137490212917328e-02 -5.9052079916000366e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1566 -4.6220239251852036e-02</internalNodes>
          <leafValues>
            4.7383689880371094e-01 -1.1423089541494846e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1567 4.0875099599361420e-02</internalNodes>
          <leafValues>
            -2.6714079082012177e-02 4.2139878869056702e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1568 -5.7651810348033905e-02</internalNodes>
          <leafValues>
            5.6021291017532349e-01 -9.5757292583584785e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1569 3.3733060117810965e-03</internalNodes>
          <leafValues>
            7.2323620319366455e-02 -1.5510480105876923e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1570 -3.4096160531044006e-01</internalNodes>
          <leafValues>
            -1. -3.1605950789526105e-04</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1571 -5.5850511416792870e-03</internalNodes>
          <leafValues>
            -1.5768070518970490e-01 7.3625743389129639e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1572 -1.1067239940166473e-01</internalNodes>
          <leafValues>
            2.3640440404415131e-01 -1.2670779600739479e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1573 4.3246410787105560e-02</internalNodes>
          <leafValues>
            -4.9346420913934708e-02 3.0113101005554199e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1574 -5.8916499838232994e-03</internalNodes>
          <leafValues>
            -1.4727650582790375e-01 6.1345700174570084e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1575 -2.8674090572167188e-05</internalNodes>
          <leafValues>
            1.1539240181446075e-01 -1.4692650735378265e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1576 2.6174910366535187e-02</internalNodes>
          <leafValues>
            -2.2960580885410309e-02 2.1004410088062286e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1577 -1.9902619533240795e-03</internalNodes>
          <leafValues>
            9.7250632941722870e-02 -1.3244929909706116e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1578 -1.6960840672254562e-02</internalNodes>
          <leafValues>
            -3.1949061155319214e-01 3.6188289523124695e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1579 -1.5634739398956299e-01</internalNodes>
          <leafValues>
            3.1934529542922974e-01 -4.1917070746421814e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1580 -2.3863950371742249e-01</internalNodes>
          <leafValues>
            3.8183578848838806e-01 -8.6567532271146774e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1581 -7.7641502022743225e-02</internalNodes>
          <leafValues>
            -3.3156651258468628e-01 3.3491149544715881e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1582 -4.5257899910211563e-02</internalNodes>
          <leafValues>
            4.6058529615402222e-01 -3.1354859471321106e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1583 -3.3390790224075317e-02</internalNodes>
          <leafValues>
            -7.2974747419357300e-01 1.6206990927457809e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1584 7.3079466819763184e-02</internalNodes>
          <leafValues>
            -1.9201450049877167e-02 3.4011909365653992e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1585 -5.4536230862140656e-02</internalNodes>
          <leafValues>
            3.3227160573005676e-01 -3.3163428306579590e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1586 3.9552688598632812e-02</internalNodes>
          <leafValues>
            1.1817559599876404e-02 -3.2131719589233398e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1587 5.9160130331292748e-04</internalNodes>
          <leafValues>
            -1.1766350269317627e-01 8.8002361357212067e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1588 3.5379730165004730e-02</internalNodes>
          <leafValues>
            1.8286190927028656e-02 -1.6206890344619751e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1589 2.0152490586042404e-02</internalNodes>
          <leafValues>
            2.2825939580798149e-02 -4.3034788966178894e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1590 -2.9185289517045021e-02</internalNodes>
          <leafValues>
            1.8256959319114685e-01 -1.6376309096813202e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1591 -2.1705780178308487e-02</internalNodes>
          <leafValues>
            -6.6977721452713013e-01 1.6782360151410103e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1592 4.2584270238876343e-02</internalNodes>
          <leafValues>
            -1.6852499917149544e-02 3.4360399842262268e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1593 -1.2663739919662476e-01</internalNodes>
          <leafValues>
            2.6748588681221008e-01 -3.6107789725065231e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1594 1.4260070025920868e-01</internalNodes>
          <leafValues>
            1.4445270411670208e-02 -1.9729509949684143e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1595 5.3560931235551834e-02</internalNodes>
          <leafValues>
            1.7324799671769142e-02 -5.9609222412109375e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1596 -5.9380959719419479e-03</internalNodes>
          <leafValues>
            -6.5156273543834686e-02 5.9645600616931915e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1597 -6.6497321240603924e-03</internalNodes>
          <leafValues>
            1.4270019531250000e-01 -7.9669818282127380e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1598 -3.0137640424072742e-03</internalNodes>
          <leafValues>
            1.3996289670467377e-01 -9.4831757247447968e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1599 -1.7213050276041031e-02</internalNodes>
          <leafValues>
            -1.7265740036964417e-01 6.9451652467250824e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1600 1.0775709897279739e-01</internalNodes>
          <leafValues>
            -4.6757548116147518e-03 9.2161870002746582e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1601 5.8738540858030319e-02</internalNodes>
          <leafValues>
            -4.2458981275558472e-02 2.8832349181175232e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1602 -3.0475479364395142e-01</internalNodes>
          <leafValues>
            -1. 2.6918480216409080e-05</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1603 2.0395779609680176e-01</internalNodes>
          <leafValues>
            2.5317989289760590e-02 -5.0275158882141113e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1604 -9.7794281318783760e-03</internalNodes>
          <leafValues>
            -1.9060879945755005e-01 3.0577139928936958e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1605 -2.2775499150156975e-02</internalNodes>
          <leafValues>
            2.7048370242118835e-01 -5.1001209765672684e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1606 9.8080374300479889e-03</internalNodes>
          <leafValues>
            2.4180250242352486e-02 -7.5000837445259094e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1607 -1.1130969971418381e-02</internalNodes>
          <leafValues>
            -2.3825749754905701e-01 6.4388722181320190e-02</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>123</maxWeakCount>
      <stageThreshold>-6.5824240446090698e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1608 -2.1380689740180969e-01</internalNodes>
          <leafValues>
            2.7686640620231628e-01 -9.2777818441390991e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1609 -3.3374479971826077e-03</internalNodes>
          <leafValues>
            1.4119230210781097e-01 -5.1907159388065338e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1610 -2.8738550841808319e-02</internalNodes>
          <leafValues>
            -3.6243250966072083e-01 3.1938020139932632e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1611 -3.5554158966988325e-03</internalNodes>
          <leafValues>
            1.1969120055437088e-01 -5.2306748926639557e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1612 -1.0732459835708141e-02</internalNodes>
          <leafValues>
            2.8602668642997742e-01 -6.0555059462785721e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1613 8.7310239672660828e-02</internalNodes>
          <leafValues>
            -3.3613391220569611e-02 4.7786781191825867e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1614 2.1971999667584896e-03</internalNodes>
          <leafValues>
            6.0207970440387726e-02 -2.1543750166893005e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1615 -7.4302748544141650e-05</internalNodes>
          <leafValues>
            1.4141289889812469e-01 -1.2711560726165771e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1616 -2.9314011335372925e-01</internalNodes>
          <leafValues>
            -5.5598288774490356e-01 7.8105749562382698e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1617 7.7996537089347839e-02</internalNodes>
          <leafValues>
            -2.0238140597939491e-02 2.2233769297599792e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1618 4.9733570776879787e-03</internalNodes>
          <leafValues>
            -1.5410329401493073e-01 9.8874516785144806e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1619 -6.2232650816440582e-02</internalNodes>
          <leafValues>
            -2.5253909826278687e-01 2.5864329189062119e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1620 -7.4750548228621483e-03</internalNodes>
          <leafValues>
            -1.9071790575981140e-01 8.4528200328350067e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1621 2.2246010601520538e-02</internalNodes>
          <leafValues>
            -3.1024629250168800e-02 1.5289239585399628e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1622 -1.2305259704589844e-02</internalNodes>
          <leafValues>
            1.1693249642848969e-01 -1.1092559993267059e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1623 -1.3985290424898267e-03</internalNodes>
          <leafValues>
            -2.0435670018196106e-01 8.7592259049415588e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1624 3.6361250281333923e-01</internalNodes>
          <leafValues>
            -1.8750319257378578e-02 8.5054528713226318e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1625 -3.8815739098936319e-03</internalNodes>
          <leafValues>
            8.0643877387046814e-02 -1.0520999878644943e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1626 -5.2500631660223007e-02</internalNodes>
          <leafValues>
            3.8002520799636841e-01 -3.6049079149961472e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1627 -7.9602311598137021e-04</internalNodes>
          <leafValues>
            3.3794969320297241e-02 -7.5603879988193512e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1628 -2.0066089928150177e-02</internalNodes>
          <leafValues>
            -4.3842989206314087e-01 3.3389199525117874e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1629 -2.4233239237219095e-03</internalNodes>
          <leafValues>
            -9.3005247414112091e-02 4.9772828817367554e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1630 -6.8737422116100788e-03</internalNodes>
          <leafValues>
            2.0374830067157745e-01 -5.8165848255157471e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1631 6.5535600297152996e-03</internalNodes>
          <leafValues>
            -7.0293396711349487e-02 1.4400149881839752e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1632 -1.6780680045485497e-02</internalNodes>
          <leafValues>
            -3.2226520776748657e-01 4.3717250227928162e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1633 2.5448070839047432e-02</internalNodes>
          <leafValues>
            4.3461918830871582e-02 -1.5376989543437958e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1634 3.4656568896025419e-03</internalNodes>
          <leafValues>
            -6.3119992613792419e-02 2.1394529938697815e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1635 1.0132250189781189e-01</internalNodes>
          <leafValues>
            -1.7095830291509628e-02 1.8853299319744110e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1636 1.0714309662580490e-01</internalNodes>
          <leafValues>
            3.5406891256570816e-02 -3.4869039058685303e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1637 -1.4500999823212624e-02</internalNodes>
          <leafValues>
            3.7903580814599991e-02 -4.9169208854436874e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1638 -1.5354759991168976e-01</internalNodes>
          <leafValues>
            3.5048320889472961e-01 -3.2774008810520172e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1639 -6.5137587487697601e-02</internalNodes>
          <leafValues>
            -4.1380020976066589e-01 7.3137627914547920e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1640 -2.9204839374870062e-03</internalNodes>
          <leafValues>
            -1.3756680488586426e-01 9.0795390307903290e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1641 -3.4104570746421814e-01</internalNodes>
          <leafValues>
            -6.7252027988433838e-01 1.5200230292975903e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1642 -4.4478259951574728e-05</internalNodes>
          <leafValues>
            9.6579946577548981e-02 -1.0403420031070709e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1643 -1.1172229796648026e-01</internalNodes>
          <leafValues>
            -4.2234420776367188e-01 4.9457307904958725e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1644 2.0429869182407856e-03</internalNodes>
          <leafValues>
            9.9474698305130005e-02 -1.0384540259838104e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1645 -7.2571309283375740e-03</internalNodes>
          <leafValues>
            -1.5049630403518677e-01 2.9724840074777603e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1646 -8.4451176226139069e-03</internalNodes>
          <leafValues>
            9.5648579299449921e-02 -1.1805369704961777e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1647 -3.0194969847798347e-02</internalNodes>
          <leafValues>
            4.6570628881454468e-01 -1.4386899769306183e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1648 5.7423918042331934e-04</internalNodes>
          <leafValues>
            -1.0382310301065445e-01 1.5052829682826996e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1649 8.2014611689373851e-04</internalNodes>
          <leafValues>
            -7.5132526457309723e-02 1.0363759845495224e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1650 7.0748180150985718e-03</internalNodes>
          <leafValues>
            6.6062167286872864e-02 -1.7638419568538666e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1651 4.8304669559001923e-02</internalNodes>
          <leafValues>
            -1.7767660319805145e-02 2.6820158958435059e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1652 7.9041812568902969e-03</internalNodes>
          <leafValues>
            5.1522739231586456e-02 -2.0632369816303253e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1653 8.4705486893653870e-02</internalNodes>
          <leafValues>
            7.2250380180776119e-03 -5.9514737129211426e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1654 3.9120440487749875e-04</internalNodes>
          <leafValues>
            -1.0663530230522156e-01 1.1103810369968414e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1655 1.5959320589900017e-02</internalNodes>
          <leafValues>
            -4.8573691397905350e-02 2.5832009315490723e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1656 -1.8649259582161903e-03</internalNodes>
          <leafValues>
            1.1551269888877869e-01 -1.5048590302467346e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1657 1.2727979570627213e-02</internalNodes>
          <leafValues>
            4.7930240631103516e-02 -3.0310231447219849e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1658 -1.5954229747876525e-03</internalNodes>
          <leafValues>
            -1.5537570416927338e-01 8.3214886486530304e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1659 2.0234890282154083e-01</internalNodes>
          <leafValues>
            1.1625860352069139e-03 -1.0000209808349609e+00</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1660 -3.9196871221065521e-02</internalNodes>
          <leafValues>
            3.0884549021720886e-01 -4.4524021446704865e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1661 1.5810640528798103e-02</internalNodes>
          <leafValues>
            -1.5927329659461975e-02 1.0144449770450592e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1662 -2.1568681113421917e-03</internalNodes>
          <leafValues>
            9.5205381512641907e-02 -1.2910960614681244e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1663 -3.4604359418153763e-02</internalNodes>
          <leafValues>
            2.7843558788299561e-01 -1.0775060392916203e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1664 -2.6206790935248137e-03</internalNodes>
          <leafValues>
            -1.3744530081748962e-01 9.2945456504821777e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1665 4.6692821197211742e-03</internalNodes>
          <leafValues>
            -5.8331821113824844e-02 1.5733839571475983e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1666 7.8623533248901367e-02</internalNodes>
          <leafValues>
            1.1130830273032188e-02 -9.7138148546218872e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1667 3.9556730538606644e-02</internalNodes>
          <leafValues>
            2.1708509884774685e-03 -4.3425449728965759e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1668 4.0571438148617744e-03</internalNodes>
          <leafValues>
            8.6120717227458954e-02 -1.5579399466514587e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1669 -1.5014669857919216e-02</internalNodes>
          <leafValues>
            1.3523979485034943e-01 -2.5724019855260849e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1670 4.6183250378817320e-04</internalNodes>
          <leafValues>
            -1.0766889899969101e-01 1.3633869588375092e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1671 5.2875209599733353e-02</internalNodes>
          <leafValues>
            5.4555749520659447e-03 -3.9382910728454590e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1672 -5.9510860592126846e-02</internalNodes>
          <leafValues>
            2.8690820932388306e-01 -4.2876079678535461e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1673 1.6650360077619553e-02</internalNodes>
          <leafValues>
            2.8605299070477486e-02 -3.0349490046501160e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1674 1.4959629625082016e-02</internalNodes>
          <leafValues>
            -5.2699029445648193e-02 2.1825259923934937e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1675 -9.6224267035722733e-03</internalNodes>
          <leafValues>
            -2.1431450545787811e-01 4.8350628465414047e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1676 -4.5304261147975922e-02</internalNodes>
          <leafValues>
            -8.7308478355407715e-01 1.2449770234525204e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1677 -7.4465242214500904e-03</internalNodes>
          <leafValues>
            -1.3586209714412689e-01 3.3087320625782013e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1678 -1.1953880311921239e-03</internalNodes>
          <leafValues>
            1.4848570525646210e-01 -8.5291646420955658e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1679 5.6622507981956005e-03</internalNodes>
          <leafValues>
            -5.3212448954582214e-02 1.2967950105667114e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1680 1.3971360400319099e-02</internalNodes>
          <leafValues>
            2.5338830426335335e-02 -4.2097410559654236e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1681 -4.5216218568384647e-03</internalNodes>
          <leafValues>
            1.2621529400348663e-01 -6.3135430216789246e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1682 4.7776158899068832e-03</internalNodes>
          <leafValues>
            -6.2899917364120483e-02 1.7724449932575226e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1683 -5.8305878192186356e-03</internalNodes>
          <leafValues>
            8.7906002998352051e-02 -1.5553380548954010e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1684 -1.5879280865192413e-02</internalNodes>
          <leafValues>
            -1.2694430351257324e-01 1.0280299931764603e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1685 1.9526369869709015e-03</internalNodes>
          <leafValues>
            -7.6803453266620636e-02 4.7297749668359756e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1686 2.4521650746464729e-02</internalNodes>
          <leafValues>
            -2.7714680880308151e-02 4.0350469946861267e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1687 -8.4529399871826172e-02</internalNodes>
          <leafValues>
            1. -2.1367999725043774e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1688 1.6844070050865412e-03</internalNodes>
          <leafValues>
            7.4043400585651398e-02 -1.6334819793701172e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1689 1.3399059884250164e-02</internalNodes>
          <leafValues>
            -4.2453180998563766e-02 2.4164129793643951e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1690 4.4182639569044113e-02</internalNodes>
          <leafValues>
            1.8039569258689880e-02 -6.4396840333938599e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1691 3.8327239453792572e-02</internalNodes>
          <leafValues>
            7.5849238783121109e-03 -3.6534211039543152e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1692 2.5997089687734842e-03</internalNodes>
          <leafValues>
            -8.8553480803966522e-02 1.3763660192489624e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1693 1.0775480419397354e-02</internalNodes>
          <leafValues>
            4.5753169804811478e-02 -1.1956000328063965e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1694 -2.0433649420738220e-02</internalNodes>
          <leafValues>
            2.2020170092582703e-01 -5.1925841718912125e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1695 -1.2402729690074921e-01</internalNodes>
          <leafValues>
            8.8846582174301147e-01 -5.1234480924904346e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1696 4.7838478349149227e-03</internalNodes>
          <leafValues>
            5.3047031164169312e-02 -2.1085900068283081e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1697 -4.5895349234342575e-02</internalNodes>
          <leafValues>
            4.4482690095901489e-01 -1.5117119997739792e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1698 1.4473790302872658e-02</internalNodes>
          <leafValues>
            -4.5201409608125687e-02 2.3556250333786011e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1699 1.8887920305132866e-03</internalNodes>
          <leafValues>
            7.6443381607532501e-02 -1.6385370492935181e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1700 -1.9082069396972656e-01</internalNodes>
          <leafValues>
            6.4662021398544312e-01 -1.8242619931697845e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1701 7.2158463299274445e-02</internalNodes>
          <leafValues>
            6.2836478464305401e-03 -7.4822348356246948e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1702 9.7802944947034121e-04</internalNodes>
          <leafValues>
            7.9063102602958679e-02 -1.3163650035858154e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1703 4.8602250171825290e-04</internalNodes>
          <leafValues>
            -4.2594909667968750e-02 6.9462761282920837e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1704 -1.0882800444960594e-02</internalNodes>
          <leafValues>
            -2.4503070116043091e-01 5.2326161414384842e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1705 1.1573769734241068e-04</internalNodes>
          <leafValues>
            -6.6729307174682617e-02 8.7088912725448608e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1706 2.0960739348083735e-03</internalNodes>
          <leafValues>
            -7.6154567301273346e-02 1.3598169386386871e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1707 4.3664351105690002e-02</internalNodes>
          <leafValues>
            8.4812156856060028e-03 -8.1097167730331421e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1708 -1.1464370181784034e-03</internalNodes>
          <leafValues>
            1.2721230089664459e-01 -8.4783419966697693e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1709 -5.5613541044294834e-03</internalNodes>
          <leafValues>
            -1.9722530245780945e-01 5.4411068558692932e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1710 3.4083850681781769e-02</internalNodes>
          <leafValues>
            -3.2338548451662064e-02 3.4062281250953674e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1711 5.1227081567049026e-02</internalNodes>
          <leafValues>
            -1.3262039981782436e-02 2.3953630030155182e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1712 3.3531729131937027e-02</internalNodes>
          <leafValues>
            2.0279919728636742e-02 -4.8339051008224487e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1713 1.5396219678223133e-02</internalNodes>
          <leafValues>
            -2.9320189729332924e-02 1.5866099298000336e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1714 -1.7550770193338394e-02</internalNodes>
          <leafValues>
            2.7488970756530762e-01 -3.7798319011926651e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1715 -7.5705647468566895e-02</internalNodes>
          <leafValues>
            -8.2214397192001343e-01 3.8814740255475044e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1716 -5.3475350141525269e-03</internalNodes>
          <leafValues>
            -1.6710759699344635e-01 7.7180616557598114e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1717 -3.3435279037803411e-03</internalNodes>
          <leafValues>
            -1.0673490166664124e-01 4.7575470060110092e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1718 1.9328270107507706e-02</internalNodes>
          <leafValues>
            -4.6563290059566498e-02 2.4716560542583466e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1719 8.5368983447551727e-02</internalNodes>
          <leafValues>
            2.3296920582652092e-02 -5.0002247095108032e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1720 2.5927850510925055e-03</internalNodes>
          <leafValues>
            -1.1182250082492828e-01 1.1046089977025986e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1721 -9.1061238199472427e-03</internalNodes>
          <leafValues>
            4.7107011079788208e-02 -5.5807661265134811e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1722 1.0170699656009674e-01</internalNodes>
          <leafValues>
            -1.5966609120368958e-02 6.9857317209243774e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1723 2.2854980081319809e-02</internalNodes>
          <leafValues>
            -1.7226219177246094e-02 1.2225689738988876e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1724 -1.6577079892158508e-02</internalNodes>
          <leafValues>
            -2.2225829958915710e-01 5.6578300893306732e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1725 -2.3641420528292656e-02</internalNodes>
          <leafValues>
            -2.7734050154685974e-01 1.6076890751719475e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1726 5.6385230273008347e-03</internalNodes>
          <leafValues>
            4.5439280569553375e-02 -2.2549630701541901e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1727 5.7422029785811901e-03</internalNodes>
          <leafValues>
            -7.8568778932094574e-02 1.5234960615634918e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1728 -4.3363519944250584e-04</internalNodes>
          <leafValues>
            9.5920950174331665e-02 -1.1274240165948868e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1729 1.0267919860780239e-02</internalNodes>
          <leafValues>
            -4.9332991242408752e-02 2.4810829758644104e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1730 1.3865719549357891e-02</internalNodes>
          <leafValues>
            7.0547938346862793e-02 -1.8594330549240112e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>127</maxWeakCount>
      <stageThreshold>-3.0620599746704102e+01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1731 -4.6980630606412888e-02</internalNodes>
          <leafValues>
            1.7078550159931183e-01 -1.5687310695648193e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1732 -1.1967960000038147e-01</internalNodes>
          <leafValues>
            5.1738417148590088e-01 -1.1747590266168118e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1733 -2.8477180749177933e-02</internalNodes>
          <leafValues>
            2.3505200445652008e-01 -5.7424411177635193e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1734 1.9697479903697968e-01</internalNodes>
          <leafValues>
            -9.3123828992247581e-04 1.0037239789962769e+00</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1735 7.9039083793759346e-03</internalNodes>
          <leafValues>
            8.3357498049736023e-02 -1.6527499258518219e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1736 3.9338979870080948e-02</internalNodes>
          <leafValues>
            -6.5605872077867389e-04 3.2361468672752380e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1737 -1.5762429684400558e-03</internalNodes>
          <leafValues>
            9.1129466891288757e-02 -1.4164330065250397e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1738 2.0851049339398742e-04</internalNodes>
          <leafValues>
            -1.3802680373191833e-01 7.7212989330291748e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1739 -2.6843539671972394e-04</internalNodes>
          <leafValues>
            1.3646720349788666e-01 -9.4255752861499786e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1740 8.8506387546658516e-03</internalNodes>
          <leafValues>
            2.4603420868515968e-02 -1.6884680092334747e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1741 -8.4813922876492143e-04</internalNodes>
          <leafValues>
            -1.3972400128841400e-01 1.1566729843616486e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1742 -3.7090150726726279e-05</internalNodes>
          <leafValues>
            7.5284272432327271e-02 -1.7708149552345276e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1743 -2.1533910185098648e-02</internalNodes>
          <leafValues>
            2.0233030617237091e-01 -6.6978476941585541e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1744 1.1713660322129726e-02</internalNodes>
          <leafValues>
            8.6853489279747009e-02 -1.1251810193061829e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1745 -9.8365638405084610e-03</internalNodes>
          <leafValues>
            3.0164790153503418e-01 -5.0179660320281982e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1746 -6.2104999087750912e-03</internalNodes>
          <leafValues>
            6.8224228918552399e-02 -9.4441823661327362e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1747 -2.0034300163388252e-02</internalNodes>
          <leafValues>
            -2.8657549619674683e-01 4.5728500932455063e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1748 -2.2154829639475793e-04</internalNodes>
          <leafValues>
            7.1603760123252869e-02 -8.7115049362182617e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1749 -5.2436119876801968e-03</internalNodes>
          <leafValues>
            1.3439500331878662e-01 -9.0288907289505005e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1750 -1.1711229570209980e-02</internalNodes>
          <leafValues>
            1.4874699711799622e-01 -2.5951780378818512e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1751 5.8587929233908653e-03</internalNodes>
          <leafValues>
            -6.6982023417949677e-02 1.8096329271793365e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1752 1.0432569682598114e-01</internalNodes>
          <leafValues>
            1.0209330357611179e-02 -7.9540812969207764e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1753 -1.7049130052328110e-02</internalNodes>
          <leafValues>
            -2.0516310632228851e-01 6.4470991492271423e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1754 2.5877699255943298e-02</internalNodes>
          <leafValues>
            -3.0079720541834831e-02 1.6041970252990723e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1755 -4.0637338533997536e-03</internalNodes>
          <leafValues>
            1.0870960354804993e-01 -1.1665400117635727e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1756 -1.9286720082163811e-02</internalNodes>
          <leafValues>
            -1.2503950297832489e-01 2.8055189177393913e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1757 -7.2130301305151079e-06</internalNodes>
          <leafValues>
            1.1845260113477707e-01 -1.2367019802331924e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1758 -2.6098350062966347e-03</internalNodes>
          <leafValues>
            -1.4498670399188995e-01 8.2318760454654694e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1759 3.2303779153153300e-04</internalNodes>
          <leafValues>
            -9.5855496823787689e-02 1.1992660164833069e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1760 -1.1308960383757949e-03</internalNodes>
          <leafValues>
            1.2882959842681885e-01 -8.2697473466396332e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1761 1.7176469787955284e-02</internalNodes>
          <leafValues>
            3.6024659872055054e-02 -3.0873811244964600e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1762 -1.0515330359339714e-02</internalNodes>
          <leafValues>
            9.6330337226390839e-02 -1.0785780102014542e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1763 5.0583500415086746e-02</internalNodes>
          <leafValues>
            -3.4715801477432251e-02 4.5134508609771729e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1764 8.7582931155338883e-04</internalNodes>
          <leafValues>
            -9.5677152276039124e-02 7.3631688952445984e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1765 -3.1957220286130905e-02</internalNodes>
          <leafValues>
            -3.1473490595817566e-01 3.6329280585050583e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1766 5.9863331262022257e-04</internalNodes>
          <leafValues>
            -4.2676690965890884e-02 5.4342899471521378e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1767 -6.6270949319005013e-03</internalNodes>
          <leafValues>
            7.3510922491550446e-02 -1.7309080064296722e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1768 -7.3186516761779785e-02</internalNodes>
          <leafValues>
            6.8777692317962646e-01 -5.6781149469316006e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1769 2.0290840417146683e-02</internalNodes>
          <leafValues>
            -4.0720541030168533e-02 3.0450868606567383e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1770 -3.0989840161055326e-03</internalNodes>
          <leafValues>
            -1.2787370383739471e-01 5.4329689592123032e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1771 -1.1258859885856509e-03</internalNodes>
          <leafValues>
            1.1980079859495163e-01 -8.3477236330509186e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1772 3.9993048994801939e-04</internalNodes>
          <leafValues>
            -9.5427073538303375e-02 7.6952911913394928e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1773 1.1202540248632431e-02</internalNodes>
          <leafValues>
            2.5125309824943542e-02 -4.0314701199531555e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1774 -2.1753970533609390e-02</internalNodes>
          <leafValues>
            -2.3042400181293488e-01 1.5338519588112831e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1775 7.6912459917366505e-05</internalNodes>
          <leafValues>
            -9.5581486821174622e-02 1.0388170182704926e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1776 9.1011539101600647e-02</internalNodes>
          <leafValues>
            -8.7168300524353981e-03 7.5593751668930054e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1777 -4.3160789646208286e-03</internalNodes>
          <leafValues>
            1.3494439423084259e-01 -7.0152096450328827e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1778 -5.0581190735101700e-02</internalNodes>
          <leafValues>
            -6.6112691164016724e-01 2.2676400840282440e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1779 -8.3926003426313400e-03</internalNodes>
          <leafValues>
            -1.2883609533309937e-01 7.7920481562614441e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1780 5.5040661245584488e-02</internalNodes>
          <leafValues>
            7.7853789553046227e-03 -2.7820050716400146e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1781 -4.1862551122903824e-02</internalNodes>
          <leafValues>
            4.3335449695587158e-01 -2.9194639995694160e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1782 -7.4230520986020565e-03</internalNodes>
          <leafValues>
            1.3154500722885132e-01 -3.2047510147094727e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1783 1.9948489498347044e-03</internalNodes>
          <leafValues>
            8.3299688994884491e-02 -1.1662559956312180e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1784 4.1851431131362915e-02</internalNodes>
          <leafValues>
            4.1461169719696045e-02 -1.2815159559249878e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1785 2.7844381332397461e-01</internalNodes>
          <leafValues>
            -2.2612810134887695e-02 5.2236318588256836e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1786 -7.1095931343734264e-03</internalNodes>
          <leafValues>
            1.2902510166168213e-01 -2.7944799512624741e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1787 1.1175610125064850e-02</internalNodes>
          <leafValues>
            5.1366660743951797e-02 -1.9559539854526520e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1788 -1.0364210233092308e-02</internalNodes>
          <leafValues>
            -7.2631381452083588e-02 1.5199509263038635e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1789 -9.4094304367899895e-03</internalNodes>
          <leafValues>
            -2.0993369817733765e-01 5.3346861153841019e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1790 -1.0375010222196579e-01</internalNodes>
          <leafValues>
            -3.3693191409111023e-01 3.9442018605768681e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1791 -9.5977628370746970e-04</internalNodes>
          <leafValues>
            1.0307610034942627e-01 -1.0574100166559219e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1792 -5.5816810578107834e-02</internalNodes>
          <leafValues>
            2.6074001193046570e-01 -4.4885180890560150e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1793 -1.3430939614772797e-01</internalNodes>
          <leafValues>
            -8.1660747528076172e-01 1.5410860069096088e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1794 6.0456950217485428e-02</internalNodes>
          <leafValues>
            -3.0265029054135084e-03 -9.9991780519485474e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1795 2.4359079077839851e-02</internalNodes>
          <leafValues>
            2.4191310629248619e-02 -4.6632158756256104e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1796 5.2735779434442520e-02</internalNodes>
          <leafValues>
            -2.4266760796308517e-02 2.1460479497909546e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1797 -5.5626039393246174e-03</internalNodes>
          <leafValues>
            1.0879939794540405e-01 -1.2120909988880157e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1798 9.0855263173580170e-02</internalNodes>
          <leafValues>
            1.0956900223391131e-04 -9.9975770711898804e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1799 -3.4681189805269241e-02</internalNodes>
          <leafValues>
            -4.5409980416297913e-01 2.3691149428486824e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1800 -2.9579090551123954e-05</internalNodes>
          <leafValues>
            4.8031318932771683e-02 -4.9872968345880508e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1801 2.6277130469679832e-02</internalNodes>
          <leafValues>
            -2.9456760734319687e-02 3.3974370360374451e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1802 -4.6276021748781204e-02</internalNodes>
          <leafValues>
            4.5496609807014465e-01 -1.0359579697251320e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1803 1.2048200005665421e-04</internalNodes>
          <leafValues>
            -1.0575199872255325e-01 1.0096730291843414e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1804 6.8154390901327133e-03</internalNodes>
          <leafValues>
            2.8495609760284424e-02 -9.9765069782733917e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1805 1.6169620212167501e-03</internalNodes>
          <leafValues>
            -1.3256169855594635e-01 8.7828978896141052e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1806 1.4563379809260368e-02</internalNodes>
          <leafValues>
            -4.3079901486635208e-02 2.5113260746002197e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1807 2.0352909341454506e-02</internalNodes>
          <leafValues>
            3.9463639259338379e-02 -3.2518970966339111e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1808 -2.0789269357919693e-02</internalNodes>
          <leafValues>
            1.8993359804153442e-01 -2.1271999925374985e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1809 3.1780101358890533e-02</internalNodes>
          <leafValues>
            -2.3768220096826553e-02 4.3957829475402832e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1810 1.2459229677915573e-01</internalNodes>
          <leafValues>
            6.5275398083031178e-03 -9.9991798400878906e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1811 -8.4007039666175842e-02</internalNodes>
          <leafValues>
            -3.5620281100273132e-01 2.8916560113430023e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1812 9.6772145479917526e-03</internalNodes>
          <leafValues>
            6.4073942601680756e-02 -1.5482710301876068e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1813 1.0405039787292480e-01</internalNodes>
          <leafValues>
            -2.2652050480246544e-02 5.7623207569122314e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1814 4.0814410895109177e-02</internalNodes>
          <leafValues>
            -3.7368569523096085e-02 7.7298507094383240e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1815 -4.6916189789772034e-01</internalNodes>
          <leafValues>
            -7.7304631471633911e-01 1.3607080094516277e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1816 -1.3723419606685638e-01</internalNodes>
          <leafValues>
            -1. -1.7328710528090596e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1817 3.7569448351860046e-02</internalNodes>
          <leafValues>
            3.1412709504365921e-02 -3.5512429475784302e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1818 -1.2645379640161991e-02</internalNodes>
          <leafValues>
            -7.1322880685329437e-02 4.1889548301696777e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1819 3.9933860301971436e-02</internalNodes>
          <leafValues>
            -3.3447001129388809e-02 3.5932940244674683e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1820 1.7207439988851547e-02</internalNodes>
          <leafValues>
            2.6126530021429062e-02 -7.7634379267692566e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1821 5.9702228754758835e-02</internalNodes>
          <leafValues>
            -2.3717980831861496e-02 5.7321798801422119e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1822 7.9917803406715393e-02</internalNodes>
          <leafValues>
            -9.7547564655542374e-03 4.3467441201210022e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1823 1.1351720243692398e-01</internalNodes>
          <leafValues>
            -3.8921970874071121e-02 2.6120808720588684e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1824 4.8379451036453247e-01</internalNodes>
          <leafValues>
            7.8452667221426964e-03 -6.5024161338806152e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1825 -1.0045070201158524e-01</internalNodes>
          <leafValues>
            -8.0072021484375000e-01 1.2250199913978577e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1826 2.7176019549369812e-01</internalNodes>
          <leafValues>
            4.4636582024395466e-03 -6.9393122196197510e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1827 -1.2301249802112579e-01</internalNodes>
          <leafValues>
            3.2483839988708496e-01 -3.3841550350189209e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1828 6.1188749969005585e-02</internalNodes>
          <leafValues>
            7.1536018513143063e-03 -7.7817517518997192e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1829 -7.8828241676092148e-03</internalNodes>
          <leafValues>
            -1.9754239916801453e-01 6.7795433104038239e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1830 -2.5584879517555237e-01</internalNodes>
          <leafValues>
            -1. 1.4300020411610603e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1831 1.3098469376564026e-01</internalNodes>
          <leafValues>
            -1.6668310388922691e-02 7.4547207355499268e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1832 -8.4553077816963196e-02</internalNodes>
          <leafValues>
            -6.3423901796340942e-01 8.3142798393964767e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1833 -8.8297717273235321e-02</internalNodes>
          <leafValues>
            -8.5705971717834473e-01 1.0549940168857574e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1834 -1.0374879837036133e-01</internalNodes>
          <leafValues>
            1.2073180079460144e-01 -2.2488579154014587e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1835 1.4872249448671937e-03</internalNodes>
          <leafValues>
            -1.1096440255641937e-01 1.0405410081148148e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1836 2.1364030241966248e-01</internalNodes>
          <leafValues>
            7.3841079138219357e-03 -4.9760338664054871e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1837 2.6294309645891190e-02</internalNodes>
          <leafValues>
            -6.3212700188159943e-02 2.6284760236740112e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1838 -2.6777000166475773e-03</internalNodes>
          <leafValues>
            5.6488350033760071e-02 -1.0174310207366943e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1839 -2.1261540241539478e-03</internalNodes>
          <leafValues>
            -1.6442880034446716e-01 6.6159963607788086e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1840 -8.2200914621353149e-03</internalNodes>
          <leafValues>
            -1.6132779419422150e-01 8.3515472710132599e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1841 -1.1701880022883415e-02</internalNodes>
          <leafValues>
            2.1516199409961700e-01 -5.9116050601005554e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1842 -7.0460740244016051e-04</internalNodes>
          <leafValues>
            9.6142299473285675e-02 -1.3008759915828705e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1843 -1.9671309273689985e-03</internalNodes>
          <leafValues>
            1.2605039775371552e-01 -8.8542640209197998e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1844 -9.5004076138138771e-03</internalNodes>
          <leafValues>
            -2.3604579269886017e-01 4.5922629535198212e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1845 2.6802370324730873e-02</internalNodes>
          <leafValues>
            -4.8966769129037857e-02 2.3887130618095398e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1846 2.2177420556545258e-02</internalNodes>
          <leafValues>
            -1.2560590170323849e-02 2.7084270119667053e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1847 9.3382880091667175e-02</internalNodes>
          <leafValues>
            3.3835850656032562e-02 -3.9707890152931213e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1848 -1.3151080347597599e-02</internalNodes>
          <leafValues>
            -1.1364260315895081e-01 2.5930739939212799e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1849 2.6929581072181463e-03</internalNodes>
          <leafValues>
            6.8202346563339233e-02 -1.6290910542011261e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1850 -5.7519129477441311e-03</internalNodes>
          <leafValues>
            1.3197720050811768e-01 -5.7711899280548096e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1851 -1.1071159970015287e-03</internalNodes>
          <leafValues>
            1.4550089836120605e-01 -7.7300041913986206e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1852 3.1805180013179779e-02</internalNodes>
          <leafValues>
            1.4181279577314854e-02 -2.1803429722785950e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1853 4.0729498863220215e-01</internalNodes>
          <leafValues>
            -1.3772940263152122e-02 7.4853348731994629e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1854 7.0173077285289764e-02</internalNodes>
          <leafValues>
            1.1535810306668282e-02 -8.6094629764556885e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1855 -1.9437450100667775e-04</internalNodes>
          <leafValues>
            6.3009992241859436e-02 -1.5111440420150757e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1856 3.9425559341907501e-02</internalNodes>
          <leafValues>
            2.4115329608321190e-02 -4.7253820300102234e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1857 2.6128459721803665e-03</internalNodes>
          <leafValues>
            5.3963150829076767e-02 -1.7429760098457336e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>152</maxWeakCount>
      <stageThreshold>-3.0691600799560547e+01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1858 1.0468430072069168e-01</internalNodes>
          <leafValues>
            -4.7570109367370605e-02 4.2454048991203308e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1859 -4.2946420609951019e-02</internalNodes>
          <leafValues>
            1.6328890621662140e-01 -1.2655169703066349e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1860 -8.1577729433774948e-03</internalNodes>
          <leafValues>
            1.0235799849033356e-01 -1.0876630246639252e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1861 2.1813691128045321e-03</internalNodes>
          <leafValues>
            8.7985247373580933e-02 -5.5899761617183685e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1862 -6.5157511271536350e-03</internalNodes>
          <leafValues>
            8.2863852381706238e-02 -1.3736319541931152e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1863 2.4716500192880630e-02</internalNodes>
          <leafValues>
            1.6755210235714912e-02 1.3371250033378601e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1864 -5.9396267170086503e-04</internalNodes>
          <leafValues>
            -1.3771370053291321e-01 1.0501290112733841e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1865 2.9373820871114731e-02</internalNodes>
          <leafValues>
            -4.4581398367881775e-02 4.2731860280036926e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1866 -1.6576919704675674e-02</internalNodes>
          <leafValues>
            -2.9827460646629333e-01 2.9718369245529175e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1867 9.4569493085145950e-03</internalNodes>
          <leafValues>
            5.3616948425769806e-02 -7.6675526797771454e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1868 7.4581913650035858e-02</internalNodes>
          <leafValues>
            -4.6554408967494965e-02 3.0179610848426819e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1869 -3.8055621087551117e-02</internalNodes>
          <leafValues>
            -2.8255119919776917e-01 2.0355690270662308e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1870 1.1065539903938770e-02</internalNodes>
          <leafValues>
            -5.3942598402500153e-02 2.3132629692554474e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1871 1.3538219965994358e-02</internalNodes>
          <leafValues>
            2.8102980926632881e-02 -2.1802890300750732e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1872 4.6914750710129738e-03</internalNodes>
          <leafValues>
            6.3617020845413208e-02 -1.7460820078849792e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1873 4.3054440617561340e-01</internalNodes>
          <leafValues>
            -2.1062379702925682e-02 5.7197797298431396e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1874 1.4298999449238181e-03</internalNodes>
          <leafValues>
            -1.6780039668083191e-01 7.6851062476634979e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1875 2.7855230495333672e-02</internalNodes>
          <leafValues>
            -3.5647969692945480e-02 2.8956910967826843e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1876 1.4391670003533363e-02</internalNodes>
          <leafValues>
            8.3300426602363586e-02 -1.2951320409774780e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1877 -7.7637381851673126e-02</internalNodes>
          <leafValues>
            -1. 8.1426621181890368e-04</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1878 1.6051199287176132e-02</internalNodes>
          <leafValues>
            -5.4008588194847107e-02 2.1967799961566925e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1879 -7.0988729596138000e-02</internalNodes>
          <leafValues>
            6.1602139472961426e-01 -1.6476400196552277e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1880 -5.8310989290475845e-02</internalNodes>
          <leafValues>
            -9.5955359935760498e-01 1.2517100200057030e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1881 -7.9547446221113205e-03</internalNodes>
          <leafValues>
            -9.3684002757072449e-02 3.3896960318088531e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1882 -4.9685798585414886e-02</internalNodes>
          <leafValues>
            3.1466799974441528e-01 -2.9716050252318382e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1883 9.7751528024673462e-02</internalNodes>
          <leafValues>
            7.5905729318037629e-04 -6.7009872198104858e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1884 7.5908802449703217e-02</internalNodes>
          <leafValues>
            1.6073329374194145e-02 -6.6251361370086670e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1885 1.3333460083231330e-03</internalNodes>
          <leafValues>
            5.2241399884223938e-02 -1.8808710575103760e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1886 6.9728610105812550e-04</internalNodes>
          <leafValues>
            -8.9044801890850067e-02 1.6642339527606964e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1887 2.0889509469270706e-02</internalNodes>
          <leafValues>
            2.1368719637393951e-02 -1.6083440184593201e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1888 -1.7649700166657567e-03</internalNodes>
          <leafValues>
            1.2398529797792435e-01 -8.5922397673130035e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1889 2.7779850643128157e-03</internalNodes>
          <leafValues>
            -4.4366151094436646e-02 2.9322549700737000e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1890 7.9974532127380371e-04</internalNodes>
          <leafValues>
            -1.2351520359516144e-01 8.8818296790122986e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1891 7.0215959567576647e-04</internalNodes>
          <leafValues>
            -8.0154180526733398e-02 1.4544290304183960e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1892 -4.0604420006275177e-02</internalNodes>
          <leafValues>
            -3.6047580838203430e-01 3.4314859658479691e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1893 -4.1686851531267166e-02</internalNodes>
          <leafValues>
            -2.0927760004997253e-01 8.5808392614126205e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1894 -4.6390198171138763e-02</internalNodes>
          <leafValues>
            5.3768527507781982e-01 -2.2632500156760216e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1895 -1.5822030603885651e-01</internalNodes>
          <leafValues>
            -1. 1.4312319690361619e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1896 -7.5683370232582092e-02</internalNodes>
          <leafValues>
            -8.0503028631210327e-01 1.2843839824199677e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1897 -5.7808328419923782e-02</internalNodes>
          <leafValues>
            3.8675680756568909e-01 -1.2630320154130459e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1898 -4.5112581574358046e-05</internalNodes>
          <leafValues>
            7.4958987534046173e-02 -1.3433749973773956e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1899 3.9205480366945267e-02</internalNodes>
          <leafValues>
            2.1980579942464828e-02 -4.5748621225357056e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1900 4.4945240020751953e-02</internalNodes>
          <leafValues>
            -2.3763459175825119e-02 4.8715281486511230e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1901 -5.7849191129207611e-02</internalNodes>
          <leafValues>
            3.5563638806343079e-01 -6.2380530871450901e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1902 -1.0397239774465561e-01</internalNodes>
          <leafValues>
            -6.2262791395187378e-01 1.5022880397737026e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1903 -2.5238281488418579e-01</internalNodes>
          <leafValues>
            -5.9059482812881470e-01 -1.9238379900343716e-04</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1904 1.9675880670547485e-01</internalNodes>
          <leafValues>
            1.2625159695744514e-02 -7.2753208875656128e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1905 3.7412419915199280e-02</internalNodes>
          <leafValues>
            -2.3478340357542038e-02 1.2147639691829681e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1906 -8.0470675602555275e-03</internalNodes>
          <leafValues>
            -1.8167789280414581e-01 4.9743499606847763e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1907 4.1297491639852524e-02</internalNodes>
          <leafValues>
            1.0259049944579601e-02 -1.4679500460624695e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1908 -5.0735730677843094e-02</internalNodes>
          <leafValues>
            2.2679640352725983e-01 -4.9807049334049225e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1909 -3.6145109334029257e-04</internalNodes>
          <leafValues>
            4.1798278689384460e-02 -7.0410832762718201e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1910 -1.2359450012445450e-01</internalNodes>
          <leafValues>
            5.8283501863479614e-01 -1.6822429373860359e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1911 5.7071618735790253e-02</internalNodes>
          <leafValues>
            -4.0532071143388748e-02 1.7078270018100739e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1912 5.8561540208756924e-03</internalNodes>
          <leafValues>
            -1.3827900588512421e-01 8.2565233111381531e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1913 -1.1472850292921066e-01</internalNodes>
          <leafValues>
            -4.6754041314125061e-01 3.4348990302532911e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1914 2.0518699660897255e-02</internalNodes>
          <leafValues>
            8.1507943570613861e-02 -1.6894109547138214e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1915 5.4629769176244736e-02</internalNodes>
          <leafValues>
            -7.4763749726116657e-03 2.3640379309654236e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1916 -6.9312967360019684e-02</internalNodes>
          <leafValues>
            3.0071571469306946e-01 -3.4785300493240356e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1917 -7.4176848866045475e-03</internalNodes>
          <leafValues>
            -2.8766560554504395e-01 4.7531820833683014e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1918 1.0223260149359703e-02</internalNodes>
          <leafValues>
            -3.0834799632430077e-02 3.9249539375305176e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1919 -2.7346659451723099e-02</internalNodes>
          <leafValues>
            -1.5695489943027496e-01 1.3967529870569706e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1920 3.3875100314617157e-02</internalNodes>
          <leafValues>
            2.6063309982419014e-02 -3.9006409049034119e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1921 4.5174721628427505e-02</internalNodes>
          <leafValues>
            8.9199207723140717e-03 -5.6769150495529175e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1922 1.1488229967653751e-02</internalNodes>
          <leafValues>
            -4.5491419732570648e-02 2.5109928846359253e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1923 -1.0496149770915508e-02</internalNodes>
          <leafValues>
            6.4895443618297577e-02 -1.0623539984226227e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1924 6.0881208628416061e-03</internalNodes>
          <leafValues>
            8.0929182469844818e-02 -1.4776149392127991e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1925 -2.6524660643190145e-03</internalNodes>
          <leafValues>
            1.2062519788742065e-01 -7.2674863040447235e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1926 2.3559860419481993e-03</internalNodes>
          <leafValues>
            -8.1811271607875824e-02 1.4126540720462799e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1927 -2.6777219772338867e-01</internalNodes>
          <leafValues>
            -7.8083831071853638e-01 4.4526048004627228e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1928 1.5965799987316132e-01</internalNodes>
          <leafValues>
            2.8381649404764175e-02 -3.8967838883399963e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1929 5.1899369806051254e-02</internalNodes>
          <leafValues>
            -3.4305319190025330e-02 1.5921010076999664e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1930 -1.3652780326083302e-03</internalNodes>
          <leafValues>
            -1.3755479454994202e-01 7.2719998657703400e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1931 2.2497299313545227e-01</internalNodes>
          <leafValues>
            -4.8017292283475399e-03 9.9994850158691406e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1932 3.1434150878340006e-03</internalNodes>
          <leafValues>
            5.5151570588350296e-02 -1.6643160581588745e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1933 -6.2940339557826519e-03</internalNodes>
          <leafValues>
            6.2896028161048889e-02 -6.0436379164457321e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1934 5.1301911473274231e-02</internalNodes>
          <leafValues>
            -3.1671810895204544e-02 3.8534939289093018e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1935 -6.6980808973312378e-02</internalNodes>
          <leafValues>
            -1.0925900191068649e-01 8.9958757162094116e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1936 5.1464758813381195e-02</internalNodes>
          <leafValues>
            2.6210019364953041e-02 -4.2159339785575867e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1937 -9.0982139110565186e-02</internalNodes>
          <leafValues>
            3.2760378718376160e-01 -7.8134387731552124e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1938 5.2848970517516136e-03</internalNodes>
          <leafValues>
            -7.9399570822715759e-02 1.4998179674148560e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1939 -1.5017699915915728e-03</internalNodes>
          <leafValues>
            9.7703106701374054e-02 -7.3532037436962128e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1940 -2.5415199343115091e-03</internalNodes>
          <leafValues>
            6.7801132798194885e-02 -1.4883249998092651e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1941 4.4252820312976837e-02</internalNodes>
          <leafValues>
            1.6475830227136612e-02 -2.2880180180072784e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1942 -3.3457159996032715e-02</internalNodes>
          <leafValues>
            4.1966789960861206e-01 -3.2553531229496002e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1943 1.3529899716377258e-01</internalNodes>
          <leafValues>
            9.0894084423780441e-03 -7.3839122056961060e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1944 -3.7440970540046692e-02</internalNodes>
          <leafValues>
            -4.2613020539283752e-01 2.3972390219569206e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1945 -1.4479730452876538e-05</internalNodes>
          <leafValues>
            5.6783780455589294e-02 -1.5888829529285431e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1946 -1.1839280277490616e-01</internalNodes>
          <leafValues>
            5.0500631332397461e-01 -2.1859649568796158e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1947 -8.5000684484839439e-03</internalNodes>
          <leafValues>
            5.2339930087327957e-02 -4.5925021171569824e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1948 -1.4189509674906731e-02</internalNodes>
          <leafValues>
            -2.3597060143947601e-01 4.0358349680900574e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1949 7.3599420487880707e-02</internalNodes>
          <leafValues>
            3.2680039294064045e-03 -5.8853602409362793e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1950 5.4971270263195038e-02</internalNodes>
          <leafValues>
            -2.0196519792079926e-02 5.5482727289199829e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1951 -2.2816160693764687e-02</internalNodes>
          <leafValues>
            -1.7589579522609711e-01 1.7851740121841431e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1952 2.3204670287668705e-03</internalNodes>
          <leafValues>
            -8.1749923527240753e-02 1.2833079695701599e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1953 -1.0797909647226334e-01</internalNodes>
          <leafValues>
            -1. 1.7423679819330573e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1954 -4.1111931204795837e-02</internalNodes>
          <leafValues>
            5.8432698249816895e-01 -1.8878869712352753e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1955 -3.5695650149136782e-03</internalNodes>
          <leafValues>
            -1.7558470368385315e-01 6.4731426537036896e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1956 -6.6358670592308044e-02</internalNodes>
          <leafValues>
            -1. 9.2067662626504898e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1957 -1.8944580107927322e-02</internalNodes>
          <leafValues>
            2.5783088803291321e-01 -1.8944939598441124e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1958 -1.2871269881725311e-01</internalNodes>
          <leafValues>
            -5.8477258682250977e-01 1.4466489665210247e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1959 2.4218629114329815e-03</internalNodes>
          <leafValues>
            -7.3590897023677826e-02 7.0332102477550507e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1960 2.9718460515141487e-02</internalNodes>
          <leafValues>
            -2.3011969402432442e-02 4.0542769432067871e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1961 1.7555029690265656e-01</internalNodes>
          <leafValues>
            2.0808730274438858e-02 -3.7285649776458740e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1962 3.7122450768947601e-02</internalNodes>
          <leafValues>
            -2.7959629893302917e-02 3.5908779501914978e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1963 -3.8044541142880917e-03</internalNodes>
          <leafValues>
            -1.3337990641593933e-01 9.2061348259449005e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1964 -1.0930700227618217e-02</internalNodes>
          <leafValues>
            2.3196309804916382e-01 -4.4535879045724869e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1965 1.6103629767894745e-01</internalNodes>
          <leafValues>
            -8.7691349908709526e-03 2.2045169770717621e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1966 2.5971230119466782e-02</internalNodes>
          <leafValues>
            6.4421012997627258e-02 -1.8919080495834351e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1967 1.2638209760189056e-01</internalNodes>
          <leafValues>
            -1.0362179949879646e-02 1.7057189345359802e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1968 -9.1393403708934784e-03</internalNodes>
          <leafValues>
            -1.3828249275684357e-01 8.6790062487125397e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1969 1.7722090706229210e-02</internalNodes>
          <leafValues>
            3.9719890803098679e-02 -1.2294259667396545e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1970 -8.2425750792026520e-02</internalNodes>
          <leafValues>
            3.0023100972175598e-01 -3.3165920525789261e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1971 4.3892528861761093e-02</internalNodes>
          <leafValues>
            -1.3056339696049690e-02 9.8728686571121216e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1972 3.5575369838625193e-03</internalNodes>
          <leafValues>
            1.1186280101537704e-01 -9.2797823250293732e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1973 -1.5298820100724697e-02</internalNodes>
          <leafValues>
            -1.3007879257202148e-01 2.3159010335803032e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1974 -2.6504450943320990e-03</internalNodes>
          <leafValues>
            1.3526280224323273e-01 -7.3355458676815033e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1975 4.1636861860752106e-02</internalNodes>
          <leafValues>
            -1.9068980589509010e-02 3.5857999324798584e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1976 -7.5290258973836899e-03</internalNodes>
          <leafValues>
            -1.8672360479831696e-01 5.8248449116945267e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1977 -4.0031488984823227e-02</internalNodes>
          <leafValues>
            2.2969779372215271e-01 -1.4608230441808701e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1978 -1.3624709844589233e-01</internalNodes>
          <leafValues>
            -8.7086462974548340e-01 1.1211199685931206e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1979 4.5124008320271969e-03</internalNodes>
          <leafValues>
            -3.5644959658384323e-02 1.0103099793195724e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1980 5.4118070751428604e-02</internalNodes>
          <leafValues>
            -1.4689410105347633e-02 6.7652267217636108e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1981 -3.4553959965705872e-02</internalNodes>
          <leafValues>
            2.1854560077190399e-01 -9.7846649587154388e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1982 -2.5520840659737587e-02</internalNodes>
          <leafValues>
            -4.6898001432418823e-01 2.4060370400547981e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1983 -3.5473700612783432e-02</internalNodes>
          <leafValues>
            1.3427549600601196e-01 -2.1438699215650558e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1984 2.8683411073870957e-04</internalNodes>
          <leafValues>
            -9.7300283610820770e-02 1.0760939866304398e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1985 -7.8717589378356934e-02</internalNodes>
          <leafValues>
            -1. 2.7187850791960955e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1986 -1.5701749362051487e-04</internalNodes>
          <leafValues>
            1.1199659854173660e-01 -9.9441379308700562e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1987 1.6026569530367851e-02</internalNodes>
          <leafValues>
            3.4198261797428131e-02 -1.9100490212440491e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1988 -1.9164729863405228e-02</internalNodes>
          <leafValues>
            8.9024826884269714e-02 -1.1919700354337692e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1989 -3.9445150643587112e-02</internalNodes>
          <leafValues>
            -1.0717990249395370e-01 3.7615209817886353e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1990 2.2417430300265551e-03</internalNodes>
          <leafValues>
            -9.0581007301807404e-02 1.7547470331192017e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1991 -3.8842540234327316e-03</internalNodes>
          <leafValues>
            9.2697329819202423e-02 -4.2431369423866272e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1992 -2.1914629265666008e-02</internalNodes>
          <leafValues>
            -2.8017508983612061e-01 3.7537671625614166e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1993 -3.7512119859457016e-02</internalNodes>
          <leafValues>
            3.6218520998954773e-01 -1.7507450655102730e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1994 -8.4374047582969069e-04</internalNodes>
          <leafValues>
            1.2348400056362152e-01 -8.0245867371559143e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1995 -2.6424999814480543e-03</internalNodes>
          <leafValues>
            5.2565738558769226e-02 -8.3335436880588531e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1996 -9.2836812138557434e-02</internalNodes>
          <leafValues>
            -4.2060381174087524e-01 2.3360429331660271e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1997 8.2463070750236511e-02</internalNodes>
          <leafValues>
            -2.9815400484949350e-03 7.8999197483062744e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1998 -6.9864951074123383e-02</internalNodes>
          <leafValues>
            7.3802971839904785e-01 -1.4021299779415131e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1999 4.5439340174198151e-02</internalNodes>
          <leafValues>
            -1.1321160010993481e-02 1.9973699748516083e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2000 -5.0297789275646210e-02</internalNodes>
          <leafValues>
            6.0764670372009277e-01 -1.7632890492677689e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2001 6.0456149280071259e-02</internalNodes>
          <leafValues>
            -5.9354598633944988e-03 3.1622889637947083e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2002 -4.6769347973167896e-03</internalNodes>
          <leafValues>
            -1.8090610206127167e-01 5.9660188853740692e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2003 3.6530068609863520e-04</internalNodes>
          <leafValues>
            -9.1220043599605560e-02 1.1092729866504669e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2004 -1.9491260871291161e-02</internalNodes>
          <leafValues>
            -3.7075570225715637e-01 2.8416309505701065e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2005 2.0056450739502907e-02</internalNodes>
          <leafValues>
            -5.8159679174423218e-02 7.8105233609676361e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2006 -3.9371181279420853e-02</internalNodes>
          <leafValues>
            2.9012489318847656e-01 -4.1875660419464111e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2007 2.1523650735616684e-02</internalNodes>
          <leafValues>
            1.6573080793023109e-02 -2.3614850640296936e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2008 -3.1294699292629957e-03</internalNodes>
          <leafValues>
            -1.6466400027275085e-01 6.2233809381723404e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2009 2.8589619323611259e-03</internalNodes>
          <leafValues>
            -3.8098409771919250e-02 5.5751629173755646e-02</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>135</maxWeakCount>
      <stageThreshold>-3.0609300613403320e+01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 2010 -2.0576130598783493e-02</internalNodes>
          <leafValues>
            1.7351129651069641e-01 -1.5058030188083649e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2011 1.6125949099659920e-02</internalNodes>
          <leafValues>
            -4.1612371802330017e-02 2.3984450101852417e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2012 -1.2352580204606056e-02</internalNodes>
          <leafValues>
            9.7780853509902954e-02 -1.2391830235719681e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2013 -5.7473899796605110e-03</internalNodes>
          <leafValues>
            7.7615208923816681e-02 -9.6236728131771088e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2014 2.9579061083495617e-03</internalNodes>
          <leafValues>
            -6.7683719098567963e-02 2.6594209671020508e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2015 -8.3472225815057755e-03</internalNodes>
          <leafValues>
            -1.1188179999589920e-01 1.3736370205879211e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2016 -5.8408780023455620e-04</internalNodes>
          <leafValues>
            4.5943111181259155e-02 -1.6486530005931854e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2017 -3.5136839142069221e-04</internalNodes>
          <leafValues>
            9.7791008651256561e-02 -6.4357861876487732e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2018 8.4126877482049167e-05</internalNodes>
          <leafValues>
            -1.3847629725933075e-01 8.8727742433547974e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2019 -2.6592490077018738e-01</internalNodes>
          <leafValues>
            -6.7525398731231689e-01 1.6188669949769974e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2020 4.3727741576731205e-03</internalNodes>
          <leafValues>
            7.2884798049926758e-02 -1.2560360133647919e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2021 -2.2660531103610992e-03</internalNodes>
          <leafValues>
            8.7269246578216553e-02 -6.8355433642864227e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2022 -6.5290732309222221e-03</internalNodes>
          <leafValues>
            -1.2197560071945190e-01 8.0927930772304535e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2023 9.6436247229576111e-02</internalNodes>
          <leafValues>
            -8.2637304440140724e-03 4.9127399921417236e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2024 -4.3594818562269211e-02</internalNodes>
          <leafValues>
            4.5575308799743652e-01 -2.5600390508770943e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2025 -2.1098319441080093e-02</internalNodes>
          <leafValues>
            -1.1892750114202499e-01 2.3539589717984200e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2026 -2.5200019590556622e-03</internalNodes>
          <leafValues>
            1.2724469602108002e-01 -9.0751722455024719e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2027 -8.9241685345768929e-03</internalNodes>
          <leafValues>
            -1.1514320224523544e-01 4.3497029691934586e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2028 3.4590170253068209e-03</internalNodes>
          <leafValues>
            6.3537172973155975e-02 -1.8261429667472839e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2029 -3.6076800897717476e-03</internalNodes>
          <leafValues>
            1.2005910277366638e-01 -5.2449110895395279e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2030 5.3778890520334244e-02</internalNodes>
          <leafValues>
            -1.8675789237022400e-02 5.2313017845153809e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2031 4.5245189219713211e-02</internalNodes>
          <leafValues>
            -1.7504919320344925e-02 2.1871849894523621e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2032 1.3272929936647415e-03</internalNodes>
          <leafValues>
            7.8659959137439728e-02 -1.3551670312881470e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2033 1.2393640354275703e-02</internalNodes>
          <leafValues>
            2.8952300548553467e-02 -7.2149537503719330e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2034 -3.7702780216932297e-02</internalNodes>
          <leafValues>
            4.1850051283836365e-01 -3.0355349183082581e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2035 -4.8910409212112427e-02</internalNodes>
          <leafValues>
            3.7365001440048218e-01 -5.6771109811961651e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2036 -5.9961699880659580e-03</internalNodes>
          <leafValues>
            -2.0756420493125916e-01 7.0438846945762634e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2037 5.6631930172443390e-02</internalNodes>
          <leafValues>
            -1.7292939126491547e-02 2.5498399138450623e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2038 3.1650230288505554e-02</internalNodes>
          <leafValues>
            -2.0658250898122787e-02 4.8398271203041077e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2039 -2.1152989938855171e-02</internalNodes>
          <leafValues>
            2.0028789341449738e-01 -2.4872610345482826e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2040 8.7676532566547394e-02</internalNodes>
          <leafValues>
            -2.4999700486660004e-02 4.1126599907875061e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2041 5.3299881517887115e-02</internalNodes>
          <leafValues>
            -8.6766229942440987e-03 3.7446591258049011e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2042 -2.6251509552821517e-04</internalNodes>
          <leafValues>
            9.9231846630573273e-02 -1.1989200115203857e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2043 -8.5897604003548622e-03</internalNodes>
          <leafValues>
            -1.8593010306358337e-01 3.4370779991149902e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2044 1.6940470784902573e-02</internalNodes>
          <leafValues>
            -3.4768261015415192e-02 2.7288261055946350e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2045 5.0596110522747040e-02</internalNodes>
          <leafValues>
            3.6170349922031164e-03 -3.9460760354995728e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2046 -8.3048436790704727e-03</internalNodes>
          <leafValues>
            9.8577797412872314e-02 -1.1666280031204224e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2047 1.0586270131170750e-02</internalNodes>
          <leafValues>
            3.9117150008678436e-02 -8.5843667387962341e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2048 -3.2558601349592209e-02</internalNodes>
          <leafValues>
            -3.7352150678634644e-01 2.5410100817680359e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2049 -3.2352130860090256e-02</internalNodes>
          <leafValues>
            2.6129978895187378e-01 -2.8631040826439857e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2050 2.5547049939632416e-02</internalNodes>
          <leafValues>
            3.3884890377521515e-02 -3.0452328920364380e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2051 4.2252440005540848e-02</internalNodes>
          <leafValues>
            8.9510334655642509e-03 -2.4091260135173798e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2052 3.8109479937702417e-03</internalNodes>
          <leafValues>
            -7.2638936340808868e-02 1.4634390175342560e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2053 2.0821709185838699e-02</internalNodes>
          <leafValues>
            -3.6271940916776657e-02 1.8324719369411469e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2054 2.6497790589928627e-02</internalNodes>
          <leafValues>
            2.8160110116004944e-02 -3.9517199993133545e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2055 2.0283530652523041e-01</internalNodes>
          <leafValues>
            -9.3782292678952217e-03 4.4868949055671692e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2056 -1.7996610701084137e-01</internalNodes>
          <leafValues>
            -7.9595959186553955e-01 1.2027840130031109e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2057 -7.0968091487884521e-02</internalNodes>
          <leafValues>
            -7.6951277256011963e-01 1.0918079642578959e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2058 2.7555041015148163e-03</internalNodes>
          <leafValues>
            7.0150263607501984e-02 -1.2915180623531342e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2059 -7.7004402875900269e-02</internalNodes>
          <leafValues>
            -4.9155071377754211e-01 2.8067480307072401e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2060 -2.0257910713553429e-02</internalNodes>
          <leafValues>
            2.3568239808082581e-01 -4.3432798236608505e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2061 -8.6421817541122437e-02</internalNodes>
          <leafValues>
            -3.4541681408882141e-01 1.1248850263655186e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2062 -6.7245952785015106e-02</internalNodes>
          <leafValues>
            -6.8752902746200562e-01 1.1868669651448727e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2063 -1.2990389764308929e-01</internalNodes>
          <leafValues>
            -7.9069268703460693e-01 2.5537670589983463e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2064 -3.0394670367240906e-01</internalNodes>
          <leafValues>
            -8.9989352226257324e-01 8.1501724198460579e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2065 -4.1988548636436462e-01</internalNodes>
          <leafValues>
            -7.7303320169448853e-01 1.3665149454027414e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2066 -1.6851289570331573e-01</internalNodes>
          <leafValues>
            2.4319399893283844e-01 -4.1280739009380341e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2067 2.8788880445063114e-03</internalNodes>
          <leafValues>
            2.0577169954776764e-02 -1.8590900301933289e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2068 -4.0223840624094009e-02</internalNodes>
          <leafValues>
            4.3099269270896912e-01 -2.3104710504412651e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2069 3.9687040261924267e-03</internalNodes>
          <leafValues>
            4.3601520359516144e-02 -9.2233568429946899e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2070 -2.7650719508528709e-02</internalNodes>
          <leafValues>
            -6.1707872152328491e-01 1.4680569991469383e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2071 -2.3034301120787859e-03</internalNodes>
          <leafValues>
            9.0349592268466949e-02 -6.1664551496505737e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2072 -2.9040789231657982e-02</internalNodes>
          <leafValues>
            2.7737939357757568e-01 -3.9218869060277939e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2073 1.3288260437548161e-02</internalNodes>
          <leafValues>
            3.1138259917497635e-02 -1.3558749854564667e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2074 3.3968928619287908e-05</internalNodes>
          <leafValues>
            -1.3562929630279541e-01 7.6467581093311310e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2075 -6.8583860993385315e-03</internalNodes>
          <leafValues>
            -1.0365810245275497e-01 2.5939159095287323e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2076 -1.4360919594764709e-02</internalNodes>
          <leafValues>
            -2.1136499941349030e-01 5.2973140031099319e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2077 -1.7468679696321487e-02</internalNodes>
          <leafValues>
            -1.0518109798431396e-01 1.7715079709887505e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2078 -9.8544567823410034e-02</internalNodes>
          <leafValues>
            2.5649461150169373e-01 -4.4229641556739807e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2079 -2.8123459778726101e-03</internalNodes>
          <leafValues>
            -7.3800362646579742e-02 1.5400940179824829e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2080 2.1941340528428555e-03</internalNodes>
          <leafValues>
            -1.4216299355030060e-01 8.9139223098754883e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2081 4.6820759773254395e-02</internalNodes>
          <leafValues>
            2.9364090412855148e-02 -6.2754891812801361e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2082 3.2891759276390076e-01</internalNodes>
          <leafValues>
            1.3015690259635448e-02 -7.8347128629684448e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2083 -2.0470520481467247e-02</internalNodes>
          <leafValues>
            -7.6814353466033936e-02 3.9800468832254410e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2084 8.8677026331424713e-02</internalNodes>
          <leafValues>
            -4.0312368422746658e-02 2.8453868627548218e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2085 -1.1557979742065072e-03</internalNodes>
          <leafValues>
            4.2199321091175079e-02 -4.1446208953857422e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2086 6.0524538159370422e-02</internalNodes>
          <leafValues>
            -1.6918700188398361e-02 6.7237138748168945e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2087 4.0830459445714951e-02</internalNodes>
          <leafValues>
            1.3364840298891068e-02 -3.1113299727439880e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2088 -3.1132870353758335e-03</internalNodes>
          <leafValues>
            -1.7262780666351318e-01 5.9382218867540359e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2089 -4.3638627976179123e-03</internalNodes>
          <leafValues>
            1.7265330255031586e-01 -6.2423970550298691e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2090 -3.2834090292453766e-02</internalNodes>
          <leafValues>
            4.0275371074676514e-01 -2.5799039751291275e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2091 6.4377002418041229e-02</internalNodes>
          <leafValues>
            -4.7380630858242512e-03 7.5221067667007446e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2092 2.7642730623483658e-02</internalNodes>
          <leafValues>
            3.7644479423761368e-02 -2.9220271110534668e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2093 2.2171199321746826e-02</internalNodes>
          <leafValues>
            -2.4654069915413857e-02 2.0533810555934906e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2094 1.5859310515224934e-03</internalNodes>
          <leafValues>
            8.9463792741298676e-02 -1.2611730396747589e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2095 -1.8872050568461418e-02</internalNodes>
          <leafValues>
            1.3072650134563446e-01 -3.6953710019588470e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2096 -1.3306169770658016e-02</internalNodes>
          <leafValues>
            -2.2963209450244904e-01 4.2687188833951950e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2097 -7.0407122373580933e-02</internalNodes>
          <leafValues>
            -7.1117508411407471e-01 6.6957580856978893e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2098 4.1748929768800735e-02</internalNodes>
          <leafValues>
            -3.2927870750427246e-02 3.0035281181335449e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2099 5.3282231092453003e-03</internalNodes>
          <leafValues>
            5.1811750978231430e-02 -1.9069090485572815e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2100 2.4094989057630301e-03</internalNodes>
          <leafValues>
            -8.0687969923019409e-02 1.2510129809379578e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2101 -6.2405979260802269e-03</internalNodes>
          <leafValues>
            1.0740630328655243e-01 -3.9979010820388794e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2102 -6.7312467098236084e-01</internalNodes>
          <leafValues>
            -1. 1.0070810094475746e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2103 -9.2983558773994446e-02</internalNodes>
          <leafValues>
            -1. -2.4261360522359610e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2104 3.3629760146141052e-02</internalNodes>
          <leafValues>
            2.4122869595885277e-02 -4.1387900710105896e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2105 2.3880619555711746e-02</internalNodes>
          <leafValues>
            9.6614202484488487e-03 -2.1973779797554016e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2106 1.2738780351355672e-03</internalNodes>
          <leafValues>
            -8.3555117249488831e-02 1.2269689887762070e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2107 1.8414139747619629e-02</internalNodes>
          <leafValues>
            3.0798140913248062e-02 -3.5609170794487000e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2108 -5.6469578295946121e-02</internalNodes>
          <leafValues>
            8.8631778955459595e-01 -1.2698300182819366e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2109 -4.6219761134125292e-04</internalNodes>
          <leafValues>
            3.4681901335716248e-02 -8.2850828766822815e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2110 -1.9060859456658363e-02</internalNodes>
          <leafValues>
            3.5369411110877991e-01 -2.7611760422587395e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2111 1.5762279508635402e-03</internalNodes>
          <leafValues>
            4.0939908474683762e-02 -2.2517409920692444e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2112 2.0101880654692650e-02</internalNodes>
          <leafValues>
            -2.3995550349354744e-02 4.1091251373291016e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2113 2.7211669366806746e-03</internalNodes>
          <leafValues>
            2.8122449293732643e-02 -1.4200119674205780e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2114 -1.0944429785013199e-01</internalNodes>
          <leafValues>
            9.5085740089416504e-01 -9.4355372712016106e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2115 -1.2755279894918203e-03</internalNodes>
          <leafValues>
            5.6902900338172913e-02 -8.3429783582687378e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2116 -8.0578401684761047e-02</internalNodes>
          <leafValues>
            -9.5139288902282715e-01 8.2268668338656425e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2117 -1.2047989666461945e-01</internalNodes>
          <leafValues>
            -3.0273869633674622e-01 2.8489340096712112e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2118 -1.8294970691204071e-01</internalNodes>
          <leafValues>
            2.3866130411624908e-01 -6.2773942947387695e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2119 -1.7106409370899200e-01</internalNodes>
          <leafValues>
            -5.9394681453704834e-01 3.1515269074589014e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2120 -7.3414877057075500e-02</internalNodes>
          <leafValues>
            -8.6933082342147827e-01 1.0084389708936214e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2121 2.4238299578428268e-02</internalNodes>
          <leafValues>
            -2.1756110712885857e-02 1.6218559443950653e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2122 -7.1713668294250965e-03</internalNodes>
          <leafValues>
            -9.7345590591430664e-02 9.2148497700691223e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2123 -3.3344399183988571e-02</internalNodes>
          <leafValues>
            7.4645392596721649e-02 -2.2160679101943970e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2124 7.2907900903373957e-04</internalNodes>
          <leafValues>
            -9.4971813261508942e-02 1.1826740205287933e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2125 -1.0217289673164487e-03</internalNodes>
          <leafValues>
            5.6426230818033218e-02 -3.7573829293251038e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2126 -8.4900937508791685e-04</internalNodes>
          <leafValues>
            -1.3883149623870850e-01 7.0047326385974884e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2127 9.9850513041019440e-02</internalNodes>
          <leafValues>
            -1.4011589810252190e-02 2.6115679740905762e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2128 -1.3090069591999054e-01</internalNodes>
          <leafValues>
            7.1379351615905762e-01 -1.1643799953162670e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2129 9.1210529208183289e-03</internalNodes>
          <leafValues>
            4.5402809977531433e-02 -2.1830010414123535e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2130 2.0106479525566101e-01</internalNodes>
          <leafValues>
            -2.0753270015120506e-02 5.1230221986770630e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2131 4.7389309853315353e-02</internalNodes>
          <leafValues>
            9.4779124483466148e-03 -4.7942391037940979e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2132 -5.7118538767099380e-02</internalNodes>
          <leafValues>
            3.9166051149368286e-01 -2.6703910902142525e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2133 -8.3700623363256454e-03</internalNodes>
          <leafValues>
            -1.3399459421634674e-01 4.8460900783538818e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2134 4.0913890115916729e-03</internalNodes>
          <leafValues>
            -5.9489779174327850e-02 1.7438539862632751e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2135 7.1899488568305969e-02</internalNodes>
          <leafValues>
            1.1723180301487446e-02 -3.6274778842926025e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2136 -3.6888250615447760e-03</internalNodes>
          <leafValues>
            7.5763627886772156e-02 -1.5033599734306335e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2137 -7.4795219115912914e-03</internalNodes>
          <leafValues>
            1.5027859807014465e-01 -4.5870490372180939e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2138 -1.2582589872181416e-02</internalNodes>
          <leafValues>
            -1.9915549457073212e-01 6.3917450606822968e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2139 3.5687079653143883e-03</internalNodes>
          <leafValues>
            -1.2117239832878113e-01 1.0956080257892609e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2140 1.7363800434395671e-03</internalNodes>
          <leafValues>
            1.2258529663085938e-01 -9.3556262552738190e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2141 -1.4523629797622561e-03</internalNodes>
          <leafValues>
            9.6722528338432312e-02 -8.0739699304103851e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2142 3.1017749570310116e-03</internalNodes>
          <leafValues>
            -6.9076471030712128e-02 1.5396459400653839e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2143 -8.5509587079286575e-03</internalNodes>
          <leafValues>
            -1.5186290442943573e-01 4.0346920490264893e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2144 -1.8966189818456769e-03</internalNodes>
          <leafValues>
            1.2172549962997437e-01 -9.8543442785739899e-02</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>135</maxWeakCount>
      <stageThreshold>-3.0601499557495117e+01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 2145 -2.3754740133881569e-02</internalNodes>
          <leafValues>
            1.7095300555229187e-01 -1.1534280329942703e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2146 -7.3806629516184330e-03</internalNodes>
          <leafValues>
            8.8067196309566498e-02 -4.0317770093679428e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2147 1.1198900174349546e-03</internalNodes>
          <leafValues>
            -7.9895302653312683e-02 1.3448899984359741e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2148 3.3718731254339218e-02</internalNodes>
          <leafValues>
            -1.5220030210912228e-02 2.9914170503616333e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2149 -2.8022660990245640e-04</internalNodes>
          <leafValues>
            6.3599728047847748e-02 -1.5619190037250519e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2150 -3.9523928426206112e-03</internalNodes>
          <leafValues>
            -9.7961323335766792e-03 1.0571649670600891e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2151 2.1397129166871309e-03</internalNodes>
          <leafValues>
            8.9953586459159851e-02 -1.4483779668807983e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2152 -6.7521296441555023e-02</internalNodes>
          <leafValues>
            2.0932430028915405e-01 -5.3923811763525009e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2153 1.0378950275480747e-02</internalNodes>
          <leafValues>
            -6.4177162945270538e-02 2.7814629673957825e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2154 6.2903137877583504e-03</internalNodes>
          <leafValues>
            -4.9253720790147781e-02 8.2168422639369965e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2155 9.3974275514483452e-03</internalNodes>
          <leafValues>
            8.4537737071514130e-02 -2.2885300219058990e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2156 1.0120930150151253e-02</internalNodes>
          <leafValues>
            3.3337119966745377e-02 -8.1664256751537323e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2157 3.1531939748674631e-03</internalNodes>
          <leafValues>
            -1.0220990329980850e-01 1.1837360262870789e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2158 7.5137287378311157e-02</internalNodes>
          <leafValues>
            2.7504051104187965e-03 -1.0000959634780884e+00</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2159 -2.3692219983786345e-03</internalNodes>
          <leafValues>
            9.9092483520507812e-02 -1.1425189673900604e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2160 -2.4510379880666733e-02</internalNodes>
          <leafValues>
            2.8708320856094360e-01 -1.6148800030350685e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2161 -1.9670750480145216e-03</internalNodes>
          <leafValues>
            -1.1531370133161545e-01 8.6816556751728058e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2162 3.0845379456877708e-02</internalNodes>
          <leafValues>
            -2.4090610444545746e-02 1.9607549905776978e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2163 2.3816309869289398e-02</internalNodes>
          <leafValues>
            3.2824039459228516e-02 -3.5710439085960388e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2164 -4.0199130773544312e-02</internalNodes>
          <leafValues>
            -5.2850788831710815e-01 6.0749719850718975e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2165 -6.8876100704073906e-03</internalNodes>
          <leafValues>
            2.2058850526809692e-01 -5.9151489287614822e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2166 -2.5466730585321784e-04</internalNodes>
          <leafValues>
            7.1897879242897034e-02 -8.4962032735347748e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2167 9.8468195647001266e-03</internalNodes>
          <leafValues>
            4.1366759687662125e-02 -2.3984520137310028e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2168 2.7934400364756584e-02</internalNodes>
          <leafValues>
            -2.3647159337997437e-02 2.4738009274005890e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2169 -2.2960390895605087e-02</internalNodes>
          <leafValues>
            -4.5187929272651672e-01 2.2305779159069061e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2170 3.2323438790626824e-04</internalNodes>
          <leafValues>
            -8.7536007165908813e-02 7.8490957617759705e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2171 3.1954899430274963e-02</internalNodes>
          <leafValues>
            -2.6202389970421791e-02 3.9204901456832886e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2172 1.9027979578822851e-03</internalNodes>
          <leafValues>
            6.2762781977653503e-02 -1.6107350587844849e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2173 -3.2691629603505135e-03</internalNodes>
          <leafValues>
            1.0168000310659409e-01 -1.0432480275630951e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2174 1.0040200315415859e-02</internalNodes>
          <leafValues>
            -2.8046580031514168e-02 1.2117899954319000e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2175 -3.4158680588006973e-02</internalNodes>
          <leafValues>
            -2.8974449634552002e-01 3.5282660275697708e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2176 1.7615250544622540e-03</internalNodes>
          <leafValues>
            -5.5583070963621140e-02 7.4158452451229095e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2177 -2.1134650334715843e-02</internalNodes>
          <leafValues>
            2.5130590796470642e-01 -4.0354639291763306e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2178 2.9759369790554047e-02</internalNodes>
          <leafValues>
            3.8029540330171585e-02 -1.4226369559764862e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2179 1.4866080135107040e-02</internalNodes>
          <leafValues>
            -3.9721690118312836e-02 2.7522540092468262e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2180 -3.5829428583383560e-02</internalNodes>
          <leafValues>
            -3.3451971411705017e-01 9.6839247271418571e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2181 -3.2887340057641268e-03</internalNodes>
          <leafValues>
            -1.4258219301700592e-01 6.8576209247112274e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2182 4.2714878916740417e-02</internalNodes>
          <leafValues>
            -1.4240439981222153e-02 3.8765299320220947e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2183 1.2328879674896598e-03</internalNodes>
          <leafValues>
            7.8623853623867035e-02 -1.1869420111179352e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2184 -1.0447620414197445e-02</internalNodes>
          <leafValues>
            -1.4882990717887878e-01 3.1571168452501297e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2185 1.2656359933316708e-02</internalNodes>
          <leafValues>
            -4.6572461724281311e-02 2.6212608814239502e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2186 4.9849718809127808e-02</internalNodes>
          <leafValues>
            1.7015339806675911e-02 -1.4268730580806732e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2187 -1.8607240170240402e-02</internalNodes>
          <leafValues>
            2.3338650166988373e-01 -4.7094941139221191e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2188 -5.4397370666265488e-02</internalNodes>
          <leafValues>
            -4.0511301159858704e-01 8.1606470048427582e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2189 2.9153900686651468e-03</internalNodes>
          <leafValues>
            -8.9313946664333344e-02 1.3335379958152771e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2190 -5.9154080227017403e-03</internalNodes>
          <leafValues>
            -2.0414529740810394e-01 4.8475701361894608e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2191 -1.9841329194605350e-03</internalNodes>
          <leafValues>
            1.3428109884262085e-01 -7.5892791152000427e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2192 -4.4047520495951176e-03</internalNodes>
          <leafValues>
            4.1852138936519623e-02 -1.0119090229272842e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2193 1.7982879653573036e-02</internalNodes>
          <leafValues>
            4.3978679925203323e-02 -2.5054019689559937e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2194 -7.8059501945972443e-02</internalNodes>
          <leafValues>
            -3.3025071024894714e-01 6.3089421018958092e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2195 7.2548650205135345e-03</internalNodes>
          <leafValues>
            -1.0872170329093933e-01 9.9411018192768097e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2196 -2.7871869970113039e-03</internalNodes>
          <leafValues>
            1.3659299910068512e-01 -8.4799639880657196e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2197 -9.3798413872718811e-03</internalNodes>
          <leafValues>
            -1.1872450262308121e-01 7.9108059406280518e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2198 -5.4926410317420959e-02</internalNodes>
          <leafValues>
            1.4382070302963257e-01 -3.0072269961237907e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2199 -4.4219079427421093e-03</internalNodes>
          <leafValues>
            1.0666429996490479e-01 -1.0838100314140320e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2200 1.0763059835880995e-03</internalNodes>
          <leafValues>
            2.7380989864468575e-02 -5.5446051061153412e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2201 -7.2514012455940247e-02</internalNodes>
          <leafValues>
            -1.0893449932336807e-01 1.0097540169954300e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2202 -1.6472190618515015e-01</internalNodes>
          <leafValues>
            3.0365368723869324e-01 -4.3666210025548935e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2203 7.9837806522846222e-02</internalNodes>
          <leafValues>
            -1.0828680358827114e-02 8.9977437257766724e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2204 -5.2413612138479948e-04</internalNodes>
          <leafValues>
            8.5230633616447449e-02 -1.2053979933261871e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2205 -2.1632270887494087e-02</internalNodes>
          <leafValues>
            -2.1092039346694946e-01 6.5582543611526489e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2206 1.2691530585289001e-01</internalNodes>
          <leafValues>
            -4.5935749076306820e-03 4.5089641213417053e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2207 9.5472350716590881e-02</internalNodes>
          <leafValues>
            -2.0798899233341217e-02 5.2474659681320190e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2208 -8.2936078310012817e-02</internalNodes>
          <leafValues>
            8.4976738691329956e-01 -5.0510508008301258e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2209 7.7482969500124454e-03</internalNodes>
          <leafValues>
            -5.5318288505077362e-02 1.7145830392837524e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2210 -2.1768439561128616e-02</internalNodes>
          <leafValues>
            -1.5947930514812469e-01 6.0873799026012421e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2211 -1.1072609777329490e-04</internalNodes>
          <leafValues>
            7.8877292573451996e-02 -1.3177630305290222e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2212 3.1122909858822823e-03</internalNodes>
          <leafValues>
            -4.3046839535236359e-02 6.2392581254243851e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2213 -2.8692940250039101e-03</internalNodes>
          <leafValues>
            1.3746979832649231e-01 -8.0494217574596405e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2214 1.0575760155916214e-01</internalNodes>
          <leafValues>
            1.0569440200924873e-03 -9.9993818998336792e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2215 4.6192679554224014e-02</internalNodes>
          <leafValues>
            1.7228020355105400e-02 -5.2604919672012329e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2216 -2.5476190447807312e-01</internalNodes>
          <leafValues>
            -6.2927299737930298e-01 1.3698619790375233e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2217 -2.7374029159545898e-03</internalNodes>
          <leafValues>
            1.2747539579868317e-01 -6.9591522216796875e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2218 2.1854760125279427e-03</internalNodes>
          <leafValues>
            4.1854761540889740e-02 -2.6481458544731140e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2219 -2.4050710722804070e-02</internalNodes>
          <leafValues>
            -2.6191109418869019e-01 3.4489940851926804e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2220 1.0211429744958878e-01</internalNodes>
          <leafValues>
            -1.5302860178053379e-02 3.9992758631706238e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2221 1.0281659662723541e-01</internalNodes>
          <leafValues>
            -2.9020670801401138e-02 3.6887159943580627e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2222 3.9206489920616150e-02</internalNodes>
          <leafValues>
            8.9045017957687378e-03 -4.3242999911308289e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2223 -3.7830859422683716e-02</internalNodes>
          <leafValues>
            -6.2731212377548218e-01 1.4882829971611500e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2224 1.2507890351116657e-02</internalNodes>
          <leafValues>
            -1.7865059897303581e-02 1.4156140387058258e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2225 -1.5477590262889862e-02</internalNodes>
          <leafValues>
            3.1676650047302246e-01 -3.3510830253362656e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2226 -4.5885699801146984e-03</internalNodes>
          <leafValues>
            -1.5222150087356567e-01 7.3211863636970520e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2227 -2.0505970343947411e-02</internalNodes>
          <leafValues>
            1.1725380271673203e-01 -9.7457922995090485e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2228 -1.3098320364952087e-01</internalNodes>
          <leafValues>
            5.4338067770004272e-01 -5.8803129941225052e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2229 4.7888278961181641e-02</internalNodes>
          <leafValues>
            -2.7120810002088547e-02 3.5723638534545898e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2230 2.5441530346870422e-01</internalNodes>
          <leafValues>
            2.5680949911475182e-03 -9.9988257884979248e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2231 2.0652529783546925e-03</internalNodes>
          <leafValues>
            -9.4255000352859497e-02 1.0068359971046448e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2232 3.0141780152916908e-02</internalNodes>
          <leafValues>
            -1.5984520316123962e-02 2.4209509789943695e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2233 1.2305500358343124e-01</internalNodes>
          <leafValues>
            4.3902460485696793e-02 -2.9046860337257385e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2234 1.1436889879405499e-02</internalNodes>
          <leafValues>
            3.1826701015233994e-02 -1.0569609701633453e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2235 1.4229659922420979e-02</internalNodes>
          <leafValues>
            -6.4518727362155914e-02 1.6178989410400391e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2236 -1.9808039069175720e-02</internalNodes>
          <leafValues>
            2.0909899473190308e-01 -2.7245460078120232e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2237 -3.2634709030389786e-02</internalNodes>
          <leafValues>
            -4.6265149116516113e-01 2.3877989500761032e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2238 8.1568211317062378e-02</internalNodes>
          <leafValues>
            -1.0983820073306561e-02 7.4517530202865601e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2239 1.7331159906461835e-03</internalNodes>
          <leafValues>
            6.2832579016685486e-02 -1.5800160169601440e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2240 4.1524558328092098e-03</internalNodes>
          <leafValues>
            2.8520949184894562e-02 -8.3923816680908203e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2241 2.0917340589221567e-04</internalNodes>
          <leafValues>
            -1.6536650061607361e-01 8.3170376718044281e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2242 -6.9550168700516224e-04</internalNodes>
          <leafValues>
            5.7298898696899414e-02 -9.8668128252029419e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2243 1.0114730149507523e-01</internalNodes>
          <leafValues>
            -2.7031859382987022e-02 5.0937288999557495e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2244 2.0371530205011368e-02</internalNodes>
          <leafValues>
            -1.5991339460015297e-02 2.1110190451145172e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2245 1.9490359723567963e-01</internalNodes>
          <leafValues>
            1.1169149540364742e-02 -8.0626577138900757e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2246 -1.5187750104814768e-03</internalNodes>
          <leafValues>
            8.8670432567596436e-02 -6.5779693424701691e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2247 -2.2300280761555769e-05</internalNodes>
          <leafValues>
            7.0237100124359131e-02 -1.3656799495220184e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2248 7.0241810753941536e-03</internalNodes>
          <leafValues>
            4.5264270156621933e-02 -1.2246630340814590e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2249 -5.8513730764389038e-03</internalNodes>
          <leafValues>
            1.4548699557781219e-01 -7.7512867748737335e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2250 -1.2228869833052158e-02</internalNodes>
          <leafValues>
            -1.5762320160865784e-01 3.3091600984334946e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2251 -2.7475339174270630e-01</internalNodes>
          <leafValues>
            4.1415899991989136e-01 -2.3306179791688919e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2252 -8.3073312416672707e-03</internalNodes>
          <leafValues>
            -6.6158972680568695e-02 4.5423369854688644e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2253 1.4967099763453007e-02</internalNodes>
          <leafValues>
            3.9580021053552628e-02 -2.4474979937076569e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2254 3.5121920518577099e-03</internalNodes>
          <leafValues>
            -3.2608591020107269e-02 7.2080552577972412e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2255 6.0676191933453083e-03</internalNodes>
          <leafValues>
            -6.6284246742725372e-02 1.6455779969692230e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2256 -6.0948841273784637e-03</internalNodes>
          <leafValues>
            -1.6784119606018066e-01 6.8097747862339020e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2257 -4.4710501097142696e-03</internalNodes>
          <leafValues>
            1.4348860085010529e-01 -7.5286053121089935e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2258 2.7629999443888664e-02</internalNodes>
          <leafValues>
            -6.0715568251907825e-03 4.6235299110412598e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2259 -4.1778348386287689e-03</internalNodes>
          <leafValues>
            -9.4480186700820923e-02 1.0268689692020416e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2260 -1.4997010293882340e-04</internalNodes>
          <leafValues>
            4.5903969556093216e-02 -1.2689989805221558e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2261 9.3421656638383865e-03</internalNodes>
          <leafValues>
            -4.7851350158452988e-02 2.3776920139789581e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2262 -9.0454798191785812e-03</internalNodes>
          <leafValues>
            -1.4881759881973267e-01 2.5717660784721375e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2263 -1.0563050163909793e-03</internalNodes>
          <leafValues>
            -1.2465219944715500e-01 8.2118943333625793e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2264 -1.5602169558405876e-02</internalNodes>
          <leafValues>
            3.0471551418304443e-01 -2.4503290653228760e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2265 -8.9588612318038940e-03</internalNodes>
          <leafValues>
            -2.3624059557914734e-01 4.6290140599012375e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2266 -7.6452922075986862e-03</internalNodes>
          <leafValues>
            1.1393140256404877e-01 -2.6573060080409050e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2267 -1.9294900819659233e-02</internalNodes>
          <leafValues>
            2.8820019960403442e-01 -3.5906881093978882e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2268 8.6250286549329758e-03</internalNodes>
          <leafValues>
            6.1006020754575729e-02 -1.6832630336284637e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2269 2.5883490219712257e-02</internalNodes>
          <leafValues>
            -4.0142849087715149e-02 2.3263120651245117e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2270 -7.4946112930774689e-02</internalNodes>
          <leafValues>
            7.1168798208236694e-01 -6.0237408615648746e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2271 -2.6808120310306549e-04</internalNodes>
          <leafValues>
            7.7717900276184082e-02 -1.5358750522136688e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2272 6.1041440814733505e-02</internalNodes>
          <leafValues>
            -3.4070160239934921e-02 2.5833290815353394e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2273 -4.7920648939907551e-03</internalNodes>
          <leafValues>
            -1.5077829360961914e-01 8.4577240049839020e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2274 -1.2610630691051483e-01</internalNodes>
          <leafValues>
            -4.8404538631439209e-01 8.6965439841151237e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2275 -2.2879270836710930e-02</internalNodes>
          <leafValues>
            6.7734187841415405e-01 -1.4856100082397461e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2276 -6.2760512810200453e-04</internalNodes>
          <leafValues>
            5.0910349935293198e-02 -1.4076440036296844e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2277 -1.0543179698288441e-02</internalNodes>
          <leafValues>
            -9.0707249939441681e-02 1.1281900107860565e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2278 -2.4953829124569893e-03</internalNodes>
          <leafValues>
            8.9523762464523315e-02 -7.5541287660598755e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2279 6.0986150056123734e-02</internalNodes>
          <leafValues>
            -3.2006978988647461e-02 3.3000910282135010e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>143</maxWeakCount>
      <stageThreshold>-3.0555000305175781e+01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 2280 -4.1241809725761414e-02</internalNodes>
          <leafValues>
            2.4841840565204620e-01 -6.9879129528999329e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2281 -7.4663497507572174e-02</internalNodes>
          <leafValues>
            -7.5433689355850220e-01 4.0493709966540337e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2282 -2.3803679272532463e-02</internalNodes>
          <leafValues>
            2.4313099682331085e-01 -4.5283928513526917e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2283 3.2028619199991226e-02</internalNodes>
          <leafValues>
            -1.2230539694428444e-02 3.9811220765113831e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2284 3.8454410969279706e-04</internalNodes>
          <leafValues>
            6.9244839251041412e-02 -1.7288799583911896e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2285 -2.0599530544131994e-03</internalNodes>
          <leafValues>
            4.5083250850439072e-02 -6.3824482262134552e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2286 5.9174500405788422e-02</internalNodes>
          <leafValues>
            1.3756089843809605e-02 5.8063977956771851e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2287 -8.1204501911997795e-03</internalNodes>
          <leafValues>
            -7.9060196876525879e-02 3.2097879797220230e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2288 -5.4362448863685131e-03</internalNodes>
          <leafValues>
            8.0285012722015381e-02 -1.3880789279937744e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2289 4.0768779814243317e-02</internalNodes>
          <leafValues>
            3.5265129059553146e-02 -1.6821040213108063e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2290 -1.0705769993364811e-02</internalNodes>
          <leafValues>
            -1.3227799534797668e-01 9.7147703170776367e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2291 -2.1374409552663565e-03</internalNodes>
          <leafValues>
            -1.1135129630565643e-01 1.0501199960708618e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2292 -6.0069030150771141e-03</internalNodes>
          <leafValues>
            7.9701423645019531e-02 -1.4503550529479980e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2293 6.8584359250962734e-03</internalNodes>
          <leafValues>
            -2.8629170730710030e-02 1.5494349598884583e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2294 8.4308702498674393e-03</internalNodes>
          <leafValues>
            -6.8725876510143280e-02 1.3571439683437347e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2295 -3.1918209046125412e-02</internalNodes>
          <leafValues>
            -9.0021647512912750e-02 7.0172756910324097e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2296 1.4346960186958313e-01</internalNodes>
          <leafValues>
            3.7936199456453323e-02 -3.3849731087684631e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2297 -5.3501531481742859e-02</internalNodes>
          <leafValues>
            -1. -1.3069049455225468e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2298 -4.3198501225560904e-04</internalNodes>
          <leafValues>
            6.3140459358692169e-02 -1.4891080558300018e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2299 -3.6825511604547501e-02</internalNodes>
          <leafValues>
            1.6418960690498352e-01 -3.6547198891639709e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2300 -9.3230612576007843e-02</internalNodes>
          <leafValues>
            -8.1855481863021851e-01 1.0488729923963547e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2301 -7.5886500999331474e-03</internalNodes>
          <leafValues>
            9.6189923584461212e-02 -3.2392729073762894e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2302 1.9316580146551132e-03</internalNodes>
          <leafValues>
            -9.7133457660675049e-02 9.6836537122726440e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2303 -1.7610849440097809e-01</internalNodes>
          <leafValues>
            -1. 3.9064860902726650e-04</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2304 -4.5753358863294125e-03</internalNodes>
          <leafValues>
            -1.4245940744876862e-01 7.2629533708095551e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2305 -7.1555696427822113e-02</internalNodes>
          <leafValues>
            7.0124769210815430e-01 -8.1192785874009132e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2306 -5.1939189434051514e-03</internalNodes>
          <leafValues>
            -1.7593400180339813e-01 6.6920258104801178e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2307 9.7410175949335098e-03</internalNodes>
          <leafValues>
            -4.0632858872413635e-02 1.5366269648075104e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2308 -1.9197730347514153e-02</internalNodes>
          <leafValues>
            8.8404722511768341e-02 -1.1119589954614639e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2309 7.7713979408144951e-03</internalNodes>
          <leafValues>
            -5.1531080156564713e-02 2.3341870307922363e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2310 4.6741779893636703e-02</internalNodes>
          <leafValues>
            5.8658950030803680e-02 -2.1825340390205383e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2311 -6.7051820456981659e-02</internalNodes>
          <leafValues>
            -7.6968950033187866e-01 2.2733330260962248e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2312 1.0403609834611416e-02</internalNodes>
          <leafValues>
            -5.7208269834518433e-02 1.9874769449234009e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2313 6.8136617541313171e-02</internalNodes>
          <leafValues>
            1.0924750007688999e-02 -2.3514769971370697e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2314 5.5462731979787350e-03</internalNodes>
          <leafValues>
            7.6430208981037140e-02 -1.5048150718212128e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2315 3.5827890038490295e-02</internalNodes>
          <leafValues>
            5.2330200560390949e-03 -9.0509557723999023e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2316 1.0099080391228199e-02</internalNodes>
          <leafValues>
            -4.9438349902629852e-02 1.9236649572849274e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2317 -7.3000352131202817e-04</internalNodes>
          <leafValues>
            8.0038689076900482e-02 -5.9875860810279846e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2318 -6.2627308070659637e-02</internalNodes>
          <leafValues>
            -6.8771952390670776e-01 1.4409339986741543e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2319 4.1463607922196388e-03</internalNodes>
          <leafValues>
            6.2068879604339600e-02 -1.4138600230216980e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2320 -1.4136059582233429e-01</internalNodes>
          <leafValues>
            5.9439867734909058e-01 -1.6910530626773834e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2321 7.0147067308425903e-02</internalNodes>
          <leafValues>
            3.5781029146164656e-03 -8.4541380405426025e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2322 1.8181180348619819e-03</internalNodes>
          <leafValues>
            -5.9031128883361816e-02 1.7709979414939880e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2323 6.3149541616439819e-02</internalNodes>
          <leafValues>
            -7.9691512510180473e-03 2.4575470387935638e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2324 1.7065559513866901e-03</internalNodes>
          <leafValues>
            -1.3776679337024689e-01 7.2286598384380341e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2325 -4.1844159364700317e-02</internalNodes>
          <leafValues>
            -1.0204549878835678e-01 1.9412880763411522e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2326 6.1876028776168823e-02</internalNodes>
          <leafValues>
            1.7572570592164993e-02 -5.9611201286315918e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2327 8.6206607520580292e-02</internalNodes>
          <leafValues>
            -8.3246696740388870e-03 5.9274739027023315e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2328 1.5561250038444996e-02</internalNodes>
          <leafValues>
            5.5908791720867157e-02 -2.0174680650234222e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2329 1.9683360587805510e-03</internalNodes>
          <leafValues>
            8.4109783172607422e-02 -9.5114283263683319e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2330 -3.2295130658894777e-03</internalNodes>
          <leafValues>
            1.9859789311885834e-01 -6.0371041297912598e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2331 4.3861459940671921e-02</internalNodes>
          <leafValues>
            -7.5495638884603977e-03 2.7785310149192810e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2332 -7.1588042192161083e-04</internalNodes>
          <leafValues>
            1.0671679675579071e-01 -1.1605340242385864e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2333 -1.1585080064833164e-02</internalNodes>
          <leafValues>
            1.3923209905624390e-01 -7.2681717574596405e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2334 -2.4132030084729195e-02</internalNodes>
          <leafValues>
            -3.4343299269676208e-01 2.8587639331817627e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2335 -5.9670167975127697e-03</internalNodes>
          <leafValues>
            6.2854968011379242e-02 -6.3237912952899933e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2336 -5.7298261672258377e-02</internalNodes>
          <leafValues>
            3.3512100577354431e-01 -3.4425679594278336e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2337 -1.4440530538558960e-01</internalNodes>
          <leafValues>
            -1. -2.0486500579863787e-04</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2338 -1.6152009367942810e-02</internalNodes>
          <leafValues>
            -1.8017260730266571e-01 6.0698080807924271e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2339 3.1132341246120632e-04</internalNodes>
          <leafValues>
            -8.7393969297409058e-02 1.0814479738473892e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2340 -3.4905138891190290e-03</internalNodes>
          <leafValues>
            1.3089099526405334e-01 -8.2502506673336029e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2341 -5.1078200340270996e-02</internalNodes>
          <leafValues>
            -6.6744989156723022e-01 9.7670806571841240e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2342 2.3027899861335754e-01</internalNodes>
          <leafValues>
            8.9318687096238136e-03 -8.8892549276351929e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2343 3.3260289579629898e-02</internalNodes>
          <leafValues>
            -3.8846820592880249e-02 1.1871550232172012e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2344 3.6332090385258198e-03</internalNodes>
          <leafValues>
            -8.1865288317203522e-02 1.2006369978189468e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2345 -1.3659459364134818e-04</internalNodes>
          <leafValues>
            2.9094040393829346e-02 -8.6412712931632996e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2346 4.2663831263780594e-03</internalNodes>
          <leafValues>
            5.9642590582370758e-02 -1.6777870059013367e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2347 -3.7726368755102158e-02</internalNodes>
          <leafValues>
            2.5201418995857239e-01 -1.1480459943413734e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2348 -3.7723951041698456e-02</internalNodes>
          <leafValues>
            3.6150801181793213e-01 -2.5164980441331863e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2349 -3.5217531025409698e-02</internalNodes>
          <leafValues>
            -2.0768259465694427e-01 1.5659499913454056e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2350 -2.6250150054693222e-02</internalNodes>
          <leafValues>
            6.4363038539886475e-01 -1.3971080072224140e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2351 7.1132831275463104e-02</internalNodes>
          <leafValues>
            5.0701410509645939e-03 -8.1053668260574341e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2352 2.8358760755509138e-03</internalNodes>
          <leafValues>
            8.0034732818603516e-02 -1.1766050010919571e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2353 3.4837881103157997e-03</internalNodes>
          <leafValues>
            6.9709457457065582e-02 -1.2136720120906830e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2354 2.9538539820350707e-05</internalNodes>
          <leafValues>
            -1.7090520262718201e-01 7.0092067122459412e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2355 2.6345230638980865e-02</internalNodes>
          <leafValues>
            -1.1046449653804302e-02 3.5467839241027832e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2356 3.3180779428221285e-04</internalNodes>
          <leafValues>
            -8.9763849973678589e-02 1.0402739793062210e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2357 9.9607985466718674e-03</internalNodes>
          <leafValues>
            -1.0574670135974884e-01 8.7481163442134857e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2358 6.9068476557731628e-02</internalNodes>
          <leafValues>
            -2.3135760799050331e-02 3.7765979766845703e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2359 -3.3804871141910553e-02</internalNodes>
          <leafValues>
            -8.0052927136421204e-02 6.6171988844871521e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2360 -2.1103899925947189e-03</internalNodes>
          <leafValues>
            7.2913236916065216e-02 -1.6986669600009918e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2361 7.1675583720207214e-02</internalNodes>
          <leafValues>
            -2.2668020799756050e-02 4.3757459521293640e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2362 -1.7637129873037338e-02</internalNodes>
          <leafValues>
            1.4710550010204315e-01 -7.7648147940635681e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2363 2.1559430751949549e-03</internalNodes>
          <leafValues>
            -4.4561479240655899e-02 8.0616250634193420e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2364 -2.9923371039330959e-03</internalNodes>
          <leafValues>
            1.6013230383396149e-01 -7.2628170251846313e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2365 -2.8351619839668274e-02</internalNodes>
          <leafValues>
            -2.4835529923439026e-01 7.8493626788258553e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2366 -5.3842412307858467e-03</internalNodes>
          <leafValues>
            -1.3290390372276306e-01 7.8615352511405945e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2367 1.6513720154762268e-02</internalNodes>
          <leafValues>
            -3.0867580324411392e-02 2.2910499572753906e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2368 -2.3480059579014778e-02</internalNodes>
          <leafValues>
            -3.4656900167465210e-01 2.8477910906076431e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2369 6.4804457128047943e-02</internalNodes>
          <leafValues>
            3.2681180164217949e-03 -8.1848317384719849e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2370 2.9363438952714205e-03</internalNodes>
          <leafValues>
            6.8371996283531189e-02 -1.6038259863853455e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2371 1.9352639093995094e-02</internalNodes>
          <leafValues>
            1.2330809608101845e-02 -1.7751510441303253e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2372 -1.4157049590721726e-03</internalNodes>
          <leafValues>
            1.6248740255832672e-01 -8.4821969270706177e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2373 -3.2165680080652237e-02</internalNodes>
          <leafValues>
            2.5495579838752747e-01 -1.5387820079922676e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2374 9.9883928894996643e-02</internalNodes>
          <leafValues>
            1.1630980297923088e-02 -8.6939221620559692e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2375 -8.5509859491139650e-04</internalNodes>
          <leafValues>
            3.7509139627218246e-02 -4.1315130889415741e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2376 1.9948679953813553e-02</internalNodes>
          <leafValues>
            -3.3211439847946167e-02 2.6546698808670044e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2377 -1.6821360215544701e-02</internalNodes>
          <leafValues>
            -1.9504530727863312e-01 4.5578271150588989e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2378 -8.1685081124305725e-02</internalNodes>
          <leafValues>
            8.0823719501495361e-01 -1.0028379969298840e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2379 -3.9467110764235258e-04</internalNodes>
          <leafValues>
            3.7868868559598923e-02 -7.4321702122688293e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2380 -4.1939578950405121e-02</internalNodes>
          <leafValues>
            -7.5310271978378296e-01 1.2494780123233795e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2381 1.2319780141115189e-01</internalNodes>
          <leafValues>
            1.5212129801511765e-03 -8.7456828355789185e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2382 4.3162349611520767e-03</internalNodes>
          <leafValues>
            9.5917366445064545e-02 -9.8286882042884827e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2383 1.7064419807866216e-03</internalNodes>
          <leafValues>
            -6.7283846437931061e-02 5.8372668921947479e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2384 6.8853497505187988e-02</internalNodes>
          <leafValues>
            3.9853271096944809e-02 -2.7014040946960449e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2385 1.5133110573515296e-03</internalNodes>
          <leafValues>
            3.6803830415010452e-02 -7.8638777136802673e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2386 1.6671700403094292e-02</internalNodes>
          <leafValues>
            -5.2208479493856430e-02 2.5476139783859253e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2387 -2.4927379563450813e-03</internalNodes>
          <leafValues>
            -6.8352922797203064e-02 3.9182528853416443e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2388 1.7946650041267276e-03</internalNodes>
          <leafValues>
            7.5641617178916931e-02 -1.8443019688129425e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2389 6.5764516592025757e-02</internalNodes>
          <leafValues>
            -2.7957379817962646e-02 1.3770729303359985e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2390 -3.2415628433227539e-02</internalNodes>
          <leafValues>
            2.4957719445228577e-01 -3.8401741534471512e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2391 1.5985220670700073e-01</internalNodes>
          <leafValues>
            2.3139530792832375e-02 -4.5876979827880859e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2392 3.3003050833940506e-02</internalNodes>
          <leafValues>
            -2.8549650683999062e-02 3.6482268571853638e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2393 8.3292415365576744e-03</internalNodes>
          <leafValues>
            2.3422110825777054e-02 -1.2992739677429199e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2394 -1.4707380533218384e-01</internalNodes>
          <leafValues>
            -1. 1.0342770256102085e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2395 1.0625930130481720e-01</internalNodes>
          <leafValues>
            2.8901589103043079e-03 -6.2105101346969604e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2396 4.7905001789331436e-02</internalNodes>
          <leafValues>
            -2.5437310338020325e-02 3.8595038652420044e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2397 4.3562948703765869e-02</internalNodes>
          <leafValues>
            1.2963670305907726e-02 -3.1574508547782898e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2398 -6.6401511430740356e-02</internalNodes>
          <leafValues>
            3.7184339761734009e-01 -2.4248229339718819e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2399 1.0357169667258859e-03</internalNodes>
          <leafValues>
            -3.3857159316539764e-02 7.2818137705326080e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2400 -1.0010260343551636e-01</internalNodes>
          <leafValues>
            -2.6162430644035339e-01 4.0561348199844360e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2401 -1.4029429852962494e-01</internalNodes>
          <leafValues>
            1.6186380386352539e-01 -3.7463869899511337e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2402 -3.6629181355237961e-02</internalNodes>
          <leafValues>
            -3.7988689541816711e-01 2.2493759170174599e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2403 1.8527939915657043e-01</internalNodes>
          <leafValues>
            -3.4648380242288113e-03 9.9972921609878540e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2404 1.3452930375933647e-02</internalNodes>
          <leafValues>
            6.6191017627716064e-02 -1.5208050608634949e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2405 8.4628060460090637e-02</internalNodes>
          <leafValues>
            -3.2134260982275009e-02 2.2877800464630127e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2406 -8.7568372488021851e-02</internalNodes>
          <leafValues>
            4.3229681253433228e-01 -2.4735029786825180e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2407 2.6502339169383049e-02</internalNodes>
          <leafValues>
            2.3526629433035851e-02 -2.9849499464035034e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2408 -1.8273059278726578e-02</internalNodes>
          <leafValues>
            5.0878030061721802e-01 -1.9735949113965034e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2409 -1.1995369568467140e-03</internalNodes>
          <leafValues>
            7.4867762625217438e-02 -7.3861390352249146e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2410 3.1381230801343918e-02</internalNodes>
          <leafValues>
            -2.6280479505658150e-02 3.6583951115608215e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2411 2.3178670555353165e-02</internalNodes>
          <leafValues>
            3.7155259400606155e-02 -2.5468569993972778e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2412 -1.3644699938595295e-02</internalNodes>
          <leafValues>
            2.0717699825763702e-01 -4.2792771011590958e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2413 7.8315278515219688e-03</internalNodes>
          <leafValues>
            3.6028519272804260e-02 -8.0337040126323700e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2414 -1.0035780258476734e-02</internalNodes>
          <leafValues>
            -2.2253769636154175e-01 4.2950030416250229e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2415 -5.1132131367921829e-02</internalNodes>
          <leafValues>
            3.0586650967597961e-01 -2.7054589241743088e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2416 -6.9544702768325806e-02</internalNodes>
          <leafValues>
            3.4688460826873779e-01 -3.1736221164464951e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2417 -2.4079360067844391e-02</internalNodes>
          <leafValues>
            1.3291560113430023e-01 -3.0277779325842857e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2418 -6.6630518995225430e-03</internalNodes>
          <leafValues>
            -1.8473480641841888e-01 7.8750252723693848e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2419 4.3147690594196320e-02</internalNodes>
          <leafValues>
            -9.1566536575555801e-03 2.9485818743705750e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2420 -1.3808339834213257e-02</internalNodes>
          <leafValues>
            -2.8479158878326416e-01 3.2622188329696655e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2421 1.6351899504661560e-01</internalNodes>
          <leafValues>
            -3.7377059925347567e-03 5.6042182445526123e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2422 -2.4086149409413338e-02</internalNodes>
          <leafValues>
            1.5841430425643921e-01 -6.6294513642787933e-02</leafValues></_></weakClassifiers></_></stages>
  <features>
    <_>
      <rects>
        <_>
          5 5 12 6 -1.</_>
        <_>
          9 5 4 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 10 4 -1.</_>
        <_>
          7 15 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 9 4 -1.</_>
        <_>
          6 14 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 6 5 6 -1.</_>
        <_>
          15 6 5 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 1 22 14 -1.</_>
        <_>
          11 1 11 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 20 4 -1.</_>
        <_>
          6 11 10 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 6 5 -1.</_>
        <_>
          7 6 3 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 13 12 4 -1.</_>
        <_>
          11 13 6 2 2.</_>
        <_>
          5 15 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 8 6 -1.</_>
        <_>
          7 12 4 3 2.</_>
        <_>
          11 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          20 0 2 18 -1.</_>
        <_>
          20 9 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 6 12 -1.</_>
        <_>
          10 6 2 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 6 6 -1.</_>
        <_>
          10 5 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 12 2 -1.</_>
        <_>
          5 16 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          20 0 2 18 -1.</_>
        <_>
          20 9 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 18 -1.</_>
        <_>
          0 9 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 6 4 -1.</_>
        <_>
          13 7 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 14 7 4 -1.</_>
        <_>
          2 16 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 7 4 -1.</_>
        <_>
          13 7 7 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 6 4 12 -1.</_>
        <_>
          4 10 4 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 6 10 -1.</_>
        <_>
          11 4 3 5 2.</_>
        <_>
          8 9 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 6 10 -1.</_>
        <_>
          6 8 3 5 2.</_>
        <_>
          9 13 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 6 6 -1.</_>
        <_>
          11 15 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 15 8 3 -1.</_>
        <_>
          5 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 10 4 -1.</_>
        <_>
          6 11 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 8 3 -1.</_>
        <_>
          10 6 8 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 13 22 5 -1.</_>
        <_>
          0 13 11 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 14 3 -1.</_>
        <_>
          9 13 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 2 10 -1.</_>
        <_>
          11 5 1 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 5 10 2 -1.</_>
        <_>
          11 5 10 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 0 8 8 -1.</_>
        <_>
          18 0 4 4 2.</_>
        <_>
          14 4 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 3 10 -1.</_>
        <_>
          5 5 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 0 3 12 -1.</_>
        <_>
          16 6 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 12 4 -1.</_>
        <_>
          3 3 6 2 2.</_>
        <_>
          9 5 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 20 3 -1.</_>
        <_>
          7 2 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 3 8 -1.</_>
        <_>
          11 7 3 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 9 18 3 -1.</_>
        <_>
          4 10 18 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 16 14 -1.</_>
        <_>
          3 3 8 7 2.</_>
        <_>
          11 10 8 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 8 4 -1.</_>
        <_>
          7 14 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 4 7 -1.</_>
        <_>
          10 7 2 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 9 6 5 -1.</_>
        <_>
          11 9 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 22 4 -1.</_>
        <_>
          11 6 11 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 6 6 12 -1.</_>
        <_>
          17 6 3 6 2.</_>
        <_>
          14 12 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 6 4 -1.</_>
        <_>
          4 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 14 6 4 -1.</_>
        <_>
          12 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 6 4 -1.</_>
        <_>
          4 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 6 6 -1.</_>
        <_>
          12 6 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 11 3 -1.</_>
        <_>
          8 1 11 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 0 12 4 -1.</_>
        <_>
          13 0 6 2 2.</_>
        <_>
          7 2 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 6 6 -1.</_>
        <_>
          8 6 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 5 3 8 -1.</_>
        <_>
          15 9 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 12 7 -1.</_>
        <_>
          9 2 4 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 12 4 -1.</_>
        <_>
          9 5 4 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 3 4 7 -1.</_>
        <_>
          7 3 2 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 14 6 4 -1.</_>
        <_>
          5 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 6 6 -1.</_>
        <_>
          13 4 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 12 4 -1.</_>
        <_>
          5 14 6 2 2.</_>
        <_>
          11 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 16 6 -1.</_>
        <_>
          11 12 8 3 2.</_>
        <_>
          3 15 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 20 4 -1.</_>
        <_>
          6 11 10 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 10 10 -1.</_>
        <_>
          14 0 5 5 2.</_>
        <_>
          9 5 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 4 6 -1.</_>
        <_>
          8 8 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 7 20 11 -1.</_>
        <_>
          1 7 10 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 12 3 -1.</_>
        <_>
          9 0 6 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 0 6 6 -1.</_>
        <_>
          13 0 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 12 8 -1.</_>
        <_>
          5 2 12 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 8 6 -1.</_>
        <_>
          18 0 4 3 2.</_>
        <_>
          14 3 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 8 6 -1.</_>
        <_>
          9 6 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 6 6 -1.</_>
        <_>
          13 3 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 6 6 -1.</_>
        <_>
          7 3 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 8 6 -1.</_>
        <_>
          17 0 4 3 2.</_>
        <_>
          13 3 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 8 6 -1.</_>
        <_>
          0 0 4 3 2.</_>
        <_>
          4 3 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 10 6 -1.</_>
        <_>
          12 0 5 3 2.</_>
        <_>
          7 3 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 22 2 -1.</_>
        <_>
          11 15 11 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 12 4 -1.</_>
        <_>
          5 15 12 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 6 4 -1.</_>
        <_>
          5 15 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 9 17 3 -1.</_>
        <_>
          3 10 17 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 16 10 -1.</_>
        <_>
          3 8 8 5 2.</_>
        <_>
          11 13 8 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 10 6 -1.</_>
        <_>
          14 0 5 3 2.</_>
        <_>
          9 3 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 12 4 -1.</_>
        <_>
          3 0 6 2 2.</_>
        <_>
          9 2 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 14 3 -1.</_>
        <_>
          4 10 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 11 4 -1.</_>
        <_>
          1 16 11 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 12 6 -1.</_>
        <_>
          13 0 6 3 2.</_>
        <_>
          7 3 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 10 6 -1.</_>
        <_>
          3 0 5 3 2.</_>
        <_>
          8 3 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 10 3 -1.</_>
        <_>
          6 0 5 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 8 6 4 -1.</_>
        <_>
          14 8 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 2 5 16 -1.</_>
        <_>
          0 10 5 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 22 5 -1.</_>
        <_>
          0 3 11 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 8 3 -1.</_>
        <_>
          10 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 0 2 14 -1.</_>
        <_>
          15 0 1 14 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 0 14 2 -1.</_>
        <_>
          7 0 14 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 11 20 5 -1.</_>
        <_>
          6 11 10 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 12 9 -1.</_>
        <_>
          9 6 4 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 12 3 -1.</_>
        <_>
          14 1 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 12 3 -1.</_>
        <_>
          4 1 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 12 4 6 -1.</_>
        <_>
          14 12 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 22 7 -1.</_>
        <_>
          11 10 11 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 4 11 -1.</_>
        <_>
          11 2 2 11 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 14 16 4 -1.</_>
        <_>
          3 14 8 2 2.</_>
        <_>
          11 16 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 6 6 -1.</_>
        <_>
          14 12 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 6 6 -1.</_>
        <_>
          6 12 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 6 4 -1.</_>
        <_>
          11 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 12 4 -1.</_>
        <_>
          0 0 6 2 2.</_>
        <_>
          6 2 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 11 4 6 -1.</_>
        <_>
          15 11 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 4 6 -1.</_>
        <_>
          5 11 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 5 4 7 -1.</_>
        <_>
          18 5 2 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 5 7 4 -1.</_>
        <_>
          4 5 7 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 6 12 3 -1.</_>
        <_>
          13 6 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 12 3 -1.</_>
        <_>
          5 6 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 22 10 -1.</_>
        <_>
          11 0 11 5 2.</_>
        <_>
          0 5 11 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 14 3 -1.</_>
        <_>
          2 5 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 3 8 6 -1.</_>
        <_>
          17 3 4 3 2.</_>
        <_>
          13 6 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 14 4 -1.</_>
        <_>
          4 14 7 2 2.</_>
        <_>
          11 16 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 4 11 -1.</_>
        <_>
          11 2 2 11 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 2 11 4 -1.</_>
        <_>
          11 2 11 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 7 12 3 -1.</_>
        <_>
          10 7 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 4 6 -1.</_>
        <_>
          9 7 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 11 16 6 -1.</_>
        <_>
          11 11 8 3 2.</_>
        <_>
          3 14 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 8 6 -1.</_>
        <_>
          1 3 4 3 2.</_>
        <_>
          5 6 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 12 3 -1.</_>
        <_>
          5 5 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 8 4 -1.</_>
        <_>
          11 14 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 3 15 3 -1.</_>
        <_>
          7 4 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 6 4 -1.</_>
        <_>
          6 8 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 7 12 3 -1.</_>
        <_>
          10 7 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 12 3 -1.</_>
        <_>
          6 7 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 9 4 -1.</_>
        <_>
          10 7 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 4 16 -1.</_>
        <_>
          6 10 4 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 6 6 -1.</_>
        <_>
          10 4 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 20 3 -1.</_>
        <_>
          6 11 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 9 6 8 -1.</_>
        <_>
          17 9 3 4 2.</_>
        <_>
          14 13 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 9 4 -1.</_>
        <_>
          11 0 9 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 10 6 8 -1.</_>
        <_>
          14 10 3 4 2.</_>
        <_>
          11 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 12 2 -1.</_>
        <_>
          5 17 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 14 4 -1.</_>
        <_>
          5 11 14 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 6 8 -1.</_>
        <_>
          2 9 3 4 2.</_>
        <_>
          5 13 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 8 6 4 -1.</_>
        <_>
          15 8 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 6 4 -1.</_>
        <_>
          4 8 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 8 5 -1.</_>
        <_>
          13 5 4 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 5 9 2 -1.</_>
        <_>
          11 5 9 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 6 9 12 -1.</_>
        <_>
          15 10 3 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 6 8 -1.</_>
        <_>
          5 10 3 4 2.</_>
        <_>
          8 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 5 12 -1.</_>
        <_>
          9 8 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 9 2 -1.</_>
        <_>
          11 5 9 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 0 15 12 -1.</_>
        <_>
          10 4 5 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 8 5 -1.</_>
        <_>
          5 13 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 8 6 4 -1.</_>
        <_>
          14 8 3 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 8 4 6 -1.</_>
        <_>
          8 8 4 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 0 12 9 -1.</_>
        <_>
          11 3 4 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 6 4 -1.</_>
        <_>
          7 15 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 6 10 -1.</_>
        <_>
          13 7 3 5 2.</_>
        <_>
          10 12 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 6 10 -1.</_>
        <_>
          6 7 3 5 2.</_>
        <_>
          9 12 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 12 2 -1.</_>
        <_>
          7 0 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 18 9 -1.</_>
        <_>
          2 3 18 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 6 15 -1.</_>
        <_>
          12 2 3 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 6 15 -1.</_>
        <_>
          7 2 3 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 12 4 -1.</_>
        <_>
          7 13 12 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 4 14 -1.</_>
        <_>
          4 4 2 7 2.</_>
        <_>
          6 11 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 9 12 -1.</_>
        <_>
          15 10 3 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 9 12 -1.</_>
        <_>
          4 10 3 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          13 6 8 12 -1.</_>
        <_>
          17 6 4 6 2.</_>
        <_>
          13 12 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 8 3 -1.</_>
        <_>
          11 14 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 12 3 -1.</_>
        <_>
          9 5 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 2 18 -1.</_>
        <_>
          10 6 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 14 2 -1.</_>
        <_>
          4 14 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 6 4 -1.</_>
        <_>
          6 0 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 12 6 4 -1.</_>
        <_>
          13 12 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 8 4 -1.</_>
        <_>
          5 0 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 14 4 -1.</_>
        <_>
          14 9 7 2 2.</_>
        <_>
          7 11 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 8 18 -1.</_>
        <_>
          1 0 4 9 2.</_>
        <_>
          5 9 4 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 8 6 4 -1.</_>
        <_>
          13 8 3 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 8 4 6 -1.</_>
        <_>
          9 8 4 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 13 6 4 -1.</_>
        <_>
          6 13 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 6 7 -1.</_>
        <_>
          13 4 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 6 4 -1.</_>
        <_>
          6 8 3 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 7 12 5 -1.</_>
        <_>
          13 7 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 12 3 -1.</_>
        <_>
          9 5 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 4 6 -1.</_>
        <_>
          13 8 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 4 6 -1.</_>
        <_>
          5 8 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 12 6 6 -1.</_>
        <_>
          15 12 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 2 4 10 -1.</_>
        <_>
          10 2 4 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 12 6 6 -1.</_>
        <_>
          15 12 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 6 6 -1.</_>
        <_>
          5 12 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 6 6 -1.</_>
        <_>
          11 14 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 8 6 -1.</_>
        <_>
          5 12 4 3 2.</_>
        <_>
          9 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 12 6 -1.</_>
        <_>
          11 11 6 3 2.</_>
        <_>
          5 14 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 22 8 -1.</_>
        <_>
          0 9 11 4 2.</_>
        <_>
          11 13 11 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 13 3 -1.</_>
        <_>
          6 10 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 8 6 -1.</_>
        <_>
          0 2 4 3 2.</_>
        <_>
          4 5 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 16 3 -1.</_>
        <_>
          4 10 16 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 12 3 -1.</_>
        <_>
          4 10 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 2 5 16 -1.</_>
        <_>
          16 10 5 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 7 4 -1.</_>
        <_>
          6 15 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 20 8 -1.</_>
        <_>
          11 7 10 4 2.</_>
        <_>
          1 11 10 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 12 3 -1.</_>
        <_>
          5 3 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 13 6 4 -1.</_>
        <_>
          13 15 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 5 8 -1.</_>
        <_>
          1 4 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 13 8 -1.</_>
        <_>
          5 4 13 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 4 8 -1.</_>
        <_>
          9 5 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 8 8 -1.</_>
        <_>
          9 4 8 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 2 8 8 -1.</_>
        <_>
          13 4 4 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 0 14 4 -1.</_>
        <_>
          15 0 7 2 2.</_>
        <_>
          8 2 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 12 4 -1.</_>
        <_>
          0 10 6 2 2.</_>
        <_>
          6 12 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 14 4 -1.</_>
        <_>
          15 0 7 2 2.</_>
        <_>
          8 2 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 16 14 -1.</_>
        <_>
          7 4 8 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 13 6 4 -1.</_>
        <_>
          13 15 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 6 4 -1.</_>
        <_>
          3 15 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 2 10 -1.</_>
        <_>
          11 5 1 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 5 10 2 -1.</_>
        <_>
          11 5 10 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 0 18 4 -1.</_>
        <_>
          13 0 9 2 2.</_>
        <_>
          4 2 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 4 6 -1.</_>
        <_>
          6 5 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 6 6 6 -1.</_>
        <_>
          14 8 6 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 6 6 6 -1.</_>
        <_>
          8 8 2 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 0 18 12 -1.</_>
        <_>
          4 0 9 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 8 6 -1.</_>
        <_>
          2 12 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 8 6 -1.</_>
        <_>
          7 12 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 3 12 -1.</_>
        <_>
          8 6 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 5 6 6 -1.</_>
        <_>
          15 5 3 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 12 8 3 -1.</_>
        <_>
          6 12 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 18 3 -1.</_>
        <_>
          8 6 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 22 2 -1.</_>
        <_>
          11 11 11 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 6 4 -1.</_>
        <_>
          10 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 6 4 -1.</_>
        <_>
          6 12 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 4 12 -1.</_>
        <_>
          14 0 4 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 10 6 4 -1.</_>
        <_>
          8 10 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 12 20 6 -1.</_>
        <_>
          11 12 10 3 2.</_>
        <_>
          1 15 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 12 3 -1.</_>
        <_>
          9 15 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 3 10 -1.</_>
        <_>
          13 6 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 10 4 -1.</_>
        <_>
          9 0 5 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 1 3 10 -1.</_>
        <_>
          13 6 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 3 10 -1.</_>
        <_>
          6 6 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 10 4 -1.</_>
        <_>
          11 4 10 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 10 20 8 -1.</_>
        <_>
          0 10 10 4 2.</_>
        <_>
          10 14 10 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 11 6 7 -1.</_>
        <_>
          17 11 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 9 4 -1.</_>
        <_>
          4 16 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 0 6 8 -1.</_>
        <_>
          15 4 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 6 7 -1.</_>
        <_>
          3 11 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 8 4 -1.</_>
        <_>
          12 6 8 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 2 6 2 -1.</_>
        <_>
          11 2 6 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 0 11 8 -1.</_>
        <_>
          11 4 11 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 22 6 -1.</_>
        <_>
          0 1 11 3 2.</_>
        <_>
          11 4 11 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 3 12 -1.</_>
        <_>
          12 6 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 14 7 -1.</_>
        <_>
          7 1 7 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 8 4 6 -1.</_>
        <_>
          16 8 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 11 20 7 -1.</_>
        <_>
          6 11 10 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 12 4 6 -1.</_>
        <_>
          13 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 13 3 -1.</_>
        <_>
          0 4 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 12 3 -1.</_>
        <_>
          6 4 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 22 10 -1.</_>
        <_>
          0 4 11 5 2.</_>
        <_>
          11 9 11 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 3 8 4 -1.</_>
        <_>
          14 3 8 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 5 12 6 -1.</_>
        <_>
          5 5 6 3 2.</_>
        <_>
          11 8 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 6 6 -1.</_>
        <_>
          13 6 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 4 13 -1.</_>
        <_>
          10 4 2 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 3 13 -1.</_>
        <_>
          12 3 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 4 6 -1.</_>
        <_>
          11 5 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 12 15 -1.</_>
        <_>
          11 7 4 5 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 12 15 -1.</_>
        <_>
          7 7 4 5 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 12 12 -1.</_>
        <_>
          9 6 4 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 4 12 -1.</_>
        <_>
          8 8 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 9 8 7 -1.</_>
        <_>
          10 9 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 8 7 -1.</_>
        <_>
          8 9 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 22 14 -1.</_>
        <_>
          11 4 11 7 2.</_>
        <_>
          0 11 11 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 18 6 -1.</_>
        <_>
          2 14 18 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 6 5 -1.</_>
        <_>
          9 5 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 9 4 -1.</_>
        <_>
          14 14 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 6 4 -1.</_>
        <_>
          6 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 6 6 5 -1.</_>
        <_>
          15 6 3 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 6 5 6 -1.</_>
        <_>
          7 6 5 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 12 8 6 -1.</_>
        <_>
          13 12 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 10 8 -1.</_>
        <_>
          6 12 10 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 18 2 -1.</_>
        <_>
          2 13 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 15 8 3 -1.</_>
        <_>
          5 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 7 6 4 -1.</_>
        <_>
          14 7 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 0 7 2 -1.</_>
        <_>
          10 0 7 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 8 4 6 -1.</_>
        <_>
          17 8 4 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 0 15 9 -1.</_>
        <_>
          7 3 5 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 4 6 -1.</_>
        <_>
          9 6 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 16 12 -1.</_>
        <_>
          3 6 16 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 3 10 -1.</_>
        <_>
          11 0 3 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 3 22 14 -1.</_>
        <_>
          11 3 11 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 3 6 7 -1.</_>
        <_>
          12 3 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 11 4 -1.</_>
        <_>
          10 2 11 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 7 6 4 -1.</_>
        <_>
          14 7 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 5 4 12 -1.</_>
        <_>
          5 11 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 20 9 -1.</_>
        <_>
          2 6 10 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 18 3 -1.</_>
        <_>
          7 9 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 6 6 -1.</_>
        <_>
          13 6 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 6 4 -1.</_>
        <_>
          11 13 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 6 4 -1.</_>
        <_>
          10 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 6 6 -1.</_>
        <_>
          7 6 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 0 3 8 -1.</_>
        <_>
          16 1 1 8 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 8 12 3 -1.</_>
        <_>
          9 8 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 18 4 -1.</_>
        <_>
          2 9 18 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 10 4 -1.</_>
        <_>
          11 1 5 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 0 3 8 -1.</_>
        <_>
          16 1 1 8 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 0 8 3 -1.</_>
        <_>
          6 1 8 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 0 12 4 -1.</_>
        <_>
          16 0 6 2 2.</_>
        <_>
          10 2 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 12 3 -1.</_>
        <_>
          5 3 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 14 3 -1.</_>
        <_>
          8 3 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 12 4 -1.</_>
        <_>
          0 0 6 2 2.</_>
        <_>
          6 2 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 14 4 -1.</_>
        <_>
          15 0 7 2 2.</_>
        <_>
          8 2 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 8 6 -1.</_>
        <_>
          0 5 4 3 2.</_>
        <_>
          4 8 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 14 6 4 -1.</_>
        <_>
          14 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 10 4 -1.</_>
        <_>
          11 12 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 6 6 6 -1.</_>
        <_>
          12 8 6 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 6 6 6 -1.</_>
        <_>
          10 8 2 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 8 6 10 -1.</_>
        <_>
          2 8 3 5 2.</_>
        <_>
          5 13 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 4 9 -1.</_>
        <_>
          12 4 2 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 0 12 4 -1.</_>
        <_>
          2 0 6 2 2.</_>
        <_>
          8 2 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 3 9 -1.</_>
        <_>
          12 6 1 9 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 3 9 4 -1.</_>
        <_>
          10 4 9 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 13 8 5 -1.</_>
        <_>
          13 13 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 8 5 -1.</_>
        <_>
          5 13 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 8 3 -1.</_>
        <_>
          7 13 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 6 4 -1.</_>
        <_>
          11 13 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 3 8 -1.</_>
        <_>
          12 8 1 8 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 1 6 8 -1.</_>
        <_>
          7 1 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 14 6 4 -1.</_>
        <_>
          14 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 8 3 -1.</_>
        <_>
          10 8 8 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 3 3 12 -1.</_>
        <_>
          8 7 3 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 5 5 6 -1.</_>
        <_>
          8 8 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 8 4 -1.</_>
        <_>
          11 3 8 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 5 8 6 -1.</_>
        <_>
          9 5 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 6 6 -1.</_>
        <_>
          9 6 6 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 4 6 6 -1.</_>
        <_>
          13 6 2 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 8 6 4 -1.</_>
        <_>
          12 8 3 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 15 8 3 -1.</_>
        <_>
          9 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 22 13 -1.</_>
        <_>
          0 5 11 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 9 6 -1.</_>
        <_>
          5 12 3 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          19 1 3 10 -1.</_>
        <_>
          19 6 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 12 4 -1.</_>
        <_>
          5 16 12 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 10 4 -1.</_>
        <_>
          10 16 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 14 3 -1.</_>
        <_>
          1 4 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 16 4 -1.</_>
        <_>
          11 14 8 2 2.</_>
        <_>
          3 16 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 6 4 -1.</_>
        <_>
          3 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 11 4 -1.</_>
        <_>
          10 3 11 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 11 4 -1.</_>
        <_>
          1 3 11 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 6 6 -1.</_>
        <_>
          9 5 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 12 3 -1.</_>
        <_>
          4 6 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 7 6 -1.</_>
        <_>
          12 3 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 16 4 -1.</_>
        <_>
          1 4 16 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 15 3 -1.</_>
        <_>
          4 10 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 18 6 -1.</_>
        <_>
          2 4 9 3 2.</_>
        <_>
          11 7 9 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 4 13 -1.</_>
        <_>
          14 5 2 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 6 4 -1.</_>
        <_>
          4 8 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 6 5 -1.</_>
        <_>
          8 7 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 4 6 -1.</_>
        <_>
          10 8 4 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 12 12 4 -1.</_>
        <_>
          6 12 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 10 3 -1.</_>
        <_>
          8 11 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 3 12 -1.</_>
        <_>
          12 2 3 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 2 14 16 -1.</_>
        <_>
          7 2 7 16 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 20 4 -1.</_>
        <_>
          6 5 10 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 18 15 -1.</_>
        <_>
          9 1 9 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 2 6 8 -1.</_>
        <_>
          15 4 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 13 4 -1.</_>
        <_>
          4 15 13 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 3 12 -1.</_>
        <_>
          12 2 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 15 2 -1.</_>
        <_>
          0 17 15 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 14 6 4 -1.</_>
        <_>
          12 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 12 4 -1.</_>
        <_>
          5 14 12 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 6 6 -1.</_>
        <_>
          12 14 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 15 3 -1.</_>
        <_>
          0 10 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 14 3 -1.</_>
        <_>
          6 10 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 7 6 -1.</_>
        <_>
          4 14 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 10 6 -1.</_>
        <_>
          11 6 5 3 2.</_>
        <_>
          6 9 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 16 2 -1.</_>
        <_>
          3 0 8 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 9 12 9 -1.</_>
        <_>
          5 12 12 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 10 6 -1.</_>
        <_>
          6 12 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 8 6 -1.</_>
        <_>
          7 6 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 3 12 -1.</_>
        <_>
          6 11 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 6 6 -1.</_>
        <_>
          14 12 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 8 3 -1.</_>
        <_>
          10 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 14 4 -1.</_>
        <_>
          4 15 14 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 11 3 -1.</_>
        <_>
          9 5 11 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 4 4 9 -1.</_>
        <_>
          12 5 2 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 8 13 3 -1.</_>
        <_>
          0 9 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 6 10 -1.</_>
        <_>
          16 2 3 5 2.</_>
        <_>
          13 7 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 6 10 -1.</_>
        <_>
          3 2 3 5 2.</_>
        <_>
          6 7 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 4 11 -1.</_>
        <_>
          11 2 2 11 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 2 12 3 -1.</_>
        <_>
          4 3 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 4 12 -1.</_>
        <_>
          12 1 2 12 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 2 11 4 -1.</_>
        <_>
          11 2 11 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 0 4 9 -1.</_>
        <_>
          11 0 2 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 0 9 4 -1.</_>
        <_>
          11 0 9 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 2 6 10 -1.</_>
        <_>
          19 2 3 5 2.</_>
        <_>
          16 7 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 6 3 -1.</_>
        <_>
          10 1 6 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 0 3 8 -1.</_>
        <_>
          12 1 1 8 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 0 8 3 -1.</_>
        <_>
          10 1 8 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 1 4 12 -1.</_>
        <_>
          19 1 2 6 2.</_>
        <_>
          17 7 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 6 4 -1.</_>
        <_>
          8 6 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 8 5 -1.</_>
        <_>
          8 5 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 6 13 -1.</_>
        <_>
          10 4 2 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 3 6 8 -1.</_>
        <_>
          19 3 3 4 2.</_>
        <_>
          16 7 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 6 8 -1.</_>
        <_>
          0 3 3 4 2.</_>
        <_>
          3 7 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 9 12 4 -1.</_>
        <_>
          16 9 6 2 2.</_>
        <_>
          10 11 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 9 12 -1.</_>
        <_>
          4 6 3 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          15 12 4 6 -1.</_>
        <_>
          15 12 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 12 3 -1.</_>
        <_>
          11 15 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 20 2 -1.</_>
        <_>
          2 16 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 10 6 -1.</_>
        <_>
          1 8 5 3 2.</_>
        <_>
          6 11 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 16 14 -1.</_>
        <_>
          14 3 8 7 2.</_>
        <_>
          6 10 8 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 6 8 -1.</_>
        <_>
          1 4 3 4 2.</_>
        <_>
          4 8 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 12 4 -1.</_>
        <_>
          7 3 12 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 6 9 -1.</_>
        <_>
          4 9 3 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 14 10 4 -1.</_>
        <_>
          12 14 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 12 5 -1.</_>
        <_>
          5 12 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 12 6 6 -1.</_>
        <_>
          17 12 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 12 6 6 -1.</_>
        <_>
          3 12 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 6 6 -1.</_>
        <_>
          10 12 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 12 16 -1.</_>
        <_>
          5 10 12 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 18 14 -1.</_>
        <_>
          4 9 18 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 12 14 -1.</_>
        <_>
          5 11 12 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 5 20 8 -1.</_>
        <_>
          7 5 10 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 10 7 -1.</_>
        <_>
          8 0 5 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 0 5 8 -1.</_>
        <_>
          12 0 5 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 4 6 13 -1.</_>
        <_>
          10 4 3 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 8 4 -1.</_>
        <_>
          7 16 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 3 12 -1.</_>
        <_>
          9 0 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 3 12 -1.</_>
        <_>
          12 6 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 3 12 -1.</_>
        <_>
          4 4 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 3 15 -1.</_>
        <_>
          12 3 1 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 7 6 -1.</_>
        <_>
          5 14 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 3 12 -1.</_>
        <_>
          12 6 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 3 12 -1.</_>
        <_>
          9 6 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 12 2 -1.</_>
        <_>
          5 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 12 20 6 -1.</_>
        <_>
          6 12 10 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 9 4 -1.</_>
        <_>
          11 11 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 9 4 -1.</_>
        <_>
          8 11 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 9 12 -1.</_>
        <_>
          14 10 3 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 9 12 -1.</_>
        <_>
          5 10 3 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 12 2 -1.</_>
        <_>
          5 10 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 16 3 -1.</_>
        <_>
          4 3 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 3 12 -1.</_>
        <_>
          12 6 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 14 3 -1.</_>
        <_>
          0 3 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 2 12 3 -1.</_>
        <_>
          10 3 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 12 3 -1.</_>
        <_>
          11 14 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 8 3 -1.</_>
        <_>
          8 13 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 4 8 -1.</_>
        <_>
          9 6 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 1 3 11 -1.</_>
        <_>
          16 2 1 11 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 1 10 4 -1.</_>
        <_>
          7 2 10 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 5 15 3 -1.</_>
        <_>
          5 6 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 9 5 -1.</_>
        <_>
          8 1 3 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 4 18 -1.</_>
        <_>
          15 0 2 18 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 5 16 -1.</_>
        <_>
          6 8 5 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 4 8 -1.</_>
        <_>
          12 8 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 10 2 -1.</_>
        <_>
          11 4 10 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 0 12 3 -1.</_>
        <_>
          14 0 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 20 13 -1.</_>
        <_>
          5 2 10 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 4 8 -1.</_>
        <_>
          12 8 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 4 8 -1.</_>
        <_>
          6 8 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 3 12 -1.</_>
        <_>
          12 6 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 3 12 -1.</_>
        <_>
          9 6 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 14 2 -1.</_>
        <_>
          7 1 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 14 10 -1.</_>
        <_>
          4 13 14 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 9 4 -1.</_>
        <_>
          14 14 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 17 8 -1.</_>
        <_>
          1 11 17 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 7 6 -1.</_>
        <_>
          10 15 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 8 9 -1.</_>
        <_>
          10 1 4 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 2 4 11 -1.</_>
        <_>
          11 2 2 11 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 9 4 9 -1.</_>
        <_>
          8 9 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 12 4 -1.</_>
        <_>
          14 3 6 2 2.</_>
        <_>
          8 5 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 7 4 -1.</_>
        <_>
          5 16 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 4 13 -1.</_>
        <_>
          13 0 2 13 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 0 13 4 -1.</_>
        <_>
          9 0 13 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 9 4 9 -1.</_>
        <_>
          12 12 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 12 2 -1.</_>
        <_>
          7 4 12 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 5 10 6 -1.</_>
        <_>
          17 5 5 3 2.</_>
        <_>
          12 8 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 17 3 -1.</_>
        <_>
          1 1 17 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 4 6 8 -1.</_>
        <_>
          18 4 3 4 2.</_>
        <_>
          15 8 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 4 14 -1.</_>
        <_>
          3 2 2 7 2.</_>
        <_>
          5 9 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 8 6 4 -1.</_>
        <_>
          14 8 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 8 4 6 -1.</_>
        <_>
          8 8 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 1 4 16 -1.</_>
        <_>
          14 1 2 8 2.</_>
        <_>
          12 9 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 6 8 -1.</_>
        <_>
          7 0 3 4 2.</_>
        <_>
          10 4 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 6 5 -1.</_>
        <_>
          8 12 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 6 12 -1.</_>
        <_>
          7 5 3 6 2.</_>
        <_>
          10 11 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 5 6 6 -1.</_>
        <_>
          15 5 3 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 10 3 8 -1.</_>
        <_>
          6 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 14 3 -1.</_>
        <_>
          4 1 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 8 3 -1.</_>
        <_>
          4 9 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 4 6 -1.</_>
        <_>
          9 6 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 10 10 -1.</_>
        <_>
          3 0 5 5 2.</_>
        <_>
          8 5 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 12 4 -1.</_>
        <_>
          5 13 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 10 3 -1.</_>
        <_>
          11 12 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 15 10 3 -1.</_>
        <_>
          12 15 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 10 3 -1.</_>
        <_>
          5 15 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 17 14 -1.</_>
        <_>
          3 7 17 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 4 16 -1.</_>
        <_>
          9 0 2 8 2.</_>
        <_>
          11 8 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 6 8 -1.</_>
        <_>
          11 8 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 12 3 -1.</_>
        <_>
          0 10 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 20 8 -1.</_>
        <_>
          11 5 10 4 2.</_>
        <_>
          1 9 10 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 13 3 -1.</_>
        <_>
          1 9 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 14 3 -1.</_>
        <_>
          8 9 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 14 2 -1.</_>
        <_>
          4 17 14 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 3 6 -1.</_>
        <_>
          12 2 1 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 1 6 3 -1.</_>
        <_>
          10 2 6 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 1 6 10 -1.</_>
        <_>
          16 1 3 5 2.</_>
        <_>
          13 6 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 10 3 -1.</_>
        <_>
          10 1 10 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 1 3 12 -1.</_>
        <_>
          13 2 1 12 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 1 12 3 -1.</_>
        <_>
          9 2 12 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 1 6 10 -1.</_>
        <_>
          16 1 3 5 2.</_>
        <_>
          13 6 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 6 10 -1.</_>
        <_>
          3 1 3 5 2.</_>
        <_>
          6 6 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 7 6 10 -1.</_>
        <_>
          17 7 3 5 2.</_>
        <_>
          14 12 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 6 8 -1.</_>
        <_>
          3 2 3 4 2.</_>
        <_>
          6 6 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 9 4 -1.</_>
        <_>
          14 14 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 15 8 -1.</_>
        <_>
          1 12 15 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 8 4 -1.</_>
        <_>
          9 14 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 7 6 -1.</_>
        <_>
          6 7 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 6 5 -1.</_>
        <_>
          9 5 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 8 6 -1.</_>
        <_>
          2 12 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 8 6 4 -1.</_>
        <_>
          14 8 3 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 8 4 6 -1.</_>
        <_>
          8 8 4 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 4 6 8 -1.</_>
        <_>
          11 4 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 6 8 -1.</_>
        <_>
          9 4 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 10 3 -1.</_>
        <_>
          5 15 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 3 9 -1.</_>
        <_>
          12 6 1 9 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 5 9 3 -1.</_>
        <_>
          10 6 9 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 6 8 4 -1.</_>
        <_>
          12 6 8 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 6 4 8 -1.</_>
        <_>
          10 6 2 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 0 5 12 -1.</_>
        <_>
          13 0 5 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 3 12 4 -1.</_>
        <_>
          4 3 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 7 6 5 -1.</_>
        <_>
          15 7 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 12 3 -1.</_>
        <_>
          1 8 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 7 6 5 -1.</_>
        <_>
          15 7 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 6 5 -1.</_>
        <_>
          4 7 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 13 6 4 -1.</_>
        <_>
          12 15 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 12 6 -1.</_>
        <_>
          5 12 6 3 2.</_>
        <_>
          11 15 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 2 9 -1.</_>
        <_>
          11 5 1 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 5 9 2 -1.</_>
        <_>
          11 5 9 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 12 9 4 -1.</_>
        <_>
          13 12 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 6 6 -1.</_>
        <_>
          8 6 6 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 14 6 4 -1.</_>
        <_>
          10 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 14 3 -1.</_>
        <_>
          0 3 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 12 3 -1.</_>
        <_>
          8 3 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 5 6 -1.</_>
        <_>
          8 7 5 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 6 8 3 -1.</_>
        <_>
          12 6 4 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 10 4 6 -1.</_>
        <_>
          6 10 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 20 4 -1.</_>
        <_>
          6 11 10 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 8 7 -1.</_>
        <_>
          8 10 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 3 9 -1.</_>
        <_>
          12 4 1 9 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 8 22 4 -1.</_>
        <_>
          11 8 11 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 16 3 -1.</_>
        <_>
          3 10 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 9 3 -1.</_>
        <_>
          10 4 9 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 3 12 9 -1.</_>
        <_>
          9 6 4 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 4 6 -1.</_>
        <_>
          9 12 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 6 6 -1.</_>
        <_>
          9 12 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 16 5 -1.</_>
        <_>
          10 13 8 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 8 3 -1.</_>
        <_>
          12 12 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 12 2 -1.</_>
        <_>
          10 4 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 3 8 4 -1.</_>
        <_>
          11 3 4 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 6 10 3 -1.</_>
        <_>
          9 6 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 6 8 -1.</_>
        <_>
          13 1 3 4 2.</_>
        <_>
          10 5 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 6 6 -1.</_>
        <_>
          11 1 6 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 6 6 4 -1.</_>
        <_>
          11 8 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 12 3 -1.</_>
        <_>
          2 3 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 8 4 -1.</_>
        <_>
          11 3 4 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 0 8 6 -1.</_>
        <_>
          1 0 4 3 2.</_>
        <_>
          5 3 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 14 3 -1.</_>
        <_>
          8 4 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 4 8 -1.</_>
        <_>
          11 3 4 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 0 12 10 -1.</_>
        <_>
          9 0 6 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 14 2 -1.</_>
        <_>
          4 17 14 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 12 3 -1.</_>
        <_>
          10 12 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 4 6 -1.</_>
        <_>
          5 0 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 12 6 4 -1.</_>
        <_>
          16 12 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 10 4 -1.</_>
        <_>
          5 13 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 16 4 -1.</_>
        <_>
          11 1 8 2 2.</_>
        <_>
          3 3 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 11 4 -1.</_>
        <_>
          0 3 11 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 11 6 -1.</_>
        <_>
          6 11 11 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 5 10 -1.</_>
        <_>
          8 10 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 4 6 -1.</_>
        <_>
          9 5 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 12 6 -1.</_>
        <_>
          2 3 6 3 2.</_>
        <_>
          8 6 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 3 7 9 -1.</_>
        <_>
          13 6 7 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 7 9 -1.</_>
        <_>
          2 6 7 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 3 6 -1.</_>
        <_>
          12 1 1 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 3 13 3 -1.</_>
        <_>
          3 4 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 14 3 -1.</_>
        <_>
          8 4 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 7 12 -1.</_>
        <_>
          3 9 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 13 6 4 -1.</_>
        <_>
          12 15 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 6 4 -1.</_>
        <_>
          4 15 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 15 2 -1.</_>
        <_>
          6 2 15 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 3 12 -1.</_>
        <_>
          5 3 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 4 2 12 -1.</_>
        <_>
          14 4 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 0 6 3 -1.</_>
        <_>
          10 1 6 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 9 14 5 -1.</_>
        <_>
          4 9 7 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 10 3 -1.</_>
        <_>
          10 3 10 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 12 7 6 -1.</_>
        <_>
          9 14 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 8 10 -1.</_>
        <_>
          1 8 4 5 2.</_>
        <_>
          5 13 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 12 5 -1.</_>
        <_>
          9 5 4 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 4 6 -1.</_>
        <_>
          8 8 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 6 8 10 -1.</_>
        <_>
          7 11 8 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 6 4 -1.</_>
        <_>
          9 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 12 2 -1.</_>
        <_>
          5 16 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 10 6 -1.</_>
        <_>
          6 6 10 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 8 6 -1.</_>
        <_>
          9 14 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 20 5 -1.</_>
        <_>
          6 11 10 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 8 4 -1.</_>
        <_>
          10 8 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 18 6 -1.</_>
        <_>
          2 6 18 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 12 11 -1.</_>
        <_>
          8 4 6 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 11 2 -1.</_>
        <_>
          11 5 11 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 6 18 9 -1.</_>
        <_>
          9 9 6 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 10 9 -1.</_>
        <_>
          8 2 5 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 5 6 6 -1.</_>
        <_>
          16 5 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 12 6 -1.</_>
        <_>
          8 5 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 10 4 -1.</_>
        <_>
          11 3 5 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 3 8 6 -1.</_>
        <_>
          6 3 4 3 2.</_>
        <_>
          10 6 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 0 3 15 -1.</_>
        <_>
          16 5 3 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 3 15 -1.</_>
        <_>
          3 5 3 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 12 16 -1.</_>
        <_>
          8 2 6 16 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 4 6 -1.</_>
        <_>
          8 8 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 13 9 -1.</_>
        <_>
          5 12 13 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 8 3 -1.</_>
        <_>
          11 7 4 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 0 9 4 -1.</_>
        <_>
          10 0 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 6 5 -1.</_>
        <_>
          10 6 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 18 6 -1.</_>
        <_>
          8 9 6 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 10 3 -1.</_>
        <_>
          10 5 10 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 14 8 4 -1.</_>
        <_>
          13 16 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 8 4 -1.</_>
        <_>
          1 16 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 3 10 -1.</_>
        <_>
          12 5 1 10 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 4 10 3 -1.</_>
        <_>
          10 5 10 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 12 18 6 -1.</_>
        <_>
          11 12 9 3 2.</_>
        <_>
          2 15 9 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 8 6 -1.</_>
        <_>
          5 2 4 3 2.</_>
        <_>
          9 5 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 6 4 -1.</_>
        <_>
          8 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 6 8 -1.</_>
        <_>
          1 10 3 4 2.</_>
        <_>
          4 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 15 9 -1.</_>
        <_>
          12 5 5 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 15 9 -1.</_>
        <_>
          5 5 5 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 6 7 -1.</_>
        <_>
          12 5 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 12 4 -1.</_>
        <_>
          5 14 6 2 2.</_>
        <_>
          11 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 12 3 -1.</_>
        <_>
          10 2 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 3 12 -1.</_>
        <_>
          9 1 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 6 7 -1.</_>
        <_>
          14 2 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 12 9 -1.</_>
        <_>
          5 3 4 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 7 6 -1.</_>
        <_>
          8 6 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 12 20 3 -1.</_>
        <_>
          6 12 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 12 16 -1.</_>
        <_>
          5 6 12 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 7 6 -1.</_>
        <_>
          4 6 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 6 6 -1.</_>
        <_>
          11 5 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 8 2 -1.</_>
        <_>
          7 0 8 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 14 12 2 -1.</_>
        <_>
          5 15 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 16 6 -1.</_>
        <_>
          3 13 16 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 3 8 -1.</_>
        <_>
          11 5 3 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 15 12 3 -1.</_>
        <_>
          8 15 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 15 3 -1.</_>
        <_>
          9 13 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 12 4 -1.</_>
        <_>
          2 3 6 2 2.</_>
        <_>
          8 5 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 5 4 7 -1.</_>
        <_>
          17 5 2 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 4 7 4 -1.</_>
        <_>
          5 4 7 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 2 18 3 -1.</_>
        <_>
          8 2 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 18 9 -1.</_>
        <_>
          8 5 6 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          15 6 6 4 -1.</_>
        <_>
          15 6 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 12 3 -1.</_>
        <_>
          0 2 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 2 6 4 -1.</_>
        <_>
          16 2 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 9 14 6 -1.</_>
        <_>
          7 9 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 8 4 -1.</_>
        <_>
          13 5 4 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 5 4 8 -1.</_>
        <_>
          9 5 4 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 4 3 14 -1.</_>
        <_>
          12 11 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 20 5 -1.</_>
        <_>
          6 13 10 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 3 14 -1.</_>
        <_>
          12 11 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 3 14 -1.</_>
        <_>
          7 11 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 2 6 4 -1.</_>
        <_>
          16 2 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 2 4 6 -1.</_>
        <_>
          6 2 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 4 15 14 -1.</_>
        <_>
          7 11 15 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 16 16 2 -1.</_>
        <_>
          1 17 16 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 12 4 -1.</_>
        <_>
          3 6 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 10 9 -1.</_>
        <_>
          6 12 10 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 6 5 -1.</_>
        <_>
          3 6 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 7 4 -1.</_>
        <_>
          11 16 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 8 2 -1.</_>
        <_>
          7 8 8 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 13 7 4 -1.</_>
        <_>
          10 15 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 16 20 2 -1.</_>
        <_>
          11 16 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 14 4 -1.</_>
        <_>
          5 12 7 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 4 6 -1.</_>
        <_>
          8 8 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 2 2 14 -1.</_>
        <_>
          17 2 2 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 1 8 4 -1.</_>
        <_>
          11 1 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 12 3 -1.</_>
        <_>
          9 7 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 14 6 4 -1.</_>
        <_>
          5 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 9 12 4 -1.</_>
        <_>
          16 9 6 2 2.</_>
        <_>
          10 11 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 9 4 -1.</_>
        <_>
          9 14 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 2 6 -1.</_>
        <_>
          11 9 1 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 9 14 9 -1.</_>
        <_>
          3 12 14 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 16 6 -1.</_>
        <_>
          5 12 16 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 10 6 -1.</_>
        <_>
          5 12 5 3 2.</_>
        <_>
          10 15 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 18 5 -1.</_>
        <_>
          4 13 9 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 18 5 -1.</_>
        <_>
          9 13 9 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 16 3 -1.</_>
        <_>
          4 10 16 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 15 2 -1.</_>
        <_>
          5 1 15 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 5 2 9 -1.</_>
        <_>
          13 5 1 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 5 9 2 -1.</_>
        <_>
          9 5 9 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 11 20 5 -1.</_>
        <_>
          6 11 10 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 9 13 3 -1.</_>
        <_>
          3 10 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 5 4 12 -1.</_>
        <_>
          20 5 2 6 2.</_>
        <_>
          18 11 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 5 6 -1.</_>
        <_>
          4 15 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 1 2 8 -1.</_>
        <_>
          15 1 1 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 1 8 2 -1.</_>
        <_>
          7 1 8 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 5 4 12 -1.</_>
        <_>
          20 5 2 6 2.</_>
        <_>
          18 11 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 10 2 -1.</_>
        <_>
          10 4 10 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 4 20 4 -1.</_>
        <_>
          7 4 10 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 8 3 -1.</_>
        <_>
          5 9 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 5 4 12 -1.</_>
        <_>
          20 5 2 6 2.</_>
        <_>
          18 11 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 4 12 -1.</_>
        <_>
          0 5 2 6 2.</_>
        <_>
          2 11 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 14 18 -1.</_>
        <_>
          6 9 14 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 12 3 -1.</_>
        <_>
          4 5 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 14 3 -1.</_>
        <_>
          8 5 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 14 3 -1.</_>
        <_>
          4 14 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 6 14 -1.</_>
        <_>
          11 2 3 7 2.</_>
        <_>
          8 9 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 15 4 -1.</_>
        <_>
          0 14 15 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 7 4 -1.</_>
        <_>
          11 16 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 7 3 -1.</_>
        <_>
          10 8 7 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 6 6 6 -1.</_>
        <_>
          10 9 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 4 14 -1.</_>
        <_>
          2 0 2 7 2.</_>
        <_>
          4 7 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 18 5 -1.</_>
        <_>
          8 6 6 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 18 18 -1.</_>
        <_>
          8 0 6 18 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 4 8 -1.</_>
        <_>
          14 2 2 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 0 12 18 -1.</_>
        <_>
          4 0 6 9 2.</_>
        <_>
          10 9 6 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 14 6 4 -1.</_>
        <_>
          12 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 6 4 -1.</_>
        <_>
          4 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 2 6 -1.</_>
        <_>
          11 8 1 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 10 20 6 -1.</_>
        <_>
          1 10 10 3 2.</_>
        <_>
          11 13 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 7 9 -1.</_>
        <_>
          10 4 7 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 3 4 6 -1.</_>
        <_>
          5 6 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 2 12 -1.</_>
        <_>
          13 6 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 8 3 -1.</_>
        <_>
          11 11 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 12 11 -1.</_>
        <_>
          12 6 6 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 10 9 -1.</_>
        <_>
          11 8 5 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 6 4 -1.</_>
        <_>
          11 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 12 4 -1.</_>
        <_>
          7 6 4 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 6 7 -1.</_>
        <_>
          12 5 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 6 4 -1.</_>
        <_>
          11 0 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 6 12 -1.</_>
        <_>
          12 6 2 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 6 12 -1.</_>
        <_>
          8 6 2 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 9 6 -1.</_>
        <_>
          6 12 9 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 6 6 6 -1.</_>
        <_>
          14 6 6 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 13 20 5 -1.</_>
        <_>
          6 13 10 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 6 4 -1.</_>
        <_>
          8 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 8 3 -1.</_>
        <_>
          4 7 4 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 0 2 15 -1.</_>
        <_>
          16 0 1 15 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 3 12 2 -1.</_>
        <_>
          9 3 12 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 1 8 6 -1.</_>
        <_>
          9 1 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 8 3 -1.</_>
        <_>
          10 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 6 6 -1.</_>
        <_>
          10 3 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 16 3 -1.</_>
        <_>
          1 2 16 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 12 3 -1.</_>
        <_>
          9 2 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 22 6 -1.</_>
        <_>
          0 0 11 3 2.</_>
        <_>
          11 3 11 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 4 6 -1.</_>
        <_>
          10 5 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 8 5 -1.</_>
        <_>
          10 0 4 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 4 4 10 -1.</_>
        <_>
          13 5 2 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 4 10 4 -1.</_>
        <_>
          9 5 10 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 1 2 8 -1.</_>
        <_>
          15 1 1 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 1 8 2 -1.</_>
        <_>
          7 1 8 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 0 3 11 -1.</_>
        <_>
          18 1 1 11 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 8 4 6 -1.</_>
        <_>
          9 8 4 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 6 6 12 -1.</_>
        <_>
          17 6 3 6 2.</_>
        <_>
          14 12 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 18 6 -1.</_>
        <_>
          8 14 6 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          14 7 3 10 -1.</_>
        <_>
          14 12 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 16 10 -1.</_>
        <_>
          3 8 8 5 2.</_>
        <_>
          11 13 8 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 12 4 6 -1.</_>
        <_>
          15 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 18 10 -1.</_>
        <_>
          2 8 9 5 2.</_>
        <_>
          11 13 9 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 12 3 -1.</_>
        <_>
          10 2 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 12 3 -1.</_>
        <_>
          1 2 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 14 4 -1.</_>
        <_>
          15 0 7 2 2.</_>
        <_>
          8 2 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 14 4 -1.</_>
        <_>
          2 5 14 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 12 3 -1.</_>
        <_>
          8 5 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 8 8 -1.</_>
        <_>
          1 0 4 4 2.</_>
        <_>
          5 4 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 8 6 -1.</_>
        <_>
          17 0 4 3 2.</_>
        <_>
          13 3 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 8 6 -1.</_>
        <_>
          1 0 4 3 2.</_>
        <_>
          5 3 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 6 5 -1.</_>
        <_>
          9 6 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 8 3 -1.</_>
        <_>
          9 6 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 3 6 9 -1.</_>
        <_>
          10 6 6 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 3 9 6 -1.</_>
        <_>
          12 6 3 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 11 18 3 -1.</_>
        <_>
          4 12 18 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 15 4 -1.</_>
        <_>
          5 13 5 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 12 4 6 -1.</_>
        <_>
          15 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 4 6 -1.</_>
        <_>
          3 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 6 6 -1.</_>
        <_>
          11 12 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 9 7 -1.</_>
        <_>
          9 9 3 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 10 6 8 -1.</_>
        <_>
          16 10 3 4 2.</_>
        <_>
          13 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 6 8 -1.</_>
        <_>
          3 10 3 4 2.</_>
        <_>
          6 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 8 4 -1.</_>
        <_>
          7 10 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 6 11 -1.</_>
        <_>
          10 5 3 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 6 6 -1.</_>
        <_>
          10 9 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 6 6 -1.</_>
        <_>
          6 9 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 12 8 -1.</_>
        <_>
          12 6 4 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 12 3 -1.</_>
        <_>
          6 11 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 3 6 8 -1.</_>
        <_>
          17 3 3 4 2.</_>
        <_>
          14 7 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 13 3 -1.</_>
        <_>
          0 6 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 6 6 -1.</_>
        <_>
          14 2 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 6 6 -1.</_>
        <_>
          3 2 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 14 3 -1.</_>
        <_>
          8 9 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 2 15 -1.</_>
        <_>
          8 2 1 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 16 4 -1.</_>
        <_>
          4 14 8 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 20 12 -1.</_>
        <_>
          6 6 10 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 16 6 -1.</_>
        <_>
          13 10 8 3 2.</_>
        <_>
          5 13 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 16 6 -1.</_>
        <_>
          1 10 8 3 2.</_>
        <_>
          9 13 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 14 6 -1.</_>
        <_>
          8 8 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 14 6 -1.</_>
        <_>
          7 8 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 12 11 -1.</_>
        <_>
          8 6 6 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 8 6 -1.</_>
        <_>
          1 3 4 3 2.</_>
        <_>
          5 6 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 7 6 -1.</_>
        <_>
          13 1 7 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 4 5 10 -1.</_>
        <_>
          1 9 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 6 3 8 -1.</_>
        <_>
          18 10 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 3 8 -1.</_>
        <_>
          1 10 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 13 3 -1.</_>
        <_>
          8 6 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 13 3 -1.</_>
        <_>
          1 6 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 0 3 12 -1.</_>
        <_>
          19 0 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 3 12 -1.</_>
        <_>
          2 0 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 18 2 -1.</_>
        <_>
          4 2 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 6 6 -1.</_>
        <_>
          9 3 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 12 11 -1.</_>
        <_>
          12 5 6 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 12 11 -1.</_>
        <_>
          4 5 6 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 8 8 -1.</_>
        <_>
          8 4 4 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 22 4 -1.</_>
        <_>
          0 8 11 2 2.</_>
        <_>
          11 10 11 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 8 4 -1.</_>
        <_>
          8 6 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 8 8 -1.</_>
        <_>
          10 3 4 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 16 4 -1.</_>
        <_>
          11 6 8 2 2.</_>
        <_>
          3 8 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 14 16 4 -1.</_>
        <_>
          10 14 8 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 13 6 5 -1.</_>
        <_>
          11 13 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 6 5 -1.</_>
        <_>
          8 13 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 2 7 -1.</_>
        <_>
          12 2 1 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 9 21 9 -1.</_>
        <_>
          7 12 7 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 12 9 -1.</_>
        <_>
          9 6 4 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 9 16 8 -1.</_>
        <_>
          3 9 8 4 2.</_>
        <_>
          11 13 8 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 14 18 -1.</_>
        <_>
          7 0 7 18 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 6 4 -1.</_>
        <_>
          5 8 3 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 11 16 4 -1.</_>
        <_>
          11 11 8 2 2.</_>
        <_>
          3 13 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 6 8 -1.</_>
        <_>
          6 9 3 4 2.</_>
        <_>
          9 13 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 14 18 -1.</_>
        <_>
          7 0 7 18 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 14 18 -1.</_>
        <_>
          8 0 7 18 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 14 8 3 -1.</_>
        <_>
          13 14 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 6 4 -1.</_>
        <_>
          8 6 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 14 4 -1.</_>
        <_>
          13 6 7 2 2.</_>
        <_>
          6 8 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 3 11 4 -1.</_>
        <_>
          6 4 11 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 0 12 4 -1.</_>
        <_>
          13 0 6 2 2.</_>
        <_>
          7 2 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 14 4 -1.</_>
        <_>
          4 0 7 2 2.</_>
        <_>
          11 2 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 8 6 9 -1.</_>
        <_>
          17 8 2 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 6 9 -1.</_>
        <_>
          3 8 2 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 5 9 -1.</_>
        <_>
          12 8 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 5 9 -1.</_>
        <_>
          5 8 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 9 4 6 -1.</_>
        <_>
          17 9 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 4 6 -1.</_>
        <_>
          3 9 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 14 3 -1.</_>
        <_>
          4 4 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 10 3 -1.</_>
        <_>
          5 1 10 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 4 11 14 -1.</_>
        <_>
          10 11 11 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 5 6 6 -1.</_>
        <_>
          2 7 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 5 12 -1.</_>
        <_>
          12 6 5 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 12 2 -1.</_>
        <_>
          5 17 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 18 3 -1.</_>
        <_>
          3 5 18 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 11 14 -1.</_>
        <_>
          1 11 11 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 11 4 -1.</_>
        <_>
          8 14 11 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 8 7 -1.</_>
        <_>
          11 11 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 4 11 -1.</_>
        <_>
          12 2 2 11 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 4 11 2 -1.</_>
        <_>
          10 4 11 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 0 2 14 -1.</_>
        <_>
          16 0 1 14 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 0 14 2 -1.</_>
        <_>
          6 0 14 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 4 2 12 -1.</_>
        <_>
          19 4 1 12 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 2 6 10 -1.</_>
        <_>
          8 7 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          19 4 2 12 -1.</_>
        <_>
          19 4 1 12 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 3 6 8 -1.</_>
        <_>
          11 3 6 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 2 10 6 -1.</_>
        <_>
          11 2 5 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 5 13 2 -1.</_>
        <_>
          3 6 13 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 12 6 -1.</_>
        <_>
          5 6 12 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 9 9 -1.</_>
        <_>
          9 9 3 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          19 1 3 12 -1.</_>
        <_>
          20 2 1 12 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 13 9 5 -1.</_>
        <_>
          5 13 3 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 10 6 -1.</_>
        <_>
          11 2 5 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 2 6 10 -1.</_>
        <_>
          11 2 6 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 6 21 3 -1.</_>
        <_>
          8 6 7 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 3 8 -1.</_>
        <_>
          5 9 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 7 6 -1.</_>
        <_>
          10 7 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 7 6 -1.</_>
        <_>
          8 2 7 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 5 6 6 -1.</_>
        <_>
          13 7 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 7 6 -1.</_>
        <_>
          5 7 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 6 8 -1.</_>
        <_>
          12 1 3 4 2.</_>
        <_>
          9 5 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 6 8 -1.</_>
        <_>
          7 1 3 4 2.</_>
        <_>
          10 5 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 9 4 -1.</_>
        <_>
          10 0 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 14 3 -1.</_>
        <_>
          1 10 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 15 3 -1.</_>
        <_>
          5 10 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 12 3 -1.</_>
        <_>
          2 2 12 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 12 12 6 -1.</_>
        <_>
          11 12 6 3 2.</_>
        <_>
          5 15 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 12 4 -1.</_>
        <_>
          5 12 6 2 2.</_>
        <_>
          11 14 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 4 3 9 -1.</_>
        <_>
          16 5 1 9 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 4 9 3 -1.</_>
        <_>
          6 5 9 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 3 7 4 -1.</_>
        <_>
          13 5 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 9 5 -1.</_>
        <_>
          7 0 3 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 6 6 -1.</_>
        <_>
          12 6 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 12 4 -1.</_>
        <_>
          0 6 6 2 2.</_>
        <_>
          6 8 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 9 6 -1.</_>
        <_>
          13 11 3 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 16 8 -1.</_>
        <_>
          2 10 16 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 0 2 10 -1.</_>
        <_>
          17 0 1 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 0 10 2 -1.</_>
        <_>
          5 0 10 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 11 13 3 -1.</_>
        <_>
          9 12 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 13 3 -1.</_>
        <_>
          0 12 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 6 4 12 -1.</_>
        <_>
          18 9 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 9 7 -1.</_>
        <_>
          9 4 3 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 6 7 -1.</_>
        <_>
          13 9 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 6 7 -1.</_>
        <_>
          7 9 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 20 5 -1.</_>
        <_>
          6 13 10 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 8 6 -1.</_>
        <_>
          9 9 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 12 4 -1.</_>
        <_>
          8 5 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 20 6 -1.</_>
        <_>
          6 11 10 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 20 7 -1.</_>
        <_>
          6 8 10 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 18 6 -1.</_>
        <_>
          8 11 6 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 9 4 -1.</_>
        <_>
          8 15 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 12 9 6 -1.</_>
        <_>
          1 15 9 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 8 6 -1.</_>
        <_>
          13 2 4 3 2.</_>
        <_>
          9 5 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 22 5 -1.</_>
        <_>
          11 5 11 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 18 18 -1.</_>
        <_>
          2 9 18 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 3 8 -1.</_>
        <_>
          6 11 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 8 6 -1.</_>
        <_>
          13 12 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 6 8 -1.</_>
        <_>
          3 8 3 4 2.</_>
        <_>
          6 12 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 7 4 -1.</_>
        <_>
          11 8 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 4 6 -1.</_>
        <_>
          11 2 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 16 4 -1.</_>
        <_>
          11 14 8 2 2.</_>
        <_>
          3 16 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 6 4 -1.</_>
        <_>
          5 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 4 6 -1.</_>
        <_>
          9 5 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 12 6 -1.</_>
        <_>
          8 12 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 8 4 -1.</_>
        <_>
          7 16 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 18 3 -1.</_>
        <_>
          1 4 18 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 14 3 -1.</_>
        <_>
          8 4 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 14 4 -1.</_>
        <_>
          1 0 7 2 2.</_>
        <_>
          8 2 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 12 3 -1.</_>
        <_>
          10 11 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 12 3 -1.</_>
        <_>
          1 11 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 8 3 -1.</_>
        <_>
          10 7 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 6 6 -1.</_>
        <_>
          9 2 6 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 0 2 10 -1.</_>
        <_>
          17 0 1 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 7 8 3 -1.</_>
        <_>
          8 7 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 8 6 -1.</_>
        <_>
          13 2 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 8 6 -1.</_>
        <_>
          1 2 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 0 2 10 -1.</_>
        <_>
          17 0 1 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 0 10 2 -1.</_>
        <_>
          5 0 10 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 6 6 4 -1.</_>
        <_>
          10 6 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 14 3 -1.</_>
        <_>
          0 5 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 16 10 -1.</_>
        <_>
          11 3 8 5 2.</_>
        <_>
          3 8 8 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 12 3 -1.</_>
        <_>
          1 6 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 13 4 -1.</_>
        <_>
          9 8 13 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 8 6 -1.</_>
        <_>
          7 5 4 3 2.</_>
        <_>
          11 8 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 3 4 11 -1.</_>
        <_>
          14 4 2 11 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 2 11 2 -1.</_>
        <_>
          9 2 11 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 13 12 4 -1.</_>
        <_>
          5 14 12 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 16 4 -1.</_>
        <_>
          0 9 8 2 2.</_>
        <_>
          8 11 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 9 7 -1.</_>
        <_>
          10 10 3 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 5 6 -1.</_>
        <_>
          10 7 5 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 5 10 3 -1.</_>
        <_>
          11 5 5 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 13 12 5 -1.</_>
        <_>
          5 13 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 9 4 7 -1.</_>
        <_>
          17 9 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 12 3 -1.</_>
        <_>
          0 7 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 6 2 10 -1.</_>
        <_>
          18 6 1 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 14 8 3 -1.</_>
        <_>
          5 14 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 12 3 -1.</_>
        <_>
          10 11 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 8 3 -1.</_>
        <_>
          4 14 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 16 3 -1.</_>
        <_>
          9 11 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 4 7 -1.</_>
        <_>
          3 9 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 10 6 -1.</_>
        <_>
          6 14 10 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 12 2 -1.</_>
        <_>
          0 17 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 4 12 -1.</_>
        <_>
          14 5 2 6 2.</_>
        <_>
          12 11 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 6 6 -1.</_>
        <_>
          8 11 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 15 2 -1.</_>
        <_>
          4 17 15 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 12 9 -1.</_>
        <_>
          9 3 4 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 6 9 -1.</_>
        <_>
          8 3 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 3 13 -1.</_>
        <_>
          2 0 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 6 4 -1.</_>
        <_>
          10 1 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 6 9 -1.</_>
        <_>
          10 1 2 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 6 6 -1.</_>
        <_>
          10 3 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 11 2 -1.</_>
        <_>
          3 5 11 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 5 6 6 -1.</_>
        <_>
          11 5 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 6 10 -1.</_>
        <_>
          6 9 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 3 12 -1.</_>
        <_>
          12 2 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 3 12 -1.</_>
        <_>
          9 2 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 9 4 9 -1.</_>
        <_>
          18 9 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 6 6 -1.</_>
        <_>
          1 8 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 6 6 -1.</_>
        <_>
          12 6 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 2 2 12 -1.</_>
        <_>
          11 2 1 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 5 6 -1.</_>
        <_>
          11 3 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 5 6 -1.</_>
        <_>
          6 3 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 9 5 8 -1.</_>
        <_>
          13 13 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 20 2 -1.</_>
        <_>
          10 9 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 7 3 10 -1.</_>
        <_>
          14 12 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 11 2 -1.</_>
        <_>
          11 5 11 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 7 3 10 -1.</_>
        <_>
          14 12 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 12 2 -1.</_>
        <_>
          5 14 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 4 9 -1.</_>
        <_>
          11 11 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 12 6 -1.</_>
        <_>
          1 10 12 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 8 3 8 -1.</_>
        <_>
          16 12 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 3 8 -1.</_>
        <_>
          3 12 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 4 9 -1.</_>
        <_>
          11 11 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 4 9 -1.</_>
        <_>
          7 11 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 3 15 12 -1.</_>
        <_>
          12 7 5 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 14 4 -1.</_>
        <_>
          4 10 7 2 2.</_>
        <_>
          11 12 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 10 6 -1.</_>
        <_>
          14 10 5 3 2.</_>
        <_>
          9 13 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 10 6 -1.</_>
        <_>
          3 10 5 3 2.</_>
        <_>
          8 13 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 7 6 6 -1.</_>
        <_>
          18 7 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 14 2 -1.</_>
        <_>
          10 5 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 2 4 12 -1.</_>
        <_>
          20 2 2 6 2.</_>
        <_>
          18 8 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 12 4 -1.</_>
        <_>
          3 15 12 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 9 6 -1.</_>
        <_>
          7 9 9 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 6 4 -1.</_>
        <_>
          4 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 5 12 -1.</_>
        <_>
          12 8 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 3 17 -1.</_>
        <_>
          6 0 1 17 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 7 6 6 -1.</_>
        <_>
          18 7 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 6 6 -1.</_>
        <_>
          2 7 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 3 18 -1.</_>
        <_>
          15 0 1 18 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 5 10 -1.</_>
        <_>
          0 10 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 12 4 -1.</_>
        <_>
          5 13 12 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 8 6 -1.</_>
        <_>
          7 11 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 15 4 -1.</_>
        <_>
          2 12 15 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 12 3 -1.</_>
        <_>
          5 15 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 3 14 -1.</_>
        <_>
          8 4 1 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 8 3 -1.</_>
        <_>
          7 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 8 6 -1.</_>
        <_>
          1 2 4 3 2.</_>
        <_>
          5 5 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 9 6 8 -1.</_>
        <_>
          17 9 3 4 2.</_>
        <_>
          14 13 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 6 8 -1.</_>
        <_>
          0 0 3 4 2.</_>
        <_>
          3 4 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 9 6 8 -1.</_>
        <_>
          17 9 3 4 2.</_>
        <_>
          14 13 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 6 8 -1.</_>
        <_>
          2 9 3 4 2.</_>
        <_>
          5 13 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 10 6 8 -1.</_>
        <_>
          17 10 3 4 2.</_>
        <_>
          14 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 6 8 -1.</_>
        <_>
          2 10 3 4 2.</_>
        <_>
          5 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 6 8 -1.</_>
        <_>
          16 1 3 4 2.</_>
        <_>
          13 5 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 12 3 -1.</_>
        <_>
          3 4 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 6 8 -1.</_>
        <_>
          16 1 3 4 2.</_>
        <_>
          13 5 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 6 8 -1.</_>
        <_>
          3 1 3 4 2.</_>
        <_>
          6 5 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 16 3 -1.</_>
        <_>
          3 4 16 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 6 4 -1.</_>
        <_>
          7 15 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 6 4 -1.</_>
        <_>
          10 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 15 3 -1.</_>
        <_>
          2 11 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 8 6 -1.</_>
        <_>
          10 12 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 13 4 -1.</_>
        <_>
          2 5 13 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 12 3 -1.</_>
        <_>
          9 10 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 16 4 -1.</_>
        <_>
          3 13 8 2 2.</_>
        <_>
          11 15 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 8 6 -1.</_>
        <_>
          10 12 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 8 6 -1.</_>
        <_>
          8 12 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 13 2 -1.</_>
        <_>
          9 5 13 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 3 8 12 -1.</_>
        <_>
          7 9 8 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 17 3 -1.</_>
        <_>
          3 7 17 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 14 4 -1.</_>
        <_>
          3 0 7 2 2.</_>
        <_>
          10 2 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 6 5 -1.</_>
        <_>
          11 4 3 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 4 5 6 -1.</_>
        <_>
          11 4 5 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 5 4 6 -1.</_>
        <_>
          10 5 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 12 3 -1.</_>
        <_>
          8 12 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 8 7 -1.</_>
        <_>
          8 6 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 8 12 -1.</_>
        <_>
          5 0 4 6 2.</_>
        <_>
          9 6 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 12 4 -1.</_>
        <_>
          13 0 6 2 2.</_>
        <_>
          7 2 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 6 5 -1.</_>
        <_>
          4 4 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 0 7 4 -1.</_>
        <_>
          15 0 7 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 2 8 6 -1.</_>
        <_>
          5 2 4 3 2.</_>
        <_>
          9 5 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 15 3 -1.</_>
        <_>
          4 3 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 14 3 -1.</_>
        <_>
          4 2 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 5 4 6 -1.</_>
        <_>
          15 8 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 17 2 -1.</_>
        <_>
          0 2 17 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 5 4 6 -1.</_>
        <_>
          15 8 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 4 6 -1.</_>
        <_>
          3 8 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 18 3 -1.</_>
        <_>
          3 1 18 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 6 4 -1.</_>
        <_>
          10 1 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 22 7 -1.</_>
        <_>
          0 11 11 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 4 12 -1.</_>
        <_>
          3 5 2 6 2.</_>
        <_>
          5 11 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 7 3 10 -1.</_>
        <_>
          14 12 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 14 4 -1.</_>
        <_>
          4 11 7 2 2.</_>
        <_>
          11 13 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 8 6 -1.</_>
        <_>
          11 11 4 3 2.</_>
        <_>
          7 14 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 3 13 -1.</_>
        <_>
          4 5 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 1 4 12 -1.</_>
        <_>
          19 1 2 6 2.</_>
        <_>
          17 7 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 4 12 -1.</_>
        <_>
          1 1 2 6 2.</_>
        <_>
          3 7 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 13 16 -1.</_>
        <_>
          7 4 13 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 13 2 -1.</_>
        <_>
          1 5 13 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 6 4 -1.</_>
        <_>
          9 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 17 3 -1.</_>
        <_>
          2 5 17 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 3 10 -1.</_>
        <_>
          15 1 1 10 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 0 8 3 -1.</_>
        <_>
          6 1 8 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 0 3 10 -1.</_>
        <_>
          15 1 1 10 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 0 10 3 -1.</_>
        <_>
          7 1 10 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 1 2 7 -1.</_>
        <_>
          11 1 1 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 0 3 14 -1.</_>
        <_>
          9 0 1 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 2 7 -1.</_>
        <_>
          11 1 1 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 1 7 2 -1.</_>
        <_>
          11 1 7 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 9 9 8 -1.</_>
        <_>
          10 9 3 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 4 8 -1.</_>
        <_>
          3 7 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 11 4 6 -1.</_>
        <_>
          17 11 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 6 6 -1.</_>
        <_>
          10 12 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 3 6 -1.</_>
        <_>
          12 1 1 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 0 6 3 -1.</_>
        <_>
          10 1 6 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 14 9 4 -1.</_>
        <_>
          12 14 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 6 4 -1.</_>
        <_>
          8 2 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 10 4 6 -1.</_>
        <_>
          10 10 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 18 2 -1.</_>
        <_>
          1 9 18 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 14 3 -1.</_>
        <_>
          8 9 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 15 14 3 -1.</_>
        <_>
          10 15 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 14 3 -1.</_>
        <_>
          8 9 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 9 4 -1.</_>
        <_>
          7 14 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 4 8 -1.</_>
        <_>
          10 6 2 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 11 18 3 -1.</_>
        <_>
          8 11 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 12 4 -1.</_>
        <_>
          10 0 12 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 6 16 4 -1.</_>
        <_>
          14 6 8 2 2.</_>
        <_>
          6 8 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 4 14 -1.</_>
        <_>
          7 3 2 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 6 6 -1.</_>
        <_>
          14 12 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 6 6 -1.</_>
        <_>
          6 12 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 8 3 8 -1.</_>
        <_>
          14 12 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 16 4 -1.</_>
        <_>
          0 6 8 2 2.</_>
        <_>
          8 8 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 5 6 -1.</_>
        <_>
          9 13 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 6 12 -1.</_>
        <_>
          7 5 3 6 2.</_>
        <_>
          10 11 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 21 9 -1.</_>
        <_>
          8 8 7 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 3 12 -1.</_>
        <_>
          9 6 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 3 11 -1.</_>
        <_>
          12 4 1 11 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 5 9 3 -1.</_>
        <_>
          10 6 9 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 11 6 6 -1.</_>
        <_>
          12 13 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 9 9 -1.</_>
        <_>
          3 1 3 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 12 12 -1.</_>
        <_>
          9 0 6 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 6 4 -1.</_>
        <_>
          10 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 13 3 -1.</_>
        <_>
          8 8 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 12 4 -1.</_>
        <_>
          5 13 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 3 2 13 -1.</_>
        <_>
          15 3 1 13 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 5 11 2 -1.</_>
        <_>
          9 5 11 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 2 2 16 -1.</_>
        <_>
          13 10 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 2 16 -1.</_>
        <_>
          7 10 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 7 6 -1.</_>
        <_>
          12 2 7 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 3 6 12 -1.</_>
        <_>
          7 3 3 6 2.</_>
        <_>
          10 9 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 8 4 -1.</_>
        <_>
          9 16 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 11 3 -1.</_>
        <_>
          10 4 11 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 1 4 6 -1.</_>
        <_>
          12 2 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 1 6 4 -1.</_>
        <_>
          10 2 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 10 6 8 -1.</_>
        <_>
          12 10 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 12 4 -1.</_>
        <_>
          2 4 6 2 2.</_>
        <_>
          8 6 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 1 3 10 -1.</_>
        <_>
          15 2 1 10 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 7 22 7 -1.</_>
        <_>
          11 7 11 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 14 3 -1.</_>
        <_>
          8 3 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 14 3 -1.</_>
        <_>
          0 3 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 1 3 10 -1.</_>
        <_>
          15 2 1 10 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 1 10 3 -1.</_>
        <_>
          7 2 10 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 3 3 10 -1.</_>
        <_>
          13 4 1 10 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 4 10 3 -1.</_>
        <_>
          10 5 10 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 1 7 6 -1.</_>
        <_>
          12 3 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 14 3 -1.</_>
        <_>
          0 4 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 12 4 -1.</_>
        <_>
          14 0 6 2 2.</_>
        <_>
          8 2 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 12 4 -1.</_>
        <_>
          2 0 6 2 2.</_>
        <_>
          8 2 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 12 3 -1.</_>
        <_>
          8 5 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 14 2 -1.</_>
        <_>
          7 1 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 15 11 -1.</_>
        <_>
          10 0 5 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 15 11 -1.</_>
        <_>
          7 0 5 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 6 12 -1.</_>
        <_>
          14 6 3 6 2.</_>
        <_>
          11 12 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 6 6 -1.</_>
        <_>
          9 5 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 13 6 5 -1.</_>
        <_>
          14 13 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 6 8 -1.</_>
        <_>
          8 10 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 6 6 -1.</_>
        <_>
          12 10 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 6 6 -1.</_>
        <_>
          8 10 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 14 3 -1.</_>
        <_>
          6 11 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 7 6 -1.</_>
        <_>
          3 3 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 6 10 -1.</_>
        <_>
          14 8 3 5 2.</_>
        <_>
          11 13 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 3 13 -1.</_>
        <_>
          9 5 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 6 4 -1.</_>
        <_>
          11 0 3 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 0 4 6 -1.</_>
        <_>
          11 0 4 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 3 2 12 -1.</_>
        <_>
          14 3 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 4 10 7 -1.</_>
        <_>
          10 4 5 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 9 6 6 -1.</_>
        <_>
          10 9 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 12 9 -1.</_>
        <_>
          4 11 4 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          13 12 4 6 -1.</_>
        <_>
          13 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 5 6 -1.</_>
        <_>
          5 15 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 2 11 -1.</_>
        <_>
          12 4 1 11 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 4 11 2 -1.</_>
        <_>
          9 4 11 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 8 6 10 -1.</_>
        <_>
          14 8 3 5 2.</_>
        <_>
          11 13 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 6 10 -1.</_>
        <_>
          5 8 3 5 2.</_>
        <_>
          8 13 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 6 10 -1.</_>
        <_>
          14 7 3 5 2.</_>
        <_>
          11 12 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 18 3 -1.</_>
        <_>
          2 2 18 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 4 6 7 -1.</_>
        <_>
          16 4 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 6 10 -1.</_>
        <_>
          5 7 3 5 2.</_>
        <_>
          8 12 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 3 14 -1.</_>
        <_>
          12 7 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 8 7 -1.</_>
        <_>
          11 10 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 12 3 -1.</_>
        <_>
          8 1 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 13 4 -1.</_>
        <_>
          3 1 13 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 12 4 -1.</_>
        <_>
          7 12 12 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 8 18 -1.</_>
        <_>
          4 0 4 18 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 13 6 5 -1.</_>
        <_>
          14 13 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 22 4 -1.</_>
        <_>
          11 5 11 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 10 9 -1.</_>
        <_>
          11 5 10 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 10 9 -1.</_>
        <_>
          1 5 10 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 6 2 12 -1.</_>
        <_>
          18 6 1 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 2 12 -1.</_>
        <_>
          3 6 1 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 6 4 12 -1.</_>
        <_>
          15 9 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 4 12 -1.</_>
        <_>
          3 9 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 13 6 5 -1.</_>
        <_>
          14 13 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 6 5 -1.</_>
        <_>
          5 13 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 12 5 -1.</_>
        <_>
          11 12 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 12 5 -1.</_>
        <_>
          5 12 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 6 6 -1.</_>
        <_>
          12 14 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 16 8 -1.</_>
        <_>
          4 10 8 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 8 8 -1.</_>
        <_>
          15 1 4 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 8 8 -1.</_>
        <_>
          3 1 4 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 8 3 8 -1.</_>
        <_>
          14 12 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 7 6 -1.</_>
        <_>
          10 4 7 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 10 4 8 -1.</_>
        <_>
          9 14 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 3 8 -1.</_>
        <_>
          5 12 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 4 9 -1.</_>
        <_>
          6 12 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 16 4 -1.</_>
        <_>
          14 3 8 2 2.</_>
        <_>
          6 5 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 20 4 -1.</_>
        <_>
          1 3 10 2 2.</_>
        <_>
          11 5 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 6 12 -1.</_>
        <_>
          12 5 3 6 2.</_>
        <_>
          9 11 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 2 12 -1.</_>
        <_>
          2 6 1 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          19 0 2 16 -1.</_>
        <_>
          19 0 1 16 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 2 16 -1.</_>
        <_>
          2 0 1 16 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 5 9 -1.</_>
        <_>
          13 8 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 12 2 -1.</_>
        <_>
          5 17 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 12 4 -1.</_>
        <_>
          5 15 12 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 12 9 -1.</_>
        <_>
          9 6 4 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 13 2 -1.</_>
        <_>
          7 6 13 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 12 2 -1.</_>
        <_>
          8 1 12 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 4 22 8 -1.</_>
        <_>
          11 4 11 4 2.</_>
        <_>
          0 8 11 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 6 4 -1.</_>
        <_>
          5 3 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 15 3 -1.</_>
        <_>
          7 12 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 6 7 -1.</_>
        <_>
          8 7 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 12 4 -1.</_>
        <_>
          13 12 6 2 2.</_>
        <_>
          7 14 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 16 2 -1.</_>
        <_>
          8 11 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 3 4 10 -1.</_>
        <_>
          18 3 4 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 2 17 3 -1.</_>
        <_>
          2 3 17 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 12 4 -1.</_>
        <_>
          16 14 6 2 2.</_>
        <_>
          10 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 11 6 -1.</_>
        <_>
          1 11 11 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 18 3 -1.</_>
        <_>
          4 10 18 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 18 3 -1.</_>
        <_>
          0 10 18 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 11 12 -1.</_>
        <_>
          11 11 11 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 6 6 -1.</_>
        <_>
          5 14 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 10 6 8 -1.</_>
        <_>
          17 10 3 4 2.</_>
        <_>
          14 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 11 12 -1.</_>
        <_>
          0 11 11 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 3 2 12 -1.</_>
        <_>
          15 3 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 0 12 4 -1.</_>
        <_>
          3 0 6 2 2.</_>
        <_>
          9 2 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 10 6 8 -1.</_>
        <_>
          17 10 3 4 2.</_>
        <_>
          14 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 8 6 -1.</_>
        <_>
          5 12 4 3 2.</_>
        <_>
          9 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 10 5 -1.</_>
        <_>
          8 11 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 10 5 -1.</_>
        <_>
          9 11 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 12 12 -1.</_>
        <_>
          12 6 6 6 2.</_>
        <_>
          6 12 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 6 8 -1.</_>
        <_>
          7 12 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 15 10 -1.</_>
        <_>
          7 13 15 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 22 4 -1.</_>
        <_>
          0 0 11 2 2.</_>
        <_>
          11 2 11 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 3 12 3 -1.</_>
        <_>
          10 4 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 13 3 -1.</_>
        <_>
          0 4 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 4 12 -1.</_>
        <_>
          9 6 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 9 6 -1.</_>
        <_>
          4 8 9 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 2 9 -1.</_>
        <_>
          11 6 1 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 2 4 8 -1.</_>
        <_>
          9 6 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 8 10 -1.</_>
        <_>
          7 5 8 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 9 2 -1.</_>
        <_>
          11 5 9 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 0 3 11 -1.</_>
        <_>
          18 1 1 11 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 0 11 3 -1.</_>
        <_>
          4 1 11 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 6 4 7 -1.</_>
        <_>
          9 6 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 6 6 -1.</_>
        <_>
          3 13 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 16 8 -1.</_>
        <_>
          6 12 16 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 9 3 -1.</_>
        <_>
          10 7 9 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 11 8 6 -1.</_>
        <_>
          12 13 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 16 8 -1.</_>
        <_>
          0 12 16 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 12 4 -1.</_>
        <_>
          16 14 6 2 2.</_>
        <_>
          10 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 8 6 -1.</_>
        <_>
          2 13 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 16 4 -1.</_>
        <_>
          14 11 8 2 2.</_>
        <_>
          6 13 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 22 6 -1.</_>
        <_>
          11 11 11 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 10 6 8 -1.</_>
        <_>
          17 10 3 4 2.</_>
        <_>
          14 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 6 8 -1.</_>
        <_>
          2 10 3 4 2.</_>
        <_>
          5 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 15 12 -1.</_>
        <_>
          11 8 5 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 18 12 -1.</_>
        <_>
          6 8 6 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          15 7 2 8 -1.</_>
        <_>
          15 7 1 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 3 10 3 -1.</_>
        <_>
          2 4 10 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 2 14 3 -1.</_>
        <_>
          4 3 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 8 2 -1.</_>
        <_>
          10 8 8 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 5 4 7 -1.</_>
        <_>
          15 5 2 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 6 5 6 -1.</_>
        <_>
          3 9 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 1 8 6 -1.</_>
        <_>
          18 1 4 3 2.</_>
        <_>
          14 4 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 8 6 -1.</_>
        <_>
          0 1 4 3 2.</_>
        <_>
          4 4 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 0 4 12 -1.</_>
        <_>
          18 0 2 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 4 12 -1.</_>
        <_>
          2 0 2 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 16 12 2 -1.</_>
        <_>
          9 17 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 16 12 2 -1.</_>
        <_>
          1 17 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 15 12 3 -1.</_>
        <_>
          10 16 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 12 3 -1.</_>
        <_>
          0 16 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 12 4 -1.</_>
        <_>
          16 14 6 2 2.</_>
        <_>
          10 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 12 4 -1.</_>
        <_>
          0 14 6 2 2.</_>
        <_>
          6 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 12 4 -1.</_>
        <_>
          15 11 6 2 2.</_>
        <_>
          9 13 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 16 4 -1.</_>
        <_>
          0 11 8 2 2.</_>
        <_>
          8 13 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 9 6 -1.</_>
        <_>
          8 14 9 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 9 6 -1.</_>
        <_>
          5 14 9 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 16 2 -1.</_>
        <_>
          4 5 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 10 8 -1.</_>
        <_>
          1 10 5 4 2.</_>
        <_>
          6 14 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 2 5 9 -1.</_>
        <_>
          13 5 5 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 4 4 6 -1.</_>
        <_>
          6 4 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 9 7 -1.</_>
        <_>
          12 2 3 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 9 7 -1.</_>
        <_>
          7 2 3 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 2 5 9 -1.</_>
        <_>
          13 5 5 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 2 9 5 -1.</_>
        <_>
          9 5 3 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 12 14 6 -1.</_>
        <_>
          5 14 14 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 4 12 -1.</_>
        <_>
          6 4 2 6 2.</_>
        <_>
          8 10 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 10 8 -1.</_>
        <_>
          9 4 5 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 6 8 -1.</_>
        <_>
          7 5 3 4 2.</_>
        <_>
          10 9 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 6 8 -1.</_>
        <_>
          11 7 3 4 2.</_>
        <_>
          8 11 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 11 2 -1.</_>
        <_>
          2 4 11 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 0 3 13 -1.</_>
        <_>
          17 0 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 18 3 -1.</_>
        <_>
          2 1 18 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 8 6 4 -1.</_>
        <_>
          15 8 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 13 3 -1.</_>
        <_>
          2 1 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 18 4 -1.</_>
        <_>
          4 6 18 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 10 9 -1.</_>
        <_>
          8 3 5 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 18 6 -1.</_>
        <_>
          8 9 6 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 11 2 -1.</_>
        <_>
          10 4 11 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 6 6 12 -1.</_>
        <_>
          17 6 3 6 2.</_>
        <_>
          14 12 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 6 12 -1.</_>
        <_>
          2 6 3 6 2.</_>
        <_>
          5 12 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 16 6 -1.</_>
        <_>
          3 6 16 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 16 3 -1.</_>
        <_>
          5 11 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 10 8 3 -1.</_>
        <_>
          12 10 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 17 9 -1.</_>
        <_>
          0 12 17 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 6 10 -1.</_>
        <_>
          11 4 3 5 2.</_>
        <_>
          8 9 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 16 8 -1.</_>
        <_>
          2 4 8 4 2.</_>
        <_>
          10 8 8 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 12 4 -1.</_>
        <_>
          15 6 6 2 2.</_>
        <_>
          9 8 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 4 6 -1.</_>
        <_>
          9 6 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 5 7 4 -1.</_>
        <_>
          15 5 7 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 6 18 6 -1.</_>
        <_>
          0 6 9 3 2.</_>
        <_>
          9 9 9 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 15 3 -1.</_>
        <_>
          4 3 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 6 6 -1.</_>
        <_>
          5 0 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 8 6 -1.</_>
        <_>
          17 4 4 3 2.</_>
        <_>
          13 7 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 13 6 -1.</_>
        <_>
          4 4 13 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 12 3 -1.</_>
        <_>
          9 9 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 16 3 -1.</_>
        <_>
          1 9 16 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 5 8 -1.</_>
        <_>
          11 8 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 11 2 -1.</_>
        <_>
          3 4 11 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 7 12 3 -1.</_>
        <_>
          10 8 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 7 8 -1.</_>
        <_>
          9 3 7 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 2 2 12 -1.</_>
        <_>
          13 2 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 9 12 4 -1.</_>
        <_>
          0 9 6 2 2.</_>
        <_>
          6 11 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 8 6 -1.</_>
        <_>
          13 7 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 6 6 -1.</_>
        <_>
          2 8 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 8 6 -1.</_>
        <_>
          13 7 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 8 6 -1.</_>
        <_>
          5 7 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 6 4 -1.</_>
        <_>
          10 6 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 12 10 -1.</_>
        <_>
          4 8 6 5 2.</_>
        <_>
          10 13 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 7 6 10 -1.</_>
        <_>
          17 7 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 6 4 -1.</_>
        <_>
          9 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 10 4 -1.</_>
        <_>
          8 13 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 4 18 -1.</_>
        <_>
          4 0 2 18 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 8 10 -1.</_>
        <_>
          11 0 8 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 7 12 3 -1.</_>
        <_>
          0 8 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 0 2 10 -1.</_>
        <_>
          17 0 1 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 6 6 4 -1.</_>
        <_>
          5 8 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 10 7 6 -1.</_>
        <_>
          15 12 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 7 6 -1.</_>
        <_>
          0 12 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 12 6 6 -1.</_>
        <_>
          15 12 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 20 7 -1.</_>
        <_>
          11 11 10 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 4 9 -1.</_>
        <_>
          13 8 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 8 6 -1.</_>
        <_>
          2 12 4 3 2.</_>
        <_>
          6 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 6 4 -1.</_>
        <_>
          9 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 8 6 -1.</_>
        <_>
          7 12 4 3 2.</_>
        <_>
          11 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 12 14 -1.</_>
        <_>
          12 1 6 7 2.</_>
        <_>
          6 8 6 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 4 9 -1.</_>
        <_>
          5 8 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 12 4 -1.</_>
        <_>
          11 13 6 2 2.</_>
        <_>
          5 15 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 8 3 -1.</_>
        <_>
          8 8 8 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 5 8 10 -1.</_>
        <_>
          7 10 8 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 8 3 -1.</_>
        <_>
          6 2 8 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 14 12 3 -1.</_>
        <_>
          10 15 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 18 12 -1.</_>
        <_>
          0 12 18 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 6 6 -1.</_>
        <_>
          9 11 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 4 12 -1.</_>
        <_>
          3 2 2 6 2.</_>
        <_>
          5 8 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 2 12 -1.</_>
        <_>
          13 2 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 4 6 8 -1.</_>
        <_>
          2 4 3 4 2.</_>
        <_>
          5 8 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 10 4 6 -1.</_>
        <_>
          14 10 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 12 -1.</_>
        <_>
          0 6 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 2 12 -1.</_>
        <_>
          13 2 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 2 12 2 -1.</_>
        <_>
          9 2 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 9 12 4 -1.</_>
        <_>
          16 9 6 2 2.</_>
        <_>
          10 11 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 12 4 -1.</_>
        <_>
          0 9 6 2 2.</_>
        <_>
          6 11 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 9 4 9 -1.</_>
        <_>
          17 12 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 10 6 -1.</_>
        <_>
          1 9 5 3 2.</_>
        <_>
          6 12 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 9 4 -1.</_>
        <_>
          8 14 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 6 10 -1.</_>
        <_>
          2 8 3 5 2.</_>
        <_>
          5 13 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 12 6 -1.</_>
        <_>
          10 10 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 12 6 -1.</_>
        <_>
          6 10 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          20 0 2 12 -1.</_>
        <_>
          20 6 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 12 -1.</_>
        <_>
          0 6 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 3 4 15 -1.</_>
        <_>
          14 3 2 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 16 14 -1.</_>
        <_>
          0 1 8 7 2.</_>
        <_>
          8 8 8 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 8 10 -1.</_>
        <_>
          11 0 8 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 3 16 4 -1.</_>
        <_>
          0 3 8 2 2.</_>
        <_>
          8 5 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 7 12 -1.</_>
        <_>
          13 4 7 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 11 15 -1.</_>
        <_>
          5 8 11 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 7 12 -1.</_>
        <_>
          13 4 7 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 7 12 -1.</_>
        <_>
          2 4 7 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 18 12 -1.</_>
        <_>
          10 9 6 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 14 6 -1.</_>
        <_>
          4 7 7 3 2.</_>
        <_>
          11 10 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 13 3 -1.</_>
        <_>
          7 10 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 13 3 -1.</_>
        <_>
          2 10 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 17 3 -1.</_>
        <_>
          5 10 17 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 10 9 -1.</_>
        <_>
          1 4 10 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 16 8 -1.</_>
        <_>
          4 3 16 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 6 12 -1.</_>
        <_>
          8 5 2 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 6 5 -1.</_>
        <_>
          11 7 3 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 4 9 5 -1.</_>
        <_>
          8 4 3 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 18 4 -1.</_>
        <_>
          11 12 9 2 2.</_>
        <_>
          2 14 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 9 3 -1.</_>
        <_>
          10 5 9 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 0 2 10 -1.</_>
        <_>
          15 0 1 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 5 18 12 -1.</_>
        <_>
          6 9 6 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          14 9 4 6 -1.</_>
        <_>
          14 9 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 3 12 -1.</_>
        <_>
          5 10 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 3 9 -1.</_>
        <_>
          12 1 1 9 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 9 4 9 -1.</_>
        <_>
          1 12 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 9 4 9 -1.</_>
        <_>
          18 12 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 6 4 -1.</_>
        <_>
          9 9 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 3 9 -1.</_>
        <_>
          12 1 1 9 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 0 9 3 -1.</_>
        <_>
          10 1 9 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 15 12 2 -1.</_>
        <_>
          5 16 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 22 2 -1.</_>
        <_>
          11 0 11 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          20 0 2 13 -1.</_>
        <_>
          20 0 1 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 13 -1.</_>
        <_>
          1 0 1 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 6 6 -1.</_>
        <_>
          12 1 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 6 6 -1.</_>
        <_>
          8 1 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 12 3 -1.</_>
        <_>
          10 8 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 12 3 -1.</_>
        <_>
          0 8 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 8 6 -1.</_>
        <_>
          1 9 4 3 2.</_>
        <_>
          5 12 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 7 4 -1.</_>
        <_>
          10 12 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 10 4 6 -1.</_>
        <_>
          10 10 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 6 8 4 -1.</_>
        <_>
          13 6 4 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 1 8 7 -1.</_>
        <_>
          12 3 4 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 5 8 7 -1.</_>
        <_>
          8 5 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 8 7 -1.</_>
        <_>
          10 5 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 16 12 -1.</_>
        <_>
          14 3 8 6 2.</_>
        <_>
          6 9 8 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 6 6 -1.</_>
        <_>
          4 13 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 18 14 -1.</_>
        <_>
          13 2 9 7 2.</_>
        <_>
          4 9 9 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 11 12 -1.</_>
        <_>
          5 3 11 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 16 9 -1.</_>
        <_>
          4 10 16 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 18 3 -1.</_>
        <_>
          0 2 18 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 13 6 4 -1.</_>
        <_>
          12 15 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 6 8 -1.</_>
        <_>
          1 10 3 4 2.</_>
        <_>
          4 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 12 8 6 -1.</_>
        <_>
          18 12 4 3 2.</_>
        <_>
          14 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 12 3 -1.</_>
        <_>
          13 7 4 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 12 6 6 -1.</_>
        <_>
          8 12 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 14 10 -1.</_>
        <_>
          4 13 14 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 8 8 -1.</_>
        <_>
          11 2 4 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 6 4 8 -1.</_>
        <_>
          9 6 4 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 3 4 10 -1.</_>
        <_>
          18 3 4 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 15 12 3 -1.</_>
        <_>
          9 15 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 4 6 -1.</_>
        <_>
          11 8 4 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 8 6 4 -1.</_>
        <_>
          11 8 3 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 13 16 5 -1.</_>
        <_>
          7 13 8 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 4 12 -1.</_>
        <_>
          6 2 2 6 2.</_>
        <_>
          8 8 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 14 18 4 -1.</_>
        <_>
          11 14 9 2 2.</_>
        <_>
          2 16 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 12 3 -1.</_>
        <_>
          3 2 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 16 3 -1.</_>
        <_>
          6 2 16 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 8 3 -1.</_>
        <_>
          9 3 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 3 4 6 -1.</_>
        <_>
          16 3 4 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 3 10 4 -1.</_>
        <_>
          4 3 5 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 5 6 8 -1.</_>
        <_>
          17 5 3 4 2.</_>
        <_>
          14 9 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 14 12 -1.</_>
        <_>
          1 5 14 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 6 12 -1.</_>
        <_>
          11 5 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 6 12 -1.</_>
        <_>
          5 5 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 8 5 -1.</_>
        <_>
          11 5 4 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 0 9 18 -1.</_>
        <_>
          7 0 3 18 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 6 4 -1.</_>
        <_>
          11 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 6 4 -1.</_>
        <_>
          5 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 13 6 4 -1.</_>
        <_>
          12 15 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 13 3 -1.</_>
        <_>
          1 7 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 12 3 -1.</_>
        <_>
          10 7 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 6 4 -1.</_>
        <_>
          4 8 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 12 6 6 -1.</_>
        <_>
          16 12 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 6 6 -1.</_>
        <_>
          4 12 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 12 3 -1.</_>
        <_>
          11 15 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 12 8 5 -1.</_>
        <_>
          5 12 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 5 6 8 -1.</_>
        <_>
          17 5 3 4 2.</_>
        <_>
          14 9 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 5 6 8 -1.</_>
        <_>
          2 5 3 4 2.</_>
        <_>
          5 9 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 11 8 6 -1.</_>
        <_>
          18 11 4 3 2.</_>
        <_>
          14 14 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 8 6 -1.</_>
        <_>
          4 0 4 3 2.</_>
        <_>
          8 3 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 3 7 4 -1.</_>
        <_>
          14 3 7 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 11 8 6 -1.</_>
        <_>
          0 11 4 3 2.</_>
        <_>
          4 14 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 14 4 -1.</_>
        <_>
          4 15 14 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 9 8 -1.</_>
        <_>
          8 3 3 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 15 8 -1.</_>
        <_>
          10 0 5 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 15 8 -1.</_>
        <_>
          7 0 5 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 6 11 -1.</_>
        <_>
          16 0 2 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 18 2 -1.</_>
        <_>
          6 16 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 12 9 -1.</_>
        <_>
          9 6 4 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 4 7 -1.</_>
        <_>
          8 3 2 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 3 6 8 -1.</_>
        <_>
          12 3 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 6 8 -1.</_>
        <_>
          8 3 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 12 4 -1.</_>
        <_>
          7 15 12 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 9 16 8 -1.</_>
        <_>
          3 9 8 4 2.</_>
        <_>
          11 13 8 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 13 3 -1.</_>
        <_>
          9 1 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 4 12 -1.</_>
        <_>
          4 0 2 6 2.</_>
        <_>
          6 6 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 20 4 -1.</_>
        <_>
          6 11 10 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 6 4 -1.</_>
        <_>
          6 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 12 3 -1.</_>
        <_>
          10 7 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 12 3 -1.</_>
        <_>
          0 7 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 14 6 -1.</_>
        <_>
          6 4 14 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 6 4 -1.</_>
        <_>
          4 1 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 0 21 18 -1.</_>
        <_>
          8 0 7 18 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 14 2 -1.</_>
        <_>
          5 0 7 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 8 4 9 -1.</_>
        <_>
          14 11 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 6 10 -1.</_>
        <_>
          4 0 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 12 4 -1.</_>
        <_>
          11 11 6 2 2.</_>
        <_>
          5 13 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 4 6 -1.</_>
        <_>
          10 5 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 15 9 -1.</_>
        <_>
          12 4 5 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 15 9 -1.</_>
        <_>
          5 4 5 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 12 16 -1.</_>
        <_>
          11 0 6 8 2.</_>
        <_>
          5 8 6 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 10 6 5 -1.</_>
        <_>
          11 10 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 8 9 -1.</_>
        <_>
          10 7 8 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 8 9 -1.</_>
        <_>
          4 7 8 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 12 3 -1.</_>
        <_>
          8 4 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 13 3 -1.</_>
        <_>
          0 4 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 12 3 -1.</_>
        <_>
          14 1 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 12 3 -1.</_>
        <_>
          4 1 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 12 3 -1.</_>
        <_>
          8 4 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 6 4 -1.</_>
        <_>
          8 4 3 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 2 2 11 -1.</_>
        <_>
          13 2 1 11 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 2 11 2 -1.</_>
        <_>
          9 2 11 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 1 3 16 -1.</_>
        <_>
          11 9 3 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 4 9 -1.</_>
        <_>
          7 4 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 4 8 -1.</_>
        <_>
          12 8 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 6 4 -1.</_>
        <_>
          1 9 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 4 8 -1.</_>
        <_>
          12 8 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 4 8 -1.</_>
        <_>
          6 8 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          19 3 3 12 -1.</_>
        <_>
          20 4 1 12 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 3 12 3 -1.</_>
        <_>
          2 4 12 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 6 3 7 -1.</_>
        <_>
          14 7 1 7 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 12 6 4 -1.</_>
        <_>
          11 12 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 10 10 -1.</_>
        <_>
          15 8 5 5 2.</_>
        <_>
          10 13 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 10 10 -1.</_>
        <_>
          2 8 5 5 2.</_>
        <_>
          7 13 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 20 3 -1.</_>
        <_>
          6 11 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 8 6 4 -1.</_>
        <_>
          13 8 3 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 11 8 4 -1.</_>
        <_>
          8 11 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 10 6 -1.</_>
        <_>
          9 5 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 6 9 -1.</_>
        <_>
          7 8 3 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 16 4 -1.</_>
        <_>
          4 5 8 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 18 6 -1.</_>
        <_>
          8 6 6 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 2 11 -1.</_>
        <_>
          11 1 1 11 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 1 6 8 -1.</_>
        <_>
          7 1 3 4 2.</_>
        <_>
          10 5 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 8 6 -1.</_>
        <_>
          9 10 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 9 4 -1.</_>
        <_>
          9 12 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 9 4 -1.</_>
        <_>
          13 12 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 10 8 -1.</_>
        <_>
          8 0 5 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 6 12 4 -1.</_>
        <_>
          15 6 6 2 2.</_>
        <_>
          9 8 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 14 5 -1.</_>
        <_>
          11 9 7 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 6 6 6 -1.</_>
        <_>
          12 8 6 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 4 6 7 -1.</_>
        <_>
          8 4 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 9 6 6 -1.</_>
        <_>
          14 12 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 6 6 -1.</_>
        <_>
          2 12 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 8 4 8 -1.</_>
        <_>
          13 8 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 4 9 -1.</_>
        <_>
          7 8 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 18 12 -1.</_>
        <_>
          8 8 6 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 10 6 -1.</_>
        <_>
          8 5 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 12 8 -1.</_>
        <_>
          6 0 6 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 8 7 -1.</_>
        <_>
          2 11 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 11 6 7 -1.</_>
        <_>
          17 11 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 14 2 -1.</_>
        <_>
          3 17 14 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 15 13 3 -1.</_>
        <_>
          9 16 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 13 3 -1.</_>
        <_>
          0 16 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 12 3 -1.</_>
        <_>
          5 14 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 14 3 -1.</_>
        <_>
          0 15 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 6 6 -1.</_>
        <_>
          15 5 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 6 6 -1.</_>
        <_>
          5 5 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 20 4 -1.</_>
        <_>
          7 3 10 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 12 2 -1.</_>
        <_>
          4 14 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 9 6 -1.</_>
        <_>
          12 6 3 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 6 7 -1.</_>
        <_>
          10 5 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 0 3 10 -1.</_>
        <_>
          16 1 1 10 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 0 10 3 -1.</_>
        <_>
          6 1 10 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 4 8 6 -1.</_>
        <_>
          15 4 4 3 2.</_>
        <_>
          11 7 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 12 3 -1.</_>
        <_>
          6 1 12 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 4 3 11 -1.</_>
        <_>
          20 5 1 11 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 11 6 7 -1.</_>
        <_>
          3 11 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 15 14 -1.</_>
        <_>
          7 11 15 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 11 3 -1.</_>
        <_>
          2 5 11 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 6 3 8 -1.</_>
        <_>
          15 7 1 8 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 0 3 18 -1.</_>
        <_>
          4 0 1 18 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 3 8 4 -1.</_>
        <_>
          14 3 8 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 3 4 8 -1.</_>
        <_>
          8 3 2 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 2 4 12 -1.</_>
        <_>
          15 5 4 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 9 17 3 -1.</_>
        <_>
          2 10 17 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 14 3 -1.</_>
        <_>
          7 10 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 6 8 -1.</_>
        <_>
          8 2 3 4 2.</_>
        <_>
          11 6 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 8 6 -1.</_>
        <_>
          15 4 4 3 2.</_>
        <_>
          11 7 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 8 6 -1.</_>
        <_>
          3 4 4 3 2.</_>
        <_>
          7 7 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 18 3 -1.</_>
        <_>
          3 2 18 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 8 3 -1.</_>
        <_>
          4 9 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 9 10 -1.</_>
        <_>
          13 7 9 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 8 12 -1.</_>
        <_>
          1 2 4 6 2.</_>
        <_>
          5 8 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 8 6 -1.</_>
        <_>
          16 5 4 3 2.</_>
        <_>
          12 8 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 17 3 -1.</_>
        <_>
          1 1 17 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 15 2 -1.</_>
        <_>
          4 1 15 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 12 4 -1.</_>
        <_>
          5 2 12 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 15 14 -1.</_>
        <_>
          7 11 15 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 9 2 -1.</_>
        <_>
          8 2 9 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 0 2 13 -1.</_>
        <_>
          16 0 1 13 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 0 13 2 -1.</_>
        <_>
          6 0 13 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 7 2 9 -1.</_>
        <_>
          12 7 1 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 7 9 2 -1.</_>
        <_>
          10 7 9 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 0 11 10 -1.</_>
        <_>
          9 5 11 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 9 2 -1.</_>
        <_>
          8 5 9 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 2 9 10 -1.</_>
        <_>
          13 7 9 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 9 10 -1.</_>
        <_>
          0 7 9 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 2 3 8 -1.</_>
        <_>
          17 6 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 3 8 -1.</_>
        <_>
          2 6 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 18 4 -1.</_>
        <_>
          13 4 9 2 2.</_>
        <_>
          4 6 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 18 4 -1.</_>
        <_>
          0 4 9 2 2.</_>
        <_>
          9 6 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 14 4 -1.</_>
        <_>
          11 1 7 2 2.</_>
        <_>
          4 3 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 21 8 -1.</_>
        <_>
          7 0 7 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 14 18 -1.</_>
        <_>
          12 0 7 9 2.</_>
        <_>
          5 9 7 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 16 4 -1.</_>
        <_>
          5 11 8 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 10 6 -1.</_>
        <_>
          6 11 10 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 12 4 -1.</_>
        <_>
          5 11 12 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 4 6 6 -1.</_>
        <_>
          15 4 3 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 4 6 6 -1.</_>
        <_>
          7 4 6 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 5 8 6 -1.</_>
        <_>
          16 5 4 3 2.</_>
        <_>
          12 8 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 8 4 -1.</_>
        <_>
          5 5 8 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 6 3 12 -1.</_>
        <_>
          17 10 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 9 2 -1.</_>
        <_>
          5 7 9 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 6 3 8 -1.</_>
        <_>
          15 7 1 8 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 7 12 2 -1.</_>
        <_>
          5 8 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 18 3 -1.</_>
        <_>
          4 6 18 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 15 9 -1.</_>
        <_>
          6 6 5 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          19 4 3 10 -1.</_>
        <_>
          19 4 3 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 12 18 6 -1.</_>
        <_>
          0 15 18 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 13 4 -1.</_>
        <_>
          6 15 13 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 8 9 -1.</_>
        <_>
          3 8 8 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 10 8 -1.</_>
        <_>
          6 10 10 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 13 6 -1.</_>
        <_>
          4 9 13 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 3 2 12 -1.</_>
        <_>
          14 3 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 3 12 2 -1.</_>
        <_>
          8 3 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 1 5 12 -1.</_>
        <_>
          13 1 5 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 1 12 5 -1.</_>
        <_>
          9 1 6 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 12 8 3 -1.</_>
        <_>
          8 12 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 12 4 -1.</_>
        <_>
          8 12 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 8 6 4 -1.</_>
        <_>
          13 8 3 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 8 4 6 -1.</_>
        <_>
          9 8 4 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 7 20 11 -1.</_>
        <_>
          6 7 10 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 12 3 -1.</_>
        <_>
          10 14 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 6 4 -1.</_>
        <_>
          4 10 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 10 6 4 -1.</_>
        <_>
          15 10 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 12 3 -1.</_>
        <_>
          0 14 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 14 8 -1.</_>
        <_>
          4 14 14 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 12 4 -1.</_>
        <_>
          5 15 12 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 12 2 -1.</_>
        <_>
          5 17 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 20 12 -1.</_>
        <_>
          6 0 10 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 15 5 -1.</_>
        <_>
          12 12 5 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 15 2 -1.</_>
        <_>
          6 0 15 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 5 12 8 -1.</_>
        <_>
          12 5 6 4 2.</_>
        <_>
          6 9 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 12 8 -1.</_>
        <_>
          4 5 6 4 2.</_>
        <_>
          10 9 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 16 6 -1.</_>
        <_>
          14 2 8 3 2.</_>
        <_>
          6 5 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 16 14 -1.</_>
        <_>
          1 2 8 7 2.</_>
        <_>
          9 9 8 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 6 4 -1.</_>
        <_>
          11 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 12 9 -1.</_>
        <_>
          7 11 4 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 14 4 -1.</_>
        <_>
          15 3 7 2 2.</_>
        <_>
          8 5 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 6 8 -1.</_>
        <_>
          11 2 2 8 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 13 6 4 -1.</_>
        <_>
          12 15 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 6 4 -1.</_>
        <_>
          4 15 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 16 2 -1.</_>
        <_>
          6 17 16 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 12 3 -1.</_>
        <_>
          0 4 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 14 3 -1.</_>
        <_>
          8 4 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 3 16 -1.</_>
        <_>
          6 6 3 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 14 14 -1.</_>
        <_>
          12 2 7 7 2.</_>
        <_>
          5 9 7 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 3 8 -1.</_>
        <_>
          5 12 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 7 7 4 -1.</_>
        <_>
          14 7 7 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 6 12 9 -1.</_>
        <_>
          8 9 4 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 15 6 -1.</_>
        <_>
          12 11 5 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 15 6 -1.</_>
        <_>
          5 11 5 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 7 6 8 -1.</_>
        <_>
          18 7 3 4 2.</_>
        <_>
          15 11 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 22 10 -1.</_>
        <_>
          0 7 11 5 2.</_>
        <_>
          11 12 11 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 20 8 -1.</_>
        <_>
          6 8 10 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 5 7 6 -1.</_>
        <_>
          2 7 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 15 8 -1.</_>
        <_>
          7 4 15 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 14 8 -1.</_>
        <_>
          3 3 14 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 13 2 -1.</_>
        <_>
          9 3 13 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 6 8 -1.</_>
        <_>
          10 3 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 15 2 -1.</_>
        <_>
          7 2 15 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 15 2 -1.</_>
        <_>
          0 2 15 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 12 3 -1.</_>
        <_>
          6 1 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 9 4 -1.</_>
        <_>
          7 0 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 8 3 -1.</_>
        <_>
          12 3 4 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 12 6 4 -1.</_>
        <_>
          11 12 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 10 4 -1.</_>
        <_>
          12 1 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 10 4 -1.</_>
        <_>
          5 1 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 13 6 5 -1.</_>
        <_>
          16 13 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 6 5 -1.</_>
        <_>
          3 13 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 11 4 7 -1.</_>
        <_>
          18 11 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 4 7 -1.</_>
        <_>
          2 11 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 0 6 14 -1.</_>
        <_>
          17 0 2 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 6 14 -1.</_>
        <_>
          3 0 2 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 4 14 -1.</_>
        <_>
          15 0 2 7 2.</_>
        <_>
          13 7 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 4 14 -1.</_>
        <_>
          5 0 2 7 2.</_>
        <_>
          7 7 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 6 4 -1.</_>
        <_>
          13 2 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 12 4 -1.</_>
        <_>
          1 7 6 2 2.</_>
        <_>
          7 9 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 18 3 -1.</_>
        <_>
          4 14 18 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 2 12 -1.</_>
        <_>
          2 12 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 16 4 -1.</_>
        <_>
          12 11 8 2 2.</_>
        <_>
          4 13 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 16 4 -1.</_>
        <_>
          2 11 8 2 2.</_>
        <_>
          10 13 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 12 4 -1.</_>
        <_>
          16 12 6 2 2.</_>
        <_>
          10 14 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 12 4 -1.</_>
        <_>
          0 12 6 2 2.</_>
        <_>
          6 14 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 10 6 -1.</_>
        <_>
          17 12 5 3 2.</_>
        <_>
          12 15 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 10 8 -1.</_>
        <_>
          0 10 5 4 2.</_>
        <_>
          5 14 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 7 4 -1.</_>
        <_>
          8 2 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 14 3 -1.</_>
        <_>
          0 4 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 1 6 8 -1.</_>
        <_>
          18 1 3 4 2.</_>
        <_>
          15 5 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 7 4 -1.</_>
        <_>
          2 5 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 6 4 -1.</_>
        <_>
          13 2 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 6 4 -1.</_>
        <_>
          6 2 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 16 4 -1.</_>
        <_>
          5 2 16 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 15 13 3 -1.</_>
        <_>
          4 16 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 3 12 -1.</_>
        <_>
          13 6 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 16 2 -1.</_>
        <_>
          8 16 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 16 10 -1.</_>
        <_>
          3 7 16 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 12 4 -1.</_>
        <_>
          10 4 6 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 1 2 9 -1.</_>
        <_>
          14 1 1 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 10 3 8 -1.</_>
        <_>
          4 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 6 6 -1.</_>
        <_>
          11 14 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 6 6 -1.</_>
        <_>
          5 14 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 3 12 -1.</_>
        <_>
          13 6 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 8 3 -1.</_>
        <_>
          9 7 8 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 6 3 12 -1.</_>
        <_>
          13 6 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 3 12 -1.</_>
        <_>
          8 6 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 1 2 9 -1.</_>
        <_>
          14 1 1 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 4 10 3 -1.</_>
        <_>
          10 5 10 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 11 9 4 -1.</_>
        <_>
          11 11 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 2 12 -1.</_>
        <_>
          8 5 1 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 3 16 -1.</_>
        <_>
          14 1 1 16 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 6 6 -1.</_>
        <_>
          9 4 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 2 12 -1.</_>
        <_>
          10 4 1 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 18 5 -1.</_>
        <_>
          9 0 9 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 3 2 12 -1.</_>
        <_>
          16 3 1 12 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 3 12 2 -1.</_>
        <_>
          6 3 12 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 6 4 7 -1.</_>
        <_>
          14 7 2 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 3 13 2 -1.</_>
        <_>
          7 3 13 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 14 17 4 -1.</_>
        <_>
          5 15 17 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 18 3 -1.</_>
        <_>
          0 14 18 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 14 3 -1.</_>
        <_>
          6 14 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 14 3 -1.</_>
        <_>
          2 14 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 12 2 -1.</_>
        <_>
          5 14 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 4 8 -1.</_>
        <_>
          0 9 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 7 6 8 -1.</_>
        <_>
          18 7 3 4 2.</_>
        <_>
          15 11 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 4 7 -1.</_>
        <_>
          11 2 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 14 3 -1.</_>
        <_>
          8 5 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 12 3 -1.</_>
        <_>
          0 5 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 4 9 -1.</_>
        <_>
          13 5 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 4 9 -1.</_>
        <_>
          5 5 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 6 4 -1.</_>
        <_>
          12 8 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 12 3 -1.</_>
        <_>
          11 5 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 8 12 -1.</_>
        <_>
          7 4 8 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 6 7 -1.</_>
        <_>
          11 5 2 7 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 1 9 6 -1.</_>
        <_>
          10 3 9 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 7 8 3 -1.</_>
        <_>
          11 7 4 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 1 2 9 -1.</_>
        <_>
          14 1 1 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 7 6 8 -1.</_>
        <_>
          1 7 3 4 2.</_>
        <_>
          4 11 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 4 6 -1.</_>
        <_>
          11 0 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 4 6 -1.</_>
        <_>
          9 0 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 22 4 -1.</_>
        <_>
          11 7 11 2 2.</_>
        <_>
          0 9 11 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 4 8 -1.</_>
        <_>
          3 9 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 12 3 -1.</_>
        <_>
          9 4 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 2 12 3 -1.</_>
        <_>
          10 2 6 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 2 6 16 -1.</_>
        <_>
          5 10 6 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 8 4 -1.</_>
        <_>
          12 6 8 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 12 6 6 -1.</_>
        <_>
          5 12 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 3 12 -1.</_>
        <_>
          12 1 3 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 1 12 3 -1.</_>
        <_>
          10 1 6 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 8 16 4 -1.</_>
        <_>
          8 8 8 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 4 6 -1.</_>
        <_>
          8 10 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 9 4 -1.</_>
        <_>
          10 14 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 10 4 7 -1.</_>
        <_>
          10 10 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 4 6 -1.</_>
        <_>
          12 12 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 4 6 -1.</_>
        <_>
          8 12 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 4 6 -1.</_>
        <_>
          9 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 6 6 -1.</_>
        <_>
          7 12 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 11 16 -1.</_>
        <_>
          6 6 11 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 6 2 -1.</_>
        <_>
          11 2 6 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 1 6 8 -1.</_>
        <_>
          13 1 3 4 2.</_>
        <_>
          10 5 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 12 2 -1.</_>
        <_>
          11 2 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 8 3 -1.</_>
        <_>
          10 13 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 12 6 -1.</_>
        <_>
          11 0 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 12 3 -1.</_>
        <_>
          10 8 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 12 3 -1.</_>
        <_>
          0 8 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          20 0 2 18 -1.</_>
        <_>
          20 9 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 18 -1.</_>
        <_>
          0 9 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 6 6 12 -1.</_>
        <_>
          17 6 3 6 2.</_>
        <_>
          14 12 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 6 10 -1.</_>
        <_>
          1 10 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 1 4 12 -1.</_>
        <_>
          16 5 4 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 4 12 -1.</_>
        <_>
          2 5 4 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 16 4 -1.</_>
        <_>
          11 12 8 2 2.</_>
        <_>
          3 14 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 12 2 -1.</_>
        <_>
          0 3 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 13 3 -1.</_>
        <_>
          6 3 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 10 6 -1.</_>
        <_>
          1 0 5 3 2.</_>
        <_>
          6 3 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 12 5 -1.</_>
        <_>
          13 11 4 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 6 12 -1.</_>
        <_>
          2 6 3 6 2.</_>
        <_>
          5 12 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 8 6 -1.</_>
        <_>
          13 12 4 3 2.</_>
        <_>
          9 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 6 8 -1.</_>
        <_>
          1 7 3 4 2.</_>
        <_>
          4 11 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 6 3 8 -1.</_>
        <_>
          15 7 1 8 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 14 12 4 -1.</_>
        <_>
          6 14 4 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 4 2 11 -1.</_>
        <_>
          14 4 1 11 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 6 8 3 -1.</_>
        <_>
          7 7 8 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 12 12 3 -1.</_>
        <_>
          6 13 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 18 3 -1.</_>
        <_>
          2 4 18 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 9 9 -1.</_>
        <_>
          14 6 3 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 11 4 -1.</_>
        <_>
          3 15 11 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 5 4 6 -1.</_>
        <_>
          17 5 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 4 6 -1.</_>
        <_>
          3 5 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 16 3 -1.</_>
        <_>
          10 0 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 3 12 -1.</_>
        <_>
          9 6 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 2 8 -1.</_>
        <_>
          14 2 1 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 0 12 3 -1.</_>
        <_>
          9 0 6 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 0 16 3 -1.</_>
        <_>
          10 0 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 16 3 -1.</_>
        <_>
          4 0 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 14 3 -1.</_>
        <_>
          8 13 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 11 2 -1.</_>
        <_>
          8 4 11 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 5 20 13 -1.</_>
        <_>
          2 5 10 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 18 9 -1.</_>
        <_>
          6 5 6 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 12 3 -1.</_>
        <_>
          10 14 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 6 7 -1.</_>
        <_>
          10 11 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 12 11 -1.</_>
        <_>
          9 6 4 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 6 6 -1.</_>
        <_>
          5 6 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 6 13 -1.</_>
        <_>
          15 4 2 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 6 13 -1.</_>
        <_>
          5 4 2 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 12 3 -1.</_>
        <_>
          9 10 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 12 6 -1.</_>
        <_>
          8 8 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 2 8 -1.</_>
        <_>
          14 2 1 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 2 8 2 -1.</_>
        <_>
          8 2 8 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 6 9 5 -1.</_>
        <_>
          11 6 3 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 14 4 -1.</_>
        <_>
          0 3 7 2 2.</_>
        <_>
          7 5 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 3 8 -1.</_>
        <_>
          13 2 1 8 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 1 8 3 -1.</_>
        <_>
          9 2 8 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 3 6 6 -1.</_>
        <_>
          14 5 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 6 10 -1.</_>
        <_>
          4 1 3 5 2.</_>
        <_>
          7 6 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 1 3 13 -1.</_>
        <_>
          19 1 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 3 13 -1.</_>
        <_>
          2 1 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 2 8 -1.</_>
        <_>
          11 1 1 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 1 8 2 -1.</_>
        <_>
          11 1 8 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 4 6 6 -1.</_>
        <_>
          8 6 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 7 6 -1.</_>
        <_>
          5 6 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 13 3 -1.</_>
        <_>
          9 12 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 13 3 -1.</_>
        <_>
          0 12 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 10 9 8 -1.</_>
        <_>
          12 14 9 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 9 8 -1.</_>
        <_>
          1 14 9 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 18 8 -1.</_>
        <_>
          13 10 9 4 2.</_>
        <_>
          4 14 9 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 18 8 -1.</_>
        <_>
          0 10 9 4 2.</_>
        <_>
          9 14 9 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 4 12 -1.</_>
        <_>
          12 2 2 12 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 5 20 13 -1.</_>
        <_>
          10 5 10 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 9 6 -1.</_>
        <_>
          10 8 9 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 9 6 -1.</_>
        <_>
          3 8 9 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 15 8 -1.</_>
        <_>
          7 6 15 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 12 2 -1.</_>
        <_>
          9 2 12 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 6 6 4 -1.</_>
        <_>
          12 6 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 0 13 3 -1.</_>
        <_>
          6 1 13 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 0 18 2 -1.</_>
        <_>
          3 0 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 13 12 -1.</_>
        <_>
          4 9 13 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 18 9 -1.</_>
        <_>
          10 9 6 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 6 11 -1.</_>
        <_>
          10 5 2 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 16 16 -1.</_>
        <_>
          6 6 16 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 16 16 -1.</_>
        <_>
          0 6 16 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 1 2 12 -1.</_>
        <_>
          18 7 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 2 12 -1.</_>
        <_>
          2 7 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 14 9 -1.</_>
        <_>
          8 6 14 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 14 9 -1.</_>
        <_>
          0 6 14 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 4 9 -1.</_>
        <_>
          10 9 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 3 12 -1.</_>
        <_>
          0 12 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 2 6 9 -1.</_>
        <_>
          13 5 6 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 0 12 4 -1.</_>
        <_>
          9 1 12 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 0 10 18 -1.</_>
        <_>
          16 0 5 9 2.</_>
        <_>
          11 9 5 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 10 18 -1.</_>
        <_>
          1 0 5 9 2.</_>
        <_>
          6 9 5 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 14 3 -1.</_>
        <_>
          7 12 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 8 3 -1.</_>
        <_>
          11 11 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 18 4 -1.</_>
        <_>
          2 13 9 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 4 6 -1.</_>
        <_>
          10 6 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 9 6 9 -1.</_>
        <_>
          10 9 2 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 13 3 -1.</_>
        <_>
          3 12 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 10 4 6 -1.</_>
        <_>
          18 10 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 9 5 -1.</_>
        <_>
          8 5 3 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 2 14 -1.</_>
        <_>
          13 0 1 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 18 7 -1.</_>
        <_>
          8 0 6 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 6 8 -1.</_>
        <_>
          16 4 3 4 2.</_>
        <_>
          13 8 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 6 8 -1.</_>
        <_>
          3 4 3 4 2.</_>
        <_>
          6 8 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 12 2 -1.</_>
        <_>
          8 6 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 3 12 -1.</_>
        <_>
          8 0 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 0 3 10 -1.</_>
        <_>
          16 1 1 10 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 4 12 12 -1.</_>
        <_>
          6 8 4 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 13 3 -1.</_>
        <_>
          5 11 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 12 2 -1.</_>
        <_>
          5 16 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 8 5 6 -1.</_>
        <_>
          17 11 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 6 6 -1.</_>
        <_>
          5 14 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 4 7 -1.</_>
        <_>
          10 6 2 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 3 4 10 -1.</_>
        <_>
          13 4 2 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 3 10 4 -1.</_>
        <_>
          9 4 10 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 4 2 12 -1.</_>
        <_>
          12 4 1 12 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 11 15 3 -1.</_>
        <_>
          6 11 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 6 9 -1.</_>
        <_>
          13 6 2 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 6 9 -1.</_>
        <_>
          7 6 2 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 6 6 -1.</_>
        <_>
          10 5 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 6 8 -1.</_>
        <_>
          1 2 3 4 2.</_>
        <_>
          4 6 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 4 9 -1.</_>
        <_>
          14 3 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 18 9 -1.</_>
        <_>
          0 3 18 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 5 12 -1.</_>
        <_>
          9 8 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 16 3 -1.</_>
        <_>
          3 6 16 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 2 6 8 -1.</_>
        <_>
          19 2 3 4 2.</_>
        <_>
          16 6 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 6 8 -1.</_>
        <_>
          0 2 3 4 2.</_>
        <_>
          3 6 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 12 16 -1.</_>
        <_>
          5 10 12 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 8 6 -1.</_>
        <_>
          5 11 4 3 2.</_>
        <_>
          9 14 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 6 8 -1.</_>
        <_>
          11 2 3 4 2.</_>
        <_>
          8 6 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 7 12 -1.</_>
        <_>
          0 10 7 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 8 6 8 -1.</_>
        <_>
          16 10 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 6 8 -1.</_>
        <_>
          0 10 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 17 3 -1.</_>
        <_>
          4 1 17 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 4 14 -1.</_>
        <_>
          8 4 2 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 5 12 -1.</_>
        <_>
          9 8 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 10 4 -1.</_>
        <_>
          9 5 10 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 1 3 13 -1.</_>
        <_>
          14 2 1 13 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 1 13 3 -1.</_>
        <_>
          8 2 13 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 16 14 2 -1.</_>
        <_>
          4 17 14 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 15 2 -1.</_>
        <_>
          0 17 15 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 2 6 -1.</_>
        <_>
          11 4 1 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 6 4 9 -1.</_>
        <_>
          0 9 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 7 6 -1.</_>
        <_>
          12 2 7 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 4 6 10 -1.</_>
        <_>
          8 4 3 5 2.</_>
        <_>
          11 9 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 8 10 -1.</_>
        <_>
          11 7 4 5 2.</_>
        <_>
          7 12 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 12 8 -1.</_>
        <_>
          5 6 6 4 2.</_>
        <_>
          11 10 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 8 8 -1.</_>
        <_>
          12 6 4 4 2.</_>
        <_>
          8 10 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 8 8 -1.</_>
        <_>
          6 6 4 4 2.</_>
        <_>
          10 10 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 6 6 -1.</_>
        <_>
          10 6 6 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 7 10 8 -1.</_>
        <_>
          5 7 5 4 2.</_>
        <_>
          10 11 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 18 3 -1.</_>
        <_>
          4 6 18 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 15 2 -1.</_>
        <_>
          3 17 15 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 16 2 -1.</_>
        <_>
          3 11 16 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 6 6 -1.</_>
        <_>
          5 12 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 2 3 13 -1.</_>
        <_>
          19 2 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 12 4 -1.</_>
        <_>
          8 10 4 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 14 7 -1.</_>
        <_>
          7 7 7 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 14 7 -1.</_>
        <_>
          8 7 7 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 8 13 -1.</_>
        <_>
          11 0 4 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 4 12 -1.</_>
        <_>
          0 6 2 6 2.</_>
        <_>
          2 12 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 2 12 -1.</_>
        <_>
          14 2 1 12 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 2 8 12 -1.</_>
        <_>
          2 2 4 6 2.</_>
        <_>
          6 8 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 0 4 16 -1.</_>
        <_>
          17 8 4 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 4 16 -1.</_>
        <_>
          1 8 4 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 16 16 -1.</_>
        <_>
          6 9 16 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 6 7 -1.</_>
        <_>
          10 2 2 7 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 1 6 6 -1.</_>
        <_>
          13 3 6 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 1 6 6 -1.</_>
        <_>
          9 3 2 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 2 2 12 -1.</_>
        <_>
          14 2 1 12 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 11 12 6 -1.</_>
        <_>
          5 14 12 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 12 4 -1.</_>
        <_>
          5 14 12 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 15 18 2 -1.</_>
        <_>
          2 16 18 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 4 4 14 -1.</_>
        <_>
          20 4 2 7 2.</_>
        <_>
          18 11 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 4 14 -1.</_>
        <_>
          0 4 2 7 2.</_>
        <_>
          2 11 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 3 12 -1.</_>
        <_>
          12 0 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 4 6 -1.</_>
        <_>
          9 6 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 15 10 -1.</_>
        <_>
          7 9 15 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 9 12 -1.</_>
        <_>
          4 6 9 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 17 3 -1.</_>
        <_>
          3 2 17 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 16 3 -1.</_>
        <_>
          0 2 16 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 15 10 -1.</_>
        <_>
          7 9 15 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 15 10 -1.</_>
        <_>
          0 9 15 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 0 6 18 -1.</_>
        <_>
          15 9 6 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 12 4 -1.</_>
        <_>
          3 14 6 2 2.</_>
        <_>
          9 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 9 5 -1.</_>
        <_>
          16 3 3 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 7 9 2 -1.</_>
        <_>
          9 7 9 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 6 3 7 -1.</_>
        <_>
          13 7 1 7 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 4 8 8 -1.</_>
        <_>
          7 4 4 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 12 3 -1.</_>
        <_>
          11 8 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 5 6 -1.</_>
        <_>
          8 6 5 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 7 10 6 -1.</_>
        <_>
          10 10 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 16 3 -1.</_>
        <_>
          0 10 16 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 12 3 -1.</_>
        <_>
          7 10 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 8 6 -1.</_>
        <_>
          2 13 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 6 4 12 -1.</_>
        <_>
          16 9 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 8 6 -1.</_>
        <_>
          3 11 4 3 2.</_>
        <_>
          7 14 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 16 10 -1.</_>
        <_>
          12 5 8 5 2.</_>
        <_>
          4 10 8 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 3 8 -1.</_>
        <_>
          7 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 6 4 -1.</_>
        <_>
          9 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 15 9 -1.</_>
        <_>
          2 12 15 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 8 6 -1.</_>
        <_>
          15 2 4 3 2.</_>
        <_>
          11 5 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 8 6 -1.</_>
        <_>
          4 13 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 0 2 14 -1.</_>
        <_>
          16 0 1 14 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 0 14 2 -1.</_>
        <_>
          6 0 14 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 9 7 6 -1.</_>
        <_>
          13 11 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 7 3 -1.</_>
        <_>
          9 7 7 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 2 3 13 -1.</_>
        <_>
          19 2 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 3 13 -1.</_>
        <_>
          2 2 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 12 4 -1.</_>
        <_>
          11 1 6 2 2.</_>
        <_>
          5 3 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 6 6 -1.</_>
        <_>
          7 10 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 14 3 -1.</_>
        <_>
          8 14 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 6 6 -1.</_>
        <_>
          12 7 2 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 6 4 8 -1.</_>
        <_>
          16 7 2 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 13 14 4 -1.</_>
        <_>
          0 13 7 2 2.</_>
        <_>
          7 15 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 21 6 -1.</_>
        <_>
          8 9 7 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 6 8 -1.</_>
        <_>
          7 4 3 4 2.</_>
        <_>
          10 8 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 8 8 -1.</_>
        <_>
          11 4 4 4 2.</_>
        <_>
          7 8 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 7 4 -1.</_>
        <_>
          9 7 7 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 2 6 7 -1.</_>
        <_>
          11 2 3 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 2 7 6 -1.</_>
        <_>
          11 2 7 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 4 8 6 -1.</_>
        <_>
          11 4 4 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 4 6 8 -1.</_>
        <_>
          11 4 6 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 3 8 5 -1.</_>
        <_>
          12 3 4 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 3 5 8 -1.</_>
        <_>
          10 3 5 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 0 9 5 -1.</_>
        <_>
          16 3 3 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 6 10 12 -1.</_>
        <_>
          2 9 10 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 6 5 12 -1.</_>
        <_>
          15 9 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 13 3 -1.</_>
        <_>
          3 8 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 17 3 -1.</_>
        <_>
          4 8 17 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 7 6 -1.</_>
        <_>
          2 11 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 9 9 4 -1.</_>
        <_>
          13 11 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 5 9 -1.</_>
        <_>
          6 3 5 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 3 8 3 -1.</_>
        <_>
          9 3 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 4 13 -1.</_>
        <_>
          4 0 2 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 8 6 -1.</_>
        <_>
          15 0 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 6 5 -1.</_>
        <_>
          6 0 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 12 5 -1.</_>
        <_>
          9 0 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 6 8 -1.</_>
        <_>
          3 2 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 2 4 6 -1.</_>
        <_>
          18 2 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 4 6 -1.</_>
        <_>
          2 2 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 9 6 6 -1.</_>
        <_>
          16 11 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 12 6 -1.</_>
        <_>
          13 3 6 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 2 3 12 -1.</_>
        <_>
          10 6 3 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 3 6 7 -1.</_>
        <_>
          11 3 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 1 3 15 -1.</_>
        <_>
          17 1 1 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 6 8 -1.</_>
        <_>
          2 1 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 3 14 -1.</_>
        <_>
          14 0 1 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 3 14 -1.</_>
        <_>
          7 0 1 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 18 2 -1.</_>
        <_>
          4 13 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 15 3 -1.</_>
        <_>
          7 9 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 10 6 -1.</_>
        <_>
          14 5 5 3 2.</_>
        <_>
          9 8 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 10 6 -1.</_>
        <_>
          3 5 5 3 2.</_>
        <_>
          8 8 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 3 2 12 -1.</_>
        <_>
          14 3 1 12 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 3 12 2 -1.</_>
        <_>
          8 3 12 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 7 6 6 -1.</_>
        <_>
          14 7 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 6 6 -1.</_>
        <_>
          6 7 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 8 3 -1.</_>
        <_>
          7 0 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 4 6 -1.</_>
        <_>
          11 0 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 12 12 -1.</_>
        <_>
          13 0 6 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 12 12 -1.</_>
        <_>
          3 0 6 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 5 6 4 -1.</_>
        <_>
          16 5 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 6 4 -1.</_>
        <_>
          3 5 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 12 5 -1.</_>
        <_>
          9 0 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 8 10 -1.</_>
        <_>
          1 8 4 5 2.</_>
        <_>
          5 13 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 16 14 2 -1.</_>
        <_>
          8 16 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 16 3 -1.</_>
        <_>
          8 11 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 16 12 2 -1.</_>
        <_>
          10 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 12 2 -1.</_>
        <_>
          6 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 18 6 -1.</_>
        <_>
          12 11 9 3 2.</_>
        <_>
          3 14 9 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 6 4 -1.</_>
        <_>
          7 15 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 6 6 -1.</_>
        <_>
          10 13 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 9 4 -1.</_>
        <_>
          9 14 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 16 10 -1.</_>
        <_>
          5 9 16 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 3 8 -1.</_>
        <_>
          11 7 3 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 10 6 6 -1.</_>
        <_>
          13 12 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 22 12 -1.</_>
        <_>
          0 6 11 6 2.</_>
        <_>
          11 12 11 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 6 12 -1.</_>
        <_>
          12 5 3 6 2.</_>
        <_>
          9 11 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 6 12 -1.</_>
        <_>
          7 5 3 6 2.</_>
        <_>
          10 11 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 1 6 9 -1.</_>
        <_>
          14 4 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 6 9 -1.</_>
        <_>
          2 4 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 4 6 -1.</_>
        <_>
          13 7 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 4 6 -1.</_>
        <_>
          5 7 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 12 3 -1.</_>
        <_>
          10 14 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 15 3 -1.</_>
        <_>
          3 4 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 2 9 -1.</_>
        <_>
          13 5 1 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 5 9 2 -1.</_>
        <_>
          9 5 9 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 2 14 10 -1.</_>
        <_>
          6 2 7 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 12 2 -1.</_>
        <_>
          8 2 12 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 0 2 13 -1.</_>
        <_>
          17 0 1 13 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 0 13 2 -1.</_>
        <_>
          5 0 13 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 4 3 10 -1.</_>
        <_>
          12 4 3 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 6 12 3 -1.</_>
        <_>
          0 7 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 15 3 -1.</_>
        <_>
          6 7 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 5 9 -1.</_>
        <_>
          8 11 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 7 6 -1.</_>
        <_>
          10 13 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 7 6 -1.</_>
        <_>
          5 13 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 13 4 -1.</_>
        <_>
          5 13 13 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 4 6 -1.</_>
        <_>
          9 7 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 2 9 -1.</_>
        <_>
          13 1 1 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 2 8 6 -1.</_>
        <_>
          5 2 4 3 2.</_>
        <_>
          9 5 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 4 8 -1.</_>
        <_>
          12 1 2 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 0 8 4 -1.</_>
        <_>
          10 1 8 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 9 15 3 -1.</_>
        <_>
          7 10 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 12 3 -1.</_>
        <_>
          5 11 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 2 7 6 -1.</_>
        <_>
          15 4 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 7 6 -1.</_>
        <_>
          0 4 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 2 7 -1.</_>
        <_>
          12 3 1 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 3 7 2 -1.</_>
        <_>
          10 3 7 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 3 20 14 -1.</_>
        <_>
          12 3 10 7 2.</_>
        <_>
          2 10 10 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 12 8 -1.</_>
        <_>
          11 2 6 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 4 4 8 -1.</_>
        <_>
          18 8 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 6 8 -1.</_>
        <_>
          6 4 3 4 2.</_>
        <_>
          9 8 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 4 6 -1.</_>
        <_>
          12 2 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 2 6 4 -1.</_>
        <_>
          10 2 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 3 8 15 -1.</_>
        <_>
          11 3 4 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 8 7 -1.</_>
        <_>
          3 11 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 6 10 -1.</_>
        <_>
          15 7 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 10 14 -1.</_>
        <_>
          7 3 5 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 15 12 -1.</_>
        <_>
          11 5 5 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 15 12 -1.</_>
        <_>
          6 5 5 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 8 4 -1.</_>
        <_>
          9 16 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 4 10 -1.</_>
        <_>
          11 6 2 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 10 4 -1.</_>
        <_>
          8 8 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 14 7 4 -1.</_>
        <_>
          2 16 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 15 3 -1.</_>
        <_>
          7 10 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 16 4 -1.</_>
        <_>
          0 10 8 2 2.</_>
        <_>
          8 12 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 6 7 -1.</_>
        <_>
          12 11 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 6 5 -1.</_>
        <_>
          11 13 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 6 7 -1.</_>
        <_>
          12 11 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 6 7 -1.</_>
        <_>
          8 11 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 4 4 8 -1.</_>
        <_>
          18 8 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 8 11 -1.</_>
        <_>
          8 6 4 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 8 12 -1.</_>
        <_>
          9 5 4 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 6 6 -1.</_>
        <_>
          7 3 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 10 6 -1.</_>
        <_>
          11 2 10 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 1 8 9 -1.</_>
        <_>
          11 1 4 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 4 3 10 -1.</_>
        <_>
          12 4 3 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 1 11 4 -1.</_>
        <_>
          11 1 11 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 4 4 8 -1.</_>
        <_>
          18 8 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 4 8 -1.</_>
        <_>
          0 8 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 2 12 -1.</_>
        <_>
          12 2 1 12 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 12 12 3 -1.</_>
        <_>
          4 13 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 18 3 -1.</_>
        <_>
          2 13 18 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 16 3 -1.</_>
        <_>
          0 1 16 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 2 12 -1.</_>
        <_>
          12 2 1 12 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 2 12 2 -1.</_>
        <_>
          10 2 12 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 10 6 7 -1.</_>
        <_>
          15 10 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 12 2 -1.</_>
        <_>
          11 13 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 8 6 8 -1.</_>
        <_>
          19 8 3 4 2.</_>
        <_>
          16 12 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 8 6 -1.</_>
        <_>
          4 3 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 0 4 9 -1.</_>
        <_>
          18 3 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 6 8 -1.</_>
        <_>
          8 6 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 6 4 -1.</_>
        <_>
          8 3 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 12 3 -1.</_>
        <_>
          1 3 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 12 3 -1.</_>
        <_>
          7 3 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 16 18 -1.</_>
        <_>
          1 9 16 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 8 6 8 -1.</_>
        <_>
          19 8 3 4 2.</_>
        <_>
          16 12 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 6 8 -1.</_>
        <_>
          0 8 3 4 2.</_>
        <_>
          3 12 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 4 4 6 -1.</_>
        <_>
          18 7 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 14 3 -1.</_>
        <_>
          0 13 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 16 3 -1.</_>
        <_>
          3 13 16 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 4 6 -1.</_>
        <_>
          0 7 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 8 4 -1.</_>
        <_>
          9 16 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 14 3 -1.</_>
        <_>
          0 14 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 14 2 -1.</_>
        <_>
          4 15 14 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 15 6 -1.</_>
        <_>
          3 15 15 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 14 6 -1.</_>
        <_>
          7 15 14 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 14 4 -1.</_>
        <_>
          0 2 14 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 10 6 7 -1.</_>
        <_>
          15 10 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 6 7 -1.</_>
        <_>
          5 10 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 18 4 -1.</_>
        <_>
          8 4 6 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 12 9 -1.</_>
        <_>
          9 6 4 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 10 7 -1.</_>
        <_>
          10 8 5 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 4 16 -1.</_>
        <_>
          5 6 4 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 8 6 8 -1.</_>
        <_>
          19 8 3 4 2.</_>
        <_>
          16 12 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 17 4 -1.</_>
        <_>
          0 14 17 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 14 6 -1.</_>
        <_>
          7 15 14 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 12 4 -1.</_>
        <_>
          0 13 6 2 2.</_>
        <_>
          6 15 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 12 3 -1.</_>
        <_>
          10 14 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 8 6 -1.</_>
        <_>
          7 11 4 3 2.</_>
        <_>
          11 14 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 12 9 -1.</_>
        <_>
          12 6 6 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 12 8 -1.</_>
        <_>
          4 6 6 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 6 6 -1.</_>
        <_>
          8 14 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 20 14 -1.</_>
        <_>
          1 4 10 7 2.</_>
        <_>
          11 11 10 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 0 4 10 -1.</_>
        <_>
          19 1 2 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 2 6 12 -1.</_>
        <_>
          2 5 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 5 4 9 -1.</_>
        <_>
          16 8 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 8 4 -1.</_>
        <_>
          10 9 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 14 3 -1.</_>
        <_>
          7 8 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 18 3 -1.</_>
        <_>
          9 8 9 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 6 8 4 -1.</_>
        <_>
          14 6 8 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 3 18 2 -1.</_>
        <_>
          9 3 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 10 8 -1.</_>
        <_>
          6 8 10 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 10 12 -1.</_>
        <_>
          1 8 10 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 3 12 -1.</_>
        <_>
          12 6 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 3 12 -1.</_>
        <_>
          9 6 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 3 13 -1.</_>
        <_>
          12 1 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 3 13 -1.</_>
        <_>
          9 2 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 2 12 -1.</_>
        <_>
          6 12 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 4 2 9 -1.</_>
        <_>
          17 4 1 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 0 12 4 -1.</_>
        <_>
          0 1 12 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 12 4 -1.</_>
        <_>
          14 4 6 2 2.</_>
        <_>
          8 6 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 6 4 -1.</_>
        <_>
          6 15 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 12 4 -1.</_>
        <_>
          7 15 12 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 6 4 -1.</_>
        <_>
          4 8 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 8 6 10 -1.</_>
        <_>
          15 8 3 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 6 10 -1.</_>
        <_>
          4 8 3 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 12 6 4 -1.</_>
        <_>
          16 12 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 6 8 -1.</_>
        <_>
          1 6 3 4 2.</_>
        <_>
          4 10 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 4 11 -1.</_>
        <_>
          12 2 2 11 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 1 11 4 -1.</_>
        <_>
          10 2 11 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 0 4 7 -1.</_>
        <_>
          13 1 2 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 0 7 4 -1.</_>
        <_>
          9 1 7 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 5 2 12 -1.</_>
        <_>
          13 5 1 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 2 12 -1.</_>
        <_>
          8 5 1 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 9 4 -1.</_>
        <_>
          11 5 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 10 3 -1.</_>
        <_>
          6 1 10 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 4 2 9 -1.</_>
        <_>
          17 4 1 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 4 9 2 -1.</_>
        <_>
          5 4 9 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 10 4 8 -1.</_>
        <_>
          12 10 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 12 4 -1.</_>
        <_>
          2 0 6 2 2.</_>
        <_>
          8 2 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 15 3 -1.</_>
        <_>
          7 8 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 12 4 -1.</_>
        <_>
          2 0 6 2 2.</_>
        <_>
          8 2 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 6 4 -1.</_>
        <_>
          10 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 17 3 -1.</_>
        <_>
          0 9 17 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 10 5 -1.</_>
        <_>
          6 13 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 8 5 -1.</_>
        <_>
          9 11 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 8 4 6 -1.</_>
        <_>
          14 8 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 5 8 -1.</_>
        <_>
          0 14 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 15 3 -1.</_>
        <_>
          7 8 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 7 4 -1.</_>
        <_>
          2 13 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 11 12 -1.</_>
        <_>
          8 6 11 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 12 4 -1.</_>
        <_>
          2 4 6 2 2.</_>
        <_>
          8 6 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          19 2 3 12 -1.</_>
        <_>
          20 3 1 12 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 6 12 4 -1.</_>
        <_>
          1 6 6 2 2.</_>
        <_>
          7 8 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 13 3 -1.</_>
        <_>
          9 10 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 12 6 -1.</_>
        <_>
          0 5 6 3 2.</_>
        <_>
          6 8 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 3 13 -1.</_>
        <_>
          12 0 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 3 13 -1.</_>
        <_>
          9 0 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 6 8 8 -1.</_>
        <_>
          14 10 8 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 8 6 -1.</_>
        <_>
          0 10 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 13 3 -1.</_>
        <_>
          9 10 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 13 3 -1.</_>
        <_>
          0 10 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 14 4 -1.</_>
        <_>
          11 14 7 2 2.</_>
        <_>
          4 16 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 6 6 -1.</_>
        <_>
          2 3 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 20 4 -1.</_>
        <_>
          7 6 10 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 6 6 -1.</_>
        <_>
          4 7 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 8 6 10 -1.</_>
        <_>
          17 8 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 6 10 -1.</_>
        <_>
          3 8 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 13 3 -1.</_>
        <_>
          9 10 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 4 6 -1.</_>
        <_>
          6 8 4 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 5 6 13 -1.</_>
        <_>
          16 5 3 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 6 13 -1.</_>
        <_>
          3 5 3 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 18 2 -1.</_>
        <_>
          4 10 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 21 7 -1.</_>
        <_>
          7 7 7 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 12 12 -1.</_>
        <_>
          9 6 4 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 10 3 -1.</_>
        <_>
          9 5 10 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 9 9 7 -1.</_>
        <_>
          12 9 3 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 9 4 -1.</_>
        <_>
          14 8 3 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 3 3 10 -1.</_>
        <_>
          12 3 3 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 3 12 2 -1.</_>
        <_>
          8 3 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 6 4 8 -1.</_>
        <_>
          14 10 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 4 8 -1.</_>
        <_>
          4 10 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 11 12 -1.</_>
        <_>
          6 3 11 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 6 6 -1.</_>
        <_>
          8 3 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 10 4 -1.</_>
        <_>
          10 0 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 10 4 -1.</_>
        <_>
          7 0 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 3 8 8 -1.</_>
        <_>
          14 3 4 4 2.</_>
        <_>
          10 7 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 8 8 -1.</_>
        <_>
          4 3 4 4 2.</_>
        <_>
          8 7 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 18 5 -1.</_>
        <_>
          8 9 6 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 16 3 -1.</_>
        <_>
          0 16 16 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 12 2 -1.</_>
        <_>
          6 17 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 4 8 -1.</_>
        <_>
          3 4 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 6 6 6 -1.</_>
        <_>
          13 8 6 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 6 6 6 -1.</_>
        <_>
          9 8 2 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 12 6 6 -1.</_>
        <_>
          13 14 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 6 6 -1.</_>
        <_>
          3 14 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 14 4 -1.</_>
        <_>
          8 14 14 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 14 4 -1.</_>
        <_>
          0 14 14 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 17 2 -1.</_>
        <_>
          3 14 17 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 12 4 -1.</_>
        <_>
          8 6 4 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 9 4 -1.</_>
        <_>
          11 7 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 6 8 -1.</_>
        <_>
          8 2 6 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 2 12 12 -1.</_>
        <_>
          9 6 12 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 6 3 -1.</_>
        <_>
          10 1 6 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 1 3 7 -1.</_>
        <_>
          14 2 1 7 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 3 12 9 -1.</_>
        <_>
          6 6 4 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          19 2 3 12 -1.</_>
        <_>
          20 3 1 12 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 5 12 5 -1.</_>
        <_>
          7 5 4 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 3 7 -1.</_>
        <_>
          14 2 1 7 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 1 7 3 -1.</_>
        <_>
          8 2 7 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 7 8 6 -1.</_>
        <_>
          13 7 4 3 2.</_>
        <_>
          9 10 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 14 4 -1.</_>
        <_>
          4 15 14 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 6 4 -1.</_>
        <_>
          10 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 6 4 -1.</_>
        <_>
          9 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 4 16 -1.</_>
        <_>
          16 0 2 8 2.</_>
        <_>
          14 8 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 20 3 -1.</_>
        <_>
          5 15 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 5 3 13 -1.</_>
        <_>
          17 5 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 13 8 -1.</_>
        <_>
          2 10 13 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 5 3 13 -1.</_>
        <_>
          17 5 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 7 4 -1.</_>
        <_>
          7 14 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 1 4 9 -1.</_>
        <_>
          15 4 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 16 2 -1.</_>
        <_>
          0 5 16 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 12 2 -1.</_>
        <_>
          8 5 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 9 15 -1.</_>
        <_>
          9 8 3 5 9.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 3 8 -1.</_>
        <_>
          12 7 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 12 4 -1.</_>
        <_>
          5 6 6 2 2.</_>
        <_>
          11 8 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 3 3 14 -1.</_>
        <_>
          17 3 1 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 3 14 -1.</_>
        <_>
          4 3 1 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 22 4 -1.</_>
        <_>
          11 4 11 2 2.</_>
        <_>
          0 6 11 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 4 9 -1.</_>
        <_>
          1 7 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 12 4 -1.</_>
        <_>
          7 15 12 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 12 4 -1.</_>
        <_>
          3 15 12 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 6 4 -1.</_>
        <_>
          11 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 13 3 -1.</_>
        <_>
          1 1 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 6 4 -1.</_>
        <_>
          11 2 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 14 4 -1.</_>
        <_>
          4 14 7 2 2.</_>
        <_>
          11 16 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 12 2 -1.</_>
        <_>
          6 1 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 6 4 -1.</_>
        <_>
          5 2 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 3 6 -1.</_>
        <_>
          12 1 1 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 0 6 3 -1.</_>
        <_>
          10 1 6 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 12 8 6 -1.</_>
        <_>
          9 12 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 5 10 -1.</_>
        <_>
          1 6 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 2 12 -1.</_>
        <_>
          13 6 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 2 12 -1.</_>
        <_>
          7 6 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 8 14 -1.</_>
        <_>
          16 1 4 7 2.</_>
        <_>
          12 8 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 8 10 -1.</_>
        <_>
          1 0 4 5 2.</_>
        <_>
          5 5 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 16 4 -1.</_>
        <_>
          10 6 8 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 13 2 -1.</_>
        <_>
          1 15 13 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 20 3 -1.</_>
        <_>
          7 7 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 9 4 -1.</_>
        <_>
          14 5 3 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 5 13 2 -1.</_>
        <_>
          6 6 13 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 6 15 -1.</_>
        <_>
          6 0 3 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 8 6 -1.</_>
        <_>
          5 12 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 4 7 -1.</_>
        <_>
          14 2 2 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 1 7 4 -1.</_>
        <_>
          8 2 7 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 11 6 4 -1.</_>
        <_>
          11 13 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 8 6 -1.</_>
        <_>
          0 12 4 3 2.</_>
        <_>
          4 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 6 4 -1.</_>
        <_>
          11 13 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 6 12 -1.</_>
        <_>
          2 6 3 6 2.</_>
        <_>
          5 12 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 6 4 -1.</_>
        <_>
          11 13 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 9 4 -1.</_>
        <_>
          8 11 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 9 5 -1.</_>
        <_>
          11 13 3 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 15 8 3 -1.</_>
        <_>
          7 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 14 6 -1.</_>
        <_>
          11 12 7 3 2.</_>
        <_>
          4 15 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 15 8 3 -1.</_>
        <_>
          6 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 6 4 -1.</_>
        <_>
          11 13 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 6 7 -1.</_>
        <_>
          8 5 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 9 12 -1.</_>
        <_>
          11 8 3 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 9 12 -1.</_>
        <_>
          8 8 3 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          14 12 6 4 -1.</_>
        <_>
          14 14 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 6 4 -1.</_>
        <_>
          2 14 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 6 8 -1.</_>
        <_>
          11 6 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 8 6 -1.</_>
        <_>
          7 6 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 6 4 -1.</_>
        <_>
          13 7 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 2 12 3 -1.</_>
        <_>
          9 3 12 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 4 6 6 -1.</_>
        <_>
          14 6 2 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 4 6 6 -1.</_>
        <_>
          8 6 6 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 5 3 9 -1.</_>
        <_>
          12 6 1 9 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 0 16 2 -1.</_>
        <_>
          4 0 16 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 12 8 3 -1.</_>
        <_>
          12 12 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 12 6 -1.</_>
        <_>
          13 3 6 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 2 4 6 -1.</_>
        <_>
          9 5 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 18 9 -1.</_>
        <_>
          6 5 6 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          16 2 3 9 -1.</_>
        <_>
          17 3 1 9 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 2 9 3 -1.</_>
        <_>
          5 3 9 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 1 12 4 -1.</_>
        <_>
          14 1 4 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 12 4 -1.</_>
        <_>
          4 1 4 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 12 4 -1.</_>
        <_>
          12 14 6 2 2.</_>
        <_>
          6 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 13 3 -1.</_>
        <_>
          4 3 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 13 3 -1.</_>
        <_>
          7 3 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 12 20 2 -1.</_>
        <_>
          11 12 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 12 3 -1.</_>
        <_>
          9 2 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 14 9 -1.</_>
        <_>
          11 8 7 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 2 4 8 -1.</_>
        <_>
          10 2 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 4 8 -1.</_>
        <_>
          10 2 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 1 2 16 -1.</_>
        <_>
          16 9 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 9 4 -1.</_>
        <_>
          5 8 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 1 2 16 -1.</_>
        <_>
          16 9 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 2 16 -1.</_>
        <_>
          4 9 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 8 6 -1.</_>
        <_>
          14 7 4 3 2.</_>
        <_>
          10 10 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 8 6 -1.</_>
        <_>
          4 7 4 3 2.</_>
        <_>
          8 10 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 8 2 7 -1.</_>
        <_>
          12 8 1 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 8 6 8 -1.</_>
        <_>
          5 8 3 4 2.</_>
        <_>
          8 12 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 8 2 7 -1.</_>
        <_>
          12 8 1 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 8 7 2 -1.</_>
        <_>
          10 8 7 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 9 13 8 -1.</_>
        <_>
          5 11 13 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 4 9 -1.</_>
        <_>
          9 9 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 6 10 -1.</_>
        <_>
          11 6 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 6 10 -1.</_>
        <_>
          9 6 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 14 6 -1.</_>
        <_>
          13 0 7 3 2.</_>
        <_>
          6 3 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 14 6 -1.</_>
        <_>
          2 0 7 3 2.</_>
        <_>
          9 3 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 16 3 -1.</_>
        <_>
          3 7 16 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 15 3 -1.</_>
        <_>
          1 7 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 8 4 -1.</_>
        <_>
          8 7 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 12 10 -1.</_>
        <_>
          8 4 6 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 14 16 -1.</_>
        <_>
          7 0 7 16 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 18 3 -1.</_>
        <_>
          10 1 9 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 12 2 -1.</_>
        <_>
          8 8 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 6 4 -1.</_>
        <_>
          11 1 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 4 10 -1.</_>
        <_>
          12 1 2 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 0 10 4 -1.</_>
        <_>
          10 1 10 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 7 9 4 -1.</_>
        <_>
          16 7 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 6 2 -1.</_>
        <_>
          11 1 6 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 8 12 2 -1.</_>
        <_>
          8 8 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 6 5 -1.</_>
        <_>
          10 12 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 9 11 -1.</_>
        <_>
          13 7 3 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 8 3 -1.</_>
        <_>
          10 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          19 3 2 12 -1.</_>
        <_>
          19 3 1 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 2 12 -1.</_>
        <_>
          2 3 1 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 9 10 -1.</_>
        <_>
          14 1 3 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 16 6 -1.</_>
        <_>
          5 3 8 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 12 12 -1.</_>
        <_>
          11 1 4 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 12 2 -1.</_>
        <_>
          8 8 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 7 3 10 -1.</_>
        <_>
          14 12 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 15 18 3 -1.</_>
        <_>
          10 15 9 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 13 3 -1.</_>
        <_>
          9 1 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 12 3 -1.</_>
        <_>
          5 1 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 2 15 -1.</_>
        <_>
          12 1 1 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 2 15 -1.</_>
        <_>
          9 1 1 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 3 13 -1.</_>
        <_>
          13 2 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 4 8 -1.</_>
        <_>
          3 6 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 1 4 12 -1.</_>
        <_>
          19 1 2 6 2.</_>
        <_>
          17 7 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 4 12 -1.</_>
        <_>
          1 1 2 6 2.</_>
        <_>
          3 7 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 0 4 7 -1.</_>
        <_>
          17 0 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 4 7 -1.</_>
        <_>
          3 0 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 3 13 -1.</_>
        <_>
          13 2 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 5 9 -1.</_>
        <_>
          7 7 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 3 13 -1.</_>
        <_>
          13 2 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 3 13 -1.</_>
        <_>
          8 2 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 17 4 -1.</_>
        <_>
          3 6 17 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 18 3 -1.</_>
        <_>
          2 4 18 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 6 4 -1.</_>
        <_>
          11 13 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 6 4 -1.</_>
        <_>
          5 13 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 5 6 4 -1.</_>
        <_>
          15 5 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 5 4 6 -1.</_>
        <_>
          7 5 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 1 8 8 -1.</_>
        <_>
          15 1 4 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 12 12 -1.</_>
        <_>
          7 1 4 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 4 12 -1.</_>
        <_>
          14 2 2 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 4 12 -1.</_>
        <_>
          6 2 2 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 0 2 14 -1.</_>
        <_>
          15 0 1 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 2 14 -1.</_>
        <_>
          6 0 1 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 1 7 15 -1.</_>
        <_>
          15 6 7 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 7 6 -1.</_>
        <_>
          4 3 7 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 4 20 14 -1.</_>
        <_>
          11 4 10 7 2.</_>
        <_>
          1 11 10 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 6 8 -1.</_>
        <_>
          3 2 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 0 2 13 -1.</_>
        <_>
          15 0 1 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 9 10 -1.</_>
        <_>
          5 1 3 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 6 6 -1.</_>
        <_>
          11 9 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 8 4 -1.</_>
        <_>
          5 5 8 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 8 14 4 -1.</_>
        <_>
          5 9 14 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 20 2 -1.</_>
        <_>
          10 7 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 10 10 -1.</_>
        <_>
          8 0 5 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 10 10 -1.</_>
        <_>
          9 0 5 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 15 10 -1.</_>
        <_>
          10 1 5 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 18 4 -1.</_>
        <_>
          0 10 18 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 10 6 -1.</_>
        <_>
          8 10 10 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 10 6 -1.</_>
        <_>
          4 10 10 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 10 12 -1.</_>
        <_>
          11 10 10 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 4 8 -1.</_>
        <_>
          8 5 4 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 8 5 6 -1.</_>
        <_>
          17 11 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 4 7 -1.</_>
        <_>
          10 11 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 12 3 -1.</_>
        <_>
          9 6 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 13 3 -1.</_>
        <_>
          2 10 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 16 3 -1.</_>
        <_>
          3 13 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 8 4 -1.</_>
        <_>
          9 12 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 8 6 9 -1.</_>
        <_>
          14 11 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 12 3 -1.</_>
        <_>
          4 11 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 11 9 -1.</_>
        <_>
          6 10 11 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 9 4 -1.</_>
        <_>
          7 4 3 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 1 9 9 -1.</_>
        <_>
          15 1 3 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 9 9 -1.</_>
        <_>
          4 1 3 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 1 6 6 -1.</_>
        <_>
          16 1 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 4 6 -1.</_>
        <_>
          6 6 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 12 7 -1.</_>
        <_>
          10 5 6 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 12 7 -1.</_>
        <_>
          6 5 6 7 2.</_></rects></_></features></cascade>
</opencv_storage>
