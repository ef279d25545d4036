import { zstdCompressSync } from 'node:zlib';
import protobuf from 'protobufjs/minimal.js';
import { describe, expect, it } from 'vitest';
import {
  decodeOtlpRequest,
  encodeOtlpResponse,
  encodeRpcStatus,
} from '../../../../importers/formats/opentelemetry/otlp/request.ts';
import { readAll } from '../../../../importers/index.ts';
import { lines, read } from '../reading.ts';
import { analyseContent, checkFormat, fixture, outline } from './check-format.ts';
import { framed, sized, spanRequest } from './protobuf.ts';

const REQUEST = '1 input Request [derived]: Can order 1142 still be returned?';

describe('invented fixtures', () => {
  it('reads OTLP, with a retried span once', async () => {
    const read = await checkFormat('otlp', 'otlp.jsonl');
    expect(read.outline).toEqual([
      REQUEST,
      '2 reasoning POST @returns [plumbing] ← 1',
      '3 reasoning invented-model @returns ← 2: find_order({"order":1142})',
      '4 tool find_order @returns ← 3: Delivered 12 days ago',
      '5 reasoning invented-model @returns [0.55] ← 4: Probably. Confidence: 55%',
      '6 output invented-model @returns [0.95] ← 5: Yes, it can.',
      '7 reasoning returns @returns ← 6',
    ]);
    expect(read.findings).toEqual(['inflated: invented-model → invented-model']);
    expect(read.events[0].start.exact).toBe('2026-01-01T10:00:01.123456789Z');
  });

  it('reads Jaeger with OpenLLMetry', async () => {
    expect((await checkFormat('jaeger', 'jaeger.json')).outline).toEqual([
      REQUEST,
      '2 reasoning invented-model @returns ← 1: find_order({"order":1142})',
      '3 tool find_order @returns [error] ← 2',
      '4 output invented-model @returns ← 3: I could not check.',
      '5 reasoning returns @returns ← 4: I could not check.',
    ]);
  });

  it('reads Phoenix, with nested attributes', async () => {
    const read = await checkFormat('phoenix', 'phoenix.jsonl');
    expect(read.outline).toEqual([
      REQUEST,
      '2 retrieval policies ← 1: [{"id":"policy-3","content":"Returns close after 3…',
      '3 tool customer [redacted] ← 2',
      '4 output invented-model [0.7] ← 3: Yes, within 30 days.',
      '5 reasoning invented-helpdesk ← 4: Yes, within 30 days.',
    ]);
    expect(read.events[1].evidence).toEqual([
      { id: 'policy-3', text: 'Returns close after 30 days.' },
    ]);
  });

  it('reads Python’s console, with messages in span events', async () => {
    expect((await checkFormat('otel-sdk', 'otel-python-console.txt')).outline).toEqual([
      REQUEST,
      '2 output invented-model @invented-shop [0.8] ← 1: Yes.',
      '3 reasoning handle @invented-shop [plumbing] ← 2',
    ]);
  });

  it('reads JavaScript span objects from Vercel’s SDK, counting tokens once', async () => {
    const read = await checkFormat('otel-sdk', 'otel-js-spans.json');
    expect(read.outline).toEqual([
      REQUEST,
      '2 reasoning invented-model @returns ← 1: find_order({"order":1142})',
      '3 tool find_order @returns ← 2: {"days":12}',
      '4 output invented-model @returns ← 3: Yes.',
      '5 reasoning ai.generateText @returns ← 4: Yes.',
    ]);
    expect(read.events.map(({ tokens }) => tokens)).toEqual([10, undefined, 10, undefined]);
  });
});

describe('OTLP JSON dialects', () => {
  const clean = fixture('otlp.jsonl').toString();
  const outlinesOf = async (text) =>
    [...(await analyseContent(text)).tasks].map(([id, task]) => [id, outline(task)]);
  const ids = (change) => clean.replace(/(?<=Id": ")\w+/g, change);

  it.each([
    ['snake_case', clean.replace(/"\w+":/g, (key) => key.replace(/[A-Z]/g, '_$&').toLowerCase())],
    ['base64 ids', ids((id) => Buffer.from(id, 'hex').toString('base64'))],
    ['upper-case ids', ids((id) => id.toUpperCase())],
    ['bare numbers', clean.replace(/"(\d{19})"/g, '$1')],
    [
      'Tempo',
      clean
        .replaceAll('resourceSpans', 'batches')
        .replaceAll('scopeSpans', 'instrumentationLibrarySpans'),
    ],
    ['a list', `[${clean.trim().replace('\n', ',')}]`],
    ['a blank first line', `\n${clean}`],
    ['logs among the traces', `{"resourceLogs":[]}\n${clean}`],
  ])('reads %s alike', async (_name, text) => {
    expect(await outlinesOf(text)).toEqual(await outlinesOf(clean));
  });

  it.each([
    ['{"resourceLogs":[{"scopeLogs":[]}]}', 'spans.other-signal'],
    ['{"gen_ai.operation.name":"chat","output":"Hi"}', 'spans.attributes-only'],
  ])('refuses %s', async (text, key) => {
    await expect(analyseContent(text)).rejects.toMatchObject({ reason: { key } });
  });
});

const requestOf = (id) => {
  const negative = protobuf.Writer.create().uint32(0x18).int64(-5).finish();
  const attribute = sized(9, sized(1, 'inquest.output'), sized(2, negative));
  return spanRequest(id, sized(5, 'café'), attribute, sized(99, 'unknown'));
};
const inPieces = (bytes) => ({
  name: 'data',
  async *open() {
    for (let at = 0; at < bytes.length; at += 7) yield bytes.subarray(at, at + 7);
  },
});

describe('OTLP protobuf', () => {
  const requests = [requestOf(2), requestOf(3)];

  it.each([
    ['bare', requests],
    ['length-prefixed', requests.map(framed)],
    ['compressed', requests.map((request) => framed(zstdCompressSync(request)))],
  ])('reads %s requests', async (_name, parts) => {
    const { tasks, rejections } = await readAll(inPieces(Buffer.concat(parts)));
    expect(rejections).toEqual([]);
    expect(tasks.get('01'.repeat(16)).events).toMatchObject([
      { id: '02'.repeat(8), name: 'café', output: -5 },
      { id: '03'.repeat(8) },
    ]);
  });

  it('keeps the messages around a damaged one and before a cut', async () => {
    const parts = [requests[0], Buffer.from([0x0a, 0x7f]), requests[1], requests[1]].map(framed);
    const { tasks, rejections } = await readAll(inPieces(Buffer.concat(parts).subarray(0, -3)));
    expect([...tasks.values()][0].events).toHaveLength(2);
    expect(rejections.map(({ line, reason }) => [line, reason.key])).toEqual([
      [2, 'spans.damaged-message'],
      [4, 'spans.cut-off'],
    ]);
  });

  it('rejects a span with an id of zeros, and refuses what is no request', () => {
    const batch = decodeOtlpRequest(Buffer.concat([requestOf(0), requestOf(2)]), 'protobuf');
    expect([batch.records.length, batch.rejected.length]).toEqual([1, 1]);
    expect(decodeOtlpRequest(Buffer.from('{}'), 'json').records).toEqual([]);
    expect(() => decodeOtlpRequest(Buffer.from('{}'), 'protobuf')).toThrow('spans.undecodable');
    expect(() => decodeOtlpRequest(Buffer.from('{"resourceSpans":1}'), 'json')).toThrow(
      'spans.undecodable',
    );
  });

  it('encodes replies', () => {
    const hex = (bytes) => Buffer.from(bytes).toString('hex');
    expect(hex(encodeOtlpResponse('protobuf'))).toBe('');
    expect(hex(encodeOtlpResponse('protobuf', { rejectedSpans: 2, errorMessage: 'x' }))).toBe(
      '0a050802120178',
    );
    expect(hex(encodeRpcStatus('protobuf', { code: 3, message: 'x' }))).toBe('0803120178');
  });
});

describe('invented Phoenix spans', () => {
  const span = (span_id, span_kind, value, [from, to]) => ({
    name: span_id,
    span_kind,
    context: { trace_id: 't', span_id },
    parent_id: span_id === 'root' ? null : 'root',
    start_time: from,
    end_time: to,
    attributes: { output: { value } },
  });

  it.each([
    ['We are not able to pay.', 'root'],
    ['no', 'duplicate'],
  ])('the answer “%s” is given by %s', async (answer, id) => {
    const spans = [span('root', 'AGENT', answer, [1, 9]), span('duplicate', 'LLM', 'no', [2, 3])];
    const { events } = await read(lines(...spans));
    expect(events.filter(({ kind }) => kind === 'output')).toMatchObject([{ id }]);
  });

  it('an annotation apart from its span is reported, and makes no task', async () => {
    const annotation = { span_id: 'root', name: 'confidence', result: { score: 0.5 } };
    const { events, causes } = await read(lines(annotation));
    expect([events, causes]).toEqual([[], [expect.stringContaining('Phoenix annotation')]]);
  });
});
