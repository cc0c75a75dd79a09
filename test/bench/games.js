// Three games as a user would write them, with no `shallow`: cards, dice and a large board. Each has a `next` that picks
// a command for a state, so that a benchmark can script whole games.
import * as v from 'valibot';
import { advanceTurn, defineGame, legalCommands, seeded } from 'wumpus-cauldron';
import eights from '../../examples/crazy-eights.js';

const upTo = (length) => Array.from({ length }, (_, i) => i);
const sum = (numbers) => numbers.reduce((total, number) => total + (number ?? 0), 0);
const happened = (type, fields) => v.object({ type: v.literal(type), ...fields });
const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

export const FACES = [1, 2, 3, 4, 5, 6];
export const newSheet = (rounds) => ({ boxes: new Array(rounds).fill(null), total: 0 });
export const rollAgain = (hand, keep, dice) => [0, 1, 2, 3, 4].map((i) => (hand[i] === keep ? keep : dice(6) + 1));
export const pointsFor = (hand, box) => sum(hand.filter((face) => face === (box % 6) + 1));

const sheets = {
  initial: () => ({ sheets: [], hand: [], rollsLeft: 0, toMove: 0, turn: 0, status: 'playing' }),
  evolve(table, event) {
    if (event.type === 'began') table.sheets = [newSheet(event.rounds), newSheet(event.rounds)];
    if (event.type === 'rolled') {
      table.hand = event.hand;
      table.rollsLeft = event.rollsLeft;
      if (event.rollsLeft < 2) advanceTurn(table);
    }
    if (event.type === 'scored') {
      const sheet = table.sheets[table.toMove];
      sheet.boxes[event.box] = event.points;
      sheet.total += event.points;
      table.toMove = 1 - table.toMove;
      advanceTurn(table);
    }
    if (event.type === 'ended') table.status = 'ended';
  },
};

/** The upper half of Yacht, for two: roll five dice up to three times, keeping one face, and then fill a box. */
const yacht = defineGame({
  name: 'yacht',
  rulesVersion: 1,
  schemas: {
    options: v.strictObject({ rounds: v.optional(whole, 12) }),
    command: v.variant('type', [happened('keep', { face: v.picklist(FACES) }), happened('score', { box: whole })]),
    event: v.variant('type', [
      happened('began', { rounds: whole }),
      happened('rolled', { hand: v.array(whole), rollsLeft: whole }),
      happened('scored', { box: whole, points: whole }),
      happened('ended'),
      happened('refused', { reason: v.picklist(['no-rolls', 'filled']) }),
    ]),
  },
  state: sheets,
  view: sheets,
  players: { count: 2, toMove: (table) => table.toMove },
  payoff: ({ sheets }, player) => Math.sign(sheets[player].total - sheets[1 - player].total),
  setUp: ({ rounds }, dice) => [
    { type: 'began', rounds },
    { type: 'rolled', hand: rollAgain([], 0, dice), rollsLeft: 2 },
  ],
  decide({ sheets, hand, rollsLeft, toMove }, command, dice) {
    if (command.type === 'keep') {
      if (rollsLeft === 0) return [{ type: 'refused', reason: 'no-rolls' }];
      return [{ type: 'rolled', hand: rollAgain(hand, command.face, dice), rollsLeft: rollsLeft - 1 }];
    }
    const { boxes } = sheets[toMove];
    if (boxes[command.box] !== null) return [{ type: 'refused', reason: 'filled' }];
    const scored = { type: 'scored', box: command.box, points: pointsFor(hand, command.box) };
    const isLast = toMove === 1 && boxes.indexOf(null) === boxes.lastIndexOf(null);
    return [scored, isLast ? { type: 'ended' } : { type: 'rolled', hand: rollAgain([], 0, dice), rollsLeft: 2 }];
  },
  candidates: ({ sheets, toMove }) => [
    ...FACES.map((face) => ({ type: 'keep', face })),
    ...sheets[toMove].boxes.map((_, box) => ({ type: 'score', box })),
  ],
  narrate: (event) => (event.type === 'rolled' ? `The dice show ${event.hand.join(' ')}.` : ''),
});

export const newBoard = (side) => upTo(side).map(() => upTo(side).map(() => ({ stone: null })));

export function makesFive(board, x, y, stone) {
  const run = (dx, dy, n = 1) => (board[y + n * dy]?.[x + n * dx]?.stone === stone ? run(dx, dy, n + 1) : n - 1);
  const line = (dx, dy) => 1 + run(dx, dy) + run(-dx, -dy);
  return Math.max(line(1, 0), line(0, 1), line(1, 1), line(1, -1)) >= 5;
}

const stones = {
  initial: ({ side }) => ({ board: newBoard(side), toMove: 0, winner: null, turn: 0, status: 'playing' }),
  evolve(table, event) {
    if (event.type === 'placed') {
      table.board[event.y][event.x].stone = table.toMove;
      table.toMove = 1 - table.toMove;
      advanceTurn(table);
    }
    if (event.type === 'won') {
      table.winner = event.player;
      table.status = 'ended';
    }
  },
};

/** Five in a row, on a board whose points are objects. It lists every command. */
const gomoku = (side) =>
  defineGame({
    name: 'gomoku',
    rulesVersion: 1,
    schemas: {
      event: v.variant('type', [
        happened('began', { side: whole }),
        happened('placed', { x: whole, y: whole }),
        happened('won', { player: whole }),
        happened('refused', { reason: v.literal('taken') }),
      ]),
    },
    commands: upTo(side).flatMap((y) => upTo(side).map((x) => ({ type: 'place', x, y }))),
    state: stones,
    view: stones,
    players: { count: 2, toMove: (table) => table.toMove },
    payoff: ({ winner }, player) => Number(winner === player),
    setUp: () => [{ type: 'began', side }],
    decide({ board, toMove }, { x, y }) {
      if (board[y][x].stone !== null) return [{ type: 'refused', reason: 'taken' }];
      const placed = { type: 'placed', x, y };
      return makesFive(board, x, y, toMove) ? [placed, { type: 'won', player: toMove }] : [placed];
    },
    narrate: (event) => (event.type === 'placed' ? `A stone at ${event.x}, ${event.y}.` : ''),
  });

const anyOf = (list, dice) => list[dice(list.length)];

function anyFreePoint(game, state, dice) {
  const command = anyOf(game.commands, dice);
  return state.board[command.y][command.x].stone === null ? command : anyFreePoint(game, state, dice);
}

/** It draws only if it must. */
function playIfAble(game, state, dice) {
  const legal = legalCommands(game, state);
  return legal.length > 1 ? anyOf(legal.slice(0, -1), dice) : legal[0];
}

const rollThrice = (_, { sheets, hand, rollsLeft, toMove }) =>
  rollsLeft > 0 ? { type: 'keep', face: hand[0] } : { type: 'score', box: sheets[toMove].boxes.indexOf(null) };

export const games = {
  cards: { game: eights, options: { players: 4 }, next: playIfAble },
  dice: { game: yacht, options: {}, next: rollThrice },
  board: { game: gomoku(19), options: {}, next: anyFreePoint },
};

/** A sheet and a board of ten times the size. A pack of cards cannot grow. */
export const largeGames = {
  'dice × 10': { ...games.dice, options: { rounds: 120 } },
  'board × 10': { ...games.board, game: gomoku(60) },
};

/** Plays a game to its end, or for 720 moves. The commands are fresh objects, as those from a front end are. */
export function script({ game, options, next }, seed) {
  const [rng, dice] = [seeded(seed), seeded(`script ${seed}`)(0)];
  const commands = [];
  for (let { state } = game.start(rng, options); state.status === 'playing' && commands.length < 720; ) {
    commands.push({ ...next(game, state, dice) });
    state = game.reduce(state, commands.at(-1), rng).state;
  }
  return { seed, rng, commands };
}
