import { expect, test } from 'vitest';
import { createProbe, DISTANT_TURN } from '../../src/search/probe-turns';

const distant = [DISTANT_TURN - 1, DISTANT_TURN];
const below = (length) => [...Array(length).keys()];
const following = (length) => below(length).map((i) => 6 + i);
const fail = () => JSON.parse('{');

/** The other turns that a probe tries on its next step of a kind. */
function turnsTried(probe, kind = 'step', isSuspect = false) {
  const turns = [];
  probe(kind, 5, (turn) => void turns.push(turn), isSuspect);
  return turns.slice(1);
}

test('the first step of each kind is tried at every early turn, at round turns and at distant ones', () => {
  const probe = createProbe();
  const turns = turnsTried(probe);
  expect(turns.slice(0, 1028)).toEqual([...below(1024), 999, 1000, 1999, 2000]);
  expect(turns.slice(-20)).toEqual([8_999_999, 9_000_000, ...following(16), ...distant]);
  expect(turnsTried(probe, 'another')).toEqual(turns);
});

test('later steps are tried at ever fewer turns, and after 256 only one in 251 is tried', () => {
  const probe = createProbe();
  const tried = [undefined, ...below(760).map(() => turnsTried(probe))];
  expect(tried[2]).toEqual([...below(256), ...following(16), ...distant]);
  expect(tried[16]).toEqual([...below(4), ...following(16), ...distant]);
  expect(tried[64]).toEqual([...following(16), ...distant]);
  expect([tried[65], tried[256], tried[502]]).toEqual([distant, distant, distant]);
  expect(below(761).filter((count) => count > 256 && tried[count].length > 0)).toEqual([502, 753]);
});

test('suspect steps are tried at the next 64 turns, and after 4,096 only one in 251 is tried', () => {
  const probe = createProbe();
  const tried = [undefined, ...below(4300).map(() => turnsTried(probe, 'step', true))];
  expect(tried[4096]).toEqual([...following(64), ...distant]);
  expect(below(4301).filter((count) => count > 4096 && tried[count].length > 0)).toEqual([4267]);
});

test('a step that is left out of the sample shows no difference', () => {
  const probe = createProbe();
  const answers = below(257).map(() => probe('step', 5, (turn) => turn));
  expect(answers.slice(-2)).toEqual([true, false]);
});

test.each([
  ['is the same at every turn', false, () => 'same'],
  ['differs at one turn', true, (turn) => turn === 700],
  ['throws at one turn', true, (turn) => turn !== 700 || fail()],
  ['differs at its own turn alone', true, (turn) => turn === 4321],
])('a result that %s is a difference: %s', (_, differs, describe) => {
  expect(createProbe()('step', 4321, describe)).toBe(differs);
});
