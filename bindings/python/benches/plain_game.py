"""The game as one would write it for PettingZoo in Python, with its links tabulated."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv


class PlainGame(AECEnv):  # type: ignore[misc]
    metadata = {"name": "plain_juniper_green"}

    def __init__(self, cards: int) -> None:
        super().__init__()
        self.possible_agents = ["player_0", "player_1"]
        self.action_spaces = dict.fromkeys(self.possible_agents, spaces.Discrete(cards))
        numbers = np.arange(1, cards + 1)
        divides = numbers[:, None] % numbers == 0
        self.links = (divides | divides.T).astype(np.int8)
        self.openings = (numbers % 2 == 0).astype(np.int8)

    def reset(self, seed: int | None = None, options: Any = None) -> None:
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Any] = {agent: {} for agent in self.agents}
        self.rows = np.zeros((2, len(self.openings)), np.int8)
        self.rows[0] = 1
        self.mask = self.openings

    def observe(self, agent: str) -> dict[str, Any]:
        return {"observation": self.rows.copy(), "action_mask": self.mask.copy()}

    def step(self, action: int) -> None:
        if not self.mask[action]:
            raise ValueError(f"action {action} is illegal")
        self.rows[1] = 0
        self.rows[0, action], self.rows[1, action] = 0, 1
        self.mask = self.links[action] & self.rows[0]
        mover = self.agent_selection
        self.agent_selection = self.agents[1 - self.agents.index(mover)]
        if not self.mask.any():
            self.rewards = {mover: 1, self.agent_selection: -1}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
