#!/usr/bin/env python3
"""Times haarscope's filters and OpenCV 4.14's in one run. A time counts only if the pixels match OpenCV's on the CPU.

The picture is 3840x2160 RGBA8 noise that stays on the device. Prints a Markdown table of milliseconds.

Needs: cargo build --release --features tuning; pip install -r scripts/requirements.txt
"""

import argparse
import json
import os
import statistics
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from benchmark import ROOT, hardware_gpus, output, timed
from record_filters import Array, log_kernel, saturated


def dense(side: int) -> Array:
    """Returns a kernel that allows no shortcut: no tap is zero, and it is not separable."""
    taps = np.random.default_rng(side).uniform(0.1, 1, (side, side))
    return np.asarray(taps / taps.sum(), np.float32)


def cases(image: Array) -> list[tuple[str, list[str], Array | None, Array]]:
    """Lists the cases: a name, haarscope's options, the equivalent filter2D kernel if any, and the expected result."""
    rows: list[tuple[str, list[str], Array | None, Array]] = []
    for kernel in map(dense, (3, 5, 11)):
        text = "; ".join(" ".join(map(repr, row)) for row in kernel.tolist())
        rows.append(
            (f"{len(kernel)}×{len(kernel)}", ["convolve", "--kernel", text], kernel, cv2.filter2D(image, -1, kernel))
        )
    log = log_kernel(5, 0.5, "full").astype(np.float32)
    sobel = saturated(np.hypot(cv2.Sobel(image, cv2.CV_32F, 1, 0), cv2.Sobel(image, cv2.CV_32F, 0, 1)), "u8")
    for name, kernel_or_none, result in (("Sobel", None, sobel), ("LoG", log, cv2.filter2D(image, -1, log))):
        rows.append((name, [name.lower()], kernel_or_none, np.dstack([result[..., :3], image[..., 3]])))
    return rows


def matches(found: Array, expected: Array) -> bool:
    return found.shape == expected.shape and int(cv2.absdiff(found, expected).max()) <= 1


def median_ms(work: Callable[[], object], calls: int = 1) -> float:
    work()
    return statistics.median(timed(work) for _ in range(7)) / calls


def opencv_cpu(image: Array, kernel: Array, threads: int) -> float:
    cv2.ocl.setUseOpenCL(False)
    cv2.setNumThreads(threads)
    result = np.empty_like(image)
    return median_ms(lambda: cv2.filter2D(image, -1, kernel, result))


def opencv_opencl(image: Array, kernel: Array) -> float:
    """Times filter2D through OpenCL. It queues 100 calls into one output, so waits and allocations do not count."""
    expected = cv2.filter2D(image, -1, kernel)
    cv2.ocl.setUseOpenCL(True)
    umat: Any = cv2.UMat
    source, result = umat(image), umat(np.zeros_like(image))

    def queue() -> None:
        for _ in range(100):
            cv2.filter2D(source, -1, kernel, result)
        cv2.ocl.finish()

    time = median_ms(queue, 100)
    if not cv2.ocl.useOpenCL() or not matches(result.get(), expected):
        sys.exit("OpenCV's OpenCL path is missing, or differs from its CPU path")
    return time


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--haarscope", type=Path, default=ROOT / "target/release/haarscope")
    parser.add_argument("--threads", nargs="*", type=int, default=sorted({1, os.cpu_count() or 1}))
    parser.add_argument("--tune", nargs="+", default=[""], help="tunings to try on GPUs, such as filter_rows=2")
    args = parser.parse_args()
    gpus = hardware_gpus(args.haarscope)
    targets = [
        (f"{gpu} {tune}".strip(), ["--backend", gpu, "--iterations", "200", *(["--tune", tune] if tune else [])])
        for gpu in gpus
        for tune in args.tune
    ]
    targets += [
        (f"cpu ×{count}", ["--backend", "cpu", "--threads", str(count), "--iterations", "7"]) for count in args.threads
    ]
    image = np.random.default_rng(0).integers(0, 256, (2160, 3840, 4), np.uint8)
    table: dict[str, list[str]] = {}
    with tempfile.TemporaryDirectory() as folder:
        picture, result = f"{folder}/noise.png", f"{folder}/result.npy"
        cv2.imwrite(picture, cv2.cvtColor(image, cv2.COLOR_RGBA2BGRA), [cv2.IMWRITE_PNG_COMPRESSION, 0])
        for name, options, kernel, expected in cases(image):
            table.setdefault("", []).append(name)
            if "opencl" in gpus:
                table.setdefault("OpenCV opencl", []).append(
                    "" if kernel is None else f"{opencv_opencl(image, kernel):.3f}"
                )
            for count in args.threads:
                table.setdefault(f"OpenCV cpu ×{count}", []).append(
                    "" if kernel is None else f"{opencv_cpu(image, kernel, count):.1f}"
                )
            for target, where in targets:
                row = json.loads(
                    output(args.haarscope, "filter", *options, *where, "--format", "jsonl", picture, "-o", result)
                )
                if not matches(np.load(result), expected):
                    sys.exit(f"{target} differs from OpenCV on {name}")
                print(name, target, row["device"], f"copy {row['copy_ms']:.4f} ms", file=sys.stderr)
                table.setdefault(target, []).append(
                    f"{row['kernel_ms']:.3g} ({row['kernel_ms'] / row['copy_ms']:.2f}×)"
                )
    for label, cells in table.items():
        print("|", " | ".join([label, *cells]), "|" if label else "|\n| --- |" + " --: |" * len(cells))


if __name__ == "__main__":
    main()
