"""What the Gymnasium and PettingZoo environments share."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _checks, _core
from ._rules import checked_rules

RENDER_MODES = ["ansi", "human", "rgb_array"]
ON_ILLEGAL = ["lose", "raise"]

Frame = str | NDArray[np.uint8] | None


def empty_game(rules: Mapping[str, Any], random_moves: int = 0) -> _core.Game:
    moves = _checks.count("random_moves", random_moves)
    return _core.Game(checked_rules(rules), [], moves)


def attempt(game: _core.Game, action: Any, on_illegal: str) -> _core.Game | str:
    """The game after the action, or why it loses. What is no action at all raises."""
    number = _checks.action(action)
    try:
        return game.after(number)
    except ValueError as error:
        if on_illegal == "raise" or not 0 <= number < len(game.mask()):
            raise
        return str(error)


def render(game: _core.Game, mode: str | None) -> Frame:
    if mode == "rgb_array":
        return game.pixels()
    if mode == "human":
        print(game, end="\n\n")
    return str(game) if mode == "ansi" else None
