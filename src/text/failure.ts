import type { Parsed } from '../core/game';
import type { ParserMessages } from '../core/messages';
import { parserMessages } from './parser-messages';

type Failure = Extract<Parsed<never>, { ok: false }>;
type Wording = (messages: ParserMessages) => string;

// A parser is made before its game, so a failure carries the way to say it again in the game's own messages.
// The key is registered, so that this works between the ESM and CommonJS builds.
const wordingKey = Symbol.for('wumpus-cauldron.wording');

/** Makes the result for a line that was not understood. Its message is in English until `translate` is applied. */
export function createFailure(reason: Failure['reason'], wording: Wording, suggestion?: string): Failure {
  const failure = { ok: false, reason, message: wording(parserMessages), ...(suggestion && { suggestion }) } as const;
  return Object.defineProperty(failure, wordingKey, { value: wording });
}

/** Makes the result for a line whose words are known, but do not make a command. */
export function notUnderstood(): Failure {
  return createFailure('unknown-command', (say) => `${say.notUnderstood} ${say.seeHelp}`);
}

/** Puts a failure from `createFailure` into these messages. Any other result is returned as it is. */
export function translate<Result extends Parsed<unknown>>(parsed: Result, messages: ParserMessages): Result {
  const wording: Wording | undefined = Object(parsed)[wordingKey];
  if (parsed.ok || !wording) return parsed;
  return Object.defineProperty({ ...parsed, message: wording(messages) }, wordingKey, { value: wording });
}
