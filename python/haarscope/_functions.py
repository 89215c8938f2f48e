"""The methods of `Detector` as functions, for a single picture or video."""

from collections.abc import Iterator
from typing import Any

from . import _hiding
from ._detector import Detector
from ._devices import choose
from ._hiding import Shape, Style
from ._loaded import FilePath
from ._pictures import Image, Order, read
from ._results import Boxes, Detections, Frame, turned_boxes


class _Hider(Detector):
    _job = "hide"


class _Cropper(Detector):
    _job = "crop"


def detect(image: Image, *, order: Order = None, **search: Any) -> Detections:
    """Finds faces in one picture. The other arguments are those of `Detector`."""
    return Detector(**search).detect(image, order=order)


def detect_video(path: FilePath, *, order: Order = None, **search: Any) -> Iterator[Frame]:
    """Does `Detector.detect_video`. The other arguments are those of `Detector`."""
    return Detector(**search).detect_video(path, order=order)


def draw(image: Image, boxes: Boxes, *, order: Order = None) -> Image:
    """Returns a copy of a picture with the outline of each box or detection, in the form that `hide` gives."""
    picture = read(image, order)
    return picture.like_original(picture.native().outlined(turned_boxes(boxes, picture.size), picture.is_bgr))


def hide(
    image: Image,
    *,
    order: Order = None,
    style: Style = None,
    shape: Shape = None,
    margin: float | None = None,
    boxes: Boxes | None = None,
    only_boxes: bool = False,
    **search: Any,
) -> Image:
    """Does `Detector.hide`, with the network by default. The other arguments are those of `Detector`."""
    if only_boxes and not search:
        return _hiding.hide(None, read(image, order), boxes, (style, shape, margin))
    hider = _Hider(**search)
    return hider.hide(image, order=order, style=style, shape=shape, margin=margin, boxes=boxes, only_boxes=only_boxes)


def hide_file(
    source: FilePath,
    target: FilePath,
    *,
    style: Style = None,
    shape: Shape = None,
    margin: float | None = None,
    boxes: FilePath | None = None,
    only_boxes: bool = False,
    no_sound: bool = False,
    overwrite: bool = False,
    **search: Any,
) -> list[str]:
    """Does `Detector.hide_file`, with the network by default. The other arguments are those of `Detector`."""
    if only_boxes and not search:
        masks = (style, shape, margin)
        return _hiding.hide_file(None, choose(None, "", 0), source, target, boxes, masks, no_sound, overwrite)
    return _Hider(**search).hide_file(
        source,
        target,
        style=style,
        shape=shape,
        margin=margin,
        boxes=boxes,
        only_boxes=only_boxes,
        no_sound=no_sound,
        overwrite=overwrite,
    )


def crop(
    image: Image,
    *,
    order: Order = None,
    size: int | tuple[int, int] | None = None,
    margin: float | None = None,
    largest: bool = False,
    align: bool = False,
    **search: Any,
) -> list[Image]:
    """Does `Detector.crop`, with the network by default. The other arguments are those of `Detector`."""
    return _Cropper(**search).crop(image, order=order, size=size, margin=margin, largest=largest, align=align)
