import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { type NumberedRequest, numberedRequestSchema } from '../../shared/api/host/channel.ts';
import { bestLanguage } from '../../shared/i18n/language.ts';
import { wordsFor } from '../../shared/i18n/words.ts';
import { isLoopbackHost } from '../engine/system/loopback.ts';
import type { HostSession } from '../host/host-session.ts';
import { readPageFile, securityHeaders } from '../host/page-files.ts';
import type { Pages } from './pages.ts';
import { BadRequest, readMessage, uploadedBody } from './request-body.ts';
import type { Uploads } from './uploads.ts';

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
function authorisedPath(request: IncomingMessage, secret: string): string | undefined {
  const address = request.url ?? '';
  const expected = Buffer.from(`/${secret}`);
  const given = Buffer.from(address.slice(0, expected.length));
  const knowsSecret = given.length === expected.length && timingSafeEqual(given, expected);
  return knowsSecret && isFromOwnPage(request) ? address.slice(expected.length) : undefined;
}

interface Served {
  secret: string;
  uploads: Uploads;
  pages: Pages;
  session: HostSession;
}

function begin(response: ServerResponse, status: number, type = 'text/plain'): ServerResponse {
  return response.writeHead(status, {
    ...securityHeaders(),
    'content-type': `${type}; charset=utf-8`,
  });
}

async function readLastRequests(request: IncomingMessage): Promise<NumberedRequest[]> {
  const { data } = numberedRequestSchema.array().safeParse(await readMessage(request));
  if (!data) throw new BadRequest(400);
  return data;
}

export function createRoutes({ secret, uploads, pages, session }: Served) {
  async function route(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const address = authorisedPath(request, secret);
    if (address === undefined)
      return begin(response, 403).end(
        wordsFor(bestLanguage(request.headers['accept-language']?.match(/[^\s,;]+/g) ?? [])).text(
          'host.wrong-address',
        ),
      );
    // The page names its files relative to the closing slash.
    if (address === '') return response.writeHead(308, { location: `/${secret}/` }).end();

    const [path = '', search] = address.split('?');
    const query = new URLSearchParams(search);
    const page = query.get('page') ?? '';
    switch (`${request.method} ${path}`) {
      case 'GET /replies':
        return pages.open(page, () => begin(response, 200, 'application/x-ndjson'));
      case 'POST /requests': {
        const number = Number(query.get('number')) || undefined;
        await pages.receive(
          page,
          readMessage(request).then((body) => [{ number, request: body }]),
        );
        return begin(response, 204).end();
      }
      case 'POST /last-requests':
        await pages.receive(page, readLastRequests(request));
        return begin(response, 204).end();
      case 'POST /uploads': {
        const name = query.get('name') ?? '';
        const [file] = await session.grant([await uploads.save(uploadedBody(request, name), name)]);
        return begin(response, 200, 'application/json').end(JSON.stringify(file));
      }
    }
    const file = request.method === 'GET' && (await readPageFile(path.slice(1)));
    if (!file) throw new BadRequest(404);
    return response.writeHead(200, file.headers).end(file.body);
  }

  return (request: IncomingMessage, response: ServerResponse): void => {
    route(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else begin(response, error instanceof BadRequest ? error.status : 500).end();
    });
  };
}
