"""Times YuNet beside other runtimes.

haarscope and OpenCV's FaceDetectorYN are timed from a colour frame to boxes, and the others for the network alone.
"""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from cv2.typing import MatLike

from . import network_peers
from .harness import CORES, SIZES, Row, Rows, Setup, check, in_new_process, move_to_gpu, package, resized

RUNTIMES: dict[str, Callable[[Path, MatLike, int], network_peers.Peer]] = {
    "ONNX Runtime": network_peers.onnx_runtime,
    "cuDNN": network_peers.cudnn,
    "cuDNN, channels last": partial(network_peers.cudnn, channels_last=True),
}
# How far haarscope may be from OpenCV in a face's box, landmarks and confidence. Its boxes are rounded.
TOLERANCES = [0.51] * 4 + [0.1] * 10 + [0.001]
OUTPUT_TOLERANCE = 0.001


def weights(setup: Setup) -> Path:
    return Path(setup.run("models", "--fetch", "yunet").strip())


def opencv_detector(model: Path, picture: MatLike) -> cv2.FaceDetectorYN:
    return cv2.FaceDetectorYN.create(str(model), "", (picture.shape[1], picture.shape[0]))


def time_peer(setup: Setup, name: str, model: Path, picture: MatLike) -> float | None:
    cv2.ocl.setUseOpenCL(False)
    if name == "OpenCV":
        return setup.median_ms(partial(opencv_detector(model, picture).detect, picture))
    try:
        run = RUNTIMES[name](model, picture, CORES)
    except ImportError as error:
        print(f"{name} is skipped: {error}", file=sys.stderr)
        return None
    for found, expected in zip(run(), network_peers.expected_outputs(model, picture), strict=True):
        if not np.allclose(np.ravel(found.tolist()), np.ravel(expected), rtol=0, atol=OUTPUT_TOLERANCE):
            raise ValueError(f"{name} differs from OpenCV: nothing is timed")
    return setup.median_ms(run)


def are_same_faces(found: list[Any], expected: MatLike | None) -> bool:
    wanted = [] if expected is None else expected.tolist()
    return len(found) == len(wanted) and all(
        any((abs(np.subtract(ours, theirs)) <= TOLERANCES).all() for ours in found) for theirs in wanted
    )


def bench(setup: Setup, *options: object) -> float:
    return float(setup.json("bench", "--format", "json", "--seconds", setup.seconds, *options)["median_ms"])


def in_rust(setup: Setup) -> Rows:
    model, backends = weights(setup), setup.backends()
    for name, frame in setup.frames():
        names = [peer for peer in ["OpenCV", *RUNTIMES] if len(backends) > 1 or not peer.startswith("cuDNN")]
        times = {peer: in_new_process(time_peer, setup, peer, model, frame) for peer in names}
        for backend in backends:
            options = ["--model", model, "--preset", "opencv", "--backend", backend, setup.saved("frame.ppm", frame)]
            faces = [
                [
                    *(face[key] for key in ("x", "y", "width", "height")),
                    *np.ravel(face["landmarks"]),
                    face["confidence"],
                ]
                for face in setup.json("detect", "--format", "jsonl", *options)["detections"]
            ]
            check(are_same_faces(faces, opencv_detector(model, frame).detect(frame)[1]), f"the network on {backend}")
            # The CPU is compared with what runs on a CPU.
            peers = {peer: time for peer, time in times.items() if time and (backend != "cpu" or "cuDNN" not in peer)}
            yield Row("Network, one pass", f"Rust, {backend}", name, bench(setup, *options), peers)


def presets(setup: Setup) -> Rows:
    """OpenCV has no such searches, so there is no peer. Each must find as many faces as it does on the CPU."""
    frame = setup.saved("frame.ppm", resized(setup.crowd, SIZES["1080p"]))
    for feature, options in [
        ("Cascades, `accurate`", ["--preset", "accurate"]),
        ("Network, `any-angle`", ["--model", "yunet", "--preset", "any-angle"]),
    ]:
        on_cpu = None
        for backend in reversed(setup.backends()):
            figures = setup.json("bench", "--format", "json", "--backend", backend, *options, frame)
            on_cpu = on_cpu or len(figures["detections"])
            check(len(figures["detections"]) == on_cpu, f"{feature} on {backend}")
            yield Row(feature, f"Rust, {backend}", "crowd, 1080p", figures["median_ms"])


def in_python(setup: Setup) -> Rows:
    model, haarscope, pillow = weights(setup), package("haarscope"), package("PIL.Image")
    detector = haarscope.Detector(model=model, preset="opencv")
    print("Python runs on", detector.device, file=sys.stderr)
    for name, frame in setup.photos():
        theirs = partial(opencv_detector(model, frame).detect, frame)
        ours = partial(haarscope.FaceDetectorYN.create(str(model), "", frame.shape[1::-1]).detect, frame)
        move_to_gpu(ours)
        check(are_same_faces([] if ours()[1] is None else ours()[1].tolist(), theirs()[1]), name)
        yield Row("`FaceDetectorYN`", "Python", name, setup.median_ms(ours), {"OpenCV": setup.median_ms(theirs)})

        rgb = cv2.cvtColor(frame, cv2.COLOR_BGR2RGB)
        of_image = partial(detector.detect, pillow.fromarray(rgb))
        of_array = partial(detector.detect, rgb, order="rgb")
        move_to_gpu(of_array)
        check(list(of_image()) == list(of_array()), name)
        floor = {"An RGB array": setup.median_ms(of_array)}
        yield Row("`detect`, network", "Python, Pillow", name, setup.median_ms(of_image), floor)
