import { isJsonObject, type Json, type JsonObject } from '../../../shared/events/json.ts';
import { readAmount } from '../../../shared/events/values.ts';
import { parseJson } from '../../json/parse.ts';
import type { Span, SpanRole, SpanScore } from '../../spans/span.ts';
import { decoded, objectOr } from '../../spans/values.ts';
import { isRouting, openToolMessage, unboxed } from '../vendor/langchain.ts';
import { attributesOf, instantAt } from '../vendor/rows.ts';
import { column, textColumn } from './rows.ts';

const ROLES = new Map<string | undefined, SpanRole>([
  ['GENERATION', 'model'],
  ['AGENT', 'agent'],
  ['TOOL', 'tool'],
  ['RETRIEVER', 'retrieval'],
  ['CHAIN', 'step'],
  ['EVALUATOR', 'check'],
  ['GUARDRAIL', 'check'],
  ['EMBEDDING', 'plumbing'],
]);

/** Tables write an empty cell for what was never recorded, and downloads encode even text twice. */
export function contentOf(row: JsonObject, name: string): Json | undefined {
  let value = row[name];
  if (value === '') return undefined;
  for (let level = 0; level < 2 && typeof value === 'string' && value.startsWith('"'); level++) {
    value = parseJson(value) ?? value;
  }
  return unboxed(decoded(value), name);
}

/** The LangChain integration appends each tool's definition to a prompt as if it were a result. */
function withoutToolDefinitions(input: Json | undefined): Json | undefined {
  if (!Array.isArray(input)) return input;
  return input.filter(
    (item) =>
      !isJsonObject(item) || item.role !== 'tool' || objectOr(item.content).type !== 'function',
  );
}

/** A batch export has a column for each score name, holding a list of its values. */
export function scoreColumns(row: JsonObject): SpanScore[] {
  return Object.entries(row).flatMap(([name, cell]) => {
    const values = name === 'input' || name === 'output' ? undefined : decoded(cell);
    if (!Array.isArray(values) || !values.every((value) => typeof value === 'number')) return [];
    return values.map((value) => ({ name, value }));
  });
}

/** Langfuse writes 0 where nothing was measured. */
const amountOf = (row: JsonObject, total: string, details: string) =>
  readAmount(column(row, total) ?? objectOr(decoded(column(row, details))).total ?? null) ||
  undefined;

export function readObservation(row: JsonObject, records: number[], isContainer: boolean): Span {
  const id = textColumn(row, 'id') ?? '';
  const type = textColumn(row, 'type');
  const name = textColumn(row, 'name') ?? type?.toLowerCase() ?? id;
  const { attributes, resourceAttributes, ...metadata } = objectOr(contentOf(row, 'metadata'));
  const failed = row.level === 'ERROR';
  const output = contentOf(row, 'output');

  let role = ROLES.get(type);
  // Request handlers are often typed as generations, but name no model.
  const model = textColumn(row, 'model') ?? textColumn(row, 'providedModelName');
  if (role === 'model' && isContainer && model === undefined) role = undefined;
  if ((role ?? 'step') === 'step' && isRouting(name, metadata.tags)) role = 'plumbing';

  return openToolMessage({
    id,
    name,
    containerId: textColumn(row, 'parentObservationId'),
    start: instantAt(column(row, 'startTime')),
    end: instantAt(column(row, 'endTime')),
    status: failed ? 'error' : undefined,
    statusMessage: failed ? textColumn(row, 'statusMessage') : undefined,
    attributes: attributesOf(decoded(attributes), metadata),
    service: textColumn(objectOr(decoded(resourceAttributes)), 'service.name'),
    scores: scoreColumns(row),
    records,
    hints: {
      role,
      agent: role === 'agent' ? name : undefined,
      input: withoutToolDefinitions(contentOf(row, 'input')),
      output,
      model,
      tokens: amountOf(row, 'totalUsage', 'usageDetails'),
      cost: amountOf(row, 'totalCost', 'costDetails'),
    },
  });
}
