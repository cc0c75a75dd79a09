import { type ReactNode, useState } from 'react';
import type { Session } from 'wumpus-cauldron';
import { openLog } from '../replay/recording';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { download } from './download';
import { saves } from './games';
import { linkTo } from './route';
import { logText, type Save } from './save';
import { useStore } from './store';

/** The buttons that every game has, with its own as `children`. On a phone, `menu` and the rarer ones fold away. */
export function Tools({ save, menu, children }: { save: Save; menu: ReactNode; children: ReactNode }): ReactNode {
  const { session } = useStore(save);
  const { canUndo } = useStore(session);
  const previous = useStore(save.previous);
  const [sharing, setSharing] = useState(false);
  const { header } = session.log();
  const redo = redoTarget(session);
  const hasLink = header.seed !== undefined && save !== saves.get().world;

  return (
    <div className="tools">
      <Button disabled={!canUndo} onClick={session.undo}>
        Undo
      </Button>
      <Button disabled={redo === undefined} onClick={() => session.rewind(redo as number)}>
        Redo
      </Button>
      {children}
      <Button className="narrow" popoverTarget="menu">
        More
      </Button>
      {/* biome-ignore lint/a11y: the click comes from a button inside, which the keyboard can press too. */}
      <div id="menu" popover="auto" onClick={(event) => event.currentTarget.togglePopover(false)}>
        {menu}
        <Button disabled={!previous} onClick={save.restorePrevious}>
          Last game
        </Button>
        <Button disabled={!hasLink} onClick={() => setSharing(true)}>
          Share
        </Button>
        <Button onClick={() => openLog('Your game', logText(session))}>Review</Button>
        <Button onClick={() => download(`${header.game}.jsonl`, logText(session))}>Download log</Button>
      </div>
      {sharing && <Share link={linkTo(header)} onClose={() => setSharing(false)} />}
    </div>
  );
}

/** Returns the entry that the latest undo or restart left, unless it was redone or a command has been played since. */
function redoTarget(session: Session): number | undefined {
  const { seq: last } = session.get();
  let seq = last;
  while (session.entry(seq).rewind !== undefined) seq--;
  const left: number[] = [];
  for (; seq < last; seq++) {
    if (session.entry(seq + 1).rewind === left.at(-1)) left.pop();
    else left.push(seq);
  }
  return left.at(-1);
}

function Share({ link, onClose }: { link: string; onClose(): void }): ReactNode {
  const [result, setResult] = useState('');
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setResult('Copied.');
    } catch {
      setResult('This browser does not let the page copy. Select the link and copy it yourself.');
    }
  }
  return (
    <Dialog title="Share this game" onClose={onClose}>
      <label>
        Whoever opens this link starts where you did, with the same luck.
        <input readOnly value={link} onFocus={(event) => event.target.select()} />
      </label>
      <div className="buttons">
        <Button className="primary" onClick={copy}>
          Copy
        </Button>
        <button type="submit">Done</button>
        <small role="status">{result}</small>
      </div>
    </Dialog>
  );
}
