import './cauldron.css';
import { type ReactNode, useState } from 'react';
import { type CommandOf, formatLog, respond } from 'wumpus-cauldron';
import type { Adventure as AdventureGame } from 'wumpus-cauldron/cauldron';
import { FileButton } from '../replay/FileButton';
import { Button } from '../shell/Button';
import { Ending } from '../shell/Ending';
import { worldOf } from '../shell/games';
import { directions, Pad } from '../shell/Pad';
import type { Save } from '../shell/save';
import { start } from '../shell/sessions';
import { useStore } from '../shell/store';
import { Tools } from '../shell/Tools';
import { Chart } from './Chart';
import { CommandLine } from './CommandLine';
import { waysOf } from './layout';
import { Satchel, Score } from './Satchel';
import { remember } from './story';
import { Transcript } from './Transcript';

const arrows: Record<string, string> = { northeast: '↗︎', northwest: '↖︎', southeast: '↘︎', southwest: '↙︎' };

/** The Cauldron, or a world that the player opened. */
export function Adventure({ save }: { save: Save<AdventureGame> }): ReactNode {
  const { game } = save;
  const { session } = useStore(save);
  const { seq, view, legal } = useStore(session);
  const [showMap, setShowMap] = useState(false);
  const scene = { world: worldOf(game), view, history: session.events() };
  const emblem = game.name === 'cauldron' ? 'cauldron' : 'world';
  const playing = view.status === 'playing';
  // To offer the world's own actions would give its puzzles away.
  const allowed = legal.filter(({ type }) => type !== 'act').map(game.format);
  const ways = playing ? view.exits : [];
  const otherWays = waysOf(scene.world).filter((way) => !directions.some((direction) => direction === way));
  const verbs = scene.world.characters?.length ? (['take', 'drop', 'give'] as const) : (['take', 'drop'] as const);

  function say(line: string): void {
    const before = session.log();
    const { text, quit } = respond(session, line);
    // "restart" asks no question, so the game that it leaves is kept. An undo of the first turn needs no keeping.
    const added = session.log().entries.slice(seq + 1);
    if (view.turn > 1 && added.some(({ rewind }) => rewind === 0)) save.keep(formatLog(before));
    const answer = quit ? 'Close the page when you like.' : text;
    remember(session, { from: seq, to: session.get().seq, line, text: answer });
    setShowMap(false);
  }

  const startAgain = (): void => save.replace(start(game));

  // Every command has a button of its own, so a second press cannot play another command.
  function buttonFor(command: CommandOf<AdventureGame>, label: string): ReactNode {
    const line = game.format(command);
    const isOpen = command.type === 'move' ? ways.includes(command.direction) : allowed.includes(line);
    return (
      <Button key={line} aria-label={line} disabled={!isOpen} onClick={() => session.dispatch(command)}>
        {label}
      </Button>
    );
  }

  return (
    <div className={showMap ? 'screen adventure with-map' : 'screen adventure'}>
      <div className="book">
        <Transcript session={session} />
        {!playing && (
          <Ending
            status={view.status}
            icon={view.status === 'won' ? emblem : 'pit'}
            title={`You have ${view.status}, with ${view.score} of ${view.maxScore}`}
          >
            <Button className="primary" onClick={startAgain}>
              Play again
            </Button>
          </Ending>
        )}
        <CommandLine
          phrases={[...ways, ...ways.map((way) => `go ${way}`), ...allowed, 'undo', 'redo', 'help', 'hint']}
          onLine={say}
        />
      </div>
      <Score view={view} />
      <Chart {...scene} />
      <div className="moves">
        <Pad
          verb="Go"
          icon="step"
          open={ways}
          onPress={playing ? (direction) => session.dispatch({ type: 'move', direction }) : undefined}
        />
        <Satchel {...scene} buttons={(item) => verbs.map((type) => buttonFor({ type, item }, type))} />
        <div className="ways">
          {otherWays.map((way) => buttonFor({ type: 'move', direction: way }, arrows[way] ?? way))}
        </div>
        <div className="actions">
          {buttonFor({ type: 'look' }, 'look')}
          <Button disabled={!playing} onClick={() => say('hint')}>
            hint
          </Button>
          {buttonFor({ type: 'takeAll' }, 'take all')}
          {buttonFor({ type: 'dropAll' }, 'drop all')}
        </div>
      </div>
      <Tools save={save} menu={<Button onClick={startAgain}>Start again</Button>}>
        <Button className="narrow" aria-pressed={showMap} onClick={() => setShowMap(!showMap)}>
          Map
        </Button>
        <Button onClick={() => say('help')}>Help</Button>
        {emblem === 'world' && <FileButton>Open</FileButton>}
      </Tools>
    </div>
  );
}
