#!/usr/bin/env python3
"""Times `haarscope hide` and deface from start to exit, each with its defaults, on folders of photos and on videos.

Needs: cargo build --release; pip install deface onnx onnxruntime
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def seconds_to_copy(command: list[object], outputs: Path, pattern: str, count: int) -> float:
    """Runs a command, which must leave `count` files that match `pattern` in the folder `outputs`."""
    start = time.perf_counter()
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, check=False)
    seconds = time.perf_counter() - start
    if done.returncode or len(list(outputs.glob(pattern))) != count:
        sys.exit(f"{command[0]} did not write {count} copies: {done.stderr}")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("inputs", nargs="+", type=Path, metavar="FOLDER|VIDEO", help="a folder's JPEGs are used")
    parser.add_argument("--haarscope", type=Path, default=ROOT / "target/release/haarscope")
    parser.add_argument("--deface", default="deface")
    args = parser.parse_args()
    for source in args.inputs:
        with tempfile.TemporaryDirectory() as name:
            # deface writes its copies beside its inputs, so both programs get copies of those.
            folder, out = Path(name, "in"), Path(name, "out")
            folder.mkdir()
            files = [shutil.copy(file, folder) for file in (source.glob("*.jpg") if source.is_dir() else [source])]
            ours = seconds_to_copy([args.haarscope, "hide", *files, "-o", out], out, "[!.]*", len(files))
            theirs = seconds_to_copy([args.deface, "--backend", "onnxrt", *files], folder, "*_anonymized*", len(files))
        print(f"{source.name}: deface {theirs:.1f} s, haarscope {ours:.1f} s ({theirs / ours:.1f}x)", flush=True)


if __name__ == "__main__":
    main()
