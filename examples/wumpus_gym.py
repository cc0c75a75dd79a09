"""Hunt the Wumpus as a real gymnasium.Env. Import this file, and then call gymnasium.make("Wumpus-v0")."""

from collections import UserDict

import gymnasium
import numpy as np

from wumpus_env import ACTIONS, PROGRAM, WumpusEnv


class WumpusGym(gymnasium.Env):
    """Its spaces fit the cave that `options` give. The limit on steps is Gymnasium's own `max_episode_steps`."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(self, options=None, program=PROGRAM, render_mode=None):
        self.render_mode = render_mode
        self.hunt = WumpusEnv(options, max_steps=None, program=program)
        try:
            sizes = self._sizes(self.hunt.reset()[1]["view"])
        except ValueError:
            self.close()
            raise
        self.observation_space = gymnasium.spaces.MultiDiscrete(sizes)
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))

    def reset(self, *, seed=None, options=None):
        super().reset(seed=None if seed is None else int(seed))
        observation, info = self.hunt.reset(seed=seed, options=options)
        if np.any(self._sizes(info["view"]) > self.observation_space.nvec):
            self.hunt.abandon()
            raise ValueError(f"{options} needs a larger observation space: give the most rooms and arrows to make()")
        return np.array(observation, np.int64), self._for_gymnasium(info)

    def step(self, action):
        observation, reward, terminated, truncated, info = self.hunt.step(action)
        return np.array(observation, np.int64), reward, terminated, truncated, self._for_gymnasium(info)

    def render(self):
        return self.hunt.text if self.render_mode == "ansi" else None

    def close(self):
        self.hunt.close()

    @staticmethod
    def _sizes(view):
        return np.array([view["cave"]["width"] * view["cave"]["height"] + 1, view["arrows"] + 1, 2, 2, 2])

    @staticmethod
    def _for_gymnasium(info):
        # `sample(mask=...)` takes only an array of int8. A vector environment merges dicts field by field, and fails on a
        # field that is a dict in one game and None in another. It keeps a UserDict whole.
        return {**info, "action_mask": np.array(info["action_mask"], np.int8), "view": UserDict(info["view"])}


# A spec can be written as JSON only if its entry point is a string.
gymnasium.register("Wumpus-v0", entry_point=f"{__name__}:WumpusGym", max_episode_steps=200)
