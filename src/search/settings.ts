import { GameError, show } from '../core/error';
import { isRecord } from '../core/json';
import { checkSettings } from '../core/settings';

type Kind = readonly [what: string, fits: (value: unknown) => boolean];

export const callable: Kind = ['a function', (value) => typeof value === 'function'];
const flag: Kind = ['true or false', (value) => typeof value === 'boolean'];
export const count: Kind = ['a whole number, 1 or more', (value) => Number.isSafeInteger(value) && Number(value) >= 1];
/** For a setting that is checked where it is used. */
export const anything: Kind = ['anything', () => true];
const claims: Kind = [
  'an object of functions, by name',
  (value) => isRecord(value) && Object.values(value).every(callable[1]),
];

const positive: Kind = ['a number above 0', (value) => typeof value === 'number' && value > 0];

const limitKinds = { maxStates: count, maxSteps: count, maxBytes: positive, onProgress: callable };
const searchKinds = { key: callable, ...limitKinds };

// `checkGame`, `playthroughs` and `explore` share one list, so that the same settings can be passed to each.
const kitKinds: Record<string, Kind> = {
  invariants: claims,
  reaches: claims,
  hidden: claims,
  secretsDeducible: flag,
  options: ['an arbitrary, such as fc.constant({ … })', (value) => isRecord(value) && callable[1](value.generate)],
  progress: callable,
  maxCommands: count,
  maxShrinkSteps: count,
  numRuns: count,
  seed: ['a whole number', Number.isSafeInteger],
  ...searchKinds,
};

export function checkKitSettings(settings: object): void {
  checkKinds('the testing kit', settings, kitKinds);
}

export function checkSolveSettings(settings: object): void {
  checkKinds('solve', settings, { policy: callable, seeSecrets: flag, maxTurns: count, ...searchKinds });
}

export function checkSolveGameSettings(settings: object): void {
  checkKinds('solveGame', settings, { options: anything, maxTurns: count, tolerance: positive, ...limitKinds });
}

/** Refuses an unknown setting, or one of the wrong kind. Any may be left out. */
export function checkKinds(of: string, settings: object, kinds: Record<string, Kind>): void {
  checkSettings(of, settings, Object.keys(kinds));
  for (const [name, [what, fits]] of Object.entries(kinds)) {
    const value: unknown = Reflect.get(settings, name);
    if (value === undefined || fits(value)) continue;
    throw new GameError('invalid-argument', `bad settings: ${name} must be ${what}, not ${show(value)}`);
  }
}
