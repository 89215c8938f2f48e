from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

_Pixels = NDArray[np.uint8]
_Fields = tuple[int, int, int, int, int, float, float, float | None, list[list[float]] | None]

VERSION: str

class Device:
    name: str
    is_gpu: bool
    def __init__(self, backend: str, device: str, threads: int) -> None: ...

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

class Search:
    def __init__(self, settings: str, detector: Cascade | Model) -> None: ...
    def detect(self, device: Device, pixels: _Pixels, is_bgr: bool) -> list[_Fields]: ...
    def hide(self, device: Device, pixels: _Pixels, masks: str) -> tuple[_Pixels, list[str]]: ...
    def hide_file(self, device: Device, source: str, target: str, masks: str) -> list[str]: ...
    def crop(self, device: Device, pixels: _Pixels, options: str) -> list[_Pixels]: ...

def group_rectangles(rects: object, threshold: int, eps: float) -> tuple[NDArray[np.int32], NDArray[np.int32]]: ...
def locate_model(name: str) -> Path: ...
def read_picture(path: str) -> tuple[_Pixels, str | None]: ...
def train(
    job: str, device: tuple[str, str, int], warn: Callable[[str], object], progress: Callable[[str], object]
) -> str: ...
