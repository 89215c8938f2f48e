"""Times the viewer in its test harness, which paints nothing, beside the command that does the same job."""

import os
import re
from functools import partial

from .copies import time_job
from .harness import ROOT, Row, Rows, Setup, check, output, program


def find_and_hide(setup: Setup) -> Rows:
    benchmark = [program("cargo"), "test", "--release", "--bin", "haarscope", "benchmarks::find_and_hide"]
    inputs = {name: setup.saved(f"{index}.jpg", frame) for index, (name, frame) in enumerate(setup.photos())}
    for name, path in {**inputs, f"{len(setup.everyday_photos())} photos": setup.folder}.items():
        os.environ["HAARSCOPE_INPUT"] = str(path)
        printed = output(*benchmark, "--", "--ignored", "--nocapture", folder=ROOT)
        figures = {key: float(value) for key, value in re.findall(r"(\w+)=([\d.]+)", printed)}
        if path.is_file():
            detect = partial(
                setup.json, "detect", "--backend", "cpu", "--preset", "accurate", "--format", "jsonl", path
            )
            check(figures["found"] == len(detect()["detections"]), f"Find on {name}")
            yield Row("Find", "Viewer", name, figures["find_ms"], {"The command": setup.median_ms(detect)})
        floor, copies = time_job(setup, "hide", "--backend", "cpu", path)
        check(figures["copies"] == len(copies), f"Hide on {name}")
        yield Row("Hide and export", "Viewer", name, figures["hide_ms"], {"The command": floor})
