import { describe, expect, it } from 'vitest';
import { assembleTask, memorySource, splitSource } from '../../../../importers/index.ts';
import { lines } from '../reading.ts';
import { spanId } from '../../../integration/engine/live/spans.ts';
import { analyseContent, checkFormat, misreadCase } from './check-format.ts';
import { CHAT, logsOf, logsProtobuf, otlpLog, otlpSpan, said, spansOf } from './otlp-requests.ts';
import { framed, sized, spanRequest } from './protobuf.ts';

const [SPANS, LOGS] = String(misreadCase('otel-content-in-logs.jsonl')).trim().split('\n');
const GRADED = { input: 'Grade claim 7', output: 'Minor. Confidence: 55%', confidence: 0.55 };

async function taskOf(content) {
  const { tasks, ...rest } = await analyseContent(content);
  expect(tasks.size).toBe(1);
  return { ...[...tasks.values()][0], ...rest };
}
const withLogs = (...logs) => taskOf(lines(spansOf(otlpSpan(1, CHAT)), logsOf(...logs)));
const keysOf = (warnings) => warnings.map(({ key }) => key);

async function storedFrom(...files) {
  const records = [];
  for (const content of files) {
    for await (const { format, records: own } of splitSource(memorySource('data', content), {}))
      for (const record of own)
        records.push({ ...record, key: records.length, file: 'data', format, options: {} });
  }
  return records;
}

describe('content that is sent as log records', () => {
  it.each([
    ['after', `${SPANS}\n${LOGS}`],
    ['before', `${LOGS}\n${SPANS}`],
    ['twice, around', `${LOGS}\n${SPANS}\n${LOGS}`],
  ])('joins its span when it comes %s it', async (_order, text) => {
    const { events } = await checkFormat('otlp', Buffer.from(text));
    expect(events).toMatchObject([{ ...GRADED, name: 'm', records: { length: 4 } }]);
    expect(events[0].extra.scores).toEqual([{ name: 'confidence', value: 0.55 }]);
  });

  it('joins its span from another file', async () => {
    expect(assembleTask(await storedFrom(LOGS, SPANS))).toMatchObject({
      events: [GRADED],
      warnings: [],
    });
  });

  it('is read from protobuf, bare or framed beside the spans', async () => {
    const logs = logsProtobuf('gen_ai.choice', 'Minor. Confidence: 55%');
    const spans = spanRequest(1, sized(5, 'chat'));
    const expected = { events: [{ name: 'chat', confidence: 0.55 }], warnings: [] };
    expect(await taskOf(Buffer.concat([framed(logs), framed(spans)]))).toMatchObject(expected);
    expect(assembleTask(await storedFrom(spans, logs))).toMatchObject(expected);
  });

  it('is shown under its span’s id, with a warning, if the span never comes', async () => {
    const { events, warnings } = await taskOf(LOGS);
    expect(events).toMatchObject([{ ...GRADED, id: '1111111111111111' }]);
    expect(keysOf(warnings)).toEqual(['spans.messages-without-span']);
  });

  it('is skipped if it names no span', async () => {
    const { rejections } = await withLogs({ ...said('Hi'), traceId: '', spanId: '' });
    expect(rejections).toMatchObject([{ line: 2, reason: { key: 'spans.log-without-span' } }]);
  });

  it('keeps a message that a prompt holds twice', async () => {
    const user = (content) => otlpLog('gen_ai.user.message', { content });
    const reply = otlpLog('gen_ai.assistant.message', { content: 'Sure?' });
    const { events } = await withLogs(user('yes'), reply, user('no'), reply, user('yes'));
    expect(events[0].input).toBe('yes');
  });

  it('takes the choice numbered 0, and an event’s name from its attributes', async () => {
    const first = otlpLog(
      undefined,
      { index: 0, message: { content: 'Minor' } },
      {
        'event.name': 'gen_ai.choice',
      },
    );
    expect((await withLogs(said('Major', 1), first)).events[0].output).toBe('Minor');
  });

  it('shows no text where the library was not asked to record any', async () => {
    const empty = [otlpLog('gen_ai.user.message', {}), otlpLog('gen_ai.choice', { message: {} })];
    const [event] = (await withLogs(...empty)).events;
    expect([event.input, event.output]).toEqual([undefined, undefined]);
  });

  it('joins the details of a streamed response, item by item', async () => {
    const details = (side, role, part) =>
      otlpLog('gen_ai.client.inference.operation.details', undefined, {
        [`gen_ai.${side}.messages`]: [{ role, parts: [part], finish_reason: 'stop' }],
      });
    const { events } = await withLogs(
      details('input', 'user', { type: 'text', content: GRADED.input }),
      details('output', 'assistant', { type: 'reasoning', content: 'Confidence: 20%' }),
      details('output', 'assistant', { type: 'text', content: GRADED.output }),
    );
    expect(events).toMatchObject([{ ...GRADED, extra: { reasoning: 'Confidence: 20%' } }]);
  });
});

describe('a tool that only the messages show', () => {
  const call = { id: 'c1', function: { name: 'track', arguments: '{"order":41}' } };
  const later = (log) => ({ ...log, spanId: spanId(3) });
  const run = (result, ...tools) =>
    lines(
      spansOf(otlpSpan(3, CHAT), otlpSpan(1, CHAT), ...tools),
      logsOf(
        otlpLog('gen_ai.choice', { message: { content: 'Confidence: 50%', tool_calls: [call] } }),
        later(otlpLog('gen_ai.tool.message', { id: 'c1', content: result })),
        later(said('Leeds. Confidence: 95%')),
      ),
    );
  const toolsOf = ({ events }) => events.filter(({ kind }) => kind === 'tool');

  it.each([
    ['Error: service down', 'error', 1],
    ['In Leeds', 'ok', 0],
  ])('is a step with the result “%s”', async (output, status, findings) => {
    const read = await checkFormat('otlp', Buffer.from(run(output)));
    expect(toolsOf(read)).toMatchObject([{ name: 'track', input: { order: 41 }, output, status }]);
    expect(read.findings).toHaveLength(findings);
  });

  it('is not doubled where it has a span', async () => {
    const task = await taskOf(run('In Leeds', otlpSpan(2, { 'gen_ai.tool.name': 'track' })));
    expect(toolsOf(task)).toMatchObject([{ id: spanId(2), output: 'In Leeds' }]);
  });
});

describe('an evaluation that is sent as a log record', () => {
  const evaluation = {
    ...otlpLog('gen_ai.evaluation.result', undefined, {
      'gen_ai.evaluation.name': 'confidence',
      'gen_ai.evaluation.score.value': 0.4,
      'gen_ai.response.id': 'r1',
    }),
    spanId: undefined,
  };

  it('finds its span by the response’s id', async () => {
    const span = otlpSpan(1, { ...CHAT, 'gen_ai.response.id': 'r1' });
    const { events } = await taskOf(lines(spansOf(span), logsOf(evaluation)));
    expect(events).toMatchObject([{ confidence: 0.4 }]);
  });

  it('is warned of if it finds none', async () => {
    const { events, warnings } = await withLogs(evaluation);
    expect(events.map(({ confidence }) => confidence)).toEqual([undefined]);
    expect(keysOf(warnings)).toEqual(['spans.evaluations-without-span']);
  });
});

describe('ordinary log records', () => {
  const ordinary = [
    { ...otlpLog(undefined, 'Listening'), traceId: 'f'.repeat(32) },
    otlpLog('page.view', { content: 'Home' }),
  ];

  it('are counted, and make no task and no step', async () => {
    const { events, reading } = await withLogs(...ordinary);
    expect(events.map(({ input, output }) => input ?? output)).toEqual([undefined]);
    expect(reading.skipped).toEqual({ 'log record': 1, 'page.view': 1 });
  });

  it('are refused when they are all that a file holds', async () => {
    await expect(analyseContent(lines(logsOf(...ordinary)))).rejects.toThrow('spans.other-signal');
  });
});
