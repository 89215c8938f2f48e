"""Runs a script that was written for OpenCV 4, unchanged.

Usage: python -m haarscope SCRIPT.py [ARGUMENT...]
"""

import multiprocessing
import multiprocessing.spawn
import os
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from ._patch import patch_cv2


class _PatchWhenUnpickled:
    def __reduce__(self) -> tuple[Callable[[], None], tuple[()]]:
        return patch_cv2, ()


def _patch_spawned_children() -> None:
    """Makes a child that is spawned, and not forked, patch cv2 before it imports the script again."""
    describe_parent = multiprocessing.spawn.get_preparation_data

    def with_patch(name: str) -> dict[str, Any]:
        return {**describe_parent(name), "haarscope": _PatchWhenUnpickled()}

    multiprocessing.spawn.get_preparation_data = with_patch
    # A fork server would import the script without that description.
    multiprocessing.set_forkserver_preload([])


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] in ("-h", "--help"):
        print(__doc__.strip(), file=sys.stdout if sys.argv[1:] else sys.stderr)
        sys.exit(0 if sys.argv[1:] else 2)
    script = sys.argv[1]
    if not os.path.isfile(script):
        print(f"haarscope: {script}: there is no such script", file=sys.stderr)
        sys.exit(2)
    sys.argv = sys.argv[1:]
    sys.path[0] = os.path.dirname(os.path.realpath(script))
    patch_cv2()
    _patch_spawned_children()
    # Unlike `runpy`, this leaves the script as `__main__` for the threads and exit handlers that outlive its last line.
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = os.path.abspath(script)
    exec(compile(Path(script).read_bytes(), module.__file__, "exec"), vars(module))


if __name__ == "__main__":
    main()
