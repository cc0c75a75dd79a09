import { advise } from '../../agents/hunter/advice';
import type { Game } from '../../core/game';
import type { Session } from '../../session/types';
import { createParser } from '../../text/parser';
import { type Wumpus, wumpus } from '../../wumpus/game';

const parseHint = createParser([['hint', { type: 'hint' }]]);

export function hasHints(game: Game): boolean {
  return game === wumpus;
}

/** What to add to the help. */
export function hintHelp(game: Game): string {
  return hasHints(game) ? ' Stuck? Type hint.' : '';
}

/** The answer to `hint` in a hunt; `undefined` for any other line or game. It is not logged. */
export function answerHint(session: Session, line: string): string | undefined {
  if (!hasHints(session.game)) return undefined;
  const parsed = parseHint(line);
  return parsed.ok ? hint(session as Session<Wumpus>) : undefined;
}

function hint(session: Session<Wumpus>): string {
  const { command, reason } = advise(session.events());
  if (!('direction' in command)) return reason;
  return `Hint: ${command.type === 'move' ? 'go' : 'shoot'} ${command.direction}. ${reason}`;
}
