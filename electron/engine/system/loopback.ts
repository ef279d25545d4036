import type { IncomingMessage, RequestListener, Server } from 'node:http';

export const LOOPBACK = '127.0.0.1';

/** Importing `node:http` also loads Node's whole HTTP client, which slows every start by 0.1 s. */
export function createServer(listener?: RequestListener): Server {
  return process.getBuiltinModule('node:http').createServer(listener);
}

/** False for another name that has been made to resolve to this machine. */
export function isLoopbackHost({ headers: { host }, socket }: IncomingMessage): boolean {
  const port = socket.localPort === 80 ? '' : `:${socket.localPort}`;
  return host === `${LOOPBACK}${port}` || host === `localhost${port}`;
}
