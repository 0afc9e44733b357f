"""What the native half calls, on the thread that called it."""

import inspect
import sys
import warnings


class AgentPosition(Exception):
    """Shows a note in a traceback, which Python 3.10 does not."""


def add_note(error: BaseException, note: str) -> None:
    if sys.version_info >= (3, 11):
        error.add_note(note)
    else:
        vars(error).setdefault("__notes__", []).append(note)
        if error.__cause__ is None and error.__context__ is None:
            error.__cause__ = AgentPosition(note)


def warn(message: str) -> None:
    """Warns at the user's line."""
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, stacklevel=level)
