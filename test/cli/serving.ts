/** Starts `serve` in a scratch folder, on a free port unless `port` is given, and waits until it is listening. */
export async function serving(folder, flags = [], port = 0) {
  const server = folder.start(['serve', '--port', String(port), ...flags]);
  let output = '';
  server.child.stdout.on('data', (chunk) => (output += chunk));
  await server.until(/Ctrl-C/);
  const url = /http:\S+/.exec(output)[0];
  return {
    ...server,
    url,
    port: new URL(url).port,
    stop(signal = 'SIGINT') {
      server.child.kill(signal);
      return server.ended;
    },
  };
}
