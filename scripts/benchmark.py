#!/usr/bin/env python3
"""Times each feature through each interface, beside a peer or a floor in the same run, and prints one table.

Nothing is timed until its output has been checked. A row whose program is missing is skipped, and named on stderr.

Needs: cargo build --release; pip install . -r scripts/requirements.txt pillow; haarscope models --fetch yunet
More peers: ffmpeg; pip install onnx onnxruntime deface torch
"""

import argparse
import sys
import tempfile
from pathlib import Path

from benchmarks import cascades, copies, filters, network, report, scaling, training, video, viewer
from benchmarks.harness import ROOT, Missing, Setup

GROUPS = {
    "cascades": [cascades.in_rust, cascades.in_python, cascades.of_one_file, cascades.of_a_folder],
    "network": [network.in_rust, network.presets, network.in_python],
    "copies": [copies.hide_files, copies.gif_copy, copies.crop_files, copies.in_python],
    "video": [video.whole_jobs],
    "video-io": [video.without_search],
    "filters": [filters.in_rust, filters.of_one_file],
    "scaling": [scaling.corrections, scaling.labels],
    "viewer": [viewer.find_and_hide],
    "training": [training.beside_opencv],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("crowd", type=Path, metavar="CROWD", help="the photo of the headline figures")
    parser.add_argument("photo", type=Path, metavar="PHOTO", help="any other photo with faces")
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="everyday photos, as JPEG")
    parser.add_argument(
        "clip", type=Path, metavar="CLIP", help="a video of people; the video groups take all in its folder"
    )
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=list(GROUPS))
    parser.add_argument("--haarscope", type=Path, default=ROOT / "target/release/haarscope")
    parser.add_argument("--seconds", type=float, default=1.0, help="the least time for each measurement")
    parser.add_argument("--training", nargs=3, type=Path, metavar=("OPENCV3/bin", "DATA", "FACES.jsonl"))
    parser.add_argument("--chart", type=Path, metavar="SVG", help="draws the 1080p crowd's times")
    args = parser.parse_args()

    rows = []
    print(report.HEADER, flush=True)
    for benchmark in (benchmark for group in args.only for benchmark in GROUPS[group]):
        with tempfile.TemporaryDirectory() as work:
            try:
                for row in benchmark(Setup.of(args, Path(work))):
                    rows.append(row)
                    print(report.line(row), flush=True)
            except Missing as missing:
                print(f"{benchmark.__module__}.{benchmark.__name__} is skipped: {missing}", file=sys.stderr)
    if args.chart:
        args.chart.write_text(report.chart([row for row in rows if row.is_headline]), encoding="utf-8")


if __name__ == "__main__":
    main()
