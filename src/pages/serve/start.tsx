// Starts a game, and hands out its links.

import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';

export interface Started {
  readonly id: string;
  readonly game: string;
  /** The address of each player. A game without `players` has only its own. */
  readonly players?: readonly string[] | undefined;
}

export function Start({ games, onStart }: { games: readonly string[]; onStart(started: Started): void }): VNode {
  const [fault, setFault] = useState('');
  const [isBusy, setBusy] = useState(false);

  async function start(game: string): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    const { id, players, error } = await fetch('/games', { method: 'POST', body: JSON.stringify({ game }) })
      .then((response) => response.json())
      .catch(() => ({ error: { message: 'the host did not answer' } }));
    setBusy(false);
    if (error) setFault(`The game did not start: ${error.message}.`);
    else onStart({ id, game, players });
  }

  return (
    <main class="sheet">
      <h1>A new game</h1>
      {games.map((game) => (
        <button key={game} type="button" class="primary" aria-disabled={isBusy} onClick={() => start(game)}>
          Start {game}
        </button>
      ))}
      {fault && (
        <p class="alert" role="alert">
          {fault}
        </p>
      )}
    </main>
  );
}

export function Links({ id, game, players = [] }: Started): VNode {
  return (
    <main class="sheet">
      <h1>{game}</h1>
      <p>Send each player their own link, and open yours. Whoever has a link can see and move as that player.</p>
      {players.map((address, player) => (
        <Link key={address} name={`Player ${player}`} address={address} />
      ))}
      <Link name="Watch" address={`/games/${id}`} />
      {['127.0.0.1', 'localhost', '[::1]'].includes(location.hostname) && (
        <p class="quiet">
          These links work only on this computer. To play over your network, serve with <code>--host 0.0.0.0</code> and
          start a game at the address that it gives.
        </p>
      )}
    </main>
  );
}

function Link({ name, address }: { name: string; address: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  const url = `${location.origin}/#${address}`;

  function copy(): void {
    field.current?.select();
    // `navigator.clipboard` does not exist on a page that came by plain HTTP from another computer.
    setCopied(document.execCommand('copy'));
  }

  return (
    <div class="link">
      <a href={url} target="_blank" rel="noreferrer">
        {name}
      </a>
      <input ref={field} readOnly aria-label={`Link: ${name}`} value={url} onBlur={() => setCopied(false)} />
      <button type="button" onClick={copy}>
        {isCopied ? 'Copied' : 'Copy'}
      </button>
    </div>
  );
}
