#!/usr/bin/env python3
"""Records what OpenCV's CPU detector finds. The tests compare every backend with the recording.

With no arguments it rewrites tests/golden/opencv.jsonl from the bundled cascades and photos. Give it other cascades
or photos and another --output, then name that file in HAARSCOPE_GOLDEN when running the tests.

Needs: pip install -r scripts/requirements.txt
"""

import argparse
import json
import os
import re
import struct
import sys
import tempfile
import zlib
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import cv2
import numpy as np
from cv2.typing import MatLike

ROOT = Path(__file__).resolve().parent.parent
PHOTOS = ROOT / "assets/files"
# These cascades, one of each kind, are also recorded with only their first stages, which lets many more windows pass.
CUT = ("frontalface_default", "frontalface_alt2", "fullbody", "lbpcascade_frontalface.")
# OpenCV's grouping compares every pair of hits, so above this many only the raw hits are recorded.
MAX_HITS_TO_GROUP = 30_000

Box = tuple[int, int, int, int, int, float]


@dataclass(frozen=True)
class Search:
    """A picture and the settings to search it with. `image` is a file's path, or the name of a synthetic picture."""

    image: str
    crop: tuple[int, int, int, int] | None = None
    scale_factor: float = 1.1
    min_size: tuple[int, int] = (0, 0)
    max_size: tuple[int, int] = (0, 0)


def synthetic(kind: str, width: int, height: int) -> MatLike:
    """Generates the test picture that has this name. It must match `synthetic` in tests/src/pictures.rs."""
    y, x = np.mgrid[:height, :width].astype(np.uint32)

    def hashed(across: int, down: int) -> MatLike:
        u, v = x // across, y // down
        return np.asarray((u * 7919 + v * 104_729 + u * v) ** 2 * np.uint32(2_654_435_761) >> 24)

    pictures = {
        "flat": np.full_like(x, 128),
        "white": np.full_like(x, 255),
        "noise": hashed(1, 1),
        "blocks": hashed(7, 5) // 4 * 3 + hashed(1, 1) // 4,
        "saturated": hashed(3, 3) // 128 * 255,
        "specks": (hashed(1, 1) >= 12) * 255,
    }
    return np.asarray(pictures[kind], dtype=np.uint8)


def gray(search: Search) -> MatLike:
    if search.crop and "." not in search.image:
        return synthetic(search.image, *search.crop[2:])
    colour = cv2.imread(search.image)
    if colour is None:
        sys.exit(f"{search.image}: OpenCV cannot read it")
    x, y, width, height = search.crop or (0, 0, colour.shape[1], colour.shape[0])
    return cv2.cvtColor(colour[y : y + height, x : x + width], cv2.COLOR_BGR2GRAY)


def searches(window: tuple[int, int], whole_photos: list[Path]) -> Iterator[Search]:
    astronaut, hopper = str(PHOTOS / "astronaut.png"), str(PHOTOS / "grace_hopper.jpg")
    width, height = window
    yield from (Search(str(photo)) for photo in whole_photos)
    yield Search(astronaut, (131, 27, 183, 147), 1.05)
    yield Search(hopper, None, 1.25, (70, 70))
    yield Search(str(PHOTOS / "camera.png"), (140, 50, 211, 191), 1.2, (0, 0), (3 * width, 3 * height))
    yield Search(astronaut, (0, 0, 355, 268), 2.0)
    # No level has this size, so OpenCV takes the nearest.
    yield Search(astronaut, (100, 0, 256, 256), 1.3, (97, 97), (97, 97))
    yield Search(astronaut, (170, 60, width - 1, 99))
    yield Search(astronaut, (170, 60, width, height))
    for kind in ("flat", "white", "noise", "blocks", "saturated", "specks"):
        yield Search(kind, (0, 0, width + 77, height + 40), 1.15)


def cut(xml: str, stages: int) -> str:
    """Keeps only the first `stages` stages of a cascade. It must match `cut` in tests/src/cascades.rs."""
    last_tag = "</stage_threshold>" if "<stage_threshold>" in xml else "</weakClassifiers>"
    ends = [found.end() for found in re.finditer(last_tag, xml)]
    return xml[: ends[stages - 1]] + "</_>" + xml[xml.index("</stages>") :] if stages <= len(ends) else xml


def load(xml: str) -> cv2.CascadeClassifier | None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "cascade.xml")
        path.write_text(xml if "<?xml" in xml else '<?xml version="1.0"?>\n' + xml, encoding="latin-1")
        classifier = cv2.CascadeClassifier()
        try:
            return classifier if classifier.load(str(path)) else None
        except cv2.error:
            return None


def detect(classifier: cv2.CascadeClassifier, threshold: float | None, search: Search, neighbors: int) -> list[Box]:
    """Returns each box with its neighbour count and its score.

    OpenCV gives those two from different calls. On one thread, both calls list the same boxes in the same order.
    """
    image, settings = gray(search), (search.scale_factor, neighbors, 0, search.min_size, search.max_size)
    boxes, counts = classifier.detectMultiScale2(image, *settings)
    if threshold is None:
        return [
            (int(x), int(y), int(w), int(h), int(count), 0.0) for (x, y, w, h), count in zip(boxes, counts, strict=True)
        ]
    same_boxes, _, sums = classifier.detectMultiScale3(image, *settings, outputRejectLevels=True)
    if not np.array_equal(boxes, same_boxes):
        sys.exit(f"OpenCV's two calls disagree on {search}")
    found = zip(boxes, counts, sums, strict=True)
    return [
        (int(x), int(y), int(w), int(h), int(count), float(total) - threshold) for (x, y, w, h), count, total in found
    ]


def checksum(boxes: list[Box]) -> int:
    return zlib.crc32(b"".join(struct.pack("<5id", *box) for box in sorted(boxes)))


def record(path: Path, stages: int | None, photos: list[Path], folder: Path) -> Iterator[str]:
    xml = path.read_text(encoding="latin-1")
    xml = cut(xml, stages) if stages else xml
    classifier = load(xml)
    if classifier is None:
        print(f"{path.name}: OpenCV cannot load it; left out", file=sys.stderr)
        return
    thresholds = re.findall(r"<stage_?[Tt]hreshold>([^<]+)<", xml)
    # For a one-stage cascade, the call that returns sums mistakes flat windows for hits, so no scores are recorded.
    threshold = float(np.float32(float(thresholds[-1])) - np.float32(1e-5)) if len(thresholds) > 1 else None
    width, height = classifier.getOriginalWindowSize()
    for search in searches((width, height), photos):
        found = {0: detect(classifier, threshold, search, 0)}
        if 0 < len(found[0]) <= MAX_HITS_TO_GROUP:
            found |= {neighbors: detect(classifier, threshold, search, neighbors) for neighbors in (1, 3)}
        named = replace(search, image=os.path.relpath(search.image, folder)) if "." in search.image else search
        results = [(neighbors, len(boxes), checksum(boxes)) for neighbors, boxes in found.items()]
        case = {"cascade": os.path.relpath(path, folder), "stages": stages, **asdict(named), "results": results}
        yield json.dumps(case, separators=(",", ":")) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cascades", type=Path, nargs="+", default=[], help="each is recorded whole and cut short")
    parser.add_argument("--photos", type=Path, nargs="+", default=[], help="searched whole, at the default settings")
    parser.add_argument("--output", type=Path, default=ROOT / "tests/golden/opencv.jsonl")
    args = parser.parse_args()
    if not cv2.__version__.startswith("4.14."):
        sys.exit(f"this is OpenCV {cv2.__version__}, and the recording must come from 4.14")
    cv2.setNumThreads(1)
    cv2.ocl.setUseOpenCL(False)

    own = sorted([*ROOT.glob("cascades/xml/*.xml"), *ROOT.glob("tests/golden/cascades/*.xml")])
    with args.output.open("w") as output:
        for path in args.cascades or own:
            typical = bool(args.cascades) or any(name in path.name for name in CUT)
            photos = args.photos or ([PHOTOS / "astronaut.png"] if typical else [])
            for stages in (None, 3) if typical else (None,):
                output.writelines(record(path, stages, photos, args.output.parent))


if __name__ == "__main__":
    main()
