import { expect, test } from 'vitest';
import { createSession, eventsOf, respond, seeded } from '../../src';
import { advise, hunter } from '../../src/agents';
import { cauldron } from '../../src/cauldron';
import { wumpus } from '../../src/wumpus';
import { errorOf } from '../error-of';

function played(layout, ...lines) {
  const options = { layout: { player: 10, wumpus: 46, pits: [], bats: [], ...layout } };
  const session = createSession(wumpus, { seed: 1, options });
  for (const line of lines) respond(session, line);
  return session;
}

test('it gives the command of a hunter that has watched the whole game, with or without the secret events', () => {
  for (let seed = 0; seed < 5; seed++) {
    const session = createSession(wumpus, { seed, options: { bats: 8 } });
    const choose = hunter(seeded(0)(0));
    while (session.get().view.status === 'playing') {
      const advice = advise(session.events());
      expect(advice.command).toEqual(choose(session.get()));
      expect(advise(eventsOf(session.log()))).toEqual(advice);
      session.dispatch(advice.command);
    }
  }
});

test('it takes a certain shot that rests on earlier smells, which a snapshot does not date', () => {
  const session = played({ wumpus: 19 }, 'east', 'west', 'north', 'south', 'south');
  expect(advise(session.events())).toEqual({
    command: { type: 'shoot', direction: 'east' },
    reason: 'The chance that the Wumpus is in room 19 is 100%.',
  });
  expect(hunter(seeded(0)(0))(session.get(), session.events)).toEqual({ type: 'shoot', direction: 'east' });
});

test('it uses a map that the player has seen, until that is undone', () => {
  const session = played({ wumpus: 1 }, 'north', 'map');
  expect(advise(session.events()).command).toEqual({ type: 'shoot', direction: 'west' });
  session.undo();
  expect(advise(session.events())).toEqual(advise(played({ wumpus: 1 }).events()));
});

test('once the hunt is over it says so, and gives a command that changes nothing', () => {
  expect(advise(played({ pits: [11] }, 'east').events())).toEqual({
    command: { type: 'look' },
    reason: 'The hunt is over.',
  });
});

test('given several hunts in a row, it advises on the last', () => {
  const [lost, next] = [played({ pits: [11] }, 'east'), played({ player: 2 })].map((session) => session.events());
  expect(advise([...lost, ...next])).toEqual(advise(next));
});

test.each([
  ['nothing', undefined],
  ['no events', []],
  ['the middle of a hunt', played({}, 'east').get().events],
  ['another game', cauldron.start(seeded(1)).events],
])('%s is refused', (_, events) => {
  expect(errorOf(() => advise(events)).code).toBe('invalid-events');
});
