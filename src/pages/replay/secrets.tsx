// The panel that `--all` adds.

import type { ComponentChildren, VNode } from 'preact';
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
    <section class="panel secrets" aria-label="Secrets">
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

/** A value, and the paths within it of what changed. */
interface Marked<Value> {
  readonly value: Value;
  readonly changed: readonly Path[];
}

function fieldsOf({ value, changed }: Marked<object>): [key: string, field: Marked<unknown>][] {
  const present = Object.entries(value).filter(([, field]) => field !== undefined);
  return present.map(([key, field]) => {
    const within = changed.filter((path) => path.length === 0 || String(path[0]) === key);
    return [key, { value: field, changed: within.map((path) => path.slice(1)) }];
  });
}

/** Gives each field of an object a line. A long one that holds objects is listed in turn. */
function Fields(marked: Marked<object>): VNode {
  const rows = fieldsOf(marked).map(([key, { value, changed }]) => {
    const isNested =
      JSON.stringify(value).length > 60 && Object.values(value as object).some((part) => part instanceof Object);
    return (
      <li key={key}>
        <span class="quiet">{key}:</span>{' '}
        {isNested ? <Fields value={value as object} changed={changed} /> : inline({ value, changed })}
      </li>
    );
  });
  return <ul>{rows}</ul>;
}

/** Writes a value as JSON, with a mark on each part that changed. */
function inline({ value, changed }: Marked<unknown>): ComponentChildren {
  if (changed.length === 0) return JSON.stringify(value);
  if (changed.some((path) => path.length === 0)) return <mark>{JSON.stringify(value)}</mark>;
  const isList = Array.isArray(value);
  const parts = fieldsOf({ value: value as object, changed }).map(([key, field], i) => [
    `${i > 0 ? ',' : ''}${isList ? '' : `${JSON.stringify(key)}:`}`,
    inline(field),
  ]);
  return isList ? ['[', parts, ']'] : ['{', parts, '}'];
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
