// Connect Four: two players, no dice and nothing hidden. `players` says whose turn it is, and `payoff` who won.
// Play it with `play --game examples/connect-four.js`, and add `--player 0` to face the bot.
import * as v from 'valibot';
import { advanceTurn, createParser, defineGame } from 'wumpus-cauldron';

/** @import { AnyStatus } from 'wumpus-cauldron' */
/** @typedef {v.InferOutput<typeof event>} Event */
/** @typedef {{ cells: string, toMove: number, winner: number | null, turn: number, status: AnyStatus }} Board */

// The cells are six lines of text, from the top down. The line breaks keep a row of four from going round the edge.
const CELLS = '.......\n'.repeat(6);
const [ACROSS, DOWN] = [1, 8];
const STEPS = [ACROSS, DOWN, DOWN + ACROSS, DOWN - ACROSS];
const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const [EMPTY, DISCS] = ['.', 'XO'];

const player = v.pipe(v.number(), v.values([0, 1]));
const event = v.variant('type', [
  v.object({ type: v.literal('began') }),
  v.object({ type: v.literal('dropped'), player, column: v.picklist(COLUMNS) }),
  v.object({ type: v.literal('connected'), player }),
  v.object({ type: v.literal('drawn') }),
  v.object({ type: v.literal('refused'), reason: v.literal('full') }),
]);

/** Returns the lowest empty cell of a column that is not full. @type {(cells: string, column: number) => number} */
function landing(cells, column) {
  let cell = column + 5 * DOWN;
  while (cell >= DOWN && cells[cell] !== EMPTY) cell -= DOWN;
  return cell;
}

/** Counts the mover's discs that run on from a cell. @type {(board: Board, cell: number, step: number) => number} */
function run(board, cell, step) {
  const next = cell + step;
  return next >= 0 && board.cells[next] === DISCS[board.toMove] ? 1 + run(board, next, step) : 0;
}

/** @type {(board: Board, command: { column: number }) => Event[]} */
function drop(board, { column }) {
  const { cells, toMove: player } = board;
  if (cells[column] !== EMPTY) return [{ type: 'refused', reason: 'full' }];
  const cell = landing(cells, column);
  /** @type {Event} */
  const dropped = { type: 'dropped', player, column };
  const makesFour = STEPS.some((step) => run(board, cell, -step) + 1 + run(board, cell, step) >= 4);
  if (makesFour) return [dropped, { type: 'connected', player }];
  const isLast = cells.indexOf(EMPTY) === cell && !cells.includes(EMPTY, cell + 1);
  return isLast ? [dropped, { type: 'drawn' }] : [dropped];
}

// Nothing is hidden, so one fold gives both the state and the view.
const board = {
  /** @type {() => Board} */
  initial: () => ({ cells: CELLS, toMove: 0, winner: null, turn: 0, status: 'playing' }),
  /** @type {(board: Board, event: Event) => void} */
  evolve(board, event) {
    if (event.type === 'dropped') {
      const { cells } = board;
      const cell = landing(cells, event.column);
      board.cells = cells.slice(0, cell) + DISCS[event.player] + cells.slice(cell + 1);
      board.toMove = 1 - event.player;
      advanceTurn(board);
    }
    if (event.type === 'connected') board.winner = event.player;
    if (event.type === 'connected' || event.type === 'drawn') board.status = 'ended';
  },
  // `evolve` only assigns top-level fields, so it needs no draft. That makes the bot several times as fast.
  shallow: true,
};

const commands = COLUMNS.map((column) => ({ type: /** @type {const} */ ('drop'), column }));

export default defineGame({
  name: 'connect-four',
  rulesVersion: 1,
  schemas: { event },
  commands,
  state: board,
  view: board,
  players: { count: 2, toMove: (board) => board.toMove },
  payoff: ({ winner }, player) => (winner === null ? 0 : winner === player ? 1 : -1),
  setUp: () => [{ type: 'began' }],
  decide: drop,
  parse: createParser(commands.map((command) => [[`drop ${command.column + 1}`, `${command.column + 1}`], command])),
  format: ({ column }) => `drop ${column + 1}`,
  narrate(event) {
    if (event.type === 'began') return 'Connect Four. Player 0 is X, and player 1 is O.';
    if (event.type === 'dropped') return `${DISCS[event.player]} drops a disc in column ${event.column + 1}.`;
    if (event.type === 'connected') return `${DISCS[event.player]} has four in a row, and wins.`;
    return event.type === 'drawn' ? 'The board is full. It is a draw.' : 'That column is full.';
  },
  render: ({ cells }) => `${cells}1234567`.replace(/.(?=.)/g, '$& '),
  help: 'Get four discs in a row: across, up or on a slant. Type a column, from 1 to 7.',
});
