// What the stand-ins for trace servers share. All their data is invented.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { casePath } from '../cli/run-cli.ts';
import { scratch, taskRef } from '../engine/scratch.ts';

export const [MINUTE, HOUR] = [60_000, 3_600_000];
export const iso = (time) => new Date(time).toISOString();

export class Refusal extends Error {
  constructor(status, body, headers = {}) {
    super();
    Object.assign(this, { status, body, headers });
  }
}

/**
 * Serves JSON on loopback. `answer` gets the address and the request, and may throw a `Refusal`.
 * A test sets `before` to answer some requests itself, and then returns true from it.
 */
export async function serve(answer) {
  const server = createServer((request, response) => {
    const url = new URL(request.url, stand.url);
    stand.requests.push({
      method: request.method,
      url,
      authorization: request.headers.authorization,
    });
    let reply;
    try {
      if (stand.before?.(url, response)) return;
      reply = { status: 200, body: answer(url, request) };
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      reply = refusal;
    }
    response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
    response.end(JSON.stringify(reply.body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => server.close().closeAllConnections();
  const stand = {
    url: `http://127.0.0.1:${server.address().port}`,
    requests: [],
    before: undefined,
    stop,
  };
  onTestFinished(stop);
  return stand;
}

/** A page of rows, and the cursor of the next. A server may give fewer than were asked for. */
export function pageOf(rows, query, { usual, most, served = Infinity }) {
  const limit = Number(query.get('limit') ?? usual);
  if (limit > most) throw new Refusal(400, { message: `limit must be at most ${most}` });
  const from = Number(atob(query.get('cursor') ?? ''));
  const end = from + Math.min(limit, served);
  return { data: rows.slice(from, end), cursor: end < rows.length ? btoa(end) : undefined };
}

export const isWithin = (time, from, to) => (!from || time >= from) && (!to || time < to);

/** An invented trace: a root, and a step that starts at each of the times. */
export function traceAt(traceId, ...times) {
  const root = {
    traceId,
    id: `${traceId}-root`,
    name: 'Agent',
    start: times[0],
    end: times.at(-1) + 500,
  };
  const steps = times.map((start, at) => ({
    traceId,
    id: `${traceId}-${at}`,
    parentId: root.id,
    name: `Step ${at}`,
    start,
    end: start + 400,
    attributes: { 'inquest.output': `Result ${at}` },
  }));
  return [root, ...steps];
}

export const CLAIM_ID = '0af7651916cd43dd8448eb211c80319c';

/** The injury claim as spans, a second apart, with its keys as attributes. */
export function injuryClaim(start) {
  const lines = readFileSync(casePath('injury-claim.jsonl'), 'utf8').trim().split('\n');
  const root = {
    traceId: CLAIM_ID,
    id: 'f'.repeat(16),
    name: 'Handle claim',
    start,
    end: start + 13_000,
  };
  const steps = lines.map((line, at) => {
    const { task_id: _task, timestamp: _time, name, ...keys } = JSON.parse(line);
    const attributes = Object.entries(keys)
      .filter(([, value]) => value !== null)
      .map(([key, value]) => [
        `inquest.${key}`,
        typeof value === 'object' ? JSON.stringify(value) : value,
      ]);
    const times = { start: start + at * 1000, end: start + at * 1000 + 500 };
    const id = String(at + 1).padStart(16, 'a');
    return {
      traceId: CLAIM_ID,
      id,
      parentId: root.id,
      name,
      ...times,
      attributes: Object.fromEntries(attributes),
    };
  });
  return [root, ...steps];
}

/** A task's findings, by the names of their steps. */
export async function findingsOf(engine, id) {
  const { steps, findings } = await engine.call('tasks.open', { task: taskRef(id) });
  return findings.map((finding) => ({
    ...finding,
    step: steps[finding.step].name,
    source: steps[finding.source]?.name,
    commit: undefined,
    caveatSource: undefined,
  }));
}

export async function nativeFindings() {
  const engine = await scratch().open();
  await engine.add(casePath('injury-claim.jsonl'));
  return findingsOf(engine, 'injury-claim');
}

/** A new workspace, and `pull` with the given defaults. */
export async function puller(defaults) {
  const temp = scratch();
  const engine = await temp.open();
  const rowOf = async (id) => (await engine.rows({ filter: { taskId: id } }))[0];
  return {
    ...temp,
    engine,
    pull: (input = {}, options = {}) =>
      engine.call('servers.pull', { ...defaults, ...input }, options),
    eventsOf: async (id) => (await rowOf(id))?.events,
    async scoresOf(id) {
      const { turns } = await engine.call('transcript.all', { task: taskRef(id), size: 0 });
      return turns
        .flatMap(({ stepId, scores = [] }) =>
          scores.map(({ name, value }) => `${stepId} ${name}=${value}`),
        )
        .sort();
    },
  };
}
