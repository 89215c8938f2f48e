#!/usr/bin/env python3
"""Times every haarscope backend and OpenCV 4.14 in one run. A backend is timed only if its boxes equal OpenCV's.

CROWD is a photo of many faces. The other scenes are the bundled portrait, and the crowd upside down, which has the
same texture and no faces. Writes one JSON line per measurement; benchmark_report.py makes tables and a chart of them.

Needs: cargo build --release --features tuning; pip install -r scripts/requirements.txt
"""

import argparse
import itertools
import json
import multiprocessing
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import cv2
from cv2.typing import MatLike

ROOT = Path(__file__).resolve().parent.parent
SIZES = {"640x480": (640, 480), "1080p": (1920, 1080), "4k": (3840, 2160)}
SCENES = ("crowd", "portrait", "nobody")
CASCADES = {
    "frontalface_default": "haarcascade_frontalface_default",
    "frontalface_alt2": "haarcascade_frontalface_alt2",
    "frontalcatface_extended": "haarcascade_frontalcatface_extended",
    "lbp_frontalface": "lbpcascade_frontalface",
}
# The script that a user of OpenCV would write. It is timed from start to exit, beside `haarscope detect`.
PEER_SCRIPT = """
import sys, cv2
gray = cv2.cvtColor(cv2.imread(sys.argv[2]), cv2.COLOR_BGR2GRAY)
for box in cv2.CascadeClassifier(sys.argv[1]).detectMultiScale(gray, 1.1, 3):
    print(*box, sep=",")
"""

Row = dict[str, Any]


def xml(cascade: str) -> str:
    return str(ROOT / f"cascades/xml/{CASCADES[cascade]}.xml")


def scene(name: str, crowd: Path, size: tuple[int, int]) -> MatLike:
    path = ROOT / "assets/files/grace_hopper.jpg" if name == "portrait" else crowd
    photo = cv2.imread(str(path))
    if photo is None:
        sys.exit(f"{path}: OpenCV cannot read it")
    if name == "portrait":
        photo = photo[50 : 50 + photo.shape[1] * size[1] // size[0]]
    photo = cv2.resize(photo, size, interpolation=cv2.INTER_AREA)
    return cv2.rotate(photo, cv2.ROTATE_180) if name == "nobody" else photo


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1e3


def time_opencv(cascade: str, frame: Path, threads: int | None, seconds: float) -> Row | None:
    """Times OpenCV on the CPU, or through OpenCL if `threads` is None.

    Call it in a new process, so that the peak memory and the start-up time belong to this case alone.
    """
    gray = cv2.imread(str(frame), cv2.IMREAD_GRAYSCALE)
    start = time.perf_counter()
    cv2.ocl.setUseOpenCL(threads is None)
    if gray is None or (threads is None and not cv2.ocl.useOpenCL()):
        return None
    cv2.setNumThreads(threads or -1)
    classifier = cv2.CascadeClassifier(xml(cascade))

    def detect() -> list[list[int]]:
        # Only `detectMultiScale` uses OpenCL. The variant that counts neighbours silently runs on the CPU.
        boxes = classifier.detectMultiScale(gray if threads else cv2.UMat(gray), 1.1, 3)  # type: ignore[call-overload]
        return sorted([*map(int, box)] for box in boxes)

    try:
        detections = detect()
        first = (time.perf_counter() - start) * 1e3
        times = [timed(detect)]
        while sum(times) < seconds * 1e3:
            times.append(timed(detect))
    except cv2.error as error:
        # OpenCV's OpenCL path can fail on a cascade with tilted features.
        print(f"OpenCV failed with {cascade}, and is left out: {str(error)[:200]}", file=sys.stderr)
        return None
    status = Path("/proc/self/status")
    return {
        "device": "CPU" if threads else cv2.ocl.Device.getDefault().name(),
        "runs": len(times),
        "median_ms": statistics.median(times),
        "p99_ms": sorted(times)[-(len(times) // 100) - 1],
        "frames_per_second": 1e3 / statistics.median(times),
        "first_result_ms": first,
        "peak_memory_mb": int(status.read_text().split("VmHWM:")[1].split()[0]) * 1.024e-3 if status.exists() else None,
        "detections": detections,
    }


def output(*command: object) -> str:
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(done.stderr)
    return done.stdout


def hardware_gpus(haarscope: Path) -> list[str]:
    """Lists the backends that have a hardware GPU. Every benchmark calls this, so it also checks OpenCV's version."""
    if not cv2.__version__.startswith("4.14."):
        sys.exit(f"this is OpenCV {cv2.__version__}, and the comparison is with 4.14")
    cv2.ocl.setUseOpenCL(False)
    lines = output(haarscope, "devices").splitlines()
    return sorted({line.split()[0] for line in lines if " GPU " in line and line.endswith("ready")})


def compare(args: argparse.Namespace, cascade: str, frame: Path) -> Iterator[Row]:
    gray = cv2.cvtColor(cv2.imread(str(frame)), cv2.COLOR_BGR2GRAY)  # type: ignore[arg-type]
    boxes, counts = cv2.CascadeClassifier(xml(cascade)).detectMultiScale2(gray, 1.1, 3)
    expected = sorted([*map(int, box), int(count)] for box, count in zip(boxes, counts, strict=True))
    for threads in [*args.threads, *([None] if args.opencv_opencl else [])]:
        with multiprocessing.get_context("spawn").Pool(1) as process:
            row = process.apply(time_opencv, (cascade, frame, threads, args.seconds))
        if row:
            exact = row.pop("detections") == [box[:4] for box in expected]
            # OpenCV's OpenCL path often disagrees with its CPU path. It is still timed, but marked as not exact.
            yield {
                "program": "opencv",
                "backend": "cpu" if threads else "opencl",
                "threads": threads,
                "exact": exact,
                **row,
            }

    for backend in args.backends:
        for threads, tune in itertools.product(args.threads if backend == "cpu" else [None], args.tune):
            options = ["--cascade", cascade, "--backend", backend, "--threads", threads or 0, frame]
            options += ["--tune", tune] if tune else []
            record = json.loads(output(args.haarscope, "detect", "--format", "jsonl", *options))
            found = [[box[key] for key in ("x", "y", "width", "height", "neighbors")] for box in record["detections"]]
            if sorted(found) != expected:
                sys.exit(f"{backend} differs from OpenCV with {cascade} on {frame.name}: nothing is timed")
            row = json.loads(output(args.haarscope, "bench", "--format", "json", "--seconds", args.seconds, *options))
            if row.pop("detections") != found:
                sys.exit(f"{backend} changed its answer while it was timed")
            yield {"program": "haarscope", "threads": threads, "tune": tune, "exact": True, **row}


def start_to_exit(args: argparse.Namespace, photo: Path) -> Iterator[Row]:
    commands = {
        "opencv": [sys.executable, "-c", PEER_SCRIPT, xml("frontalface_default"), photo],
        "haarscope": [args.haarscope, "detect", "--backend", "cpu", "--format", "csv", photo],
    }
    ours = [",".join(line.split(",")[3:7]) for line in output(*commands["haarscope"]).splitlines()[1:]]
    if sorted(ours) != sorted(output(*commands["opencv"]).splitlines()):
        sys.exit("haarscope and OpenCV differ on the JPEG: nothing is timed")
    for program, command in commands.items():
        times = [timed(lambda: output(*command)) for _ in range(11)]  # noqa: B023
        yield {"program": program, "backend": "cpu", "size": "start to exit", "median_ms": statistics.median(times)}


def measurements(args: argparse.Namespace, folder: Path) -> Iterator[Row]:
    for size, name in itertools.product(args.sizes, args.scenes):
        frame = folder / f"{name}-{size}.pgm"
        cv2.imwrite(str(frame), cv2.cvtColor(scene(name, args.crowd, SIZES[size]), cv2.COLOR_BGR2GRAY))
        for cascade in args.cascades:
            yield from (
                {"size": size, "scene": name, "cascade": cascade, **row} for row in compare(args, cascade, frame)
            )
    if "cpu" in args.backends:
        cv2.imwrite(str(folder / "photo.jpg"), scene("crowd", args.crowd, SIZES["640x480"]))
        yield from start_to_exit(args, folder / "photo.jpg")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("crowd", type=Path, metavar="CROWD")
    parser.add_argument("--output", type=Path, default=Path("benchmark.jsonl"))
    parser.add_argument("--haarscope", type=Path, default=ROOT / "target/release/haarscope")
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--scenes", nargs="+", choices=SCENES, default=SCENES)
    parser.add_argument("--cascades", nargs="+", choices=CASCADES, default=list(CASCADES))
    parser.add_argument("--backends", nargs="+", help="default: cpu, and each GPU backend that has a hardware GPU")
    parser.add_argument("--threads", nargs="+", type=int, default=sorted({1, os.cpu_count() or 1}))
    parser.add_argument("--tune", nargs="+", default=[""], help="tunings to try, such as workgroup_kb=16")
    parser.add_argument("--seconds", type=float, default=2.0, help="for each measurement")
    args = parser.parse_args()
    gpus = hardware_gpus(args.haarscope)
    args.backends = args.backends or [*gpus, "cpu"]
    args.opencv_opencl = "opencl" in gpus

    with tempfile.TemporaryDirectory() as folder, args.output.open("w") as results:
        for row in measurements(args, Path(folder)):
            print(json.dumps(row), file=results, flush=True)
            case = " ".join(
                str(row[key])
                for key in ("size", "scene", "cascade", "program", "backend", "threads", "tune")
                if row.get(key)
            )
            print(f"{case:<72}{row['median_ms']:>10.3f} ms  {row.get('device', '')}", flush=True)


if __name__ == "__main__":
    main()
