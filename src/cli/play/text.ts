import type { AnyGame, Tagged } from '../../core/game';
import { boardOf, partsOf } from '../../session/parts';
import { helpOf, requestsOf } from '../../session/requests';
import { interpret } from '../../session/respond';
import { messagesOf } from '../../text/messages';
import { createParser } from '../../text/parser';
import { readCommand } from '../../text/read-command';
import { builtIn, defaultGame, menu } from '../built-in';
import { type Answer, converse } from '../terminal/converse';
import { MAX_LINE_LENGTH } from '../terminal/piped-lines';
import type { Passage } from '../terminal/screen';
import { type ActiveGame, openGame, type PlaySettings } from './active-game';
import { complete } from './complete';
import { answerHint, hintHelp } from './hint';
import { answerSaves } from './saves';

/** Plays in words. Without a game, it first offers the choice. */
export function playText(game: AnyGame | undefined, settings: PlaySettings): Promise<void> {
  let active = game && openGame(game, settings);

  function choose(line: string): Answer<Passage[]> {
    const { quitWords, goodbye } = messagesOf(defaultGame);
    const choice = createParser<Tagged>([...menu.answers, [quitWords, { type: 'quit' }]])(line);
    if (!choice.ok) return { output: [{ text: menu.reminder }] };
    const chosen = builtIn.find(({ name }) => name === choice.command.type);
    if (!chosen) return { output: [{ text: goodbye }], quit: true };
    active = openGame(chosen, settings);
    return { output: opening(active) };
  }

  return converse(
    {
      opening: active ? opening(active) : [{ text: menu.question }],
      answer: (line) => (active ? answer(active, line) : choose(line)),
      commit: () => active?.journal?.sync(active.session),
    },
    (line) =>
      active
        ? complete(active.session, line, active.fair)
        : [builtIn.map(({ name }) => name).filter((name) => name.startsWith(line)), line],
  );
}

function opening(active: ActiveGame): Passage[] {
  const { session, journal } = active;
  const { game } = session;
  const { view, events, seq } = session.get();
  const say = messagesOf(game);
  const origin = journal?.stored ? say.resumed(journal.file, seq) : say.seed(`${session.log().header.seed}`);
  return [
    { text: `${helpOf(session)}\n` },
    { text: `${requestsOf(session)}${terminalHelp(active)}\n${origin}\n`, aside: true },
    ...(journal?.stored ? [{ text: game.recap(view) }] : partsOf(game, events)),
    boardOf(session),
  ];
}

/** Returns what the terminal adds to the last line of help. `savesHelp` offers `restore`, which `--fair` forbids. */
function terminalHelp({ session: { game }, fair }: ActiveGame): string {
  return `${fair ? '' : ` ${messagesOf(game).savesHelp}`}${hintHelp(game)}`;
}

function answer(active: ActiveGame, line: string): Answer<Passage[]> {
  const { session } = active;
  const say = messagesOf(session.game);
  if (line.length > MAX_LINE_LENGTH) return { output: [{ text: say.lineTooLong(MAX_LINE_LENGTH) }] };
  // A game's own commands come before the terminal's, so a game may have a `save` or a `hint` of its own.
  if (!readCommand(session.game, session.state(), line).ok) {
    const hint = answerHint(session, line);
    const output = hint === undefined ? answerSaves(active, line, say) : [{ text: hint }];
    if (output) return { output };
  }

  const wasPlaying = session.state().status === 'playing';
  const { kind, text, parts } = interpret(session, line, active.fair);
  if (kind === 'help') return { output: [{ text: `${text}${terminalHelp(active)}` }] };
  const hasEnded = wasPlaying && session.state().status !== 'playing' && kind === 'command';
  const afterword: Passage[] = hasEnded ? [{ text: say.afterEnd(session.undoable), aside: true }] : [];
  return { output: [...parts, ...afterword], quit: kind === 'quit' };
}
