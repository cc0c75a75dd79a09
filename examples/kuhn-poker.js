// Kuhn poker: three cards, one for each player, and one round of betting. Best play has to bluff.
// Solve it with `solve --game examples/kuhn-poker.js`.
import * as v from 'valibot';
import { advanceTurn, defineGame, shuffle } from 'wumpus-cauldron';

/** @typedef {v.InferOutput<typeof event>} Event */
/** @typedef {{ cards: number[], moves: string[], gain: number, turn: number, status: 'playing' | 'ended' }} Table */

const NAMES = ['jack', 'queen', 'king'];
const [player, card] = [v.picklist([0, 1]), v.pipe(v.number(), v.values([0, 1, 2]))];
const event = v.variant('type', [
  v.object({ type: v.literal('began') }),
  v.object({ type: v.literal('dealt'), player, card }),
  v.object({ type: v.literal('moved'), player, move: v.picklist(['pass', 'bet']) }),
  v.object({ type: v.literal('won'), player, chips: v.number() }),
]);

/** After a bet, to bet is to call, and to pass is to fold. @type {(table: Table, command: { type: 'pass' | 'bet' }) => Event[]} */
function decide({ cards: [first = 0, second = 0], moves }, { type: move }) {
  /** @type {Event} */
  const moved = { type: 'moved', player: moves.length === 1 ? 1 : 0, move };
  const last = moves.at(-1);
  if (last === 'bet' && move === 'pass') return [moved, { type: 'won', player: moved.player ? 0 : 1, chips: 1 }];
  if (last !== move) return [moved];
  return [moved, { type: 'won', player: first > second ? 0 : 1, chips: move === 'bet' ? 2 : 1 }];
}

/** @type {(cards: number[]) => Event[]} */
const deal = (cards) => cards.slice(0, 2).map((card, i) => ({ type: 'dealt', player: i ? 1 : 0, card }));

export default defineGame({
  name: 'kuhn-poker',
  rulesVersion: 1,
  schemas: { event },
  commands: [{ type: 'pass' }, { type: 'bet' }],
  state: {
    /** @type {() => Table} */
    initial: () => ({ cards: [], moves: [], gain: 0, turn: 0, status: 'playing' }),
    evolve(table, event) {
      if (event.type === 'dealt') table.cards.push(event.card);
      if (event.type === 'moved') table.moves.push(event.move);
      if (event.type === 'moved') advanceTurn(table);
      if (event.type === 'won')
        Object.assign(table, { gain: event.player ? -event.chips : event.chips, status: 'ended' });
    },
  },
  players: {
    count: 2,
    toMove: ({ moves }) => moves.length % 2,
    sees: (event, player) => event.type !== 'dealt' || event.player === player,
  },
  payoff: ({ gain }, player) => (player === 0 ? gain : -gain),
  setUp: (_options, dice) => [{ type: 'began' }, ...deal(shuffle([0, 1, 2], dice))],
  decide,
  narrate(event) {
    if (event.type === 'began') return 'Each player puts in a chip. You may "pass", or "bet" another.';
    if (event.type === 'dealt') return `You hold the ${NAMES[event.card]}.`;
    if (event.type === 'moved') return `Player ${event.player} ${event.move === 'bet' ? 'bets' : 'passes'}.`;
    return `Player ${event.player} wins ${event.chips === 1 ? 'a chip' : 'two chips'}.`;
  },
});
