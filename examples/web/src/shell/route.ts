import { createSession, formatLog, type Game, type Header } from 'wumpus-cauldron';
import { attempt } from './attempt';
import { inProgress, type Save, saves } from './save';
import { createStore, type Store } from './store';

type Page = 'wumpus' | 'cauldron' | 'replay';

/** The page that the address names, and what was wrong with its link, if anything. */
export interface Route {
  readonly page: Page;
  readonly fault?: string | undefined;
}

const [store, set] = createStore(followAddress());
addEventListener('hashchange', () => set(followAddress()));

/** The present route. */
export const route: Store<Route> = store;

/** Turns to a page. */
export function go(page: string): void {
  location.hash = page;
}

/** The address that deals this game afresh, such as `#wumpus?seed=42&edges=walls`. */
export function linkTo({ game, seed = '', options }: Header): string {
  const query = new URLSearchParams({ seed });
  for (const [name, value] of Object.entries(options ?? {})) {
    query.set(name, typeof value === 'string' ? value : JSON.stringify(value));
  }
  return new URL(`#${game}?${query}`, location.href).href;
}

function followAddress(): Route {
  const [, name, query] = /^#(\w*)\??(.*)/.exec(location.hash) ?? [];
  const page = name === 'cauldron' || name === 'replay' ? name : 'wumpus';
  if (!query || page === 'replay') return { page };
  // A link is followed once, or each reload would start its game again.
  history.replaceState(null, '', `#${page}`);
  const { fault } = attempt(() => followLink(saves[page], new URLSearchParams(query)));
  return { page, fault: fault && `This link starts no game: ${fault}.` };
}

function followLink(save: Save<Game>, query: URLSearchParams): void {
  const seed = query.get('seed') ?? '';
  query.delete('seed');
  const options = Object.fromEntries(Array.from(query, ([name, text]) => [name, jsonOrText(text)]));
  const linked = createSession(save.game, { seed, options });
  const { session } = save.get();
  const playingIt = inProgress(session) && formatLog(session.log()).startsWith(formatLog(linked.log()));
  if (!playingIt) save.offer(linked);
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
