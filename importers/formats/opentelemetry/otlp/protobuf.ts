import protobuf from 'protobufjs/minimal.js';
import type { Json, JsonObject } from '../../../../shared/base/json.ts';
import { RECORD_VALUES } from '../../../../shared/base/limits.ts';
import { UserError } from '../../../../shared/i18n/message.ts';
import { tooManyValues } from '../../../read/json/parse.ts';

// The wire format is read from a table: protobufjs's own reflection builds its decoders with eval.

type Reader = protobuf.Reader;
const WIRE = { varint: 0, fixed64: 1, sized: 2 };
const MOST_LEVELS = 100;

function bytesOf(reader: Reader): Buffer {
  const { buffer, byteOffset, length } = reader.bytes();
  return Buffer.from(buffer, byteOffset, length);
}

const digitsOf = ({ low, high }: protobuf.Long) => (BigInt(high) << 32n) + BigInt(low >>> 0);

const SCALARS = {
  string: [WIRE.sized, (reader) => bytesOf(reader).toString()],
  id: [WIRE.sized, (reader) => bytesOf(reader).toString('hex')],
  bytes: [WIRE.sized, (reader) => bytesOf(reader).toString('base64')],
  count: [WIRE.varint, (reader) => reader.uint32()],
  bool: [WIRE.varint, (reader) => reader.bool()],
  int64: [WIRE.varint, (reader) => String(digitsOf(reader.int64()))],
  time: [WIRE.fixed64, (reader) => String(BigInt.asUintN(64, digitsOf(reader.fixed64())))],
  double: [
    WIRE.fixed64,
    (reader) => {
      const value = reader.double();
      return Number.isFinite(value) ? value : String(value);
    },
  ],
} satisfies Record<string, [wire: number, read: (reader: Reader) => Json]>;

/** By field number. A function stands for a message, which may be declared later. */
type Fields = Record<
  number,
  [name: string, type: keyof typeof SCALARS | (() => Fields), list?: 'list']
>;

const ANY_VALUE: Fields = {
  1: ['stringValue', 'string'],
  2: ['boolValue', 'bool'],
  3: ['intValue', 'int64'],
  4: ['doubleValue', 'double'],
  5: ['arrayValue', () => ({ 1: ['values', () => ANY_VALUE, 'list'] })],
  6: ['kvlistValue', () => ({ 1: ['values', () => KEY_VALUE, 'list'] })],
  7: ['bytesValue', 'bytes'],
};
const KEY_VALUE: Fields = { 1: ['key', 'string'], 2: ['value', () => ANY_VALUE] };
const ATTRIBUTES: Fields[number] = ['attributes', () => KEY_VALUE, 'list'];
const EVENT: Fields = { 1: ['timeUnixNano', 'time'], 2: ['name', 'string'], 3: ATTRIBUTES };
const LINK: Fields = { 1: ['traceId', 'id'], 2: ['spanId', 'id'], 4: ATTRIBUTES };
const STATUS: Fields = { 2: ['message', 'string'], 3: ['code', 'count'] };
const SPAN: Fields = {
  1: ['traceId', 'id'],
  2: ['spanId', 'id'],
  3: ['traceState', 'string'],
  4: ['parentSpanId', 'id'],
  5: ['name', 'string'],
  6: ['kind', 'count'],
  7: ['startTimeUnixNano', 'time'],
  8: ['endTimeUnixNano', 'time'],
  9: ATTRIBUTES,
  10: ['droppedAttributesCount', 'count'],
  11: ['events', () => EVENT, 'list'],
  12: ['droppedEventsCount', 'count'],
  13: ['links', () => LINK, 'list'],
  14: ['droppedLinksCount', 'count'],
  15: ['status', () => STATUS],
};
const SCOPE: Fields = { 1: ['name', 'string'], 2: ['version', 'string'], 3: ATTRIBUTES };
const SCOPE_SPANS: Fields = { 1: ['scope', () => SCOPE], 2: ['spans', () => SPAN, 'list'] };
const RESOURCE: Fields[number] = ['resource', () => ({ 1: ATTRIBUTES })];
const RESOURCE_SPANS: Fields = {
  1: RESOURCE,
  2: ['scopeSpans', () => SCOPE_SPANS, 'list'],
};
const LOG_RECORD: Fields = {
  1: ['timeUnixNano', 'time'],
  2: ['severityNumber', 'count'],
  3: ['severityText', 'string'],
  5: ['body', () => ANY_VALUE],
  6: ATTRIBUTES,
  9: ['traceId', 'id'],
  10: ['spanId', 'id'],
  11: ['observedTimeUnixNano', 'time'],
  12: ['eventName', 'string'],
};
const SCOPE_LOGS: Fields = {
  1: ['scope', () => SCOPE],
  2: ['logRecords', () => LOG_RECORD, 'list'],
};
const RESOURCE_LOGS: Fields = { 1: RESOURCE, 2: ['scopeLogs', () => SCOPE_LOGS, 'list'] };

export type Signal = 'traces' | 'logs';
const REQUESTS: Record<Signal, Fields> = {
  traces: { 1: ['resourceSpans', () => RESOURCE_SPANS, 'list'] },
  logs: { 1: ['resourceLogs', () => RESOURCE_LOGS, 'list'] },
};

export function throwTooManyValues(): never {
  const { key, values } = tooManyValues();
  throw new UserError(key, values);
}

function readMessage(
  bytes: Uint8Array,
  fields: Fields,
  level: number,
  read: { values: number },
): JsonObject {
  if (level > MOST_LEVELS) throw new RangeError('nested too deeply');
  const reader = protobuf.Reader.create(bytes);
  const object: JsonObject = {};
  while (reader.pos < reader.len) {
    const tag = reader.uint32();
    if (tag >>> 3 === 0) throw new RangeError('field number 0');
    const known = fields[tag >>> 3];
    if (!known) {
      reader.skipType(tag & 7);
      continue;
    }
    if (++read.values > RECORD_VALUES) throwTooManyValues();
    const [name, type, list] = known;
    const isMessage = typeof type === 'function';
    if ((tag & 7) !== (isMessage ? WIRE.sized : SCALARS[type][0]))
      throw new RangeError('wire type');
    const value = isMessage
      ? readMessage(reader.bytes(), type(), level + 1, read)
      : SCALARS[type][1](reader);
    if (list) ((object[name] ??= []) as Json[]).push(value);
    else object[name] = value;
  }
  return object;
}

/** An export request in its JSON form. Undefined if the bytes are not one; refused if it has too many values. */
export function decodeProtobufRequest(
  bytes: Uint8Array,
  signal: Signal = 'traces',
): JsonObject | undefined {
  try {
    return readMessage(bytes, REQUESTS[signal], 0, { values: 0 });
  } catch (error) {
    if (error instanceof UserError) throw error;
    return undefined;
  }
}
