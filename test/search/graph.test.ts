import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGraph } from '../../src/search/graph';

/** `links` has the targets of each expanded state, and `unfinished` those of the state where the search stopped. */
function graphOf(statuses, links, unfinished = []) {
  const graph = createGraph();
  statuses.forEach((status, id) => void graph.add(id - 1, status));
  for (const targets of links) {
    for (const target of targets) graph.link(target);
    graph.finishState();
  }
  for (const target of unfinished) graph.link(target);
  return graph;
}

test('states are numbered in order, and a path runs from the start of its state', () => {
  const graph = createGraph();
  expect([-1, -1, 0, 1, 3].map((parent) => graph.add(parent, 'playing'))).toEqual([0, 1, 2, 3, 4]);
  expect([0, 2, 4].map(graph.pathTo)).toEqual([[0], [0, 2], [1, 3, 4]]);
});

test('a state that only leads to itself or to a loss is a dead end', () => {
  const graph = graphOf(['playing', 'playing', 'playing', 'lost', 'won'], [[0], [4], [3], [], []]);
  expect(graph.findDeadEnds('won')).toEqual({ count: 2, first: 0 });
});

test('a state in play that was not expanded may lead to the goal, but a lost one may not', () => {
  const graph = graphOf(['playing', 'playing', 'playing', 'lost'], [[2], [3]], [3]);
  expect(graph.findDeadEnds('won')).toEqual({ count: 1, first: 1 });
});

test('a graph of thousands of states keeps every link', () => {
  const ids = Array.from({ length: 2100 }, (_, id) => id);
  const graph = graphOf(
    [...ids.map(() => 'playing'), 'won'],
    ids.map((id) => [id + 1]),
  );
  expect(graph.findDeadEnds('won')).toEqual({ count: 0, first: undefined });
  expect(graph.pathTo(2099)).toEqual(ids);
});

test('the dead ends are those that a search forward from each state finds', () => {
  const size = 7;
  const status = fc.constantFrom('playing', 'playing', 'playing', 'lost', 'won');
  const targets = fc.array(fc.nat(size - 1), { maxLength: 3 });
  const graphs = fc.tuple(
    fc.array(status, { minLength: size, maxLength: size }),
    fc.array(targets, { minLength: 4, maxLength: size }),
  );
  const counts = new Set();
  for (const [statuses, links] of fc.sample(graphs, { seed: 1, numRuns: 100 })) {
    const isDeadEnd = (id) => {
      const reached = new Set([id]);
      for (const from of reached) for (const target of links[from] ?? []) reached.add(target);
      return ![...reached].some((to) => statuses[to] === 'won' || (statuses[to] === 'playing' && !links[to]));
    };
    const deadEnds = [...statuses.keys()].filter((id) => statuses[id] === 'playing' && isDeadEnd(id));
    counts.add(deadEnds.length);
    expect(graphOf(statuses, links).findDeadEnds('won')).toEqual({ count: deadEnds.length, first: deadEnds[0] });
  }
  expect(counts.size).toBeGreaterThan(3);
});
