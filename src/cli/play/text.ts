import type { Game } from '../../core/game';
import { interpret } from '../../session/respond';
import { createParser } from '../../text/parser';
import { builtIn } from '../games';
import { type Answer, converse } from '../terminal/converse';
import { MAX_LINE_LENGTH } from '../terminal/piped-lines';
import { type Passage, passagesOf } from '../terminal/screen';
import { type ActiveGame, openGame, type Request } from './active-game';
import { complete } from './complete';
import { answerHint, hintHelp } from './hint';
import { answerSaves, savesHelp } from './saves';

const menu = `Which game?
  1  wumpus     Hunt the Wumpus: a dark cave, four arrows and a bad smell
  2  cauldron   The Cauldron: run errands for the witches of Macbeth`;

/** Plays in words. Without a game, it first offers the choice. */
export function playText(game: Game | undefined, request: Request): Promise<void> {
  let active = game && openGame(game, request);
  const parseChoice = createParser([
    [['1', 'wumpus', 'w', 'hunt the wumpus'], { type: 'wumpus' }],
    [['2', 'cauldron', 'c'], { type: 'cauldron' }],
    [['quit', 'exit', 'q'], { type: 'quit' }],
  ]);

  function choose(line: string): Answer<Passage[]> {
    const choice = parseChoice(line);
    if (!choice.ok) return { output: [{ text: 'Type 1 or wumpus, 2 or cauldron, or quit.' }] };
    const chosen = builtIn.find(({ name }) => name === choice.command.type);
    if (!chosen) return { output: [{ text: 'Goodbye.' }], quit: true };
    active = openGame(chosen, request);
    return { output: opening(active) };
  }

  return converse(
    {
      opening: active ? opening(active) : [{ text: menu }],
      answer: (line) => (active ? answer(active, line) : choose(line)),
      commit: () => active?.journal?.sync(active.session),
    },
    (line) =>
      active
        ? complete(active.session, line)
        : [builtIn.map(({ name }) => name).filter((name) => name.startsWith(line)), line],
  );
}

function opening({ session, journal }: ActiveGame): Passage[] {
  const { game } = session;
  const { view, events, seq } = session.get();
  const intro = [
    { text: `${game.help}\n` },
    { text: `Also: undo, help, quit. ${savesHelp}${hintHelp(game)}`, tone: 'aside' },
  ];
  if (journal?.stored) {
    return [
      ...intro,
      { text: `Resumed ${journal.file} after entry ${seq}.\n`, tone: 'aside' },
      { text: game.recap(view) },
    ];
  }
  return [...intro, { text: `Seed: ${session.log().header.seed}\n`, tone: 'aside' }, ...passagesOf(game, events)];
}

function answer(active: ActiveGame, line: string): Answer<Passage[]> {
  if (line.length > MAX_LINE_LENGTH)
    return { output: [{ text: `That line is past the limit of ${MAX_LINE_LENGTH} characters.` }] };
  const { session } = active;
  const aside = session.game.parse(line).ok ? undefined : (answerHint(session, line) ?? answerSaves(active, line));
  if (aside !== undefined) return { output: [{ text: aside }] };

  const before = session.state().status;
  const { kind, text, events } = interpret(session, line);
  if (kind === 'help') return { output: [{ text: `${text} ${savesHelp}${hintHelp(session.game)}` }] };
  if (kind !== 'command') return { output: [{ text }], quit: kind === 'quit' };
  const ended = before === 'playing' && session.state().status !== 'playing';
  const afterword = ended ? [{ text: 'Type quit to leave, or undo to go back.', tone: 'aside' }] : [];
  return { output: [...passagesOf(session.game, events), ...afterword] };
}
