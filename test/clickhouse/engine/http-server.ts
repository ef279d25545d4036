// ClickHouse's HTTP interface, as far as its client uses it, before the real engine. `chdb` cannot
// listen on a port by itself. It runs in a process of its own: `node http-server.ts FOLDER`.
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Session } from 'chdb';
import { USERS } from '../users.ts';

const SESSIONS = 3;
const CLUSTER = join(import.meta.dirname, 'cluster.xml');
/** The server's `http_max_field_value_size` and `http_max_uri_size`. */
const [MOST_FIELD_BYTES, MOST_URI_BYTES] = [128 * 1024, 1024 * 1024];
const NO_SETTINGS = new Set(['query', 'query_id', 'default_format', 'wait_end_of_query']);

const literal = (text) => `'${text.replace(/[\\']/g, '\\$&')}'`;

/** A session runs one query at a time. */
function poolOf(setUp) {
  const free = Array.from(
    { length: SESSIONS },
    () => new Session(process.argv[2], { connectionArgs: [`--config-file=${CLUSTER}`] }),
  );
  if (setUp) for (const session of free) session.query(setUp);
  const waiting = [];
  return async (work) => {
    const session = free.pop() ?? (await new Promise((resolve) => waiting.push(resolve)));
    try {
      return await work(session);
    } finally {
      if (waiting.length > 0) waiting.shift()(session);
      else free.push(session);
    }
  };
}

// The engine itself refuses a reader's writes and settings.
const pools = { writer: poolOf(), reader: poolOf('SET readonly = 1') };

function refusal(status, code, type, text) {
  return Object.assign(new Error(`Code: ${code}. DB::Exception: ${text} (${type})`), { status });
}

function userOf({ authorization = '' }) {
  const [name, ...rest] = Buffer.from(authorization.slice('Basic '.length), 'base64')
    .toString()
    .split(':');
  if (USERS[name]?.password === rest.join(':')) return USERS[name];
  const text = `${name}: Authentication failed: password is incorrect, or there is no user with such name.`;
  throw refusal(403, 516, 'AUTHENTICATION_FAILED', text);
}

async function readRequest(request) {
  const fields = new Map(new URL(request.url, 'http://localhost').searchParams);
  const [body, type = ''] = [await buffer(request), request.headers['content-type']];
  const isForm = type.startsWith('multipart/form-data');
  if (isForm) {
    const form = await new Response(body, { headers: { 'content-type': type } }).formData();
    for (const [name, value] of form) fields.set(name, value);
  }
  if ([...fields.values()].some((value) => Buffer.byteLength(value) > MOST_FIELD_BYTES))
    throw refusal(400, 1000, 'POCO_EXCEPTION', 'HTML Form Exception: Field value too long');
  return { fields, query: `${fields.get('query') ?? ''}\n${isForm ? '' : body}` };
}

async function answer(request) {
  const { fields, query } = await readRequest(request);
  const pool = pools[userOf(request.headers).readOnly ? 'reader' : 'writer'];
  return pool(async (session) => {
    const given = [...fields].filter(([name]) => !NO_SETTINGS.has(name));
    const assignments = given.map(([name, value]) => `${name} = ${literal(value)}`);
    // One statement is quicker, but may not be longer than a query.
    const isShort = assignments.join().length < MOST_FIELD_BYTES;
    for (const some of isShort ? [assignments.join()] : assignments)
      if (some) session.query(`SET ${some}`);
    const format = fields.get('default_format') ?? 'TabSeparated';
    return (await session.queryAsync(query, { format })).bytes();
  });
}

const server = createServer(
  { maxHeaderSize: MOST_URI_BYTES, keepAliveTimeout: 30_000 },
  (request, response) =>
    answer(request).then(
      (bytes) => response.end(bytes),
      ({ status = 500, message }) => response.writeHead(status).end(message),
    ),
);
server.listen(0, '127.0.0.1', () => console.log(server.address().port));
// The pipe closes however the parent ends.
process.stdin.resume().on('end', () => process.kill(process.pid, 'SIGKILL'));
