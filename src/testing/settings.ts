import { GameError, show } from '../core/error';
import { isRecord } from '../core/json';

type Kind = readonly [what: string, fits: (value: unknown) => boolean];

const callable: Kind = ['a function', (value) => typeof value === 'function'];
const count: Kind = ['a whole number, 1 or more', (value) => Number.isSafeInteger(value) && Number(value) >= 1];
const claims: Kind = [
  'an object of functions, by name',
  (value) => isRecord(value) && Object.values(value).every(callable[1]),
];

// One list for the whole kit, so that one object of settings serves all of its functions.
const kinds = new Map<string, Kind>([
  ['invariants', claims],
  ['reaches', claims],
  ['options', ['an arbitrary, such as fc.constant({ … })', (value) => isRecord(value) && callable[1](value.generate)]],
  ['progress', callable],
  ['maxCommands', count],
  ['numRuns', count],
  ['seed', ['a whole number', Number.isSafeInteger]],
  ['key', callable],
  ['maxStates', count],
  ['onProgress', callable],
]);

/** A misspelt `invariants` would check nothing and pass, so a name that is not known is an error. */
export function checkSettings(settings: unknown): void {
  if (!isRecord(settings)) refuse(`they must be an object, not ${show(settings)}`);
  for (const [name, value] of Object.entries(settings)) {
    const [what, fits] = kinds.get(name) ?? refuse(`${show(name)} is not one of ${[...kinds.keys()].join(', ')}`);
    if (value !== undefined && !fits(value)) refuse(`${name} must be ${what}, not ${show(value)}`);
  }
}

function refuse(fault: string): never {
  throw new GameError('invalid-argument', `bad settings: ${fault}`);
}
