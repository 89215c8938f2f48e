"""What all the benchmarks share: their inputs, their clock and their rows."""

import argparse
import json
import multiprocessing
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

import cv2
from cv2.typing import MatLike

ROOT = Path(__file__).resolve().parents[2]
CORES = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
# The seconds that the Python package is given to open a GPU and compile for it in the background.
GPU_OPENING = 6
SIZES = {"640×480": (640, 480), "1080p": (1920, 1080), "4K": (3840, 2160)}


class Missing(Exception):
    """A program or a package that a benchmark needs is not installed."""


@dataclass(frozen=True)
class Row:
    feature: str
    interface: str
    input: str
    milliseconds: float
    peers: dict[str, float] = field(default_factory=dict)
    """The milliseconds of each peer or floor. The table shows the fastest."""
    is_headline: bool = False


Rows = Iterator[Row]


def output(*command: object, folder: Path | None = None) -> str:
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, check=False, cwd=folder)
    if done.returncode:
        sys.exit(f"{command[0]} failed: {done.stderr[-2000:]}")
    return done.stdout


def check(is_right: object, what: str) -> None:
    if not is_right:
        sys.exit(f"{what}: the output is wrong, so nothing is timed")


def program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise Missing(f"{name} is not on the PATH")
    return path


def package(name: str) -> ModuleType:
    try:
        return import_module(name)
    except ImportError as error:
        raise Missing(error) from error


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1e3


def move_to_gpu(work: Callable[[], object]) -> None:
    """Repeats a call of the Python package, which runs on the CPU until its kernels are ready."""
    end = time.monotonic() + GPU_OPENING
    while time.monotonic() < end:
        work()


def in_new_process(function: Callable[..., float | None], *arguments: object) -> float | None:
    """Runs a peer apart, so that no other runtime's threads are still spinning."""
    with multiprocessing.get_context("spawn").Pool(1) as process:
        return process.apply(function, arguments)


def resized(path: Path, size: tuple[int, int]) -> MatLike:
    photo = cv2.imread(str(path))
    if photo is None:
        sys.exit(f"{path}: OpenCV cannot read it")
    return cv2.resize(photo, size, interpolation=cv2.INTER_AREA)


@dataclass(frozen=True)
class Setup:
    haarscope: Path
    crowd: Path
    photo: Path
    folder: Path
    clip: Path
    seconds: float
    training: list[Path] | None
    work: Path
    """An empty folder of the benchmark's own."""

    @classmethod
    def of(cls, args: argparse.Namespace, work: Path) -> "Setup":
        if not cv2.__version__.startswith("4.14."):
            sys.exit(f"this is OpenCV {cv2.__version__}, and the comparison is with 4.14")
        cv2.ocl.setUseOpenCL(False)
        paths = [path.resolve() for path in (args.haarscope, args.crowd, args.photo, args.folder, args.clip)]
        haarscope, crowd, photo, folder, clip = paths
        return cls(haarscope, crowd, photo, folder, clip, args.seconds, args.training, work)

    def run(self, *arguments: object) -> str:
        return output(self.haarscope, *arguments)

    def json(self, *arguments: object) -> Any:  # noqa: ANN401
        return json.loads(self.run(*arguments))

    def median_ms(self, work: Callable[[], object]) -> float:
        """Repeats `work` for the set time. What takes longer than that runs once, and the rest get a warm-up."""
        first = milliseconds(work)
        times: list[float] = []
        while first < self.seconds * 1e3 and (len(times) < 3 or sum(times) < self.seconds * 1e3):
            times.append(milliseconds(work))
        return statistics.median(times or [first])

    def backends(self) -> list[str]:
        """Lists each backend that has a hardware GPU, and then the CPU's."""
        lines = self.run("devices").splitlines()
        return [*sorted({line.split()[0] for line in lines if " GPU " in line and line.endswith("ready")}), "cpu"]

    def frames(self) -> Iterator[tuple[str, MatLike]]:
        """Yields the crowd at 1080p, and the other photo as a small and a large frame."""
        yield "crowd, 1080p", resized(self.crowd, SIZES["1080p"])
        yield from self.photos()

    def photos(self) -> Iterator[tuple[str, MatLike]]:
        for name in ("640×480", "4K"):
            yield f"photo, {name}", resized(self.photo, SIZES[name])

    def saved(self, name: str, picture: MatLike) -> Path:
        cv2.imwrite(str(self.work / name), picture)
        return self.work / name

    def everyday_photos(self) -> list[Path]:
        return sorted(self.folder.glob("*.jpg"))
