import { type Advice, advise } from '../../agents/hunter/advice';
import { remember } from '../../agents/odds/memory';
import { NEGLIGIBLE, type Odds, oddsOf } from '../../agents/odds/odds';
import type { Game } from '../../core/game';
import type { Session } from '../../session/types';
import { createParser } from '../../text/parser';
import { neighbour } from '../../wumpus/cave';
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

function hint({ get, events }: Session<Wumpus>): string {
  const { view } = get();
  if (view.status !== 'playing') return 'The hunt is over.';
  const memory = remember(events());
  const advice = advise(view, memory);
  const { type, direction } = advice.command;
  const isNext = neighbour(view.cave, view.room, direction) === advice.room;
  return `Hint: ${type === 'move' ? 'go' : 'shoot'} ${direction}. ${reason(advice, isNext, oddsOf(memory.clues))}`;
}

function reason({ aim, room, command }: Advice, isNext: boolean, odds: Odds): string {
  const chance = (chances: readonly number[]): string => percent(chances[room] as number, odds.approximate);
  switch (aim) {
    case 'explore':
      return `${isNext ? `Room ${room} is safe, and` : `That is a safe step toward room ${room}, which`} has more to tell.`;
    case 'shoot': {
      const why = `The chance that the Wumpus is in room ${room} is ${chance(odds.wumpus)}.`;
      return command.type === 'shoot' ? why : `${why} That is a safe step toward a shot.`;
    }
    case 'stir': {
      const why = 'No safe room has more to tell, but a miss may move the Wumpus to where it can be found.';
      return command.type === 'shoot' ? why : `${why} First get away from its smell.`;
    }
    case 'gamble': {
      const risks = `pit ${chance(odds.pit)}, bat ${chance(odds.bat)}, Wumpus ${chance(odds.wumpus)}`;
      return `No safe room has more to tell. The best bet is room ${room}: ${risks}.${isNext ? '' : ' That is a safe step toward it.'}`;
    }
  }
}

/** Rounding never turns a doubt into a certainty. */
function percent(chance: number, approximate: boolean): string {
  const whole = Math.round(100 * chance);
  if (chance < NEGLIGIBLE || chance > 1 - NEGLIGIBLE) return `${whole}%`;
  return whole === 0 ? 'under 1%' : whole === 100 ? 'over 99%' : `${approximate ? 'about ' : ''}${whole}%`;
}
