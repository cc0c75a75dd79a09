import { GameError, show } from './error';
import type { Tagged } from './game';
import { copyJson, isRecord, sameJson } from './json';

/** The commands of a game, which are their own schema: a value is a command if it equals one of them. */
export interface CommandTable<Command> {
  readonly all: readonly Command[];
  /** The table's own frozen copy of a command, or `undefined` for any other value. */
  find(value: unknown): Command | undefined;
  /** As `find`, but throws an error that says what is wrong with any other value. */
  check(value: unknown): Command;
}

export function createCommandTable<Command extends Tagged>(
  game: string,
  commands: readonly Command[],
): CommandTable<Command> {
  const all = commands.map((command) => Object.freeze(copyJson(command)));
  const own = new Set<unknown>(all);
  const byType = new Map<unknown, Command[]>();
  for (const command of all) byType.set(command.type, [...(byType.get(command.type) ?? []), command]);

  function find(value: unknown): Command | undefined {
    if (own.has(value)) return value as Command;
    if (!isRecord(value)) return undefined;
    return byType.get(value.type)?.find((command) => sameJson(command, value));
  }

  function explain(value: unknown): string {
    if (!isRecord(value)) return `a command is an object such as ${show(all[0])}; to read text, use parse`;
    const kin = byType.get(value.type) as readonly Readonly<Record<string, unknown>>[] | undefined;
    if (!kin) return `type must be ${oneOf([...byType.keys()])}`;
    for (const key of Object.keys({ ...kin[0], ...value })) {
      const allowed = kin.map((command) => (Object.hasOwn(command, key) ? command[key] : undefined));
      if (allowed.some((option) => sameJson(option, value[key]))) continue;
      if (allowed.every((option) => option === undefined)) return `it has no field ${show(key)}`;
      return `${key} must be ${oneOf(allowed)}`;
    }
    return 'those fields do not go together';
  }

  function check(value: unknown): Command {
    const command = find(value);
    if (command) return command;
    throw new GameError('invalid-command', `${show(value)} is not a command of ${game}: ${explain(value)}`);
  }

  return { all, find, check };
}

function oneOf(values: readonly unknown[]): string {
  const shown = [...new Set(values.map((value) => show(value)))];
  return `one of ${shown.slice(0, 12).join(', ')}${shown.length > 12 ? ', …' : ''}`;
}

/** A command's type in words, then its other values: `take all`, `move north`. */
export function spell({ type, ...fields }: Tagged): string {
  const values = Object.values(fields).map((value) => (typeof value === 'string' ? value : JSON.stringify(value)));
  return [type.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`), ...values].join(' ');
}
