import type { Game, Tagged } from '../../core/game';
import { ownOf } from '../../session/internals';
import { saying } from '../../session/parts';
import { createRequestParser, helpOf, type Request, requestsOf } from '../../session/requests';
import { answerLine } from '../../session/respond';
import { createParser } from '../../text/parser';
import { builtIn, defaultGame, menu } from '../built-in';
import { isInteractive, openPrompt, openTranscript, type Terminal } from '../terminal/converse';
import { messagesOf } from '../terminal/messages';
import { MAX_LINE_LENGTH } from '../terminal/piped-lines';
import { type ActiveGame, openGame, type PlaySettings, sceneOf } from './active-game';
import { complete } from './complete';
import { hintRequests } from './hint';
import { playOpponents } from './opponents';
import { saveRequests } from './saves';
import { keepingSecrets } from './secrets';

/** Plays in words. Without a game, it first offers the choice. */
export async function playText(named: Game | undefined, settings: PlaySettings): Promise<void> {
  let active: ActiveGame | undefined;
  const commit = (): void => active?.journal?.sync(active.session);
  const completer = (line: string): [string[], string] =>
    active
      ? complete(active.seat, line, requestsIn(active))
      : [builtIn.map(({ name }) => name).filter((name) => name.startsWith(line)), line];
  const terminal = isInteractive() ? openPrompt(commit, completer) : openTranscript(commit);
  try {
    const game = named ?? (await chooseGame(terminal));
    if (!game) return;
    active = openGame(game, settings);
    await showOpening(active, terminal);
    await answerLines(active, terminal);
  } finally {
    await terminal.close();
  }
}

async function chooseGame({ read, show }: Terminal): Promise<Game | undefined> {
  const { quitWords, goodbye } = messagesOf(defaultGame);
  const parse = createParser<Tagged>([...menu.answers, [quitWords, { type: 'quit' }]]);
  show([{ text: menu.question }]);
  for (let line = await read(); line !== undefined; line = await read()) {
    const choice = parse(line);
    if (!choice.ok) show([{ text: menu.reminder }]);
    else if (choice.command.type === 'quit') show([{ text: goodbye }]);
    if (choice.ok) return builtIn.find(({ name }) => name === choice.command.type);
  }
  return undefined;
}

/** Returns the requests that the terminal adds to the library's. */
function requestsIn(active: ActiveGame): Request[] {
  return [...saveRequests(active), ...hintRequests(active)];
}

async function showOpening(active: ActiveGame, terminal: Terminal): Promise<void> {
  const { session, seat, journal, only, say } = active;
  const [help, also] = helpOf(seat, requestsOf(seat, requestsIn(active)));
  const notes = [also];
  if (journal?.stored) notes.push(say.resumed(journal.file, seat.get().seq));
  // Whoever knows the seed can work out what the other players were dealt.
  else if (!only) notes.push(say.seed(`${ownOf(session).log.header.seed}`));
  if (only) notes.push(say.youAre(only.player));
  // The opponents move before the first prompt, so this player is never kept waiting.
  const intro = help === say.notYourTurn ? [] : [{ text: `${help}\n` }];
  terminal.show([...intro, { text: `${notes.join('\n')}\n`, aside: true }, ...sceneOf(active).parts]);
  await afterMove(active, terminal, isPlaying(active));
}

async function answerLines(active: ActiveGame, terminal: Terminal): Promise<void> {
  const { read, show } = terminal;
  const { say } = active;
  const parseYes = createParser([[[...say.yesWords, ...say.quitWords], { type: 'yes' }]]);
  let isConfirming = false;
  // Players type `exit` to leave a room, and `q` by a slip. So at a prompt, only the first word for quitting is final.
  const leave: Request = {
    words: isInteractive() ? say.quitWords.slice(1) : [],
    run() {
      isConfirming = !active.journal && isPlaying(active) && active.session.get().seq !== active.savedSeq;
      return saying(isConfirming ? say.confirmQuit : say.goodbye, 'quit');
    },
  };

  for (let line = await read(); line !== undefined; line = await read()) {
    const isYesOrNo = isConfirming && !createRequestParser(saveRequests(active), line)(line).ok;
    isConfirming = false;
    if (isYesOrNo) {
      // It never reaches the game, where `n` might be a step to the north.
      if (parseYes(line).ok) return show([{ text: say.goodbye }]);
      show([{ text: say.notQuitting }]);
    } else if (line.length > MAX_LINE_LENGTH) show([{ text: say.lineTooLong(MAX_LINE_LENGTH) }]);
    else {
      const wasPlaying = isPlaying(active);
      const { parts, stop } = keepingSecrets(active, () =>
        answerLine(active.seat, line, [...requestsIn(active), leave]),
      );
      show(parts);
      if (stop !== 'quit') await afterMove(active, terminal, wasPlaying);
      else if (!isConfirming) return;
    }
  }
}

/** Lets the opponents move, and then says that the game has ended, or whose turn it is at a shared keyboard. */
async function afterMove(active: ActiveGame, { show }: Terminal, wasPlaying: boolean): Promise<void> {
  await playOpponents(active, show);
  const { session, only, say } = active;
  const { toMove } = session.get();
  if (wasPlaying && !isPlaying(active)) show([{ text: say.afterEnd(session.undoable && !only), aside: true }]);
  else if (toMove !== undefined && !only) show([{ text: say.toMove(toMove), aside: true }]);
}

function isPlaying({ session }: ActiveGame): boolean {
  return ownOf(session).state().status === 'playing';
}
