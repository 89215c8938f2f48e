<opencv_storage><old type_id="opencv-haar-classifier"><size>10 10</size><stages><_><trees>
<_><_><feature><rects><_>1 1 6 4 -1.</_><_>1 3 6 2 2.</_></rects><tilted>0</tilted></feature>
<threshold>0.01</threshold><left_val>0.2</left_val><right_node>1</right_node></_>
<_><feature><rects><_>5 0 3 3 -1.</_><_>5 0 1 3 3.</_></rects><tilted>1</tilted></feature>
<threshold>-0.02</threshold><left_val>0.9</left_val><right_val>0.1</right_val></_></_>
</trees><stage_threshold>0.3</stage_threshold><parent>-1</parent><next>-1</next></_></stages></old></opencv_storage>
