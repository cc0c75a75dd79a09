// Connect Four for boardgame.io, on the example's board of text. It has no undo, words or list of legal moves to pay for.
const DOWN = 8;

function run(cells, cell, step) {
  return cells[cell + step] === cells[cell] ? 1 + run(cells, cell + step, step) : 0;
}

function drop({ G, playerID, events }, column) {
  if (G.cells[column] !== '.') return 'INVALID_MOVE';
  let cell = column + 5 * DOWN;
  while (G.cells[cell] !== '.') cell -= DOWN;
  const cells = G.cells.slice(0, cell) + 'XO'[playerID] + G.cells.slice(cell + 1);
  G.cells = cells;
  const hasWon = [1, DOWN - 1, DOWN, DOWN + 1].some((step) => run(cells, cell, -step) + run(cells, cell, step) >= 3);
  if (hasWon || !cells.includes('.')) events.endGame();
  return undefined;
}

export const connectFour = {
  name: 'connect-four',
  setup: () => ({ cells: '.......\n'.repeat(6) }),
  turn: { maxMoves: 1 },
  // A client then shows a move only once the server has sent it back.
  moves: { drop: { move: drop, client: false } },
  disableUndo: true,
};
