import type { Cave, Layout } from './types';

/** The whole cave as text: each room's number and every occupant, in a border that shows the kind of edge. */
export function drawMap({ width, height, edges, player, wumpus, pits, bats }: Cave & Layout): string {
  const marks = new Map<number, string>();
  for (const [mark, rooms] of Object.entries({ '@': [player], W: [wumpus], P: pits, B: bats })) {
    for (const room of rooms) marks.set(room, (marks.get(room) ?? '') + mark);
  }
  const digits = String(width * height).length;
  const crowd = Math.max(2, ...Array.from(marks.values(), (mark) => mark.length));
  const cell = (room: number): string => ` ${String(room).padStart(digits)} ${(marks.get(room) ?? '').padEnd(crowd)}`;

  const rule = ([left, fill = '', joint, right]: string): string =>
    left + new Array<string>(width).fill(fill.repeat(digits + crowd + 2)).join(joint) + right;
  const [top, between, bottom, side] =
    edges === 'walls' ? ['╔═╤╗', '╟─┼╢', '╚═╧╝', '║'] : ['┌╌┬┐', '├─┼┤', '└╌┴┘', '╎'];
  const rows = Array.from({ length: height }, (_, row) => {
    const cells = Array.from({ length: width }, (_, column) => cell(row * width + column + 1));
    return side + cells.join('│') + side;
  });

  const legend = `@ you   W Wumpus   P pit   B bat   (${edges === 'walls' ? 'walls all round' : 'the edges wrap round'})`;
  return [rule(top), rows.join(`\n${rule(between)}\n`), rule(bottom), legend].join('\n');
}
