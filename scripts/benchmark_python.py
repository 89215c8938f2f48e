#!/usr/bin/env python3
"""Times the Python package's calls beside OpenCV's and beside `haarscope bench`. CROWD is a photo of many faces.

Needs: cargo build --release; pip install . -r scripts/requirements.txt
"""

import argparse
import json
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import cv2
from benchmark import ROOT, SIZES, output, scene, timed


def median_ms(call: Callable[[], object]) -> float:
    times = [timed(call) for _ in range(3)]
    return statistics.median(timed(call) for _ in range(max(3, int(1000 / min(times)))))


def import_ms() -> float:
    script = "import numpy, time; start = time.perf_counter(); import haarscope; print(time.perf_counter() - start)"
    return 1000 * statistics.median(float(output(sys.executable, "-c", script)) for _ in range(5))


def compare(name: str, calls: list[Callable[[], Any]]) -> None:
    """Times OpenCV's call and haarscope's, if they give the same boxes in any order."""
    theirs, ours = (sorted(map(list, call())) for call in calls)
    if theirs != ours:
        sys.exit(f"{name}: the boxes differ, so nothing is timed")
    print(f"{name:<42} OpenCV {median_ms(calls[0]):9.3f} ms   haarscope {median_ms(calls[1]):9.3f} ms", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("crowd", type=Path, metavar="CROWD")
    parser.add_argument("--haarscope", type=Path, default=ROOT / "target/release/haarscope")
    args = parser.parse_args()
    print(f"import beyond NumPy: {import_ms():.1f} ms")
    cv2.ocl.setUseOpenCL(False)
    modules = [cv2, import_module("haarscope")]
    gray = cv2.cvtColor(scene("crowd", args.crowd, SIZES["1080p"]), cv2.COLOR_BGR2GRAY)
    face, eye = (cv2.data.haarcascades + f"haarcascade_{name}.xml" for name in ("frontalface_default", "eye"))  # type: ignore[attr-defined]

    # The second large call starts to prepare a GPU, which is then given time to finish.
    ours = modules[1].CascadeClassifier(face)
    print("the first two calls, ms:", [round(timed(partial(ours.detectMultiScale, gray)), 1) for _ in range(2)])
    time.sleep(5)
    x, y = ours.detectMultiScale(gray)[0][:2]
    for name, path, view in [
        ("1080p, faces", face, gray),
        ("640x480, faces", face, gray[:480, :640]),
        ("48x48, eyes", eye, gray[y : y + 48, x : x + 48]),
        ("48x48, faces", face, gray[y : y + 48, x : x + 48]),
    ]:
        compare(name, [partial(module.CascadeClassifier(path).detectMultiScale, view) for module in modules])

    def load_and_search(module: Any) -> object:  # noqa: ANN401
        return module.CascadeClassifier(eye).detectMultiScale(gray[:48, :48])

    compare("48x48, eyes, with a new classifier", [partial(load_and_search, module) for module in modules])
    with tempfile.TemporaryDirectory() as folder:
        cv2.imwrite(f"{folder}/crowd.pgm", gray)
        row = json.loads(output(args.haarscope, "bench", "--format", "json", f"{folder}/crowd.pgm"))
    print(f"haarscope bench, 1080p: {row['median_ms']:.3f} ms with {row['backend']} on {row['device']}")


if __name__ == "__main__":
    main()
