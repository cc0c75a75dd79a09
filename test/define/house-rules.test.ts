import { describe, expect, test } from 'vitest';
import { createSession, defineGame, legalCommands, replay, respond, seeded, verifyLog } from '../../src';
import { wumpus } from '../../src/wumpus';
import { counter } from '../counter';
import { errorOf } from '../error-of';

const options = { layout: { player: 1, wumpus: 40, pits: [], bats: [2] } };
const east = { type: 'move', direction: 'east' };
const open = (game) => createSession(game, { seed: 1, options });
const refusal = (member) => ({
  code: 'invalid-game',
  message: expect.stringMatching(`replaces ${member},.*defineGame\\({ ...game.rules }\\)`),
});

describe('game.rules', () => {
  test('define the same game again', () => {
    const [first, second] = [wumpus, defineGame({ ...wumpus.rules })].map(open);
    for (const session of [first, second]) respond(session, 'east');
    expect(second.log()).toEqual(first.log());
  });

  test("are a frozen copy, so the author's own objects stay free and cannot change the game", () => {
    const mine = { commands: [{ type: 'tick', at: [1] }], secret: ['ticked'], messages: { undoWords: ['back'] } };
    const { rules, commands } = counter(mine);
    const parts = [rules, rules.schemas, rules.state, rules.secret, commands, commands[0].at, rules.messages.undoWords];
    expect(parts.map(Object.isFrozen)).not.toContain(false);
    expect([mine.secret, mine.commands[0].at, mine.messages.undoWords, rules.schemas.event].some(Object.isFrozen)).toBe(
      false,
    );
    mine.commands[0].at.push(2);
    expect(rules.commands).toEqual([{ type: 'tick', at: [1] }]);
  });

  test('leave out the defaults, so that a variant derives its own', () => {
    expect(defineGame({ ...counter().rules, commands: [{ type: 'tock' }] }).help).toBe('Commands: tock.');
  });

  test("give a house rule logs of its own, which the plain game's rules do not verify", () => {
    const strict = defineGame({ ...wumpus.rules, decide: () => [{ type: 'lost', cause: 'pit' }] });
    const session = open(strict);
    session.dispatch(east);
    expect([strict, wumpus].map((game) => verifyLog(game, session.log()).ok)).toEqual([true, false]);
  });
});

describe('a spread copy of a game', () => {
  test('may replace its words and its name', () => {
    const parse = () => ({ ok: true, command: { type: 'look' } });
    const session = open({ ...wumpus, name: 'mine', parse, narrate: ({ type }) => type, help: 'Hm.' });
    expect([respond(session, 'mira').text, session.log().header.game]).toEqual(['looked\nsensed', 'mine']);
  });

  test.each(['start', 'reduce', 'decide', 'evolve', 'evolveView', 'isCommand', 'isEvent'])(
    'is refused if it replaces %s',
    (member) => {
      const copy = { ...wumpus, [member]: (...values) => wumpus[member](...values) };
      const { state, events } = wumpus.start(seeded(1));
      for (const use of [() => open(copy), () => replay(copy, events), () => legalCommands(copy, state)]) {
        expect(errorOf(use)).toMatchObject(refusal(member));
      }
    },
  );

  test("is refused if it has another game's decide, or other rules", () => {
    expect(errorOf(() => open({ ...wumpus, decide: counter().decide }))).toMatchObject(refusal('decide'));
    expect(errorOf(() => open({ ...wumpus, rules: { ...wumpus.rules, decide: () => [] } }))).toMatchObject(
      refusal('rules'),
    );
  });

  test("may be behind a proxy, as in Svelte's $state, which wraps even frozen rules", () => {
    const reactive = (value) =>
      Object(value).constructor === Object || Array.isArray(value)
        ? new Proxy(value, { get: (target, key) => (Object.isFrozen(target) ? target[key] : reactive(target[key])) })
        : value;
    const [plain, proxied] = [wumpus, reactive(wumpus)].map(open);
    expect(respond(proxied, 'look, go 2')).toEqual(respond(plain, 'look, go 2'));
    expect(proxied.log().entries).toHaveLength(3);
  });
});

test('an object that only looks like a game is refused', () => {
  expect(errorOf(() => open({ rules: wumpus.rules })).message).toContain('a game made by defineGame');
  expect(errorOf(() => open({ ...wumpus, rules: undefined }))).toMatchObject(refusal('rules'));
});

test("a dialogue applies only while its parse is the game's", () => {
  const parse = (text) => wumpus.parse(text);
  const chains = (game) => respond(open(game), 'look then look').understood;
  const kept = [{ ...wumpus, help: '' }, defineGame({ ...wumpus.rules, parse, dialogue: { parse } })];
  const lost = [{ ...wumpus, parse }, defineGame({ ...wumpus.rules, parse })];
  expect([kept.map(chains), lost.map(chains)]).toEqual([
    [true, true],
    [false, false],
  ]);
});

test('a variant that keeps a shallow fold keeps it shallow', () => {
  expect(defineGame({ ...wumpus.rules }).rules.state.shallow).toBe(true);
});

describe('a recipe that replaces a shallow one', () => {
  const { state: fold } = wumpus.rules;
  const looter = (evolve) =>
    defineGame({
      ...wumpus.rules,
      state: { ...fold, initial: (first) => ({ ...fold.initial(first), looted: [] }), evolve },
    });
  const loot = (state, event) => {
    fold.evolve(state, event);
    if (event.type === 'moved') state.looted.push(state.player);
  };
  const options = { layout: { player: 1, wumpus: 40, pits: [], bats: [] } };

  test.each([
    ['directly', looter(loot)],
    ['through two games', defineGame({ ...looter(loot).rules })],
  ])('%s, cannot change an earlier state', (_, game) => {
    const session = createSession(game, { seed: 1, options });
    for (const command of [east, east, { type: 'look' }]) session.dispatch(command);
    session.undo();
    expect(session.state().looted).toEqual([2]);
    expect(verifyLog(game, session.log()).state).toEqual(session.state());
  });
});
