"""Hunt the Wumpus as an environment in the shape of Gymnasium's. It needs only the standard library, and Node.

wumpus_gym.py makes it a real gymnasium.Env. Run it to play at random: python3 examples/wumpus_env.py [episodes]
"""

import json
import operator
import random
import shutil
import subprocess
import sys
from pathlib import Path

# If you copy this file out of the package, pass program=["npx", "wumpus-cauldron"].
PROGRAM = ["node", str(Path(__file__).resolve().parent.parent / "dist" / "cli.js")]

ACTIONS = [
    {"type": kind, "direction": direction}
    for kind in ("move", "shoot")
    for direction in ("north", "south", "east", "west")
]
REWARDS = {"playing": 0.0, "won": 1.0, "lost": -1.0}


class WumpusEnv:
    """An action is an index into ACTIONS. An observation is (room, arrows, draft, flutter, stench).

    One process plays every episode. `options` are the hunt's, such as {"start": "quiet"}. `max_steps` may be None.
    """

    def __init__(self, options=None, max_steps=200, program=PROGRAM):
        self.options = options or {}
        self.max_steps = max_steps
        self.text = ""  # What the game last said.
        self._random = random.Random()
        self._steps = None
        name, *arguments = program
        self._process = subprocess.Popen(
            # On Windows, `npx` is npx.cmd, which Popen does not find by itself.
            [shutil.which(name) or name, *arguments, "play", "wumpus", "--json", "--fair"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self._read()  # The process opens with a game of its own, which reset replaces.

    def reset(self, *, seed=None, options=None):
        """Starts an episode and returns (observation, info). A seed also fixes the episodes that follow it."""
        if seed is None:
            seed = str(self._random.getrandbits(64))
        else:
            self._random.seed(operator.index(seed) if hasattr(seed, "__index__") else seed)  # It may be NumPy's.
        reply = self._send({"reset": {"seed": str(seed), "options": {**self.options, **(options or {})}}})
        self._steps = 0
        return self._observe(reply)

    def step(self, action):
        """Plays an action and returns (observation, reward, terminated, truncated, info)."""
        if self._steps is None:
            raise RuntimeError("no episode is in progress: call reset")
        if action not in range(len(ACTIONS)):
            raise ValueError(f"an action is a whole number from 0 to {len(ACTIONS) - 1}, not {action!r}")
        reply = self._send(ACTIONS[action])
        status = reply["view"]["status"]
        terminated = status != "playing"
        truncated = not terminated and self.max_steps is not None and self._steps + 1 >= self.max_steps
        self._steps = None if terminated or truncated else self._steps + 1
        observation, info = self._observe(reply)
        return observation, REWARDS[status], terminated, truncated, info

    def abandon(self):
        """Ends the episode, so that `step` needs a `reset` first."""
        self._steps = None

    def close(self):
        """Ends the process. It may be called again."""
        if self._process.returncode is None:
            # Closing the pipe is not enough, since any process that was forked from this one holds it open too.
            self._process.communicate("quit\n")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def _send(self, message):
        print(json.dumps(message), file=self._process.stdin, flush=True)
        return self._read()

    def _read(self):
        line = self._process.stdout.readline()
        if not line:
            raise RuntimeError(f"the game's process ended with status {self._process.wait()}")
        reply = json.loads(line)
        if "error" in reply:
            raise ValueError(reply["error"]["message"])
        self.text = reply["text"]
        return reply

    @staticmethod
    def _observe(reply):
        view = reply["view"]
        row, column = divmod(view["room"] - 1, view["cave"]["width"])
        # Nothing has been sensed in a room that killed the player on entry.
        senses = (view["grid"][row][column] or {}).get("senses") or {}
        warnings = (senses.get(name, False) for name in ("draft", "flutter", "stench"))
        mask = [action in reply["legal"] for action in ACTIONS]
        return (view["room"], view["arrows"], *warnings), {"action_mask": mask, "view": view, "events": reply["events"]}


def play_at_random(env, seed):
    """Plays one episode with random legal actions, and returns its last reward."""
    policy = random.Random(seed)
    observation, info = env.reset(seed=seed)
    while True:
        action = policy.choice([action for action, is_legal in enumerate(info["action_mask"]) if is_legal])
        observation, reward, terminated, truncated, info = env.step(action)
        if terminated or truncated:
            return reward


if __name__ == "__main__":
    episodes = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    with WumpusEnv() as env:
        rewards = [play_at_random(env, seed) for seed in range(episodes)]
    print(f"{episodes} episodes: {rewards.count(1)} won, {rewards.count(-1)} lost, {rewards.count(0)} truncated")
