// https://github.com/jaegertracing/jaeger-idl/blob/main/proto/api_v3/query_service.proto
import { z } from 'zod';
import { UserError } from '../../shared/i18n/message.ts';
import { isoTime } from '../../shared/model/events/time.ts';
import type { Period } from '../../shared/model/imports/server.ts';
import { readSpanId } from '../common/span-values.ts';
import {
  matchPath,
  type Pull,
  type Query,
  RefusedRequest,
  type Rows,
  type TraceServer,
} from './trace-server.ts';

const API = '/api/v3';
const FIRST_DEPTH = 200;

const spanSchema = z.object({
  traceId: z.string(),
  parentSpanId: z.string().optional(),
  startTimeUnixNano: z.union([z.string(), z.number()]).optional(),
});
const scopesSchema = z.array(z.object({ spans: z.array(spanSchema).optional() })).optional();
const replySchema = z.object({
  result: z
    .object({
      resourceSpans: z
        .array(z.object({ scopeSpans: scopesSchema, instrumentationLibrarySpans: scopesSchema }))
        .optional(),
    })
    .optional(),
  error: z.object({ message: z.string() }).optional(),
});

async function resourcesAt(pull: Pull, path: string, query: Query) {
  const replies = await pull.getEach(API + path, query, replySchema).catch((error: unknown) => {
    // By its words: version 1 answers 500, and a 404 may be a proxy's.
    if (error instanceof RefusedRequest && /traces? not found|no traces/i.test(error.detail))
      return [];
    throw error;
  });
  // A reply that has begun can only report a failure in its body.
  const failure = replies.find(({ error }) => error)?.error;
  if (failure) throw new UserError('pull.broke-off', { detail: pull.withoutKey(failure.message) });
  return replies.flatMap(({ result }) => result?.resourceSpans ?? []);
}

/** There is no cursor, so a period whose reply may be full is halved. The limit is a loose one. */
async function* tracesIn(
  pull: Pull,
  service: string,
  { since, until }: Period,
  depth = FIRST_DEPTH,
): Rows {
  const resources = await resourcesAt(pull, '/traces', {
    'query.service_name': service,
    'query.start_time_min': isoTime(since),
    'query.start_time_max': isoTime(until),
    'query.search_depth': depth,
    // Its name in version 1.
    'query.num_traces': depth,
    'query.raw_traces': 'true',
  });
  const spans = resources
    .flatMap(
      ({ scopeSpans, instrumentationLibrarySpans }) =>
        scopeSpans ?? instrumentationLibrarySpans ?? [],
    )
    .flatMap((scope) => scope.spans ?? []);
  if (new Set(spans.map(({ traceId }) => traceId)).size < depth / 2) {
    for (const { traceId, parentSpanId, startTimeUnixNano } of spans)
      pull.found(traceId, Number(startTimeUnixNano) / 1e6, readSpanId(parentSpanId) === undefined);
    for (const resource of resources) yield { resourceSpans: [resource] };
    return;
  }
  // Not to be held while both halves are read.
  resources.length = spans.length = 0;
  if (until - since <= 1) return yield* tracesIn(pull, service, { since, until }, depth * 4);
  const middle = Math.floor((since + until) / 2);
  yield* tracesIn(pull, service, { since, until: middle });
  yield* tracesIn(pull, service, { since: middle, until });
}

export const jaeger: TraceServer = {
  kind: 'jaeger',
  variables: { address: [] },
  usualAddress: 'http://localhost:16686',

  readPage(address) {
    const trace = matchPath(address, /\/trace\/([\da-f]{1,32})\/?$/i);
    if (trace) return { url: trace.url, traceId: trace.groups[0]!.toLowerCase().padStart(32, '0') };
    const search = matchPath(address, /\/search\/?$/);
    return search && { url: search.url, project: address.searchParams.get('service') ?? undefined };
  },

  async projects(server) {
    const { services } = await server.get(
      `${API}/services`,
      {},
      z.object({ services: z.array(z.string()).nullish() }),
    );
    return (services ?? []).toSorted().map((name) => ({ id: name, name }));
  },

  async *trace(pull, traceId) {
    for (const resource of await resourcesAt(pull, `/traces/${traceId}`, { raw_traces: 'true' }))
      yield { resourceSpans: [resource] };
  },

  traces: (pull, project, period) => tracesIn(pull, project.id, period),
};
