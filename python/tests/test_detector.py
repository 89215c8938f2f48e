"""Tests of haarscope's own API."""

import json
import pickle
import re
import subprocess
import warnings

import haarscope
import numpy as np
import pytest
from conftest import ROOT
from PIL import Image

FACE = (177, 66, 95, 95)


def ffmpeg(folder, line):
    return subprocess.run(["ffmpeg", "-v", "error", *line.split()], cwd=folder, check=True, capture_output=True).stdout


@pytest.fixture
def spots():
    """Two white squares on dark red, as RGB."""
    picture = np.full((160, 200, 3), (60, 10, 10), np.uint8)
    picture[44:76, 44:76] = picture[84:116, 124:156] = 255
    return picture


@pytest.fixture
def spot_finder(networks):
    return haarscope.Detector(model=networks / "spot_finder.onnx")


def test_every_form_of_a_picture_gives_the_same_face(astronaut, astronaut_path, tmp_path):
    sideways, exif = Image.fromarray(astronaut).rotate(90), Image.Exif()
    exif[0x0112] = 6
    sideways.save(tmp_path / "sideways.png", exif=exif)
    found = haarscope.detect(astronaut_path)
    assert [face.box for face in found] == [FACE] and found[0].neighbors == 40
    for picture, order in [
        (str(astronaut_path), None),
        (astronaut, "rgb"),
        (astronaut[..., ::-1], "bgr"),
        (Image.fromarray(astronaut).convert("RGBA"), None),
        (Image.fromarray(astronaut).convert("CMYK"), None),
        (tmp_path / "sideways.png", None),
        (Image.open(tmp_path / "sideways.png"), None),
    ]:
        assert haarscope.detect(picture, order=order) == found


def test_results_convert_to_arrays_and_to_dictionaries(spot_finder, spots):
    found = spot_finder.detect(spots, order="rgb")
    assert np.asarray(found).tolist() == [list(face.box) for face in found] and found[1:].to_array().shape == (1, 4)
    first = json.loads(json.dumps(found.to_dicts()))[0]
    assert first["label"] == "spot_finder" and np.shape(first["landmarks"]) == (5, 2) and first["confidence"] > 0.7
    assert haarscope.detect(spots[..., 0]).to_array().shape == (0, 4)
    assert pickle.loads(pickle.dumps(spot_finder)).detect(spots, order="rgb") == pickle.loads(pickle.dumps(found))


def test_presets_and_sizes_reach_the_search(astronaut):
    head = np.rot90(astronaut[20:200, 130:310, 1])
    assert not haarscope.detect(head)
    [face] = haarscope.detect(head, preset="any-angle", min_size="30%")
    assert -105 < face.angle < -75 and face.confidence > 0.9 and face.label == "frontalface_alt"
    assert not haarscope.detect(astronaut[..., 1], min_size=(150, 150), scale_factor=np.float32(1.2))


def test_a_batch_keeps_its_order_and_reads_a_reused_array_in_time(astronaut, astronaut_path):
    def pictures():
        frame = np.zeros((512, 512), np.uint8)
        for has_face in [True, False, True]:
            frame[:] = astronaut[..., 1] * has_face
            yield from (astronaut_path, frame)

    assert [len(found) for found in haarscope.Detector(min_size=60).detect_many(pictures())] == [1, 1, 1, 0, 1, 1]


def test_hide_and_crop_give_back_the_form_that_they_got(spot_finder, spots):
    hidden = spot_finder.hide(spots, order="rgb", style="solid")
    assert hidden.max() == 60 and spots.max() == 255 and hidden[60, 60].tolist() == [0, 0, 0]
    assert (spot_finder.hide(spots[..., ::-1], order="bgr", style="solid") == hidden[..., ::-1]).all()
    assert (np.asarray(spot_finder.hide(Image.fromarray(spots), style="solid")) == hidden).all()
    assert spot_finder.hide(spots[..., 0]).shape == (160, 200)
    with pytest.warns(match="nothing is hidden"):
        spot_finder.hide(spots * 0, order="rgb")

    crops = spot_finder.crop(spots[..., ::-1], order="bgr")
    assert [crop.shape for crop in crops] == [(64, 64, 3)] * 2 and crops[0][0, 0].tolist() == [10, 10, 60]
    assert [crop.size for crop in spot_finder.crop(Image.fromarray(spots), size=(40, 50), largest=True)] == [(40, 50)]


def test_hide_file_copies_a_video_and_never_replaces_its_input(spot_finder, spots, tmp_path):
    Image.fromarray(spots).save(tmp_path / "a.png")
    ffmpeg(tmp_path, "-loop 1 -i a.png -frames:v 5 a.mp4")
    assert spot_finder.hide_file(tmp_path / "a.mp4", tmp_path / "b.mp4", style="solid") == []
    levels = ffmpeg(tmp_path, "-i b.mp4 -f rawvideo -pix_fmt gray -")
    assert len(levels) == 5 * 160 * 200 and max(levels) < 60
    with pytest.raises(ValueError, match="it is an input"):
        spot_finder.hide_file(tmp_path / "a.png", tmp_path / "a.png")
    with pytest.raises(ValueError, match="a.mp4: it has several frames"):
        spot_finder.detect(tmp_path / "a.mp4")


def test_mistakes_raise_clear_errors(astronaut, spot_finder, monkeypatch, tmp_path):
    for name in ["HF_HUB_OFFLINE", "HF_HUB_CACHE", "HAARSCOPE_MODELS"]:
        monkeypatch.setenv(name, "1" if "OFFLINE" in name else str(tmp_path))
    for call, kind, message in [
        (lambda: haarscope.detect(astronaut), ValueError, "order='bgr'"),
        (lambda: haarscope.Detector().hide(astronaut, order="rgb"), ValueError, "misses too many"),
        (lambda: haarscope.hide(astronaut, order="rgb", cascade=None), ValueError, "HAARSCOPE_MODELS"),
        (lambda: spot_finder.detect_many(astronaut, order="rgb"), TypeError, "several pictures"),
        (lambda: spot_finder.hide_file("a.png", tmp_path), ValueError, "a file's name"),
        (lambda: haarscope.detect([[1]]), TypeError, "not list"),
        (lambda: haarscope.detect("gone.jpg"), FileNotFoundError, "gone.jpg"),
        (lambda: haarscope.Detector(cascade="nose"), ValueError, "frontalface_default"),
        (lambda: haarscope.Detector(preset="best"), ValueError, "accurate"),
        (lambda: haarscope.Detector(backend="cuda"), ValueError, "wgpu"),
        (lambda: haarscope.Detector(min_size="big"), ValueError, "size"),
        (lambda: haarscope.Detector(model="yunet", scale_factor=1.2), ValueError, "for cascades"),
        (lambda: haarscope.hide(astronaut, order="rgb"), ValueError, "HAARSCOPE_MODELS"),
        (lambda: spot_finder.hide(astronaut, order="rgb", margin=-1), ValueError, "margin"),
        (lambda: spot_finder.crop(astronaut[:0], order="rgb"), ValueError, "no pixels"),
    ]:
        with pytest.raises(kind, match=message):
            call()


@pytest.mark.parametrize("backend", ["auto", "wgpu", "opencl"])
def test_a_child_that_is_forked_after_a_detection_works_and_exits(run_python, astronaut_path, backend):
    script = """if True:
        import os, sys, haarscope
        detector = haarscope.Detector()
        def search():
            print(detector.detect(sys.argv[1])[0].box, len(detector.detect(sys.argv[2])), flush=True)
        search()
        if os.fork():
            assert os.wait()[1] == 0
        search()"""
    printed = run_python("-c", script, astronaut_path, ROOT / "tests/data/turned.heic", HAARSCOPE_BACKEND=backend)
    assert printed == f"{FACE} 1\n" * 3


def test_a_fork_while_the_gpu_is_being_prepared_gives_a_child_that_uses_the_cpu_and_exits(run_python):
    script = """if True:
        import os, signal, time, warnings
        import haarscope, numpy as np
        signal.alarm(120)
        detector, picture = haarscope.Detector(), np.zeros((200, 200), np.uint8)
        detector.detect(picture)
        time.sleep(0.2)
        # This call starts the thread that loads the drivers. Only if the fork waits for it does the child know of them.
        detector.detect(picture)
        if os.fork():
            assert os.wait()[1] == 0
        else:
            with warnings.catch_warnings(record=True) as caught:
                print(detector.device.split()[0], caught[0].message)"""
    printed = run_python("-c", script, HAARSCOPE_BACKEND="auto")
    assert printed == "cpu haarscope: a forked process cannot use the GPU, so it uses the CPU\n"


def test_hide_warns_of_every_picture_at_the_callers_line(spot_finder):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default")
        for _ in range(3):
            spot_finder.hide(np.zeros((50, 50), np.uint8))
    assert [warning.filename for warning in caught] == [__file__] * 3


def test_ctrl_c_stops_an_endless_batch(run_python, astronaut_path):
    script = """if True:
        import itertools, os, signal, sys, threading, haarscope
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
        try:
            haarscope.Detector().detect_many(itertools.repeat(sys.argv[1]))
        except KeyboardInterrupt:
            print("stopped")"""
    assert run_python("-c", script, astronaut_path) == "stopped\n"


def test_the_manuals_examples_run_on_opencv_5(run_python, astronaut, networks, tmp_path):
    (tmp_path / "holiday/beach").mkdir(parents=True)
    (tmp_path / "yunet.onnx").write_bytes((networks / "spot_finder.onnx").read_bytes())
    for name in ["photo.jpg", "holiday/1.jpg", "holiday/beach/2.jpg"]:
        Image.fromarray(astronaut[20:200, 110:350]).save(tmp_path / name)
    ffmpeg(tmp_path, "-loop 1 -i photo.jpg -frames:v 3 interview.mp4")
    printed = []
    for page in ["docs/python.md", "docs/clusters.md", "README.md"]:
        for example in re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL):
            (tmp_path / "example.py").write_text(example)
            printed.append(run_python("example.py", opencv_5=True, HAARSCOPE_MODELS=str(tmp_path)))
    assert len(printed) == 4 and printed[0].startswith("[[") and (tmp_path / "hidden.mp4").exists()
    assert printed[2] == "holiday/1.jpg 1\nholiday/beach/2.jpg 1\n"


def test_results_are_columns_that_a_mask_can_index(networks):
    picture = np.zeros((160, 240), np.uint8)
    for x, y in [(60, 60), (140, 100)]:
        picture[y - 16 : y + 16, x - 16 : x + 16] = 255
    faces = haarscope.detect(picture, model=networks / "spot_finder.onnx")
    assert faces.boxes.tolist() == [list(face.box) for face in faces] and len(faces) == 2
    assert faces.confidences.tolist() == [face.confidence for face in faces]
    assert faces.landmarks.tolist() == [list(map(list, face.landmarks)) for face in faces]
    assert list(faces[faces.boxes[:, 0] > 100]) == [faces[1]] == list(faces[[-1]])
    assert faces[faces.scores < 0].boxes.shape == (0, 4)
    assert repr(faces[[0, 1] * 50]).startswith("<100 found by spot_finder: (") and len(repr(faces[[0, 1] * 50])) < 100
    assert pickle.loads(pickle.dumps(faces)) == faces


def test_hide_file_replaces_only_its_own_copies_and_applies_saved_corrections(spot_finder, tmp_path):
    source, target = tmp_path / "in.png", tmp_path / "out.png"
    Image.new("L", (64, 64), 90).save(source)
    target.write_text("mine")
    with pytest.raises(FileExistsError, match=r"out\.png.*overwrite=True"):
        spot_finder.hide_file(source, target)
    assert target.read_text() == "mine"
    spot_finder.hide_file(source, target, overwrite=True)

    drawn = {"action": "hide", "boxes": [{"x": 20, "y": 20, "width": 20, "height": 20}]}
    corrections = {"version": 1, "corrections": {"in.png": {"faces": [drawn]}}}
    (tmp_path / ".haarscope-corrections.json").write_text(json.dumps(corrections))
    with pytest.warns(match="applying the corrections"):
        spot_finder.hide_file(source, target, style="solid")
        assert spot_finder.hide(source, style="solid")[30, 30] == Image.open(target).getpixel((30, 30)) == 0
