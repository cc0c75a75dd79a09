import { useEffect, useState } from 'react';
import type { Session, Snapshot } from 'wumpus-cauldron';
import { advise } from 'wumpus-cauldron/agents';
import type { Wumpus } from 'wumpus-cauldron/wumpus';
import { isGameCovered } from '../shell/Dialog';

/** Plays the library's advice, slowly enough to follow. Any change that it did not make, such as an undo, stops it. */
export function useHunter(session: Session<Wumpus>): [running: boolean, toggle: () => void] {
  const [expected, setExpected] = useState<Snapshot<Wumpus>>();
  const running = expected === session.get() && expected.view.status === 'playing';

  useEffect(() => {
    if (!running) return;
    function step(): void {
      if (isGameCovered()) return;
      session.dispatch(advise(session.events()).command);
      setExpected(session.get());
    }
    const timer = setInterval(step, expected.events.some(({ type }) => type === 'snatched') ? 1500 : 450);
    return () => clearInterval(timer);
  }, [session, expected, running]);

  return [running, () => setExpected(running ? undefined : session.get())];
}
