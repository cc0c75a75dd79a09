import { copyJson, freezeJson } from '../../core/json';
import type { Run } from '../script';

/** Returns what is wrong with a run, or `undefined` if nothing is. A law that throws has failed too. */
export type Law = (run: Run) => string | undefined;

export function firstFault<Item>(
  items: readonly Item[],
  faultOf: (item: Item, index: number) => string | undefined,
): string | undefined {
  for (const [index, item] of items.entries()) {
    const fault = faultOf(item, index);
    if (fault !== undefined) return fault;
  }
  return undefined;
}

export function frozenCopy<Value>(value: Value): Value {
  return freezeJson(copyJson(value));
}
