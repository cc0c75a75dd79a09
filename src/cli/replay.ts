import type { Command } from 'commander';
import { engineOf } from '../core/engine';
import { GameError } from '../core/error';
import type { Game } from '../core/game';
import { checkPlayer, hidesEvents, notices, toMove } from '../core/players';
import { redact } from '../core/replay';
import { createHistory, type History } from '../log/history';
import { checkSeq } from '../log/schemas';
import type { Entry } from '../log/types';
import { verifyLog } from '../log/verify-log';
import { partsOf } from '../session/parts';
import { complain, withFileContext } from './failure';
import { readInput } from './files/files';
import { readLog, withAdvice } from './files/logs';
import { wholeNumber } from './flags';
import { type GameFlags, knownGames } from './games';
import { messagesOf } from './terminal/messages';
import { jsonLine, layOut, type Passage, print, styleOf } from './terminal/screen';

interface ReplayFlags extends GameFlags {
  readonly to?: number;
  readonly player?: number;
  readonly json?: boolean;
}

/** Adds the `replay` subcommand. */
export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('print the transcript of a log')
    .argument('<file>', 'a log, or - for standard input')
    .option('--to <seq>', 'stop after this entry, and tell where the game stood', wholeNumber(0))
    .option('--player <n>', 'show only what this player saw', wholeNumber(0))
    .option('--json', 'print { state, view } instead; with --player, only { view }')
    .action(replay);
}

/** Shows the stored events even if they do not verify, since a bug report needs them, and then reports the fault. */
async function replay(file: string, flags: ReplayFlags): Promise<void> {
  const games = await knownGames(flags);
  const { player } = flags;
  const reader = { games, keepsSecrets: player !== undefined };
  const { game, log } = readLog(reader, file, await readInput(file));
  const to = flags.to ?? log.entries.length - 1;
  withFileContext(file, () => checkSeq(log.entries, to));
  const verdict = withFileContext(file, () => verifyLog(games, log));
  const rest = log.entries.slice(1, to + 1);
  try {
    const history = withFileContext(file, () => historyOf(game, log.entries[0] as Entry, player));
    if (flags.json) {
      for (const entry of rest) withFileContext(file, () => history.append(entry));
      await print(jsonLine(player === undefined ? history.now() : { view: history.now().view }));
    } else await printAll(transcript(game, history, rest, flags));
  } catch (error) {
    // Forged events may make the game throw, and then the forgery is the cause to report.
    if (verdict.ok || verdict.reason === 'rules-version') throw error;
  }
  if (verdict.ok) return;
  if (verdict.reason === 'rules-version') return complain(`${file}: warning: ${verdict.message}`);
  throw withAdvice(reader, file, new GameError('unverified-log', `the log does not verify: ${verdict.message}`));
}

/** Begins a history of the game as a player, or an onlooker, saw it. */
function historyOf(game: Game, opening: Entry, player: number | undefined): History {
  const history = createHistory(game, engineOf(game).viewOf(player));
  history.append(opening);
  if (player !== undefined) checkPlayer(game, player, history.now().state);
  return history;
}

/** Yields the text of the opening, and then of each other entry as it adds that to the history. */
function* transcript(game: Game, history: History, rest: Entry[], { player, to }: ReplayFlags): Generator<Passage[]> {
  const seen = (entry?: Entry): Passage[] => partsOf(game, redact(game, entry?.events ?? [], { player }));
  const showsEveryCommand = !game.rules.players || (player === undefined && !hidesEvents(game));
  const say = messagesOf(game);
  const recap = (lead: string): Passage => ({ text: `\n${lead} ${game.recap(history.now().view)}`.trimEnd() });
  const board = (): Passage => ({ text: game.render(history.now().view), board: true });

  // The number of each entry, as a rewind to it is told. A player does not count the entries that they could not notice.
  const numbers = [0];

  yield [...seen(history.entries[0]), board()];
  for (const entry of rest) {
    const [before, undoTarget] = [history.now(), history.undoTarget()];
    history.append(entry);
    const isHidden =
      player !== undefined && entry.events && !notices(game, player, before.state, entry.events, history.now().state);
    numbers.push((numbers.at(-1) as number) + (isHidden ? 0 : 1));
    if (entry.rewind !== undefined) {
      const rewound = say.rewound(numbers[entry.rewind] as number);
      yield [recap(entry.rewind === undoTarget ? `> ${say.undoWords[0]}\n${say.undone}` : rewound), board()];
      continue;
    }
    // Only the player who gave a command knows it, or that it was refused.
    if (entry.command && (showsEveryCommand || (player !== undefined && player === toMove(game, before.state)))) {
      const told = entry.events[0]?.type === 'refused' ? partsOf(game, entry.events) : seen(entry);
      yield [{ text: `\n> ${game.format(entry.command)}` }, ...told];
    } else yield seen(entry);
    if (history.now().view !== before.view) yield [board()];
  }
  if (to !== undefined) yield [recap(say.afterEntry(rest.length))];
}

async function printAll(parts: Iterable<Passage[]>): Promise<void> {
  const style = styleOf(process.stdout);
  let output = '';
  try {
    for (const part of parts) {
      output += layOut(part, style);
      if (output.length < 65_536) continue;
      if (!(await print(output))) return;
      output = '';
    }
  } finally {
    await print(output);
  }
}
