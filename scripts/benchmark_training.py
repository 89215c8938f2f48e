#!/usr/bin/env python3
"""Trains the same cascades with opencv_traincascade and with haarscope's `cpu` backend, and compares CPU time and F1.

Both get the same sample counts, stages and rates. The peer takes about 20 minutes.
Needs: cargo build --release; micromamba create -p OPENCV3 -c conda-forge libopencv=3.4.9
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Job:
    name: str
    features: str
    window: tuple[int, int]
    positives: int
    negatives: int
    stages: int
    labels: Path
    objects: int
    backgrounds: list[Path]
    test: Path
    overlap: float


def run(*command: object, folder: Path | None = None) -> tuple[float, float, str]:
    """Returns a command's CPU-seconds, its peak memory in MB, and its output."""
    with tempfile.TemporaryFile("w+") as log:
        child = subprocess.Popen([str(word) for word in command], stdout=log, stderr=log, cwd=folder)
        _, status, usage = os.wait4(child.pid, 0)
        log.seek(0)
        output = log.read()
    if status:
        sys.exit(f"{command[0]} failed: {output[-2000:]}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output


def train_peer(tools: Path, job: Job, folder: Path) -> tuple[float, float, Path]:
    size = ["-w", job.window[0], "-h", job.window[1]]
    vec, backgrounds = folder / "samples.vec", folder / "backgrounds.txt"
    backgrounds.write_text("".join(f"{file}\n" for part in job.backgrounds for file in sorted(part.iterdir())))
    make_samples = [tools / "opencv_createsamples", "-info", job.labels.name, "-vec", vec, "-num", job.objects]
    run(*make_samples, *size, folder=job.labels.parent)
    counts = ["-numPos", job.positives, "-numNeg", job.negatives, "-numStages", job.stages]
    train = [tools / "opencv_traincascade", "-data", folder, "-vec", vec, "-bg", backgrounds]
    seconds, megabytes, _ = run(*train, "-featureType", job.features.upper(), *size, *counts)
    return seconds, megabytes, folder / "cascade.xml"


def train_ours(haarscope: Path, job: Job, folder: Path) -> tuple[float, float, Path]:
    inputs = ["--truth", job.labels, "--only-backgrounds", *(f"--backgrounds={part}" for part in job.backgrounds)]
    form = ["--features", job.features, "--window", "{}x{}".format(*job.window)]
    counts = ["--num-positives", job.positives, "--num-negatives", job.negatives, "--stages", job.stages]
    rates = ["--min-hit-rate", 0.995, "--max-false-alarm-rate", 0.5]
    output = folder / "ours.xml"
    seconds, megabytes, _ = run(haarscope, "train", "--backend", "cpu", "-o", output, *inputs, *form, *counts, *rates)
    return seconds, megabytes, output


def best_f1(haarscope: Path, cascade: Path, job: Job) -> float:
    """Returns the best F1 over 1, 2, 3, 5 and 8 neighbours."""
    options = ["--truth", job.test, "--overlap", job.overlap, "--cascade", cascade, "--format", "json"]
    curve = json.loads(run(haarscope, "evaluate", "--backend", "cpu", *options)[2])["curve"]
    points = [point for point in curve if point["min_neighbors"] in (1, 2, 3, 5, 8)]
    return max(float(2 * p["found"] / (p["found"] + p["false_positives"] + p["labels"])) for p in points)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tools", type=Path, metavar="OPENCV3/bin")
    parser.add_argument("data", type=Path, help="holds faces/info.dat, backgrounds, and cars/{positive,negative,test}")
    parser.add_argument("test_faces", type=Path, help="the labels of the CMU and MIT faces")
    parser.add_argument("--haarscope", type=Path, default=ROOT / "target/release/haarscope")
    args = parser.parse_args()
    data = args.data.resolve()
    with tempfile.TemporaryDirectory() as name:
        work, scenes = Path(name), data / "backgrounds"
        cars, faces = work / "cars.dat", data / "faces/info.dat"
        (work / "cars").symlink_to(data / "cars/positive")
        cars.write_text("".join(f"cars/{file.name} 1 0 0 100 40\n" for file in sorted((work / "cars").iterdir())))
        car_scenes, car_test = [data / "cars/negative", scenes], data / "cars/test/truth.jsonl"
        jobs = [
            Job("faces", "lbp", (24, 24), 5000, 3000, 16, faces, 6713, [scenes], args.test_faces, 0.3),
            Job("cars", "haar", (40, 16), 500, 1000, 13, cars, 550, car_scenes, car_test, 0.5),
        ]
        for program, train, path in [("peer", train_peer, args.tools), ("haarscope", train_ours, args.haarscope)]:
            for job in jobs:
                (work / program / job.name).mkdir(parents=True)
                seconds, megabytes, cascade = train(path.resolve(), job, work / program / job.name)
                stages, f1 = cascade.read_text().count("<stageThreshold>"), best_f1(args.haarscope, cascade, job)
                figures = f"{stages} stages, {seconds:.1f} CPU-seconds, {megabytes:.0f} MB, F1 {f1:.3f}"
                print(f"{job.name}, {job.features}, {program}: {figures}", flush=True)


if __name__ == "__main__":
    main()
