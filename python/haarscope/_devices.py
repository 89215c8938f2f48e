"""Decides which device does each search, and keeps that safe across threads and forks.

A GPU takes up to a few seconds to open and to compile for, which is longer than most scripts run. So `auto` starts on
the CPU. Once a cascade or a network gets a second large picture, a thread prepares the GPU for it, and later calls use
that. Small pictures always stay on the CPU.
"""

import functools
import os
import sys
import threading
import warnings
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TypeVar
from weakref import WeakSet

from ._native import Device
from ._pixels import Pixels

Result = TypeVar("Result")

_SMALL_PIXELS = 128 * 128

_has_tried_gpu = False
# GPU drivers cannot be used in the child of a process that has loaded them.
_is_gpu_lost = False
_lock = threading.Lock()
_all: dict[tuple[str, str, int], "Devices"] = {}


def _forget_after_fork() -> None:
    global _is_gpu_lost, _lock
    _is_gpu_lost, _lock = _has_tried_gpu, threading.Lock()
    _all.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_after_fork)


@functools.cache
def _lock_against_forks() -> AbstractContextManager[object]:
    """Returns a lock that every later fork waits for.

    A child that is forked while a thread is inside a GPU driver inherits its held locks, and hangs as it exits.
    The lock is made on first use, so that importing the package does not pay for importing `logging`.
    """
    # Fork handlers run in the reverse order of their registration. Logging's must come after this one, because it takes
    # a lock that the awaited thread needs in order to log a warning.
    import logging  # noqa: F401

    lock = threading.RLock()

    def wait_until_free() -> None:
        # Python forks even if a handler raises, so Ctrl-C must not cut the wait short.
        try:
            with lock:
                pass
        except KeyboardInterrupt:
            wait_until_free()
            raise

    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=lock.acquire, after_in_parent=lock.release, after_in_child=lock.release)
        os.register_at_fork(before=wait_until_free)
    return lock


def default_backend() -> str:
    return os.environ.get("HAARSCOPE_BACKEND") or "auto"


def usable_choice(backend: str, name: str, threads: int) -> tuple[str, str, int]:
    """Prepares the process for a device that is about to be opened, and returns what to open."""
    global _has_tried_gpu
    if backend not in ("cpu", "reference"):
        if _is_gpu_lost:
            warnings.warn("haarscope: a forked process cannot use the GPU, so it uses the CPU", stacklevel=2)
            return "cpu", "", threads
        _has_tried_gpu = True
        # Without a desktop session, Mesa's device-selection layer prints an error, so it is turned off.
        if sys.platform == "linux" and "XDG_RUNTIME_DIR" not in os.environ:
            os.environ.setdefault("NODEVICE_SELECT", "1")
    return backend, name, threads


def _open(backend: str, name: str, threads: int) -> Device:
    return Device(*usable_choice(backend, name, threads))


class Devices:
    """The devices of this process for one choice of backend."""

    def __init__(self, backend: str, name: str, threads: int) -> None:
        self._choice = backend, name, threads
        self._is_automatic = backend == "auto" and not name
        self._first = _open("cpu" if self._is_automatic else backend, name, threads)
        self._best: Device | None = None if self._is_automatic and not _is_gpu_lost else self._first
        self._opening = threading.Lock()
        self._seen: WeakSet[object] = WeakSet()
        self._started: WeakSet[object] = WeakSet()
        self._ready: WeakSet[object] = WeakSet()

    def best(self) -> Device:
        """Returns the fastest device, and waits until it is open."""
        with self._opening:
            if self._best is None:
                device = _open(*self._choice)
                self._best = device if device.is_gpu else self._first
            return self._best

    def private(self) -> Device:
        """Opens a new handle to the fastest device, for long work that must not hold up others."""
        lacks_gpu = self._is_automatic and not self.best().is_gpu
        return _open("cpu", *self._choice[1:]) if lacks_gpu else _open(*self._choice)

    def run(self, detector: object, pixels: Pixels, search: Callable[[Device, Pixels], Result]) -> Result:
        """Calls `search` with the device that suits it. It may be called again on a thread, to prepare the GPU."""
        if self._best is self._first or pixels.shape[0] * pixels.shape[1] <= _SMALL_PIXELS:
            return search(self._first, pixels)
        if detector in self._ready:
            return search(self.best(), pixels)
        result = search(self._first, pixels)
        if detector in self._seen and detector not in self._started:
            self._started.add(detector)
            self._prepare_on_a_thread(detector, pixels, search)
        self._seen.add(detector)
        return result

    def _prepare_on_a_thread(
        self, detector: object, pixels: Pixels, search: Callable[[Device, Pixels], object]
    ) -> None:
        # The thread gets a copy, because the caller may free the memory under the array.
        copy, lock = pixels.copy(), _lock_against_forks()

        def prepare() -> None:
            with lock:
                if self.best().is_gpu:
                    search(self.best(), copy)
                    self._ready.add(detector)

        # It is no daemon, because drivers can crash if the process ends in the middle of a call.
        threading.Thread(target=prepare, daemon=False).start()


def devices(backend: str | None = None, name: str = "", threads: int = 0) -> Devices:
    """Returns the shared devices for a backend, which by default is `$HAARSCOPE_BACKEND` or else `auto`."""
    key = (backend or "", name, threads)
    if found := _all.get(key):
        return found
    with _lock:
        if key not in _all:
            _all[key] = Devices(backend or default_backend(), name, threads)
        return _all[key]
