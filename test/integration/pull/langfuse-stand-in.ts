// A stand-in for Langfuse, written from its public API's definition. No real server was tried.
import { iso, isWithin, pageOf, Refusal, serve } from './stand-in.ts';

export const LANGFUSE_KEY = { user: 'pk-lf-invented-public', secret: 'sk-lf-invented-secret' };
const AUTHORIZATION = `Basic ${btoa(`${LANGFUSE_KEY.user}:${LANGFUSE_KEY.secret}`)}`;
const PROJECT = {
  id: 'p1',
  name: 'Claims',
  organization: { id: 'o1', name: 'Invented' },
  metadata: {},
};

function fieldGroups({ traceId, id, parentId = null, name, start, end, attributes = {} }, isWhole) {
  const metadata = Object.entries(attributes).map(([name, value]) => {
    const key = `attributes.${name}`;
    return [key, typeof value === 'string' && !isWhole(key) ? value.slice(0, 200) : value];
  });
  const times = { startTime: iso(start), endTime: iso(end) };
  return {
    core: {
      id,
      traceId,
      ...times,
      projectId: PROJECT.id,
      parentObservationId: parentId,
      type: 'SPAN',
    },
    basic: { name, level: 'DEFAULT', statusMessage: null, isRootObservation: parentId === null },
    io: { input: null, output: null },
    metadata: { metadata: Object.fromEntries(metadata) },
    model: { model: null },
    usage: { usageDetails: {}, costDetails: {}, totalCost: null },
    trace_context: { traceName: null, tags: [] },
  };
}

const rowOf = (groups, names) => Object.assign({}, ...names.map((name) => groups[name]));

function observations({ spans, served }, query) {
  const expanded = query.get('expandMetadata')?.split(',') ?? [];
  const names = ['core', ...(query.get('fields') ?? 'basic').split(',')];
  const rows = spans
    .filter(({ traceId }) => traceId === (query.get('traceId') ?? traceId))
    .filter(({ start }) =>
      isWithin(iso(start), query.get('fromStartTime'), query.get('toStartTime')),
    )
    .sort((a, b) => b.start - a.start)
    .map((span) =>
      rowOf(
        fieldGroups(span, (key) => expanded.includes(key)),
        names,
      ),
    );
  const { data, cursor } = pageOf(rows, query, { usual: 50, most: 1000, served });
  return { data, meta: { cursor } };
}

const scoreCore = ({ id, name, value, time }) => ({
  id,
  projectId: PROJECT.id,
  name,
  value,
  dataType: { number: 'NUMERIC', boolean: 'BOOLEAN', string: 'CATEGORICAL' }[typeof value],
  source: 'API',
  timestamp: iso(time),
});

function scoreList({ scores, served }, query) {
  const subjectOf = ({ traceId, spanId }) =>
    spanId ? { kind: 'observation', id: spanId, traceId } : { kind: 'trace', id: traceId };
  const rows = scores
    .filter(({ traceId }) => query.get('traceId')?.split(',').includes(traceId) ?? true)
    .filter(({ time }) => isWithin(iso(time), query.get('fromTimestamp'), query.get('toTimestamp')))
    .map((score) => ({
      ...scoreCore(score),
      ...(query.get('fields') === 'subject' && { subject: subjectOf(score) }),
    }));
  const { data, cursor } = pageOf(rows, query, { usual: 50, most: 100, served });
  return { data, meta: { limit: data.length, cursor } };
}

const traceRow = ({ traceId: id, start }) => ({
  id,
  timestamp: iso(start),
  htmlPath: `/project/p1/traces/${id}`,
});

function olderTraces({ spans, served }, query) {
  const rows = [...Map.groupBy(spans, ({ traceId }) => traceId).values()]
    .map(([first]) => traceRow(first))
    .filter(({ timestamp }) =>
      isWithin(timestamp, query.get('fromTimestamp'), query.get('toTimestamp')),
    );
  const page = Number(query.get('page'));
  const meta = {
    page,
    limit: served,
    totalItems: rows.length,
    totalPages: Math.ceil(rows.length / served),
  };
  return { data: rows.slice((page - 1) * served, page * served), meta };
}

function olderTrace({ spans, scores }, id) {
  const own = spans.filter(({ traceId }) => traceId === id);
  if (own.length === 0) throw new Refusal(404, { message: `Trace ${id} not found` });
  return {
    ...traceRow(own[0]),
    observations: own.map((span) =>
      rowOf(
        fieldGroups(span, () => true),
        ['core', 'basic', 'io', 'metadata'],
      ),
    ),
    scores: scores
      .filter(({ traceId }) => traceId === id)
      .map((score) => ({ ...scoreCore(score), traceId: id, observationId: score.spanId ?? null })),
  };
}

/** Version 3 has only the older reads, and version 4 only the newer. Tests may change the lists. */
export async function startLangfuse({ spans = [], scores = [], version = 4, served = 5 } = {}) {
  const data = { spans, scores, served };
  const stand = await serve(({ pathname, searchParams: query }, { headers }) => {
    const [, path] = pathname.split('/api/public');
    if (path === undefined) throw new Refusal(404, 'Not found');
    if (headers.authorization !== AUTHORIZATION)
      throw new Refusal(401, { message: `Invalid credentials: ${headers.authorization}` });
    if (path === '/projects') return { data: [PROJECT] };
    if (version === 4 && path === '/v2/observations') return observations(data, query);
    if (version === 4 && path === '/v3/scores') return scoreList(data, query);
    if (version === 3 && path === '/traces') return olderTraces(data, query);
    if (version === 3 && path.startsWith('/traces/')) return olderTrace(data, path.slice(8));
    throw new Refusal(404, { message: 'Not found' });
  });
  return Object.assign(stand, {
    spans,
    scores,
    traceAddress: (id) => `${stand.url}/project/p1/traces/${id}`,
  });
}
