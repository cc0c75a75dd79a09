import type { Game } from '../../core/game';
import { hidesEvents } from '../../core/players';
import type { Log, Unverified } from '../../log/types';
import type { Frame, Recording, Secrets, Track } from '../../pages/replay/recording';
import { textOf } from '../../session/parts';
import { fail, USAGE } from '../failure';
import { pageOf } from '../pages';
import { originOf, playersOf, secretsOf } from './secrets';
import { type Scope, scenesOf } from './steps';

const MAX_BYTES = 50_000_000;

/** A page, unless not even the opening could be shown, and the first error that the game threw. */
interface Recorded {
  readonly page: string | undefined;
  readonly thrown: { readonly error: unknown } | undefined;
}

/** Makes the page of a log. If the game throws, the page holds all that came before. */
export function record(game: Game, log: Log, fault: Unverified | undefined, scope: Scope): Recorded {
  const lines = new Map<string, number>();
  let players: number[] | undefined;
  let thrown: Recorded['thrown'];
  let bytes = 0;

  function count(value: unknown): void {
    bytes += Buffer.byteLength(JSON.stringify(value)) + 1;
  }

  function collect<Item>(items: Iterable<Item>): Item[] {
    const collected: Item[] = [];
    try {
      for (const item of items) {
        collected.push(item);
        count(item);
        if (bytes > MAX_BYTES) break;
      }
    } catch (error) {
      thrown ??= { error };
    }
    if (bytes > MAX_BYTES) fail(USAGE, `its page would pass the limit of ${MAX_BYTES / 1e6} MB: stop sooner with --to`);
    return collected;
  }

  function numberOf(line: string): number {
    if (!lines.has(line)) {
      lines.set(line, lines.size);
      count(line);
    }
    return lines.get(line) as number;
  }

  function* framesOf(player: number | undefined): Generator<Frame> {
    let shown = '';
    for (const { seq, isNoticed, command, parts, view, redraws } of scenesOf(game, log.entries, player)) {
      // Not even an empty frame may stand for an entry that was hidden from the player.
      if (!scope.all && !isNoticed && command === undefined) continue;
      const board = redraws ? game.render(view) : shown;
      const changed = board === shown ? undefined : board.split(/\r?\n/).map(numberOf);
      shown = board;
      yield { seq, command, text: textOf(parts), board: changed };
    }
  }

  function* secretsOnly(): Generator<Secrets> {
    for (const { state, ...secrets } of secretsOf(game, log.entries)) {
      players ??= playersOf(game, state);
      yield secrets;
    }
  }

  const all = scope.all ? { origin: originOf(log), entries: collect(secretsOnly()) } : undefined;
  const tracks = [scope.player, ...(players ?? [])].map(
    (player): Track => ({ eyes: eyesOf(game, player), frames: collect(framesOf(player)) }),
  );
  const recording: Recording = {
    game: game.name,
    lines: [...lines.keys()],
    tracks,
    all,
    fault: fault && faultOf(game, fault, scope),
    isCut: thrown !== undefined,
  };
  const isEmpty = !(all?.entries ?? tracks[0]?.frames)?.length;
  return { page: isEmpty ? undefined : pageOf('replay', recording), thrown };
}

function eyesOf({ rules }: Game, player: number | undefined): string | undefined {
  return rules.players && (player === undefined ? 'An onlooker' : `Player ${player}`);
}

/** The message of a fault may quote a secret, and even its place may tell a player of an entry that was hidden. */
function faultOf(game: Game, { seq, reason, message }: Unverified, { player, all }: Scope): Recording['fault'] {
  if (reason === 'rules-version') return { text: 'This log was played under older rules, and could not be verified.' };
  const text = 'This log does not verify.';
  if (player !== undefined) return { text };
  return all || !hidesEvents(game) ? { text, seq, cause: message } : { text, seq };
}
