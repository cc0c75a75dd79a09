// The limits of one line of a log, and of a world.

/** These are far above real use: the longest line of a 100 × 100 hunt has about 50,000 characters, and nests 4 deep. */
export const MAX_CHARACTERS: number = 2 ** 20;
export const MAX_NESTING = 256;
