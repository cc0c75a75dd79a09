import type { Cave, Layout } from './types';

/** Draws the whole cave as text, with each room's number and every occupant, in a border that shows the kind of edge. */
export function drawMap({ width, height, edges, player, wumpus, pits, bats }: Cave & Layout): string {
  const marks = new Map<number, string>();
  for (const [mark, rooms] of Object.entries({ '@': [player], W: [wumpus], P: pits, B: bats })) {
    for (const room of rooms) marks.set(room, (marks.get(room) ?? '') + mark);
  }
  const digits = String(width * height).length;
  const markWidth = Math.max(2, ...Array.from(marks.values(), (mark) => mark.length));
  const blank = ' '.repeat(markWidth);

  const [top, between, bottom, side] =
    edges === 'walls' ? ['╔═╤╗', '╟─┼╢', '╚═╧╝', '║'] : ['┌╌┬┐', '├─┼┤', '└╌┴┘', '╎'];
  const rule = ([left, fill = '', joint, right]: string): string => {
    const span = fill.repeat(digits + markWidth + 2);
    return `${left}${(span + joint).repeat(width - 1)}${span}${right}`;
  };
  const rowEnd = `${side}\n${rule(between)}\n${side}`;
  let rooms = '';
  for (let room = 1; room <= width * height; room++) {
    if (room > 1) rooms += room % width === 1 ? rowEnd : '│';
    rooms += `${String(room).padStart(digits + 1)} ${marks.get(room)?.padEnd(markWidth) ?? blank}`;
  }

  const legend = `@ you   W Wumpus   P pit   B bat   (${edges === 'walls' ? 'walls all round' : 'the edges wrap round'})`;
  return `${rule(top)}\n${side}${rooms}${side}\n${rule(bottom)}\n${legend}`;
}
