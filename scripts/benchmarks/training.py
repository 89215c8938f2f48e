"""Trains the same cascades with opencv_traincascade and with haarscope, with the same sample counts, stages and rates.

The peer takes about 20 minutes. It comes from: micromamba create -p OPENCV3 -c conda-forge libopencv=3.4.9
DATA holds faces/info.dat, backgrounds, and cars/{positive,negative,test}. FACES.jsonl labels the CMU and MIT faces.
"""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from .harness import Missing, Row, Rows, Setup, check, milliseconds, output

# haarscope's cascade counts as the peer's equal if its F1 is at most this much lower.
F1_TOLERANCE = 0.1


@dataclass(frozen=True)
class Job:
    name: str
    features: str
    window: tuple[int, int]
    positives: int
    negatives: int
    stages: int
    labels: Path
    objects: int
    backgrounds: list[Path]
    test: Path
    overlap: float


def train_peer(tools: Path, job: Job, folder: Path) -> None:
    size = ["-w", job.window[0], "-h", job.window[1]]
    vec, backgrounds = folder / "samples.vec", folder / "backgrounds.txt"
    backgrounds.write_text("".join(f"{file}\n" for part in job.backgrounds for file in sorted(part.iterdir())))
    make_samples = [tools / "opencv_createsamples", "-info", job.labels.name, "-vec", vec, "-num", job.objects]
    output(*make_samples, *size, folder=job.labels.parent)
    counts = ["-numPos", job.positives, "-numNeg", job.negatives, "-numStages", job.stages]
    train = [tools / "opencv_traincascade", "-data", folder, "-vec", vec, "-bg", backgrounds]
    output(*train, "-featureType", job.features.upper(), *size, *counts)


def train_ours(setup: Setup, job: Job, cascade: Path) -> None:
    inputs = ["--truth", job.labels, "--only-backgrounds", *(f"--backgrounds={part}" for part in job.backgrounds)]
    form = ["--features", job.features, "--window", "{}x{}".format(*job.window)]
    counts = ["--num-positives", job.positives, "--num-negatives", job.negatives, "--stages", job.stages]
    setup.run("train", "-o", cascade, *inputs, *form, *counts, "--min-hit-rate", 0.995, "--max-false-alarm-rate", 0.5)


def best_f1(setup: Setup, cascade: Path, job: Job) -> float:
    """Returns the best F1 over 1, 2, 3, 5 and 8 neighbours."""
    options = ["--truth", job.test, "--overlap", job.overlap, "--cascade", cascade, "--format", "json"]
    points = [point for point in setup.json("evaluate", *options)["curve"] if point["min_neighbors"] in (1, 2, 3, 5, 8)]
    return max(float(2 * p["found"] / (p["found"] + p["false_positives"] + p["labels"])) for p in points)


def beside_opencv(setup: Setup) -> Rows:
    if setup.training is None:
        raise Missing("--training names its peer and its data")
    tools, data, test_faces = (path.resolve() for path in setup.training)
    scenes, cars, faces = data / "backgrounds", setup.work / "cars.dat", data / "faces/info.dat"
    (setup.work / "cars").symlink_to(data / "cars/positive")
    cars.write_text("".join(f"cars/{file.name} 1 0 0 100 40\n" for file in sorted((setup.work / "cars").iterdir())))
    car_scenes, car_test = [data / "cars/negative", scenes], data / "cars/test/truth.jsonl"
    for job in [
        Job("550 cars", "haar", (40, 16), 500, 1000, 13, cars, 550, car_scenes, car_test, 0.5),
        Job("6,713 faces", "lbp", (24, 24), 5000, 3000, 16, faces, 6713, [scenes], test_faces, 0.3),
    ]:
        folder = setup.work / job.features
        folder.mkdir()
        theirs = milliseconds(partial(train_peer, tools, job, folder))
        ours = milliseconds(partial(train_ours, setup, job, folder / "ours.xml"))
        our_f1, their_f1 = (best_f1(setup, folder / name, job) for name in ("ours.xml", "cascade.xml"))
        check(our_f1 >= their_f1 - F1_TOLERANCE, f"the cascade for {job.name}")
        peers = {f"`opencv_traincascade`, F1 {their_f1:.2f}": theirs}
        yield Row(f"`train`, {job.features}, F1 {our_f1:.2f}", "Command", job.name, ours, peers)
