"""Shares each open device among the threads of a process, and keeps that safe across forks and at exit."""

import atexit
import os
import sys
import threading

from ._native import Device, pause_background_work, resume_background_work

Choice = tuple[str, str, int]
"""A backend, a text that selects a device or is empty, and a number of threads."""

_lock = threading.Lock()
_open: dict[tuple[str | None, str, int], Device] = {}


def _forget_after_fork() -> None:
    global _lock
    _lock = threading.Lock()
    _open.clear()


# A thread that is inside a GPU driver makes a forked child hang, and can crash a process that is ending.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=pause_background_work, after_in_parent=resume_background_work, after_in_child=resume_background_work
    )
    os.register_at_fork(after_in_child=_forget_after_fork)
# These run in the reverse order.
atexit.register(resume_background_work)
atexit.register(pause_background_work)


def choose(backend: str | None, name: str, threads: int) -> Choice:
    """Prepares the process for opening a device. The backend is by default `$HAARSCOPE_BACKEND`, or else `auto`."""
    # Without a desktop session, Mesa's device-selection layer prints an error, so it is turned off.
    if sys.platform == "linux" and "XDG_RUNTIME_DIR" not in os.environ:
        os.environ.setdefault("NODEVICE_SELECT", "1")
    return backend or os.environ.get("HAARSCOPE_BACKEND") or "auto", name, threads


def shared_device(backend: str | None = None, name: str = "", threads: int = 0) -> Device:
    """Returns the one device of this process for a choice, and opens it on first use."""
    key = (backend, name, threads)
    if found := _open.get(key):
        return found
    with _lock:
        if key not in _open:
            _open[key] = Device(choose(*key))
        return _open[key]
