// https://api.reference.langfuse.com
import { z } from 'zod';
import type { JsonObject } from '../../shared/base/json.ts';
import { message } from '../../shared/i18n/message.ts';
import { HOUR, isoTime } from '../../shared/model/events/time.ts';
import type { Period } from '../../shared/model/imports/server.ts';
import { subjectOf } from '../formats/tracing-products/langfuse/scores.ts';
import {
  batchesOf,
  isNotFound,
  matchPath,
  pages,
  type Pull,
  type Query,
  type Rows,
  type TraceServer,
} from './trace-server.ts';

const API = '/api/public';
const FIELDS = 'core,basic,io,metadata,model,usage,trace_context';
/** With their content, the 1,000 that a page may hold can be hundreds of megabytes. */
const WHOLE_ROWS_A_PAGE = 250;
const TRACES_A_REQUEST = 50;
const METADATA_CUT_AT = 200;
/** They go in the address, whose length servers limit. */
const LONGEST_KEY_LIST = 4000;
/** How far beyond a period to look for work that outlives its trace's root. */
const MARGIN_MS = HOUR;

const listOf = <Row extends z.ZodType>(row: Row) =>
  z.object({
    data: z.array(row),
    meta: z.object({ cursor: z.string().nullish(), totalPages: z.number().optional() }),
  });
const observationList = listOf(
  z.object({
    id: z.string(),
    traceId: z.string().nullable(),
    startTime: z.string(),
    endTime: z.string().nullish(),
    parentObservationId: z.string().nullish(),
    isRootObservation: z.boolean().nullish(),
    metadata: z.unknown().optional(),
  }),
);
type Observation = z.infer<typeof observationList>['data'][number];
const withId = z.object({ id: z.string() });
const olderTraceSchema = z.object({
  timestamp: z.string(),
  observations: z.array(
    z.object({ parentObservationId: z.string().nullish(), endTime: z.string().nullish() }),
  ),
});

const isRoot = (row: Pick<Observation, 'isRootObservation' | 'parentObservationId'>) =>
  row.isRootObservation === true || !row.parentObservationId;

/** The keys whose values may have been cut, Inquest's own first. */
function longKeysIn(rows: Observation[]): string[] {
  const keys = rows.flatMap(({ metadata }) =>
    Object.entries(metadata ?? {}).flatMap(([key, value]) =>
      typeof value === 'string' && value.length >= METADATA_CUT_AT ? key : [],
    ),
  );
  const isOwn = (key: string) => Number(/inquest|evidence|caveats/.test(key));
  return [...new Set(keys)].sort((a, b) => isOwn(b) - isOwn(a));
}

/** A long metadata value is cut unless its key is named, so a page that has a new one is read again. */
function observationReader(pull: Pull) {
  let expanded: string[] = [];
  async function readPage(query: Query) {
    const read = () =>
      pull.get(
        `${API}/v2/observations`,
        { ...query, expandMetadata: expanded.join() || undefined },
        observationList,
      );
    const page = await read();
    const long = longKeysIn(page.data);
    if (long.every((key) => expanded.includes(key))) return page;
    let room = LONGEST_KEY_LIST;
    expanded = long.filter(
      (key) => !key.includes(',') && (room -= encodeURIComponent(key).length + 3) > 0,
    );
    if (expanded.length < long.length) pull.warn(message('pull.metadata-cut'));
    return read();
  }
  return async function* (filter: Query): AsyncGenerator<Observation> {
    const query = { ...filter, fields: FIELDS, limit: WHOLE_ROWS_A_PAGE };
    for await (const { data } of pages(
      (cursor) => readPage({ ...query, cursor }),
      ({ meta }) => meta.cursor,
    ))
      for (const row of data) {
        if (row.traceId !== null) pull.found(row.traceId, Date.parse(row.startTime), isRoot(row));
        yield row;
      }
  };
}

async function* listed<Row>(
  pull: Pull,
  path: string,
  query: Query,
  list: z.ZodType<{ data: Row[]; meta: { cursor?: string | null } }>,
) {
  const read = (cursor?: string) => pull.get(API + path, { ...query, cursor }, list);
  for await (const { data } of pages(read, ({ meta }) => meta.cursor)) yield* data;
}

const scores = (pull: Pull, filter: Query): Rows =>
  listed(pull, '/v3/scores', { ...filter, fields: 'subject', limit: 100 }, listOf(withId));

const startedIn = (since: number, until: number) => ({
  fromStartTime: isoTime(since),
  toStartTime: isoTime(until),
});

/** A period selects observations. Asking for each trace would meet the rate limit, so only cut ones are. */
async function* tracesIn(pull: Pull, { since, until }: Period): Rows {
  const observations = observationReader(pull);
  const [traceIds, rooted, cut] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for await (const row of observations(startedIn(since, until))) {
    const { traceId, endTime } = row;
    if (traceId === null) continue;
    traceIds.add(traceId);
    if (isRoot(row)) rooted.add(traceId);
    if (endTime && Date.parse(endTime) >= until) cut.add(traceId);
    yield row as JsonObject;
  }
  for (const traceId of traceIds.difference(rooted)) cut.add(traceId);
  const margins = [startedIn(since - MARGIN_MS, since), startedIn(until, until + MARGIN_MS)];
  for (const margin of traceIds.size > cut.size ? margins : []) {
    const query = { ...margin, fields: 'core', limit: 1000 };
    for await (const { traceId } of listed(pull, '/v2/observations', query, observationList))
      if (traceIds.has(traceId!)) cut.add(traceId!);
  }
  for (const traceId of cut) yield* observations({ traceId }) as Rows;

  for (const batch of batchesOf(traceIds, TRACES_A_REQUEST))
    yield* scores(pull, { traceId: batch.join() });
  // People and evaluators score a trace long after it has run.
  for await (const score of scores(pull, {
    fromTimestamp: isoTime(since),
    toTimestamp: isoTime(until),
  })) {
    const { traceId } = subjectOf(score);
    if (traceId !== undefined && !traceIds.has(traceId) && (await pull.has(traceId))) yield score;
  }
}

async function* oneTrace(pull: Pull, traceId: string): Rows {
  let isFound = false;
  for await (const row of observationReader(pull)({ traceId })) {
    isFound = true;
    yield row as JsonObject;
  }
  if (isFound) yield* scores(pull, { traceId });
}

/** Before version 4, a trace comes with its observations and scores in one reply. */
async function* olderTrace(pull: Pull, traceId: string): Rows {
  try {
    const trace = await pull.get(
      `${API}/traces/${encodeURIComponent(traceId)}`,
      {},
      olderTraceSchema,
    );
    const hasEnded = trace.observations.some((row) => isRoot(row) && row.endTime);
    pull.found(traceId, Date.parse(trace.timestamp), hasEnded);
    yield trace;
  } catch (error) {
    if (!isNotFound(error)) throw error;
  }
}

async function* olderTracesIn(pull: Pull, { since, until }: Period): Rows {
  // Oldest first, so that a trace that arrives meanwhile pushes no other off a page.
  const query = {
    fromTimestamp: isoTime(since),
    toTimestamp: isoTime(until),
    orderBy: 'timestamp.asc',
    limit: 100,
  };
  for (let page = 1, last = 1; page <= last; page++) {
    const { data, meta } = await pull.get(`${API}/traces`, { ...query, page }, listOf(withId));
    last = data.length > 0 ? (meta.totalPages ?? page + 1) : page;
    for (const { id } of data) yield* olderTrace(pull, id);
  }
}

/** A server without the newer API answers its first request with 404. */
async function* orOlder(newer: Rows, older: () => Rows): Rows {
  const first = await newer.next().catch((error: unknown) => {
    if (!isNotFound(error)) throw error;
  });
  if (!first) return yield* older();
  if (first.done) return;
  yield first.value;
  yield* newer;
}

export const langfuse: TraceServer = {
  kind: 'langfuse',
  variables: {
    address: ['LANGFUSE_BASE_URL', 'LANGFUSE_HOST', 'LANGFUSE_BASEURL'],
    user: 'LANGFUSE_PUBLIC_KEY',
    secret: 'LANGFUSE_SECRET_KEY',
  },
  usualAddress: 'https://cloud.langfuse.com',

  readPage(address) {
    const linked = matchPath(address, /\/trace\/([^/]+)\/?$/);
    if (linked) return { url: linked.url, traceId: linked.groups[0] };
    const page = matchPath(address, /\/project\/([^/]+)(?:\/(traces)(?:\/([^/]+))?)?/);
    if (!page) return undefined;
    const [project, list, inPath] = page.groups;
    // A table shows a trace in a panel, and names it in the query.
    const { searchParams } = address;
    const inPanel = searchParams.get('traceId') ?? (list && searchParams.get('peek'));
    return { url: page.url, project, traceId: inPath ?? inPanel ?? undefined };
  },

  async projects(server) {
    const shape = z.object({ data: z.array(z.object({ id: z.string(), name: z.string() })) });
    return (await server.get(`${API}/projects`, {}, shape)).data;
  },

  trace: (pull, traceId) => orOlder(oneTrace(pull, traceId), () => olderTrace(pull, traceId)),
  traces: (pull, _project, period) =>
    orOlder(tracesIn(pull, period), () => olderTracesIn(pull, period)),
};
