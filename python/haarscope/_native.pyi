from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

_Pixels = NDArray[np.uint8]
_Choice = tuple[str, str, int]
_Masks = tuple[str | None, str | None, float | None]

VERSION: str

class Device:
    def __init__(self, choice: _Choice) -> None: ...
    def final_name(self) -> str: ...

class Cascade:
    window: tuple[int, int]
    stage_count: int
    is_lbp: bool
    @staticmethod
    def open(path: str) -> Cascade: ...
    @staticmethod
    def from_bytes(contents: bytes) -> Cascade: ...
    @staticmethod
    def bundled(name: str) -> Cascade: ...
    def detect_multi_scale(
        self,
        device: Device,
        pixels: _Pixels,
        scale_factor: float,
        min_neighbors: int,
        sizes: tuple[int, int, int, int],
        with_weights: bool,
    ) -> tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.float64]]: ...

class Model:
    @staticmethod
    def open(path: str) -> Model: ...
    @staticmethod
    def from_bytes(contents: bytes) -> Model: ...
    def detect(
        self, device: Device, pixels: _Pixels, min_confidence: float, max_overlap: float, top_k: int
    ) -> NDArray[np.float32]: ...

class Settings:
    label: str
    is_model: bool
    def __init__(self, job: str, arguments: Mapping[str, object]) -> None: ...
    def fetch(self) -> Path | None: ...

class Search:
    def __init__(self, settings: Settings, classifier: Cascade | Model) -> None: ...
    def detect(self, device: Device, pixels: _Pixels, is_bgr: bool) -> NDArray[np.float64]: ...
    def hide(self, device: Device, pixels: _Pixels, file: str | None, masks: _Masks) -> tuple[_Pixels, list[str]]: ...
    def hide_file(
        self, device: _Choice, source: str, target: str, masks: _Masks, flags: tuple[bool, bool]
    ) -> list[str]: ...
    def crop(
        self,
        device: Device,
        pixels: _Pixels,
        size: tuple[int, int] | None,
        margin: float | None,
        largest: bool,
        align: bool,
    ) -> list[_Pixels]: ...

def anonymous_profile(profile: bytes) -> bytes | None: ...
def group_rectangles(rects: object, threshold: int, eps: float) -> tuple[NDArray[np.int32], NDArray[np.int32]]: ...
def pause_background_work() -> None: ...
def read_picture(path: str) -> _Pixels: ...
def resume_background_work() -> None: ...
def train(
    arguments: Mapping[str, object], device: _Choice, progress: Callable[[int, int, float, float], object]
) -> tuple[int, tuple[int, int], str, int, int, int, int]: ...
