import { type Atlas, exitOf } from '../../adventure/atlas';
import type { Condition } from '../../adventure/world';

/**
 * A world as a Mermaid flowchart. A two-way passage has two heads, an exit that may be shut is dotted, and an action that
 * moves the player is thick.
 */
export function drawWorld({ world, rooms, actions }: Atlas): string {
  const lines = [...rooms.values()].map(({ id, name, native, dark, deadly }) => {
    const marks = Object.entries({ start: id === world.start, goal: id === world.goal, dark, deadly });
    const notes = [
      marks.flatMap(([mark, applies]) => (applies ? `(${mark})` : [])).join(' '),
      native.map((item) => item.id).join(', '),
    ];
    return `r${id}["${id}: ${[name, ...notes].filter(Boolean).map(escaped).join('<br>')}"]`;
  });
  const exits = [...rooms.values()].flatMap((room) =>
    room.ways.map((way) => {
      const { to, needs, if: condition } = exitOf(room, way) ?? {};
      const terms = [...(needs ? [`needs ${needs}`] : []), ...termsOf(condition)];
      return { from: room.id, to, way, terms, arrow: needs || condition ? '-.->' : '-->' };
    }),
  );
  // Mermaid refuses more than 500 edges, so a way there and a way back on the same terms are one.
  const unpaired = new Map<string, number[]>();
  const edges: ((typeof exits)[number] & { back?: string })[] = [];
  for (const exit of exits) {
    const { from, to, way, terms } = exit;
    const there = from === to ? undefined : edges[unpaired.get(`${to} ${from} ${terms}`)?.shift() ?? -1];
    const key = `${from} ${to} ${terms}`;
    if (there) there.back = way;
    else unpaired.set(key, [...(unpaired.get(key) ?? []), edges.push(exit) - 1]);
  }
  for (const { from, to, way, back, terms, arrow } of edges) {
    const label = [back ? `${way} / ${back}` : way, ...terms].join(', ');
    lines.push(`r${from} ${back ? '<' : ''}${arrow}|"${label}"| r${to}`);
  }
  for (const { id, if: condition, do: { go } = {} } of actions.values()) {
    for (const from of go ? (condition?.in?.map((room) => `r${room}`) ?? ['anywhere']) : [])
      lines.push(`${from} ==>|"${id}"| r${go}`);
  }
  return `flowchart TD\n${lines.map((line) => `  ${line}\n`).join('')}`;
}

function termsOf({ has = [], lacks = [], flags = {} }: Condition = {}): string[] {
  const values = Object.entries(flags).map(([flag, wanted]) =>
    typeof wanted === 'number' ? `${flag} is ${wanted}` : `${flag} is ${wanted.min ?? 0} to ${wanted.max ?? 100}`,
  );
  return [...has.map((item) => `has ${item}`), ...lacks.map((item) => `lacks ${item}`), ...values];
}

/**
 * Mermaid would read quotes, HTML, Markdown, `fa:` icons and `direction LR` in a name, so all but the plainest characters
 * are given by number.
 */
function escaped(text: string): string {
  return text.replace(/[^\p{L}\p{N} ,.'()-]|(?<=direction) /gu, (character) => `#${character.codePointAt(0)};`);
}
