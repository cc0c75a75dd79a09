import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folder of this program's own code. */
const HOME = fileURLToPath(new URL('.', import.meta.url));

/**
 * Returns where a slip in the user's code was made, as ` (at rules.ts:14)`, since a message such as "x is not a function"
 * does not say. For any other error it returns nothing.
 */
export function placeOf(error: unknown): string {
  if (!(error instanceof TypeError || error instanceof ReferenceError || error instanceof RangeError)) return '';
  for (const [, source = '', line] of `${error.stack}`.matchAll(/^ +at (?:async )?(?:.*? \()?(.+):(\d+):\d+\)?$/gm)) {
    const file = source.startsWith('file:') ? fileURLToPath(source) : source;
    const isUsers = !/^node:|[\\/]node_modules[\\/]/.test(file) && !file.startsWith(HOME);
    if (isUsers) return ` (at ${relative('.', file)}:${line})`;
  }
  return '';
}
