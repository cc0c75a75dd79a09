// One seat at a game: a player's, or an onlooker's.

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Seat, SeatSnapshot } from '../../host/connect';
import { Panels, Passage, Story } from '../parts';
import { Commands } from './commands';
import { type Exchange, passagesOf } from './passages';
import { useSeat } from './use-seat';

/** How many passages of the story are shown, until the reader asks for them all. */
const SHOWN = 200;

export function Play({ address }: { address: string }): VNode {
  // A link could name any address at all.
  return /^\/games(\/[\w-]+)+$/.test(address) ? <Seated address={address} /> : <Unknown />;
}

function Seated({ address }: { address: string }): VNode {
  const { seat, now, fault } = useSeat(address);
  if (fault?.code === 'not-found') return <Unknown />;
  if (seat && now) return <Table seat={seat} now={now} isCutOff={!now.connected || fault !== undefined} />;
  return (
    <main class="sheet">
      <p role="status">{fault ? `The game did not open: ${fault.message}. Trying again…` : 'Connecting…'}</p>
    </main>
  );
}

function Unknown(): VNode {
  return (
    <main class="sheet">
      <h1>This link leads to no game</h1>
      <p>
        Check that all of it was copied, or <a href="/">start a new game</a>.
      </p>
    </main>
  );
}

function Table({ seat, now, isCutOff }: { seat: Seat; now: SeatSnapshot; isCutOff: boolean }): VNode {
  const [exchanges, setExchanges] = useState<readonly Exchange[]>([]);
  const [failure, setFailure] = useState<{ seq: number; message: string }>();
  const [isBusy, setBusy] = useState(false);
  const [showsAll, setShowsAll] = useState(false);
  const { id, game, seq, player, toMove, legal, labels } = now;
  const isOver = now.status !== 'playing';
  const isWatching = player === undefined && toMove !== undefined;
  const standing = standingOf(now);
  const passages = passagesOf(seat.story(), exchanges);
  const first = showsAll ? 0 : Math.max(0, passages.length - SHOWN);

  useEffect(() => {
    document.title = `${game}: ${standing}`;
  }, [game, standing]);

  /** Sends one move at a time. It resolves with whether the host answered it. */
  async function send(move: () => Promise<unknown>): Promise<boolean> {
    if (isBusy) return false;
    setBusy(true);
    setFailure(undefined);
    try {
      await move();
      return true;
    } catch (error) {
      setFailure({ seq: seat.get().seq, message: (error as Error).message });
      return false;
    } finally {
      setBusy(false);
    }
  }

  async function say(label: string): Promise<void> {
    const from = seat.get().seq;
    const { text, seq: to } = await seat.respond(label);
    setExchanges((earlier) => [...earlier, { label, text, from, to }]);
  }

  return (
    <main class="screen">
      <header>
        <h1>
          {game} <span class="quiet">{isWatching ? 'Watching' : player !== undefined && `Player ${player}`}</span>
        </h1>
        <p role="status" class={labels.length > 0 ? 'standing yours' : 'standing'}>
          {standing}
        </p>
      </header>
      <Panels board={now.board}>
        <Story latest={passages.length}>
          {first > 0 && (
            <button type="button" onClick={() => setShowsAll(true)}>
              Show the whole story
            </button>
          )}
          {passages.slice(first).map(({ label, text }, i) => (
            <article key={first + i} aria-current={first + i === passages.length - 1}>
              <Passage command={label} text={text} />
            </article>
          ))}
        </Story>
      </Panels>
      {(isCutOff || failure?.seq === seq) && (
        <p class="alert" role="alert">
          {isCutOff ? 'Cut off from the host. Trying again…' : `That did not go through: ${failure?.message}.`}
        </p>
      )}
      {isOver && (
        <footer>
          <a href="/">Start a new game</a>
          <a href={`/games/${id}/log`} download={`${game}.jsonl`}>
            Save the log
          </a>
        </footer>
      )}
      {!isOver && !isWatching && (
        <Commands
          labels={labels}
          choose={(label) => send(() => seat.dispatch(legal[labels.indexOf(label)] as (typeof legal)[number]))}
          say={(line) => send(() => say(line))}
        />
      )}
    </main>
  );
}

/** Says whose move it is, or how the game ended. */
function standingOf({ status, player, toMove, payoffs = [] }: SeatSnapshot): string {
  if (status === 'playing') return toMove === player ? 'Your move' : `Player ${toMove} to move`;
  const end = { won: 'The game is won', lost: 'The game is lost', ended: 'The game is over' }[status];
  const scores = payoffs.map((payoff, i) => (payoffs.length > 1 ? `player ${i} gets ${payoff}` : `you get ${payoff}`));
  return scores.length > 0 ? `${end}: ${scores.join(', ')}` : end;
}
