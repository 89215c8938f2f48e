#!/usr/bin/env python3
"""Times one pass of a YuNet network on every haarscope backend, and in other runtimes, in one run.

haarscope and OpenCV's FaceDetectorYN are timed from a colour frame in memory to boxes. ONNX Runtime, tract and cuDNN
are timed for the network alone. Nothing is timed until its answer equals OpenCV's. CROWD is a photo of many faces.

Needs: cargo build --release --features tuning; pip install -r scripts/requirements.txt
The other runtimes are skipped if they are missing: pip install onnx onnxruntime tract torch
"""

import argparse
import itertools
import json
import multiprocessing
import os
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import cv2
import network_peers
import numpy as np
from benchmark import ROOT, SIZES, Row, hardware_gpus, output, scene, timed
from cv2.typing import MatLike

PEERS: dict[str, Callable[[Path, MatLike, int], network_peers.Peer]] = {
    "onnxruntime": network_peers.onnx_runtime,
    "tract": network_peers.tract,
    "cudnn": network_peers.cudnn,
    "cudnn-channels-last": partial(network_peers.cudnn, channels_last=True),
}
# The programs that are timed once for each number of threads.
THREADED = ("opencv", "onnxruntime", "cpu")
# How far haarscope may be from OpenCV in a face's box, landmarks and confidence. Its boxes are rounded.
TOLERANCES = [0.51] * 4 + [0.1] * 10 + [0.001]


def median_time(work: Callable[[], object], seconds: float) -> Row:
    """Runs `work` at least five times after a warm-up, and for at least `seconds`."""
    work()
    times = [timed(work) for _ in range(5)]
    times += [timed(work) for _ in range(int(seconds * 1e3 / statistics.median(times)) - 5)]
    return {"runs": len(times), "median_ms": statistics.median(times)}


def opencv_detector(model: Path, picture: MatLike) -> cv2.FaceDetectorYN:
    return cv2.FaceDetectorYN.create(str(model), "", (picture.shape[1], picture.shape[0]))


def time_peer(name: str, model: Path, picture: MatLike, threads: int, seconds: float) -> Row | None:
    """Call it in a new process, so that no other runtime's threads are still spinning."""
    cv2.ocl.setUseOpenCL(False)
    if name == "opencv":
        cv2.setNumThreads(threads)
        return {
            "device": cv2.__version__,
            **median_time(partial(opencv_detector(model, picture).detect, picture), seconds),
        }
    try:
        version, run = PEERS[name](model, picture, threads)
    except ImportError as error:
        print(f"{name} is skipped: {error}", file=sys.stderr)
        return None
    for found, expected in zip(run(), network_peers.expected_outputs(model, picture), strict=True):
        if not np.allclose(np.ravel(found.tolist()), np.ravel(expected), rtol=0, atol=0.001):
            raise ValueError(f"{name} differs from OpenCV: nothing is timed")
    return {"device": version, **median_time(run, seconds)}


def equals_opencv(detections: list[Row], expected: list[list[float]]) -> bool:
    found = [
        [*(face[key] for key in ("x", "y", "width", "height")), *np.ravel(face["landmarks"]), face["confidence"]]
        for face in detections
    ]
    return len(found) == len(expected) > 0 and all(
        any((abs(np.subtract(ours, theirs)) <= TOLERANCES).all() for ours in found) for theirs in expected
    )


def compare(args: argparse.Namespace, picture: MatLike, frame: Path) -> Iterator[Row]:
    def thread_counts(program: str) -> list[int]:
        return list(args.threads) if program in THREADED else [1]

    for name in args.peers:
        for threads in thread_counts(name):
            with multiprocessing.get_context("spawn").Pool(1) as process:
                row = process.apply(time_peer, (name, args.model, picture, threads, args.seconds))
            if row:
                yield {"program": name, "threads": threads if name in THREADED else None, **row}

    faces = opencv_detector(args.model, picture).detect(picture)[1]
    for backend, tune in itertools.product(args.backends, args.tune):
        for threads in thread_counts(backend):
            options = ["--model", args.model, "--preset", "opencv", "--backend", backend, frame]
            options += ["--tune", tune] if tune else []
            options += ["--threads", threads] if backend in THREADED else []
            record = json.loads(output(args.haarscope, "detect", "--format", "jsonl", *options))
            if not equals_opencv(record["detections"], [] if faces is None else faces.tolist()):
                sys.exit(f"{backend} differs from OpenCV on {frame.name}, or it shows no face: nothing is timed")
            row = json.loads(output(args.haarscope, "bench", "--format", "json", "--seconds", args.seconds, *options))
            del row["detections"]
            yield {"program": "haarscope", "threads": threads if backend in THREADED else None, "tune": tune, **row}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model", type=Path, metavar="MODEL", help="an ONNX file")
    parser.add_argument("crowd", type=Path, metavar="CROWD")
    parser.add_argument("--output", type=Path, default=Path("benchmark-network.jsonl"))
    parser.add_argument("--haarscope", type=Path, default=ROOT / "target/release/haarscope")
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--peers", nargs="*", choices=["opencv", *PEERS], default=["opencv", *PEERS])
    parser.add_argument("--backends", nargs="+", help="default: cpu, and each GPU backend that has a hardware GPU")
    parser.add_argument("--threads", nargs="+", type=int, default=sorted({1, os.cpu_count() or 1}))
    parser.add_argument("--tune", nargs="+", default=[""], help="tunings to try, such as layer_groups=256")
    parser.add_argument("--seconds", type=float, default=2.0, help="for each measurement")
    args = parser.parse_args()
    gpus = hardware_gpus(args.haarscope)
    args.backends = args.backends or [*gpus, "cpu"]

    with tempfile.TemporaryDirectory() as folder, args.output.open("w") as results:
        for size in args.sizes:
            picture, frame = scene("crowd", args.crowd, SIZES[size]), Path(folder, f"crowd-{size}.ppm")
            cv2.imwrite(str(frame), picture)
            for row in compare(args, picture, frame):
                print(json.dumps({"size": size, **row}), file=results, flush=True)
                case = " ".join(str(row[key]) for key in ("program", "backend", "threads", "tune") if row.get(key))
                print(f"{size:<9}{case:<48}{row['median_ms']:>10.3f} ms  {row['device']}", flush=True)


if __name__ == "__main__":
    main()
