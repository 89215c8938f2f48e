"""`FaceDetectorYN`, with the arguments and the results that OpenCV 4.14 has."""

import operator
import os
import sys
import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._devices import shared_device
from ._loaded import FilePath, Loaded, from_bytes, from_file
from ._native import Model
from ._opencv_errors import raises_opencv_errors
from ._pixels import checked_pixels, from_opencv

opencv_class: Any = None
"""OpenCV's own class, once `patch_cv2` has replaced it. It runs the networks that haarscope cannot."""


_Settings = tuple[Sequence[int], float, float, int]


def _settings(
    input_size: Sequence[int] | None,
    score_threshold: float | None = None,
    nms_threshold: float | None = None,
    top_k: int | None = None,
    backend_id: int = 0,
    target_id: int = 0,
) -> _Settings:
    """Takes the arguments that both forms of `create` end with. As in OpenCV, `None` means the default."""
    return (
        (0, 0) if input_size is None else input_size,
        0.9 if score_threshold is None else score_threshold,
        0.3 if nms_threshold is None else nms_threshold,
        5000 if top_k is None else top_k,
    )


def _file_arguments(model: FilePath, config: object, *args: Any, **kwargs: Any) -> tuple[str | bytes, _Settings]:
    return os.fsdecode(model), _settings(*args, **kwargs)


def _buffer_arguments(
    framework: str, bufferModel: Sequence[int], bufferConfig: object, *args: Any, **kwargs: Any
) -> tuple[str | bytes, _Settings]:
    return bytes(bufferModel), _settings(*args, **kwargs)


class FaceDetectorYN:
    """Finds faces with one pass of a YuNet network, as `cv2.FaceDetectorYN` does. Make one with `create`."""

    def __init__(self, model: Loaded[Model], size: Sequence[int], score: float, overlap: float, top_k: int) -> None:
        self._model = model
        self.setInputSize(size)
        self.setScoreThreshold(score)
        self.setNMSThreshold(overlap)
        self.setTopK(top_k)

    @staticmethod
    @raises_opencv_errors
    def create(*args: Any, **kwargs: Any) -> "FaceDetectorYN":
        """Loads an ONNX network from a file or from memory.

        The arguments are `model, config, input_size`, or `framework, bufferModel, bufferConfig, input_size`. After
        them come `score_threshold=0.9, nms_threshold=0.3, top_k=5000, backend_id=0, target_id=0`. The configuration
        and the two ids have no effect.
        """
        is_buffer = "bufferModel" in kwargs or len(args) > 1 and not isinstance(args[1], str | os.PathLike | None)
        source, settings = (_buffer_arguments if is_buffer else _file_arguments)(*args, **kwargs)
        try:
            model = from_bytes(Model, source) if isinstance(source, bytes) else from_file(Model, source)
        except ValueError as error:
            if opencv_class is None:
                raise
            warnings.warn(f"haarscope leaves this network to OpenCV: {error}", stacklevel=3)
            return opencv_class.create(*args, **kwargs)  # type: ignore[no-any-return]
        return FaceDetectorYN(model, *settings)

    @raises_opencv_errors
    def setInputSize(self, input_size: Sequence[int]) -> None:
        """Sets the width and the height that the next pictures must have."""
        width, height = input_size
        self._size = operator.index(width), operator.index(height)

    def getInputSize(self) -> tuple[int, int]:
        """Returns the width and the height that pictures must have."""
        return self._size

    def setScoreThreshold(self, score_threshold: float) -> None:
        """Sets the confidence that a face needs, from 0 to 1."""
        self._min_confidence = float(np.float32(score_threshold))

    def getScoreThreshold(self) -> float:
        """Returns the confidence that a face needs."""
        return self._min_confidence

    def setNMSThreshold(self, nms_threshold: float) -> None:
        """Sets the overlap with a more confident box above which a box is dropped."""
        self._max_overlap = float(np.float32(nms_threshold))

    def getNMSThreshold(self) -> float:
        """Returns the overlap above which a box is dropped."""
        return self._max_overlap

    def setTopK(self, top_k: int) -> None:
        """Sets how many of the most confident candidates are considered. 0 means all."""
        self._top_k = operator.index(top_k)

    def getTopK(self) -> int:
        """Returns how many candidates are considered."""
        return self._top_k

    @raises_opencv_errors
    def detect(self, image: NDArray[Any] | None, faces: object = None) -> tuple[int, NDArray[np.float32] | None]:
        """Returns 1 and a row for each face, the most confident first, or 1 and `None` if there is no face.

        `image` is 8-bit grey, BGR or BGRA. A row holds x, y, width and height, then x and y of the right eye, the left
        eye, the nose and the mouth's right and left corners, and last the confidence.
        """
        pixels = checked_pixels(from_opencv(image))
        if not pixels.size:
            return 0, None
        if pixels.shape[1::-1] != self._size:
            raise ValueError(f"the picture's size is {pixels.shape[1::-1]}, not {self._size}: call setInputSize first")
        model, top_k = self._model, self._top_k if self._top_k > 0 else sys.maxsize
        score, overlap = min(max(self._min_confidence, 0.0), 1.0), min(self._max_overlap, 1.0)
        rows = model.native.detect(shared_device(), pixels, score, overlap, top_k)
        if type(image).__name__ == "UMat":
            return 1, sys.modules["cv2"].UMat(rows)
        return 1, rows if len(rows) else None


FaceDetectorYN_create = FaceDetectorYN.create
