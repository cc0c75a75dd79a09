import { type ComponentType, type ReactNode, useState, useSyncExternalStore } from 'react';
import { formatLog, type Game, type Session } from 'wumpus-cauldron';
import { Dialog } from './Dialog';
import { download } from './download';
import { linkTo } from './route';
import type { Save } from './save';

/** What the screen of a game is given. */
export interface ScreenProps<G extends Game> {
  session: Session<G>;
  /** Starts another game. */
  onStart(session: Session<G>): void;
  /** The buttons that every game has. */
  tools: ReactNode;
}

interface Props<G extends Game> {
  save: Save<G>;
  screen: ComponentType<ScreenProps<G>>;
  onReview(log: string): void;
}

/** A game's screen, with all that has to do with its save and its log. */
export function Saved<G extends Game>({ save, screen: Screen, onReview }: Props<G>): ReactNode {
  const { session, offered, fault, damaged } = useSyncExternalStore(save.subscribe, save.get);
  const [sharing, setSharing] = useState(false);
  const { header } = session.log();
  const logText = (): string => formatLog(session.log());

  const downloadLog = (
    <button type="button" onClick={() => download(`${header.game}.jsonl`, logText())}>
      Download log
    </button>
  );
  const tools = (
    <>
      <button type="button" disabled={header.seed === undefined} onClick={() => setSharing(true)}>
        Share
      </button>
      <button type="button" onClick={() => onReview(logText())}>
        Review
      </button>
      {downloadLog}
    </>
  );

  return (
    <>
      {fault && (
        <div className="notice" role="alert">
          <p>{fault}</p>
          {damaged !== undefined && (
            <div className="buttons">
              <button type="button" onClick={() => download(`${header.game}-damaged.jsonl`, damaged)}>
                Download it
              </button>
              <button type="button" onClick={save.discardDamaged}>
                Discard it
              </button>
            </div>
          )}
        </div>
      )}
      <Screen session={session} onStart={save.offer} tools={tools} />
      {offered && (
        <Dialog title="Leave your game?" onClose={(answer) => save.answer(answer === 'leave')}>
          <p>You have a game in progress, and the new one would take its place.</p>
          <div className="buttons">
            <button type="submit">Keep my game</button>
            {downloadLog}
            <button type="submit" value="leave" className="primary">
              Leave it
            </button>
          </div>
        </Dialog>
      )}
      {sharing && (
        <Dialog title="Share this game" onClose={() => setSharing(false)}>
          <label>
            Whoever opens this link starts where you did, with the same luck.
            <input readOnly value={linkTo(header)} onFocus={(event) => event.target.select()} />
          </label>
          <button type="submit">Done</button>
        </Dialog>
      )}
    </>
  );
}
