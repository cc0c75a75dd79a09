// The page of `serve`. A link is the page's own address, then `#`, and then the address of a seat.

import { readData, show } from '../page';
import { Play } from './play';
import type { Served } from './served';
import { Links, Start, type Started } from './start';

const { games } = readData<Served>();

/** The links of a new game are kept in the browser's history, so they outlive a reload, and Back returns to them. */
function enter(started: Started): void {
  const { id, players = [`/games/${id}`] } = started;
  if (players.length > 1) history.pushState(started, '');
  else history.pushState(null, '', `#${players[0]}`);
  route();
}

function route(): void {
  const address = location.hash.slice(1);
  document.title = games.join(', ');
  if (address) show(<Play key={address} address={address} />);
  else show(history.state ? <Links {...history.state} /> : <Start games={games} onStart={enter} />);
}

addEventListener('popstate', route);
route();
