"""Loads cascades and networks through a cache, and keeps what is needed to load them again in another process."""

import os
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from ._native import Cascade, Model

Kind = TypeVar("Kind", Cascade, Model)
FilePath = str | os.PathLike[str]

_CACHED_FILES = 32


@dataclass(frozen=True, eq=False)
class Loaded(Generic[Kind]):
    """A cascade or a network. It is pickled as its file's contents, so that a worker needs no copy of the file."""

    native: Kind
    source: bytes | str
    """The file's contents, or the name of a bundled cascade."""

    def __reduce__(self) -> tuple[object, ...]:
        if isinstance(self.source, str):
            return bundled_cascade, (self.source,)
        return from_bytes, (type(self.native), self.source)


@lru_cache(_CACHED_FILES)
def bundled_cascade(name: str) -> Loaded[Cascade]:
    return Loaded(Cascade.bundled(name), name)


@lru_cache(_CACHED_FILES)
def from_bytes(kind: type[Kind], contents: bytes) -> Loaded[Kind]:
    return Loaded(kind.from_bytes(contents), contents)


@lru_cache(_CACHED_FILES)
def _from_file(kind: type[Kind], path: str, _version: tuple[int, ...]) -> Loaded[Kind]:
    # The compiled code goes first, because it refuses a file that is too large to read.
    native = kind.open(path)
    with open(path, "rb") as file:
        return Loaded(native, file.read())


def from_file(kind: type[Kind], path: FilePath) -> Loaded[Kind]:
    """Reads a file again only if it has changed."""
    status = os.stat(path)
    version = (status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    return _from_file(kind, os.fspath(path), version)  # type: ignore[arg-type]
