"""Puts haarscope's versions of OpenCV's face classes into the `cv2` module."""

import sys
from importlib import import_module
from types import ModuleType

from . import _cascade_classifier, _face_detector_yn, data

_NAMES = {
    _cascade_classifier: [
        "CASCADE_DO_CANNY_PRUNING",
        "CASCADE_DO_ROUGH_SEARCH",
        "CASCADE_FIND_BIGGEST_OBJECT",
        "CASCADE_SCALE_IMAGE",
        "CascadeClassifier",
        "groupRectangles",
    ],
    _face_detector_yn: ["FaceDetectorYN", "FaceDetectorYN_create"],
}


def patch_cv2() -> None:
    """Makes `cv2` use haarscope for cascades and for YuNet, on OpenCV 4 or 5.

    It sets `CascadeClassifier`, `groupRectangles`, `FaceDetectorYN`, the `CASCADE_*` flags and `data.haarcascades`.
    Call it before any `from cv2 import ...`. A second call changes nothing.
    """
    cv2 = import_module("cv2")
    own = getattr(cv2, "FaceDetectorYN", None)
    if own is not _face_detector_yn.FaceDetectorYN:
        _face_detector_yn.opencv_class = own
    for module, names in _NAMES.items():
        vars(cv2).update({name: getattr(module, name) for name in names})
    folder = vars(cv2).setdefault("data", sys.modules.setdefault("cv2.data", ModuleType("cv2.data")))
    folder.haarcascades = data.haarcascades
