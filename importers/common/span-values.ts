import { isJsonObject, type Json } from '../../shared/base/json.ts';
import type { Instant, Status } from '../../shared/model/events/event.ts';
import { readInstant } from '../../shared/model/events/time.ts';
import { readText } from '../../shared/model/events/values.ts';
import { decoded, objectOr, objectsIn } from './chat-message.ts';
import type { Attributes, Span } from './span.ts';

export { decoded, objectOr, objectsIn };

/** A trace or span id as lower-case hex. Hex is also legal base64, so the length tells them apart. */
export function readSpanId(value: Json | undefined): string | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  let id = String(value).trim();
  if (/^(?:[\w+/-]{11}=|[\w+/-]{22}==)$/.test(id)) id = Buffer.from(id, 'base64').toString('hex');
  else if (/^(?:0x)?[\da-f]+$/i.test(id)) id = id.toLowerCase().replace(/^0x/, '');
  return /^0*$/.test(id) ? undefined : id;
}

/** For a time whose unit the format fixes, as digits after the second. Zero means not set. */
export function epochInstant(value: Json | bigint | undefined, digits: 6 | 9): Instant | undefined {
  const count = typeof value === 'bigint' ? value : wholeNumber(value);
  if (!count) return undefined;
  const text = String(count).padStart(digits + 1, '0');
  return readInstant(`${text.slice(0, -digits)}.${text.slice(-digits)}`);
}

export function wholeNumber(value: Json | undefined): bigint | undefined {
  if (typeof value === 'number')
    return value >= 0 && value < 1e20 ? BigInt(Math.round(value)) : undefined;
  if (typeof value === 'string') return /^\d{1,20}$/.test(value) ? BigInt(value) : undefined;
  // A serialiser that was given a protobuf Long writes its two halves.
  const { low, high } = objectOr(value);
  if (typeof low !== 'number' || typeof high !== 'number') return undefined;
  return (BigInt(high >>> 0) << 32n) + BigInt(low >>> 0);
}

/** OpenTelemetry's status code, as a number or by any of its names. */
export function readStatusCode(code: Json | undefined): Status {
  const failed = code === 2 || (typeof code === 'string' && /^2$|error$/i.test(code));
  return failed ? 'error' : 'ok';
}

export function timesInMicroseconds(
  timestamp: Json | undefined,
  duration: Json | undefined,
): Pick<Span, 'start' | 'end'> {
  const [start, length] = [wholeNumber(timestamp), wholeNumber(duration)];
  const end = start && length !== undefined ? start + length : undefined;
  return { start: epochInstant(start, 6), end: epochInstant(end, 6) };
}

/** Jaeger and Zipkin have no status. An `error` tag says yes, or is the message, which may be empty. */
export function statusInTags(tags: Attributes): Pick<Span, 'status' | 'statusMessage'> {
  const error = tags.get('error') ?? false;
  const isFlag = typeof error === 'boolean' || error === 'true' || error === 'false';
  const failed = error !== false && error !== 'false';
  return {
    status: failed ? 'error' : readStatusCode(tags.get('otel.status_code')),
    statusMessage: readText(tags.get('otel.status_description') ?? (isFlag ? undefined : error)),
  };
}

const NAMESPACE =
  /^(?:llm|gen_ai|ai|openinference|input|output|tool|agent|retrieval|reranker|embedding|graph|session|traceloop|gcp|error|exception|http|db|service|inquest|evaluations|annotations|trace)(?:\.|$)/;
const WHOLE_VALUE =
  /^inquest\.|\.(?:value|metadata|arguments|args|result|parameters|content|tool_call_args|tool_response|llm_request|llm_response)$/;
const NUMBERED_LIST =
  /(?:_messages|_documents|^retrieval\.documents|\.contents|\.tool_calls|^(?:trace\.)?(?:evaluations|annotations)|^gen_ai\.(?:prompt|completion))$/;

/** Attributes written as a plain object. Phoenix nests what the SDK sent with dots; this undoes it. */
export function flatAttributes(written: Json | undefined): Attributes {
  const attributes = new Map<string, Json>();
  const add = (key: string, value: Json | undefined): void => {
    if (value === undefined || value === null) return;
    const opens = Array.isArray(value) ? NUMBERED_LIST.test(key) : isJsonObject(value);
    if (opens && NAMESPACE.test(key) && !WHOLE_VALUE.test(key) && Object.keys(value).length > 0) {
      for (const [part, inner] of Object.entries(value)) add(`${key}.${part}`, inner as Json);
    } else attributes.set(key, value);
  };
  for (const [key, value] of Object.entries(objectOr(decoded(written)))) add(key, value);
  return attributes;
}
