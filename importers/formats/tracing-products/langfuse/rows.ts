import type { Json, JsonObject } from '../../../../shared/base/json.ts';
import { readText } from '../../../../shared/model/events/values.ts';

const snakeCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** Downloads and the API write camelCase; blob storage writes snake_case. */
export function column(row: JsonObject, name: string): Json | undefined {
  return row[name] !== undefined ? row[name] : row[snakeCase(name)];
}

export const textColumn = (row: JsonObject, name: string) => readText(column(row, name));

export const has = (row: JsonObject, name: string) => column(row, name) !== undefined;

export function rowType(row: JsonObject): 'observation' | 'score' | 'trace' | undefined {
  if (has(row, 'parentObservationId') || (has(row, 'startTime') && has(row, 'type'))) {
    return 'observation';
  }
  if (has(row, 'name') && (has(row, 'value') || has(row, 'stringValue'))) return 'score';
  return has(row, 'id') && has(row, 'timestamp') ? 'trace' : undefined;
}

const OBSERVATION_TYPE =
  /^(?:SPAN|EVENT|GENERATION|AGENT|TOOL|CHAIN|RETRIEVER|EVALUATOR|EMBEDDING|GUARDRAIL)$/;

/** Stricter than `rowType`, which may assume that the row is Langfuse's. */
export function isLangfuseRow(row: JsonObject): boolean {
  switch (rowType(row)) {
    case 'observation':
      return (
        has(row, 'parentObservationId') ||
        (has(row, 'traceId') &&
          (has(row, 'projectId') || has(row, 'level')) &&
          OBSERVATION_TYPE.test(textColumn(row, 'type') ?? ''))
      );
    case 'score':
      return (
        has(row, 'dataType') && ['traceId', 'subject', 'projectId'].some((name) => has(row, name))
      );
    case 'trace':
      return has(row, 'htmlPath') || (has(row, 'bookmarked') && has(row, 'public'));
    default:
      return false;
  }
}
