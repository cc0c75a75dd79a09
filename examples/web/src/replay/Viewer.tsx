import { type ReactNode, useState } from 'react';
import { type Entry, eventsOf, formatLog, type Game, type Log, project, redact, replay } from 'wumpus-cauldron';
import { cauldron } from 'wumpus-cauldron/cauldron';
import { wumpus } from 'wumpus-cauldron/wumpus';
import { Chart } from '../cauldron/Chart';
import { Satchel } from '../cauldron/Satchel';
import { Board } from '../hunt/Board';
import { attempt } from '../shell/attempt';
import { download } from '../shell/download';
import { playOn, type Recording, soundPart } from './recording';

/** One log: its verdict, a timeline, and the game at any entry. */
export function Viewer({ name, recording }: { name: string; recording: Recording }): ReactNode {
  const { game, log, verdict, warnings } = recording;
  const last = log.entries.length - 1;
  const [seq, setSeq] = useState(verdict.ok ? 0 : verdict.seq);
  const [secrets, setSecrets] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const entry = log.entries[seq] as Entry;
  const title = `Entry ${seq} of ${last}: ${summary(game, entry)}`;
  // A forged log can hold events that add up to no game at all.
  const scene = attempt(() => sceneAt(recording, seq, secrets));

  return (
    <div className="columns viewer">
      <div>{scene.value ?? <p className="notice">This entry cannot be drawn: {scene.fault}.</p>}</div>
      <div className="panel">
        <div className={verdict.ok ? 'verdict' : 'verdict notice'} role="status">
          <h2>
            {name} {verdict.ok ? 'verifies' : 'does not verify'}
          </h2>
          <p>{verdict.ok ? 'Every roll and event is what the rules give.' : verdict.message}</p>
          {verdict.ok && log.header.seed === undefined && <p>It has no seed, so its luck is taken on trust.</p>}
          {warnings.map(({ line, message }) => (
            <p key={line}>
              Line {line}: {message}.
            </p>
          ))}
          {!verdict.ok && (
            <button type="button" onClick={() => setSeq(verdict.seq)}>
              Go to entry {verdict.seq}
            </button>
          )}
        </div>
        <div className="timeline">
          <button
            type="button"
            aria-label="Back"
            aria-disabled={seq === 0}
            onClick={() => setSeq(Math.max(seq - 1, 0))}
          >
            ‹
          </button>
          <input
            type="range"
            aria-label="Timeline"
            aria-valuetext={title}
            max={last}
            value={seq}
            onChange={(event) => setSeq(event.target.valueAsNumber)}
          />
          <button
            type="button"
            aria-label="Forward"
            aria-disabled={seq === last}
            onClick={() => setSeq(Math.min(seq + 1, last))}
          >
            ›
          </button>
        </div>
        <div className="buttons">
          <button
            type="button"
            className="primary"
            disabled={seq >= soundPart(recording).entries.length}
            onClick={() => setRefusal(attempt(() => playOn(recording, seq)).fault)}
          >
            Play on from here
          </button>
          <button type="button" aria-pressed={secrets} onClick={() => setSecrets(!secrets)}>
            Show secrets
          </button>
          <button type="button" onClick={() => download(`${game.name}.jsonl`, formatLog(log))}>
            Download log
          </button>
        </div>
        {refusal && <p role="alert">This log cannot be played on: {refusal}.</p>}
        <h2 aria-live="polite">{title}</h2>
        <Events game={game} entry={entry} secrets={secrets} />
      </div>
    </div>
  );
}

/** Scrubbing needs no session and no dice: the events up to an entry fold to its view, and to its state. */
function sceneAt({ game, log }: Recording, seq: number, secrets: boolean): ReactNode {
  if (game === wumpus) {
    const hunt = log as Log<typeof wumpus>;
    const events = eventsOf(hunt, seq);
    const layout = secrets ? replay(wumpus, events) : undefined;
    return <Board view={project(wumpus, events)} seq={seq} events={hunt.entries[seq]?.events ?? []} layout={layout} />;
  }
  const view = project(cauldron, eventsOf(log as Log<typeof cauldron>, seq));
  return (
    <div className="panel">
      <Satchel view={view} />
      <Chart view={view} />
    </div>
  );
}

function Events({ game, entry, secrets }: { game: Game; entry: Entry; secrets: boolean }): ReactNode {
  const { events = [] } = entry;
  const open = new Set(redact(game, events));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <ol className="events" aria-label="Events" tabIndex={0}>
      {events.map((event, place) => {
        const { type, ...fields } = event;
        const shown = secrets || open.has(event);
        const data = Object.entries(fields).map(([field, value]) => `${field}: ${JSON.stringify(value)}`);
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: an event is known only by its place in the entry.
          <li key={place} className={open.has(event) ? undefined : 'secret'}>
            <code>
              <b>{shown ? type : 'a secret'}</b> {shown && data.join(', ')}
            </code>
            {type !== 'caveRevealed' && <p>{attempt(() => game.narrate(event)).value?.trim()}</p>}
          </li>
        );
      })}
    </ol>
  );
}

function summary(game: Game, { command, rewind }: Entry): string {
  if (rewind !== undefined) return `back to entry ${rewind}`;
  return command ? game.format(command) : 'the opening';
}
