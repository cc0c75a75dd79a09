import * as v from 'valibot';
import { expect, test } from 'vitest';
import { checkHasCommands, commandsToTry } from '../../src/search/commands-to-try';
import { counter } from '../counter';
import { errorOf } from '../error-of';

const [tick, tock] = [{ type: 'tick' }, { type: 'tock' }];
const commands = [tick, tock];
const schemas = { event: v.any(), command: v.any() };
const at = (turn, status = 'playing') => ({ turn, status });

test.each([
  ['a list', counter({ commands }), commands, undefined],
  ['a list and a schema', counter({ commands, schemas }), commands, '`commands`'],
  ['candidates', counter({ commands, candidates: () => [tock] }), [tock], '`candidates`'],
  ['no list', counter({ commands: undefined, schemas, candidates: () => [tock] }), [tock], '`candidates`'],
  ['a copied list', { ...counter({ commands, candidates: () => [tock] }), commands: [tick] }, [tick], 'this copy'],
])('a game with %s gives its commands, and says if any are left out', (_, game, offered, words) => {
  const found = commandsToTry(game);
  expect(found.at(at(0)).map(({ given }) => given)).toEqual(offered);
  expect(found.assumption).toEqual(words && expect.stringContaining(words));
});

test('the commands of a game are worked out once', () => {
  const game = counter();
  expect(commandsToTry(game)).toBe(commandsToTry(game));
});

test('a game is refused only if every start is in play and offers no command', () => {
  const game = counter({ candidates: ({ turn }) => (turn === 1 ? [tick] : []) });
  expect(() => checkHasCommands(game, [at(0), at(1)])).not.toThrow();
  expect(() => checkHasCommands(game, [at(0, 'won')])).not.toThrow();
  expect(errorOf(() => checkHasCommands(game, [at(0), at(2)]))).toMatchObject({
    code: 'invalid-game',
    message: expect.stringContaining('counter offers no command'),
  });
});
