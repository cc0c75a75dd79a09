import './hunt.css';
import { type ReactNode, useState, useSyncExternalStore } from 'react';
import { createSession, randomSeed } from 'wumpus-cauldron';
import { type WumpusCommand, type WumpusView, wumpus } from 'wumpus-cauldron/wumpus';
import { attempt } from '../shell/attempt';
import { Icon } from '../shell/Icon';
import { Pad } from '../shell/Pad';
import type { ScreenProps } from '../shell/SaveStatus';
import { Board } from './Board';
import { NewHunt } from './NewHunt';
import { nearbyOdds } from './odds';
import { warnings } from './Room';
import { useHunter } from './use-hunter';
import { useKeys } from './use-keys';

const endings = { won: 'The Wumpus is slain', wumpus: 'Eaten', pit: 'Fallen', arrows: 'Out of arrows' };

/** Hunt the Wumpus. */
export function Hunt({ session, onStart, tools }: ScreenProps<typeof wumpus>): ReactNode {
  const { seq, view, events, canUndo } = useSyncExternalStore(session.subscribe, session.get);
  const [watching, setWatching] = useHunter(session);
  const [showOdds, setShowOdds] = useState(false);
  const [choosing, setChoosing] = useState(false);
  const playing = view.status === 'playing';

  const odds = showOdds && playing ? attempt(() => nearbyOdds(session)) : undefined;

  function play(command: WumpusCommand): void {
    setWatching(false);
    session.dispatch(command);
  }
  useKeys(playing ? play : undefined);

  function undo(): void {
    setWatching(false);
    session.undo();
  }

  function huntAgain(): void {
    const { layout, ...options } = session.log().header.options;
    onStart(createSession(wumpus, { seed: randomSeed(), options }));
  }

  // The board shows a revealed cave better than the terminal's drawing of it.
  const told = events.filter(({ type }) => type !== 'caveRevealed').map(wumpus.narrate);

  return (
    <div className="columns hunt">
      <Board view={view} seq={seq} events={events} odds={odds?.value?.rooms} onCommand={playing ? play : undefined} />
      <div className="panel">
        <Bearings view={view} />
        <div className="narration" role="status">
          <p key={seq}>{told.filter(Boolean).join(' ') || wumpus.recap(view)}</p>
        </div>
        {playing ? (
          <div className="pads">
            <Pad verb="Walk" icon="step" open={view.exits} onPress={(direction) => play({ type: 'move', direction })} />
            <Pad
              verb="Shoot"
              icon="arrow"
              open={view.exits}
              onPress={(direction) => play({ type: 'shoot', direction })}
            />
          </div>
        ) : (
          <div className={`ending ${view.status}`}>
            <h2 ref={takeFocus} tabIndex={-1}>
              {endings[view.cause ?? 'won']}
            </h2>
            <button type="button" className="primary" onClick={huntAgain}>
              Hunt again
            </button>
          </div>
        )}
        <p className="hint">
          Find the Wumpus by its stench, and shoot it from next door. Walk with <kbd>i</kbd> <kbd>j</kbd> <kbd>l</kbd>{' '}
          <kbd>m</kbd>, the arrow keys or a tap on a room; hold <kbd>Shift</kbd> to shoot.{' '}
          {view.cave.edges === 'wrap' && 'The edges wrap round.'}
        </p>
        <div className="buttons">
          <button type="button" aria-pressed={showOdds} onClick={() => setShowOdds(!showOdds)}>
            Show the odds
          </button>
          <button type="button" aria-pressed={watching} disabled={!playing} onClick={() => setWatching(!watching)}>
            Watch the hunter play
          </button>
        </div>
        {odds?.value?.approximate && (
          <p className="hint">These odds are estimates: there are too many caves to count.</p>
        )}
        {odds?.fault && <p role="alert">There are no odds for this cave: {odds.fault}.</p>}
        <div className="tools">
          <button type="button" onClick={() => setChoosing(true)}>
            New hunt
          </button>
          <button type="button" aria-disabled={!canUndo} onClick={undo}>
            Undo
          </button>
          {tools}
        </div>
      </div>
      {choosing && (
        <NewHunt
          onClose={(next) => {
            setChoosing(false);
            if (next) onStart(next);
          }}
        />
      )}
    </div>
  );
}

/** The room, the quiver, and three lamps that double as the key to the board. */
function Bearings({ view }: { view: WumpusView }): ReactNode {
  const senses = view.grid.flat()[view.room - 1]?.senses;
  return (
    <>
      <div className="tally">
        <h2>Room {view.room}</h2>
        <span>Turn {view.turn}</span>
        <span>
          <Icon name="arrow" /> {view.arrows} {view.arrows === 1 ? 'arrow' : 'arrows'}
        </span>
      </div>
      <ul className="lamps">
        {warnings.map(({ sense, icon, of }) => (
          <li key={sense} className={senses?.[sense] ? `lit ${sense}` : sense}>
            <Icon name={icon} />
            <b>{sense}</b>
            <small>{senses?.[sense] ? `${of} near` : senses ? `no ${of} near` : 'unknown'}</small>
          </li>
        ))}
      </ul>
    </>
  );
}

/** The ending takes the place of the pads, one of which may have had the focus. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}
