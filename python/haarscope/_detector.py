"""haarscope's own API: a reusable `Detector`, and functions for a single picture."""

import operator
import os
from collections import deque
from collections.abc import Iterable
from typing import Any, Literal

from ._devices import choose, shared_device
from ._loaded import FilePath, Loaded, bundled_cascade, from_file
from ._native import Cascade, Model, Search, Settings
from ._pictures import Image, Order, read
from ._results import Detections
from ._warnings import warn

Size = int | tuple[int, int] | str | None
Style = Literal["blur", "pixelate", "solid"] | None
Shape = Literal["oval", "box"] | None


def _width_and_height(size: int | tuple[int, int]) -> tuple[int, int]:
    if isinstance(size, str):
        raise TypeError(f"write a size as a number or as a pair such as (400, 500), not {size!r}")
    width, height = size if isinstance(size, Iterable) else (size, size)
    return operator.index(width), operator.index(height)


def _size_limit(size: Size) -> str | tuple[int, int] | None:
    return size if size is None or isinstance(size, str) else _width_and_height(size)


def _load(settings: Settings) -> Loaded[Any]:
    path = settings.fetch()
    if path is None:
        return bundled_cascade(settings.label)
    return from_file(Model, path) if settings.is_model else from_file(Cascade, path)


class Detector:
    """Finds, hides and crops faces with one cascade or network. It can be pickled, and shared by threads.

    A picture is a path, a Pillow image or an array of bytes. An array with colours needs `order="rgb"` or `"bgr"`.
    An argument that is `None` has the default of the command with the method's name.
    """

    _job = "detect"
    """The command whose default search it has."""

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
        self._arguments = {
            "cascade": cascade and os.fspath(cascade),
            "model": model and os.fspath(model),
            "preset": preset,
            "scale_factor": scale_factor,
            "min_neighbors": min_neighbors,
            "min_size": _size_limit(min_size),
            "max_size": _size_limit(max_size),
            "max_angle": max_angle,
            "mirror": bool(mirror),
            "min_confidence": min_confidence,
        }
        settings = Settings(self._job, self._arguments)
        self._label = settings.label
        self._loaded = _load(settings)
        self._search = Search(settings, self._loaded.native)
        self._device = (backend, device, threads)
        shared_device(*self._device)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_search"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._search = Search(Settings(self._job, self._arguments), self._loaded.native)

    @property
    def device(self) -> str:
        """The backend and the device that large pictures go to. Reading it waits until a GPU has been opened."""
        return shared_device(*self._device).final_name()

    def detect(self, image: Image, *, order: Order = None) -> Detections:
        """Returns what is found in one picture."""
        picture = read(image, order)
        return Detections(
            self._search.detect(shared_device(*self._device), picture.pixels, picture.is_bgr), self._label
        )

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

    def _check_fit_to_hide(self) -> None:
        if self._job == "detect" and self._arguments["cascade"] is None and self._arguments["model"] is None:
            raise ValueError("the default cascade misses too many faces to hide them: use Detector(model='yunet')")

    def hide(
        self,
        image: Image,
        *,
        order: Order = None,
        style: Style = None,
        shape: Shape = None,
        margin: float | None = None,
    ) -> Image:
        """Returns a copy of a picture with its faces hidden, in the same form. A path gives RGB or grey.

        A face that the detector misses stays visible. It warns if nothing is hidden, or if a doubtful face is left.
        """
        self._check_fit_to_hide()
        picture = read(image, order)
        file = os.fspath(image) if isinstance(image, str | os.PathLike) else None
        copy, concerns = self._search.hide(
            shared_device(*self._device), picture.contiguous_rgb(), file, (style, shape, margin)
        )
        for concern in concerns:
            warn(f"{file}: {concern}" if file else concern)
        return picture.like_original(copy)

    def hide_file(
        self,
        source: FilePath,
        target: FilePath,
        *,
        style: Style = None,
        shape: Shape = None,
        margin: float | None = None,
        no_sound: bool = False,
        overwrite: bool = False,
    ) -> list[str]:
        """Writes a copy of a picture or a video with its faces hidden, as `haarscope hide` does. Video needs ffmpeg.

        It returns what to look at in the copy. A failure or Ctrl-C leaves no file. Without `overwrite`, it raises
        `FileExistsError` for a target that haarscope did not write, or that has been changed since.
        """
        self._check_fit_to_hide()
        masks = (style, shape, margin)
        return self._search.hide_file(
            choose(*self._device), os.fspath(source), os.fspath(target), masks, (bool(no_sound), bool(overwrite))
        )

    def crop(
        self,
        image: Image,
        *,
        order: Order = None,
        size: int | tuple[int, int] | None = None,
        margin: float | None = None,
        largest: bool = False,
        align: bool = False,
    ) -> list[Image]:
        """Returns a portrait of each face, from the largest down, in the form that `hide` gives.

        `size` is a width and a height. `margin` is the share of the face's height that is added above and below it.
        `align` levels the eyes.
        """
        sides = None if size is None else _width_and_height(size)
        picture = read(image, order)
        device = shared_device(*self._device)
        crops = self._search.crop(device, picture.contiguous_rgb(), sides, margin, bool(largest), bool(align))
        return [picture.like_original(portrait) for portrait in crops]


class _Hider(Detector):
    _job = "hide"


class _Cropper(Detector):
    _job = "crop"


def detect(image: Image, *, order: Order = None, **search: Any) -> Detections:
    """Finds faces in one picture. The other arguments are those of `Detector`."""
    return Detector(**search).detect(image, order=order)


def hide(
    image: Image,
    *,
    order: Order = None,
    style: Style = None,
    shape: Shape = None,
    margin: float | None = None,
    **search: Any,
) -> Image:
    """Does `Detector.hide`, with the network by default. The other arguments are those of `Detector`."""
    return _Hider(**search).hide(image, order=order, style=style, shape=shape, margin=margin)


def hide_file(
    source: FilePath,
    target: FilePath,
    *,
    style: Style = None,
    shape: Shape = None,
    margin: float | None = None,
    no_sound: bool = False,
    overwrite: bool = False,
    **search: Any,
) -> list[str]:
    """Does `Detector.hide_file`, with the network by default. The other arguments are those of `Detector`."""
    return _Hider(**search).hide_file(
        source, target, style=style, shape=shape, margin=margin, no_sound=no_sound, overwrite=overwrite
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
