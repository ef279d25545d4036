import { readFileSync } from 'node:fs';
import { inspect } from 'node:util';
import { describe, expect, it } from 'vitest';
import { memorySource, readAll } from '../../../../importers/index.ts';
import { corpusPath, corpusTest } from '../../../corpus.ts';
import { lines } from '../reading.ts';
import { spanId, traceId } from '../../../integration/engine/live/spans.ts';
import { analyseContent, checkFormat, misreadCase } from './check-format.ts';

const check = (format, text) => checkFormat(format, Buffer.from(text));

describe('Zipkin', () => {
  const span = { traceId: traceId(1), id: spanId(1), timestamp: 1790000000000000, tags: {} };

  it('gives a request, a failed call and an answer', async () => {
    const { events } = await checkFormat('zipkin', misreadCase('zipkin.json'));
    expect(events).toMatchObject([
      { agent: 'desk', input: 'Where is order 41?', end: { ms: 1767261609000 } },
      { output: 'track({"order":41})' },
      { kind: 'tool', name: 'track', input: { order: 41 }, status: 'error' },
      { kind: 'output', output: 'Order 41 is in Leeds.' },
    ]);
  });

  it('makes one step of the halves of a shared span, in a list of traces', async () => {
    const server = { ...span, name: 'serve', shared: true, tags: { error: '' } };
    const { events } = await check('zipkin', JSON.stringify([[server, { ...span, name: 'call' }]]));
    expect(events).toMatchObject([{ name: 'call', status: 'error' }]);
  });

  it.each([
    '"gen_ai.choice":{"content":"Minor"}',
    'gen_ai.choice: {"content":"Minor"}',
    'gen_ai.choice|{"content":"Minor"}|0',
    '{"gen_ai.choice": {"content": "Minor"}}',
  ])('reads the annotation %s as an event', async (value) => {
    const { events } = await check('zipkin', lines({ ...span, annotations: [{ value }] }));
    expect(events[0].output).toBe('Minor');
  });
});

describe('flat spans', () => {
  const ids = (id) => ({ traceId: traceId(1), spanId: spanId(id), scope: { name: 'strands' } });
  const span = (id, operation, more = {}) => ({
    ...ids(id),
    name: `${operation} track`,
    startTimeUnixNano: `179000000${id}000000000`,
    endTimeUnixNano: `179000000${id}500000000`,
    attributes: { 'gen_ai.operation.name': operation, ...more },
  });
  const log = (id, input, output) => ({
    ...ids(id),
    timeUnixNano: `179000000${id}500000000`,
    body: { input: { messages: [input] }, output: { messages: [output] } },
  });
  const reply = (text) => ({ role: 'assistant', content: { message: JSON.stringify([{ text }]) } });
  const agentCore = [
    span(1, 'execute_tool', { 'gen_ai.tool.status': 'error' }),
    span(2, 'chat'),
    log(1, { role: 'tool', content: { content: '{"order": 41}', id: 'c1' } }, reply('Down')),
    log(2, { role: 'user', content: { content: '[{"text": "Where?"}]' } }, reply('Leeds')),
    { ...ids(2), timeUnixNano: 1, body: 'Listening' },
  ];
  const logEvents = agentCore.map((one) => ({
    timestamp: 1,
    message: JSON.stringify(one),
    ingestionTime: 2,
  }));

  it.each([
    ['lines', lines(...agentCore)],
    ['a list under “spans”', JSON.stringify({ spans: agentCore })],
    ['CloudWatch’s log events', JSON.stringify({ events: logEvents })],
  ])('joins AgentCore’s spans and their content, from %s', async (_name, text) => {
    const { events, reading } = await check('flat-spans', text);
    expect(events).toMatchObject([
      { kind: 'tool', name: 'track', input: { order: 41 }, output: 'Down', status: 'error' },
      { kind: 'output', input: 'Where?', output: 'Leeds', start: { ms: 1790000002000 } },
    ]);
    expect(reading.skipped).toEqual({ 'log record': 1 });
  });

  it('reads Strands’ calls and results from its span events', async () => {
    const event = (event_name, attributes) => ({ event_name, attributes });
    const toolUse = { toolUseId: 'c1', name: 'track', input: { order: 41 } };
    const asks = [event('gen_ai.choice', { message: JSON.stringify([{ toolUse }]) })];
    const runs = [
      event('gen_ai.tool.message', { content: '{"order": 41}', id: 'c1' }),
      event('gen_ai.choice', { message: '[{"text": "Leeds"}]', id: 'c1' }),
    ];
    const text = lines(
      { ...span(1, 'chat'), span_events: asks },
      { ...span(2, 'execute_tool'), span_events: runs },
    );
    expect((await check('flat-spans', text)).events).toMatchObject([
      { output: 'track({"order":41})' },
      { kind: 'tool', input: { order: 41 }, output: 'Leeds', parentIds: [spanId(1)] },
    ]);
  });

  it('reads a page of Phoenix’s OTLP spans', async () => {
    const { events } = await checkFormat('flat-spans', misreadCase('phoenix-otlpv1-page.json'));
    expect(events).toMatchObject([{ name: 'grade', confidence: 0.55 }]);
  });

  it('leaves plain events that have a span’s ids', async () => {
    const event = { trace_id: 't', span_id: 's', start_time: 1, attributes: {}, confidence: 0.5 };
    expect((await analyseContent(lines(event))).reading.format).toBe('inquest');
  });

  corpusTest('a smolagents run has its calls, its answer and its tokens once', async () => {
    const file = readFileSync(corpusPath('agents', 'strands-evals-smolagents-spans.json'));
    const { events } = await checkFormat('flat-spans', file);
    expect(events.find(({ name }) => name === 'web_search').input).toEqual({
      query: 'population of Tokyo',
    });
    expect(events.some(({ kind }) => kind === 'output')).toBe(true);
    expect(events.reduce((sum, { tokens = 0 }) => sum + tokens, 0)).toBe(6419);
  });
});

describe('JavaScript’s console exporter', () => {
  const print = (...objects) => objects.map((one) => `${inspect(one, { depth: 3 })}\n`).join('');
  const span = (id, output, more = {}) => ({
    traceId: traceId(1),
    parentSpanContext: undefined,
    name: 'grade',
    id: spanId(id),
    kind: 0,
    timestamp: 1790000000000000 + id,
    duration: 1,
    attributes: { 'output.value': output },
    ...more,
  });
  const QUOTES = `It's "minor"`;

  it('reads a text in backticks', async () => {
    const { events } = await checkFormat('otel-sdk', misreadCase('js-console-exporter.txt'));
    expect(events).toMatchObject([{ output: "it's minor", confidence: 0.55 }]);
  });

  it('reads every text as Node prints it', async () => {
    const texts = [
      QUOTES,
      `${QUOTES} \`too\` \\x41 \u001b\t\${a}`,
      `${'A long line, with: Name { and [Object] => in it. '.repeat(2)}\n${QUOTES} +\n\n}\nend`,
    ];
    const state = { traceState: new Map([['a', 'b']]), status: Object.create(null) };
    const printed = print(...texts.map((text, at) => span(at + 1, text, state)));
    for (const content of [printed, Buffer.from(`\ufeff${printed}`, 'utf16le')]) {
      const { events, reading } = await check('otel-sdk', content);
      expect(events.map(({ output }) => output)).toEqual(texts);
      expect(reading.warnings).toEqual([]);
    }
  });

  it('marks a text that Node cut, and keeps the lines’ numbers', async () => {
    const printed = print(span(1, `${'a'.repeat(99)}\n`.repeat(101)));
    const { tasks, rejections } = await analyseContent(`${printed}Done\n`);
    expect([...tasks.values()][0].events[0].output).toMatch(/^[a\n]{10000}…$/);
    expect(rejections).toMatchObject([{ line: printed.split('\n').length }]);
  });

  it('joins a printed log record, and warns of what was too deep to print', async () => {
    const message = { content: 'Minor', tool_calls: [{ id: 'c1' }] };
    const log = { instrumentationScope: {}, traceId: traceId(1), spanId: spanId(1) };
    const printed = print({ ...log, eventName: 'gen_ai.choice', body: { message } }, span(1));
    const { events, reading } = await check('otel-sdk', printed);
    expect(events).toMatchObject([{ name: 'grade', output: 'Minor' }]);
    expect(reading.warnings).toMatchObject([{ key: 'spans.printed-in-part' }]);
  });

  it('says that such a file cannot be followed', async () => {
    const source = memorySource('out.txt', print(span(1, QUOTES)));
    await expect(readAll({ ...source, follow: source.open })).rejects.toThrow(
      'spans.console-followed',
    );
  });
});
