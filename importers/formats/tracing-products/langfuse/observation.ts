import {
  isJsonObject,
  type Json,
  type JsonObject,
  jsonToText,
} from '../../../../shared/base/json.ts';
import { readAmount, readText } from '../../../../shared/model/events/values.ts';
import { resultStatus } from '../../../common/results/result-status.ts';
import { decoded, objectOr } from '../../../common/span-values.ts';
import type { Span } from '../../../common/span.ts';
import { hintsOf } from '../../../common/spans/vocabularies/index.ts';
import { roleOfType } from '../../../common/spans/vocabularies/vocabulary.ts';
import { isRouting, openToolMessage } from '../../../common/vendors/langchain.ts';
import { attributesOf, instantAt } from '../../../common/vendors/rows.ts';
import { contentOf, withCallsAsMessages, withoutToolDefinitions } from './content.ts';
import { column, textColumn } from './rows.ts';
import { scoreColumns } from './scores.ts';

/** Version 4 flattens what earlier ones nest under `attributes` and `resourceAttributes`. */
function readMetadata(row: JsonObject) {
  const { attributes, resourceAttributes, ...others } = objectOr(contentOf(row, 'metadata'));
  const all = attributesOf(decoded(attributes));
  let service = objectOr(decoded(resourceAttributes))['service.name'];
  for (const [key, value] of attributesOf(others)) {
    if (key === 'resourceAttributes.service.name') service = value;
    else if (!key.startsWith('resourceAttributes.'))
      all.set(key.replace(/^attributes\./, ''), value);
  }
  return { attributes: all, service: readText(service), tags: decoded(others.tags) };
}

/** The application's outermost span may have a parent, such as a web request, that was never sent. */
export const isMarkedRoot = (row: JsonObject) =>
  ['isRootObservation', 'isAppRoot'].some((name) =>
    /^(?:true|1)$/i.test(jsonToText(column(row, name) ?? '')),
  );

/** Langfuse takes the `{}` that Google ADK writes on a tool's span for its arguments and result. */
function withContentOfAttributes(span: Span): Span {
  const isEmpty = (value: Json | undefined) =>
    isJsonObject(value) && Object.keys(value).length === 0;
  const hints = { ...span.hints };
  for (const key of ['input', 'output'] as const) {
    if (isEmpty(hints[key])) hints[key] = hintsOf({ ...span, hints: {} })[key] ?? hints[key];
  }
  return { ...span, hints };
}

/** Langfuse writes 0 where nothing was measured. */
const amountOf = (row: JsonObject, total: string, details: string) =>
  readAmount(column(row, total) ?? objectOr(decoded(column(row, details))).total ?? null) ||
  undefined;

export function readObservation(row: JsonObject, records: number[], isContainer: boolean): Span {
  const id = textColumn(row, 'id') ?? '';
  const type = textColumn(row, 'type');
  const name = textColumn(row, 'name') ?? type?.toLowerCase() ?? id;
  const { attributes, service, tags } = readMetadata(row);
  const status = resultStatus({ status: row.level });
  const output = contentOf(row, 'output');

  let role = roleOfType(type);
  // Request handlers are often typed as generations, but name no model.
  const model = textColumn(row, 'model') ?? textColumn(row, 'providedModelName');
  if (role === 'model' && isContainer && model === undefined) role = undefined;
  if ((role ?? 'step') === 'step' && isRouting(name, tags)) role = 'plumbing';

  const span: Span = {
    id,
    name,
    containerId: textColumn(row, 'parentObservationId'),
    start: instantAt(column(row, 'startTime')),
    end: instantAt(column(row, 'endTime')),
    status,
    statusMessage: status === 'ok' ? undefined : textColumn(row, 'statusMessage'),
    attributes,
    service,
    scores: scoreColumns(row),
    records,
    hints: {
      role,
      agent: role === 'agent' ? name : undefined,
      input: withoutToolDefinitions(contentOf(row, 'input')),
      output: role === 'model' ? withCallsAsMessages(output) : output,
      model,
      tokens: amountOf(row, 'totalUsage', 'usageDetails'),
      cost: amountOf(row, 'totalCost', 'costDetails'),
    },
  };
  return openToolMessage(withContentOfAttributes(span));
}
