"""Tests of `train`, and that OpenCV agrees with what it writes."""

import cv2
import haarscope
import numpy as np
import pytest


def scene(seed):
    """Returns random bars with a ring among them, and the ring's box."""
    random = np.random.default_rng(seed)
    picture = np.full((120, 160), 100, np.uint8)
    for x, y, width, height, tone in random.integers([0, 0, 3, 3, 0], [150, 110, 40, 40, 256], (40, 5)):
        picture[y : y + height, x : x + width] = tone
    x, y, radius = random.integers([40, 40, 15], [120, 80, 30]).tolist()
    for share, tone in [(1, 20), (0.8, 230), (0.3, 20)]:
        cv2.circle(picture, (x, y), round(radius * share), tone, -1)
    return picture, (x - radius, y - radius, 2 * radius, 2 * radius)


@pytest.mark.parametrize("features", ["haar", "lbp"])
def test_opencv_loads_a_trained_cascade_and_gives_the_same_boxes(tmp_path, features):
    lines = ["missing.png 1 0 0 30 30"]
    for seed in range(16):
        picture, box = scene(seed)
        cv2.imwrite(str(tmp_path / f"{seed}.png"), picture)
        lines.append(f"{seed}.png 1 {' '.join(map(str, box))}")
    (tmp_path / "info.dat").write_text("\n".join(lines))
    stages, options = [], {"num_positives": 400, "num_negatives": 400, "stages": 5, "backend": "cpu"}
    with pytest.warns(UserWarning, match="missing.png"):
        trained = haarscope.train(
            tmp_path / "ring.xml", truth=tmp_path / "info.dat", features=features, progress=stages.append, **options
        )
    assert [stage.number for stage in stages] == list(range(1, trained.stages + 1)) and trained.objects == 1
    theirs, ours = cv2.CascadeClassifier(str(trained.path)), haarscope.CascadeClassifier(str(trained.path))
    assert theirs.getOriginalWindowSize() == trained.window
    hits = 0
    for picture, _ in map(scene, range(100, 110)):
        expected, found = (sorted(map(tuple, one.detectMultiScale(picture, 1.1, 0))) for one in (theirs, ours))
        assert found == expected
        hits += len(found)
    assert hits > 40


def test_bad_arguments_raise(tmp_path):
    with pytest.raises(ValueError, match="nothing to learn from"):
        haarscope.train(tmp_path / "x.xml", backend="cpu")
