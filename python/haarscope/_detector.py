"""haarscope's own API: a reusable `Detector`, and functions for a single picture."""

import json
import operator
import os
from collections import deque
from collections.abc import Iterable
from typing import Any, Literal

from ._devices import devices
from ._loaded import FilePath, Loaded, bundled_cascade, from_file
from ._native import Cascade, Model, Search, locate_model
from ._pictures import Image, Order, read, warn
from ._results import Detection, Detections

Size = int | tuple[int, int] | str | None
Style = Literal["blur", "pixelate", "solid"]
Shape = Literal["oval", "box"]

_MAX_MARGIN = 2
_MAX_CROP_SIDE = 8192


def _width_and_height(size: int | tuple[int, int]) -> tuple[int, int]:
    if isinstance(size, str):
        raise TypeError(f"write a size as a number or as a pair such as (400, 500), not {size!r}")
    width, height = size if isinstance(size, Iterable) else (size, size)
    return operator.index(width), operator.index(height)


def _size_text(size: Size) -> str | None:
    return size if size is None or isinstance(size, str) else "{}x{}".format(*_width_and_height(size))


def _checked_margin(margin: float) -> float:
    if not 0 <= margin <= _MAX_MARGIN:
        raise ValueError(f"the margin is a share of the face's size from 0 to {_MAX_MARGIN}, not {margin}")
    return float(margin)


def _load(cascade: FilePath | None, model: FilePath | None) -> Loaded[Any]:
    if model is not None:
        return from_file(Model, locate_model(os.fspath(model)))
    name = os.fspath(cascade or "")
    is_file = os.path.exists(name) or os.path.dirname(name)
    return from_file(Cascade, name) if is_file else bundled_cascade(name)


class Detector:
    """Finds, hides and crops faces with one cascade or network. It can be pickled, and shared by threads.

    A picture is a path, a Pillow image or an array of bytes. An array with colours needs `order="rgb"` or `"bgr"`.
    """

    def __init__(
        self,
        *,
        cascade: FilePath | None = None,
        model: FilePath | None = None,
        preset: Literal["opencv", "accurate", "any-angle"] | None = None,
        scale_factor: float | None = None,
        min_neighbors: int | None = None,
        min_size: Size = None,
        max_size: Size = None,
        max_angle: float | None = None,
        mirror: bool = False,
        min_confidence: float | None = None,
        backend: Literal["auto", "cpu", "wgpu", "opencl", "reference"] | None = None,
        device: str = "",
        threads: int = 0,
    ) -> None:
        """Each argument means what the option of `haarscope detect` with its name does, and has the same default.

        `cascade` is a bundled cascade's name or a file. `model` is `"yunet"`, whose weights are downloaded if they are
        missing, or an ONNX file. A size is `30`, `(30, 40)`, or a share of the shorter side such as `"3%"`.
        """
        if model is not None and (cascade, scale_factor, min_neighbors) != (None, None, None):
            raise ValueError("cascade, scale_factor and min_neighbors are for cascades, so they cannot go with a model")
        preset = preset or ("opencv" if model is None else "accurate")
        if any(number != number or number < 0 for number in (scale_factor, min_neighbors, max_angle) if number):
            raise ValueError("scale_factor, min_neighbors and max_angle must be numbers, and not negative")
        self._is_chosen = model is not None or cascade is not None
        if not self._is_chosen:
            cascade = "frontalface_default" if preset == "opencv" else "frontalface_alt"
        self._label = os.path.basename(os.fspath(model or cascade or "")).removesuffix(".xml").removesuffix(".onnx")
        settings = {
            "searches": [{"cascade" if model is None else "model": self._label}],
            "preset": preset,
            "scale_factor": scale_factor,
            "min_neighbors": None if min_neighbors is None else operator.index(min_neighbors),
            "min_size": _size_text(min_size),
            "max_size": _size_text(max_size),
            "max_angle": max_angle,
            "mirror": bool(mirror),
            "min_confidence": min_confidence,
        }
        self._settings = json.dumps({key: value for key, value in settings.items() if value is not None}, default=float)
        self._loaded, self._device = _load(cascade, model), (backend, device, threads)
        self._search = Search(self._settings, self._loaded.native)
        devices(*self._device)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_search"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._search = Search(self._settings, self._loaded.native)

    @property
    def device(self) -> str:
        """The backend and the device that large pictures go to. Reading it waits until a GPU has been opened."""
        return devices(*self._device).best().name

    def detect(self, image: Image, *, order: Order = None) -> Detections:
        """Returns what is found in one picture."""
        picture = read(image, order)
        rows = devices(*self._device).run(
            self._loaded,
            picture.pixels,
            lambda device, pixels: self._search.detect(device, pixels, picture.is_bgr),
        )
        found = (Detection(*row[:-1], tuple((x, y) for x, y in row[-1] or ()) or None, self._label) for row in rows)
        return Detections(tuple(found))

    def detect_many(self, images: Iterable[Image], *, order: Order = None) -> list[Detections]:
        """Returns what is found in each picture, in order. Several files are decoded at once. Ctrl-C stops it."""
        # This import takes longer than all of haarscope's own.
        from concurrent.futures import Future, ThreadPoolExecutor

        shape: tuple[int, ...] = getattr(images, "shape", ())
        if isinstance(images, str | os.PathLike) or len(shape) == 3 and shape[2] <= 4:
            raise TypeError("detect_many takes several pictures: for a folder, pass sorted(Path(folder).glob('*.jpg'))")
        results: list[Detections] = []
        pending: deque[Future[Detections]] = deque()
        workers = self._device[2] or os.cpu_count() or 1
        with ThreadPoolExecutor(workers) as pool:
            for image in images:
                pending.append(pool.submit(self.detect, image, order=order))
                # A picture in memory is finished before the next is taken, because a video's reader may reuse it.
                while len(pending) > (workers if isinstance(image, str | os.PathLike) else 0):
                    results.append(pending.popleft().result())
            return results + [future.result() for future in pending]

    def _masks(self, style: Style, shape: Shape, margin: float) -> str:
        if not self._is_chosen:
            raise ValueError("the default cascade misses too many faces to hide them: use Detector(model='yunet')")
        if style not in ("blur", "pixelate", "solid") or shape not in ("oval", "box"):
            raise ValueError(f"a style is blur, pixelate or solid, and a shape oval or box, not {style} and {shape}")
        return json.dumps({"style": style.title(), "shape": shape.title(), "margin": _checked_margin(margin)})

    def hide(
        self, image: Image, *, order: Order = None, style: Style = "blur", shape: Shape = "oval", margin: float = 0.3
    ) -> Image:
        """Returns a copy of a picture with its faces hidden, in the same form. A path gives RGB or grey.

        A face that the detector misses stays visible. It warns if nothing is hidden, or if a doubtful face is left.
        """
        picture, masks = read(image, order), self._masks(style, shape, margin)
        copy, concerns = devices(*self._device).run(
            self._loaded, picture.contiguous_rgb(), lambda device, pixels: self._search.hide(device, pixels, masks)
        )
        for concern in concerns:
            warn(f"{os.fspath(image)}: {concern}" if isinstance(image, str | os.PathLike) else concern)
        return picture.like_original(copy)

    def hide_file(
        self, source: FilePath, target: FilePath, *, style: Style = "blur", shape: Shape = "oval", margin: float = 0.3
    ) -> list[str]:
        """Writes a copy of a picture or a video with its faces hidden, as `haarscope hide` does. Video needs ffmpeg.

        It returns what to look at in the copy. A failure or Ctrl-C leaves no file.
        """
        masks = self._masks(style, shape, margin)
        if os.path.isdir(target) or not os.path.splitext(target)[1]:
            raise ValueError(f"{os.fspath(target)}: the target is a file's name, whose extension chooses the format")
        return self._search.hide_file(devices(*self._device).private(), os.fspath(source), os.fspath(target), masks)

    def crop(
        self,
        image: Image,
        *,
        order: Order = None,
        size: int | tuple[int, int] | None = None,
        margin: float = 0.5,
        largest: bool = False,
        align: bool = False,
    ) -> list[Image]:
        """Returns a portrait of each face, from the largest down, in the form that `hide` gives.

        `size` is a width and a height. `margin` is the share of the face's height that is added above and below it.
        `align` levels the eyes, and needs a network.
        """
        sides = None if size is None else _width_and_height(size)
        if sides and not all(1 <= side <= _MAX_CROP_SIDE for side in sides):
            raise ValueError(f"a crop's sides must be from 1 to {_MAX_CROP_SIDE}, not {sides}")
        if align and not isinstance(self._loaded.native, Model):
            raise ValueError("align needs the landmarks of a network: give model='yunet'")
        options = {"size": sides, "margin": _checked_margin(margin), "largest": bool(largest), "align": bool(align)}
        picture = read(image, order)
        crops = devices(*self._device).run(
            self._loaded,
            picture.contiguous_rgb(),
            lambda device, pixels: self._search.crop(device, pixels, json.dumps(options)),
        )
        return [picture.like_original(portrait) for portrait in crops]


def _network_by_default(search: dict[str, Any]) -> Detector:
    is_chosen = search.get("cascade") is not None or search.get("model") is not None
    return Detector(**search) if is_chosen else Detector(**{**search, "model": "yunet"})


def detect(image: Image, *, order: Order = None, **search: Any) -> Detections:
    """Finds faces in one picture. The other arguments are those of `Detector`."""
    return Detector(**search).detect(image, order=order)


def hide(
    image: Image,
    *,
    order: Order = None,
    style: Style = "blur",
    shape: Shape = "oval",
    margin: float = 0.3,
    **search: Any,
) -> Image:
    """Does `Detector.hide`, with the network by default. The other arguments are those of `Detector`."""
    return _network_by_default(search).hide(image, order=order, style=style, shape=shape, margin=margin)


def hide_file(
    source: FilePath,
    target: FilePath,
    *,
    style: Style = "blur",
    shape: Shape = "oval",
    margin: float = 0.3,
    **search: Any,
) -> list[str]:
    """Does `Detector.hide_file`, with the network by default. The other arguments are those of `Detector`."""
    return _network_by_default(search).hide_file(source, target, style=style, shape=shape, margin=margin)


def crop(
    image: Image,
    *,
    order: Order = None,
    size: int | tuple[int, int] | None = None,
    margin: float = 0.5,
    largest: bool = False,
    align: bool = False,
    **search: Any,
) -> list[Image]:
    """Does `Detector.crop`, with the network by default. The other arguments are those of `Detector`."""
    return _network_by_default(search).crop(image, order=order, size=size, margin=margin, largest=largest, align=align)
