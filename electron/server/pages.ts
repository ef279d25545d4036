import type { ServerResponse } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import type { EngineClient } from '../../shared/api/commands/client.ts';
import { type Request, serveEngine } from '../../shared/api/commands/protocol.ts';
import type { HostSession } from '../host/host-session.ts';
import { BadRequest } from './request-body.ts';

/** A tab's last requests can arrive after its stream has closed. */
const CLOSED_PAGE_MS = 60_000;
const QUIET_MS = 250;
const LONGEST_DRAIN_MS = 3000;

interface Page {
  receive(request: unknown): void;
  lastNumber: number;
}

/** A request with no number is always taken. */
type Posted = { number?: number; request: unknown }[];

export type Pages = ReturnType<typeof createPages>;

/** Each page posts its requests, and holds one stream open for every reply, change and event. */
export function createPages(engine: EngineClient, session: HostSession) {
  const pages = new Map<string, Page>();
  let arriving = 0;
  let lastArrival = 0;

  return {
    open(name: string, beginStream: () => ServerResponse): void {
      if (pages.has(name)) throw new BadRequest(409);
      const stream = beginStream();
      const send = (reply: object) => void stream.write(`${JSON.stringify(reply)}\n`);
      const service = serveEngine(engine, send);
      const link = session.attach(send);
      pages.set(name, {
        lastNumber: 0,
        receive: (request) =>
          isForEngine(request) ? service.receive(request) : link.receive(request),
      });
      stream.on('close', () => {
        service.close();
        link.close();
        setTimeout(() => pages.delete(name), CLOSED_PAGE_MS).unref();
      });
    },

    /** Takes each number once, so that an old edit that comes late cannot replace a newer one. */
    async receive(name: string, body: Promise<Posted>): Promise<void> {
      arriving++;
      const posted = await body.finally(() => {
        arriving--;
        lastArrival = performance.now();
      });
      const page = pages.get(name);
      if (!page) throw new BadRequest(410);
      for (const { number, request } of posted) {
        if (number !== undefined && number <= page.lastNumber) continue;
        page.lastNumber = number ?? page.lastNumber;
        page.receive(request);
      }
    },

    /** Resolves when requests have stopped coming, so that stopping cuts none short. */
    async drain(): Promise<void> {
      if (pages.size === 0) return;
      const deadline = performance.now() + LONGEST_DRAIN_MS;
      const busy = () => arriving > 0 || performance.now() - lastArrival < QUIET_MS;
      do await delay(QUIET_MS);
      while (busy() && performance.now() < deadline);
    },
  };
}

function isForEngine(request: unknown): request is Request {
  const type = (request as { type?: unknown } | null)?.type;
  return type === 'call' || type === 'cancel';
}
