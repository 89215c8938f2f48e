#!/usr/bin/env python3
"""Measures the CPU time of a copy of each clip with its faces hidden, beside ffmpeg alone with the same settings.

The faces are found beforehand, so haarscope's time is that of `hide --only-boxes` and its ffmpeg processes: decoding
twice, painting and encoding. Times are reported only if the copy has a PSNR of 42 dB or more beside the faces. A clip
must be 8-bit MP4, and have a strip at its left or bottom that no face enters.

Needs: cargo build --release; ffmpeg with libx264
"""

import argparse
import json
import re
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# What haarscope gives x264 by default, in media/src/output/video/codec.rs.
SAME_SETTINGS = ["-c:v", "libx264", "-crf", "16", "-x264-params", "qpmax=17", "-c:a", "copy"]


def run(*command: object) -> tuple[float, subprocess.CompletedProcess[str]]:
    """Runs a command, and returns the user and system seconds that it and its children took."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(done.stderr)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, done


def x264_settings(video: Path) -> bytes:
    """Returns the settings that x264 has recorded in a video."""
    found = re.search(rb"options: ([^\0]*)", video.read_bytes())
    return found[1] if found else sys.exit(f"{video} was not encoded by x264")


def psnr_beside(faces: list[dict[str, int]], height: int, clip: Path, copy: Path) -> float:
    """Compares the strip to the left of all the masks, or the one below them if that is wider."""
    left = min(face["x"] - face["width"] // 2 for face in faces) // 16 * 16
    below = (height - max(face["y"] + face["height"] * 3 // 2 for face in faces)) // 16 * 16
    crop = f"crop={left}:ih:0:0" if left > below else f"crop=iw:{below}:0:ih-oh"
    log = run("ffmpeg", "-i", clip, "-i", copy, "-lavfi", f"[0]{crop}[a];[1]{crop}[b];[a][b]psnr", "-f", "null", "-")
    return float(re.findall(r"average:(\S+)", log[1].stderr)[-1])


def measure(args: argparse.Namespace, clip: Path, folder: Path) -> str:
    alone, copy, boxes = folder / "alone.mp4", folder / "out" / clip.name, folder / "boxes.jsonl"
    run(args.haarscope, "detect", "--model", "yunet", clip, "-o", boxes)
    records = [json.loads(line) for line in boxes.read_text().splitlines()]
    faces = [face for record in records for face in record["detections"]] or sys.exit(f"{clip} shows no face")

    hide = [args.haarscope, "hide", "--backend", "cpu", "--boxes", boxes, "--only-boxes", clip, "-o", copy.parent]
    pairs = [(run(*hide)[0], run("ffmpeg", "-y", "-i", clip, *SAME_SETTINGS, alone)[0]) for _ in range(args.runs)]
    if x264_settings(copy) != x264_settings(alone):
        sys.exit(f"the settings differ:\n{x264_settings(copy)!r}\n{x264_settings(alone)!r}")
    psnr = psnr_beside(faces, records[0]["height"], clip, copy)
    if psnr < 42:
        sys.exit(f"the copy's PSNR is only {psnr:.1f} dB")
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    return f"{psnr:.1f} dB; ffmpeg alone {theirs:.2f} CPU-seconds, haarscope {ours:.2f} ({ours / theirs:.2f}x)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--haarscope", type=Path, default=ROOT / "target/release/haarscope")
    parser.add_argument("clips", nargs="+", type=Path, metavar="CLIP")
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    for clip in args.clips:
        with tempfile.TemporaryDirectory() as folder:
            print(f"{clip.name}: {measure(args, clip, Path(folder))}", flush=True)


if __name__ == "__main__":
    main()
