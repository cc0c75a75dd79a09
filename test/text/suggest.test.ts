import { expect, test } from 'vitest';
import { createParser } from '../../src';

test.each([
  ['door open', 'unknown-command', undefined],
  ['opn door', 'unknown-word', 'open door'],
  ['op.en door', 'unknown-word', 'open door'],
  ['sofa open door', 'unknown-word', undefined],
  ['ru', 'unknown-word', 'run'],
  ['rnx', 'unknown-word', undefined],
  ['xru', 'unknown-word', undefined],
  ['rxu', 'unknown-word', undefined],
  ['clmbx', 'unknown-word', undefined],
  ['lstenx', 'unknown-word', 'listen'],
  ['ga', 'unknown-word', undefined],
])('%j is %s, and suggests %j', (text, reason, suggestion) => {
  const parse = createParser([[['open door', 'run', 'climb', 'listen', 'go'], { type: 'act' }]]);
  expect([parse(text).reason, parse(text).suggestion]).toEqual([reason, suggestion]);
});
