"""What a `Detector` returns."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray


@dataclass(frozen=True, slots=True)
class Detection:
    """One face or other object. The fields are those that `haarscope detect` prints."""

    x: int
    y: int
    width: int
    height: int
    neighbors: int
    """How many hits or candidates were merged into it."""
    score: float
    """A cascade's last sum less its threshold, or a network's confidence."""
    angle: float
    """How far the box is turned about its centre, in degrees clockwise."""
    confidence: float | None
    """From 0 to 1, from a network or a preset that votes."""
    landmarks: tuple[tuple[float, float], ...] | None
    """From a network: the right eye, the left eye, the nose, and the mouth's right and left corners."""
    label: str
    """The name of the cascade or the network."""

    @property
    def box(self) -> tuple[int, int, int, int]:
        """Its x, y, width and height. A network's box, or a turned one, can cross the picture's edge."""
        return self.x, self.y, self.width, self.height

    def to_dict(self) -> dict[str, Any]:
        """Returns its fields, without those that are `None`."""
        return {name: value for name, value in asdict(self).items() if value is not None}


@dataclass(frozen=True, slots=True)
class Detections(Sequence[Detection]):
    """The detections in one picture, from the top down. `numpy.asarray` gives their boxes."""

    items: tuple[Detection, ...]

    def __len__(self) -> int:
        return len(self.items)

    def __iter__(self) -> Iterator[Detection]:
        return iter(self.items)

    @overload
    def __getitem__(self, index: int) -> Detection: ...
    @overload
    def __getitem__(self, index: slice) -> "Detections": ...
    def __getitem__(self, index: int | slice) -> "Detection | Detections":
        return Detections(self.items[index]) if isinstance(index, slice) else self.items[index]

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.asarray(self.to_array(), dtype)

    def to_array(self) -> NDArray[np.int32]:
        """Returns a row of x, y, width and height for each. With no detection, its shape is (0, 4)."""
        return np.array([found.box for found in self], np.int32).reshape(-1, 4)

    def to_dicts(self) -> list[dict[str, Any]]:
        """Returns a dictionary for each, as JSON or a data frame takes them."""
        return [found.to_dict() for found in self]
