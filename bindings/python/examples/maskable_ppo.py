"""Trains sb3-contrib's MaskablePPO against a heuristic, and grades it by the solver."""

import argparse

import gymnasium
import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO

import juniper_green as jg

CARDS, OPPONENT = 40, "fewest-replies"

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--steps", type=int, default=100_000)
parser.add_argument("--seed", type=int, default=1)
options = parser.parse_args()

# The network is too small to gain from threads.
torch.set_num_threads(1)
# Random beginnings show it positions that its own games would never reach.
env = gymnasium.make(
    "juniper_green:JuniperGreen-v0",
    cards=CARDS,
    opponent=OPPONENT,
    seat="random",
    random_moves=10,
)
model = MaskablePPO("MlpPolicy", env, seed=options.seed, device="cpu")
model.learn(options.steps)


def policy(
    observations: NDArray[np.int8], masks: NDArray[np.bool_]
) -> NDArray[np.int64]:
    actions, _ = model.predict(observations, action_masks=masks, deterministic=True)
    return np.asarray(actions)


AGENTS: dict[str, jg.Agent] = {
    "MaskablePPO": jg.batched(policy),
    OPPONENT: OPPONENT,
    "alphabeta": "alphabeta",
}
for name, agent in AGENTS.items():
    grade = jg.grade(agent, cards=CARDS)
    print(f"{name:<15} accuracy {grade.accuracy}, conversion {grade.conversion}")
