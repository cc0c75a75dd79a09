import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesOf, withChange } from '../../src/pages/replay/changes';

// With so few keys and leaves, two values often share a part of their shape.
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, null, 'a'),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', '0', 'constructor', '__proto__'), tie('value'), { noNullPrototype: true }),
  ),
}));

test("the changes in a page turn each state into the next, whatever the state's shape", () => {
  const viaJson = (json) => JSON.parse(JSON.stringify(json));
  const sorted = (json) =>
    JSON.stringify(json, (_, part) =>
      part && typeof part === 'object' && !Array.isArray(part)
        ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => a.localeCompare(b)))
        : part,
    );
  let innerSplices = 0;
  const property = fc.property(value, value, (before, after) => {
    const changes = viaJson(changesOf(before, after));
    innerSplices += changes.filter(({ at, path }) => at !== undefined && path.length > 0).length;
    expect(sorted(changes.reduce((state, change) => withChange(state, change), before))).toBe(sorted(after));
  });
  fc.assert(property, { numRuns: 3000 });
  expect(innerSplices).toBeGreaterThan(10);
});
