import { once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Signal } from '../../../../importers/formats/opentelemetry/otlp/protobuf.ts';
import {
  decodeOtlpRequest,
  encodeOtlpResponse,
  encodeRpcStatus,
  type OtlpEncoding,
} from '../../../../importers/formats/opentelemetry/otlp/request.ts';
import { Cancelled } from '../../../../shared/api/commands/client.ts';
import { reasonOf } from '../../../../shared/api/commands/protocol.ts';
import { message, UserError } from '../../../../shared/i18n/message.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';
import type { Arrival } from '../../store/ingest-store.ts';
import { codeOf, detailOf } from '../../system/errors.ts';
import { createServer, LOOPBACK } from '../../system/loopback.ts';
import { type AllowedHosts, hostName } from './allowed-hosts.ts';
import { GroupCommit } from './group-commit.ts';
import { Declined, readBody } from './request-body.ts';
import type { Feed, Sink } from './sink.ts';

const PATH = '/v1/traces';
const SIGNALS = new Map<string | undefined, Signal>([
  [PATH, 'traces'],
  ['/v1/logs', 'logs'],
]);
const SOURCE_NAME = 'OTLP';
const TYPES = { json: 'application/json', protobuf: 'application/x-protobuf' };
const MOST_RESERVED_BYTES = 256 * 2 ** 20;
/** Twice this is still within the ten seconds after which exporters give a batch up. */
const LOCK_WAIT_MS = 3000;
/** By HTTP status. Any other is an invalid argument. */
const RPC_CODES: Record<number, number> = { 403: 7, 404: 12, 405: 12, 413: 8, 503: 14 };
const INVALID_ARGUMENT = 3;

/** A reply is read in an exporter's log, so it may name flags. */
const words = wordsFor('en', 'cli');
const busy = () => message('live.http.busy');

export async function listen(port: number): Promise<{ server: Server; address: string }> {
  const server = createServer();
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE') throw new UserError('live.port-taken', { port: `${port}` });
    throw new UserError('live.port-refused', { port: `${port}`, detail: detailOf(error) });
  }
  return { server, address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${PATH}` };
}

function encodingOf({ headers }: IncomingMessage): OtlpEncoding | undefined {
  const type = headers['content-type']?.split(';')[0]!.trim().toLowerCase();
  return (['json', 'protobuf'] as const).find((encoding) => TYPES[encoding] === type);
}

/** Answers OTLP/HTTP requests of traces and logs on a server that is already listening. */
export class Receiver implements Feed {
  readonly #server: Server;
  readonly #sink: Sink;
  readonly #hosts: AllowedHosts;
  readonly #onRefusal: () => void;
  readonly #commits = new GroupCommit<Arrival>((arrivals) => this.#commit(arrivals));
  readonly #stop = new AbortController();
  #requests = 0;
  #reservedBytes = 0;

  constructor(server: Server, sink: Sink, hosts: AllowedHosts, onRefusal: () => void) {
    this.#server = server;
    this.#sink = sink;
    this.#hosts = hosts;
    this.#onRefusal = onRefusal;
    server.on('request', (request, response) => void this.#answer(request, response));
    server.on('error', (error) => sink.report(reasonOf(error)));
  }

  async stop(): Promise<void> {
    this.#stop.abort();
    const closed = new Promise((resolve) => this.#server.close(resolve));
    await this.#commits.settled();
    await nextTurn();
    this.#server.closeAllConnections();
    await closed;
  }

  #admit(request: IncomingMessage): Signal {
    const { origin, host } = request.headers;
    const signal = SIGNALS.get(request.url?.split('?')[0]);
    // Only a web page names an origin, and no page is ours to trust here.
    if (origin !== undefined) throw new Declined(403, message('live.http.foreign'));
    if (!this.#hosts.admits(request)) {
      const name = hostName(host);
      if (!name) throw new Declined(403, message('live.http.no-host'));
      // A page can fetch without an origin, but not post. Its name must never be offered.
      if (signal && request.method === 'POST') {
        this.#hosts.countRefusal(name);
        this.#onRefusal();
      }
      throw new Declined(403, message('live.http.host', { host: host!, name }));
    }
    if (!signal) throw new Declined(404, message('live.http.path'));
    if (request.method !== 'POST') throw new Declined(405, message('live.http.method'));
    if (!encodingOf(request)) throw new Declined(415, message('live.http.type'));
    return signal;
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const encoding = encodingOf(request) ?? 'json';
    response.setHeader('Content-Type', TYPES[encoding]);
    let reserved = 0;
    const reserve = (bytes: number) => {
      reserved += bytes;
      if ((this.#reservedBytes += bytes) > MOST_RESERVED_BYTES) throw new Declined(503, busy());
    };
    try {
      const signal = this.#admit(request);
      response.end(await this.#take(await readBody(request, reserve), encoding, signal));
    } catch (error) {
      // An exporter retries a 503, and drops its batch on a 500.
      const { status, reason } =
        error instanceof Declined ? error : new Declined(503, reasonOf(error));
      const code = RPC_CODES[status] ?? INVALID_ARGUMENT;
      response.statusCode = status;
      if (status === 503) response.setHeader('Retry-After', '1');
      if (status === 405) response.setHeader('Allow', 'POST');
      request.resume();
      response.end(encodeRpcStatus(encoding, { code, message: words.say(reason) }));
    } finally {
      this.#reservedBytes -= reserved;
    }
  }

  /** Returns the body of the success reply, once the records are on the disk. */
  async #take(body: Buffer, encoding: OtlpEncoding, signal: Signal): Promise<Uint8Array> {
    let batch;
    try {
      batch = decodeOtlpRequest(body, encoding, signal, {
        file: SOURCE_NAME,
        line: ++this.#requests,
      });
    } catch (error) {
      throw new Declined(400, reasonOf(error));
    }
    const { records, rejected, skipped } = batch;
    const reading = { options: this.#sink.options, warnings: [], signal };
    if (records.length + rejected.length + Object.keys(skipped).length > 0)
      await this.#commits.add({ ...batch, ...reading, name: SOURCE_NAME, bytes: body.length });
    return encodeOtlpResponse(
      encoding,
      rejected[0] && {
        rejectedSpans: rejected.length,
        errorMessage: words.say(rejected[0].reason),
      },
      signal,
    );
  }

  async #commit(arrivals: Arrival[]): Promise<void> {
    try {
      const patience = AbortSignal.timeout(LOCK_WAIT_MS);
      await this.#sink.commit(arrivals, AbortSignal.any([this.#stop.signal, patience]));
      this.#sink.report(undefined);
    } catch (error) {
      const reason = error instanceof Cancelled ? busy() : reasonOf(error);
      this.#sink.report(reason);
      throw new Declined(503, reason);
    }
  }
}
