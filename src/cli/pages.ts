import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** Returns one of the built pages of `src/pages`, with the data that it is to show. */
export function pageOf(name: 'replay' | 'serve', data: object): string {
  const manifest = createRequire(import.meta.url).resolve('wumpus-cauldron/package.json');
  const page = readFileSync(join(manifest, `../dist/${name}.html`), 'utf8');
  // With no `<` in it, no text can end the element or begin a comment.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return `${page}<script id="data" type="application/json">${json}</script>\n`;
}
