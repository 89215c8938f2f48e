"""Times filters beside OpenCV's, whose pixels they must come within 1 of."""

import sys
from functools import partial
from typing import Any

import cv2
import numpy as np
from cv2.typing import MatLike

from .harness import Row, Rows, Setup, check, in_new_process, output

# OpenCV's OpenCL path gets this many calls at a time, so that waits and allocations do not count.
QUEUED_CALLS = 100
PEER_SCRIPT = """
import sys, cv2, numpy
kernel = numpy.array([row.split() for row in sys.argv[1].split(";")], numpy.float32)
cv2.imwrite(sys.argv[3], cv2.filter2D(cv2.imread(sys.argv[2]), -1, kernel))
"""


def dense(side: int) -> tuple[MatLike, str]:
    """Returns a kernel that allows no shortcut, and its text. No tap is zero, and it is not separable."""
    taps = np.random.default_rng(side).uniform(0.1, 1, (side, side))
    kernel = np.asarray(taps / taps.sum(), np.float32)
    return kernel, "; ".join(" ".join(map(repr, row)) for row in kernel.tolist())


def matches(found: MatLike | None, expected: MatLike | None) -> bool:
    return found is not None and expected is not None and int(cv2.absdiff(found, expected).max()) <= 1


def time_opencl(setup: Setup, image: MatLike, kernel: MatLike) -> float:
    umat: Any = cv2.UMat
    source, result = umat(image), umat(np.zeros_like(image))

    def queue() -> None:
        for _ in range(QUEUED_CALLS):
            cv2.filter2D(source, -1, kernel, result)
        cv2.ocl.finish()

    queue()
    if not cv2.ocl.useOpenCL() or not matches(result.get(), cv2.filter2D(image, -1, kernel)):
        raise ValueError("OpenCV's OpenCL path is missing, or differs from its CPU path")
    return setup.median_ms(queue) / QUEUED_CALLS


def in_rust(setup: Setup) -> Rows:
    """The picture stays on the device."""
    image = np.random.default_rng(0).integers(0, 256, (2160, 3840, 4), np.uint8)
    picture, result = setup.saved("noise.png", cv2.cvtColor(image, cv2.COLOR_RGBA2BGRA)), setup.work / "result.npy"
    backends = setup.backends()
    for side in (3, 11):
        kernel, text = dense(side)
        on_cpu = {"OpenCV": setup.median_ms(partial(cv2.filter2D, image, -1, kernel, np.empty_like(image)))}
        opencl = in_new_process(time_opencl, setup, image, kernel) if "opencl" in backends else None
        for backend in backends:
            options = ["--kernel", text, "--backend", backend, "--iterations", 7 if backend == "cpu" else 200]
            figures = setup.json("filter", "convolve", *options, "--format", "jsonl", picture, "-o", result)
            check(matches(np.load(result), cv2.filter2D(image, -1, kernel)), f"the filter on {backend}")
            peers = {"OpenCV OpenCL": opencl} if opencl and backend != "cpu" else on_cpu
            yield Row(f"Filter, {side}×{side}", f"Rust, {backend}", "RGBA noise, 4K", figures["kernel_ms"], peers)


def of_one_file(setup: Setup) -> Rows:
    _, text = dense(5)
    for name, frame in setup.photos():
        photo, results = setup.saved("photo.png", frame), [str(setup.work / file) for file in ("a.png", "b.png")]
        ours = setup.median_ms(partial(setup.run, "filter", "convolve", "--kernel", text, photo, "-o", results[0]))
        theirs = setup.median_ms(partial(output, sys.executable, "-c", PEER_SCRIPT, text, photo, results[1]))
        check(matches(*map(cv2.imread, results)), name)
        yield Row("`filter`, 5×5", "Command", f"{name}, PNG", ours, {"OpenCV script": theirs})
