import { useEffect, useState } from 'react';
import { type Session, seeded } from 'wumpus-cauldron';
import { hunter } from 'wumpus-cauldron/agents';
import type { wumpus } from 'wumpus-cauldron/wumpus';

type Hunt = Session<typeof wumpus>;

/** Lets the library's hunter play on from where the game stands, slowly enough to follow. */
export function useHunter(session: Hunt): [watching: boolean, setWatching: (watching: boolean) => void] {
  const [watched, setWatched] = useState<Hunt>();

  useEffect(() => {
    if (watched !== session) return;
    const choose = hunter(seeded('hunter')(0));
    let stopped = false;
    async function play(): Promise<void> {
      while (session.get().view.status === 'playing') {
        const command = await choose(session.get());
        const flown = session.get().events.some(({ type }) => type === 'snatched');
        await new Promise((resolve) => setTimeout(resolve, flown ? 1500 : 450));
        if (stopped) return;
        session.dispatch(command);
      }
    }
    play().finally(() => stopped || setWatched(undefined));
    return () => {
      stopped = true;
    };
  }, [session, watched]);

  return [watched === session, (watching) => setWatched(watching ? session : undefined)];
}
