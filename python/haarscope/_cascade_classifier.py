"""`CascadeClassifier` and `groupRectangles`, with the arguments and the results that OpenCV 4.14 has."""

import operator
import os
import sys
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import data
from ._devices import shared_device
from ._loaded import FilePath, Loaded, from_file
from ._native import Cascade, group_rectangles
from ._opencv_errors import raises_opencv_errors
from ._pixels import checked_pixels, from_opencv

# OpenCV accepts these flags and ignores them.
CASCADE_DO_CANNY_PRUNING = 1
CASCADE_SCALE_IMAGE = 2
CASCADE_FIND_BIGGEST_OBJECT = 4
CASCADE_DO_ROUGH_SEARCH = 8

Integers = NDArray[np.int32] | tuple[()]
Floats = NDArray[np.float64] | tuple[()]
Size = Sequence[int] | None


def _sides(name: str, size: Size) -> tuple[int, int]:
    if size is None:
        return 0, 0
    try:
        width, height = (0 if side is None else side for side in size)
        return operator.index(width), operator.index(height)
    except (TypeError, ValueError):
        raise TypeError(f"{name} must be two integers, a width and a height, not {size!r}") from None


def _moved_from_opencv(path: str) -> str:
    """Redirects a path in OpenCV's own `data` folder, which scripts build by hand, if its file is no longer there."""
    opencv = getattr(sys.modules.get("cv2"), "__file__", None)
    if not opencv or os.path.exists(path):
        return path
    folder, name = os.path.split(os.path.realpath(path))
    is_opencvs = folder == os.path.realpath(os.path.join(os.path.dirname(opencv), "data"))
    return data.haarcascades + name if is_opencvs else path


class CascadeClassifier:
    """Finds objects with a Haar or LBP cascade, as `cv2.CascadeClassifier` does with one thread.

    It can be pickled and shared by threads. Files are cached, so making one inside a loop is cheap.
    """

    def __init__(self, filename: FilePath | None = None) -> None:
        """Loads a cascade. If that fails, `empty()` is true, and using it raises an error that gives the cause."""
        self._loaded: Loaded[Cascade] | None = None
        self._failure = "no cascade has been loaded"
        if filename is not None:
            self.load(filename)

    def load(self, filename: FilePath) -> bool:
        """Loads a cascade's XML file, in the current or the old layout, and returns whether that worked."""
        path, self._loaded = _moved_from_opencv(os.fsdecode(filename)), None
        try:
            self._loaded = from_file(Cascade, path)
        except (OSError, ValueError) as error:
            self._failure, name = f"the cascade could not be loaded: {error}", os.path.basename(path)
            if os.path.isfile(data.haarcascades + name):
                self._failure += f". A copy is at cv2.data.haarcascades + {name!r}"
        return self._loaded is not None

    def empty(self) -> bool:
        """Returns true if no cascade is loaded."""
        return self._loaded is None

    def _cascade(self) -> Loaded[Cascade]:
        if self._loaded is None:
            raise ValueError(self._failure)
        return self._loaded

    @raises_opencv_errors
    def getOriginalWindowSize(self) -> tuple[int, int]:
        """Returns the width and the height that it was trained at."""
        return self._cascade().native.window

    @raises_opencv_errors
    def getFeatureType(self) -> int:
        """Returns 0 for Haar features, and 1 for LBP."""
        return int(self._cascade().native.is_lbp)

    @raises_opencv_errors
    def isOldFormatCascade(self) -> bool:
        """Returns false, as OpenCV 4 does: a file in the old layout is converted as it is loaded."""
        self._cascade()
        return False

    def _detect(
        self,
        image: object,
        factor: float | None,
        neighbors: int | None,
        flags: int | None,
        least: Size,
        most: Size,
        with_weights: bool,
    ) -> tuple[Integers, Integers, Floats]:
        cascade, pixels = self._cascade(), checked_pixels(from_opencv(image))
        if flags is not None and not isinstance(flags, int | np.integer):
            raise TypeError(f"flags, the fourth argument, must be an integer, not {flags!r}")
        scale_factor = 1.1 if factor is None else factor
        min_neighbors = 3 if neighbors is None else max(operator.index(neighbors), 0)
        (min_width, min_height), (max_width, max_height) = _sides("minSize", least), _sides("maxSize", most)
        # A side of 0 means no limit. A negative one admits no size in OpenCV, and so does a limit of 1.
        if max_width and max_height and min(max_width, max_height) < 0:
            max_width = max_height = 1
        sizes = (max(min_width, 0), max(min_height, 0), max(max_width, 0), max(max_height, 0))
        found = cascade.native.detect_multi_scale(
            shared_device(), pixels, scale_factor, min_neighbors, sizes, with_weights
        )
        return found if len(found[0]) else ((), (), ())

    @raises_opencv_errors
    def detectMultiScale(
        self,
        image: NDArray[Any] | None,
        scaleFactor: float | None = 1.1,
        minNeighbors: int | None = 3,
        flags: int | None = 0,
        minSize: Size = None,
        maxSize: Size = None,
    ) -> Integers:
        """Returns a row of x, y, width and height for each object, or `()` if there is none.

        `image` is 8-bit grey, BGR or BGRA. The window grows by `scaleFactor` from one size to the next, between
        `minSize` and `maxSize`. An object needs more than `minNeighbors` hits. `flags` has no effect.
        """
        return self._detect(image, scaleFactor, minNeighbors, flags, minSize, maxSize, False)[0]

    @raises_opencv_errors
    def detectMultiScale2(
        self,
        image: NDArray[Any] | None,
        scaleFactor: float | None = 1.1,
        minNeighbors: int | None = 3,
        flags: int | None = 0,
        minSize: Size = None,
        maxSize: Size = None,
    ) -> tuple[Integers, Integers]:
        """Like `detectMultiScale`, and also returns each object's number of hits."""
        return self._detect(image, scaleFactor, minNeighbors, flags, minSize, maxSize, False)[:2]

    @raises_opencv_errors
    def detectMultiScale3(
        self,
        image: NDArray[Any] | None,
        scaleFactor: float | None = 1.1,
        minNeighbors: int | None = 3,
        flags: int | None = 0,
        minSize: Size = None,
        maxSize: Size = None,
        outputRejectLevels: bool = False,
    ) -> tuple[Integers, Integers, Floats]:
        """Like `detectMultiScale`, and also returns each object's level and weight if `outputRejectLevels` is true.

        The level is the number of stages, and the weight is the largest sum of the last stage among its hits.
        """
        boxes, _, weights = self._detect(
            image, scaleFactor, minNeighbors, flags, minSize, maxSize, bool(outputRejectLevels)
        )
        if not outputRejectLevels or not len(boxes):
            return boxes, (), ()
        return boxes, np.full(len(boxes), self._cascade().native.stage_count, np.int32), weights


@raises_opencv_errors
def groupRectangles(
    rectList: Iterable[Sequence[int]] | None, groupThreshold: int | None, eps: float | None = 0.2
) -> tuple[Integers, Integers]:
    """Merges similar rectangles, and returns the groups of more than `groupThreshold` with their sizes.

    Two are similar if their edges differ by at most `eps` times their size.
    """
    if isinstance(rectList, np.ndarray) and rectList.dtype.kind in "iu":
        rectList = rectList.astype(np.int32, copy=False)
    groups = group_rectangles(() if rectList is None else rectList, groupThreshold or 0, 0.2 if eps is None else eps)
    return groups if len(groups[0]) else ((), ())
