import type { Command } from 'commander';
import { engineOf } from '../core/engine';
import { GameError } from '../core/error';
import type { Game } from '../core/game';
import { checkPlayer, hidesEvents, notices, toMove } from '../core/players';
import { redact } from '../core/replay';
import { createHistory, type History } from '../log/history';
import { checkSeq } from '../log/schemas';
import type { Entry, Log } from '../log/types';
import { verifyLog } from '../log/verify-log';
import { partsOf } from '../session/parts';
import { complain } from './failure';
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
    .option('--player <n>', 'show only what this player saw, and count only those entries', wholeNumber(0))
    .option('--json', 'print { state, view } instead; with --player, only { view }')
    .action(replay);
}

/** Shows the stored events even if they do not verify, since a bug report needs them, and then reports the fault. */
async function replay(file: string, flags: ReplayFlags): Promise<void> {
  const games = await knownGames(flags);
  const { player } = flags;
  const reader = { games, keepsSecrets: player !== undefined };
  const { game, log } = readLog(reader, file, await readInput(file));
  try {
    const last = lastEntry(game, log, flags);
    const verdict = verifyLog(games, log);
    try {
      await show(game, log.entries.slice(0, last + 1), flags);
    } catch (error) {
      // Forged events may make the game throw, and then the forgery is the cause to report.
      if (verdict.ok || verdict.reason === 'rules-version') throw error;
    }
    if (verdict.ok) return;
    if (verdict.reason === 'rules-version') return complain(`${file}: warning: ${verdict.message}`);
    throw new GameError('unverified-log', `the log does not verify: ${verdict.message}`);
  } catch (error) {
    throw withAdvice(reader, file, error);
  }
}

/** Returns the `seq` of the last entry to show. A player's `--to` counts only the entries that they noticed. */
function lastEntry(game: Game, { entries }: Log, { to, player }: ReplayFlags): number {
  if (to === undefined) return entries.length - 1;
  const seqs: number[] = [];
  if (player === undefined) for (const { seq } of entries) seqs.push(seq);
  else for (const { entry, isNoticed } of stepsOf(game, entries, player)) if (isNoticed) seqs.push(entry.seq);
  checkSeq(seqs, to);
  return seqs[to] as number;
}

async function show(game: Game, entries: readonly Entry[], flags: ReplayFlags): Promise<void> {
  const steps = stepsOf(game, entries, flags.player);
  if (!flags.json) return printAll(transcript(game, steps, flags));
  let end: Moment | undefined;
  for (const { after } of steps) end = after;
  await print(jsonLine(flags.player === undefined ? end : { view: end?.view }));
}

type Moment = ReturnType<History['now']>;

/** An entry, with the game before and after it. The opening has nothing before it. */
interface Step {
  readonly entry: Entry;
  readonly before: Moment | undefined;
  readonly after: Moment;
  readonly isUndo: boolean;
  readonly isNoticed: boolean;
}

/** Applies each entry in turn, with the view of a player or an onlooker. */
function* stepsOf(game: Game, entries: readonly Entry[], player: number | undefined): Generator<Step> {
  const history = createHistory(game, engineOf(game).viewOf(player));
  // Whether a rewind took back just the last change would tell a player of changes that were hidden.
  const tellsUndo = player === undefined || !game.rules.players || !hidesEvents(game);
  let before: Moment | undefined;
  for (const entry of entries) {
    const isUndo = tellsUndo && entry.rewind !== undefined && entry.rewind === history.undoTarget();
    history.append(entry);
    const after = history.now();
    if (!before && player !== undefined) checkPlayer(game, player, after.state);
    const isNoticed =
      player === undefined ||
      !before ||
      !entry.events ||
      notices(game, player, before.state, entry.events, after.state);
    yield { entry, before, after, isUndo, isNoticed };
    before = after;
  }
}

function* transcript(game: Game, steps: Iterable<Step>, { player, to }: ReplayFlags): Generator<Passage[]> {
  const showsEveryCommand = !game.rules.players || (player === undefined && !hidesEvents(game));
  const say = messagesOf(game);
  let view: unknown;
  const recap = (lead: string): Passage => ({ text: `\n${lead} ${game.recap(view)}`.trimEnd() });
  // The number of each entry, as `--to` counts.
  const numbers: number[] = [];

  for (const { entry, before, after, isUndo, isNoticed } of steps) {
    const { command, events = [], rewind } = entry;
    view = after.view;
    numbers.push((numbers.at(-1) ?? -1) + (isNoticed ? 1 : 0));
    // Only the player who gave a command knows it, or that it was refused.
    const isOwn = before && (showsEveryCommand || (player !== undefined && player === toMove(game, before.state)));
    if (rewind !== undefined) {
      yield [recap(isUndo ? `> ${say.undoWords[0]}\n${say.undone}` : say.rewound(numbers[rewind] as number))];
    } else {
      if (command && isOwn) yield [{ text: `\n> ${game.format(command)}` }];
      yield partsOf(game, isOwn && events[0]?.type === 'refused' ? events : redact(game, events, { player }), player);
    }
    if (rewind !== undefined || !before || view !== before.view) yield [{ text: game.render(view), board: true }];
  }
  if (to !== undefined) yield [recap(say.afterEntry(to))];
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
