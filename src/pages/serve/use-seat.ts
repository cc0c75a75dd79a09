import { useEffect, useState } from 'preact/hooks';
import type { GameError } from '../../core/error';
import { connect, type Seat, type SeatSnapshot } from '../../host/connect';

const RETRY_MS = 2000;

/** A seat with its latest snapshot, once there is one, and the error if the last attempt to take it failed. */
interface Seated {
  readonly seat?: Seat;
  readonly now?: SeatSnapshot;
  readonly fault?: GameError;
}

/**
 * Holds a seat while the page is in sight. A browser makes only six connections to a host, so six tabs that each kept a
 * stream open would leave none for a move.
 */
export function useSeat(address: string): Seated {
  const [seated, setSeated] = useState<Seated>({});
  const [isVisible, setVisible] = useState(!document.hidden);
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    const onChange = (): void => setVisible(!document.hidden);
    document.addEventListener('visibilitychange', onChange);
    return () => document.removeEventListener('visibilitychange', onChange);
  }, []);

  useEffect(() => {
    if (!isVisible) return undefined;
    let isWanted = true;
    let leave = (): void => {};
    connect(address).then(
      (seat) => {
        if (!isWanted) return seat.close();
        const unsubscribe = seat.subscribe((now) => setSeated({ seat, now }));
        leave = () => {
          unsubscribe();
          seat.close();
        };
      },
      (fault: GameError) => {
        if (!isWanted) return;
        setSeated((last) => ({ ...last, fault }));
        if (fault.code === 'not-found') return;
        const timer = setTimeout(() => setAttempt(attempt + 1), RETRY_MS);
        leave = () => clearTimeout(timer);
      },
    );
    return () => {
      isWanted = false;
      leave();
    };
  }, [address, isVisible, attempt]);

  return seated;
}
