import type { StandardSchemaV1 } from '@standard-schema/spec';
import { GameError, shorten } from './error';

export type Validated<Value> = { readonly value: Value; readonly fault?: undefined } | { readonly fault: string };

export function isSchema(value: unknown): value is StandardSchemaV1 {
  return value instanceof Object && '~standard' in value;
}

/** What a schema makes of a value, or its first complaint, as `path.to.field: message`. */
export function validate<Value>(schema: StandardSchemaV1<unknown, Value>, value: unknown): Validated<Value> {
  const result = schema['~standard'].validate(value);
  if (result instanceof Promise) throw new GameError('invalid-game', 'the schemas of a game must be synchronous');
  if (!result.issues) return result;
  const [issue] = result.issues;
  const path = issue?.path?.map((step) => String(typeof step === 'object' ? step.key : step)).join('.');
  return { fault: `${path ? `${shorten(path)}: ` : ''}${shorten(issue?.message ?? 'not valid')}` };
}
