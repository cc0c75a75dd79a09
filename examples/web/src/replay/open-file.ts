import { decodeText } from 'wumpus-cauldron';
import { createAdventure, type World } from 'wumpus-cauldron/cauldron';
import { attempt } from '../shell/attempt';
import { customWorld } from '../shell/games';
import { notice } from '../shell/notice';
import { go } from '../shell/route';
import { openLog } from './recording';

/** Reading blocks the page, so the limit is a tenth of the library's. */
const MAX_BYTES = 50e6;

/** Opens a file that is dropped anywhere on the page. */
export function acceptDroppedFiles(): void {
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) openFile(file);
  }
  addEventListener('dragover', onDrag);
  addEventListener('drop', onDrag);
}

/** Plays a world file, or shows a log in the viewer. If it can do neither, a notice says why. */
export async function openFile(file: File): Promise<void> {
  const report = (fault?: string): void => notice.set(fault && `${file.name} cannot be opened: ${fault}.`);
  if (file.size > MAX_BYTES) return report(`it is over ${MAX_BYTES / 1e6} MB, so use the terminal`);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return report('it cannot be read as a file');
  const { value: text, fault } = attempt(() => decodeText(new Uint8Array(bytes)));
  if (text === undefined) report(fault);
  else if (isWorld(text)) report(openWorld(text));
  else openLog(file.name, text);
}

/** A log names its format, whatever its `meta` holds. A world that lacks its format should still be told so. */
function isWorld(text: string): boolean {
  return !/"format"\s*:\s*"wumpus-cauldron"/.test(text) && /"wumpus-cauldron-world"|"rooms"\s*:/.test(text);
}

/** Returns the reason that this world cannot be played, if there is one. */
function openWorld(text: string): string | undefined {
  let world: World;
  try {
    world = JSON.parse(text);
  } catch (error) {
    return `it is not valid JSON (${(error as Error).message})`;
  }
  const { fault } = attempt(() => createAdventure(world));
  if (fault) return fault;
  if (['wumpus', 'cauldron'].includes(world.name)) return `a game here is already called "${world.name}", so rename it`;
  customWorld.set(world);
  go('world');
  return undefined;
}
