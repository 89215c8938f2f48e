"""Trains a cascade from files, as `haarscope train` does."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from . import _native
from ._devices import choose

PathLike = str | os.PathLike[str]


@dataclass(frozen=True)
class Stage:
    """How a stage did: the shares of its positive and of its negative samples that it passes."""

    number: int
    trees: int
    hit_rate: float
    false_alarm_rate: float


@dataclass(frozen=True)
class Training:
    """A finished cascade, and how it does on the objects and backgrounds that were kept aside."""

    path: Path
    stages: int
    window: tuple[int, int]
    ending: str
    objects: int
    found: int
    backgrounds: int
    false_positives: int


def _paths(paths: PathLike | Iterable[PathLike]) -> list[str]:
    return [os.fspath(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]


def train(
    output: PathLike,
    *,
    truth: PathLike | None = None,
    positives: PathLike | Iterable[PathLike] = (),
    backgrounds: PathLike | Iterable[PathLike] = (),
    images: PathLike | None = None,
    category: str | int | None = None,
    only_backgrounds: bool = False,
    window: tuple[int, int] | None = None,
    features: Literal["haar", "lbp"] | None = None,
    stages: int | None = None,
    num_positives: int | None = None,
    num_negatives: int | None = None,
    min_hit_rate: float | None = None,
    max_false_alarm_rate: float | None = None,
    mirror: bool | None = None,
    seed: int | None = None,
    overwrite: bool = False,
    backend: str | None = None,
    device: str = "",
    threads: int = 0,
    progress: Callable[[Stage], object] | None = None,
) -> Training:
    """Trains a cascade, and writes it to `output`. If it is stopped, the same call resumes it.

    The arguments are the options of `haarscope train`. `progress` is called after each stage.
    """
    arguments = {
        "output": output,
        "overwrite": bool(overwrite),
        "truth": truth,
        "positives": _paths(positives),
        "backgrounds": _paths(backgrounds),
        "images": images,
        "category": None if category is None else str(category),
        "only_backgrounds": bool(only_backgrounds),
        "window": window,
        "features": features,
        "stages": stages,
        "num_positives": num_positives,
        "num_negatives": num_negatives,
        "min_hit_rate": min_hit_rate,
        "max_false_alarm_rate": max_false_alarm_rate,
        "mirror": mirror,
        "seed": seed,
    }
    outcome = _native.train(
        arguments, choose(backend, device, threads), lambda *stage: progress and progress(Stage(*stage))
    )
    return Training(Path(output), *outcome)
