"""Times the jobs that write pictures and videos: hiding and cropping."""

import json
import re
import shutil
import subprocess
import warnings
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from .harness import CORES, Row, Rows, Setup, check, milliseconds, move_to_gpu, output, package, program

LEAST_PSNR = 42
CLIP_FRAMES = 90
PORTRAIT = (400, 500)
JPEG_QUALITY = 92


def ffmpeg(*arguments: object) -> None:
    output(program("ffmpeg"), "-v", "error", "-y", *arguments)


def clip_at_1080p(setup: Setup) -> Path:
    ffmpeg("-i", setup.clip, "-frames:v", CLIP_FRAMES, "-s", "1920x1080", "-an", "-crf", 18, setup.work / "clip.mp4")
    return setup.work / "clip.mp4"


def time_job(setup: Setup, *arguments: object) -> tuple[float, list[Path]]:
    """Returns the time of a command that writes into a folder, and the files that it has written."""
    out = setup.work / "out"
    shutil.rmtree(out, ignore_errors=True)
    return setup.median_ms(partial(setup.run, *arguments, "-o", out)), sorted(out.glob("[!.]*"))


def hide_files(setup: Setup) -> Rows:
    """deface is another program with another network, so only the number of copies is compared."""
    photos = setup.everyday_photos()
    jobs: dict[str, Callable[[], list[Path]]] = {
        "one photo": lambda: [setup.photo],
        f"{len(photos)} photos": lambda: photos,
        f"{CLIP_FRAMES} frames of 1080p": lambda: [clip_at_1080p(setup)],
    }
    for name, make_inputs in jobs.items():
        # deface writes its copies beside its inputs, so both programs get copies of those.
        folder = setup.work / name
        folder.mkdir()
        files = [shutil.copy(file, folder) for file in make_inputs()]
        ours, copies = time_job(setup, "hide", *files)
        check(len(copies) == len(files), name)
        peers = {}
        if deface := shutil.which("deface"):
            peers["deface"] = milliseconds(partial(output, deface, "--backend", "onnxrt", *files))
            check(len(list(folder.glob("*_anonymized*"))) == len(files), f"deface on {name}")
        yield Row("`hide`", "Command", name, ours, peers)


def time_copy(setup: Setup, clip: Path) -> tuple[float, Path]:
    """Times a copy whose faces have been found beforehand."""
    boxes = setup.work / "boxes.jsonl"
    boxes.write_text(setup.run("detect", "--model", "yunet", "--format", "jsonl", clip))
    time, [copy] = time_job(setup, "hide", "--boxes", boxes, "--only-boxes", clip)
    return time, copy


def psnr_of_bottom(clip: Path, copy: Path) -> float:
    """Compares a strip at the bottom left, which no face may enter."""
    crop = "crop=iw/8:ih/8:0:ih-oh"
    command = ["ffmpeg", "-i", str(clip), "-i", str(copy), "-lavfi", f"[0]{crop}[a];[1]{crop}[b];[a][b]psnr"]
    log = subprocess.run([*command, "-f", "null", "-"], capture_output=True, text=True, check=True).stderr
    return float(re.findall(r"average:(\S+)", log)[-1])


def gif_copy(setup: Setup) -> Rows:
    with_palette = "split[a][b];[a]palettegen[p];[b][p]paletteuse"
    for frames in (30, 300):
        gif = setup.work / f"{frames}.gif"
        ffmpeg("-i", setup.clip, "-vf", f"trim=end_frame={frames},scale=480:-1,{with_palette}", gif)
        ours, copy = time_copy(setup, gif)
        check(psnr_of_bottom(gif, copy) >= LEAST_PSNR, "the GIF's copy")
        floor = setup.median_ms(partial(ffmpeg, "-i", gif, "-vf", with_palette, setup.work / "alone.gif"))
        name = f"GIF of {frames} frames, copy {copy.stat().st_size / gif.stat().st_size:.2f}× as large"
        yield Row("`hide --only-boxes`", "Command", name, ours, {"ffmpeg alone": floor})


def crop_with_opencv(folder: Path, index: int, line: str) -> None:
    record = json.loads(line)
    photo = cv2.imread(record["source"])
    assert photo is not None
    for number, face in enumerate(record["detections"]):
        x, y, width, height = (face[key] for key in ("x", "y", "width", "height"))
        part = photo[max(0, y - height // 2) : y + height * 3 // 2, max(0, x - width // 2) : x + width * 3 // 2]
        portrait = cv2.resize(part, PORTRAIT, interpolation=cv2.INTER_LANCZOS4)
        cv2.imwrite(f"{folder}/{index}-{number}.jpg", portrait, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])


def crop_files(setup: Setup) -> Rows:
    """The floor is haarscope's own search, and then OpenCV's Lanczos filter and JPEG encoder on all cores."""
    search = ["--model", "yunet", "--preset", "opencv"]
    for files in ([setup.photo], setup.everyday_photos()):
        ours, portraits = time_job(setup, "crop", *search, "--size", "{}x{}".format(*PORTRAIT), *files)
        folder = setup.work / str(len(files))
        folder.mkdir()

        def floor(files: list[Path] = files, folder: Path = folder) -> None:
            lines = setup.run("detect", *search, "--format", "jsonl", *files).splitlines()
            with ThreadPoolExecutor(CORES) as threads:
                list(threads.map(partial(crop_with_opencv, folder), range(len(lines)), lines))

        peers = {"`detect`, then OpenCV": setup.median_ms(floor)}
        check(len(portraits) == len(list(folder.iterdir())), "the portraits")
        yield Row("`crop --size 400x500`", "Command", f"{len(portraits)} portraits", ours, peers)


def in_python(setup: Setup) -> Rows:
    detector = package("haarscope").Detector(model="yunet")
    check(detector.device, "opening the device")
    warnings.filterwarnings("ignore", "haarscope: perhaps a face is visible")
    for name, bgr in setup.photos():
        rgb = cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB)
        for feature, job in [("`hide`", detector.hide), ("`crop`", partial(detector.crop, size=PORTRAIT))]:
            of_bgr, of_rgb = partial(job, bgr, order="bgr"), partial(job, rgb, order="rgb")
            move_to_gpu(of_rgb)
            check(np.array_equal(np.flip(of_bgr(), -1), of_rgb()), f"{feature} on {name}")
            yield Row(feature, "Python, BGR", name, setup.median_ms(of_bgr), {"An RGB array": setup.median_ms(of_rgb)})
