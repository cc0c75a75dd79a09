import type { Command } from 'commander';
import { printable } from '../core/error';
import type { Game, Status } from '../core/game';
import { project } from '../core/replay';
import { seedText } from '../core/seeded';
import { eventsOf } from '../log/events-of';
import { type Unverified, verifyLog } from '../log/verify-log';
import { BAD_LOG, failureOf, withFileContext } from './failure';
import { readLog } from './files/files';
import { withOwnGame } from './flags';
import { type GameFlags, knownGames } from './games';
import { jsonLine, print } from './terminal/screen';

interface VerifyFlags extends GameFlags {
  readonly seed?: string;
  readonly json?: boolean;
}

/** Adds the `verify` subcommand. */
export function addVerify(program: Command): void {
  withOwnGame(program.command('verify'))
    .description('check that logs hold legal play')
    .argument('<file...>', 'logs')
    .option('--seed <seed>', 'demand this seed')
    .option('--json', 'print a line of JSON for each file')
    .action(verify);
}

interface Passed {
  readonly ok: true;
  readonly game: string;
  readonly seed: string | null;
  readonly status: Status;
  readonly turns: number;
  readonly score: number | null;
  readonly usedMap: boolean | null;
  readonly rewinds: number;
}

interface Unread {
  readonly ok: false;
  readonly reason: 'unreadable';
  readonly code: string;
  readonly line: number | undefined;
  readonly message: string;
}

/** A line for each file. One bad file does not stop the rest. */
async function verify(files: readonly string[], flags: VerifyFlags): Promise<void> {
  if (flags.seed !== undefined) seedText(flags.seed);
  const games = await knownGames(flags);
  for (const file of files) {
    const report = check(games, file, flags.seed);
    if (!report.ok) process.exitCode = BAD_LOG;
    await print(flags.json ? jsonLine({ file, ...report }) : `${printable(describe(file, report))}\n`);
  }
}

function check(games: readonly Game[], file: string, seed: string | undefined): Passed | Unverified | Unread {
  try {
    const { game, log } = readLog(games, file);
    const verdict = withFileContext(file, () => verifyLog(game, log, { seed }));
    if (!verdict.ok) return verdict;
    const { state, commands, rewinds } = verdict;
    // Any game whose view has a score gets it reported.
    const { score } = Object(project(game, eventsOf(log)));
    return {
      ok: true,
      game: game.name,
      seed: log.header.seed ?? null,
      status: state.status,
      turns: state.turn,
      score: typeof score === 'number' ? score : null,
      usedMap: game.isCommand({ type: 'map' }) ? commands.map !== undefined : null,
      rewinds,
    };
  } catch (error) {
    const { code, line, message } = failureOf(error);
    return { ok: false, reason: 'unreadable', code, line, message };
  }
}

function describe(file: string, report: Passed | Unverified | Unread): string {
  if (!report.ok) return `FAIL ${report.reason === 'unreadable' ? '' : `${file}: `}${report.message}`;
  const { game, seed, status, turns, score, usedMap, rewinds } = report;
  const facts = [
    `${game}, ${status === 'playing' ? 'unfinished' : status} after ${turns} turn${turns === 1 ? '' : 's'}`,
    score !== null && `score ${score}`,
    usedMap !== null && (usedMap ? 'map used' : 'no map'),
    rewinds > 0 ? `undo used (${rewinds})` : 'no undo',
    seed === null && 'no seed, so its rolls are taken on trust',
  ];
  return `ok   ${file}: ${facts.filter(Boolean).join(', ')}`;
}
