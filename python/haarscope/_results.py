"""What a `Detector` returns."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, overload

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray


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


# The columns of a table of detections.
_BOX = slice(0, 4)
_NEIGHBORS = 4
_SCORE = 5
_ANGLE = 6
_CONFIDENCE = 7
_LANDMARKS = slice(8, 18)


def _detection(row: list[float], label: str) -> Detection:
    x, y, width, height = map(int, row[_BOX])
    confidence = None if math.isnan(row[_CONFIDENCE]) else row[_CONFIDENCE]
    points = row[_LANDMARKS]
    landmarks = None if math.isnan(points[0]) else tuple(zip(points[::2], points[1::2], strict=True))
    return Detection(x, y, width, height, int(row[_NEIGHBORS]), row[_SCORE], row[_ANGLE], confidence, landmarks, label)


class Detections(Sequence[Detection]):
    """The detections in one picture, from the top down.

    A number indexes one `Detection`. A slice, a mask or a list of indices selects some, as in
    `faces[faces.confidences > 0.9]`. `numpy.asarray` gives their boxes.
    """

    __slots__ = ("_table", "label", "size")

    def __init__(self, table: NDArray[np.float64], label: str, size: tuple[int, int]) -> None:
        self._table = table
        self.size = size
        """The width and the height of the picture."""
        self.label = label
        """The name of the cascade or the network."""

    @property
    def boxes(self) -> NDArray[np.int32]:
        """A row of x, y, width and height for each."""
        return self._table[:, _BOX].astype(np.int32)

    @property
    def neighbors(self) -> NDArray[np.int64]:
        """How many hits or candidates were merged into each."""
        return self._table[:, _NEIGHBORS].astype(np.int64)

    @property
    def scores(self) -> NDArray[np.float64]:
        """The score of each."""
        return self._table[:, _SCORE].copy()

    @property
    def angles(self) -> NDArray[np.float64]:
        """The angle of each, in degrees clockwise."""
        return self._table[:, _ANGLE].copy()

    @property
    def confidences(self) -> NDArray[np.float64]:
        """The confidence of each, which is NaN from a cascade without a vote."""
        return self._table[:, _CONFIDENCE].copy()

    @property
    def landmarks(self) -> NDArray[np.float64]:
        """Five points for each, in an array of shape (N, 5, 2). They are NaN from a cascade."""
        return self._table[:, _LANDMARKS].copy().reshape(-1, 5, 2)

    def __len__(self) -> int:
        return len(self._table)

    def __iter__(self) -> Iterator[Detection]:
        return (_detection(row, self.label) for row in self._table.tolist())

    @overload
    def __getitem__(self, index: int) -> Detection: ...
    @overload
    def __getitem__(self, index: slice | Sequence[int] | NDArray[Any]) -> "Detections": ...
    def __getitem__(self, index: int | slice | Sequence[int] | NDArray[Any]) -> "Detection | Detections":
        if isinstance(index, tuple):
            raise TypeError("detections take one index: for a column, use .boxes or another of their arrays")
        rows = self._table[index]
        return _detection(rows.tolist(), self.label) if rows.ndim == 1 else Detections(rows, self.label, self.size)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Detections) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        shown = 3
        boxes = [str(found.box) for found in self[:shown]] + (["..."] if len(self) > shown else [])
        return f"<{len(self)} found by {self.label}{': ' if boxes else ''}{', '.join(boxes)}>"

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.asarray(self.to_array(), dtype)

    def to_array(self) -> NDArray[np.int32]:
        """Returns a row of x, y, width and height for each. With no detection, its shape is (0, 4)."""
        return self.boxes

    def to_dicts(self) -> list[dict[str, Any]]:
        """Returns a dictionary for each, as JSON or a data frame takes them."""
        return [found.to_dict() for found in self]


@dataclass(frozen=True, slots=True)
class Frame:
    """One frame of a video, with what was found in it."""

    index: int
    """Its number, from 0."""
    time: float | None
    """Its seconds from the start."""
    image: NDArray[Any] = field(repr=False)
    """Its upright pixels."""
    detections: Detections


Boxes = Detections | Detection | ArrayLike
"""Detections, or a row of x, y, width and height for each box."""


def turned_boxes(boxes: Boxes | None, size: tuple[int, int]) -> NDArray[np.float64]:
    """Returns a row of x, y, width, height and angle for each box in a picture of this size."""
    if isinstance(boxes, Detection):
        return np.array([[*boxes.box, boxes.angle]], np.float64)
    if isinstance(boxes, Detections):
        if boxes.size != size:
            raise ValueError(f"boxes: they were found in a picture of {boxes.size}, not {size}: scale their .boxes")
        return np.column_stack([boxes.boxes, boxes.angles])
    if isinstance(boxes, Sequence) and boxes and all(isinstance(found, Detection) for found in boxes):
        return np.array([[*found.box, found.angle] for found in boxes if isinstance(found, Detection)], np.float64)
    try:
        rows = np.atleast_2d(np.asarray([] if boxes is None else boxes, np.float64))
    except (TypeError, ValueError) as error:
        raise TypeError(f"boxes: give a row of x, y, width and height for each: {error}") from None
    if rows.size and (rows.ndim != 2 or rows.shape[1] != 4 or not np.isfinite(rows).all()):
        raise ValueError(f"boxes: give a row of x, y, width and height for each, not an array of shape {rows.shape}")
    return np.ascontiguousarray(np.pad(rows.reshape(-1, 4), [(0, 0), (0, 1)]))
