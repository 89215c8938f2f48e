"""What the tests share. scripts/test installs the package, and sets the two variables that are read here."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def networks():
    """The folder of the generated networks. `spot_finder.onnx` boxes white squares of 32 pixels."""
    return Path(os.environ["HAARSCOPE_TEST_NETWORKS"])


@pytest.fixture(scope="session")
def astronaut_path():
    return ROOT / "assets/files/astronaut.png"


@pytest.fixture(scope="session")
def astronaut(astronaut_path):
    """A read-only RGB array."""
    return np.asarray(Image.open(astronaut_path).convert("RGB"))


@pytest.fixture
def run_python(tmp_path):
    """Runs Python in the test's folder, and returns what it prints. It gets OpenCV 4.14, or OpenCV 5 on request."""

    def run(*arguments, opencv_5=False, status=0, **variables):
        variables |= {"HF_HUB_OFFLINE": "1"}
        if opencv_5:
            variables["PYTHONPATH"] = os.environ["HAARSCOPE_TEST_OPENCV_5"]
        command, environment = [sys.executable, *map(str, arguments)], os.environ | variables
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=600)
        assert done.returncode == status, done.stderr
        return done.stdout if status == 0 else done.stderr

    return run
