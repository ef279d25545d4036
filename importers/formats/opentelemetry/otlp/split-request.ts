import { isJsonObject, type Json, type JsonObject } from '../../../../shared/base/json.ts';
import { message } from '../../../../shared/i18n/message.ts';
import type { SplitOutput } from '../../../common/format.ts';
import { objectsIn } from '../../../common/span-values.ts';
import { storeSpan } from '../../../common/spans/span-format.ts';
import { loneValue, type SourceValue } from '../../../read/values.ts';
import { LogStore } from './log-record.ts';
import { field, idsOf } from './read-span.ts';

const scopesOf = (resource: JsonObject): Json | undefined =>
  field(resource, 'scopeSpans') ?? field(resource, 'instrumentationLibrarySpans');

/** The `ResourceSpans` of a request, of Tempo's export, or of a list that was already opened. */
export function resourcesOf(value: JsonObject): Json[] | undefined {
  if (Array.isArray(scopesOf(value))) return [value];
  const resources = field(value, 'resourceSpans');
  if (Array.isArray(resources)) return resources;
  const batches = objectsIn(value.batches);
  if (batches.some(scopesOf)) return batches;
  // Tempo's and Jaeger's query APIs put the request under one key.
  const [inner] = objectsIn([value.trace ?? value.result ?? null]);
  return inner && resourcesOf(inner);
}

/** Gives how many entries were stored or skipped. */
export function splitResources(
  resources: Json[],
  source: SourceValue,
  output: SplitOutput,
): number {
  let entries = 0;
  function objectsOf(list: Json | undefined): JsonObject[] {
    const all = Array.isArray(list) ? list : list == null ? [] : [list];
    for (const stray of all.filter((entry) => !isJsonObject(entry))) {
      entries++;
      output.reject({ ...source, text: JSON.stringify(stray) }, message('spans.not-a-span'));
    }
    return all.filter(isJsonObject);
  }

  for (const group of objectsOf(resources)) {
    for (const scoped of objectsOf(scopesOf(group))) {
      const scope = scoped.scope ?? field(scoped, 'instrumentationLibrary');
      for (const span of objectsOf(scoped.spans)) {
        entries++;
        storeSpan(output, source, idsOf(span), { span, scope, resource: group.resource });
      }
    }
  }
  return entries;
}

/** The `ResourceLogs` of a request, or of a list that was already opened. */
export function logResourcesOf(value: JsonObject): Json[] | undefined {
  if (Array.isArray(field(value, 'scopeLogs'))) return [value];
  const resources = field(value, 'resourceLogs');
  return Array.isArray(resources) ? resources : undefined;
}

/** Gives how many log records were stored or skipped. */
export function splitLogs(resources: Json[], source: SourceValue, output: SplitOutput): number {
  // One for each request, so that a request sent again gives the same records.
  const logs = new LogStore();
  for (const group of objectsIn(resources)) {
    for (const scoped of objectsIn(field(group, 'scopeLogs'))) {
      for (const log of objectsIn(field(scoped, 'logRecords')))
        logs.add(log, group.resource, source, output);
    }
  }
  return logs.taken;
}

/** A request that came as bytes, and so has no text of its own. */
export function decodedValue(value: JsonObject, line: number): SourceValue {
  return loneValue(value, line, line - 1, '');
}
