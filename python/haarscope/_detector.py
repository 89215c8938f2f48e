"""haarscope's own API, as a reusable `Detector`."""

import operator
import os
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any, Literal

import numpy as np

from . import _hiding
from ._devices import choose, shared_device
from ._hiding import Shape, Style
from ._loaded import FilePath, Loaded, bundled_cascade, from_file
from ._native import Cascade, Model, Search, Settings, Video
from ._pictures import Image, Order, is_bgr, is_path, path_of, read
from ._results import Boxes, Detections, Frame
from ._warnings import warn

Size = int | tuple[int, int] | str | None


def _width_and_height(size: int | tuple[int, int]) -> tuple[int, int]:
    if isinstance(size, str):
        raise TypeError(f"write a size as a number or as a pair such as (400, 500), not {size!r}")
    width, height = size if isinstance(size, Iterable) else (size, size)
    return operator.index(width), operator.index(height)


def _size_limit(size: Size) -> str | tuple[int, int] | None:
    return size if size is None or isinstance(size, str) else _width_and_height(size)


def _settings(job: str, arguments: dict[str, Any]) -> Settings:
    """An error names the arguments without which there would be none, or another."""

    def error_with(changed: dict[str, Any]) -> Exception | None:
        try:
            Settings(job, arguments | changed)
        except (TypeError, ValueError) as error:
            return error
        return None

    try:
        return Settings(job, arguments)
    except (TypeError, ValueError) as error:
        given = [name for name, value in arguments.items() if value is not None and name != "mirror"]
        at_fault = [name for name in given if str(error_with({name: None})) != str(error)]
        # Without its detector, a setting is often wrong in another way, which is not the detector's fault.
        at_fault = [name for name in at_fault if name not in ("cascade", "model")] or at_fault
        cause = error.__cause__ or error
        raise type(error)(f"{' and '.join(at_fault)}: {cause}" if at_fault else str(cause)) from None


def _load(settings: Settings) -> Loaded[Any]:
    path = settings.fetch()
    if path is None:
        return bundled_cascade(settings.label)
    return from_file(Model, path) if settings.is_model else from_file(Cascade, path)


class Detector:
    """Finds, hides and crops faces with one cascade or network. It can be pickled, and shared by threads.

    A picture is a path, a file's bytes, an open file, a Pillow image, or an array of 8 or 16 bits. An array with
    colours needs `order="rgb"` or `"bgr"`.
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
        settings = _settings(self._job, self._arguments)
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
        picture, device = read(image, order), shared_device(*self._device)
        if isinstance(picture.content, np.ndarray) and picture.content.dtype == np.uint8:
            pixels = picture.content.view(np.uint8)
            return Detections(self._search.detect(device, pixels, picture.is_bgr), self._label, picture.size)
        return Detections(self._search.detect_in(device, picture.native()), self._label, picture.size)

    def detect_many(self, images: Iterable[Image], *, order: Order = None) -> list[Detections | None]:
        """Returns what is found in each picture, in order. Several files are decoded at once. Ctrl-C stops it.

        A file that cannot be read gives a warning, and `None` in its place.
        """
        # This import takes longer than all of haarscope's own.
        from concurrent.futures import Future, ThreadPoolExecutor

        def outcome(image: Image, future: Future[Detections]) -> Detections | None:
            error = future.exception()
            # cv2.imread gives None for a file that it cannot read.
            if image is None or not isinstance(image, np.ndarray) and isinstance(error, OSError | ValueError):
                warn(f"skipped picture {len(results)}: {error}")
                return None
            return future.result()

        is_bgr(order)
        shape: tuple[int, ...] = getattr(images, "shape", ())
        if isinstance(images, str | bytes | os.PathLike) or len(shape) == 3 and shape[2] <= 4:
            raise TypeError("detect_many takes several pictures: for a folder, pass sorted(Path(folder).glob('*.jpg'))")
        results: list[Detections | None] = []
        pending: deque[tuple[Image, Future[Detections]]] = deque()
        workers = self._device[2] or os.cpu_count() or 1
        with ThreadPoolExecutor(workers) as pool:
            for image in images:
                pending.append((image, pool.submit(self.detect, image, order=order)))
                # A picture in memory is finished before the next is taken, because a video's reader may reuse it.
                while len(pending) > (workers if is_path(image) or isinstance(image, bytes) else 0):
                    results.append(outcome(*pending.popleft()))
            while pending:
                results.append(outcome(*pending.popleft()))
        return results

    def detect_video(self, path: FilePath, *, order: Order = None) -> Iterator[Frame]:
        """Yields each frame of a video or an animation with its detections. `order` is that of the frames' colours.

        `path` may be an address. A live stream then gives only its newest frame each time, and is waited for if lost.
        """
        blue_first, video, device = is_bgr(order), Video(path_of(path, "path")), shared_device(*self._device)

        def frames() -> Iterator[Frame]:
            while (picture := video.next_frame()) is not None:
                found = Detections(self._search.detect_in(device, picture), self._label, picture.size)
                yield Frame(picture.index, picture.time, picture.pixels(blue_first), found)

        return frames()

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
        boxes: Boxes | None = None,
        only_boxes: bool = False,
    ) -> Image:
        """Returns a copy of a picture with its faces hidden, in the same form. A file gives an array in `order`.

        `boxes` are hidden too: detections, or rows of x, y, width and height. With `only_boxes`, nothing else is.
        A face that the detector misses stays visible. It warns if nothing is hidden, or if a doubtful face is left.
        """
        if not only_boxes:
            self._check_fit_to_hide()
        search = None if only_boxes else (self._search, shared_device(*self._device))
        return _hiding.hide(search, read(image, order), boxes, (style, shape, margin))

    def hide_file(
        self,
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
    ) -> list[str]:
        """Writes a copy of a picture or a video with its faces hidden, as `haarscope hide` does. Video needs ffmpeg.

        `boxes` names a file of corrections or of more boxes to hide.
        It returns what to look at in the copy. A failure or Ctrl-C leaves no file. Without `overwrite`, it raises
        `FileExistsError` for a target that haarscope did not write, or that has been changed since.
        """
        if not only_boxes:
            self._check_fit_to_hide()
        search = None if only_boxes else self._search
        masks = (style, shape, margin)
        return _hiding.hide_file(search, choose(*self._device), source, target, boxes, masks, no_sound, overwrite)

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
        framing = (sides, margin, bool(largest), bool(align))
        crops = self._search.crop(device, picture.native(), framing, picture.is_bgr)
        return [picture.like_original(portrait) for portrait in crops]
