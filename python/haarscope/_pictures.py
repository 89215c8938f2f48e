"""Takes arrays, paths, bytes, open files and Pillow images as pictures, and gives results back in the same form."""

import io
import os
import sys
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._pixels import checked_pixels, with_three_axes
from ._warnings import warn

Order = Literal["rgb", "bgr"] | None
Image = Any
"""A NumPy array, a path, a file's bytes, an open file or a Pillow image. Pillow is optional, so it is not named."""
Samples = NDArray[np.uint8] | NDArray[np.uint16]

# Where an ICC profile names the kind of pixels that it describes.
_PROFILE_SPACE = slice(16, 20)


@dataclass(frozen=True)
class Picture:
    content: Samples | _native.Picture
    is_bgr: bool
    """Whether an array has blue first, which then holds for the results too."""
    original: Image

    @property
    def path(self) -> str | None:
        return os.fspath(self.original) if is_path(self.original) else None

    @property
    def size(self) -> tuple[int, int]:
        if isinstance(self.content, _native.Picture):
            return self.content.size
        return self.content.shape[1], self.content.shape[0]

    def native(self) -> _native.Picture:
        if isinstance(self.content, _native.Picture):
            return self.content
        return _native.Picture(self.content if self.content.flags.c_contiguous else self.content.copy(), self.is_bgr)

    def like_original(self, pixels: Samples) -> Image:
        """Returns a Pillow image if this was one, and else an array with this picture's axes."""
        if pixels.shape[2] == 1 and getattr(self.original, "ndim", 2) == 2:
            pixels = pixels[:, :, 0]
        if not _is_pillow(self.original):
            profile = self.content.profile if isinstance(self.content, _native.Picture) else None
            if profile and b"sRGB" not in profile.replace(b"\0", b""):
                warn("an array has no room for the file's colour profile: pass a Pillow image, or use hide_file")
            return pixels
        # Pillow has 16 bits only in grey.
        image = sys.modules["PIL.Image"].fromarray(
            (pixels >> 8).astype(np.uint8) if pixels.dtype == np.uint16 and pixels.ndim == 3 else pixels
        )
        profile = _native.anonymous_profile(self.original.info.get("icc_profile") or b"")
        if profile and profile[_PROFILE_SPACE] == (b"GRAY" if pixels.ndim == 2 else b"RGB "):
            image.info["icc_profile"] = profile
        if "dpi" in self.original.info:
            image.info["dpi"] = self.original.info["dpi"]
        return image


def path_of(value: object, argument: str) -> str:
    if not isinstance(value, str | os.PathLike):
        raise TypeError(f"{argument}: give a file's path, not {type(value).__name__}")
    return os.fsdecode(value)


def is_path(image: Image) -> bool:
    return isinstance(image, str | os.PathLike)


def _is_pillow(image: Image) -> bool:
    return isinstance(image, getattr(sys.modules.get("PIL.Image"), "Image", ()))


def _pillow_samples(image: Image) -> Samples:
    # A phone's JPEG is often an MPO, whose further frames are only a preview or a depth map.
    if getattr(image, "n_frames", 1) > 1 and image.format != "MPO":
        raise ValueError("image: it has several frames: pass a copy() of each, or use `detect_video` or `hide_file`")
    is_turned = image.getexif().get(import_module("PIL.ExifTags").Base.Orientation, 1) != 1
    upright = import_module("PIL.ImageOps").exif_transpose(image) if is_turned else image
    if upright.mode in ("I", "F"):
        raise TypeError(f"a Pillow image of mode {upright.mode} has no known range: convert it to L or RGB")
    if upright.mode not in ("L", "RGB", "RGBA") and not upright.mode.startswith("I;16"):
        upright = upright.convert("RGBA" if "A" in upright.getbands() or "transparency" in upright.info else "RGB")
    return _checked_samples(np.asarray(upright))


def _checked_samples(array: NDArray[Any]) -> Samples:
    if array.dtype.kind == "u" and array.dtype.itemsize == 2:
        return with_three_axes(array.astype(np.uint16, copy=False))
    return checked_pixels(array)


def is_bgr(order: Order) -> bool:
    if order not in ("rgb", "bgr", None):
        raise ValueError(f"order must be 'rgb' or 'bgr', not {order!r}")
    return order == "bgr"


def read(image: Image, order: Order) -> Picture:
    """Reads a picture. Files and Pillow images are turned upright. For a file, `order` is that of the results."""
    blue_first = is_bgr(order)
    if is_path(image):
        return Picture(_native.Picture.open(os.fspath(image)), blue_first, image)
    if _is_pillow(image):
        return Picture(_pillow_samples(image), False, image)
    if isinstance(image, io.TextIOBase):
        raise TypeError("image: the file was opened for text: open it with 'rb'")
    if isinstance(image, bytes | bytearray | memoryview) or hasattr(image, "read"):
        contents = image.read() if hasattr(image, "read") else image
        if not contents:
            raise ValueError("image: it holds no bytes: if it is an open file, call its seek(0) first")
        return Picture(_native.Picture.decode(bytes(contents)), blue_first, None)
    if image is None:
        raise TypeError("the picture is None, which is what cv2.imread returns for a file that it cannot read")
    if not isinstance(image, np.ndarray):
        kinds = "a NumPy array, a path, bytes, an open file or a Pillow image"
        raise TypeError(f"a picture must be {kinds}, not {type(image).__name__}")
    samples = _checked_samples(image)
    if samples.shape[2] > 1 and order is None:
        raise ValueError("say what order an array's colours are in: order='bgr' if it is from OpenCV, else order='rgb'")
    return Picture(samples, blue_first, image)
