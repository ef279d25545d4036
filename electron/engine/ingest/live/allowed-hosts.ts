import type { IncomingMessage } from 'node:http';
import { UserError } from '../../../../shared/i18n/message.ts';
import type { RefusedHost } from '../../../../shared/model/imports/live-stream.ts';
import { isLoopbackHost } from '../../system/loopback.ts';

const HOST = /^(\[[\d.:a-f]{2,45}\]|\w[\w.-]{0,252})(?::\d{1,5})?$/;
const MOST_REFUSED = 3;

/** Without its port, which a tunnel may change. Only a plain name, safe to show in a command. */
export function hostName(host = ''): string | undefined {
  return HOST.exec(host.toLowerCase())?.[1];
}

/** The names, beside loopback's own, under which the receiver may be addressed. */
export class AllowedHosts {
  readonly #allowed = new Set<string>();
  readonly #refused = new Map<string, number>();

  constructor(hosts: string[]) {
    for (const host of hosts) this.allow(host);
  }

  get state(): { allowedHosts: string[]; refused: RefusedHost[] } {
    const refused = [...this.#refused].map(([host, count]) => ({ host, count }));
    return { allowedHosts: [...this.#allowed], refused };
  }

  allow(host: string): void {
    const name = hostName(host);
    if (!name) throw new UserError('live.not-a-host', { host });
    this.#allowed.add(name);
    this.#refused.delete(name);
  }

  admits(request: IncomingMessage): boolean {
    return isLoopbackHost(request) || this.#allowed.has(hostName(request.headers.host) ?? '');
  }

  countRefusal(name: string): void {
    const count = this.#refused.get(name) ?? 0;
    if (count > 0 || this.#refused.size < MOST_REFUSED) this.#refused.set(name, count + 1);
  }
}
