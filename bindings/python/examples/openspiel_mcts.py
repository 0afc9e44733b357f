"""Grades OpenSpiel's own tree search beside the lab's, on the same positions."""

import argparse
import math

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

import juniper_green as jg
import juniper_green.openspiel

CARDS, SIMULATIONS = 40, 100
GAME = pyspiel.load_game("python_juniper_green", {"cards": CARDS})


def openspiel_mcts(position: jg.Position) -> int:
    state = GAME.new_initial_state()
    for card in position.moves:
        state.apply_action(card - 1)
    chance = np.random.RandomState(position.seed)
    rollouts = mcts.RandomRolloutEvaluator(1, chance)
    bot = mcts.MCTSBot(
        GAME, math.sqrt(2), SIMULATIONS, rollouts, solve=False, random_state=chance
    )
    return int(bot.step(state)) + 1


AGENTS: dict[str, jg.Agent] = {
    "OpenSpiel's MCTS": openspiel_mcts,
    # Its values run from -1 to 1 and ours from 0 to 1, so the constant is halved.
    "ours, set alike": f"mcts:sims={SIMULATIONS},c=0.707,rollout=random,proofs=false",
    "ours, by default": f"mcts:sims={SIMULATIONS}",
    "fewest-replies": "fewest-replies",
    "random": "random",
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--positions", type=int, default=2000)
positions = parser.parse_args().positions
for name, agent in AGENTS.items():
    grade = jg.grade(
        agent, cards=CARDS, positions=positions, games=positions // 20 or 1
    )
    print(f"{name:<17} accuracy {grade.accuracy}, conversion {grade.conversion}")
