import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { binary, scratch } from '../binary';

// util-linux's `script` gives a program a terminal.
const hasScript = spawnSync('script', ['--version']).status === 0;

test.runIf(hasScript)('Ctrl-Z stops the whole job, and after fg the game goes on', async () => {
  const env = { ...process.env, HISTFILE: '', NO_COLOR: '1' };
  const shell = spawn('script', ['-qec', "PS1='shell$ ' bash --norc -i", '/dev/null'], { cwd: scratch().cwd, env });
  onTestFinished(() => shell.kill('SIGKILL'));
  let screen = '';
  shell.stdout.on('data', (chunk) => (screen += chunk));
  async function type(keys, awaited) {
    screen = '';
    shell.stdin.write(keys);
    while (!awaited.test(screen)) await once(shell.stdout, 'data');
  }

  await type('', /shell\$ /);
  // `sh` stands for npx, which waits above the game.
  await type(`sh -c '"$@"; exit $?' sh '${process.execPath}' '${binary}' play cauldron\r`, /Exits.*> /s);
  await type('north\rsco', /Exits.*sco/s);
  await type('\x1a', /Stopped.*shell\$ /s);
  await type('fg\r', /> sco/);
  await type('re\r', /score is|shell\$ /);
  expect(screen).toContain('score is 2 ');
  await type('quit\r', /shell\$ /);
  await type('echo "status $?"; exit\r', /status \d+/);
  expect(screen).toContain('status 0');
});
