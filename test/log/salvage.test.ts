import { expect, test } from 'vitest';
import { createSession, formatLog, parseLog, resumeSession } from '../../src';
import { cauldron } from '../../src/cauldron';
import { wumpus } from '../../src/wumpus';
import { errorOf } from '../error-of';
import { linesOf, resaved } from './golden';

const session = createSession(wumpus, { seed: 42 });
for (const direction of ['north', 'south', 'north', 'south'])
  session.dispatch({ type: 'move', direction }, { meta: 'me' });
const log = session.log();
const text = formatLog(log);
const lines = linesOf(text);
const edit = (number, from, to) => `${lines.with(number - 1, lines[number - 1].replace(from, to)).join('\n')}\n`;
const salvage = (source, game = wumpus) => parseLog(game, source, { salvage: true });

test.each([
  ['broken JSON', edit(5, ':', ';'), 'not valid JSON'],
  ['a line cut short', edit(5, /.{30}$/, ''), 'cut short'],
  ['a missing entry', lines.toSpliced(4, 1).join('\n'), 'entry 3 is missing'],
  ['an unknown event', edit(5, 'moved', 'mowed'), 'bad event "mowed"'],
  ['a changed digit', edit(5, '"room":34', '"room":35'), 'entry 3, event 0: expected'],
  ['a changed digit, and worse later', `${edit(5, '"room":34', '"room":35')}junk`, 'entry 3, event 0: expected'],
  ['a line past the limit', edit(5, '{', `{${' '.repeat(2 ** 20)}`).replace(/\n[^\n]*\n$/, ''), 'limit'],
  ['a byte that is not text', Buffer.from(edit(5, '"me"', '"mé"'), 'latin1'), 'not text'],
])('with %s, the entries before it are kept, and they resume', (_, source, cause) => {
  const saved = salvage(source);
  expect(saved).toEqual({
    game: wumpus,
    log: { ...log, entries: log.entries.slice(0, 3) },
    warnings: [{ code: 'damaged', message: expect.stringContaining(cause), line: 5, offset: text.indexOf(lines[4]) }],
    notices: [],
  });
  expect(resumeSession(wumpus, saved.log).state().turn).toBe(2);
});

test.each(Object.entries(resaved))('a damaged log with %s is salvaged the same', (_, resave) => {
  expect(salvage(Buffer.from(resave(edit(5, 'moved', 'mowed')))).log.entries).toEqual(log.entries.slice(0, 3));
});

test('a whole log, or one with a half-written last line, reads as it does without salvage', () => {
  for (const source of [text, text.slice(0, -9)]) expect(salvage(source)).toEqual(parseLog(wumpus, source));
});

test.each([
  ['a damaged header', edit(1, 'seed', 'sead'), 'invalid-log', 1],
  ['a damaged opening', edit(2, 'caveDealt', 'cave'), 'invalid-log', 2],
  ['an opening that is not that of the seed', edit(1, '42', '43'), 'invalid-log', 2],
  ['entries of newer rules, which are no damage', edit(5, '{', '{"rulesVersion":2,'), 'newer-format', 5],
])('nothing is salvaged from a log with %s', (_, source, code, line) => {
  expect(errorOf(() => salvage(source))).toMatchObject({ code, line });
});

test("another game's log, and a misspelt setting, are still errors", () => {
  expect(errorOf(() => salvage(text, cauldron)).code).toBe('wrong-game');
  expect(errorOf(() => parseLog(wumpus, text, { salvge: true })).code).toBe('invalid-argument');
});
