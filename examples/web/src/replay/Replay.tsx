import './replay.css';
import type { ChangeEvent, ReactNode } from 'react';
import { Button } from '../shell/Button';
import { saves } from '../shell/games';
import { Icon } from '../shell/Icon';
import { logText, type Save } from '../shell/save';
import { useStore } from '../shell/store';
import { openFile } from './open-file';
import { openLog, viewing } from './recording';
import { Viewer } from './Viewer';

/** The page that opens a log or a world. */
export function Replay(): ReactNode {
  const opened = useStore(viewing);
  if (opened) return <Viewer {...opened} />;

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) openFile(file);
    // So that the same file can be chosen again after an edit.
    target.value = '';
  }

  const review = (name: string, save: Save): ReactNode => (
    <Button onClick={() => openLog(name, logText(save.get().session))}>{name}</Button>
  );

  return (
    <div className="opener">
      <Icon name="replay" />
      <p>Every game is a log of events. Drop one on this page to go through it, or drop a world file to play it.</p>
      <div className="buttons">
        <label className="button primary">
          Open a log or a world
          <input type="file" className="spoken" onChange={choose} />
        </label>
        {review('Your hunt', saves.get().wumpus)}
        {review('Your adventure', saves.get().cauldron)}
      </div>
    </div>
  );
}
