import type { ReadingStep } from '../core/dialogue';
import { GameError, show } from '../core/error';
import type { AnyGame, Parsed, Tagged } from '../core/game';
import { isCheat } from '../core/legal-commands';
import type { Messages } from '../core/messages';
import { splitChain } from '../text/chain';
import { dialogueOf, parsersAgree } from '../text/dialogue';
import { notUnderstood, translate } from '../text/failure';
import { messagesOf } from '../text/messages';
import { readCommand } from '../text/read-command';
import { conversationOf, play } from './conversation';
import { boardOf, type Part, partsOf } from './parts';
import { answerRequest, createRequestParser, type Request } from './requests';
import type { Session } from './types';

/** The answer to a line of text. */
export interface Reply {
  /** What to show the player. */
  readonly text: string;
  /** Whether the player asked to leave. That is not logged, so the game can be resumed. */
  readonly quit: boolean;
  /** `false` if any of the line was not understood, or needs more words. A command that is refused was understood. */
  readonly understood: boolean;
}

/** What a line turned out to be, the public events that it caused, and the answer, both whole and in parts. */
export interface Interpretation {
  /** `'unknown'` means that the line was not understood and changed nothing. A chain that played is a `'command'`. */
  readonly kind: 'command' | 'remark' | 'unknown' | Request;
  readonly text: string;
  readonly events: readonly Tagged[];
  readonly parts: readonly Part[];
  readonly understood: boolean;
}

/** The result of one step of a line. `stop` says that the rest of the line is not to be done. */
interface Outcome {
  readonly kind: Interpretation['kind'];
  readonly parts: readonly Part[];
  readonly events?: readonly Tagged[];
  readonly stop: boolean;
}

/** The words that a game reads and says, beyond those of its `parse` and `narrate`. */
interface Language {
  readonly say: Messages;
  readonly dialogue: ReturnType<typeof dialogueOf>;
  readonly parseRequest: ReturnType<typeof createRequestParser>;
}

/** What stays the same while a line is answered. */
interface Context extends Language {
  readonly session: Session<AnyGame>;
  readonly fair: boolean;
}

const languages = /* @__PURE__ */ new WeakMap<AnyGame, Language>();

/** In a game with a dialogue, a longer line is refused. */
const MAX_CHAIN_LENGTH = 10_000;

/**
 * Answers a line that a player typed, and so is a whole text front end. It plays the line's commands, or answers
 * `help`, `undo`, `restart` or `quit`. In a game with a `dialogue`, as the built-in games have, a line may hold
 * several commands. They run in order, and stop at the first that is refused or not understood.
 *
 * @param session - The game in progress.
 * @param line - Any text.
 * @returns The answer, whether the player asked to leave, and whether the whole line was understood.
 * @throws A `GameError`: `'invalid-argument'` if `session` is not one, or `'invalid-command'` if `line` is not a string.
 * @example
 * ```ts
 * import { createSession, respond } from 'wumpus-cauldron';
 * import { cauldron } from 'wumpus-cauldron/cauldron';
 *
 * const session = createSession(cauldron, { seed: 1 });
 * respond(session, 'go south and examine the wing');
 * console.log(respond(session, 'take it').text); // => You take the owlet's wing.
 * console.log(respond(session, 'frobnicate it').understood); // => false
 * ```
 */
export function respond<G extends AnyGame>(session: Session<G>, line: string): Reply {
  if (typeof session?.dispatch !== 'function') {
    throw new GameError('invalid-argument', 'respond needs a session, from createSession or resumeSession');
  }
  const { kind, text, understood } = interpret(session, line);
  return { text, quit: kind === 'quit', understood };
}

/** As `respond`, with the details that the terminal needs. With `fair`, a cheat is answered as if not understood. */
export function interpret(session: Session<AnyGame>, line: string, fair = false): Interpretation {
  const { seq } = session.get();
  const outcomes = answerLine({ session, fair, ...languageOf(session.game) }, line);

  const kinds = outcomes.map(({ kind }) => kind);
  const understood = !kinds.includes('unknown');
  const isIdle = !understood && session.get().seq === seq;
  const byRank = ['quit', 'command', 'restart', 'undo', 'help'] as const;
  const kind = isIdle ? 'unknown' : (byRank.find((kind) => kinds.includes(kind)) ?? 'remark');
  const parts = outcomes.flatMap(({ parts }) => parts).filter(({ text }) => text);
  const events = outcomes.flatMap(({ events = [] }) => events);
  return { kind, text: parts.map(({ text }) => text).join('\n'), events, parts, understood };
}

function languageOf(game: AnyGame): Language {
  const known = languages.get(game);
  if (known) return known;
  const [say, dialogue] = [messagesOf(game), dialogueOf(game)];
  const language = { say, dialogue, parseRequest: createRequestParser(say, dialogue !== undefined) };
  languages.set(game, language);
  return language;
}

function answerLine(context: Context, line: string): Outcome[] {
  const { session, say, dialogue, parseRequest } = context;
  if (dialogue && line?.length > MAX_CHAIN_LENGTH) return [complaint(say.lineTooLong(MAX_CHAIN_LENGTH))];
  const { game } = session;
  const parsed = readCommand(game, session.state(), line);
  if (!dialogue || parsed.ok) return answerCommand(context, line, parsed);
  // The dialogue cannot tell where a request ends, or a command that a house rule has added.
  const isWhole = (text: string): boolean =>
    parseRequest(text).ok || (game.parse(text).ok && !parsersAgree(game, text));
  const { memory } = conversationOf(session);
  const links = splitChain(
    line,
    say.joiningWords,
    (before, separator, after) =>
      !!dialogue.continues?.(before, separator, after, memory) && !isWhole(before) && !isWhole(after),
  );
  if (links.length === 0 || links[0]?.text === line) return answerCommand(context, line, parsed);

  const outcomes: Outcome[] = [];
  for (const { text, start } of links) {
    const last = outcomes.at(-1);
    if (last?.stop) return [...outcomes, notDone(say, line.slice(start).trim())];
    const answers = answerCommand(context, text);
    outcomes.push(...(last ? afterBlankLine(answers) : answers));
  }
  return outcomes;
}

/** Answers one command. The game's own parser comes first, so a game may use any word of the library's. */
function answerCommand(context: Context, text: string, known?: Parsed<Tagged>): Outcome[] {
  const { session, say, dialogue, parseRequest } = context;
  const parsed = known ?? readCommand(session.game, session.state(), text);
  const request = parsed.ok ? undefined : parseRequest(text);
  const conversation = conversationOf(session);
  if (request?.ok) {
    const { type } = request.command;
    if (type !== 'again') return [{ kind: type, ...answerRequest(session, type, say) }];
    if (!conversation.last) return [remark(say.nothingToRepeat, true)];
    conversation.memory = conversation.last.memory;
    return answerCommand(context, conversation.last.text);
  }

  const { memory } = conversation;
  const events = () => {
    conversation.events ??= session.events();
    return conversation.events;
  };
  const reading =
    dialogue?.read && parsersAgree(session.game, text, parsed)
      ? dialogue.read(text, { view: session.get().view, events, memory })
      : undefined;
  if (text.trim()) Object.assign(conversation, { last: { text, memory }, memory: reading?.memory });

  const steps = reading?.steps ?? [parsed];
  const outcomes: Outcome[] = [];
  for (const [i, step] of steps.entries()) {
    if (outcomes.at(-1)?.stop) {
      const left = steps.slice(i).flatMap((step) => ('command' in step ? [session.game.format(step.command)] : []));
      return left.length > 0 ? [...outcomes, notDone(say, left.join(', '))] : outcomes;
    }
    // A typo of a request, or a request with a word too many, gets the complaint of the requests' parser.
    const isNearRequest =
      'reason' in step &&
      !step.suggestion &&
      (request?.suggestion || (step.reason === 'unknown-word' && parseRequest(text.trim().split(' ')[0] ?? '').ok));
    outcomes.push(takeStep(context, (isNearRequest && request) || step));
  }
  return outcomes;
}

function takeStep({ session, say, dialogue, fair }: Context, step: ReadingStep<Tagged>): Outcome {
  if ('remark' in step) return remark(step.remark, step.stop);
  if (!step.ok) return complaint(translate(step, say).message);
  const { game } = session;
  // A spread copy may have another parser, and a house rule may have taken away a command that a dialogue gives.
  if (!game.isCommand(step.command)) return complaint(translate(notUnderstood(), say).message);
  if (fair && isCheat(game, step.command)) return complaint(say.cheatForbidden);
  const before = session.get().view;
  const events = play(session, step.command);
  const told = partsOf(game, events);
  const parts = session.get().view === before ? told : [...told, boardOf(session)];
  const stop = events.some((event) => event.type === 'refused' || dialogue?.interrupts?.(event));
  return { kind: 'command', parts, events, stop };
}

function remark(text: string, stop = false): Outcome {
  return { kind: 'remark', parts: [{ text }], stop };
}

function notDone(say: Messages, rest: string): Outcome {
  return remark(say.notDone(show(rest, 80)), true);
}

function complaint(text: string): Outcome {
  return { kind: 'unknown', parts: [{ text }], stop: true };
}

/** Sets the answer to one command of a chain apart from the answer before it. */
function afterBlankLine([first, ...others]: readonly Outcome[]): Outcome[] {
  if (!first) return [];
  const at = first.parts.findIndex(({ text }) => text);
  const parts = first.parts.map((part, i) => (i === at ? { ...part, text: `\n${part.text}` } : part));
  return [{ ...first, parts }, ...others];
}
