import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { createSession } from '../../src';
import { wumpus } from '../../src/wumpus';

function python(...words) {
  const { status, stdout, stderr, error } = spawnSync('python3', ['-B', ...words], {
    cwd: 'examples',
    encoding: 'utf8',
  });
  expect({ error, status, stderr }).toEqual({ error: undefined, status: 0, stderr: '' });
  return stdout;
}

test('it plays many episodes at random', () => {
  const [, won, lost] = /^100 episodes: (\d+) won, (\d+) lost, 0 truncated\n$/.exec(python('wumpus_env.py', '100'));
  expect(Number(won)).toBeGreaterThan(0);
  expect(Number(won) + Number(lost)).toBe(100);
});

test("reset and step follow Gymnasium's rules", () => {
  const script = `
import json
from wumpus_env import WumpusEnv

def failure(action):
    try: action()
    except Exception as error: return f"{type(error).__name__}: {error}"

cave = {"edges": "walls", "layout": {"player": 1, "wumpus": 2, "pits": [9], "bats": []}}
with WumpusEnv(max_steps=2) as env:
    seen = {"early": failure(lambda: env.step(0))}
    observation, info = env.reset(options=cave)
    seen["opening"] = [observation, info["action_mask"]]
    seen["bad action"] = failure(lambda: env.step(-1))
    seen["refused, then won"] = [env.step(0)[1:4], env.step(6)[1:4]]
    seen["late"] = failure(lambda: env.step(0))
    env.reset(options=cave)
    seen["lost"] = env.step(1)[:4]
    env.reset(options=cave)
    seen["truncated"] = [env.step(0)[1:4], env.step(0)[1:4]]
    seen["bad options"] = failure(lambda: env.reset(options={"width": 2}))
    seen["seeded"] = [[env.reset(seed=42)[1]["view"]] + [env.reset()[0] for _ in range(5)] for _ in range(2)]
print(json.dumps(seen))`;
  const { seeded, ...seen } = JSON.parse(python('-c', script));
  expect(seen).toEqual({
    early: expect.stringMatching(/^RuntimeError: .*call reset/),
    opening: [
      [1, 4, true, false, true],
      [false, true, true, false, false, true, true, false],
    ],
    'bad action': expect.stringMatching(/^ValueError: .*0 to 7/),
    'refused, then won': [
      [0, false, false],
      [1, true, false],
    ],
    late: expect.stringMatching(/^RuntimeError: .*call reset/),
    lost: [[9, 4, false, false, false], -1, true, false],
    truncated: [
      [0, false, false],
      [0, false, true],
    ],
    'bad options': expect.stringMatching(/^ValueError: .*width/),
  });
  const [[view, ...later], again] = seeded;
  expect(view).toEqual(createSession(wumpus, { seed: 42 }).get().view);
  expect(again).toEqual([view, ...later]);
  expect(new Set(later.map(String)).size).toBeGreaterThan(1);
});
