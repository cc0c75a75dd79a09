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
export function openFile(file: File): void {
  const report = (fault?: string): void => notice.set(fault && `${file.name} cannot be opened: ${fault}.`);
  // Unlike `file.text()`, a FileReader follows a byte-order mark, such as that of the UTF-16 that PowerShell writes.
  const reader = new FileReader();
  reader.onerror = () => report('it cannot be read as a file');
  reader.onload = () => {
    const text = reader.result as string;
    if (/"format"\s*:\s*"wumpus-cauldron-world"|"rooms"\s*:/.test(text)) report(openWorld(text));
    else openLog(file.name, text);
  };
  if (file.size > MAX_BYTES) report(`it is over ${MAX_BYTES / 1e6} MB, so use the terminal`);
  else reader.readAsText(file);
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
