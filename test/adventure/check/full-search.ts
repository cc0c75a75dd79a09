import { seeded } from '../../../src';

export const keyOf = ({ room, items, untouched, opened, flags, status }) =>
  `${room} ${items.gem} ${items.key} ${items.lamp} ${flags && untouched.includes('gem')} ${opened} ${flags?.a} ${flags?.b} ${status}`;

/** Every command that could matter, with each verb and noun of the world's actions, and one of each that they lack. */
function commandsOf(game, { actions }) {
  const ordinary = game.commands.filter(({ type }) => !/^(act|look|inventory|score)$/.test(type));
  if (!actions) return ordinary.filter(({ type }) => type !== 'examine');
  const all = (field, ...more) => [...new Set([...actions.flatMap((action) => action[field] ?? []), ...more])];
  const verbs = all('verb', 'kick').filter((verb) => verb !== '*' && verb !== 'go');
  const acts = verbs.flatMap((verb) =>
    all('on', '*', undefined).flatMap((on) =>
      all('with', undefined).map((second) => ({ type: 'act', verb, on, with: second })),
    ),
  );
  return [...ordinary, ...acts, { type: 'say', word: 'xyzzy' }, { type: 'say', word: 'plugh' }];
}

/** Searches every state of the real game, with none of the code that `checkWorld` uses. */
export function searchInFull(game, world) {
  const commands = commandsOf(game, world);
  const start = game.start(seeded(1)).state;
  const nodes = new Map([[keyOf(start), { state: start, turns: 0, sources: [] }]]);
  const impossible = new Set(world.actions?.map(({ id }) => id));
  for (const node of nodes.values()) {
    for (const command of node.state.status === 'playing' ? commands : []) {
      const events = game.rules.decide(node.state, command);
      if (/refused|nothingHappened/.test(events[0].type)) continue;
      const state = { ...node.state, items: { ...node.state.items } };
      for (const event of events) game.rules.state.evolve(state, event);
      for (const event of events) impossible.delete(event.action);
      const key = keyOf(state);
      if (!nodes.get(key)?.sources.push(node)) nodes.set(key, { state, turns: node.turns + 1, sources: [node] });
    }
  }
  const winnable = new Set([...nodes.values()].filter(({ state }) => state.status === 'won'));
  for (const node of winnable) for (const source of node.sources) winnable.add(source);
  const deadEnds = [...nodes.values()].filter((node) => node.state.status === 'playing' && !winnable.has(node));
  return {
    winnable: winnable.size > 0,
    nearest: deadEnds[0]?.turns,
    deadKeys: deadEnds.map(({ state }) => keyOf(state)),
    impossibleActions: [...impossible],
  };
}
