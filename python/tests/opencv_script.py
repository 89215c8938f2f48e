"""A script for OpenCV 4.14 that makes every call which haarscope takes over, and prints each result as JSON.

Usage: opencv_script.py REPOSITORY NETWORK.onnx
"""

import json
import multiprocessing
import os
import random
import sys
from pathlib import Path

import cv2
import numpy as np

cv2.setNumThreads(1)
ROOT, NETWORK = Path(sys.argv[1]), sys.argv[2]
PHOTO = cv2.imread(str(ROOT / "assets/files/astronaut.png"))
CROWD = cv2.imread(str(ROOT / "assets/files/solvay.jpg"))[40:360, 600:1160]
FILES = sorted(name for name in os.listdir(cv2.data.haarcascades) if name.endswith(".xml"))
FACE = cv2.CascadeClassifier(cv2.data.haarcascades + "haarcascade_frontalface_default.xml")


def described(result):
    if isinstance(result, np.ndarray):
        return {"dtype": str(result.dtype), "shape": result.shape, "values": result.tolist()}
    return [described(part) for part in result] if isinstance(result, tuple) else repr(result)


def show(name, call):
    try:
        result = described(call())
    except cv2.error:
        result = "cv2.error"
    print(json.dumps([name, result]))


def random_search(seed):
    pick = random.Random(seed)
    lbp = sorted((ROOT / "cascades/xml").glob("lbp*"))
    paths = [cv2.data.haarcascades + name for name in FILES if "frontalface" in name or "eye" in name] + lbp
    cascade, picture = cv2.CascadeClassifier(str(pick.choice(paths))), pick.choice([PHOTO[:300, 90:400], CROWD])
    picture = pick.choice(
        [picture, cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), cv2.cvtColor(picture, cv2.COLOR_BGR2BGRA)]
    )
    picture = picture[pick.randrange(60) : -pick.randrange(1, 60), pick.randrange(60) :][:, :: pick.choice([1, 1, -1])]
    arguments = {
        "scaleFactor": pick.uniform(1.05, 1.5),
        "minNeighbors": pick.choice([-1, 0, 1, 1, 2, 3, 5]),
        "flags": pick.choice([0, cv2.CASCADE_SCALE_IMAGE, cv2.CASCADE_FIND_BIGGEST_OBJECT]),
        "minSize": pick.choice([None, (30, 30), [45, 20], np.array([-5, 60])]),
        "maxSize": pick.choice([(0, 0), (70, 70), (200, 0), (-1, -1), (120, 300)]),
    }
    arguments = {name: value for name, value in arguments.items() if pick.random() < 0.7}
    return (
        cascade.detectMultiScale(picture, **arguments),
        cascade.detectMultiScale2(image=picture, **arguments),
        cascade.detectMultiScale3(picture, outputRejectLevels=True, **arguments),
    )


def random_groups(seed):
    pick = random.Random(seed)
    rects = [[pick.randint(-20, 60), pick.randint(-20, 60), *pick.choices(range(10, 70), k=2)] for _ in range(seed * 3)]
    return cv2.groupRectangles(pick.choice([list, np.array])(rects), pick.randint(-1, 3), pick.uniform(0, 0.6))


def random_network_search(seed):
    pick = random.Random(seed)
    size = pick.randint(40, 300), pick.randint(40, 300)
    rest = size, pick.uniform(0.5, 0.8), pick.uniform(0.1, 0.6), pick.choice([0, 20, 5000])
    source = pick.choice([(NETWORK, ""), ("onnx", np.fromfile(NETWORK, np.uint8), np.array([], np.uint8))])
    return cv2.FaceDetectorYN.create(*source, *rest).detect(PHOTO[: size[1], : size[0]])


def show_cascades():
    for name in FILES:
        one = cv2.CascadeClassifier(cv2.data.haarcascades + name)
        facts = one.empty(), one.getOriginalWindowSize(), one.getFeatureType(), one.isOldFormatCascade()
        show(name, lambda one=one, facts=facts: (*facts, one.detectMultiScale(PHOTO[::2, ::2], 1.3, 1)))
    show("LBP", cv2.CascadeClassifier(str(ROOT / "cascades/xml/lbpcascade_frontalface.xml")).getFeatureType)
    show("flags", lambda: tuple(getattr(cv2, name) for name in dir(cv2) if name.startswith("CASCADE_")))
    for index, picture in enumerate(
        [None, PHOTO[:0], PHOTO[:9], PHOTO * 0, PHOTO[:, :, :2], PHOTO / 255, PHOTO[..., :1]]
    ):
        show(f"picture {index}", lambda picture=picture: FACE.detectMultiScale3(picture, outputRejectLevels=True))
    show("UMat", lambda: FACE.detectMultiScale(cv2.UMat(PHOTO), None, None, None, (60, 60)))
    show("a size as flags", lambda: FACE.detectMultiScale(PHOTO, 1.2, 3, (30, 30)))
    show("None as defaults", lambda: cv2.groupRectangles([[1, 2, 30, 40]] * 2, None, None))
    show("no growth", lambda: FACE.detectMultiScale(PHOTO, 1))
    missing = cv2.CascadeClassifier("missing.xml")
    show("empty", lambda: (missing.empty(), cv2.CascadeClassifier().empty(), missing.load("missing.xml")))
    show("use when empty", lambda: missing.detectMultiScale(PHOTO))
    show("load", lambda: (missing.load(cv2.data.haarcascades + FILES[0]), missing.empty()))


def show_network():
    network = cv2.FaceDetectorYN_create(model=NETWORK, config="", input_size=(0, 0), score_threshold=None, top_k=None)
    getters = network.getInputSize, network.getScoreThreshold, network.getNMSThreshold, network.getTopK
    show("defaults", lambda: tuple(get() for get in getters))
    show("wrong size", lambda: network.detect(PHOTO))
    show("no picture", lambda: network.detect(None))
    network.setInputSize([512, 512]), network.setScoreThreshold(1.0), network.setNMSThreshold(0.4), network.setTopK(7)
    show("no face", lambda: (*(get() for get in getters), network.detect(PHOTO)))


if __name__ == "__main__":
    show_cascades()
    show_network()
    for make, count in [(random_search, 40), (random_groups, 60), (random_network_search, 10)]:
        for seed in range(count):
            show(f"{make.__name__} {seed}", lambda make=make, seed=seed: make(seed))
    for method in ["fork", "spawn"]:
        with multiprocessing.get_context(method).Pool(2) as pool:
            show(method, lambda pool=pool: tuple(pool.map(random_search, range(100, 104))))
