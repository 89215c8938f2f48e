"""Makes the errors of OpenCV's classes such that a script's `except cv2.error` still catches them."""

import sys
from collections.abc import Callable
from functools import cache, wraps
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


@cache
def _joined(kind: type[Exception], opencv_error: type[Exception]) -> type[Exception]:
    def reduce(error: Exception) -> tuple[object, ...]:
        return as_opencv_error, (kind, str(error))

    return type(kind.__name__, (kind, opencv_error), {"__reduce__": reduce, "__module__": kind.__module__})


def as_opencv_error(kind: type[Exception], message: str) -> Exception:
    """Returns an exception of this kind that is also a `cv2.error`, if OpenCV has been imported."""
    opencv_error = getattr(sys.modules.get("cv2"), "error", None)
    return (_joined(kind, opencv_error) if opencv_error else kind)(message)  # type: ignore[arg-type]


def raises_opencv_errors(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    @wraps(function)
    def wrapper(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        try:
            return function(*args, **kwargs)
        except (TypeError, ValueError, OverflowError, OSError) as error:
            kind = next((kind for kind in (TypeError, OSError) if isinstance(error, kind)), ValueError)
            raise as_opencv_error(kind, str(error)) from None

    return wrapper
