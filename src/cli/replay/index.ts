import { type Command, Option } from 'commander';
import { GameError } from '../../core/error';
import type { Game } from '../../core/game';
import { checkSeq } from '../../log/schemas';
import type { Log, Unverified } from '../../log/types';
import { verifyLog } from '../../log/verify-log';
import { complain } from '../failure';
import { readInput } from '../files/files';
import { readLog, withAdvice } from '../files/logs';
import { wholeNumber } from '../flags';
import { type GameFlags, knownGames } from '../games';
import { jsonLine, layOut, type Passage, print, styleOf } from '../terminal/screen';
import { checkReplaceable, writePage } from './page-file';
import { record } from './record';
import { lastStep, type Scope, stepsOf } from './steps';
import { fullTranscript, transcript } from './transcript';

interface ReplayFlags extends GameFlags, Scope {
  readonly html?: string;
}

/** Adds the `replay` subcommand. */
export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('print the transcript of a log, or make a web page of it')
    .argument('<file>', 'a log, or - for standard input')
    .option('--to <seq>', 'stop after this entry, and tell where the game stood', wholeNumber(0))
    .option('--player <n>', 'show only what this player saw, and count only those entries', wholeNumber(0))
    .addOption(new Option('--all', 'show the rolls, the secret events and the state too').conflicts(['player', 'json']))
    .addOption(new Option('--html <file>', 'write a web page that steps through the game instead').conflicts('json'))
    .option('--json', 'print { state, view } instead; with --player, only { view }')
    .action(replay);
}

/** Shows the stored events even if they do not verify, since a bug report needs them, and then reports the fault. */
async function replay(file: string, flags: ReplayFlags): Promise<void> {
  if (flags.html !== undefined) checkReplaceable(flags.html);
  const games = await knownGames(flags);
  const reader = { games, keepsSecrets: flags.player !== undefined };
  const { game, log } = readLog(reader, file, await readInput(file));
  const aboutLog = (error: unknown): never => {
    throw withAdvice(reader, file, error);
  };

  const { fault, thrown, page } = await show(games, game, log, flags).catch(aboutLog);
  if (flags.html !== undefined && page) await writePage(flags.html, page);
  // Forged events may make the game throw, and then the forgery is the cause to report.
  if (fault && fault.reason !== 'rules-version') {
    aboutLog(new GameError('unverified-log', `the log does not verify: ${fault.message}`));
  }
  if (thrown) aboutLog(thrown.error);
  if (fault) complain(`${file}: warning: ${fault.message}`);
}

interface Shown {
  readonly fault: Unverified | undefined;
  /** What the game threw, if that kept some of the log from being shown. */
  readonly thrown?: { readonly error: unknown } | undefined;
  readonly page?: string | undefined;
}

async function show(games: readonly Game[], game: Game, whole: Log, flags: ReplayFlags): Promise<Shown> {
  const log = { ...whole, entries: whole.entries.slice(0, lastEntry(game, whole, flags) + 1) };
  const verdict = verifyLog(games, whole);
  const fault = verdict.ok ? undefined : verdict;
  if (flags.html !== undefined) return { fault, ...record(game, log, fault, flags) };
  try {
    if (flags.json) await printEnd(game, log, flags);
    else await printAll((flags.all ? fullTranscript : transcript)(game, log, flags));
    return { fault };
  } catch (error) {
    return { fault, thrown: { error } };
  }
}

/** Returns the `seq` of the last entry to show. A player's `--to` counts only the entries that they noticed. */
function lastEntry(game: Game, { entries }: Log, { to, player }: Scope): number {
  if (to === undefined) return entries.length - 1;
  const seqs: number[] = [];
  if (player === undefined) for (const { seq } of entries) seqs.push(seq);
  else for (const { entry, isNoticed } of stepsOf(game, entries, player)) if (isNoticed) seqs.push(entry.seq);
  checkSeq(seqs, to);
  return seqs[to] as number;
}

async function printEnd(game: Game, { entries }: Log, { player }: Scope): Promise<void> {
  const { after } = lastStep(game, entries, player);
  await print(jsonLine(player === undefined ? after : { view: after.view }));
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
