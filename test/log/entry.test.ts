import { expect, test } from 'vitest';
import { createEntry, createHeader } from '../../src/log/entry';
import { checkContent } from '../../src/log/upcast';
import { counter } from '../counter';
import { errorOf } from '../error-of';

const [command, events] = [{ type: 'tick' }, [{ type: 'ticked' }]];

test('a header has a seed only if the game had one', () => {
  expect(createHeader(counter(), undefined)).not.toHaveProperty('seed');
  expect(createHeader(counter(), undefined, '7').seed).toBe('7');
});

test('an entry has no empty fields, and has the others in the order of a file', () => {
  const keysOf = (command, rolls) => Object.keys(createEntry(0, command, rolls, events)).join();
  expect([keysOf(undefined, []), keysOf(undefined, [0]), keysOf(command, []), keysOf(command, [0])]).toEqual([
    'seq,events',
    'seq,rolls,events',
    'seq,command,events',
    'seq,command,rolls,events',
  ]);
});

test('a new entry that the game cannot read is given no advice about old logs', () => {
  const faultOf = (entry) => errorOf(() => checkContent(counter(), { seq: 1, command, events, ...entry })).message;
  expect(faultOf({ command: { type: 'tock' } })).toMatch(/is not a command of counter$/);
  expect(faultOf({ events: [{ type: 'tocked' }] })).toMatch(/bad event .*"tocked"$/);
});
