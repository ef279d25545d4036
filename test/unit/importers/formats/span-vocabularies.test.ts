import { describe, expect, it } from 'vitest';
import { lines } from '../reading.ts';
import { analyseContent, checkFormat, misreadCase } from './check-format.ts';
import { CHAT, otlpSpan, spansOf } from './otlp-requests.ts';

const readCase = (name, format = 'otlp') => checkFormat(format, misreadCase(name));
const taskOf = async (...spans) =>
  [...(await analyseContent(lines(spansOf(...spans)))).tasks.values()][0];
const eventOf = async (attributes) => (await taskOf(otlpSpan(1, attributes))).events[0];

describe('attributes of the tracing products’ SDKs', () => {
  it('reads Langfuse’s kinds, content and failures', async () => {
    expect((await readCase('langfuse-sdk-otlp.json')).events).toMatchObject([
      { agent: 'desk', input: 'Where is order 41?', output: 'Order 41 is in Leeds.' },
      { kind: 'tool', name: 'track', input: { order: 41 }, status: 'error' },
      { kind: 'output', output: 'Order 41 is in Leeds.', status: 'ok' },
    ]);
  });

  it.each([
    [{ input: 5, output: 2, input_cached_tokens: 3 }, 10],
    [{ input: 5, output: 2, total: 7 }, 7],
    [{ prompt_tokens: 5, completion_tokens: 2, total_tokens: 7 }, 7],
    [{}, undefined],
  ])('counts Langfuse’s usage %j once', async (usage, tokens) => {
    const event = await eventOf({ 'langfuse.observation.usage_details': JSON.stringify(usage) });
    expect(event.tokens).toBe(tokens);
  });

  it('reads MLflow’s, which are JSON throughout', async () => {
    expect((await readCase('mlflow-spans-over-otlp.json')).events).toMatchObject([
      { agent: 'triage', input: { q: 'Grade claim 7' } },
      { kind: 'output', agent: 'triage', output: 'minor', confidence: 0.55 },
    ]);
    const tool = { 'mlflow.spanType': '"TOOL"', 'mlflow.spanOutputs': '"Error: no such order"' };
    expect(await eventOf(tool)).toMatchObject({ kind: 'tool', status: 'error' });
  });

  it('reads Phoenix’s annotation of a trace', async () => {
    const { events } = await readCase('phoenix-trace-annotation.jsonl', 'phoenix');
    expect(events).toMatchObject([{ confidence: 0.55 }]);
  });
});

describe('a model’s answer', () => {
  it('is kept apart from its reasoning', async () => {
    expect((await readCase('openinference-reasoning.json')).events).toMatchObject([
      {
        output: 'Minor. Confidence: 90%',
        confidence: 0.9,
        extra: { reasoning: expect.stringContaining('40%') },
      },
    ]);
  });

  it('is the first of rival choices', async () => {
    expect((await readCase('genai-rival-choices.json')).events).toMatchObject([
      { output: 'Minor. Confidence: 55%', confidence: 0.55 },
    ]);
  });

  it('may be written as several messages, one for each part', async () => {
    const messages = ['reasoning', 'text'].map((type) => ({
      role: 'assistant',
      parts: [{ type, content: `The ${type}` }],
      finish_reason: 'stop',
    }));
    expect(await eventOf({ ...CHAT, 'gen_ai.output.messages': messages })).toMatchObject({
      output: 'The text',
      extra: { reasoning: 'The reasoning' },
    });
  });

  it('stands inside Vercel’s step, which is an internal span', async () => {
    const { events } = await readCase('vercel-7-steps.json');
    expect(events.filter(({ plumbing }) => plumbing)).toMatchObject([{ name: 'step 1' }]);
    expect(events[2]).toMatchObject({ kind: 'output', confidence: 0.55 });
  });
});

describe('messages that an attribute limit has cut', () => {
  it('give what is there, with a warning', async () => {
    const { events, tasks } = await readCase('truncated-messages.json');
    expect(events[1]).toMatchObject({
      input: 'Where is or…',
      output: 'Order 41 is in Leeds. Confidence: 90%. It left…',
      confidence: 0.9,
    });
    expect([...tasks.values()][0].warnings).toEqual([
      { key: 'spans.messages-cut', values: { count: 1, first: '00000000000000a2' } },
    ]);
  });

  it('give a start of the text and no wrong figure, wherever the cut falls', async () => {
    const text = 'Say "é\\" \u0001. Confidence: 0.85';
    const whole = JSON.stringify([{ role: 'assistant', content: text, index: 12 }]);
    for (let end = whole.indexOf('Say') + 1; end < whole.length; end++) {
      const event = await eventOf({ ...CHAT, 'gen_ai.output.messages': whole.slice(0, end) });
      expect(text.startsWith(event.output.replace(/…$/, '')), event.output).toBe(true);
      expect([undefined, 0.85], event.output).toContain(event.confidence);
    }
  });

  it('are not seen in other JSON that ends early', async () => {
    const task = await taskOf(otlpSpan(1, { 'output.value': '{"rows": [1, 2' }));
    expect(task).toMatchObject({ events: [{ output: '{"rows": [1, 2' }], warnings: [] });
  });
});

describe('what LangGraph raises to pause or to hand over', () => {
  it('is no failure, and keeps its question', async () => {
    const { events } = await readCase('graph-interrupt-otlp.json');
    expect(events.map(({ status }) => status)).toEqual(['ok', 'ok', 'ok']);
    expect(events[2].extra).toEqual({ raised: expect.stringContaining('Approve a refund') });
  });

  const ids = { traceId: 'a'.repeat(32), spanId: 'b'.repeat(16) };
  const context = { trace_id: ids.traceId, span_id: ids.spanId };
  const failing = (text) => [
    spansOf({ ...ids, status: { code: 2, message: text } }),
    {
      traceID: ids.traceId,
      spanID: ids.spanId,
      operationName: 'ask',
      tags: [{ key: 'error', value: text }],
    },
    { traceId: ids.traceId, id: ids.spanId, timestamp: 1, tags: { error: text } },
    { context, span_kind: 'TOOL', status_code: 'ERROR', status_message: text },
    { context, kind: 'SpanKind.INTERNAL', status: { status_code: 'ERROR', description: text } },
    { ...context, start_time: 1, attributes: {}, status: { code: 'ERROR', message: text } },
  ];

  it.each([
    ["GraphInterrupt((Interrupt(value='Approve?'),))", 'ok'],
    ["ParentCommand: Command(graph='desk', goto='refunds')", 'ok'],
    ['ValueError: no such order', 'error'],
  ])('%s is %s in every format', async (text, status) => {
    const read = await Promise.all(failing(text).map((span) => analyseContent(lines(span))));
    expect(new Set(read.map(({ reading }) => reading.format)).size).toBe(6);
    for (const { tasks } of read) expect([...tasks.values()][0].events).toMatchObject([{ status }]);
  });
});
