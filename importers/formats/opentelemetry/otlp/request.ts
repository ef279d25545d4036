import protobuf from 'protobufjs/minimal.js';
import { hasTooManyValues } from '../../../../shared/base/count-values.ts';
import { excerptOf, isJsonObject, type JsonObject } from '../../../../shared/base/json.ts';
import { UserError } from '../../../../shared/i18n/message.ts';
import { countSkipped } from '../../../../shared/model/imports/report.ts';
import type { SourceReading, SplitBatch } from '../../../read/source.ts';
import { parseJson } from '../../../read/json/parse.ts';
import { EXCERPT_LENGTH } from '../../../read/json/scanner.ts';
import { decodeProtobufRequest, type Signal, throwTooManyValues } from './protobuf.ts';
import { field } from './read-span.ts';
import {
  decodedValue,
  logResourcesOf,
  resourcesOf,
  splitLogs,
  splitResources,
} from './split-request.ts';

export type OtlpEncoding = 'json' | 'protobuf';

export function decodeJsonRequest(bytes: Uint8Array): JsonObject | undefined {
  const text = new TextDecoder().decode(bytes);
  const value = bytes.length === 0 ? {} : parseJson(text);
  if (value === undefined && hasTooManyValues(text)) throwTooManyValues();
  return isJsonObject(value) ? value : undefined;
}

const SIGNALS = {
  traces: { open: resourcesOf, split: splitResources },
  logs: { open: logResourcesOf, split: splitLogs },
};
const REQUEST_KEYS = ['resourceSpans', 'resourceLogs', 'resourceMetrics'];

/** A record or a rejection for each span, and for each log record of content. `line` numbers the request. */
export function decodeOtlpRequest(
  bytes: Uint8Array,
  encoding: OtlpEncoding,
  signal: Signal = 'traces',
  { file, line } = { file: 'OTLP', line: 1 },
): SplitBatch & Pick<SourceReading, 'skipped'> {
  const { open, split } = SIGNALS[signal];
  const value =
    encoding === 'json' ? decodeJsonRequest(bytes) : decodeProtobufRequest(bytes, signal);
  const resources = value && open(value);
  if (!value || (!resources && REQUEST_KEYS.some((key) => field(value, key) !== undefined))) {
    throw new UserError('spans.undecodable', { encoding, signal });
  }

  const batch: SplitBatch = { format: 'otlp', records: [], rejected: [] };
  const skipped = new Map<string, number>();
  split(resources ?? [], decodedValue(value, line), {
    record: (record) => batch.records.push(record),
    skip: (type) => countSkipped(skipped, type),
    reject: ({ text }, reason) =>
      batch.rejected.push({ file, line, reason, excerpt: excerptOf(text, EXCERPT_LENGTH) }),
  });
  return { ...batch, skipped: Object.fromEntries(skipped) };
}

const FIRST_VARINT = 0x08;
const FIRST_SIZED = 0x0a;
const SECOND_SIZED = 0x12;

function encodeCountAndText(count: number, text: string): Uint8Array {
  return protobuf.Writer.create()
    .uint32(FIRST_VARINT)
    .int64(count)
    .uint32(SECOND_SIZED)
    .string(text)
    .finish();
}

/** The body of a 200 reply. Full success leaves `partial_success` unset. */
export function encodeOtlpResponse(
  encoding: OtlpEncoding,
  partial?: { rejectedSpans: number; errorMessage: string },
  signal: Signal = 'traces',
): Uint8Array {
  if (encoding === 'json') {
    const count = signal === 'logs' ? 'rejectedLogRecords' : 'rejectedSpans';
    const partialSuccess = partial && {
      [count]: String(partial.rejectedSpans),
      errorMessage: partial.errorMessage,
    };
    return Buffer.from(JSON.stringify({ partialSuccess }));
  }
  if (!partial) return new Uint8Array();
  const inner = encodeCountAndText(partial.rejectedSpans, partial.errorMessage);
  return protobuf.Writer.create().uint32(FIRST_SIZED).bytes(inner).finish();
}

/** The body of a failure: a `google.rpc.Status`, whose code is gRPC's (3 is an invalid argument). */
export function encodeRpcStatus(
  encoding: OtlpEncoding,
  status: { code: number; message: string },
): Uint8Array {
  return encoding === 'json'
    ? Buffer.from(JSON.stringify(status))
    : encodeCountAndText(status.code, status.message);
}
