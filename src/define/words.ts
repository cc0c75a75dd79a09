import { type Engine, isGameOver } from '../core/create-engine';
import { GameError, orUndefined, show } from '../core/error';
import type { Game, Parsed, Tagged } from '../core/game';
import { copyJson } from '../core/json';
import type { Rules } from '../core/rules';
import { notUnderstood, translate } from '../text/failure';
import { createParser } from '../text/parser';
import { commandHelp, parserMessages } from '../text/parser-messages';

export interface Words extends Pick<Game, 'help' | 'parse' | 'format' | 'recap' | 'render'> {
  narrate(event: Tagged, player: number | undefined): string;
}

/** Makes the members of a game that read and write text, with a default for each rule that was left out. */
export function createWords(rules: Rules, engine: Engine): Words {
  const { commands = [], format: spell = spellOut, narrate = (event) => JSON.stringify(event) } = rules;
  const messages = { ...parserMessages, ...rules.messages };
  const format = (command: Tagged): string => spell(engine.checkCommand(command).command);
  const parse = rules.parse ?? createDefaultParse(commands, format, rules.schemas.command !== undefined);

  const fromView = (name: 'recap' | 'render') => (view: unknown) => {
    try {
      // A snapshot's view is frozen, and a rule may well sort a list before it prints it.
      return rules[name]?.(copyJson(view)) ?? '';
    } catch (cause) {
      if (!(cause instanceof TypeError)) throw cause;
      throw new GameError('invalid-state', `${name} cannot read the view ${show(view)}: ${cause.message}`, { cause });
    }
  };

  function parseChecked(text: string): Parsed<Tagged> {
    if (typeof text !== 'string') throw new GameError('invalid-command', `parse needs a string, not ${show(text)}`);
    const parsed = parse(text);
    const isAllowed = !parsed.ok || engine.readCommand(parsed.command).fault === undefined;
    return translate(isAllowed ? parsed : notUnderstood(), messages);
  }

  return {
    help: rules.help ?? commandHelp(commands, format, messages),
    parse: parseChecked,
    format,
    narrate(event, player) {
      if (isGameOver(event)) return messages.gameOver;
      const isTold = event.type === 'refused' ? !engine.secret.has(event.type) : engine.sees(event, player);
      return isTold ? (narrate(event, { player }) ?? '') : '';
    },
    recap: fromView('recap'),
    render: fromView('render'),
  };
}

/** Writes a command as its type in words, and then its other values: `take all`, `move north`. */
export function spellOut({ type, ...fields }: Tagged): string {
  const values = Object.values(fields).map((value) => (typeof value === 'string' ? value : JSON.stringify(value)));
  return [type.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`), ...values].join(' ');
}

/** Reads each listed command as `format` writes it. A game with a command schema also reads JSON. */
export function createDefaultParse(
  commands: readonly Tagged[],
  format: (command: Tagged) => string,
  readsJson: boolean,
): (text: string) => Parsed<Tagged> {
  const phrases = commands.map((command) => [format(command), command] as const);
  // An exact match comes first, since two commands may differ only in letter case, as `Bxc3` and `bxc3` do.
  const exact = new Map([...phrases].reverse());
  const parseLoosely = createParser(phrases);
  return (text) => {
    const command = exact.get(text.trim());
    if (command) return { ok: true, command: { ...command } };
    if (!readsJson || !/^\s*\{/.test(text)) return parseLoosely(text);
    return orUndefined(() => ({ ok: true, command: JSON.parse(text) })) ?? notUnderstood();
  };
}
