import { closeSync, existsSync, openSync, readSync } from 'node:fs';
import { fail, USAGE, withFileContext } from '../failure';
import { checkOrdinary, realPath, replaceFile } from '../files/files';
import { print } from '../terminal/screen';

/** How each of our pages begins, whatever an editor or git has since done to its line ends. */
const START = '<!doctype html><meta charset="utf-8"><meta name="generator" content="wumpus-cauldron">';

/** Fails unless a file is new, empty or an earlier page. So no log and no game's file is lost, under any name or link. */
export function checkReplaceable(file: string): void {
  if (file === '-') return;
  if (file === '') fail(USAGE, '--html needs the name of a file');
  withFileContext(file, () => {
    const path = realPath(file);
    checkOrdinary(path);
    if (existsSync(path) && !['', START].includes(startOf(path))) {
      fail(USAGE, 'it is not a page that replay wrote, so --html will not replace it: name another file');
    }
  });
}

/** Writes a page to a file, or to standard output for `-`. */
export async function writePage(file: string, page: string): Promise<void> {
  if (file === '-') return void (await print(page));
  // The log may have come through a pipe that took its time.
  checkReplaceable(file);
  withFileContext(file, () => replaceFile(realPath(file), [page]));
}

function startOf(path: string): string {
  const bytes = Buffer.alloc(START.length);
  const descriptor = openSync(path, 'r');
  try {
    return bytes.toString('latin1', 0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}
