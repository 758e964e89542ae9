import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A network that a test can take away: it passes one loopback port's traffic on to a server's. */
export async function relay(url) {
  const sockets = new Set();
  let isCut = false;
  const server = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from
        .on('error', () => {})
        .on('close', () => to.destroy())
        .pipe(to);
    }
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    port: server.address().port,
    cut() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    /** Stops listening, so that connections are refused. */
    close() {
      server.close();
      this.cut();
    },
    mend() {
      isCut = false;
    },
  };
}
