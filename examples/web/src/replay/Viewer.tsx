import { type ReactNode, useMemo, useState } from 'react';
import { type Entry, eventsOf, formatLog, type Game, type Log, type Timeline, timeline } from 'wumpus-cauldron';
import type { Adventure } from 'wumpus-cauldron/cauldron';
import { type Wumpus, wumpus } from 'wumpus-cauldron/wumpus';
import { Chart } from '../cauldron/Chart';
import { Satchel, Score } from '../cauldron/Satchel';
import { Tally } from '../hunt/Bearings';
import { Board } from '../hunt/Board';
import { attempt } from '../shell/attempt';
import { Button } from '../shell/Button';
import { download } from '../shell/download';
import { worldOf } from '../shell/games';
import { Events, Verdict } from './Details';
import { playOn, trustedPart, type Viewing, viewing } from './recording';

type Moment<G extends Game> = ReturnType<Timeline<G>['at']>;

/** One log: its verdict, a timeline, and the game at any entry. */
export function Viewer(props: Viewing): ReactNode {
  const { recording, seq, secrets } = props;
  const { game, log } = recording;
  const [typing, setTyping] = useState<string>();
  const last = log.entries.length - 1;
  const { command, rewind } = log.entries[seq] as Entry;
  const summary = command ? game.format(command) : rewind === undefined ? 'the opening' : `back to entry ${rewind}`;
  const title = `Entry ${seq} of ${last}: ${summary}`;
  const whole = useMemo(() => attempt(() => timeline(game, log)).value, [game, log]);
  // A forged log can hold events that add up to no game at all. The entries before them can still be drawn.
  const moment = attempt(() => (whole ?? timeline(game, { ...log, entries: log.entries.slice(0, seq + 1) })).at(seq));

  function goTo(entry: number): void {
    viewing.set({ ...props, seq: Math.max(0, Math.min(Math.trunc(entry), last)) });
  }

  return (
    <div className="screen viewer">
      <Verdict recording={recording} secrets={secrets} onGoTo={goTo} />
      {moment.value ? (
        sceneAt(props, moment.value)
      ) : (
        <p className="scene notice">This entry cannot be drawn: {moment.fault}.</p>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <section className="entry" aria-label="This entry" tabIndex={0}>
        <h2 aria-live="polite">{title}</h2>
        {rewind === undefined ? (
          <Events {...props} />
        ) : (
          <>
            <p>{moment.value && attempt(() => game.recap(moment.value.view)).value}</p>
            <Button onClick={() => goTo(rewind)}>Go to entry {rewind}</Button>
          </>
        )}
      </section>
      <div className="timeline">
        <Button aria-label="Back" disabled={seq === 0} onClick={() => goTo(seq - 1)}>
          ‹
        </Button>
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={title}
          max={last}
          value={seq}
          onChange={({ target }) => goTo(target.valueAsNumber)}
        />
        <Button aria-label="Forward" disabled={seq === last} onClick={() => goTo(seq + 1)}>
          ›
        </Button>
        <input
          type="number"
          aria-label="Entry number"
          min={0}
          max={last}
          value={typing ?? seq}
          onChange={({ target }) => {
            setTyping(target.value);
            if (target.value) goTo(target.valueAsNumber);
          }}
          onBlur={() => setTyping(undefined)}
        />
      </div>
      <div className="tools">
        <Button
          className="primary"
          disabled={seq >= trustedPart(recording).entries.length}
          onClick={() => playOn(recording, seq)}
        >
          Play on from here
        </Button>
        <Button
          aria-label="Show secrets"
          aria-pressed={secrets}
          onClick={() => viewing.set({ ...props, secrets: !secrets })}
        >
          Secrets
        </Button>
        <Button aria-label="Download log" onClick={() => download(`${game.name}.jsonl`, formatLog(log))}>
          Download
        </Button>
        <Button aria-label="Close the log" onClick={() => viewing.set(undefined)}>
          Close
        </Button>
      </div>
    </div>
  );
}

function sceneAt({ recording: { game, log }, seq, secrets }: Viewing, moment: Moment<Game>): ReactNode {
  if (game === wumpus) {
    const { state, view, events } = moment as Moment<Wumpus>;
    const history = eventsOf(log as Log<Wumpus>, seq);
    return (
      <>
        <Board view={view} seq={seq} events={events} history={history} layout={secrets ? state : undefined} />
        <Tally view={view} />
      </>
    );
  }
  const { view } = moment as Moment<Adventure>;
  const scene = { world: worldOf(game), view, history: eventsOf(log as Log<Adventure>, seq) };
  return (
    <>
      <div className="scene">
        <Chart {...scene} />
        <Satchel {...scene} />
      </div>
      <Score view={view} />
    </>
  );
}
