"""Tests of the values that a notebook has, and of the forms in which it gets results back."""

import io
import subprocess

import haarscope
import numpy as np
import pytest
from PIL import Image, ImageCms

CASCADE = {"cascade": "frontalface_default"}
FACE = (177, 66, 95, 95)


def test_bytes_and_open_files_are_pictures(astronaut_path):
    contents = astronaut_path.read_bytes()
    with astronaut_path.open("rb") as file:
        for image in [contents, bytearray(contents), io.BytesIO(contents), file]:
            assert haarscope.detect(image)[0].box == FACE
    with astronaut_path.open() as text, pytest.raises(TypeError, match="'rb'"):
        haarscope.detect(text)


def test_hide_and_crop_give_back_16_bits_and_the_order_of_colours(astronaut, astronaut_path, tmp_path):
    deep = astronaut[:, :, 1].astype(np.uint16) * 256 + 7
    Image.fromarray(deep).save(tmp_path / "deep.png")
    for image in [deep, tmp_path / "deep.png", Image.fromarray(deep)]:
        copy = np.asarray(haarscope.hide(image, **CASCADE))
        assert copy.dtype == np.uint16 and (copy[:, :100] == deep[:, :100]).all() and (copy != deep).any()
        assert np.asarray(haarscope.crop(image, **CASCADE)[0]).dtype == np.uint16
    rgb = haarscope.hide(astronaut_path, **CASCADE)
    assert (haarscope.hide(astronaut_path, order="bgr", **CASCADE) == rgb[:, :, ::-1]).all()


def test_a_profile_is_kept_or_its_loss_is_told(astronaut, tmp_path):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    profile = profile.replace("sRGB".encode("utf-16-be"), "wide".encode("utf-16-be"))
    Image.fromarray(astronaut).quantize().save(tmp_path / "a.png", icc_profile=profile)
    assert haarscope.hide(Image.open(tmp_path / "a.png"), **CASCADE).info["icc_profile"][16:20] == b"RGB "
    with pytest.warns(match="colour profile"):
        haarscope.hide(tmp_path / "a.png", **CASCADE)


def test_a_pillow_image_with_several_frames_is_refused(astronaut, tmp_path):
    first = Image.fromarray(astronaut)
    first.save(tmp_path / "a.gif", save_all=True, append_images=[first.rotate(5)])
    with pytest.raises(ValueError, match="several frames"):
        haarscope.hide(Image.open(tmp_path / "a.gif"), **CASCADE)


def test_a_video_yields_its_frames_with_their_detections(astronaut, astronaut_path, tmp_path):
    clip = tmp_path / "clip.mkv"
    arguments = ["-framerate", "10", "-loop", "1", "-i", astronaut_path, "-frames:v", "3", "-c:v", "ffv1", clip]
    subprocess.run(["ffmpeg", "-v", "error", *arguments], check=True)
    frames = list(haarscope.detect_video(clip, order="bgr"))
    assert [(frame.index, frame.time, frame.detections[0].box) for frame in frames] == [
        (index, pytest.approx(index / 10), FACE) for index in range(3)
    ]
    assert (frames[0].image == astronaut[:, :, ::-1]).all() and len(repr(frames[0])) < 200


def test_given_boxes_are_hidden_and_drawn(astronaut):
    def changed(copy):
        return [(copy[y, x] != astronaut[y, x]).any() for x, y in [(220, 110), (60, 400)]]

    corner = [(40, 380, 40, 40)]
    assert changed(haarscope.hide(astronaut, order="rgb", boxes=corner, **CASCADE)) == [True, True]
    assert changed(haarscope.hide(astronaut, order="rgb", boxes=corner, only_boxes=True)) == [False, True]
    faces = haarscope.detect(astronaut, order="rgb")[:1]
    assert changed(haarscope.hide(astronaut, order="rgb", boxes=faces, only_boxes=True)) == [True, False]
    assert changed(haarscope.hide(astronaut, order="rgb", boxes=faces[0], only_boxes=True)) == [True, False]
    drawn = haarscope.draw(astronaut, faces, order="rgb")
    assert changed(drawn) == [False, False] and (drawn[66, 220] != astronaut[66, 220]).any()
    for boxes in [
        [(1, 2, 3)],
        [(0.1, 0.1, 0.5, 0.5)],
        [(900, 0, 9, 9)],
        None,
        haarscope.detect(astronaut[::2, ::2], order="rgb"),
    ]:
        with pytest.raises(ValueError, match="boxes"):
            haarscope.hide(astronaut, order="rgb", boxes=boxes, only_boxes=True)


def test_one_bad_file_does_not_cost_the_others(astronaut_path, tmp_path):
    with pytest.warns(match="skipped picture 1: .*gone.png"):
        results = haarscope.Detector().detect_many([astronaut_path, tmp_path / "gone.png", astronaut_path])
    assert [found and found[0].box for found in results] == [FACE, None, FACE]
    with pytest.warns(match="skipped picture 0: .*imread"):
        assert haarscope.Detector().detect_many([None, astronaut_path])[1]


def test_hide_file_warns_of_a_jpeg_that_is_cut_short(astronaut, tmp_path):
    whole = io.BytesIO()
    Image.fromarray(astronaut).save(whole, "JPEG")
    (tmp_path / "cut.jpg").write_bytes(whole.getvalue()[: whole.tell() * 9 // 10])
    with pytest.warns(match="cut short"):
        haarscope.hide_file(tmp_path / "cut.jpg", tmp_path / "out.jpg", **CASCADE)


@pytest.mark.parametrize(
    "arguments",
    [{"scale_factor": 0.5}, {"min_size": "big"}, {"max_angle": 999}, {"preset": "x"}, {"margin": 9}, {"style": "x"}],
)
def test_an_error_names_its_argument(astronaut_path, arguments):
    with pytest.raises(ValueError, match=f"^{next(iter(arguments))}: "):
        haarscope.hide(astronaut_path, **CASCADE, **arguments)
