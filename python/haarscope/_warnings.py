"""Shows the library's warnings as Python's."""

import sys
import warnings


def warn(message: str) -> None:
    """Warns at the caller's own line. It does so every time, because each warning is about another picture."""
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    warnings.warn_explicit(f"haarscope: {message}", UserWarning, frame.f_code.co_filename, frame.f_lineno)
