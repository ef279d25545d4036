import ky, { isHTTPError, isTimeoutError, type Options } from 'ky';
import type { z } from 'zod';
import { valueEnd } from '../../../../importers/read/json/extent.ts';
import { parseStored } from '../../../../importers/read/json/parse.ts';
import {
  type Query,
  RefusedRequest,
  type ServerReader,
} from '../../../../importers/servers/trace-server.ts';
import { isJsonObject, type Json } from '../../../../shared/base/json.ts';
import { MEGABYTE, REPLY_MEGABYTES, TASK_VALUES } from '../../../../shared/base/limits.ts';
import { gistOf } from '../../../../shared/base/text.ts';
import { UserError } from '../../../../shared/i18n/message.ts';
import type { ServerKey } from '../../../../shared/model/imports/server.ts';
import { codeOf, stopIfCancelled } from '../../system/errors.ts';

const MOST_REDIRECTS = 5;
const MOST_RETRIES = 6;
/** Of a request that timed out, met a broken connection or found the server overloaded. */
const RETRIES_AFTER_FAULT = 2;
const LONGEST_WAIT_SECONDS = 300;
const PASSING_FAULTS = [408, 502, 503, 504];

/** The server answered, but not as its kind does. */
export class ForeignReply extends UserError {}

export interface HttpOptions {
  url: string;
  /** Such as “Langfuse”. */
  serverName: string;
  key: ServerKey | undefined;
  timeoutSeconds: number;
  signal: AbortSignal;
  /** The server has asked for a pause, or with 0, has answered again. */
  onWait?: (seconds: number) => void;
}

function authorizationOf({ user, secret }: ServerKey): string {
  if (user) return `Basic ${Buffer.from(`${user}:${secret}`).toString('base64')}`;
  // A header that cannot be sent would be quoted in the error.
  if (!/^[!-~]+$/.test(secret)) throw new UserError('pull.key-unusable');
  return `Bearer ${secret}`;
}

/** Reads the body too, so that the time limit and the retries cover it. It never leaves the origin. */
async function fetchWhole(request: Request): Promise<Response> {
  const { origin, host } = new URL(request.url);
  const { method, headers, signal } = request;
  const body = method === 'GET' ? undefined : await request.text();
  for (let url = request.url, redirects = 0; ; redirects++) {
    const response = await fetch(url, { method, headers, body, signal, redirect: 'manual' });
    const location =
      response.status >= 300 && response.status < 400 && response.headers.get('location');
    if (!location) return withBodyRead(response, host);
    await response.body?.cancel();
    const next = URL.parse(location, url);
    if (next?.origin !== origin || next.username || next.password || redirects === MOST_REDIRECTS)
      throw new UserError('pull.redirected', { host, target: next?.origin ?? '?' });
    url = next.href;
  }
}

async function withBodyRead(response: Response, host: string): Promise<Response> {
  if (!response.body) return response;
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
    if ((bytes += chunk.length) > REPLY_MEGABYTES * MEGABYTE)
      throw new UserError('pull.too-large', { host, megabytes: REPLY_MEGABYTES });
    chunks.push(chunk);
  }
  return new Response(Buffer.concat(chunks), response);
}

function secondsToWait({ headers }: Response): number | undefined {
  const after = headers.get('retry-after') ?? '';
  const seconds = /^\d+$/.test(after) ? Number(after) : (Date.parse(after) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(0, Math.ceil(seconds));
}

/** What a server says of a failure. A page of HTML says nothing. */
function detailIn(body: unknown): string {
  if (typeof body === 'string') return /^\s*</.test(body) ? '' : body;
  const said = isJsonObject(body) ? (body.message ?? body.detail ?? body.error) : undefined;
  return Array.isArray(said) ? JSON.stringify(said) : said ? detailIn(said) : '';
}

function* objectsIn(text: string): Generator<Json | undefined> {
  for (let start = text.search(/\S|$/); start < text.length;) {
    const end = text[start] === '{' ? valueEnd(text, start, text.length) : -1;
    if (end < 0) return yield undefined;
    yield parseStored(text.slice(start, end), TASK_VALUES);
    start = end + text.slice(end).search(/\S|$/);
  }
}

/** Sends only reads, and only to `url`. No error that it throws holds the key. */
export function httpReader({
  url,
  serverName: server,
  key,
  timeoutSeconds,
  signal,
  onWait,
}: HttpOptions): ServerReader {
  const { host } = new URL(url);
  const authorization = key && authorizationOf(key);
  const secrets = key ? [authorization!.split(' ')[1]!, key.secret, key.user].filter(Boolean) : [];
  const withoutKey = (text: string) =>
    gistOf(
      secrets.reduce((said, secret) => said.replaceAll(secret, '…'), text),
      300,
    );

  function shouldRetry({ error, retryCount }: { error: Error; retryCount: number }): boolean {
    if (error instanceof UserError || signal.aborted) return false;
    if (!isHTTPError(error)) return retryCount <= RETRIES_AFTER_FAULT;
    const { status } = error.response;
    const seconds = secondsToWait(error.response);
    if ((seconds ?? 0) > LONGEST_WAIT_SECONDS) return false;
    if (status !== 429 && !(PASSING_FAULTS.includes(status) && retryCount <= RETRIES_AFTER_FAULT))
      return false;
    if (seconds) onWait?.(seconds);
    return true;
  }

  function explain(error: unknown, path: string): unknown {
    stopIfCancelled(signal);
    if (error instanceof UserError) return error;
    if (isTimeoutError(error))
      return new UserError('pull.timeout', { host, seconds: timeoutSeconds });
    if (!isHTTPError(error)) {
      let cause = error as Error;
      while (cause.cause instanceof Error) cause = cause.cause;
      return new UserError('pull.unreachable', {
        host,
        detail: withoutKey(cause.message || codeOf(cause)),
      });
    }
    const { status } = error.response;
    if (status === 429)
      return new UserError('pull.rate-limited', {
        host,
        seconds: secondsToWait(error.response) ?? 0,
      });
    const detail = withoutKey(detailIn(error.data));
    const refusal = new RefusedRequest('pull.failed', {
      host,
      path,
      status: String(status),
      detail,
      said: String(detail !== ''),
    });
    return Object.assign(refusal, { status, detail });
  }

  async function send(path: string, options: Options): Promise<string> {
    try {
      const response = await ky(url + path, {
        ...options,
        headers: { accept: 'application/json', authorization },
        fetch: (request) => fetchWhole(request as Request),
        signal,
        timeout: timeoutSeconds * 1000,
        retry: {
          limit: MOST_RETRIES,
          methods: ['get', 'post'],
          delay: (count) => 500 * 2 ** (count - 1),
          maxRetryAfter: LONGEST_WAIT_SECONDS * 1000,
          shouldRetry,
        },
      });
      onWait?.(0);
      return await response.text();
    } catch (error) {
      throw explain(error, path);
    }
  }

  /** The value itself, since records are stored as the server wrote them. */
  function checked<Shape>(value: Json | undefined, shape: z.ZodType<Shape>, path: string): Shape {
    if (value === undefined) throw new ForeignReply('pull.not-json', { host, path, server });
    const [issue] = shape.safeParse(value).error?.issues ?? [];
    if (!issue) return value as Shape;
    throw new ForeignReply('pull.unexpected', {
      host,
      path,
      server,
      place: withoutKey(issue.path.join('.')) || '.',
    });
  }

  function one<Shape>(text: string, shape: z.ZodType<Shape>, path: string): Shape {
    const values = objectsIn(text).take(2).toArray();
    return checked(values.length === 1 ? values[0] : undefined, shape, path);
  }

  const get = (path: string, query: Query) =>
    send(path, {
      searchParams: Object.entries(query).flatMap(([name, values = []]) =>
        [values].flat().map((value) => [name, value]),
      ),
    });

  return {
    withoutKey,
    get: async (path, query, shape) => one(await get(path, query), shape, path),
    getEach: async (path, query, shape) =>
      Array.from(objectsIn(await get(path, query)), (value) => checked(value, shape, path)),
    search: async (path, json, shape) =>
      one(await send(path, { method: 'post', json }), shape, path),
  };
}
