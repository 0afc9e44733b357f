"""Checks of types and shapes. Limits and rules are the library's to check."""

import operator
import reprlib
from collections.abc import Collection, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray


def integer(name: str, value: Any) -> int:
    """Any kind of integer as a plain one."""
    try:
        if not isinstance(value, bool | np.bool_):
            return operator.index(value)
    except TypeError:
        pass
    raise TypeError(f"{name} must be an integer, not {described(value)}")


def count(name: str, value: Any, bits: int = 32) -> int:
    number = integer(name, value)
    if number < 0:
        raise ValueError(f"{name} must not be negative, and is {number}")
    if number >> bits:
        raise ValueError(f"{name} is too large, past every limit; ask for less")
    return number


def optional_count(name: str, value: Any, bits: int = 32) -> int | None:
    return None if value is None else count(name, value, bits)


def text(name: str, value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be text, not {described(value)}")
    return value


def one_of(name: str, value: Any, valid: Collection[str | None]) -> None:
    if value not in valid:
        words = ", ".join(map(repr, valid))
        raise ValueError(f"{name} must be one of {words}, not {described(value)}")


def cards(name: str, value: Any) -> list[int]:
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        raise TypeError(f"{name} must be a list of cards, not {described(value)}")
    return [count(f"{name}: each card", card) for card in value]


def game(value: Any) -> str | list[int]:
    return value if isinstance(value, str) else cards("moves", value)


def action(value: Any) -> int:
    number = integer("an action", value)
    if abs(number) >> 63:
        raise ValueError("the action is far too large; an action is a card minus 1")
    return number


def actions(value: Any, length: int) -> NDArray[np.int64]:
    """One action for each game, in a new array of the type that Rust reads."""
    array = np.asarray(value)
    if array.dtype.kind not in "iu":
        has_nan = array.dtype.kind == "f" and np.isnan(array).any()
        if has_nan:
            raise ValueError("the actions hold NaN; each must be a card minus 1")
        found = f"of dtype {array.dtype}" if array.ndim else described(value)
        raise TypeError(f"the actions must be integers, not {found}")
    if array.shape != (length,):
        raise ValueError(
            f"the actions must have shape ({length},), one for each game, "
            f"not {array.shape}"
        )
    if array.dtype.kind == "u":
        action(array.max())
    return array.astype(np.int64)


def described(value: Any) -> str:
    return f"{reprlib.repr(value)} ({type(value).__name__})"
