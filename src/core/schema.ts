import type { StandardSchemaV1 } from '@standard-schema/spec';
import { GameError, shorten } from './error';

/** A value that passed a check, or what is wrong with one that did not. */
export type Validated<Value> =
  | { readonly value: Value; readonly fault?: undefined }
  | { readonly fault: string; readonly path?: string | undefined };

/** Runs a schema, which must be synchronous. One that throws has refused the value. */
export function runSchema<Value>(
  schema: StandardSchemaV1<unknown, Value>,
  value: unknown,
): StandardSchemaV1.Result<Value> {
  try {
    const answer = schema['~standard'].validate(value);
    return answer instanceof Promise ? explainPromise(answer, schema, value) : answer;
  } catch (error) {
    if (error instanceof GameError) throw error;
    return { issues: [{ message: `the schema threw: ${String(error)}` }] };
  }
}

/** Returns a schema's output for a value, or its first complaint as `path.to.field: message`. */
export function validate<Value>(schema: StandardSchemaV1<unknown, Value>, value: unknown): Validated<Value> {
  const result = runSchema(schema, value);
  if (!result.issues) return result;
  const [issue] = result.issues;
  const path = issue && pathOf(issue);
  return { fault: `${path ? `${shorten(path)}: ` : ''}${shorten(issue?.message ?? 'not valid')}`, path };
}

/**
 * Returns whether a schema complained of a value's `type`. A discriminated union does so just when it has no such type,
 * whatever else the value lacks.
 */
export function deniesType({ issues = [] }: StandardSchemaV1.Result<unknown>): boolean {
  return issues.some((issue) => pathOf(issue) === 'type');
}

/** Returns whether a schema says that it has no such type. A plain union names no field, so each of its `options` is asked. */
export function lacksType(schema: StandardSchemaV1, type: string): boolean {
  const result = runSchema(schema, { type });
  if (!result.issues) return false;
  const { options } = schema as { readonly options?: unknown };
  return deniesType(result) || (Array.isArray(options) && options.every((option) => lacksType(option, type)));
}

function pathOf({ path }: StandardSchemaV1.Issue): string | undefined {
  return path?.map((step) => String(typeof step === 'object' ? step.key : step)).join('.');
}

/** zod also answers with a promise when a transform throws. Its own `safeParse` then throws the real error. */
function explainPromise(promise: Promise<unknown>, schema: object, value: unknown): never {
  promise.catch(() => {});
  try {
    Object(schema).safeParse?.(value);
  } catch (error) {
    if (!/synchronous parse/.test(String(error))) throw error;
  }
  throw new GameError('invalid-game', 'the schemas of a game must be synchronous');
}
