import { GameError, show } from '../core/error';
import { isRecord } from '../core/json';
import { checkSettings } from '../core/settings';

type Kind = readonly [what: string, fits: (value: unknown) => boolean];

const callable: Kind = ['a function', (value) => typeof value === 'function'];
const count: Kind = ['a whole number, 1 or more', (value) => Number.isSafeInteger(value) && Number(value) >= 1];
const claims: Kind = [
  'an object of functions, by name',
  (value) => isRecord(value) && Object.values(value).every(callable[1]),
];

// `checkGame`, `playthroughs` and `explore` share one list, so that the same settings can be passed to each.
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
  ['maxSteps', count],
  ['onProgress', callable],
]);

export function checkKitSettings(settings: object): void {
  checkSettings('the testing kit', settings, [...kinds.keys()]);
  for (const [name, [what, fits]] of kinds) {
    const value: unknown = Reflect.get(settings, name);
    if (value === undefined || fits(value)) continue;
    throw new GameError('invalid-argument', `bad settings: ${name} must be ${what}, not ${show(value)}`);
  }
}
