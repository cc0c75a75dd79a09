import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

const running = new Set<(signal: NodeJS.Signals) => Promise<unknown>>();

export const look = { type: 'look' };

export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'wumpus-server-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Starts the server as a process, on a free port. It inherits no setting, so it cannot reach anyone's own database. */
export async function startServer(env) {
  const child = spawn(process.execPath, ['--import', 'tsx', 'src/main.ts'], { env: { PORT: '0', ...env } });
  const closed = once(child, 'close').then(([status, signal]) => status ?? signal);
  const stop = (signal) => {
    child.kill(signal);
    return closed;
  };
  running.add(stop);
  let stderr = '';
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  const [line] = await Promise.race([
    once(child.stdout, 'data'),
    closed.then((status) => Promise.reject(Object.assign(new Error(stderr), { status }))),
  ]);
  const [url] = /http:\S+/.exec(line);

  async function send(path, init?) {
    const response = await fetch(url + path, init);
    const { status, headers } = response;
    const text = await response.text();
    return { status, headers, text, body: headers.get('content-type') === 'application/json' && JSON.parse(text) };
  }
  const post = (path, body) => send(path, { method: 'POST', body: JSON.stringify(body) });

  return {
    url,
    stop,
    stderr: () => stderr,
    send,
    post,
    create: async (game, options?) => (await post('/games', { game, options })).body,
    play: (id, seq, command) => post(`/games/${id}/commands`, { seq, command }),
  };
}

export async function killServers() {
  await Promise.all([...running].map((stop) => stop('SIGKILL')));
  running.clear();
}

/** A response in short: `200`, or `409 wrong-seq`. */
export const outcome = ({ status, body }) => (body.error ? `${status} ${body.error.code}` : `${status}`);
