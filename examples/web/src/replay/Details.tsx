import type { ReactNode } from 'react';
import { type Entry, type EventOf, type Game, redact, type Unverified } from 'wumpus-cauldron';
import { attempt } from '../shell/attempt';
import { Button } from '../shell/Button';
import { reveal } from '../shell/scroll';
import type { Recording, Viewing } from './recording';

/** Whether the log verifies, and the seed and options that it was played with. */
export function Verdict(props: { recording: Recording; secrets: boolean; onGoTo(seq: number): void }): ReactNode {
  const { name, log, verdict, warnings, notices } = props.recording;
  const { seed, options } = log.header;
  const hidden = !props.secrets && Object.hasOwn(Object(options), 'layout') && { layout: 'chosen, not dealt' };
  return (
    <div className={verdict.ok ? 'verdict' : 'verdict false'} role="status">
      <h2>
        {name} {verdict.ok ? 'verifies' : 'does not verify'}
      </h2>
      {!verdict.ok && (
        <p>
          {explain(verdict)} <Button onClick={() => props.onGoTo(verdict.seq)}>Go to entry {verdict.seq}</Button>
        </p>
      )}
      <small>
        {seed === undefined ? 'It has no seed, so its luck is taken on trust.' : `Seed: ${seed}.`} Options:{' '}
        {fieldsOf({ ...Object(options), ...hidden }) || 'none'}.
        {warnings.map(({ line, message }) => ` Line ${line}: ${message}.`)}
        {notices.map(({ message }) => ` Note: ${message}.`)}
      </small>
    </div>
  );
}

function explain({ reason, seq }: Unverified): string {
  if (reason === 'rules-version') return 'It was played under other rules, so it cannot be checked.';
  if (reason === 'options') return 'Its options start no game.';
  const causes = 'Either the log was edited, or the game or its world has changed since';
  return `Entry ${seq} is not what the ${reason === 'rolls' ? 'dice' : 'rules'} give. ${causes}.`;
}

/** An entry's rolls and events. What the verifier found false is marked, beside what should be there. */
export function Events({ recording: { game, log, verdict }, seq, secrets }: Viewing): ReactNode {
  const { events = [], rolls = [] } = log.entries[seq] as Entry;
  const publicEvents = new Set(redact(game, events));
  const fault = !verdict.ok && verdict.seq === seq ? verdict : undefined;
  const differing = fault?.reason === 'events' ? events.indexOf(fault.stored as EventOf<Game>) : undefined;
  const { type = 'nothing', ...fields } = Object(fault?.expected);
  const expected = `${type} ${fieldsOf(fields)}`.trim();
  return (
    <ol className="events" aria-label="Events">
      <li className="rolls">
        <code>rolls: {rolls.join(', ') || 'none'}</code>
        {fault?.reason === 'rolls' && <mark>The dice give {`${fault.expected || 'other rolls'}`}.</mark>}
      </li>
      {events.map((event, place) => {
        const { type, ...fields } = event;
        const shown = secrets || publicEvents.has(event);
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: an event is known only by its place in the entry.
          <li key={place} className={publicEvents.has(event) ? undefined : 'secret'}>
            <code>
              <b>{shown ? type : 'a secret'}</b> {shown && fieldsOf(fields)}
            </code>
            {type !== 'caveRevealed' && <p>{attempt(() => game.narrate(event)).value?.trim()}</p>}
            {place === differing && <mark ref={reveal}>Today’s rules give: {expected}.</mark>}
          </li>
        );
      })}
      {differing === -1 && (
        <li>
          <mark ref={reveal}>An event is missing here. Today’s rules give: {expected}.</mark>
        </li>
      )}
    </ol>
  );
}

function fieldsOf(value: object): string {
  return Object.entries(value)
    .map(([field, content]) => `${field}: ${typeof content === 'string' ? content : JSON.stringify(content)}`)
    .join(', ');
}
