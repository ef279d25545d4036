// https://mlflow.org/docs/latest/api_reference/rest-api.html
import { z } from 'zod';
import { message } from '../../shared/i18n/message.ts';
import {
  batchesOf,
  isNotFound,
  pages,
  type Pull,
  RefusedRequest,
  type Rows,
  type TraceServer,
} from './trace-server.ts';

const API = '/api/3.0/mlflow/traces';
/** The route by which MLflow's own pages read a trace, wherever its spans are kept. */
const ARTIFACT = '/ajax-api/2.0/mlflow/get-trace-artifact';
const TRACES_A_REQUEST = 25;
/** A long trace must not pass the limit of one record. */
const SPANS_A_ROW = 20;

const infoSchema = z.object({
  trace_id: z.string(),
  request_time: z.string().optional(),
  state: z.string().optional(),
  tags: z.record(z.string(), z.string()).optional(),
});
type Info = z.infer<typeof infoSchema>;
const spansSchema = z.array(z.object({})).optional();
const nextPage = z.string().optional();

/** A batch fails whole if the spans of one trace are in the artifact store, and leaves out unfinished ones. */
async function* withSpans(pull: Pull, infos: Info[]): Rows {
  const inDatabase = infos.filter(
    ({ tags }) => tags?.['mlflow.trace.spansLocation'] === 'TRACKING_STORE',
  );
  const shape = z.object({
    traces: z.array(z.object({ trace_info: infoSchema, spans: spansSchema })).optional(),
  });
  const query = { trace_ids: inDatabase.map(({ trace_id }) => trace_id) };
  const { traces = [] } =
    inDatabase.length > 0 ? await pull.get(`${API}/batchGet`, query, shape) : {};
  for (const info of infos) {
    const { spans = [] } =
      traces.find(({ trace_info }) => trace_info.trace_id === info.trace_id) ??
      (await fromArtifact(pull, info));
    for (const batch of batchesOf(spans, SPANS_A_ROW)) yield { info, data: { spans: batch } };
    const isWhole = info.state !== 'IN_PROGRESS' && spans.length > 0;
    pull.found(info.trace_id, Date.parse(info.request_time ?? ''), isWhole);
  }
}

async function fromArtifact(pull: Pull, { trace_id: id }: Info) {
  try {
    return await pull.get(ARTIFACT, { request_id: id }, z.object({ spans: spansSchema }));
  } catch (error) {
    // Its spans may never have been uploaded, which must not block every later pull.
    if (!isNotFound(error) && !isMissingData(error)) throw error;
    pull.warn(message('pull.no-spans'));
    return {};
  }
}

const isMissingData = (error: unknown) =>
  error instanceof RefusedRequest && /trace data not found/i.test(error.detail);

export const mlflow: TraceServer = {
  kind: 'mlflow',
  variables: {
    address: ['MLFLOW_TRACKING_URI'],
    user: 'MLFLOW_TRACKING_USERNAME',
    secret: 'MLFLOW_TRACKING_PASSWORD',
    token: 'MLFLOW_TRACKING_TOKEN',
  },
  usualAddress: 'http://localhost:5000',

  readPage({ origin, pathname, hash }) {
    if (!hash.startsWith('#/')) return undefined;
    const [, project] = /^#\/experiments\/(\w+)/.exec(hash) ?? [];
    const [, traceId] =
      /(?:[?&]selected(?:Evaluation|Trace)Id=|\/traces\/)([\w-]+)/.exec(hash) ?? [];
    return { url: origin + pathname, project, traceId };
  },

  async projects(server) {
    const experiment = z.object({ experiment_id: z.string(), name: z.string() });
    const shape = z.object({
      experiments: z.array(experiment).optional(),
      next_page_token: nextPage,
    });
    const read = (page_token?: string) =>
      server.get('/api/2.0/mlflow/experiments/search', { max_results: 1000, page_token }, shape);
    return (await Array.fromAsync(pages(read, (page) => page.next_page_token)))
      .flatMap(({ experiments = [] }) => experiments)
      .map(({ experiment_id: id, name }) => ({ id, name }));
  },

  async *trace(pull, traceId) {
    const shape = z.object({ trace: z.object({ trace_info: infoSchema }) });
    const found = await pull
      .get(`${API}/${encodeURIComponent(traceId)}`, {}, shape)
      .catch((error: unknown) => {
        if (!isNotFound(error)) throw error;
      });
    if (found) yield* withSpans(pull, [found.trace.trace_info]);
  },

  async *traces(pull, project, { since, until }) {
    const search = {
      locations: [{ type: 'MLFLOW_EXPERIMENT', mlflow_experiment: { experiment_id: project.id } }],
      filter: `attributes.timestamp_ms >= ${since} AND attributes.timestamp_ms < ${until}`,
      // Pages are offsets. Oldest first, a trace that arrives meanwhile pushes no other off them.
      order_by: ['timestamp_ms ASC'],
      max_results: 500,
    };
    const shape = z.object({ traces: z.array(infoSchema).optional(), next_page_token: nextPage });
    const read = (page_token?: string) =>
      pull.search(`${API}/search`, { ...search, page_token }, shape);
    for await (const { traces = [] } of pages(read, (page) => page.next_page_token))
      for (const batch of batchesOf(traces, TRACES_A_REQUEST)) yield* withSpans(pull, batch);
  },
};
