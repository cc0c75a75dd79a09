import './replay.css';
import type { ReactNode } from 'react';
import { Button } from '../shell/Button';
import { saves } from '../shell/games';
import { Icon } from '../shell/Icon';
import type { Save } from '../shell/save';
import { useStore } from '../shell/store';
import { FileButton } from './FileButton';
import { openLog, viewing } from './recording';
import { Viewer } from './Viewer';

/** The page that opens a log or a world. */
export function Replay(): ReactNode {
  const opened = useStore(viewing);
  if (opened) return <Viewer {...opened} />;

  const review = (name: string, save: Save): ReactNode => (
    <Button onClick={() => openLog(name, save.text())}>{name}</Button>
  );

  return (
    <div className="opener">
      <Icon name="replay" />
      <p>Every game is a log of events. Drop one on this page to go through it, or drop a world file to play it.</p>
      <div className="buttons">
        <FileButton primary>Open a log or a world</FileButton>
        {review('Your hunt', saves.get().wumpus)}
        {review('Your adventure', saves.get().cauldron)}
      </div>
    </div>
  );
}
