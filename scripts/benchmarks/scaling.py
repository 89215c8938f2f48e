"""Times the jobs whose size is set by a list, each at two sizes that are ten times apart."""

import json
from functools import partial

import numpy as np

from .copies import ffmpeg, time_job
from .harness import Row, Rows, Setup, check, resized

FRAMES_PER_CORRECTION = 3
# The side of each label, and of the picture of one face that is repeated under them.
TILE = 32


def corrections(setup: Setup) -> Rows:
    for count in (1_000, 10_000):
        frames, clip, file = count * FRAMES_PER_CORRECTION, setup.work / "clip.mp4", setup.work / "corrections.json"
        ffmpeg("-f", "lavfi", "-i", "testsrc2=size=160x120", "-frames:v", frames, clip)
        faces = [
            {"action": "hide", "boxes": [{"frame": first, "x": first % 100, "y": 40, "width": 24, "height": 24}]}
            for first in range(0, frames, FRAMES_PER_CORRECTION)
        ]
        times = []
        for listed in (faces, faces[:1]):
            file.write_text(json.dumps({"version": 2, "corrections": {clip.name: {"faces": listed}}}))
            time, copies = time_job(setup, "hide", "--boxes", file, "--only-boxes", clip)
            check(len(copies) == 1, "the corrected copy")
            times.append(time)
        name = f"{count:,} corrections, {frames:,} frames"
        yield Row("`hide --boxes`", "Command", name, times[0], {"One correction": times[1]})


def labels(setup: Setup) -> Rows:
    found = setup.json("detect", "--model", "yunet", "--format", "jsonl", setup.crowd)
    face = found["detections"][0]
    side = face["height"] * 5 // 4
    left, top = face["x"] - (side - face["width"]) // 2, face["y"] - side // 10
    scale = TILE / side
    crowd = resized(setup.crowd, (round(found["width"] * scale), round(found["height"] * scale)))
    tile = crowd[round(top * scale) :, round(left * scale) :][:TILE, :TILE]
    for across in (32, 100):
        photo, truth = setup.saved("tiles.png", np.tile(tile, (across, across, 1))), setup.work / "truth.jsonl"
        places = range(0, across * TILE, TILE)
        boxes = [{"x": x, "y": y, "width": TILE, "height": TILE} for x in places for y in places]
        truth.write_text(json.dumps({"file": photo.name, "faces": boxes}))
        evaluate = partial(setup.json, "evaluate", "--model", "yunet", "--truth", truth, "--format", "json")
        check(evaluate()["found"] > len(boxes) / 2, "the score")
        floor = {"`detect`": setup.median_ms(partial(setup.run, "detect", "--model", "yunet", photo))}
        yield Row("`evaluate`", "Command", f"{len(boxes):,} labels in a photo", setup.median_ms(evaluate), floor)
