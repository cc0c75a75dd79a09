import { advise } from '../../agents/hunter/advice';
import type { AnyGame } from '../../core/game';
import type { Session } from '../../session/types';
import { createParser } from '../../text/parser';
import { type Wumpus, wumpus } from '../../wumpus/game';

const parseHint = createParser([['hint', { type: 'hint' }]]);

export function hasHints(game: AnyGame): boolean {
  return game === wumpus;
}

/** Returns the sentence about `hint` to add to the help, if the game has hints. */
export function hintHelp(game: AnyGame): string {
  return hasHints(game) ? ' Stuck? Type hint.' : '';
}

/** Answers `hint` in a hunt, without logging it. It returns `undefined` for any other line or game. */
export function answerHint(session: Session<AnyGame>, line: string): string | undefined {
  if (!hasHints(session.game)) return undefined;
  const parsed = parseHint(line);
  return parsed.ok ? hint(session as Session<Wumpus>) : undefined;
}

function hint(session: Session<Wumpus>): string {
  const { command, reason } = advise(session.events());
  if (!('direction' in command)) return reason;
  return `Hint: ${command.type === 'move' ? 'go' : 'shoot'} ${command.direction}. ${reason}`;
}
