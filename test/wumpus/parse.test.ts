import { expect, test } from 'vitest';
import { wumpus } from '../../src/wumpus';

test.each([
  ['move north', ['i', 'n', 'N', 'north', 'NORTH', 'up', 'go north', 'move north', 'Walk Up.', 'go I']],
  ['move west', ['j', 'w', 'W', 'left', 'go west']],
  ['move east', ['l', 'e', 'E', 'right']],
  ['move south', ['m', 's', 'S', 'down']],
  ['shoot north', ['I', ' I ', 'I\r', 'shoot north', 'fire n', 'shoot i', 'SHOOT I', 'fire up']],
  ['shoot west', ['J', 'shoot left']],
  ['shoot east', ['L', 'shoot l']],
  ['shoot south', ['M', 'fire S']],
  ['map', ['map', 'MAP', 'Map']],
  ['look', ['look', 'LOOK']],
])('%s may be typed as %j', (meaning, lines) => {
  const [type, direction] = meaning.split(' ');
  for (const line of lines) expect(wumpus.parse(line), line).toEqual({ ok: true, command: { type, direction } });
});

test('a verb alone asks the way, and a typo is not acted on', () => {
  expect(wumpus.parse('shoot')).toMatchObject({ ok: false, reason: 'incomplete' });
  expect(wumpus.parse('go')).toMatchObject({ ok: false, reason: 'incomplete' });
  expect(wumpus.parse('shot nroth')).toMatchObject({ ok: false, suggestion: 'shoot north' });
});
