"""Hides faces with a search, or only given boxes without one."""

from typing import Literal

from . import _native
from ._loaded import FilePath
from ._pictures import Image, Picture, path_of
from ._results import Boxes, turned_boxes
from ._warnings import warn

Style = Literal["blur", "pixelate", "solid"] | None
Shape = Literal["oval", "box"] | None
Masks = tuple[Style, Shape, float | None]


def _check_has_boxes(boxes: object) -> None:
    if boxes is None:
        raise ValueError("only_boxes needs boxes, or it would hide nothing")


def hide(
    search: tuple[_native.Search, _native.Device] | None, picture: Picture, boxes: Boxes | None, masks: Masks
) -> Image:
    arguments = (picture.path, turned_boxes(boxes, picture.size), masks, picture.is_bgr)
    if search is None:
        _check_has_boxes(boxes)
        copy, concerns = _native.hide_only_boxes(picture.native(), arguments)
    else:
        copy, concerns = search[0].hide(search[1], picture.native(), arguments)
    for concern in concerns:
        warn(f"{picture.path}: {concern}" if picture.path else concern)
    return picture.like_original(copy)


def hide_file(
    search: _native.Search | None,
    device: tuple[str, str, int],
    source: FilePath,
    target: FilePath,
    boxes: FilePath | None,
    masks: Masks,
    no_sound: bool,
    overwrite: bool,
) -> list[str]:
    if search is None:
        _check_has_boxes(boxes)
    arguments = {
        "source": path_of(source, "source"),
        "target": path_of(target, "target"),
        "masks": masks,
        "boxes": [] if boxes is None else [path_of(boxes, "boxes")],
        "no_sound": bool(no_sound),
        "overwrite": bool(overwrite),
    }
    return _native.hide_file(search, device, arguments)
