import { GameError, show } from './error';
import { isRecord } from './json';

/** Refuses a misspelt or misplaced setting, which would otherwise be ignored, and perhaps leave something allowed. */
export function checkSettings(of: string, settings: unknown, names: readonly string[]): void {
  const unknownKey = isRecord(settings) ? Object.keys(settings).find((key) => !names.includes(key)) : undefined;
  if (isRecord(settings) && unknownKey === undefined) return;
  throw new GameError(
    'invalid-argument',
    `the settings of ${of} are { ${names.join(', ')} }, not ${show(unknownKey ?? settings)}`,
  );
}
