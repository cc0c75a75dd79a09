// The lines that the library answers for every game. Reading, help, completion and fair play all work from this table.
import type { Game, Parsed } from '../core/game';
import { sameJson } from '../core/json';
import { messagesOf } from '../text/messages';
import { createParser } from '../text/parser';
import { commandHelp } from '../text/parser-messages';
import { dialogueOf } from '../text/replaced-parse';
import { repeat } from './conversation';
import { internalsOf } from './internals';
import { boardOf, type Outcome, partsOf, recapOf, saying } from './parts';
import type { PlayerSession, Session } from './types';

/** A line that is answered outside the game's rules. */
export interface Request {
  readonly words: readonly string[];
  /** It takes the rest of the line, such as the name of a file, and so cannot be part of a chain. */
  readonly takesText?: boolean;
  /** A word is read as a request if the game's `parse` fails. With `'last'`, its dialogue must fail too. */
  readonly rank?: 'last';
  /** If the session does not allow it, the answer. It is then neither listed nor completed. */
  readonly forbidden?: string | false;
  /** Help lists its first word. A string is a sentence that help adds instead. */
  readonly help?: boolean | string | undefined;
  /** Answers it, or returns a line to read in its place. `text` is the rest of the line, if it takes that. */
  run(text?: string): Outcome | string;
}

/** Returns the requests that a session answers now, after those that a front end has `added`. */
export function requestsOf(seat: PlayerSession<Game>, added: readonly Request[]): Request[] {
  const { game } = seat;
  const say = messagesOf(game);
  // A player's part has no `undoable`, so it is never asked to go back.
  const session = seat as Session<Game>;
  const withoutUndo = !session.undoable;

  const own: Request[] = [
    {
      words: say.undoWords,
      forbidden: withoutUndo && say.undoForbidden,
      help: true,
      run: () => (session.undo() ? recapOf(seat, say.undone) : saying(say.nothingToUndo, 'done')),
    },
    {
      words: say.redoWords,
      rank: 'last',
      forbidden: withoutUndo && say.undoForbidden,
      help: seat.get().canRedo,
      run: () => (seat.get().canRedo && session.redo() ? recapOf(seat, say.redone) : saying(say.nothingToRedo, 'done')),
    },
    {
      words: say.restartWords,
      forbidden: withoutUndo && say.restartForbidden,
      run() {
        session.rewind(0);
        const opening = partsOf(game, session.events()).map((part) => ({ ...part, retold: true }));
        return { parts: [{ text: say.restarted }, ...opening, boardOf(seat)] };
      },
    },
    { words: dialogueOf(game) ? say.againWords : [], run: () => repeat(seat) ?? saying(say.nothingToRepeat, 'done') },
    { words: say.helpWords, help: true, run: () => saying(helpOf(seat, [...added, ...own]).join('\n\n')) },
    { words: say.quitWords, help: true, run: () => saying(say.goodbye, 'quit') },
  ];
  return [...added, ...own];
}

/** Makes the parser of these requests, for the pieces of a line. Of two with the same word, the first counts. */
export function createRequestParser(requests: readonly Request[], line: string): (piece: string) => Parsed<Request> {
  const start = line.trim().toLowerCase().replace(/\s|$/g, ' ');
  const [first] = requests
    .flatMap((request) => (request.takesText ? request.words : []).map((word) => ({ request, word })))
    .filter(({ word }) => start.startsWith(`${word.toLowerCase()} `))
    .sort((a, b) => b.word.length - a.word.length);
  const withText = first && {
    ...first.request,
    run: () => first.request.run(line.trim().slice(first.word.length).trim()),
  };
  const parseRow = parserOf(requests.map(({ words }) => words));
  return (piece) => {
    if (withText && piece === line) return { ok: true, command: withText };
    const parsed = parseRow(piece);
    return parsed.ok ? { ok: true, command: requests[parsed.command.row] as Request } : parsed;
  };
}

type RowParser = (text: string) => Parsed<{ type: 'request'; row: number }>;
let latest: { readonly rows: unknown; readonly parse: RowParser } | undefined;

/** Returns a parser that finds the row which has a word. The words seldom change between lines, so the last is kept. */
function parserOf(rows: readonly (readonly string[])[]): RowParser {
  if (!latest || !sameJson(latest.rows, rows)) {
    latest = { rows, parse: createParser(rows.map((words, row) => [words, { type: 'request', row }])) };
  }
  return latest.parse;
}

/** Returns the game's help, and the line for these requests. A game that lists no commands shows its legal ones. */
export function helpOf(seat: PlayerSession, requests: readonly Request[]): [string, string] {
  const { game } = seat;
  const say = messagesOf(game);
  const allowed = requests.filter(({ forbidden }) => !forbidden);
  const listed = allowed.flatMap(({ help, words }) => (help === true ? words.slice(0, 1) : []));
  const sentences = allowed.flatMap(({ help }) => (typeof help === 'string' ? help : []));
  const help = game.help === say.commandList([]) ? legalHelp(seat) : game.help;
  return [help, [say.also(listed), ...sentences].join(' ')];
}

function legalHelp(seat: PlayerSession): string {
  const [say, { legal }, { isOver, mayMove }] = [messagesOf(seat.game), seat.get(), internalsOf(seat)];
  if (legal.length === 0 && isOver()) return say.gameOver;
  return mayMove() ? commandHelp(legal, seat.game.format, say) : say.notYourTurn;
}
