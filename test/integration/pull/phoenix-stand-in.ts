// A stand-in for Phoenix, written from its OpenAPI definition. No real server was tried.
import { iso, isWithin, pageOf, Refusal, serve } from './stand-in.ts';

const PROJECTS = [
  { id: 'UHJvamVjdDox', name: 'default', description: null },
  { id: 'UHJvamVjdDoy', name: 'claims/eu', description: null },
];
export const CLAIMS_PROJECT = PROJECTS[1];

const spanRow = ({ traceId, id, parentId = null, name, start, end, attributes = {} }) => ({
  id: btoa(`Span:${id}`),
  name,
  context: { trace_id: traceId, span_id: id },
  span_kind: 'CHAIN',
  parent_id: parentId,
  start_time: iso(start).replace('Z', '000+00:00'),
  end_time: iso(end).replace('Z', '000+00:00'),
  status_code: 'OK',
  status_message: '',
  attributes,
  events: [],
});

function spanRows(spans, query, filtersByTrace) {
  const traceIds = filtersByTrace ? query.getAll('trace_id') : [];
  return spans
    .filter(({ traceId }) => traceIds.length === 0 || traceIds.includes(traceId))
    .filter(({ start }) => isWithin(iso(start), query.get('start_time'), query.get('end_time')))
    .toReversed()
    .map(spanRow);
}

function annotationRows(annotations, query, of) {
  const ids = query.getAll(`${of}_ids`);
  if (ids.length === 0 || ids.length > 1000)
    throw new Refusal(422, { detail: [{ msg: 'Bad list of ids' }] });
  return annotations
    .filter((annotation) => ids.includes(annotation[`${of}_id`]))
    .map(({ score = null, label = null, ...rest }) => ({
      id: btoa(rest.name),
      annotator_kind: 'HUMAN',
      source: 'APP',
      result: { score, label, explanation: null },
      ...rest,
    }));
}

/** The spans are in the second of its two projects. Tests may change the lists. */
export async function startPhoenix({
  spans = [],
  annotations = [],
  key,
  filtersByTrace = true,
} = {}) {
  const stand = await serve(({ pathname, searchParams: query }, { headers }) => {
    const [, id, list] = /^\/v1\/projects(?:\/([^/]+)\/(\w+))?$/.exec(pathname) ?? [null, 'none'];
    const project = PROJECTS.find((one) => [one.id, one.name].includes(id));
    if (id && !project) throw new Refusal(404, { detail: 'Not Found' });
    if (key && headers.authorization !== `Bearer ${key}`) throw new Refusal(401, 'Invalid token');
    function paged(rows, limits) {
      const { data, cursor = null } = pageOf(rows, query, limits);
      return { data, next_cursor: cursor };
    }
    if (!id) return paged(PROJECTS, { usual: 100, most: 100, served: 1 });
    if (list === 'spans') {
      const rows = spanRows(project === CLAIMS_PROJECT ? spans : [], query, filtersByTrace);
      return paged(rows, { usual: 100, most: 1000, served: 40 });
    }
    return paged(annotationRows(annotations, query, list.split('_')[0]), {
      usual: 10,
      most: 10_000,
      served: 7,
    });
  });
  const address = `${stand.url}/projects/${CLAIMS_PROJECT.id}`;
  return Object.assign(stand, { spans, annotations, address });
}
