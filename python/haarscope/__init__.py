"""Face detection with OpenCV's answers, far faster.

To mend a script that uses `cv2.CascadeClassifier`, call `patch_cv2()` first. For new code, start with `detect`, `hide`
and `crop`, or with a `Detector`. `train` makes a cascade for any object.
"""

from . import data
from ._cascade_classifier import (
    CASCADE_DO_CANNY_PRUNING,
    CASCADE_DO_ROUGH_SEARCH,
    CASCADE_FIND_BIGGEST_OBJECT,
    CASCADE_SCALE_IMAGE,
    CascadeClassifier,
    groupRectangles,
)
from ._detector import Detector
from ._face_detector_yn import FaceDetectorYN, FaceDetectorYN_create
from ._functions import crop, detect, detect_video, draw, hide, hide_file
from ._native import VERSION as _VERSION
from ._patch import patch_cv2
from ._results import Detection, Detections, Frame
from ._training import Stage, Training, train

__version__: str = _VERSION

__all__ = [
    "CASCADE_DO_CANNY_PRUNING",
    "CASCADE_DO_ROUGH_SEARCH",
    "CASCADE_FIND_BIGGEST_OBJECT",
    "CASCADE_SCALE_IMAGE",
    "CascadeClassifier",
    "Detection",
    "Detections",
    "Detector",
    "FaceDetectorYN",
    "FaceDetectorYN_create",
    "Frame",
    "Stage",
    "Training",
    "crop",
    "data",
    "detect",
    "detect_video",
    "draw",
    "groupRectangles",
    "hide",
    "hide_file",
    "patch_cv2",
    "train",
]
