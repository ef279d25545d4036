import { isJsonObject, type JsonObject } from '../../../../shared/base/json.ts';
import { message } from '../../../../shared/i18n/message.ts';
import type { Format, SplitOutput } from '../../../common/format.ts';
import { objectsIn } from '../../../common/span-values.ts';
import { mergeById, storeRow, taskOf } from '../../../common/vendors/rows.ts';
import { attachScores } from '../../../common/vendors/scores.ts';
import type { SourceValue } from '../../../read/values.ts';
import { shareInput } from './content.ts';
import { isMarkedRoot, readObservation } from './observation.ts';
import { isLangfuseRow, rowType, textColumn } from './rows.ts';
import { readScore, subjectOf } from './scores.ts';
import { addTrace } from './trace.ts';

/** Each run of a blob-storage export ends with a list of the files that it wrote. */
const MANIFEST_KEYS = ['projectId', 'exportSource', 'files'];
const isManifest = (value: JsonObject) => MANIFEST_KEYS.every((key) => key in value);

/** A download is `{trace, observations}` or `{observations, scores}`; the API nests both in the trace. */
function rowsIn(value: JsonObject): JsonObject[] {
  if (!Array.isArray(value.observations) && !isJsonObject(value.trace)) return [value];
  const container = isJsonObject(value.trace) ? value.trace : value;
  const { observations, scores, ...trace } = container;
  const lists = [observations, scores];
  if (container !== value) lists.push(value.observations, value.scores);
  const rows = lists.flatMap(objectsIn);
  return rowType(trace) === 'trace' ? [trace, ...rows] : rows;
}

function storeScore(
  row: JsonObject,
  enclosing: string | undefined,
  source: SourceValue,
  output: SplitOutput,
): void {
  const { kind, traceId = enclosing } = subjectOf(row);
  if (traceId !== undefined) storeRow(row, traceId, source, output);
  else if (kind === 'session' || kind === 'experiment') output.skip(`${kind} score`);
  else output.reject({ ...source, text: JSON.stringify(row) }, message('vendors.no-subject'));
}

function split(source: SourceValue, output: SplitOutput): void {
  if (isManifest(source.value)) return output.skip('export manifest');
  const rows = rowsIn(source.value);
  const enclosing = rows[0] && rowType(rows[0]) === 'trace' ? textColumn(rows[0], 'id') : undefined;
  for (const row of rows) {
    const type = rowType(row);
    const taskId = textColumn(row, type === 'trace' ? 'id' : 'traceId') ?? enclosing;
    if (type === 'score') storeScore(row, enclosing, source, output);
    else storeRow(row, type && row.id ? taskId : undefined, source, output);
  }
}

export const langfuse: Format = {
  name: 'langfuse',
  detect: (values) =>
    values.some((value) => isManifest(value) || rowsIn(value).some(isLangfuseRow)),
  documents: [{ keys: MANIFEST_KEYS }],
  open: () => ({ split }),
  condense: shareInput,
  assemble(records) {
    const byType = Map.groupBy(records, ({ value }) => rowType(value));
    const observations = [...mergeById(byType.get('observation') ?? []).values()];
    const containers = new Set(
      observations.map(({ row }) => textColumn(row, 'parentObservationId')),
    );
    const ids = new Set(observations.map(({ row }) => textColumn(row, 'id')));
    const spans = observations.map(({ row, records }) => {
      const span = readObservation(row, records, containers.has(textColumn(row, 'id')));
      if (isMarkedRoot(row) && !ids.has(span.containerId)) span.containerId = undefined;
      return span;
    });
    const noContent =
      spans.length > 0 && observations.every(({ row }) => !('input' in row || 'output' in row));
    if (noContent) for (const span of spans) span.hints = { ...span.hints, withheld: 'dropped' };
    for (const [id, trace] of mergeById(byType.get('trace') ?? [])) addTrace(spans, id, trace);
    // A score that is changed keeps its id.
    const scores = new Map(
      byType.get('score')?.map((score) => [textColumn(score.value, 'id'), score]),
    );
    attachScores(spans, [...scores.values()].flatMap(readScore));

    return taskOf(spans, records, noContent ? [message('vendors.langfuse-no-content')] : []);
  },
};
