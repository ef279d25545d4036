import zlib from 'node:zlib';
import type { JsonObject } from '../../../../shared/base/json.ts';
import { RECORD_BYTES, RECORD_MEGABYTES } from '../../../../shared/base/limits.ts';
import { type Message, message, UserError } from '../../../../shared/i18n/message.ts';
import type { BinaryReader } from '../../../common/format.ts';
import { checkGrowth } from '../../../read/bytes/growth.ts';
import type { ByteSource } from '../../../read/source.ts';
import type { Scanned } from '../../../read/values.ts';
import { decodeProtobufRequest } from './protobuf.ts';
import { decodeJsonRequest } from './request.ts';
import { decodedValue } from './split-request.ts';

// A file is one request, or the collector's series of requests with a four-byte length before each.

const FIRST_FIELD = 0x0a;
const SECOND_FIELD = 0x12;
const PREFIX = 4;
const ZSTD_MARK = [0x28, 0xb5, 0x2f, 0xfd];

/** Where the content of the sized field at `at` starts and ends. */
function fieldAt(bytes: Uint8Array, at: number): { start: number; end: number } | undefined {
  let length = 0;
  for (let index = 0; index < 5; index++) {
    const byte = bytes[at + 1 + index];
    if (byte === undefined) break;
    length += (byte & 0x7f) * 128 ** index;
    if (byte < 0x80) return { start: at + index + 2, end: at + index + 2 + length };
  }
  return undefined;
}

/** Text may start with 0x0a too, as a blank line, but it never has the 0x12 that opens the spans. */
function opensRequest(head: Uint8Array, at: number): boolean {
  const group = head[at] === FIRST_FIELD ? fieldAt(head, at) : undefined;
  if (!group) return false;
  const spansAt = head[group.start] === FIRST_FIELD ? fieldAt(head, group.start)?.end : group.start;
  return spansAt !== undefined && spansAt < group.end && head[spansAt] === SECOND_FIELD;
}

/** A bare request is read one resource at a time: each is a request in itself. */
function frameAt(bytes: Buffer, at: number): { start: number; end: number } | undefined {
  if (bytes[at] === FIRST_FIELD) {
    const field = fieldAt(bytes, at);
    return field && { start: at, end: field.end };
  }
  if (bytes.length < at + PREFIX) return undefined;
  return { start: at + PREFIX, end: at + PREFIX + bytes.readUInt32BE(at) };
}

function isZstd(bytes: Uint8Array, at: number): boolean {
  return ZSTD_MARK.every((byte, index) => bytes[at + index] === byte);
}

type Fault = `spans.${'damaged-message' | 'cut-off' | 'lost-place' | 'unpacks-too-large'}`;

/** A file does not say which it holds, but a log record's fields have other wire types than a span's. */
function decodeEitherSignal(bytes: Uint8Array): JsonObject | undefined {
  return decodeProtobufRequest(bytes, 'traces') ?? decodeProtobufRequest(bytes, 'logs');
}

/** The collector compresses each request by itself, whether it is JSON or protobuf. */
function decodeFrame(frame: Uint8Array): { value?: JsonObject; bytes: number; reason?: Message } {
  let bytes = frame;
  try {
    if (!isZstd(frame, 0)) return { value: decodeEitherSignal(frame), bytes: frame.length };
    bytes = zlib.zstdDecompressSync(frame, { maxOutputLength: RECORD_BYTES });
    const decode = bytes[0] === FIRST_FIELD ? decodeEitherSignal : decodeJsonRequest;
    return { value: decode(bytes), bytes: bytes.length };
  } catch (error) {
    if (error instanceof UserError) return { bytes: bytes.length, reason: error.reason };
    const tooLarge = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
    return { bytes: tooLarge ? RECORD_BYTES + 1 : frame.length };
  }
}

async function* readMessages(source: ByteSource): AsyncGenerator<Scanned[]> {
  let pieces: Uint8Array[] = [];
  let [buffered, needed, packed, unpacked] = [0, 1, 0, 0];
  // Messages are numbered in place of lines.
  let line = 1;
  const unreadable = (fault: Fault) => ({
    line,
    reason: message(fault, { megabytes: RECORD_MEGABYTES }),
    excerpt: '',
  });

  for await (const piece of source.open()) {
    pieces.push(piece);
    buffered += piece.length;
    if (buffered < needed) continue;
    const bytes = Buffer.concat(pieces);
    let at = 0;
    let frame = frameAt(bytes, at);
    for (; frame; frame = frameAt(bytes, at), line++) {
      if (frame.end - frame.start > RECORD_BYTES) return yield [unreadable('spans.lost-place')];
      if (frame.end > bytes.length) break;
      const { value, bytes: size, reason } = decodeFrame(bytes.subarray(frame.start, frame.end));
      checkGrowth(source.name, (packed += frame.end - at), (unpacked += size));
      const fault = size > RECORD_BYTES ? 'spans.unpacks-too-large' : 'spans.damaged-message';
      // One at a time: a small piece of the file may unpack to many large messages.
      yield [
        value ? decodedValue(value, line) : { ...unreadable(fault), ...(reason && { reason }) },
      ];
      at = frame.end;
    }
    pieces = [bytes.subarray(at)];
    buffered = bytes.length - at;
    needed = frame ? frame.end - at : buffered + 1;
  }
  if (buffered > 0) yield [unreadable('spans.cut-off')];
}

export const protobufFile: BinaryReader = {
  claims: (head) =>
    opensRequest(head, 0) ||
    (head[0] !== undefined && head[0] < 9 && (opensRequest(head, PREFIX) || isZstd(head, PREFIX))),
  read: readMessages,
};
