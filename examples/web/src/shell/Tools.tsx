import { type ReactNode, useState } from 'react';
import { openLog } from '../replay/recording';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { download } from './download';
import { saves } from './games';
import { linkTo } from './route';
import type { Save } from './save';
import { useStore } from './store';

/** The buttons that every game has, with its own as `children`. On a phone, `menu` and the rarer ones fold away. */
export function Tools({ save, menu, children }: { save: Save; menu: ReactNode; children: ReactNode }): ReactNode {
  const { session } = useStore(save);
  const { canUndo, canRedo } = useStore(session);
  const previous = useStore(save.previous);
  const [sharing, setSharing] = useState(false);
  const { header } = session.log();
  const hasLink = header.seed !== undefined && save !== saves.get().world;

  return (
    <div className="tools">
      <Button disabled={!canUndo} onClick={session.undo}>
        Undo
      </Button>
      <Button disabled={!canRedo} onClick={session.redo}>
        Redo
      </Button>
      {children}
      <Button ref={closeMenuWhenHidden} className="narrow" popoverTarget="menu">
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
        <Button onClick={() => openLog('Your game', save.text())}>Review</Button>
        <Button onClick={() => download(`${header.game}.jsonl`, save.text())}>Download log</Button>
      </div>
      {sharing && <Share link={linkTo(header)} onClose={() => setSharing(false)} />}
    </div>
  );
}

/** A wider window has no "More", and shows the menu as a row. It must not go on covering the game. */
function closeMenuWhenHidden(more: HTMLButtonElement): () => void {
  const menu = more.popoverTargetElement as HTMLElement;
  const observer = new ResizeObserver(() => more.offsetWidth === 0 && menu.togglePopover(false));
  observer.observe(more);
  return () => observer.disconnect();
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
