"""Times whole jobs on video beside ffmpeg, by the clock and in CPU time. The clips are the MP4 files beside CLIP."""

import json
import os
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from .copies import ffmpeg, psnr_of_bottom
from .harness import SIZES, Row, Rows, Setup, check, milliseconds

LEAST_PSNR = 40
# For each size: the bit rate, the frames of each clip that are enlarged, and how often they are played for `detect`.
ENLARGEMENTS = {"1080p": ("12M", 360, 4), "4K": ("40M", 120, 4)}


def clips(setup: Setup) -> list[Path]:
    return sorted(setup.clip.parent.glob("*.mp4"))


def clock_and_cpu(work: Callable[[], object]) -> tuple[float, float]:
    """Returns the milliseconds of a command by the clock, and those that all its processes have used."""
    before = os.times()
    elapsed = milliseconds(work)
    after = os.times()
    return elapsed, 1e3 * (after.children_user + after.children_system - before.children_user - before.children_system)


def enlarged(setup: Setup, size: str, frames: int, bit_rate: str) -> Path:
    """Joins the starts of all the clips."""
    width, height = SIZES[size]
    inputs = [word for clip in clips(setup) for word in ("-i", clip)]
    count = len(clips(setup))
    parts = [f"[{n}:v]trim=end_frame={frames},scale={width}:{height},setsar=1[v{n}];" for n in range(count)]
    graph = "".join(parts) + "".join(f"[v{n}]" for n in range(count)) + f"concat={count},setpts=N/24/TB"
    joined = setup.work / f"{size}.mp4"
    ffmpeg(*inputs, "-filter_complex", graph, "-r", 24, "-preset", "veryfast", "-b:v", bit_rate, joined)
    return joined


def both_rows(feature: str, name: str, ours: tuple[float, float], peer: str, theirs: tuple[float, float]) -> Rows:
    yield Row(feature, "Command", name, ours[0], {peer: theirs[0]})
    yield Row(f"{feature}, CPU time", "Command", name, ours[1], {peer: theirs[1]})


def time_hide(setup: Setup, clip: Path, *options: object) -> tuple[tuple[float, float], Path]:
    out = setup.work / "out"
    shutil.rmtree(out, ignore_errors=True)
    times = clock_and_cpu(partial(setup.run, "hide", clip, "-o", out, *options))
    check(psnr_of_bottom(clip, out / clip.name) >= LEAST_PSNR, f"the copy of {clip.name}")
    return times, out / clip.name


def whole_jobs(setup: Setup) -> Rows:
    for size, (bit_rate, frames, plays) in ENLARGEMENTS.items():
        clip = enlarged(setup, size, frames, bit_rate)
        count = frames * len(clips(setup))
        looped = setup.work / f"looped-{size}.mp4"
        ffmpeg("-stream_loop", plays - 1, "-i", clip, "-c", "copy", looped)
        decoding = clock_and_cpu(partial(ffmpeg, "-i", looped, "-f", "null", "-"))
        for feature, options in [("`detect`", []), ("`detect --model yunet`", ["--model", "yunet"])]:
            results = setup.work / "results.jsonl"
            # The short clip takes another way through the decoders, and warms the driver's cache of kernels.
            once = setup.run("detect", *options, "--format", "jsonl", clip).splitlines()
            ours = clock_and_cpu(partial(setup.run, "detect", *options, looped, "-o", results, "--overwrite"))
            found = [[json.loads(line)["detections"] for line in lines] for lines in (once, results.open())]
            check(len(once) == count and found[0] * plays == found[1], f"{feature} at {size}")
            yield from both_rows(feature, f"{count * plays:,} frames of {size}", ours, "ffmpeg decodes", decoding)
        ours, _ = time_hide(setup, clip)
        encoding = milliseconds(partial(ffmpeg, "-i", clip, setup.work / "again.mp4"))
        yield Row("`hide`", "Command", f"{count:,} frames of {size}", ours[0], {"ffmpeg encodes": encoding})


def without_search(setup: Setup) -> Rows:
    """Reads and copies each clip as it is. The copy's faces have been found beforehand."""
    for clip in clips(setup):
        ours = clock_and_cpu(partial(setup.run, "detect", "--min-size", 10_000, clip))
        decoding = clock_and_cpu(partial(ffmpeg, "-i", clip, "-an", "-f", "null", "-"))
        yield Row("Reading, CPU time", "Command", clip.name, ours[1], {"ffmpeg decodes": decoding[1]})
        boxes = setup.work / "boxes.jsonl"
        boxes.write_text(setup.run("detect", "--model", "yunet", "--format", "jsonl", clip))
        ours, copy = time_hide(setup, clip, "--only-boxes", "--boxes", boxes)
        encoding = clock_and_cpu(partial(ffmpeg, "-i", clip, setup.work / "again.mp4"))
        name = f"{clip.name}, copy {copy.stat().st_size / clip.stat().st_size:.2f}× as large"
        yield Row("`hide --only-boxes`, CPU time", "Command", name, ours[1], {"ffmpeg encodes": encoding[1]})
