#!/usr/bin/env python3
"""Times `haarscope detect` on a folder of 1080p JPEGs, from start to exit, beside a Python OpenCV process pool.

Each file is a different crop of CROWD, a photo of many faces. The pool is much slower, so it processes only a sample
of the files. haarscope's speed is reported only if its boxes on that sample equal the pool's.

Needs: cargo build --release; pip install -r scripts/requirements.txt
"""

import argparse
import json
import multiprocessing
import os
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import cv2
from benchmark import ROOT, hardware_gpus, output, scene, xml


@cache
def classifier() -> cv2.CascadeClassifier:
    cv2.setNumThreads(1)
    cv2.ocl.setUseOpenCL(False)
    return cv2.CascadeClassifier(xml("frontalface_default"))


def detect(path: str) -> str:
    gray = cv2.cvtColor(cv2.imread(path), cv2.COLOR_BGR2GRAY)  # type: ignore[arg-type]
    return json.dumps(sorted([*map(int, box)] for box in classifier().detectMultiScale(gray, 1.1, 3)))


def warm_up(_: int) -> None:
    classifier()
    time.sleep(0.5)


def main() -> None:
    cores = len(os.sched_getaffinity(0))
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("crowd", type=Path, metavar="CROWD")
    parser.add_argument("--haarscope", type=Path, default=ROOT / "target/release/haarscope")
    parser.add_argument("--files", type=int, default=2000)
    parser.add_argument("--peer-files", type=int, default=6 * cores)
    args = parser.parse_args()
    photo = scene("crowd", args.crowd, (2000, 1130))
    with tempfile.TemporaryDirectory() as folder:
        paths = [f"{folder}/{index:06}.jpg" for index in range(args.files)]
        with ThreadPoolExecutor() as threads:
            crops = (photo[index % 50 :, index // 50 % 80 :][:1080, :1920] for index in range(args.files))
            list(threads.map(cv2.imwrite, paths, crops))
        sample = paths[:: max(1, args.files // args.peer_files)][: args.peer_files]
        # The pool is started before it is timed, whereas haarscope's time includes its start-up.
        with multiprocessing.get_context("spawn").Pool(cores) as pool:
            pool.map(warm_up, range(cores), 1)
            start = time.perf_counter()
            expected = dict(zip(sample, pool.map(detect, sample, 1), strict=True))
            peer = len(sample) / (time.perf_counter() - start)
        print(f"OpenCV, {cores} processes: {peer:.2f} files/s over {len(sample)} files")

        for backend in ["auto", *(["opencl", "cpu"] if "opencl" in hardware_gpus(args.haarscope) else [])]:
            inputs = sample if backend == "cpu" else [folder]
            output(args.haarscope, "detect", "--backend", backend, paths[0])
            start = time.perf_counter()
            lines = output(args.haarscope, "detect", "--backend", backend, "--format", "jsonl", *inputs).splitlines()
            rate = len(lines) / (time.perf_counter() - start)
            keys = ("x", "y", "width", "height")
            found = {
                row["source"]: sorted([box[key] for key in keys] for box in row["detections"])
                for row in map(json.loads, lines)
            }
            if any(json.dumps(found[path]) != boxes for path, boxes in expected.items()):
                sys.exit(f"{backend} differs from OpenCV")
            print(f"haarscope, {backend}: {rate:.1f} files/s over {len(lines)} files, {rate / peer:.1f} times as fast")


if __name__ == "__main__":
    main()
