import './cauldron.css';
import { type ReactNode, useRef, useState, useSyncExternalStore } from 'react';
import { createSession, randomSeed, respond, type Session } from 'wumpus-cauldron';
import { type CauldronCommand, cauldron } from 'wumpus-cauldron/cauldron';
import { Icon } from '../shell/Icon';
import { Pad } from '../shell/Pad';
import type { ScreenProps } from '../shell/SaveStatus';
import { Chart } from './Chart';
import { CommandLine } from './CommandLine';
import { Satchel } from './Satchel';
import { type Aside, Transcript } from './Transcript';

/** The Cauldron. */
export function Adventure({ session, onStart, tools }: ScreenProps<typeof cauldron>): ReactNode {
  const { seq, view, legal, canUndo } = useSyncExternalStore(session.subscribe, session.get);
  const [asides, setAsides] = useState<readonly (Aside & { session: Session })[]>([]);
  const actions = useRef<HTMLFieldSetElement>(null);
  const ways = legal.flatMap((command) => (command.type === 'move' ? command.direction : []));
  const phrases = [...ways, ...ways.map((way) => `go ${way}`), ...legal.map(cauldron.format), 'undo', 'help'];

  function say(line: string): void {
    const { text, quit } = respond(session, line);
    // Help and misunderstood lines are not logged, so the transcript has to be told of them.
    if (session.get().seq !== seq) return;
    const answer = quit ? 'Close the page when you like. The witches will wait.' : text;
    setAsides([...asides, { id: asides.length, session, after: seq, line, text: answer }]);
  }

  function press(command: CauldronCommand): void {
    session.dispatch(command);
    // "take eye" is about to vanish, and the focus must not go with it.
    if (!session.get().legal.includes(command)) actions.current?.focus({ preventScroll: true });
  }

  return (
    <div className="columns adventure">
      <div className="book">
        <Transcript session={session} asides={asides.filter((aside) => aside.session === session)} />
        <CommandLine phrases={phrases} onLine={say} />
      </div>
      <div className="moves">
        <Pad verb="Go" icon="step" open={ways} onPress={(direction) => session.dispatch({ type: 'move', direction })} />
        <fieldset className="buttons" ref={actions} tabIndex={-1} aria-label="What you can do">
          {legal
            .filter(({ type }) => type !== 'move')
            .map((command) => (
              <button
                key={cauldron.format(command)}
                type="button"
                className={command.type === 'take' ? 'primary' : undefined}
                onClick={() => press(command)}
              >
                {'item' in command && <Icon name={command.item} />} {cauldron.format(command)}
              </button>
            ))}
        </fieldset>
      </div>
      <div className="panel">
        <Satchel view={view} />
        <Chart view={view} />
        <div className="tools">
          <button type="button" onClick={() => onStart(createSession(cauldron, { seed: randomSeed() }))}>
            Start again
          </button>
          <button type="button" aria-disabled={!canUndo} onClick={session.undo}>
            Undo
          </button>
          {tools}
        </div>
      </div>
    </div>
  );
}
