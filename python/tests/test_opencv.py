"""Tests of the classes that stand in for OpenCV's."""

import json
import os
import pickle
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import haarscope
import numpy as np
import pytest
from conftest import ROOT

DEFAULT = haarscope.data.haarcascades + "haarcascade_frontalface_default.xml"
FACE = [[177, 66, 95, 95]]


def test_a_script_prints_on_opencv_5_what_it_prints_on_opencv_4(run_python, networks):
    script = [Path(__file__).with_name("opencv_script.py"), ROOT, networks / "regular.onnx"]
    assert "no attribute 'CascadeClassifier'" in run_python(*script, opencv_5=True, status=1)
    expected, found = run_python(*script), run_python("-m", "haarscope", *script, opencv_5=True)
    assert cv2.__version__.startswith("4.14") and expected.count('"int32"') > 150 and expected.count('"float32"') > 5
    for theirs, ours in zip(expected.splitlines(), found.splitlines(), strict=True):
        if '"float32"' in theirs:
            # A network's floats depend on the order of its sums.
            (_, (_, theirs)), (_, (_, ours)) = json.loads(theirs), json.loads(ours)
            np.testing.assert_allclose(ours.pop("values"), theirs.pop("values"), rtol=0, atol=0.001)
        assert ours == theirs


def test_the_data_folder_has_the_files_of_opencv_4():
    def files(folder):
        return {path.name: path.read_bytes() for path in Path(folder).glob("*.xml")}

    assert len(files(haarscope.data.haarcascades)) == 17
    assert files(haarscope.data.haarcascades) == files(cv2.data.haarcascades)


@pytest.mark.parametrize("opencv_5", [False, True])
def test_a_path_that_a_script_builds_into_opencvs_own_folder_works(run_python, opencv_5):
    script = """if True:
        import haarscope; haarscope.patch_cv2(); haarscope.patch_cv2()
        import os, cv2
        from cv2.data import haarcascades
        one = cv2.CascadeClassifier(os.path.dirname(cv2.__file__) + "/data/haarcascade_eye.xml")
        print(type(one) is haarscope.CascadeClassifier, one.empty(), haarcascades == haarscope.data.haarcascades)"""
    assert run_python("-c", script, opencv_5=opencv_5) == "True False True\n"


def test_the_runner_passes_on_arguments_the_folder_and_the_exit_status(run_python, tmp_path):
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub/helper.py").write_text("STATUS = 7")
    (tmp_path / "sub/main.py").write_text("import sys, helper; print(sys.argv, file=sys.stderr); exit(helper.STATUS)")
    assert run_python("-m", "haarscope", "sub/main.py", "-h", "a b", status=7) == "['sub/main.py', '-h', 'a b']\n"
    late = "import atexit, pickle\nclass A: pass\n"
    late += "atexit.register(lambda name=__file__: print(name, bool(pickle.dumps(A()))))"
    (tmp_path / "late.py").write_text(late)
    assert run_python("-m", "haarscope", "late.py") == run_python("late.py")
    assert "gone.py: there is no such script" in run_python("-m", "haarscope", "gone.py", status=2)


def test_a_cascade_that_failed_to_load_names_the_file_and_the_cause_when_it_is_used(tmp_path, astronaut):
    (tmp_path / "page.xml").write_text("<!DOCTYPE html><html></html>")
    for name, cause in [("gone.xml", "No such file"), ("page.xml", "HTML page")]:
        cascade = haarscope.CascadeClassifier(tmp_path / name)
        with pytest.raises(ValueError) as caught:
            cascade.detectMultiScale(astronaut)
        copy = pickle.loads(pickle.dumps(caught.value))
        assert cascade.empty() and isinstance(copy, cv2.error) and name in str(copy) and cause in str(copy)


def test_a_file_is_read_again_once_it_changes_and_a_pickle_needs_no_file(tmp_path, astronaut):
    path = shutil.copy(DEFAULT, tmp_path / "mine.xml")
    pickled = pickle.dumps(haarscope.CascadeClassifier(path))
    shutil.copy(haarscope.data.haarcascades + "haarcascade_smile.xml", path)
    assert haarscope.CascadeClassifier(path).getOriginalWindowSize() == (36, 18)
    os.remove(path)
    assert pickle.loads(pickled).detectMultiScale(astronaut[..., ::-1]).tolist() == FACE


def test_every_layout_gives_what_its_contiguous_copy_gives(astronaut):
    cascade, bgr = haarscope.CascadeClassifier(DEFAULT), np.ascontiguousarray(astronaut[:256, 100:356, ::-1])
    upside_down, gray = bgr[::-1].copy(), bgr[..., 1].copy()
    for view in [
        bgr[20:-9, 30:-7],
        upside_down[::-1],
        bgr[::2, ::2],
        bgr[..., 1],
        gray[10:, 10:200],
        np.asfortranarray(bgr),
        np.dstack([bgr, gray])[5:, 5:],
        np.broadcast_to(gray[..., None], (256, 256, 3)),
    ]:
        found = cascade.detectMultiScale(view)
        assert len(found) == 1 and (found == cascade.detectMultiScale(view.copy())).all()
    assert cascade.detectMultiScale(np.broadcast_to(gray[0], (99, 256))) == ()


@pytest.mark.parametrize(
    ("arguments", "kind", "message"),
    [
        ([np.zeros((30, 30))], TypeError, "uint8, not float64"),
        (["photo.jpg"], TypeError, "NumPy array, not str"),
        ([np.zeros((3, 30, 30), np.uint8)], ValueError, r"not \(3, 30, 30\)"),
        ([np.zeros(30, np.uint8)], ValueError, "shape"),
        ([np.zeros((30, 30), np.uint8), float("nan")], ValueError, "scale factor"),
        ([np.zeros((30, 30), np.uint8), 1.1, 3, 0, 30], TypeError, "minSize must be two integers"),
        ([np.zeros((30, 30), np.uint8), 1.1, 2**40], ValueError, "range|large"),
    ],
)
def test_bad_arguments_raise_clear_errors(arguments, kind, message):
    with pytest.raises(kind, match=message):
        haarscope.CascadeClassifier(DEFAULT).detectMultiScale(*arguments)


def test_threads_can_share_a_classifier(astronaut):
    cascade = haarscope.CascadeClassifier(DEFAULT)
    views = [astronaut[shift:250, 100:350, 1] for shift in range(16)]
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(cascade.detectMultiScale, views))
    assert [boxes.tolist() for boxes in found] == [cascade.detectMultiScale(view).tolist() for view in views]


def test_a_network_that_haarscope_cannot_run_is_left_to_opencv_with_a_warning(run_python, networks, tmp_path):
    (tmp_path / "other.onnx").write_bytes((networks / "regular.onnx").read_bytes().replace(b"Relu", b"Tanh"))
    with pytest.raises(ValueError, match="Tanh"):
        haarscope.FaceDetectorYN.create(tmp_path / "other.onnx", "", (64, 64))
    script = (
        "import haarscope, cv2; haarscope.patch_cv2(); print(type(cv2.FaceDetectorYN.create('other.onnx', '', (9, 9))))"
    )
    assert "cv2.FaceDetectorYN" in run_python("-c", script)
    assert "leaves this network to OpenCV" in run_python("-W", "error", "-c", script, status=1)
