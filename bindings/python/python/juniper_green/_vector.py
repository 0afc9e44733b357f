"""Thousands of games in one call."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _checks, _core
from ._rules import RuleKeys, Rules, checked_rules

if TYPE_CHECKING:
    from typing_extensions import Unpack


class VectorEnv:
    """`games` games on one board, in which the caller moves for both players.

    An action is a card minus 1. An observation is int8 of shape (2, cards): the free
    cards, and the last card. A mask is bool of shape (cards,). Each array has a
    further first axis for the games, and is new.

    Every game begins after 0 to `random_moves` random cards. These and
    `random_actions` come from `seed`; the game itself has no chance in it.

    >>> env = VectorEnv(2, cards=4)
    >>> observations, masks = env.reset()
    >>> masks[0].tolist(), env.winning_masks()[0].tolist()
    ([False, True, False, True], [False, False, False, False])
    """

    def __init__(
        self,
        games: int,
        *,
        random_moves: int = 0,
        seed: int = 0,
        **rules: Unpack[RuleKeys],
    ) -> None:
        self._games = _core.Games(
            _checks.count("games", games),
            checked_rules(rules),
            _checks.count("random_moves", random_moves),
            _checks.count("seed", seed, bits=64),
        )

    def __len__(self) -> int:
        return len(self._games)

    @property
    def rules(self) -> Rules:
        """The rules of every game."""
        return Rules(json.loads(self._games.rules()))

    def reset(
        self, seed: int | None = None
    ) -> tuple[NDArray[np.int8], NDArray[np.bool_]]:
        """Starts every game afresh, and returns the observations and masks."""
        return self._games.reset(_checks.optional_count("seed", seed, bits=64))

    def step(
        self, actions: ArrayLike
    ) -> tuple[
        NDArray[np.int8], NDArray[np.bool_], NDArray[np.float32], NDArray[np.bool_]
    ]:
        """Takes an action in each game. Returns observations, masks, rewards and done.

        The reward is 1 for a move that ends its game, which wins it, and otherwise 0.
        That game starts afresh, and its observation and mask are the new game's.
        If any action is illegal, it raises ValueError and no game changes.
        """
        view, done = self._games.step(_checks.actions(actions, len(self)))
        return *view, done.astype(np.float32), done

    def winning_masks(self) -> NDArray[np.bool_]:
        """The truth: the actions that win with best play. A lost game has none.

        Only this call runs the solver. An agent that learns from it is solver-assisted.
        """
        return self._games.winning_masks()

    def random_actions(self) -> NDArray[np.int64]:
        """A uniformly random legal action for each game."""
        return self._games.random_actions()

    def moves(self) -> list[list[int]]:
        """The cards taken so far in each game."""
        return self._games.moves()

    def __getstate__(self) -> str:
        return self._games.store()

    def __setstate__(self, state: str) -> None:
        self._games = _core.Games.restore(state)
