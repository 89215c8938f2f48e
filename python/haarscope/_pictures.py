"""Takes arrays, paths and Pillow images as pictures, and gives results back in the same form."""

import os
import sys
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Literal

import numpy as np

from ._native import anonymous_profile, read_picture
from ._pixels import Pixels, checked_pixels

Order = Literal["rgb", "bgr"] | None
Image = Any
"""A NumPy array, a path or a Pillow image. Pillow is optional, so its type is not named."""


def _with_red_and_blue_swapped(pixels: Pixels) -> Pixels:
    return np.ascontiguousarray(pixels[:, :, [2, 1, 0, 3][: pixels.shape[2]]])


@dataclass(frozen=True)
class Picture:
    pixels: Pixels
    is_bgr: bool
    original: Image

    def contiguous_rgb(self) -> Pixels:
        return _with_red_and_blue_swapped(self.pixels) if self.is_bgr else np.ascontiguousarray(self.pixels)

    def like_original(self, rgb: Pixels) -> Image:
        """Returns a Pillow image if this was one, and else an array with this picture's axes and order of colours."""
        pixels = _with_red_and_blue_swapped(rgb) if self.is_bgr else rgb
        if pixels.shape[2] == 1 and getattr(self.original, "ndim", 2) == 2:
            pixels = pixels[:, :, 0]
        if not _is_pillow(self.original):
            return pixels
        image = sys.modules["PIL.Image"].fromarray(pixels)
        profile = anonymous_profile(self.original.info.get("icc_profile") or b"")
        if image.mode == self.original.mode and profile:
            image.info["icc_profile"] = profile
        return image


def _is_pillow(image: Image) -> bool:
    return isinstance(image, getattr(sys.modules.get("PIL.Image"), "Image", ()))


def _pillow_pixels(image: Image) -> Pixels:
    upright = import_module("PIL.ImageOps").exif_transpose(image)
    if upright.mode.startswith("I;16"):
        return checked_pixels((np.asarray(upright) >> 8).astype(np.uint8))
    if upright.mode in ("I", "F"):
        raise TypeError(f"a Pillow image of mode {upright.mode} has no known range: convert it to L or RGB")
    if upright.mode not in ("L", "RGB", "RGBA"):
        upright = upright.convert("RGBA" if "A" in upright.getbands() or "transparency" in upright.info else "RGB")
    return checked_pixels(np.asarray(upright))


def read(image: Image, order: Order) -> Picture:
    """Reads a picture. Files and Pillow images are turned upright, and only arrays have an `order`."""
    if order not in ("rgb", "bgr", None):
        raise ValueError(f"order must be 'rgb' or 'bgr', not {order!r}")
    if isinstance(image, str | os.PathLike):
        return Picture(read_picture(os.fspath(image)), False, image)
    if _is_pillow(image):
        return Picture(_pillow_pixels(image), False, image)
    if image is None:
        raise TypeError("the picture is None, which is what cv2.imread returns for a file that it cannot read")
    if not isinstance(image, np.ndarray):
        raise TypeError(f"a picture must be a NumPy array, a path or a Pillow image, not {type(image).__name__}")
    pixels = checked_pixels(image)
    if pixels.shape[2] > 1 and order is None:
        raise ValueError("say what order an array's colours are in: order='bgr' if it is from OpenCV, else order='rgb'")
    return Picture(pixels, order == "bgr" and pixels.shape[2] > 1, image)
