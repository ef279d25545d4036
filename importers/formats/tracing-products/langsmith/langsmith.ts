import { isJsonObject, type Json, type JsonObject } from '../../../../shared/base/json.ts';
import { message } from '../../../../shared/i18n/message.ts';
import { readAmount, readText } from '../../../../shared/model/events/values.ts';
import type { Format, ParsedRecord } from '../../../common/format.ts';
import { resultStatus } from '../../../common/results/result-status.ts';
import { decoded, objectOr } from '../../../common/span-values.ts';
import type { Span, SpanRole, SpanScore } from '../../../common/span.ts';
import { isRouting, openToolMessage, unboxed } from '../../../common/vendors/langchain.ts';
import {
  attributesOf,
  instantAt,
  mergeById,
  type MergedRow,
  taskOf,
} from '../../../common/vendors/rows.ts';
import { attachScores, type LooseScore } from '../../../common/vendors/scores.ts';
import { isFeedback, parentOf, rowsIn, RunSplitter } from './splitter.ts';

const ROLES = new Map<string | undefined, SpanRole>([
  ['llm', 'model'],
  ['chain', 'step'],
  ['tool', 'tool'],
  ['retriever', 'retrieval'],
  ['embedding', 'plumbing'],
  ['prompt', 'plumbing'],
  ['parser', 'plumbing'],
]);

/** The second API writes types in capitals, and gives only the fields that were asked for. */
const SECOND_API_TYPE = /^[A-Z]+$/;

const roleOf = (run: JsonObject) => ROLES.get(readText(run.run_type)?.toLowerCase());

/** An empty object is what hiding inputs or outputs leaves behind. */
function contentOf(written: Json | undefined, key: string): Json | undefined {
  const value = decoded(written);
  return isJsonObject(value) && Object.keys(value).length === 0 ? undefined : unboxed(value, key);
}

/** A patch without its post has a start only in the last segment of `dotted_order`. */
function startOf(run: JsonObject): Span['start'] {
  const start = instantAt(run.start_time);
  const match = /(\d{8}T\d{6})(\d{6})Z/.exec(readText(run.dotted_order)?.split('.').at(-1) ?? '');
  return start ?? instantAt(match && `${match[1]}.${match[2]}Z`);
}

function averageScores(run: JsonObject): SpanScore[] {
  return Object.entries(objectOr(decoded(run.feedback_stats))).flatMap<SpanScore>(
    ([name, stats]) => {
      const { avg, values } = objectOr(stats);
      if (typeof avg === 'number') return { name, value: avg };
      // Labels have no average, so they count only if all who gave one agree.
      const labels = Object.keys(objectOr(values));
      return labels.length === 1 ? { name, value: labels[0]! } : [];
    },
  );
}

function readRun(id: string, { row: run, records }: MergedRow): Span {
  const name = readText(run.name) ?? readText(run.run_type) ?? id;
  const metadata = {
    ...objectOr(objectOr(decoded(run.extra)).metadata),
    ...objectOr(decoded(run.metadata)),
  };
  const error = readText(run.error) ?? readText(run.error_preview);
  const output = contentOf(run.outputs, 'output');
  let role = roleOf(run) ?? 'step';
  if (role === 'step' && isRouting(name, run.tags)) role = 'plumbing';
  // A chain's totals repeat those of the model calls inside it.
  const totals = role === 'model' ? run : {};
  const usage = objectOr(objectOr(output).usage_metadata);

  return openToolMessage({
    id,
    name,
    containerId: parentOf(run),
    start: startOf(run),
    end: instantAt(run.end_time),
    status: resultStatus({ status: run.status, error }),
    statusMessage: error,
    attributes: attributesOf(metadata),
    scores: averageScores(run),
    records,
    hints: {
      role,
      agent: readText(metadata.lc_agent_name),
      input: contentOf(run.inputs, 'input'),
      output,
      tokens: readAmount(totals.total_tokens ?? usage.total_tokens ?? null) || undefined,
      cost: readAmount(totals.total_cost ?? null) || undefined,
    },
  });
}

function readFeedback({ value: row, key }: ParsedRecord): LooseScore[] {
  const [name, value] = [readText(row.key), row.score ?? row.value];
  if (name === undefined || value === undefined || value === null) return [];
  return [{ name, value, spanId: readText(row.run_id), record: key }];
}

function isLangSmithRow(row: JsonObject): boolean {
  if (isFeedback(row)) return 'feedback_source' in row;
  return (
    'id' in row &&
    ('dotted_order' in row ||
      ('parent_run_ids' in row && 'trace_id' in row) ||
      roleOf(row) !== undefined)
  );
}

export const langsmith: Format = {
  name: 'langsmith',
  detect: (values) => values.some((value) => rowsIn(value).some(isLangSmithRow)),
  open: (source) => new RunSplitter(source),
  condense: ({ inputs }, resent) => resent.share(inputs),
  assemble(records) {
    // A patch has the last word even where it was written before its post.
    const isEnded = ({ value }: ParsedRecord) => Number(Boolean(value.end_time));
    const runs = records
      .filter(({ value }) => !isFeedback(value))
      .sort((a, b) => isEnded(a) - isEnded(b));
    const orderOf = ({ row }: MergedRow) => readText(row.dotted_order) ?? '';
    const spans = [...mergeById(runs)]
      .sort(([, a], [, b]) => Number(orderOf(a) > orderOf(b)) - Number(orderOf(a) < orderOf(b)))
      .map(([id, run]) => readRun(id, run));
    attachScores(spans, records.filter(({ value }) => isFeedback(value)).flatMap(readFeedback));
    const noContent = runs.every(({ value }) => !('inputs' in value || 'outputs' in value));
    const wasQueried = runs.some(({ value }) =>
      SECOND_API_TYPE.test(readText(value.run_type) ?? ''),
    );
    const isUnselected = noContent && wasQueried;
    if (isUnselected) for (const span of spans) span.hints = { ...span.hints, withheld: 'dropped' };
    return taskOf(spans, records, isUnselected ? [message('vendors.langsmith-no-content')] : []);
  },
};
