import type { Command } from 'commander';
import { show } from '../core/error';
import type { Game } from '../core/game';
import { project } from '../core/replay';
import { seedText } from '../core/seeded';
import { eventsOf } from '../log/events-of';
import type { Unverified } from '../log/types';
import { verifyLog } from '../log/verify-log';
import { BAD_LOG, failureOf, withFileContext } from './failure';
import { readInput } from './files/files';
import { readLog } from './files/logs';
import { type OptionFlags, withOptions } from './flags';
import { type GameFlags, knownGames } from './games';
import { jsonLine, print, textLines } from './terminal/screen';

interface VerifyFlags extends GameFlags, OptionFlags {
  readonly seed?: string;
  readonly json?: boolean;
}

/** Adds the `verify` subcommand. */
export function addVerify(program: Command): void {
  withOptions(program.command('verify'), "demand these options, as a JSON object; '{}' for the defaults")
    .description('check that logs hold legal play')
    .argument('<file...>', 'logs, or - for standard input')
    .option('--seed <seed>', 'demand this seed, and the default options unless --options gives others')
    .option('--json', 'print a line of JSON for each file')
    .action(verify);
}

/** What is said of one file, as a line of text and as the fields of `--json`. */
interface Report {
  readonly text: string;
  readonly fields: { readonly ok: boolean; readonly [field: string]: unknown };
}

/** Prints a line for each file. One bad file does not stop the rest. */
async function verify(files: readonly string[], flags: VerifyFlags): Promise<void> {
  if (flags.seed !== undefined) seedText(flags.seed);
  const games = await knownGames(flags);
  for (const file of files) {
    const { text, fields } = await check(games, file, flags).catch((error) => unreadable(file, error));
    if (!fields.ok) process.exitCode = BAD_LOG;
    await print(flags.json ? jsonLine({ file, ...fields }) : textLines([`${fields.ok ? 'ok  ' : 'FAIL'} ${text}`]));
  }
}

async function check(games: readonly Game[], file: string, flags: VerifyFlags): Promise<Report> {
  const { game, log } = readLog({ games }, file, await readInput(file));
  const { seed = null, options } = log.header;
  const verdict = withFileContext(file, () => verifyLog(games, log, { seed: flags.seed, options: flags.options }));
  if (!verdict.ok) return { text: `${file}: ${verdict.message}`, fields: { ...verdict, options } };

  const { state, payoffs = null, cheats, rewinds } = verdict;
  const { status, turn: turns } = state;
  const view = Object(withFileContext(file, () => project(game, eventsOf(log))));
  const score = typeof view.score === 'number' ? view.score : null;
  // A log may span several versions of a game, so the cheats of each are listed.
  const known = new Set(games.flatMap(({ name, rules }) => (name === game.name && rules.cheats) || []));
  const usedMap = known.has('map') ? cheats.includes('map') : null;
  // Each value is shortened by itself, so that a long one cannot hide the others.
  const given = Object.entries(Object(options)).map(([name, value]) => `${show(name)}:${show(value)}`);
  const facts = [
    `${game.name}, ${status === 'playing' ? 'unfinished' : status} after ${turns} turn${turns === 1 ? '' : 's'}`,
    score !== null && `score ${score}`,
    payoffs && `payoff${payoffs.length > 1 ? 's' : ''} ${payoffs.join(' / ')}`,
    ...Array.from(known, (type) => (cheats.includes(type) ? `${type} used` : `no ${type}`)),
    rewinds > 0 ? `undo used (${rewinds})` : 'no undo',
    given.length > 0 && `options {${given.join(',')}}`,
    seed === null && 'no seed, so its rolls are taken on trust',
  ];
  return {
    text: `${file}: ${facts.filter(Boolean).join(', ')}`,
    fields: { ok: true, game: game.name, seed, options, status, turns, score, payoffs, usedMap, cheats, rewinds },
  };
}

function unreadable(file: string, error: unknown): Report {
  const { code, line, message, cause } = failureOf(error);
  // A log of newer rules cannot be read, but the error carries the verdict on it.
  const verdict = code === 'newer-format' && (cause as Unverified | undefined);
  if (verdict) return { text: `${file}: ${verdict.message}`, fields: { ...verdict, options: null } };
  return { text: message, fields: { ok: false, reason: 'unreadable', code, line, message, options: null } };
}
