"""Times cascades beside OpenCV's, whose boxes they must equal."""

import json
import multiprocessing
import sys
import time
from collections.abc import Iterable
from functools import cache, partial
from typing import Any

import cv2
from cv2.typing import MatLike

from .harness import CORES, ROOT, Row, Rows, Setup, check, in_new_process, milliseconds, move_to_gpu, output, package

FILES = {
    "frontalface_default": "haarcascade_frontalface_default",
    "frontalcatface_extended": "haarcascade_frontalcatface_extended",
    "lbp_frontalface": "lbpcascade_frontalface",
}
DEFAULT = "frontalface_default"
# The script that a user of OpenCV would write.
PEER_SCRIPT = """
import sys, cv2
gray = cv2.cvtColor(cv2.imread(sys.argv[2]), cv2.COLOR_BGR2GRAY)
print(sorted([*map(int, box)] for box in cv2.CascadeClassifier(sys.argv[1]).detectMultiScale(gray, 1.1, 3)))
"""


def xml(cascade: str) -> str:
    return str(ROOT / f"cascades/xml/{FILES[cascade]}.xml")


def in_order(boxes: Iterable[Any]) -> list[list[int]]:
    return sorted([*map(int, box)][:4] for box in boxes)


def boxes_of(record: dict[str, Any]) -> list[list[int]]:
    return in_order([box[key] for key in ("x", "y", "width", "height")] for box in record["detections"])


def time_opencv(setup: Setup, cascade: str, gray: MatLike, uses_opencl: bool) -> float | None:
    cv2.ocl.setUseOpenCL(uses_opencl)
    # Asking starts OpenCL. A classifier that is made before then silently runs on the CPU.
    if uses_opencl and not cv2.ocl.useOpenCL():
        print("OpenCV has no OpenCL device, and is timed only on the CPU", file=sys.stderr)
        return None
    classifier, umat = cv2.CascadeClassifier(xml(cascade)), cv2.UMat

    def detect() -> object:
        return classifier.detectMultiScale(umat(gray) if uses_opencl else gray, 1.1, 3)  # type: ignore[call-overload]

    try:
        if uses_opencl:
            detect()
        return setup.median_ms(detect)
    except cv2.error as error:
        # OpenCV's OpenCL path can fail on a cascade with tilted features.
        print(f"OpenCV fails with {cascade}, and is left out: {str(error)[:200]}", file=sys.stderr)
        return None


def in_rust(setup: Setup) -> Rows:
    backends = setup.backends()
    paths = {"OpenCV": False, "OpenCV OpenCL": True} if "opencl" in backends else {"OpenCV": False}
    for name, frame in setup.frames():
        gray = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
        is_crowd = name.startswith("crowd")
        for cascade in FILES if is_crowd else [DEFAULT]:
            expected = in_order(cv2.CascadeClassifier(xml(cascade)).detectMultiScale(gray, 1.1, 3))
            times = {peer: in_new_process(time_opencv, setup, cascade, gray, path) for peer, path in paths.items()}
            peers = {peer: time for peer, time in times.items() if time}
            for backend in backends:
                options = ["--cascade", cascade, "--backend", backend, "--seconds", setup.seconds]
                figures = setup.json("bench", "--format", "json", *options, setup.saved("frame.pgm", gray))
                check(in_order(figures["detections"]) == expected, f"{cascade} on {backend}")
                is_headline = is_crowd and cascade == DEFAULT
                yield Row(f"`{cascade}`", f"Rust, {backend}", name, figures["median_ms"], peers, is_headline)


def in_python(setup: Setup) -> Rows:
    ours, theirs = (module.CascadeClassifier(xml(DEFAULT)) for module in (package("haarscope"), cv2))
    grays = {name: cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY) for name, frame in setup.photos()}
    for name, gray in grays.items():
        check(in_order(ours.detectMultiScale(gray)) == in_order(theirs.detectMultiScale(gray)), name)
        move_to_gpu(partial(ours.detectMultiScale, gray))
        peers = {"OpenCV": setup.median_ms(partial(theirs.detectMultiScale, gray))}
        yield Row("`detectMultiScale`", "Python", name, setup.median_ms(partial(ours.detectMultiScale, gray)), peers)


def of_one_file(setup: Setup) -> Rows:
    for name, frame in setup.photos():
        photo = setup.saved("photo.jpg", frame)
        ours = partial(setup.json, "detect", "--format", "jsonl", photo)
        theirs = partial(output, sys.executable, "-c", PEER_SCRIPT, xml(DEFAULT), photo)
        check(boxes_of(ours()) == json.loads(theirs()), name)
        yield Row("`detect`", "Command", name, setup.median_ms(ours), {"OpenCV script": setup.median_ms(theirs)})


@cache
def pooled_classifier() -> cv2.CascadeClassifier:
    cv2.setNumThreads(1)
    cv2.ocl.setUseOpenCL(False)
    return cv2.CascadeClassifier(xml(DEFAULT))


def detect_in_pool(path: str) -> list[list[int]]:
    gray = cv2.cvtColor(cv2.imread(path), cv2.COLOR_BGR2GRAY)  # type: ignore[arg-type]
    return in_order(pooled_classifier().detectMultiScale(gray, 1.1, 3))


def of_a_folder(setup: Setup) -> Rows:
    paths = [str(path) for path in setup.everyday_photos()]
    expected: list[list[list[int]]] = []
    # The pool is started before it is timed, whereas haarscope's time includes its start.
    with multiprocessing.get_context("spawn").Pool(CORES, pooled_classifier) as pool:
        pool.map(time.sleep, [1] * CORES, 1)
        peer = milliseconds(lambda: expected.extend(pool.map(detect_in_pool, paths, 1)))
    ours = partial(setup.run, "detect", "--format", "jsonl", *paths)
    check([boxes_of(json.loads(line)) for line in ours().splitlines()] == expected, "the folder")
    yield Row("`detect`", "Command", f"{len(paths)} photos", setup.median_ms(ours), {"OpenCV pool": peer})
