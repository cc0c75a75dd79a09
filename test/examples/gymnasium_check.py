"""Runs Gymnasium's own checker and vector environments on examples/wumpus_gym.py. It needs the built package."""

import sys
import threading
import unittest
import warnings
from pathlib import Path

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "examples"))
import wumpus_gym  # Importing it registers Wumpus-v0.


class Gymnasium(unittest.TestCase):
    def test_the_checker_has_no_complaint(self):
        with gymnasium.make("Wumpus-v0", options={"width": 5}) as env, warnings.catch_warnings():
            warnings.simplefilter("error")
            check_env(env.unwrapped)

    def test_a_numpy_seed_is_the_same_as_an_int(self):
        with wumpus_gym.WumpusGym() as env:
            games = [[env.reset(seed=seed)[0], env.reset()[0], env.reset()[0]] for seed in (np.int64(7), 7)]
        np.testing.assert_array_equal(*games)

    def test_close_returns_while_a_later_forked_environment_is_open(self):
        env = gymnasium.make("Wumpus-v0")
        envs = gymnasium.make_vec("Wumpus-v0", 2, vectorization_mode="async", vector_kwargs={"context": "fork"})
        self.addCleanup(envs.close)
        closing = threading.Thread(target=env.close, daemon=True)
        closing.start()
        closing.join(20)
        self.assertFalse(closing.is_alive())
        self.assertIn(envs.reset(seed=1)[0], envs.observation_space)

    def test_it_renders_nothing_or_the_games_text(self):
        with gymnasium.make("Wumpus-v0", render_mode=None) as env:
            env.reset()
            self.assertIsNone(env.render())
        with gymnasium.make("Wumpus-v0", render_mode="ansi") as env:
            room = env.reset(seed=1)[0][0]
            self.assertIn(f"room {room}", env.render())

    def test_max_episode_steps_is_the_only_limit(self):
        cave = {"edges": "walls", "layout": {"player": 1, "wumpus": 64, "pits": [], "bats": []}}
        for settings, limit in ({}, 200), ({"max_episode_steps": 500}, 500), ({"max_episode_steps": 3}, 3):
            with self.subTest(limit), gymnasium.make("Wumpus-v0", options=cave, **settings) as env:
                env.reset()
                ends = [env.step(0)[2:4] for _ in range(limit)]  # It walks into the north wall.
                self.assertEqual(ends, [(False, False)] * (limit - 1) + [(False, True)])

    def test_reset_takes_only_options_that_fit_the_space(self):
        with gymnasium.make("Wumpus-v0") as env:
            self.assertIn(env.reset(options={"width": 5, "arrows": 2})[0], env.observation_space)
            for options in {"width": 9}, {"arrows": 5}:
                with self.assertRaisesRegex(ValueError, "larger observation space"):
                    env.reset(options=options)
                with self.assertRaisesRegex(RuntimeError, "call reset"):
                    env.step(0)
            self.assertIn(env.reset()[0], env.observation_space)

    def test_its_spec_goes_through_json(self):
        with gymnasium.make("Wumpus-v0", options={"width": 5}, max_episode_steps=50) as env:
            with gymnasium.make(EnvSpec.from_json(env.spec.to_json())) as again:
                self.assertEqual(again.spec, env.spec)
                np.testing.assert_array_equal(again.reset(seed=3)[0], env.reset(seed=3)[0])

    def test_vector_environments_play_many_episodes_by_the_mask(self):
        for mode in ("sync", "async"):
            with self.subTest(mode):
                envs = gymnasium.make_vec("Wumpus-v0", 2, vectorization_mode=mode, options={"edges": "walls"})
                self.addCleanup(envs.close)
                envs.single_action_space.seed(1)
                _, info = envs.reset(seed=1)
                episodes = 0
                for _ in range(200):
                    actions = [envs.single_action_space.sample(mask=mask) for mask in info["action_mask"]]
                    observations, _, terminated, _, info = envs.step(np.array(actions))
                    self.assertIn(observations, envs.observation_space)
                    self.assertNotIn("refused", [event["type"] for events in info["events"] for event in events])
                    self.assertEqual([view["room"] for view in info["view"]], list(observations[:, 0]))
                    episodes += terminated.sum()
                self.assertGreater(episodes, 10)


if __name__ == "__main__":
    unittest.main()
