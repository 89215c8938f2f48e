#!/usr/bin/env python3
"""Records the results of OpenCV's filters on seeded random cases. The tests compare every backend with them.

With no arguments it rewrites tests/golden/filters.jsonl.gz. For a larger recording, give it more --cases and another
--output, then name that file in HAARSCOPE_GOLDEN_FILTERS when running the tests.

Needs: pip install -r scripts/requirements.txt
"""

import argparse
import gzip
import json
import random
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

ROOT = Path(__file__).resolve().parent.parent
DEPTHS = {"u8": np.uint8, "u16": np.uint16, "i16": np.int16, "f32": np.float32, "f64": np.float64}
CV_DEPTHS = {"u8": cv2.CV_8U, "u16": cv2.CV_16U, "i16": cv2.CV_16S, "f32": cv2.CV_32F, "f64": cv2.CV_64F}
BORDERS = {
    "constant": cv2.BORDER_CONSTANT,
    "replicate": cv2.BORDER_REPLICATE,
    "reflect": cv2.BORDER_REFLECT,
    "reflect101": cv2.BORDER_REFLECT_101,
    "wrap": cv2.BORDER_WRAP,
}
# The output depths that filter2D supports for each input depth. Other outputs are computed as floats, then saturated.
NATIVE = {"u8": "u8 u16 i16 f32 f64", "u16": "u16 f32 f64", "i16": "i16 f32 f64", "f32": "f32", "f64": "f64"}

Array = NDArray[Any]
Case = dict[str, Any]


def noise(case: Case) -> Array:
    """Generates a case's input picture. It must match `noise` in tests/src/pictures.rs."""
    (width, height), channels = case["size"], case["channels"]
    index = np.arange(width * height * channels, dtype=np.uint32) + np.uint32(case["seed"])
    bits = ((index * np.uint32(2_654_435_761)) ** 2 * np.uint32(2_246_822_519) >> 16).astype(np.int64)
    values = {"u8": bits >> 8, "u16": bits, "i16": bits - 32768}.get(case["from"], (bits - 20000) / 1024)
    return np.asarray(values.astype(DEPTHS[case["from"]]).reshape(height, width, channels))


def saturated(values: Array, depth: str) -> Array:
    if depth.startswith("f"):
        return values.astype(DEPTHS[depth])
    limits = np.iinfo(DEPTHS[depth])  # type: ignore[type-var]
    return np.asarray(np.clip(np.rint(values), limits.min, limits.max).astype(DEPTHS[depth]))


def bordered(image: Array, border: str, reach: int, work: Callable[[Array, int], Any]) -> Array:
    """Runs `work` with a border rule. OpenCV's filters refuse `wrap`, so that border is added first and cropped off."""
    if border != "wrap":
        return np.atleast_3d(work(image, BORDERS[border]))
    padded = cv2.copyMakeBorder(image, reach, reach, reach, reach, cv2.BORDER_WRAP)
    return np.atleast_3d(work(padded, cv2.BORDER_REPLICATE))[reach:-reach, reach:-reach]


def filter2d(image: Array, case: Case, kernel: Array, anchor: tuple[int, int] = (-1, -1), delta: float = 0) -> Array:
    depth = case["to"]
    if depth not in NATIVE[case["from"]].split():
        depth = "f64" if "f64" in (case["from"], depth) else "f32"
        image = image.astype(np.float64) if depth == "f64" else image

    def work(image: Array, border: int) -> Array:
        return cv2.filter2D(image, CV_DEPTHS[depth], kernel, anchor=anchor, delta=delta, borderType=border)

    return saturated(bordered(image, case["border"], max(kernel.shape), work), case["to"])


def log_kernel(size: int, sigma: float, form: str) -> Array:
    line = (np.arange(size) - (size - 1) / 2) ** 2
    squares = line if form == "cross" else line[:, None] + line
    bell = np.exp(-squares / (2 * sigma**2))
    taps = bell / bell.sum() * (squares - 2 * sigma**2) / sigma**4
    taps -= taps.mean()
    if form == "full":
        return np.asarray(taps)
    cross = np.zeros((size, size))
    cross[size // 2] += taps
    cross[:, size // 2] += taps
    return cross


def sobel(image: Array, case: Case) -> Array:
    def gradient(dx: int) -> Array:
        wide = image.astype(np.float64)
        return bordered(
            wide, case["border"], 1, lambda image, border: cv2.Sobel(image, -1, dx, 1 - dx, borderType=border)
        )

    values = {"x": gradient(1), "y": gradient(0), "magnitude": np.hypot(gradient(1), gradient(0))}[case["direction"]]
    return saturated(values * case["scale"], case["to"])


def expected(image: Array, case: Case) -> Array:
    kind = case["filter"]
    if kind == "convolve":
        return filter2d(image, case, np.array(case["kernel"], np.float64), case["anchor"], case["delta"])
    if kind == "blur":
        sigma = case["sigma"]
        return bordered(
            image, case["border"], 60, lambda image, border: cv2.GaussianBlur(image, (0, 0), sigma, borderType=border)
        )
    if kind in ("gray", "equalize"):
        gray = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY) if image.shape[2] > 2 else image[..., 0].copy()
        return np.atleast_3d(cv2.equalizeHist(gray) if kind == "equalize" else gray)
    result = sobel(image, case) if kind == "sobel" else filter2d(image, case, log_kernel(*case["log"]))
    if case["channels"] % 2 == 0:
        result[..., -1] = saturated(image[..., -1].astype(np.float64), case["to"])
    return result


def random_kernel(rng: random.Random) -> Case:
    most = rng.choice([3, 5, 7, 7, 13, 13, 24, 40])
    width, height = (rng.randint(1, most) for _ in range(2))
    whole, separable = rng.random() < 0.6, rng.random() < 0.25

    def taps(count: int) -> Array:
        return np.array([rng.randint(-4, 4) if whole else round(rng.uniform(-1, 1), 3) for _ in range(count)])

    kernel = np.outer(taps(height), taps(width)) if separable else taps(width * height).reshape(height, width)
    if whole:
        # Making the taps sum to 1 means that fewer results saturate.
        kernel[0, 0] += 0 if separable else 1 - kernel.sum()
    else:
        kernel = kernel / max(1, np.sqrt(kernel.size) / 2)
    anchor = [rng.randrange(width), rng.randrange(height)] if rng.random() < 0.6 else [width // 2, height // 2]
    delta = rng.choice([0, 0, 7, -30, 128] if whole else [0, 0.25, 100.5])
    return {"kernel": kernel.tolist(), "anchor": anchor, "delta": delta, "whole": whole}


def random_case(rng: random.Random, index: int, longest: int) -> Case:
    kind = (["convolve"] * 11 + ["sobel"] * 3 + ["log", "log", "blur", "blur", "gray", "equalize"])[index % 20]
    source = rng.choice(["u8", "u8", "u8", "u16", "i16", "f32", "f64"])
    target = rng.choice([source, source, *DEPTHS])
    if kind in ("blur", "gray", "equalize"):
        source = target = "u8" if kind == "equalize" else rng.choice(["u8", "u8", "u16", "f32"])
    width, height = (rng.choice([rng.randint(1, 3), *(rng.randint(4, longest) for _ in range(4))]) for _ in range(2))
    case: Case = {"filter": kind, "size": [width, height], "channels": rng.randint(1, 4), "seed": rng.getrandbits(30)}
    case |= {"from": source, "to": target, "border": rng.choice(list(BORDERS)), "whole": source == "u8"}
    if kind == "convolve":
        case |= random_kernel(rng)
    elif kind == "sobel":
        case |= {"direction": rng.choice(["magnitude", "x", "y"]), "scale": rng.choice([1, 1, 0.25])}
        case["whole"] = source == "u8" or case["direction"] != "magnitude"
    elif kind == "log":
        case |= {
            "log": [rng.choice([3, 5, 5, 9]), rng.choice([0.5, 1.4]), rng.choice(["full", "cross"])],
            "whole": False,
        }
    elif kind == "blur":
        case["sigma"] = rng.choice([0.5, 0.8, 1, 2, 3.3, 9])
    if kind != "equalize" and rng.random() < 0.4:
        x, y = rng.randrange(width), rng.randrange(height)
        case |= {
            "region": [x, y, rng.randint(1, width - x), rng.randint(1, height - y)],
            "isolated": rng.random() < 0.5,
        }
    return case


def recorded(case: Case) -> Case:
    # OpenCV cannot read the pixels around a NumPy slice. So a region that is not isolated is cut from the result for
    # the whole picture.
    x, y, width, height = case.get("region", [0, 0, *case["size"]])
    image, part = noise(case), np.s_[y : y + height, x : x + width]
    result = expected(image[part].copy(), case) if case.get("isolated") else expected(image, case)[part]
    values = result.ravel().tolist()
    return case | {"expected": [float(f"{value:.8g}") for value in values] if case["to"] == "f32" else values}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cases", type=int, default=100)
    parser.add_argument("--longest", type=int, default=20, help="the longest side of a picture")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=ROOT / "tests/golden/filters.jsonl.gz")
    args = parser.parse_args()
    if not cv2.__version__.startswith("4.14."):
        sys.exit(f"this is OpenCV {cv2.__version__}, and the recording is of 4.14")
    cv2.ocl.setUseOpenCL(False)
    rng = random.Random(args.seed)
    lines = (json.dumps(recorded(random_case(rng, index, args.longest))) + "\n" for index in range(args.cases))
    args.output.write_bytes(gzip.compress("".join(lines).encode(), mtime=0))


if __name__ == "__main__":
    main()
