import type { World } from '../world';

/** Whether a format lacks the field at this path, by the format's version. */
const lacks: Record<number, (path: string, value: unknown) => boolean> = {
  1: (path, value) =>
    lacks[2]?.(path, value) ||
    /^(rulesVersion|characters)$|\.(dark|deadly|tool|light)$/.test(path) ||
    (/\.exits\.\w+$/.test(path) && (typeof value === 'object' || !/\.(north|south|east|west)$/.test(path))),
  2: (path, value) =>
    /^(flags|actions)$|\.(article|passages|if)$/.test(path) ||
    (path.endsWith('.dark') && typeof value === 'object') ||
    (path.endsWith('.room') && value === 'carried'),
};

/** A sentence for each field that the world's format lacks, since its game would not play that field. */
export function newerFields(world: World): string[] {
  const isLacked = lacks[world.version];
  function* within(part: unknown, path: string): Generator<string> {
    // The keys of replies and topics are the author's own words.
    if (part === undefined || /(^|\.)(replies|topics)$/.test(path)) return;
    if (isLacked?.(path, part)) return yield `${path} needs "version": 3`;
    const fields = typeof part === 'object' ? Object.entries(part ?? {}) : [];
    for (const [key, value] of fields) yield* within(value, path ? `${path}.${key}` : key);
  }
  return isLacked ? [...within(world, '')] : [];
}
