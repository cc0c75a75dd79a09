// Crazy Eights, for two to four players. `sees` keeps the deal private, `stateAfter` lets a rule look at the table in the
// middle of a move, and `imagine` lets the bot play.
// Play it with `play --game examples/crazy-eights.js --player 0 --options '{"players":3}'`.
import * as v from 'valibot';
import { advanceTurn, defineGame, shuffle, stateAfter } from 'wumpus-cauldron';

/** @import { AnyStatus, Dice } from 'wumpus-cauldron' */
/** @typedef {v.InferOutput<typeof event>} Event */
/** @typedef {{ stock: string[], hands: string[][], top: string, toMove: number, turn: number, status: AnyStatus }} Table */
/** @typedef {{ hand: string[], counts: number[], stock: number, top: string }} Seat */

/** A card is its rank and then its suit, as in `8S`. `T` is the ten. */
const pack = [...'CDHS'].flatMap((suit) => [...'A23456789TJQK'].map((rank) => rank + suit));
const HAND = 5;

const player = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(3));
const card = v.picklist(pack);
const players = v.picklist([2, 3, 4]);
const event = v.variant('type', [
  v.object({ type: v.literal('began'), players, top: card }),
  // Everybody sees how many cards a player drew. Only that player sees which they got.
  v.object({ type: v.literal('drew'), player, count: v.number() }),
  v.object({ type: v.literal('got'), player, cards: v.array(card) }),
  v.object({ type: v.literal('played'), player, card }),
  v.object({ type: v.literal('turnPassed'), to: player }),
  v.object({ type: v.literal('ended'), winners: v.array(player) }),
  v.object({ type: v.literal('refused'), reason: v.picklist(['not-held', 'no-match']) }),
]);

const state = {
  /** @type {() => Table} */
  initial: () => ({ stock: [], hands: [], top: '', toMove: 0, turn: 0, status: 'playing' }),
  /** @type {(table: Table, event: Event) => void} */
  evolve(table, event) {
    switch (event.type) {
      case 'began':
        table.stock = pack.filter((card) => card !== event.top);
        table.hands = Array.from({ length: event.players }, () => []);
        table.top = event.top;
        break;
      case 'got':
        for (const card of event.cards) remove(table.stock, card);
        table.hands[event.player]?.push(...event.cards);
        break;
      case 'played':
        remove(table.hands[event.player], event.card);
        table.top = event.card;
        break;
      case 'turnPassed':
        table.toMove = event.to;
        advanceTurn(table);
        break;
      case 'ended':
        table.status = 'ended';
        advanceTurn(table);
    }
  },
};

const view = {
  /** @type {() => Seat} */
  initial: () => ({ hand: [], counts: [], stock: pack.length - 1, top: '' }),
  /** @type {(seat: Seat, event: Event) => void} */
  evolve(seat, event) {
    if (event.type === 'began') {
      seat.counts = new Array(event.players).fill(0);
      seat.top = event.top;
    }
    if (event.type === 'got') seat.hand.push(...event.cards);
    if (event.type === 'drew') {
      seat.counts[event.player] = (seat.counts[event.player] ?? 0) + event.count;
      seat.stock -= event.count;
    }
    if (event.type === 'played') {
      seat.counts[event.player] = (seat.counts[event.player] ?? 0) - 1;
      seat.top = event.card;
      remove(seat.hand, event.card);
    }
  },
};

/** @type {(cards: string[] | undefined, card: string) => void} */
function remove(cards, card) {
  const at = cards?.indexOf(card) ?? -1;
  if (at >= 0) cards?.splice(at, 1);
}

/** An eight goes on anything, and anything goes on an eight. @type {(card: string, top: string) => boolean} */
const matches = (card, top) => card[0] === top[0] || card[1] === top[1] || card[0] === '8' || top[0] === '8';

/** @type {(table: Table) => number} */
const nextPlayer = ({ hands, toMove }) => (toMove + 1) % hands.length;

/** The players with the fewest cards. @type {(table: Table) => number[]} */
function leaders({ hands }) {
  const fewest = Math.min(...hands.map((hand) => hand.length));
  return hands.flatMap((hand, player) => (hand.length === fewest ? [player] : []));
}

/** The stock is in no order: each card is rolled for. @type {(table: Table, player: number, count: number, dice: Dice) => Event[]} */
function draw({ stock }, player, count, dice) {
  const left = [...stock];
  const cards = [];
  while (cards.length < count && left.length > 0) cards.push(...left.splice(dice(left.length), 1));
  return [
    { type: 'drew', player, count: cards.length },
    { type: 'got', player, cards },
  ];
}

/** @type {(options: { players: 2 | 3 | 4 }, dice: Dice) => Event[]} */
function setUp({ players }, dice) {
  /** @type {Event[]} */
  const events = [{ type: 'began', players, top: pack[dice(pack.length)] ?? '' }];
  for (let player = 0; player < players; player++) {
    events.push(...draw(stateAfter(state, undefined, events), player, HAND, dice));
  }
  return events;
}

/** A two makes the next player draw two cards. @type {(table: Table, card: string, dice: Dice) => Event[]} */
function play(table, card, dice) {
  if (!table.hands[table.toMove]?.includes(card)) return [{ type: 'refused', reason: 'not-held' }];
  if (!matches(card, table.top)) return [{ type: 'refused', reason: 'no-match' }];
  const penalty = card[0] === '2' ? draw(table, nextPlayer(table), 2, dice) : [];
  return endTurn(table, [{ type: 'played', player: table.toMove, card }, ...penalty]);
}

/** The game ends when a hand or the stock runs out. @type {(table: Table, events: Event[]) => Event[]} */
function endTurn(table, events) {
  const after = stateAfter(state, table, events);
  const isOver = after.stock.length === 0 || after.hands.some((hand) => hand.length === 0);
  return [
    ...events,
    isOver ? { type: 'ended', winners: leaders(after) } : { type: 'turnPassed', to: nextPlayer(table) },
  ];
}

/**
 * Puts back the cards that the others got: first those that they went on to play, and then any that nobody has seen.
 * @type {(seen: readonly Event[], dice: Dice, me: number) => Event[]}
 */
function imagine(seen, dice, me) {
  const plays = seen.filter((event) => event.type === 'played');
  const known = new Set(plays.map(({ card }) => card));
  for (const event of seen) {
    if (event.type === 'began') known.add(event.top);
    if (event.type === 'got') for (const card of event.cards) known.add(card);
  }
  const unseen = shuffle(
    pack.filter((card) => !known.has(card)),
    dice,
  );
  const toPlay = [0, 1, 2, 3].map((player) => plays.filter((play) => play.player === player).map(({ card }) => card));
  return seen.flatMap((event) => {
    if (event.type !== 'drew' || event.player === me) return [event];
    const cards = toPlay[event.player]?.splice(0, event.count) ?? [];
    cards.push(...unseen.splice(0, event.count - cards.length));
    return [event, { type: 'got', player: event.player, cards }];
  });
}

/** @type {({ type: 'play', card: string } | { type: 'draw' })[]} */
const commands = [...pack.map((card) => ({ type: /** @type {const} */ ('play'), card })), { type: 'draw' }];

export default defineGame({
  name: 'crazy-eights',
  rulesVersion: 1,
  schemas: { options: v.strictObject({ players: v.optional(players, 2) }), event },
  commands,
  state,
  view,
  players: {
    count: ({ hands }) => hands.length,
    toMove: (table) => table.toMove,
    sees: (event, player) => event.type !== 'got' || event.player === player,
  },
  // Those with the fewest cards share the win.
  payoff: (table, player) => (leaders(table).includes(player) ? 1 / leaders(table).length : 0),
  setUp,
  decide: (table, command, dice) =>
    command.type === 'play' ? play(table, command.card, dice) : endTurn(table, draw(table, table.toMove, 1, dice)),
  candidates: ({ hands, toMove }) => [
    ...(hands[toMove] ?? []).map((card) => ({ type: /** @type {const} */ ('play'), card })),
    { type: 'draw' },
  ],
  imagine,
  narrate(event, { player }) {
    const does = (/** @type {number} */ who, /** @type {string} */ verb) =>
      who === player ? `You ${verb}` : `Player ${who} ${verb}s`;
    if (event.type === 'began') return `The ${event.top} is turned up.`;
    if (event.type === 'drew') return event.player === player ? '' : `${does(event.player, 'draw')} ${event.count}.`;
    if (event.type === 'got') return `You draw ${event.cards.join(' ')}.`;
    if (event.type === 'played') return `${does(event.player, 'play')} the ${event.card}.`;
    if (event.type === 'ended') return event.winners.map((who) => `${does(who, 'win')}.`).join(' ');
    if (event.type === 'turnPassed') return '';
    return event.reason === 'not-held' ? 'You do not hold that card.' : 'Match the rank or the suit, or play an eight.';
  },
  render: ({ hand, counts, stock, top }) =>
    `Top: ${top}. Stock: ${stock}. Hands: ${counts.join(', ')}.${hand.length > 0 ? ` Yours: ${hand.join(' ')}.` : ''}`,
  help: '"play 7H" a card of the same rank or suit as the top one, or "draw". An eight goes with anything, and a two makes the next\nplayer draw two. When a hand or the stock runs out, the fewest cards win.',
});
