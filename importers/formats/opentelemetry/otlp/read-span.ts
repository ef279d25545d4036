import { isJsonObject, type Json, type JsonObject } from '../../../../shared/base/json.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import {
  epochInstant,
  flatAttributes,
  objectOr,
  objectsIn,
  readSpanId,
  readStatusCode,
} from '../../../common/span-values.ts';
import type { Attributes } from '../../../common/span.ts';
import type { ReadSpan } from '../../../common/spans/span-format.ts';

const snakeNames = new Map<string, string>();

/** A field under its lowerCamelCase name, or its snake_case one. */
export function field(object: JsonObject, name: string): Json | undefined {
  let snake = snakeNames.get(name);
  if (!snake) snakeNames.set(name, (snake = name.replace(/[A-Z]/g, '_$&').toLowerCase()));
  return object[name] ?? object[snake] ?? undefined;
}

function readValue(value: Json | undefined): Json {
  if (!isJsonObject(value)) return value ?? null;
  const plain =
    field(value, 'stringValue') ?? field(value, 'boolValue') ?? field(value, 'bytesValue');
  if (plain !== undefined) return plain;
  const integer = field(value, 'intValue');
  if (integer !== undefined)
    return Number.isSafeInteger(Number(integer)) ? Number(integer) : integer;
  const double = field(value, 'doubleValue');
  if (double !== undefined) return Number.isFinite(Number(double)) ? Number(double) : double;
  const list = field(value, 'arrayValue');
  if (list !== undefined) return objectsIn(objectOr(list).values).map(readValue);
  const pairs = field(value, 'kvlistValue');
  return pairs === undefined ? null : Object.fromEntries(readAttributes(objectOr(pairs).values));
}

const TYPED_VALUE = /^(?:string|bool|int|double|array|kvlist|bytes)_?value$/i;

/** A log record's body, in OTLP's typed form or as plain JSON. */
export function readBody(body: Json | undefined): Json | undefined {
  const isTyped = Object.keys(objectOr(body)).some((key) => TYPED_VALUE.test(key));
  return (isTyped ? readValue(body) : body) ?? undefined;
}

export function serviceOf(resource: Json | undefined): string | undefined {
  return readText(readAttributes(objectOr(resource).attributes).get('service.name'));
}

export function readAttributes(pairs: Json | undefined): Attributes {
  if (!Array.isArray(pairs)) return flatAttributes(pairs);
  const attributes = new Map<string, Json>();
  for (const pair of objectsIn(pairs)) {
    const value = readValue(pair.value);
    if (typeof pair.key === 'string' && value !== null) attributes.set(pair.key, value);
  }
  return attributes;
}

export function idsOf(span: JsonObject): Record<'traceId' | 'spanId', string | undefined> {
  return { traceId: readSpanId(field(span, 'traceId')), spanId: readSpanId(field(span, 'spanId')) };
}

/** Reads a stored record: `{ span, scope, resource }`. */
export function readOtlpSpan(record: JsonObject): ReadSpan {
  const span = objectOr(record.span);
  const { traceId, spanId = '' } = idsOf(span);
  const status = objectOr(span.status);
  return {
    id: spanId,
    name: readText(span.name) ?? '',
    containerId: readSpanId(field(span, 'parentSpanId')),
    links: objectsIn(span.links)
      .map(idsOf)
      .flatMap((link) => (link.traceId === traceId ? (link.spanId ?? []) : [])),
    start: epochInstant(field(span, 'startTimeUnixNano'), 9),
    end: epochInstant(field(span, 'endTimeUnixNano'), 9),
    status: readStatusCode(status.code),
    statusMessage: readText(status.message),
    attributes: readAttributes(span.attributes),
    events: objectsIn(span.events).map((event) => ({
      name: readText(event.name ?? field(event, 'eventName')) ?? '',
      attributes: readAttributes(event.attributes),
      body: readBody(event.body),
    })),
    service: serviceOf(record.resource),
    dropped: Number(field(span, 'droppedAttributesCount')) > 0,
  };
}
