import { GameError, show } from '../core/error';
import type { Game } from '../core/game';
import type { Header } from '../log/types';
import type { Permissions } from './types';

/** Returns the fields by which a header records what these settings forbid. */
export function forbiddenBy({ undo, cheats }: Permissions): Pick<Header, 'undo' | 'cheats'> {
  return { ...(undo === false && { undo }), ...(cheats === false && { cheats }) };
}

/** Returns what a session allows. It may ask for less than its header does, but not for more. */
export function allowedBy(game: Game, header: Header, asked: Permissions): { undo: boolean; cheats: boolean } {
  function allows(name: keyof Permissions, byDefault: boolean): boolean {
    const { [name]: value = byDefault && header[name] !== false } = asked;
    if (typeof value !== 'boolean') {
      throw new GameError('invalid-argument', `${name} is true or false, not ${show(value)}`);
    }
    if (value && header[name] === false) {
      throw new GameError('invalid-argument', `this game was begun with ${name}: false, which holds for good`);
    }
    return value;
  }
  // A cheat would show one player what the others hide.
  return { undo: allows('undo', true), cheats: allows('cheats', !game.rules.players) };
}
