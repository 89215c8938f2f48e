"""Tests of videos that are read from an address, on a server that the test starts on the loopback."""

import subprocess
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import haarscope
import pytest

FRAME_COUNT = 5


@pytest.fixture
def server(astronaut_path, tmp_path):
    """Serves `clip.mkv`, a still portrait, and yields the host and port."""
    arguments = ["-loop", "1", "-i", astronaut_path, "-frames:v", str(FRAME_COUNT), "-c:v", "ffv1", "clip.mkv"]
    subprocess.run(["ffmpeg", "-v", "error", *arguments], check=True, cwd=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as served:
        Thread(target=served.serve_forever, daemon=True).start()
        yield f"127.0.0.1:{served.server_port}"
        served.shutdown()


def face_counts(source):
    return [len(frame.detections) for frame in haarscope.detect_video(source)]


def test_a_file_at_an_address_gives_every_frame_and_ends(server):
    assert face_counts(f"http://{server}/clip.mkv") == [1] * FRAME_COUNT


def test_a_file_at_an_address_is_hidden(server, tmp_path):
    address = f"http://{server}/clip.mkv"
    haarscope.hide_file(address, tmp_path / "copy.mkv", style="solid", cascade="frontalface_default")
    assert face_counts(tmp_path / "copy.mkv") == [0] * FRAME_COUNT


def test_an_error_names_the_address_without_its_password(server):
    with pytest.raises((OSError, ValueError), match="missing.mkv") as raised:
        face_counts(f"http://user:secret@{server}/missing.mkv")
    assert "secret" not in str(raised.value)
