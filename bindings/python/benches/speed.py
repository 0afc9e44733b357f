"""The package beside its peers, at 100 cards on one core. It needs pettingzoo and pgx.

Every environment replays random legal actions that were drawn beforehand, starts
finished games afresh, and gives observations and masks at each step.
"""

import os
import signal
import time
from collections.abc import Callable
from functools import partial
from typing import Any

# Before JAX starts its threads.
os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

import jax
import numpy as np
import pgx
from pgx.experimental import auto_reset
from plain_game import PlainGame

import juniper_green as jg

CARDS, GAMES, STEPS, TURNS = 100, 1024, 200, 9

# Something to time, and the steps that it makes.
Race = tuple[Callable[[], object], int]


def recorded_actions(games: int, steps: int) -> list[Any]:
    env, actions = jg.VectorEnv(games, cards=CARDS), []
    for _ in range(steps):
        actions.append(env.random_actions())
        env.step(actions[-1])
    return actions


def vector_env() -> Race:
    env, recorded = jg.VectorEnv(GAMES, cards=CARDS), recorded_actions(GAMES, STEPS)

    def play() -> None:
        env.reset()
        for actions in recorded:
            env.step(actions)

    return play, GAMES * STEPS


def plain_pettingzoo() -> Race:
    env = PlainGame(CARDS)
    recorded = [int(actions[0]) for actions in recorded_actions(1, 10_000)]

    def play() -> None:
        env.reset()
        for action in recorded:
            env.step(action)
            if env.last()[2]:
                env.reset()
                env.last()

    return play, len(recorded)


def pgx_connect_four() -> Race:
    env = pgx.make("connect_four")
    keys = jax.random.split(jax.random.PRNGKey(0), GAMES)
    step = jax.jit(jax.vmap(auto_reset(env.step, env.init)))
    start = state = jax.jit(jax.vmap(env.init))(keys)
    chance, recorded = np.random.default_rng(0), []
    for _ in range(STEPS):
        scores = chance.random((GAMES, 7)) + np.asarray(state.legal_action_mask)
        recorded.append(jax.numpy.asarray(scores.argmax(axis=1)))
        state = step(state, recorded[-1], keys)

    def play() -> None:
        state = start
        for actions in recorded:
            state = step(state, actions, keys)
        jax.block_until_ready(state)

    return play, GAMES * STEPS


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def race_environments() -> None:
    races = {
        "VectorEnv": vector_env(),
        "plain PettingZoo": plain_pettingzoo(),
        "pgx Connect Four": pgx_connect_four(),
    }
    turns = [
        [steps / seconds(play) for play, steps in races.values()] for _ in range(TURNS)
    ]
    speeds = np.max(turns, axis=0)
    for name, speed in zip(races, speeds, strict=True):
        print(
            f"{name:<17} {speed:>12,.0f} steps/s; VectorEnv is {speeds[0] / speed:.1f}x"
        )


def time_grading() -> None:
    own_times: list[float] = []

    def policy(observations: Any, masks: Any) -> Any:
        start = time.perf_counter()
        actions = CARDS - 1 - masks[:, ::-1].argmax(axis=1)
        own_times.append(time.perf_counter() - start)
        return actions

    def added() -> float:
        own_times.clear()
        agent = jg.batched(policy)
        return seconds(lambda: jg.grade(agent, cards=CARDS, threads=1)) - sum(own_times)

    shortest = min(added() for _ in range(TURNS))
    print(f"A grade adds {1000 * shortest:.1f} ms to a policy's {len(own_times)} calls")


def time_ctrl_c() -> None:
    calls: list[Callable[[], object]] = [
        lambda: jg.solve(cards=10_000_000),
        lambda: jg.analyse("alphabeta:depth=16", cards=10_000),
        lambda: jg.grade("mcts:sims=10000000", cards=10_000),
        lambda: jg.positions(1_000_000, cards=10_000),
    ]

    def interrupted(call: Callable[[], object]) -> None:
        signal.setitimer(signal.ITIMER_REAL, 0.5)
        try:
            call()
        except KeyboardInterrupt:
            pass

    signal.signal(signal.SIGALRM, signal.default_int_handler)
    longest = max(seconds(partial(interrupted, call)) for call in calls) - 0.5
    print(f"Ctrl-C ends a long call within {1000 * longest:.0f} ms")


race_environments()
time_grading()
time_ctrl_c()
