// Kuhn poker: three cards, one for each player, and one round of betting. Best play has to bluff.
// Solve it with `solve --game examples/kuhn-poker.js`.
import * as v from 'valibot';
import { advanceTurn, defineGame, shuffle } from 'wumpus-cauldron';

const event = v.variant('type', [
  v.object({ type: v.literal('began') }),
  v.object({ type: v.literal('dealt'), player: v.number(), card: v.number() }),
  v.object({ type: v.literal('moved'), player: v.number(), move: v.string() }),
  v.object({ type: v.literal('won'), player: v.number(), chips: v.number() }),
]);

export default defineGame({
  name: 'kuhn-poker',
  rulesVersion: 1,
  schemas: { event },
  commands: [{ type: 'pass' }, { type: 'bet' }],
  state: {
    /** @type {() => { cards: number[], moves: string[], gain: number, turn: number, status: 'playing' | 'ended' }} */
    initial: () => ({ cards: [], moves: [], gain: 0, turn: 0, status: 'playing' }),
    evolve(state, event) {
      if (event.type === 'dealt') state.cards.push(event.card);
      if (event.type === 'moved') state.moves.push(event.move);
      if (event.type === 'moved') advanceTurn(state);
      if (event.type === 'won') state.gain = event.player === 0 ? event.chips : -event.chips;
      if (event.type === 'won') state.status = 'ended';
    },
  },
  players: {
    count: 2,
    toMove: ({ moves }) => moves.length % 2,
    sees: (event, player) => event.type !== 'dealt' || event.player === player,
  },
  payoff: ({ gain }, player) => (player === 0 ? gain : -gain),
  setUp(_options, dice) {
    const cards = shuffle([0, 1, 2], dice).slice(0, 2);
    return [{ type: 'began' }, ...cards.map((card, player) => /** @type {const} */ ({ type: 'dealt', player, card }))];
  },
  // After a bet, to bet is to call, and to pass is to fold.
  decide({ cards: [first = 0, second = 0], moves }, { type: move }) {
    const [player, last] = [moves.length % 2, moves.at(-1)];
    const moved = /** @type {const} */ ({ type: 'moved', player, move });
    if (move === last) return [moved, { type: 'won', player: first > second ? 0 : 1, chips: move === 'bet' ? 2 : 1 }];
    return last === 'bet' ? [moved, { type: 'won', player: 1 - player, chips: 1 }] : [moved];
  },
  // This lets the bot play: it guesses the other card.
  imagine(seen, dice) {
    const [own] = seen.flatMap((event) => (event.type === 'dealt' ? [event] : []));
    const cards = shuffle([0, 1, 2], dice).filter((card) => card !== own?.card);
    const deal = [0, 1].map((player) =>
      own?.player === player ? own : /** @type {const} */ ({ type: 'dealt', player, card: cards.pop() ?? 0 }),
    );
    return [{ type: 'began' }, ...deal, ...seen.filter(({ type }) => type === 'moved' || type === 'won')];
  },
  narrate(event) {
    if (event.type === 'began') return 'Each player puts in a chip. You may "pass", or "bet" another.';
    if (event.type === 'dealt') return `You hold the ${['jack', 'queen', 'king'][event.card]}.`;
    return `Player ${event.player} ${event.type === 'won' ? `wins ${event.chips}` : `says "${event.move}"`}.`;
  },
});
