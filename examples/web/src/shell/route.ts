import type { Header } from 'wumpus-cauldron';
import type { WumpusOptions } from 'wumpus-cauldron/wumpus';
import { attempt } from './attempt';
import { saves } from './games';
import { notice } from './notice';
import type { Save } from './save';
import { logText, start } from './sessions';
import { createStore } from './store';

/** The pages, in the order of their links. */
export const pages = ['wumpus', 'cauldron', 'world', 'replay'] as const;

/** The name of a page, as it stands in the address. */
type Page = (typeof pages)[number];

/** The options that a link may carry. Other sites add fields of their own, such as `utm_source`. */
const optionsOf: Record<'wumpus' | 'cauldron', readonly (keyof WumpusOptions)[]> = {
  wumpus: ['width', 'height', 'edges', 'arrows', 'pits', 'bats', 'start', 'layout'],
  cauldron: [],
};

/** The page that the address names. */
export const route = createStore(followAddress());
addEventListener('hashchange', () => route.set(followAddress()));

/** Goes to a page. */
export function go(page: string): void {
  location.hash = page;
}

/** Returns the address that starts this game again, such as `#wumpus?seed=42&edges=walls`. */
export function linkTo({ game, seed = '', options }: Header): string {
  const query = new URLSearchParams({ seed });
  for (const [name, value] of Object.entries(options ?? {})) {
    query.set(name, typeof value === 'string' ? value : JSON.stringify(value));
  }
  return new URL(`#${game}?${query}`, location.href).href;
}

function followAddress(): Page {
  const [, name, query] = /^#(\w*)\??(.*)/.exec(location.hash) ?? [];
  const page = pages.find((known) => known === name?.toLowerCase()) ?? 'wumpus';
  notice.set(undefined);
  if (query && (page === 'wumpus' || page === 'cauldron')) {
    // A link is followed once, or each reload would start its game again.
    history.replaceState(null, '', `#${page}`);
    const { fault } = attempt(() => followLink(saves.get()[page], optionsOf[page], new URLSearchParams(query)));
    if (fault) notice.set(`This link starts no game: ${fault}.`);
  }
  return page;
}

function followLink(save: Save, names: readonly string[], query: URLSearchParams): void {
  const fields = Array.from(query).filter(([name]) => names.includes(name));
  if (fields.length === 0 && !query.has('seed')) return;
  const options = Object.fromEntries(fields.map(([name, text]) => [name, jsonOrText(text)]));
  const linked = start(save.game, options, query.get('seed'));
  const { session } = save.get();
  const isInPlay = session.state().status === 'playing' && logText(session).startsWith(logText(linked));
  if (!isInPlay) save.offer(linked);
  const [odd] = Array.from(query.keys()).filter((name) => !names.includes(name) && !/^(seed$|utm_)/.test(name));
  if (odd) notice.set(`The link’s “${odd}” is not an option of this game, and was left out.`);
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
