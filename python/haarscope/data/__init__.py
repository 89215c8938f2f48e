"""OpenCV's 17 Haar cascades, as files. Each has its authors and its licence in its header."""

import os

haarcascades: str = os.path.join(os.path.dirname(__file__), "")
"""Their folder. It ends with a separator, as `cv2.data.haarcascades` does, so that a file's name can be added to it."""
