// All that the terminal knows of the two built-in games, apart from the hunt's hint in play/hint.ts.

/** The hunt's options that have a flag of their own, as `[name, value, description]`. The game checks their values. */
export const caveFlags: readonly (readonly [string, string, string])[] = [
  ['width', 'n', 'rooms from west to east, 3 to 100 (default: 8)'],
  ['height', 'n', 'rooms from north to south, 3 to 100 (default: 8)'],
  ['pits', 'n', 'bottomless pits (default: one for every 16 rooms)'],
  ['bats', 'n', 'bats (default: one for every 16 rooms)'],
  ['arrows', 'n', 'arrows, 1 to 100 (default: 4)'],
  ['edges', 'kind', 'wrap or walls (default: wrap)'],
  ['start', 'kind', 'anywhere, or quiet to start where nothing can be sensed (default: anywhere)'],
];
