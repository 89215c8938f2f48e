<?xml version="1.0"?>
<opencv_storage>
<old type_id="opencv-haar-classifier">
  <size>18 22</size>
  <stages>
    <_>
      <trees>
        <_>
          <_><feature><rects><_>2 4 14 8 -1.</_><_>2 8 14 4 2.</_></rects><tilted>0</tilted></feature>
            <threshold>1.5e-002</threshold><left_node>1</left_node><right_node>2</right_node></_>
          <_><feature><rects><_>9 1 6 4 -1.</_><_>9 1 3 4 2.</_></rects><tilted>1</tilted></feature>
            <threshold>-4.e-003</threshold><left_val>0.61</left_val><right_val>-0.83</right_val></_>
          <_><feature><rects><_>3 10 12 10 -1.</_><_>3 10 6 5 2.</_><_>9 15 6 5 2.</_></rects><tilted>0</tilted></feature>
            <threshold>2.e-003</threshold><left_val>0.92</left_val><right_val>-0.17</right_val></_></_>
        <_>
          <_><feature><rects><_>0 0 18 22 -1.</_><_>6 0 6 22 3.</_></rects><tilted>0</tilted></feature>
            <threshold>0.</threshold><left_val>-0.4</left_val><right_val>0.45</right_val></_></_></trees>
      <stage_threshold>0.21</stage_threshold><parent>-1</parent><next>-1</next></_>
    <_>
      <trees>
        <_>
          <_><feature><rects><_>8 6 9 6 -1.</_><_>11 9 3 6 3.</_></rects><tilted>1</tilted></feature>
            <threshold>3.e-002</threshold><left_val>-1.</left_val><right_node>1</right_node></_>
          <_><feature><rects><_>1 1 4 20 -1.</_><_>1 11 4 10 2.</_></rects><tilted>0</tilted></feature>
            <threshold>1.e-003</threshold><left_val>0.7</left_val><right_val>0.2</right_val></_></_></trees>
      <stage_threshold>0.2</stage_threshold><parent>0</parent><next>-1</next></_></stages></old>
</opencv_storage>
