// Runs compiled samples in turn, each in a folder of its own. A form feed comes before the output of each.
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const scratch = process.cwd();
for (const file of process.argv.slice(2)) {
  process.chdir(mkdtempSync(join(scratch, 'sample-')));
  process.stdout.write('\f');
  await import(pathToFileURL(file)).catch((error) => console.log(error));
}
