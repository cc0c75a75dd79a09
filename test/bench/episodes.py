"""Compares episodes through one pipe with a process for each episode. Run it on the built package:

    python3 test/bench/episodes.py [episodes] [how many of them to play with a process each]
"""

import os
import sys
import time
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "examples"))
from wumpus_env import WumpusEnv, play_at_random

episodes = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
sample = min(episodes, int(sys.argv[2]) if len(sys.argv) > 2 else 100)


def in_one_process(seeds):
    with WumpusEnv() as env:
        return [play_at_random(env, seed) for seed in seeds]


def measure(name, play):
    """Returns the rewards, and the CPU and wall time of an episode. CPU time counts both Python and Node."""
    cpu, wall = sum(os.times()[:4]), time.perf_counter()
    rewards = play()
    cpu, wall = sum(os.times()[:4]) - cpu, time.perf_counter() - wall
    print(f"{name}: {len(rewards)} episodes in {cpu:.2f} s of CPU time, {wall:.2f} s of wall time")
    return rewards, cpu / len(rewards), wall / len(rewards)


piped, pipe_cpu, pipe_wall = measure("one pipe", lambda: in_one_process(range(episodes)))
apart, cpu, wall = measure("a process each", lambda: [in_one_process([seed])[0] for seed in range(sample)])
assert apart == piped[:sample], "the two ways played different games"
print(f"one pipe is {cpu / pipe_cpu:.0f} times faster in CPU time, and {wall / pipe_wall:.0f} times in wall time")
sys.exit(0 if cpu / pipe_cpu >= 30 else 1)
