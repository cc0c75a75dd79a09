// `reduce` against Redux Toolkit, on the games of games.js. The peer only changes its state: it checks no command, and makes
// no events. It is run twice: as its manual teaches, on immer's draft, and tuned, reading from the original state instead.
import assert from 'node:assert/strict';
import { race } from './race.js';

// The peer reads this as it loads.
process.env.NODE_ENV = 'production';
const { configureStore, createSlice, isDraft, original } = await import('@reduxjs/toolkit');
const { games, makesFive, newBoard, newSheet, pointsFor, rollAgain, script } = await import('./games.js');

// The dice of the game in hand. The peer gets the library's, so that both play the same games.
let rng;

const pack = [...'CDHS'].flatMap((suit) => [...'A23456789TJQK'].map((rank) => rank + suit));
const matches = (card, top) => card[0] === top[0] || card[1] === top[1] || card[0] === '8' || top[0] === '8';

function draw(stock, count, dice) {
  const cards = [];
  while (cards.length < count && stock.length > 0) cards.push(...stock.splice(dice(stock.length), 1));
  return cards;
}

function give(table, { stock: before, turn }, player, count) {
  // A usual reducer takes the cards from its draft.
  const stock = isDraft(before) ? before : [...before];
  table.hands[player].push(...draw(stock, count, rng(turn + 1)));
  table.stock = stock;
  return stock.length;
}

function endTurn(table, { hands, toMove }, isOver) {
  if (isOver) table.status = 'ended';
  else table.toMove = (toMove + 1) % hands.length;
  table.turn++;
}

/** `read` gives the state to read from. */
const reducers = (read) => ({
  cards: {
    deal(_, { payload: { players } }) {
      const dice = rng(0);
      const top = pack[dice(pack.length)];
      const stock = pack.filter((card) => card !== top);
      const hands = Array.from({ length: players }, () => draw(stock, 5, dice));
      return { stock, hands, top, toMove: 0, turn: 0, status: 'playing' };
    },
    play(table, { payload: { card } }) {
      const before = read(table);
      const { hands, toMove, top } = before;
      if (!hands[toMove].includes(card) || !matches(card, top)) return;
      const isLast = hands[toMove].length === 1;
      table.hands[toMove] = hands[toMove].filter((held) => held !== card);
      table.top = card;
      const isStockOut = card[0] === '2' && give(table, before, (toMove + 1) % hands.length, 2) === 0;
      endTurn(table, before, isStockOut || isLast);
    },
    draw(table) {
      const before = read(table);
      endTurn(table, before, give(table, before, before.toMove, 1) === 0);
    },
  },
  dice: {
    deal() {
      const [sheets, hand] = [[newSheet(12), newSheet(12)], rollAgain([], 0, rng(0))];
      return { sheets, hand, rollsLeft: 2, toMove: 0, turn: 0, status: 'playing' };
    },
    keep(table, { payload: { face } }) {
      const { hand, rollsLeft, turn } = read(table);
      if (rollsLeft === 0) return;
      table.hand = rollAgain(hand, face, rng(turn + 1));
      table.rollsLeft--;
      table.turn++;
    },
    score(table, { payload: { box } }) {
      const { sheets, hand, toMove, turn } = read(table);
      const { boxes } = sheets[toMove];
      if (boxes[box] !== null) return;
      const isLast = toMove === 1 && boxes.indexOf(null) === boxes.lastIndexOf(null);
      const [sheet, points] = [table.sheets[toMove], pointsFor(hand, box)];
      sheet.boxes[box] = points;
      sheet.total += points;
      table.toMove = 1 - toMove;
      table.turn++;
      if (isLast) table.status = 'ended';
      else Object.assign(table, { hand: rollAgain([], 0, rng(turn + 1)), rollsLeft: 2 });
    },
  },
  board: {
    deal: () => ({ board: newBoard(19), toMove: 0, winner: null, turn: 0, status: 'playing' }),
    place(table, { payload: { x, y } }) {
      const { board, toMove } = read(table);
      if (board[y][x].stone !== null) return;
      table.board[y][x].stone = toMove;
      table.toMove = 1 - toMove;
      table.turn++;
      if (makesFive(board, x, y, toMove)) Object.assign(table, { winner: toMove, status: 'ended' });
    },
  },
});

function peer(name, options, read) {
  const { reducer, actions } = createSlice({ name, initialState: {}, reducers: reducers(read)[name] });
  const store = configureStore({ reducer, devTools: false });
  return (played) => {
    rng = played.rng;
    store.dispatch(actions.deal(options));
    for (const command of played.commands) store.dispatch(actions[command.type](command));
    return store.getState();
  };
}

const rows = {};
for (const [name, { game, options }] of Object.entries(games)) {
  if (process.argv.length > 2 && !process.argv.includes(name)) continue;
  function reduce({ rng, commands }) {
    let { state } = game.start(rng, options);
    for (const command of commands) state = game.reduce(state, command, rng).state;
    return state;
  }
  const players = Object.entries({
    reduce,
    usual: peer(name, options, (draft) => draft),
    tuned: peer(name, options, original),
  });
  const scripts = Array.from({ length: 10 }, (_, seed) => script(games[name], seed));
  for (const [, play] of players) assert.deepEqual(scripts.map(play), scripts.map(reduce));
  const time = race(Object.fromEntries(players.map(([who, play]) => [who, () => scripts.map(play)])));
  const count = scripts.reduce((sum, { commands }) => sum + 1 + commands.length, 0);
  const ratio = (who) => Number((time[who] / time.reduce).toFixed(2));
  rows[name] = {
    'thousands a second': Math.round(count / time.reduce),
    '÷ Redux Toolkit': ratio('usual'),
    '÷ tuned': ratio('tuned'),
  };
}
console.log('`reduce` over ten whole games, counting a deal as one command:');
console.table(rows);
