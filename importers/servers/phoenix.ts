// https://arize.com/docs/phoenix/sdk-api-reference/rest-api
import { z } from 'zod';
import { UserError } from '../../shared/i18n/message.ts';
import { isoTime } from '../../shared/model/events/time.ts';
import type { Project } from '../../shared/model/imports/server.ts';
import {
  batchesOf,
  matchPath,
  pages,
  type Pull,
  type Query,
  type Rows,
  type ServerReader,
  type TraceServer,
} from './trace-server.ts';

/** Ids go in the address, whose length servers limit. */
const TRACES_A_REQUEST = 50;
const SPANS_A_REQUEST = 200;
const SPANS_A_PAGE = 500;

const spanSchema = z.object({
  context: z.object({ trace_id: z.string(), span_id: z.string() }),
  parent_id: z.string().nullish(),
  start_time: z.string(),
  end_time: z.string().nullish(),
});
type Span = z.infer<typeof spanSchema>;
const annotationSchema = z.object({
  span_id: z.string().optional(),
  trace_id: z.string().optional(),
});

async function* listed<Row>(server: ServerReader, path: string, query: Query, row: z.ZodType<Row>) {
  const shape = z.object({ data: z.array(row), next_cursor: z.string().nullish() });
  const read = (cursor?: string) => server.get(path, { ...query, cursor }, shape);
  for await (const { data } of pages(read, (page) => page.next_cursor)) yield* data;
}

const pathOf = ({ id }: Project, list: string) => `/v1/projects/${encodeURIComponent(id)}/${list}`;

async function annotationsOf(pull: Pull, project: Project, of: 'span' | 'trace', ids: string[]) {
  const all: z.infer<typeof annotationSchema>[] = [];
  for (const batch of batchesOf(ids, SPANS_A_REQUEST)) {
    const query = { [`${of}_ids`]: batch, limit: 1000 };
    for await (const annotation of listed(
      pull,
      pathOf(project, `${of}_annotations`),
      query,
      annotationSchema,
    ))
      all.push(annotation);
  }
  return Map.groupBy(all, (annotation) => annotation[`${of}_id`]);
}

const report = (pull: Pull, { context, start_time, parent_id }: Span) =>
  pull.found(context.trace_id, Date.parse(start_time), !parent_id);

/** The outermost span that ends last, whose result is the trace's. */
function closingSpanOf(trace: Span[]): Span | undefined {
  const ids = new Set<string | null | undefined>(trace.map(({ context }) => context.span_id));
  const endOf = ({ end_time }: Span) => Date.parse(end_time ?? '') || 0;
  return trace
    .filter(({ parent_id }) => !ids.has(parent_id))
    .sort((a, b) => endOf(b) - endOf(a))[0];
}

/** An annotation names no trace, so it goes into its span, as in Phoenix's own download. */
async function* wholeTraces(pull: Pull, project: Project, traceIds: string[]): Rows {
  const spans: Span[] = [];
  const query = { trace_id: traceIds, limit: SPANS_A_PAGE };
  for await (const span of listed(pull, pathOf(project, 'spans'), query, spanSchema)) {
    // A server that does not know this filter ignores it.
    if (!traceIds.includes(span.context.trace_id)) throw new UserError('pull.phoenix-too-old');
    spans.push(span);
    report(pull, span);
  }
  const traces = Map.groupBy(spans, ({ context }) => context.trace_id);
  const onSpans = await annotationsOf(
    pull,
    project,
    'span',
    spans.map(({ context }) => context.span_id),
  );
  const onTraces = await annotationsOf(pull, project, 'trace', [...traces.keys()]);
  for (const [traceId, trace] of traces) {
    const closing = closingSpanOf(trace);
    for (const span of trace.toReversed()) {
      const ofTrace = span === closing ? onTraces.get(traceId) : undefined;
      const annotations = [...(onSpans.get(span.context.span_id) ?? []), ...(ofTrace ?? [])];
      yield annotations.length > 0 ? { ...span, annotations } : span;
    }
  }
}

export const phoenix: TraceServer = {
  kind: 'phoenix',
  variables: {
    address: ['PHOENIX_ENDPOINT', 'PHOENIX_COLLECTOR_ENDPOINT', 'PHOENIX_HOST'],
    token: 'PHOENIX_API_KEY',
  },
  usualAddress: 'http://localhost:6006',

  readPage(address) {
    const linked = matchPath(address, /\/redirects\/traces\/([^/]+)/);
    if (linked) return { url: linked.url, traceId: linked.groups[0] };
    const page = matchPath(address, /\/projects(?:\/([^/]+)(?:\/(?:traces|spans)\/([^/]+))?|\/?$)/);
    return page && { url: page.url, project: page.groups[0], traceId: page.groups[1] };
  },

  projects: (server) =>
    Array.fromAsync(
      listed(
        server,
        '/v1/projects',
        { limit: 100 },
        z.object({ id: z.string(), name: z.string() }),
      ),
    ),

  async *trace(pull, traceId, projects) {
    for (const project of projects) yield* wholeTraces(pull, project, [traceId]);
  },

  /** A period selects spans, so it only tells which traces to ask for. */
  async *traces(pull, project, { since, until }) {
    const traceIds = new Set<string>();
    const query = { start_time: isoTime(since), end_time: isoTime(until), limit: SPANS_A_PAGE };
    for await (const span of listed(pull, pathOf(project, 'spans'), query, spanSchema)) {
      traceIds.add(span.context.trace_id);
      report(pull, span);
    }
    for (const batch of batchesOf(traceIds, TRACES_A_REQUEST))
      yield* wholeTraces(pull, project, batch);
  },
};
