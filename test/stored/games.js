// The rules of the golden logs whose games the package does not ship.
import * as v from 'valibot';

const hands = v.array(v.number());

/** A game of two players, with a cheat that shows both hands. */
export const peeking = {
  name: 'peeking',
  rulesVersion: 1,
  commands: [{ type: 'peek' }, { type: 'pass' }],
  cheats: ['peek'],
  secret: ['dealt'],
  schemas: {
    event: v.variant('type', [
      v.object({ type: v.picklist(['began', 'passed']) }),
      v.object({ type: v.picklist(['dealt', 'peeked']), hands }),
    ]),
  },
  state: {
    initial: () => ({ hands: [], turn: 0, status: 'playing' }),
    evolve(state, event) {
      if (event.type === 'dealt') state.hands = [...event.hands];
      if (event.type === 'passed') state.turn++;
    },
  },
  players: { count: 2, toMove: ({ turn }) => turn % 2 },
  payoff: () => 0,
  setUp: (_options, dice) => [{ type: 'began' }, { type: 'dealt', hands: [dice(6), dice(6)] }],
  decide: ({ hands }, { type }) => [type === 'peek' ? { type: 'peeked', hands } : { type: 'passed' }],
};

/** A game of dice in three versions. The second renames a command and an event, and the third adds a field. */
export function pipsRules(rulesVersion) {
  const [command, event] = rulesVersion === 1 ? ['roll', 'rolled'] : ['throw', 'thrown'];
  const bonus = rulesVersion === 3 && { bonus: v.optional(v.number(), 0) };
  const rules = {
    name: 'pips',
    rulesVersion,
    commands: [{ type: command }, { type: 'rest' }],
    cheats: rulesVersion === 1 ? ['rest'] : [],
    schemas: {
      event: v.variant('type', [
        v.object({ type: v.picklist(['began', 'rested']) }),
        v.object({ type: v.literal(event), pips: v.number(), ...bonus }),
      ]),
    },
    state: {
      initial: () => ({ score: 0, turn: 0, status: 'playing' }),
      evolve(state, { type, pips, bonus = 0 }) {
        if (type !== event) return;
        state.score += pips + bonus;
        state.turn++;
      },
    },
    setUp: () => [{ type: 'began' }],
    decide: (_state, { type }, dice) => [
      type === 'rest' ? { type: 'rested' } : { type: event, pips: dice(6) + 1, ...(bonus && { bonus: 10 }) },
    ],
  };
  const upcast = ({ command, events }, fromVersion) => ({
    command: fromVersion < 2 && command?.type === 'roll' ? { type: 'throw' } : command,
    events: events.map((stored) => (stored.type === 'rolled' ? { ...stored, type: 'thrown' } : stored)),
  });
  return rulesVersion === 1 ? rules : { ...rules, upcast };
}
