// What a player knows at a move: the events that they have seen, and which commands are legal.
import type { CheckedCommand } from '../../core/commands';
import { engineOf } from '../../core/engine';
import { GameError, show } from '../../core/error';
import type { Game, Tagged } from '../../core/game';
import { createNumbering } from '../numbering';
import { refuse } from './walk';

/** The commands of a state. States with the same commands and the same refusals share one. */
export interface Menu {
  /** The legal commands, and their names. */
  readonly commands: readonly Tagged[];
  readonly names: readonly number[];
  /** A name for that whole list. */
  readonly legal: string;
  /** For each command's name, the command, and the name of its refusal or else 0. */
  readonly answers: ReadonlyMap<number, Answer>;
}

export type Answer = { readonly command: Tagged; readonly refusal: number };

/** The situations that can follow one move, by what the mover has seen since. Those in one list differ in what is legal. */
export type Situations<Situation> = Map<string, Situation[]>;

export interface Knowledge {
  /** Returns a number that is the same for equal commands or events. */
  nameOf(value: Tagged): number;
  /** Returns the names of the events that a player sees, each followed by a comma. */
  seenBy(player: number, events: readonly Tagged[]): string;
  menuOf(answers: ReadonlyMap<number, Answer>): Menu;
  /** Returns the situation of a player who has `seen` this and has this menu, which it creates if it is new. */
  place<Situation extends { menu: Menu }>(
    all: Situations<Situation>,
    seen: string,
    menu: Menu,
    create: () => Situation,
  ): Situation;
  /** Picks a real player's situation, among those that fit what they have seen. */
  recognise<Situation extends { menu: Menu }>(
    fitting: readonly Situation[] | undefined,
    legal: () => readonly Tagged[],
  ): Situation;
  /** Returns the place of a real player's command in a menu. */
  indexIn(menu: Menu, command: Tagged): number;
  bytes(): number;
}

const BYTES_PER_ANSWER = 200;

export function createKnowledge(game: Game): Knowledge {
  const { sees, cheats, checkCommand } = engineOf(game);
  const { numberOf, bytes } = createNumbering({ inAnyOrder: true });
  const nameOf = (value: Tagged): number => numberOf(value);
  const namesOf = (checked: CheckedCommand[]) => [...new Set(checked.map(({ command }) => nameOf(command)))];
  const menus = new Map<number, Menu>();
  let answerCount = 0;

  function seenBy(player: number, events: readonly Tagged[]): string {
    let seen = '';
    for (const event of events) if (sees(event, player)) seen += `${nameOf(event)},`;
    return seen;
  }

  function menuOf(answers: ReadonlyMap<number, Answer>): Menu {
    const parts: number[] = [];
    for (const [name, { refusal }] of answers) parts.push(name, refusal);
    const key = numberOf(parts);
    if (!menus.has(key)) {
      const names = [...answers.keys()].filter((name) => answers.get(name)?.refusal === 0);
      const commands = names.map((name) => (answers.get(name) as Answer).command);
      menus.set(key, { commands, names, legal: String(names), answers });
      answerCount += answers.size + 2;
    }
    return menus.get(key) as Menu;
  }

  /** A refusal is free, and no move. So one that tells two situations apart would be knowledge that was not counted. */
  function checkRefusals(one: Menu, other: Menu): void {
    for (const [name, { command, refusal }] of one.answers) {
      if (refusal === (other.answers.get(name)?.refusal ?? refusal)) continue;
      const fault = `whether or why it refuses ${show(command)} depends on a secret`;
      refuse(game, `${fault}: let the command fail by an ordinary event`);
    }
  }

  return {
    nameOf,
    seenBy,
    menuOf,
    place(all, seen, menu, create) {
      const fitting = all.get(seen) ?? [];
      for (const other of fitting) if (other.menu !== menu) checkRefusals(menu, other.menu);
      const known = fitting.find((other) => other.menu.legal === menu.legal);
      if (known) return known;
      const situation = create();
      all.set(seen, [...fitting, situation]);
      return situation;
    },
    recognise(fitting = [], legal) {
      if (fitting.length <= 1) return fitting[0] ?? notReached(game);
      const moves = legal()
        .map(checkCommand)
        .filter(({ command }) => !cheats.has(command.type));
      const name = String(namesOf(moves));
      return fitting.find(({ menu }) => menu.legal === name) ?? notReached(game);
    },
    indexIn(menu, command) {
      const index = menu.names.indexOf(nameOf(checkCommand(command).command));
      return index < 0 ? notReached(game) : index;
    },
    bytes: () => bytes() + BYTES_PER_ANSWER * answerCount,
  };
}

export function notReached({ name }: Game): never {
  const why = 'it has other options, is past maxTurns, or was not followed from its opening';
  throw new GameError('invalid-argument', `this game of ${name} has gone where the solution does not: ${why}`);
}
