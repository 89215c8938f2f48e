#!/usr/bin/env python3
"""Records what OpenCV's FaceDetectorYN finds, for the tests to compare every backend with.

With no arguments it rewrites tests/golden/faces.jsonl from the tests' generated networks and the bundled photos. Give
it real models, other photos and another --output, then name that file in HAARSCOPE_GOLDEN_FACES for the tests.

Needs: pip install -r scripts/requirements.txt
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

import cv2

ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Search:
    """A part of a photo, as x, y, width and height, and the settings to search it with."""

    image: str
    crop: tuple[int, int, int, int]
    min_confidence: float
    max_overlap: float = 0.3
    top_k: int = 5000


def generated_searches() -> Iterator[Search]:
    """Sizes that need padding and sizes that do not, in colour and in grey, with each of the settings changed once."""
    colour, grey = (str(ROOT / "assets/files" / name) for name in ("astronaut.png", "camera.png"))
    yield Search(colour, (130, 30, 192, 160), 0.5)
    yield Search(colour, (101, 57, 257, 97), 0.55, max_overlap=0.1)
    yield Search(colour, (0, 0, 301, 283), 0.3, top_k=40)
    yield Search(colour, (200, 90, 33, 65), 0.3, max_overlap=0.6)
    yield Search(grey, (150, 60, 131, 127), 0.5)


def photo_searches(photos: list[Path]) -> Iterator[Search]:
    """Each photo whole at OpenCV's default threshold, and cut to odd sides at a lower one."""
    for photo in photos:
        picture = cv2.imread(str(photo))
        if picture is None:
            sys.exit(f"{photo}: OpenCV cannot read it")
        height, width = picture.shape[:2]
        yield Search(str(photo), (0, 0, width, height), 0.9)
        yield Search(str(photo), (1, 1, (width - 2) | 1, (height - 2) | 1), 0.6)


def record(model: Path, name: str, search: Search, folder: Path) -> str:
    """One line of the recording. Each face is its box, its five landmarks and its confidence."""
    x, y, width, height = search.crop
    picture = cv2.imread(search.image)
    assert picture is not None
    detector = cv2.FaceDetectorYN.create(
        str(model), "", (width, height), search.min_confidence, search.max_overlap, search.top_k
    )
    found = detector.detect(picture[y : y + height, x : x + width].copy())[1]
    rows = [] if found is None else found.tolist()
    faces = [[*(round(value, 2) for value in row[:-1]), round(row[-1], 5)] for row in rows]
    case = {"model": name, **asdict(search), "image": os.path.relpath(search.image, folder), "faces": faces}
    return json.dumps(case, separators=(",", ":")) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--models", type=Path, nargs="+", default=[], help="ONNX files")
    parser.add_argument("--photos", type=Path, nargs="+", default=[], help="searched whole, and cut to odd sides")
    parser.add_argument("--output", type=Path, default=ROOT / "tests/golden/faces.jsonl")
    args = parser.parse_args()
    if not cv2.__version__.startswith("4.14."):
        sys.exit(f"this is OpenCV {cv2.__version__}, and the recording must come from 4.14")
    cv2.ocl.setUseOpenCL(False)

    searches = list(photo_searches(args.photos) if args.photos else generated_searches())
    with tempfile.TemporaryDirectory() as folder:
        models = {os.path.relpath(model, args.output.parent): model for model in args.models}
        if not models:
            write = ["cargo", "run", "--quiet", "--package", "haarscope-tests", "--example", "write_networks", folder]
            subprocess.run(write, cwd=ROOT, check=True)
            models = {name: Path(folder, f"{name}.onnx") for name in ("regular", "irregular")}
        lines = [record(path, name, search, args.output.parent) for name, path in models.items() for search in searches]
    args.output.write_text("".join(lines))


if __name__ == "__main__":
    main()
