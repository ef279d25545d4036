import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/**
 * Stands before the server on loopback, and keeps each request as text. `fault` is asked about each,
 * and may give `drop`, `cut` (half the answer), `unheard` (it is carried out, but not answered),
 * `hang`, a status and a text to answer with, or a statement to send `instead`.
 */
export async function startProxy(target) {
  const proxy = { url: '', requests: [], fault: (_request) => undefined };
  const server = createServer(async (request, response) => {
    const body = await buffer(request).catch(() => Buffer.alloc(0));
    const { searchParams } = new URL(request.url, target);
    const seen = { query: searchParams.get('query') ?? String(body), parameters: searchParams };
    proxy.requests.push(seen);
    const fault = proxy.fault(seen);
    if (fault === 'drop') return request.socket.destroy();
    if (fault === 'hang') return;
    if (fault?.status) return response.writeHead(fault.status).end(fault.text);

    const { authorization, 'content-type': type = 'text/plain' } = request.headers;
    const sent = forward(new URL(request.url, target), {
      method: request.method,
      headers: { authorization, 'content-type': type },
    });
    const [answer] = await once(sent.end(fault?.instead ?? body), 'response');
    const bytes = await buffer(answer);
    if (fault === 'unheard') return request.socket.destroy();
    response.writeHead(answer.statusCode);
    if (fault !== 'cut') return response.end(bytes);
    // At the end of a row, where nothing but the missing end of the answer tells.
    response.write(bytes.subarray(0, bytes.indexOf('\n', bytes.length / 2) + 1), () =>
      request.socket.destroy(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  proxy.url = `http://127.0.0.1:${server.address().port}`;
  return proxy;
}

export const isInsertInto =
  (table) =>
  ({ query }) =>
    new RegExp(`^INSERT INTO \\S+\\.${table} `).test(query);
