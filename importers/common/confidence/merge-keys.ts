import type { ConfidenceOrigin, LogEvent } from '../../../shared/model/events/event.ts';
import { isJsonObject, type Json, type JsonObject } from '../../../shared/base/json.ts';
import { roleOf } from '../../../shared/model/events/keys.ts';
import { readEvent } from '../../../shared/model/events/read-event.ts';
import { member } from '../../../shared/model/events/record-keys.ts';
import type { ReadOptions } from '../../../shared/model/imports/options.ts';
import { noteFigures, noteUnread } from './figure-notes.ts';

/** Reads our keys found outside our format, just as they would be read inside it. */
export function readFoundKeys(
  event: LogEvent,
  keys: JsonObject,
  origin: (key: string) => ConfidenceOrigin,
  options: ReadOptions,
): LogEvent {
  const { event: found, figures } = readEvent(keys, { scale: options.scale, dates: options.dates });
  // Figures that lose to an earlier confidence, and bring no alternatives, say nothing of the scale.
  const ranksAnswers = Object.keys(keys).some((key) => roleOf(key).key === 'alternatives');
  if (event.confidence === undefined || (ranksAnswers && !event.alternatives))
    noteFigures(options, figures);
  if (event.confidence !== undefined) return found;

  if (found.confidence !== undefined && found.confidenceOrigin) {
    const { via, where } = found.confidenceOrigin;
    const source = origin(where);
    event.confidence = found.confidence;
    event.confidenceOrigin = via === 'key' ? source : { via, where: source.where };
  } else {
    const [key, value] = statedConfidence(keys) ?? [];
    if (key !== undefined && value !== undefined)
      noteUnread(event, origin(key).where, value, options);
  }
  return found;
}

export function statedConfidence(keys: JsonObject): [key: string, value: Json] | undefined {
  for (const [key, written] of Object.entries(keys)) {
    const role = roleOf(key).key;
    const inContext = role === 'uncertainty_context' && isJsonObject(written);
    const value = inContext ? member(written, 'overall_confidence') : written;
    if ((inContext || role === 'confidence') && value !== undefined && value !== null)
      return [key, value];
  }
  return undefined;
}

export function copyKeys<Key extends keyof LogEvent>(to: LogEvent, from: LogEvent, keys: Key[]) {
  for (const key of keys) if (from[key] !== undefined) to[key] = from[key];
}

export function joinDistinct<T>(first: T[] | undefined, second: T[]): T[] {
  const items = (first ?? []).concat(second);
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** Adds to the event's lists, and fills its gaps. */
export function mergeDoubt(event: LogEvent, found: LogEvent): void {
  for (const key of ['about', 'caveats', 'lowConfidenceFields'] as const) {
    if (found[key]) event[key] = joinDistinct(event[key], found[key]);
  }
  for (const key of ['evidence', 'counterEvidence'] as const) {
    if (found[key]) event[key] = joinDistinct(event[key], found[key]);
  }
  const gaps = (['alternatives', 'fields', 'riskTier'] as const).filter((key) => !event[key]);
  copyKeys(event, found, gaps);
}
