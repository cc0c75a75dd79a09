// The panel that `--all` adds.

import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { describeChange, type Path, withChange } from './changes';
import { describeSeers, type Secrets } from './recording';

/** One state in this many is kept, so that a step applies few changes. */
const STRIDE = 100;

export function SecretsAt({ origin, entries, at }: { origin: string; entries: readonly Secrets[]; at: number }): VNode {
  const stateAt = useMemo(() => createStates(entries), [entries]);
  const { command, mover, rolls, events, changes } = entries[at] as Secrets;
  const commands = command === undefined ? [] : [command];
  return (
    <section class="secrets" aria-label="Secrets">
      <Facts title="Set-up" lines={at === 0 ? [origin] : []} />
      <Facts title={mover === undefined ? 'Command' : `Command of player ${mover}`} lines={commands} />
      <Facts title="Rolls" lines={rolls ? [rolls.join(' ')] : []} />
      {events.length > 0 && <h2>Events</h2>}
      {events.map(({ event, seenBy }, i) => (
        <p key={i}>
          {seenBy && <b>{describeSeers(seenBy)}</b>} {JSON.stringify(event)}
        </p>
      ))}
      <Facts title="Changes" lines={at === 0 ? [] : changes.map(describeChange)} />
      <h2>State</h2>
      <div class="state">
        <Fields value={stateAt(at) as object} changed={at === 0 ? [] : changes.map(({ path }) => path)} />
      </div>
    </section>
  );
}

function Facts({ title, lines }: { title: string; lines: readonly string[] }): VNode {
  return (
    <>
      {lines.length > 0 && <h2>{title}</h2>}
      {lines.map((line, i) => (
        <p key={i}>{line}</p>
      ))}
    </>
  );
}

/** Lists the fields of an object, and marks those that changed. A long one that holds objects is listed in turn. */
function Fields({ value, changed }: { value: object; changed: readonly Path[] }): VNode {
  const rows = Object.entries(value).map(([key, field]) => {
    if (field === undefined) return null;
    const within = changed.filter((path) => path.length === 0 || String(path[0]) === key).map((path) => path.slice(1));
    const json = JSON.stringify(field);
    const isNested = json.length > 60 && Object.values(field).some((part) => typeof part === 'object');
    const Value = within.length > 0 ? 'mark' : 'span';
    return (
      <li key={key}>
        <span class="quiet">{key}:</span> {isNested ? <Fields value={field} changed={within} /> : <Value>{json}</Value>}
      </li>
    );
  });
  return <ul>{rows}</ul>;
}

/** Makes a function that gives the state after any entry. */
function createStates(entries: readonly Secrets[]): (at: number) => unknown {
  // The state before the entry `i * STRIDE`.
  const kept: unknown[] = [undefined];
  return (at) => {
    const from = Math.min(Math.floor(at / STRIDE), kept.length - 1);
    let state = kept[from];
    for (let seq = from * STRIDE; seq <= at; seq++) {
      if (seq % STRIDE === 0) kept[seq / STRIDE] = state;
      for (const change of (entries[seq] as Secrets).changes) state = withChange(state, change);
    }
    return state;
  };
}
