import { type ReactNode, useState } from 'react';
import { Salvage } from '../replay/recording';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { download } from './download';
import type { Cost, Save } from './save';
import { useStore } from './store';

const outlooks: Record<Cost, string> = {
  nothing: '“Last game” brings yours back',
  'last-game': '“Last game” brings yours back, but the unfinished game that it holds now is erased',
  finished: 'yours is erased, because “Last game” holds an unfinished one',
  'no-room': 'yours is erased, because storage is full or blocked. To keep it, download its log first',
};

/** Says when a game is not being saved, and asks before one is replaced or discarded. */
export function SaveStatus({ save }: { save: Save }): ReactNode {
  const { session, offered, unsaved, damaged } = useStore(save);
  const unopened = useStore(save.aside).at(-1);
  const old = damaged ?? unopened;
  const { status, turn } = session.state();
  return (
    <>
      {old !== undefined && <Unopened save={save} text={old} />}
      {unsaved && (
        <p className="notice" role="alert">
          This browser’s storage is full or blocked. To keep this game, download its log.
        </p>
      )}
      {offered && (
        <Dialog key={offered.cost} title="Leave your game?" onClose={(answer) => save.answer(answer === 'leave')}>
          <p>
            Your game {status === 'playing' ? 'is at' : 'ended on'} turn {turn}, and the one that would replace it is at
            turn {offered.session.state().turn}. If you leave, {outlooks[offered.cost]}.
          </p>
          <div className="buttons">
            <button type="submit">Keep my game</button>
            <button type="submit" value="leave" className="primary">
              Leave it
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function Unopened({ save, text }: { save: Save; text: string }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  function close(answer: string): void {
    setAsking(false);
    if (answer === 'erase') save.discard(text);
  }
  return (
    <div className="notice" role="alert">
      <p>A saved game could not be opened, and is kept aside. It may be damaged, or its rules may have changed.</p>
      <Salvage name="your save" text={text} />
      <Button onClick={() => download(`${save.game.name}-damaged.jsonl`, text)}>Download it</Button>
      <Button onClick={() => setAsking(true)}>Discard it</Button>
      {isAsking && (
        <Dialog title="Erase that save for good?" onClose={close}>
          <div className="buttons">
            <button type="submit">Keep it</button>
            <button type="submit" value="erase" className="primary">
              Erase it
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
