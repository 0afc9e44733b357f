"""The three kinds of agent: a spec, a callable and a batched policy."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _checks
from ._rules import Rules

Policy: TypeAlias = Callable[[NDArray[np.int8], NDArray[np.bool_]], ArrayLike]


@dataclass(frozen=True)
class Position:
    """What a callable is asked about. It returns one of the `legal` cards."""

    moves: list[int]
    """The cards taken so far, in order."""
    legal: list[int]
    """The cards that may be taken, ascending. There is at least one."""
    rules: Rules
    seed: int
    """Take every random choice from this, so that results can be repeated."""


@dataclass(frozen=True)
class Batched:
    """A policy that is asked about many positions at once. See `batched`."""

    policy: Policy
    size: int


Agent: TypeAlias = str | Callable[[Position], SupportsIndex] | Batched


def batched(policy: Policy, size: int = 1024) -> Batched:
    """Makes an agent of `policy(observations, masks) -> actions`.

    It is asked about up to `size` positions at once. For n of them, the observations
    are int8 of shape (n, 2, cards): the free cards, and the last card. The masks are
    bool of shape (n, cards). It returns n integers, each a legal card minus 1.
    """
    if not callable(policy):
        raise TypeError(f"a policy must be callable, not {_checks.described(policy)}")
    if _checks.count("size", size) == 0:
        raise ValueError("size must be at least 1, not 0")
    return Batched(policy, int(size))


@dataclass(frozen=True)
class Code:
    """A user's agent as the native half asks it, with its answers checked."""

    ask: Callable[..., Any]
    batch_size: int | None


def entrant(agent: Agent) -> str | Code:
    if isinstance(agent, str):
        return agent
    if isinstance(agent, Batched):
        return _policy_code(agent)
    if callable(agent):
        return _callable_code(agent)
    raise TypeError(
        'an agent is a spec such as "mcts:sims=100", a callable or batched(policy), '
        f"not {_checks.described(agent)}"
    )


def _policy_code(agent: Batched) -> Code:
    def ask(observations: NDArray[np.int8], masks: NDArray[np.bool_]) -> Any:
        length = len(masks)
        return _checks.actions(agent.policy(observations, masks), length)

    return Code(ask, agent.size)


def _callable_code(agent: Callable[[Position], SupportsIndex]) -> Code:
    read_rules = cache(lambda text: Rules(json.loads(text)))

    def ask(moves: list[int], legal: list[int], rules: str, seed: int) -> int:
        card = agent(Position(moves, legal, read_rules(rules), seed))
        return _checks.count("the agent's card", card)

    return Code(ask, None)
