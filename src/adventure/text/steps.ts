import type { ReadingStep } from '../../define/index';
import type { AdventureCommand } from '../types';
import type { Thing } from './nouns';
import type { Sentence } from './sentence';
import type { Words } from './words';

export type Step = ReadingStep<AdventureCommand>;

/** A sentence whose phrases have been matched to things. */
export interface Intent extends Omit<Sentence, 'objects' | 'exceptions' | 'target'> {
  /** The whole command, as it was typed. */
  readonly words: Words;
  readonly objects: readonly Thing[];
  /** The objects were given as `all`, with no exception. */
  readonly all: boolean;
  readonly target: Thing | undefined;
}

export const play = (command: AdventureCommand): Step => ({ ok: true, command });
export const remark = (text: string): Step => ({ remark: text });
export const refuse = (text: string): Step => ({ remark: text, stop: true });
