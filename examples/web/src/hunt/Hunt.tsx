import './hunt.css';
import { type ReactNode, useState } from 'react';
import { type Direction, type Wumpus, wumpus } from 'wumpus-cauldron/wumpus';
import { attempt } from '../shell/attempt';
import { Button } from '../shell/Button';
import { Ending } from '../shell/Ending';
import { Pad } from '../shell/Pad';
import type { Save } from '../shell/save';
import { start } from '../shell/sessions';
import { useStore } from '../shell/store';
import { Tools } from '../shell/Tools';
import { useKeys } from '../shell/use-keys';
import { Lamps, Tally } from './Bearings';
import { Board } from './Board';
import { Help, Keys } from './Help';
import { playKey } from './keys';
import { NewHunt } from './NewHunt';
import { nearbyOdds } from './odds';
import { useHunter } from './use-hunter';

const endings = {
  won: { icon: 'wumpus', title: 'The Wumpus is slain' },
  wumpus: { icon: 'wumpus', title: 'Eaten' },
  pit: { icon: 'pit', title: 'Fallen' },
  arrows: { icon: 'arrow', title: 'Out of arrows' },
} as const;

/** Hunt the Wumpus. */
export function Hunt({ save }: { save: Save<Wumpus> }): ReactNode {
  const { session } = useStore(save);
  const { seq, view, events } = useStore(session);
  const [running, toggleHunter] = useHunter(session);
  const [showOdds, setShowOdds] = useState(false);
  const [dialog, setDialog] = useState<'new' | 'help'>();
  const playing = view.status === 'playing';
  const play = playing ? session.dispatch : undefined;
  const padFor = (type: 'move' | 'shoot') => play && ((direction: Direction) => play({ type, direction }));
  const odds = showOdds && playing ? attempt(() => nearbyOdds(session)) : undefined;
  useKeys((event) => play && playKey(event, play));

  function huntAgain(): void {
    const { layout, ...options } = session.log().header.options;
    save.replace(start(wumpus, options));
  }

  // The board shows a revealed cave better than the terminal's drawing of it.
  const told = events.filter(({ type }) => type !== 'caveRevealed').map(wumpus.narrate);

  return (
    <div className="screen hunt">
      <Board
        view={view}
        seq={seq}
        events={events}
        history={session.events()}
        odds={odds?.value?.rooms}
        onCommand={play}
      />
      <div className="bearings">
        <Tally view={view} />
        {playing ? (
          <Lamps view={view} />
        ) : (
          <Ending status={view.status} {...endings[view.cause ?? 'won']}>
            <Button className="primary" onClick={huntAgain}>
              Hunt again
            </Button>
          </Ending>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div className="narration" role="status" tabIndex={0}>
        <p key={seq}>
          {told.filter(Boolean).join(' ') || wumpus.recap(view)}
          {!playing && view.revealed && ` The Wumpus was in room ${view.revealed.wumpus}.`}
          {odds?.value?.approximate && <small> The odds are estimates.</small>}
          {odds?.fault && <small> The odds cannot be worked out for this cave.</small>}
        </p>
      </div>
      <p className="hint wide">
        <span>
          Find the Wumpus by its stench, and shoot it from next door. “Near” is one room north, south, east or west.
          Pits kill, and bats drop you in a random room.
        </span>
        <Keys />
      </p>
      <div className="pads">
        <Pad verb="Walk" icon="step" open={view.exits} onPress={padFor('move')} />
        <Pad verb="Shoot" icon="arrow" open={view.exits} onPress={padFor('shoot')} />
      </div>
      <Tools save={save} menu={<Button onClick={() => setDialog('new')}>New hunt</Button>}>
        <Button aria-label="Show the odds" aria-pressed={showOdds} onClick={() => setShowOdds(!showOdds)}>
          Odds
        </Button>
        <Button
          aria-label={running ? 'Stop' : 'Watch the hunter play'}
          className={running ? 'primary' : undefined}
          title="The computer plays on from here"
          disabled={!playing}
          onClick={toggleHunter}
        >
          {running ? 'Stop' : 'Watch'}
        </Button>
        <Button onClick={() => setDialog('help')}>Help</Button>
      </Tools>
      {dialog === 'help' && <Help onClose={() => setDialog(undefined)} />}
      {dialog === 'new' && <NewHunt onStart={save.replace} onClose={() => setDialog(undefined)} />}
    </div>
  );
}
