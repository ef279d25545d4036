import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { isLoopbackHost } from '../engine/system/loopback.ts';

/** Host stops a rebound DNS name; Origin stops another site's page, which must name itself to post. */
function isFromOwnPage(request: IncomingMessage): boolean {
  const {
    headers: { host, origin },
    method,
  } = request;
  if (!isLoopbackHost(request)) return false;
  return origin === undefined ? method === 'GET' : origin === `http://${host}`;
}

/** What follows the secret in the address, or undefined for a request that must be refused. */
export function admit(request: IncomingMessage, secret: string): string | undefined {
  const address = request.url ?? '';
  const expected = Buffer.from(`/${secret}`);
  const given = Buffer.from(address.slice(0, expected.length));
  const knowsSecret = given.length === expected.length && timingSafeEqual(given, expected);
  return knowsSecret && isFromOwnPage(request) ? address.slice(expected.length) : undefined;
}
