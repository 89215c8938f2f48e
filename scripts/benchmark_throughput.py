#!/usr/bin/env python3
"""Times `haarscope detect` on a folder of 1080p JPEGs and on a 1080p video, from start to exit.

Each rate is set beside the two that bound it, from the same run: decoding alone, which is the same command with a
smallest size that no window reaches, and detection alone, from `haarscope bench`. CROWD is a photo of many faces.

Needs: cargo build --release; pip install -r scripts/requirements.txt; ffmpeg; haarscope models --fetch yunet
"""

import argparse
import json
import os
import sys
import tempfile
import time
from pathlib import Path

import cv2
from benchmark import ROOT, output, scene

DISTINCT_FILES = 50
CLIP_FRAMES = 60


def write_inputs(crowd: Path, work: Path, files: int, frames: int) -> None:
    """Writes a folder of crops of the crowd, and an H.264 video that pans over it."""
    photo = scene("crowd", crowd, (2000, 1130))
    (work / "folder").mkdir()
    for index in range(files):
        path = work / f"folder/{index:06}.jpg"
        if index < DISTINCT_FILES:
            cv2.imwrite(str(path), photo[index:, index:][:1080, :1920])
        else:
            os.link(work / f"folder/{index % DISTINCT_FILES:06}.jpg", path)
    if not frames:
        return
    ffmpeg = ["ffmpeg", "-v", "error"]
    output(*ffmpeg, "-i", work / "folder/%06d.jpg", "-frames:v", CLIP_FRAMES, "-pix_fmt", "yuv420p", work / "clip.mp4")
    output(
        *ffmpeg, "-stream_loop", frames // CLIP_FRAMES - 1, "-i", work / "clip.mp4", "-c", "copy", work / "video.mp4"
    )


def detect(haarscope: Path, *arguments: object) -> tuple[float, list[str]]:
    """Returns the frames a second, and the record of each frame."""
    start = time.perf_counter()
    lines = output(haarscope, "detect", "--format", "jsonl", *arguments).splitlines()
    return len(lines) / (time.perf_counter() - start), lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("crowd", type=Path, metavar="CROWD")
    parser.add_argument("--haarscope", type=Path, default=ROOT / "target/release/haarscope")
    parser.add_argument("--files", type=int, default=5000)
    parser.add_argument("--frames", type=int, default=1200, help="0 leaves out the video, and needs no ffmpeg")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        write_inputs(args.crowd, work, args.files, args.frames)
        inputs = [work / "folder", work / "video.mp4"] if args.frames else [work / "folder"]
        decoding = [detect(args.haarscope, "--backend", "cpu", "--min-size", 5000, path)[0] for path in inputs]
        for detector in [("--cascade", "frontalface_default"), ("--model", "yunet")]:
            figures = json.loads(
                output(args.haarscope, "bench", "--format", "json", *detector, work / "folder/000000.jpg")
            )
            detection = figures["pipelined_frames_per_second"] or figures["frames_per_second"]
            for path, decoded in zip(inputs, decoding, strict=True):
                rate, records = detect(args.haarscope, *detector, path)
                first = path / "000000.jpg" if path.is_dir() else path
                expected = detect(args.haarscope, "--backend", "cpu", "--frames", 1, *detector, first)[1]
                # The last file or pass of the clip repeats the first, and by then the GPU has taken over.
                repeat = (len(records) - 1) // (period := DISTINCT_FILES if path.is_dir() else CLIP_FRAMES) * period
                found, wanted = (json.loads(record)["detections"] for record in (records[repeat], expected[0]))
                if len(found) != len(wanted) or (detector[0] == "--cascade" and found != wanted):
                    sys.exit(f"{path.name} with {detector[1]} differs from the cpu backend")
                bounds = f"decoding {decoded:.0f}, detection {detection:.0f} on {figures['backend']}"
                print(
                    f"{path.name}, {detector[1]}: {rate:.0f} frames/s; {bounds}; {rate / min(decoded, detection):.0%}"
                )


if __name__ == "__main__":
    main()
