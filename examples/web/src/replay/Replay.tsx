import './replay.css';
import type { ChangeEvent, ReactNode } from 'react';
import { formatLog, type Game } from 'wumpus-cauldron';
import { Icon } from '../shell/Icon';
import { type Save, saves } from '../shell/save';
import { type Opened, openFile, openLog } from './recording';
import { Viewer } from './Viewer';

/** The page that opens a log. */
export function Replay({ opened, onOpen }: { opened: Opened | undefined; onOpen(opened: Opened): void }): ReactNode {
  async function choose({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (file) onOpen(await openFile(file));
    // So that the same file can be chosen again after an edit.
    target.value = '';
  }

  const review = (name: string, save: Save<Game>): void => onOpen(openLog(name, formatLog(save.get().session.log())));

  return (
    <>
      {opened?.fault && (
        <p className="notice" role="alert">
          {opened.name} cannot be opened: {opened.fault}.
        </p>
      )}
      {opened?.value && <Viewer key={opened.id} name={opened.name} recording={opened.value} />}
      <div className={opened?.value ? 'opener' : 'opener empty'}>
        <Icon name="replay" />
        <p>Every game is a log of events. Drop one on this page to go through it.</p>
        <div className="buttons">
          <label className="button primary">
            Open a log
            <input type="file" className="spoken" onChange={choose} />
          </label>
          <button type="button" onClick={() => review('Your hunt', saves.wumpus)}>
            Your hunt
          </button>
          <button type="button" onClick={() => review('Your adventure', saves.cauldron)}>
            Your adventure
          </button>
        </div>
      </div>
    </>
  );
}
