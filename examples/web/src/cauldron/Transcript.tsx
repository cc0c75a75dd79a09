import { Fragment, type ReactNode, useEffect, useRef } from 'react';
import type { Session } from 'wumpus-cauldron';
import { type CauldronEvent, cauldron } from 'wumpus-cauldron/cauldron';

/** A line that is not in the log, and its answer. */
export interface Aside {
  readonly id: number;
  /** The entry that it followed. */
  readonly after: number;
  readonly line: string;
  readonly text: string;
}

const MOST_ENTRIES = 200;

/** The story so far. It is told afresh from the log, and so it survives a reload. */
export function Transcript(props: { session: Session<typeof cauldron>; asides: readonly Aside[] }): ReactNode {
  const { session, asides } = props;
  const page = useRef<HTMLDivElement>(null);

  // To the start of the last answer, not its end: it may be longer than the page.
  useEffect(() => {
    page.current?.scrollTo({ top: (page.current.lastElementChild as HTMLElement).offsetTop });
  });

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <div className="transcript" ref={page} role="log" aria-label="The story" tabIndex={0}>
      {session
        .log()
        .entries.slice(-MOST_ENTRIES)
        .map(({ seq, command, events }) => (
          <Fragment key={seq}>
            <div>
              {command && <p className="said">{cauldron.format(command)}</p>}
              {events ? <Story events={events} /> : <p className="said">Time runs backwards.</p>}
              {!events && seq === session.get().seq && <p>{cauldron.recap(session.get().view)}</p>}
            </div>
            {asides
              .filter(({ after }) => after === seq)
              .map(({ id, line, text }) => (
                <div key={id}>
                  <p className="said">{line}</p>
                  <p>{text}</p>
                </div>
              ))}
          </Fragment>
        ))}
    </div>
  );
}

/** Events in words, set like a play: a room's first line is its heading, and an indented paragraph is verse. */
function Story({ events }: { events: readonly CauldronEvent[] }): ReactNode {
  return events.map((event) => {
    const text = cauldron.narrate(event).trim();
    const heading = event.type === 'entered' || event.type === 'looked' ? text.split('\n', 1).join() : '';
    const paragraphs = text.slice(heading.length).trim().split('\n\n').filter(Boolean);
    return (
      <Fragment key={JSON.stringify(event)}>
        {heading && <h2>{heading}</h2>}
        {paragraphs.map((paragraph) => (
          <p key={paragraph} className={paragraph.startsWith(' ') ? 'verse' : undefined}>
            {paragraph}
          </p>
        ))}
      </Fragment>
    );
  });
}
