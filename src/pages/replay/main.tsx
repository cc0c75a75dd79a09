import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readData, show } from '../page';
import { Panels, Passage, Story } from '../parts';
import type { Frame, Recording, Track } from './recording';
import { Scrubber } from './scrubber';
import { SecretsAt } from './secrets';

/** How many entries of the story are on the page at once. With all of a long log there, each step would be slow. */
const SHOWN = 40;

const { game, lines, tracks, all, fault, isCut } = readData<Recording>();

function Replay(): VNode {
  const [at, setAt] = useState(0);
  const [{ eyes, frames }, setTrack] = useState(tracks[0] as Track);
  const last = (all?.entries ?? frames).length - 1;
  const seqAt = (index: number): number | undefined => (all ? index : frames[index]?.seq);
  // A fault is only placed on a page whose entries are numbered as the log's are.
  const mark = fault?.seq !== undefined && fault.seq <= last ? fault.seq : undefined;
  const first = Math.max(0, at + 1 - SHOWN);

  return (
    <main class="screen">
      <header>
        <h1>{game}</h1>
        {tracks.length === 1 && eyes && <span class="quiet">As {eyes.toLowerCase()} saw it</span>}
        {tracks.length > 1 && (
          <select aria-label="Seen by" onChange={(e) => setTrack(tracks[e.currentTarget.selectedIndex] as Track)}>
            {tracks.map((track) => (
              <option key={track.eyes}>{track.eyes}</option>
            ))}
          </select>
        )}
      </header>
      {fault && (
        <p class="alert" role="alert">
          {fault.text} {mark === undefined && fault.seq !== undefined && `The first fault is in entry ${fault.seq}.`}
          {mark !== undefined && (
            <button type="button" onClick={() => setAt(mark)}>
              Go to entry {mark}
            </button>
          )}
        </p>
      )}
      {isCut && (
        <p class="alert" role="alert">
          The game threw an error, so this page stops short of the end.
        </p>
      )}
      <Scrubber at={at} last={last} mark={mark} label={`Entry ${seqAt(at)} of ${seqAt(last)}`} move={setAt} />
      <Panels board={boardAt(frames, at)}>
        <Story latest={at}>
          {frames.slice(first, at + 1).map(({ command, text }, i) => (
            <article key={first + i} aria-current={first + i === at} class={first + i === mark ? 'faulty' : undefined}>
              <Passage command={command} text={text} />
              {first + i === at && !text && command === undefined && <p class="quiet">Nothing is told.</p>}
              {first + i === mark && <p class="mark">This is the first entry that does not verify.</p>}
              {first + i === mark && fault?.cause && <p class="mark">{fault.cause}</p>}
            </article>
          ))}
        </Story>
        {all && <SecretsAt {...all} at={at} />}
      </Panels>
    </main>
  );
}

function boardAt(frames: readonly Frame[], at: number): string {
  if (lines.length === 0 || at >= frames.length) return '';
  let drawn = at;
  while (drawn > 0 && !frames[drawn]?.board) drawn--;
  return frames[drawn]?.board?.map((line) => lines[line]).join('\n') ?? '';
}

document.title = `${game}: a replay`;
show(<Replay />);
