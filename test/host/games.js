import * as v from 'valibot';
import { advanceTurn, defineGame, GameError } from 'wumpus-cauldron';

const number = v.picklist([0, 1, 2]);
const moves = [{ type: 'pass' }, ...[0, 1, 2].flatMap((cup) => ['hide', 'lift'].map((type) => ({ type, cup })))];
const fold = {
  initial: () => ({ cup: null, toMove: 0, found: false, turn: 0, status: 'playing' }),
  evolve(state, event) {
    if (event.type === 'hid') state.cup = event.cup;
    if (event.type === 'passed') state.toMove = 1;
    if (event.type === 'lifted') Object.assign(state, { status: 'ended', found: event.found });
  },
};

/** A game with hidden moves. Player 0 moves a ball between cups as often as they like, and then player 1 lifts one. */
export const shell = defineGame({
  name: 'shell',
  rulesVersion: 1,
  schemas: {
    event: v.variant('type', [
      v.object({ type: v.picklist(['began', 'passed']) }),
      v.object({ type: v.literal('hid'), cup: number }),
      v.object({ type: v.literal('lifted'), found: v.boolean() }),
      v.object({ type: v.literal('refused'), reason: v.literal('not-yours') }),
    ]),
  },
  commands: [...moves, { type: 'cough' }],
  candidates: () => moves,
  players: { count: 2, toMove: ({ toMove }) => toMove, sees: (event, player) => event.type !== 'hid' || player === 0 },
  payoff: ({ found }, player) => Number(found === (player === 1)),
  setUp: (_, dice) => [{ type: 'began' }, { type: 'hid', cup: dice(3) }],
  decide({ toMove, cup }, command) {
    // This fault of the rules quotes the secret, as a real one might.
    if (command.type === 'cough') throw new GameError('invalid-command', `the ball is under cup ${cup}`);
    if ((command.type === 'lift') !== (toMove === 1)) return [{ type: 'refused', reason: 'not-yours' }];
    if (command.type === 'lift') return [{ type: 'lifted', found: command.cup === cup }];
    return [command.type === 'pass' ? { type: 'passed' } : { type: 'hid', cup: command.cup }];
  },
  state: fold,
  view: fold,
  render: ({ cup }) => [0, 1, 2].map((each) => (each === cup ? 'o' : '?')).join(''),
});

const count = {
  initial: () => ({ turn: 0, status: 'playing' }),
  evolve(state, event) {
    if (event.type === 'rolled') advanceTurn(state);
  },
};

/** Two players take turns to roll a die, for ever. */
export const endless = defineGame({
  name: 'endless',
  rulesVersion: 1,
  schemas: {
    event: v.variant('type', [
      v.object({ type: v.literal('began') }),
      v.object({ type: v.literal('rolled'), face: v.number() }),
    ]),
  },
  commands: [{ type: 'roll' }],
  players: { count: 2, toMove: ({ turn }) => turn % 2 },
  payoff: () => 0,
  setUp: () => [{ type: 'began' }],
  decide: (_state, _command, dice) => [{ type: 'rolled', face: dice(6) + 1 }],
  state: count,
  view: count,
});

export const bid = (count, face) => ({ type: 'bid', count, face });
export const hide = (cup) => ({ type: 'hide', cup });
export const [challenge, pass] = [{ type: 'challenge' }, { type: 'pass' }];
