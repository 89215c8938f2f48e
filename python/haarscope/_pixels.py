"""Checks arrays, and brings them into the layout that the compiled code reads."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]


def with_three_axes(array: NDArray[Any]) -> NDArray[Any]:
    """Returns a picture as rows, columns and channels."""
    pixels = np.asarray(array)[:, :, None] if array.ndim == 2 else np.asarray(array)
    if pixels.ndim != 3 or pixels.shape[2] not in (1, 3, 4):
        raise ValueError(f"a picture's shape must be (height, width) or (height, width, 1, 3 or 4), not {array.shape}")
    return pixels


def checked_pixels(array: object) -> Pixels:
    """Returns a picture with three axes. It is copied only if its rows are reversed, or have gaps inside them."""
    if not isinstance(array, np.ndarray):
        raise TypeError(f"a picture must be a NumPy array, not {type(array).__name__}")
    if array.dtype != np.uint8:
        raise TypeError(f"a picture must have the dtype uint8, not {array.dtype}: scale it to 0-255 and convert it")
    pixels: Pixels = with_three_axes(array)
    (_, width, channels), (per_row, per_pixel, per_channel) = pixels.shape, pixels.strides
    has_whole_rows = per_pixel == channels and (channels == 1 or per_channel == 1) and per_row >= width * channels
    return pixels if has_whole_rows and pixels.size else np.ascontiguousarray(pixels)


def from_opencv(image: Any) -> Any:
    """Returns the array in a `cv2.UMat`, and an empty array for the `None` that `imread` gives for a missing file."""
    if image is None:
        return np.zeros((0, 0), np.uint8)
    return image.get() if type(image).__name__ == "UMat" else image
