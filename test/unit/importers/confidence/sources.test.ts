import { describe, expect, test } from 'vitest';
import { memorySource, readAll } from '../../../../importers/index.ts';
import { writeEvent } from '../../../../shared/model/events/write-event.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';
import { lines, read, step } from '../reading.ts';

const words = wordsFor('en', 'cli');
const span = (index, attributes) => ({
  traceId: 'a'.repeat(32),
  spanId: String(index + 1).padStart(16, '0'),
  name: 'step',
  attributes: Object.entries(attributes).map(([key, value]) => ({
    key,
    value: { stringValue: String(value) },
  })),
});
const otlp = (all) =>
  lines({ resourceSpans: [{ scopeSpans: [{ spans: all.map((one, at) => span(at, one)) }] }] });

describe.each([
  ['attributes', (figures) => otlp(figures.map((confidence) => ({ confidence })))],
  [
    'our own outputs',
    (figures) => lines(...figures.map((one, at) => step(at, { output: `Confidence: ${one}` }))),
  ],
])('the scale of bare numbers in %s', (_, write) => {
  test.each([
    [[0.55, 1], {}, [0.55, 1], false],
    [[1, 55, 93], {}, [0.01, 0.55, 0.93], false],
    [[0.5, 0.6, 85], {}, [0.5, 0.6, undefined], true],
    [[0.5, 60, 85], {}, [0.005, 0.6, 0.85], true],
    [[4, 5], {}, [undefined, undefined], true],
    [[4, 5], { scale: 'percent' }, [0.04, 0.05], false],
    [[85], { scale: 'unit' }, [undefined], true],
    [[1], {}, [1], true],
  ])('%j with %j', async (figures, options, expected, warns) => {
    const { tasks, reading } = await readAll(memorySource('log', write(figures)), options);
    const [task] = tasks.values();
    expect(task.events.map(({ confidence }) => confidence)).toEqual(expected);
    const warnings = [...reading.warnings, ...task.warnings].map((one) => words.say(one));
    expect(warnings.some((warning) => warning.includes('--scale'))).toBe(warns);
  });
});

test('a parent may be named by its inquest.event_id', async () => {
  const { events } = await read(otlp([{ 'inquest.event_id': 'a' }, { 'inquest.parent_id': 'a' }]));
  expect(events[1].parentIds).toEqual([events[0].id]);
});

describe('our own format', () => {
  test('a confidence key prevails, and the output stays as written', async () => {
    const output = { answer: 'minor', confidence: 0.4, caveats: ['No scan'] };
    const { events } = await read(
      lines(step('a', { output }), step('b', { output, confidence: 0.9 })),
    );
    expect(events).toMatchObject([
      { output, confidence: 0.4, caveats: ['No scan'] },
      { output, confidence: 0.9, caveats: ['No scan'] },
    ]);
  });

  test('an export reads back as it was, whatever its outputs say', async () => {
    const event = { id: 'a', kind: 'output', status: 'ok', output: 'Confidence: 85%' };
    const { events } = await read(lines(writeEvent('t', event)));
    expect(events).toEqual([{ ...event, records: [1] }]);
  });

  test('hedges and containers are opt-in', async () => {
    const log = lines(step('c', { parent_id: ['a', 'b'], output: 'Perhaps a sprain.' }));
    const [plain] = (await read(log)).events;
    expect([plain.containerId, plain.caveats]).toEqual([undefined, undefined]);
    expect((await read(log, { hedges: true, containers: true })).events).toMatchObject([
      { containerId: 'a', parentIds: ['b'], caveats: ['Perhaps a sprain.'] },
    ]);
  });
});

describe('what the import report advises is read', () => {
  const keys = { 'inquest.confidence': 0.72, 'inquest.evidence': ['Clinic note'] };
  const encoded = Object.fromEntries(
    Object.entries(keys).map(([key, value]) => [key, JSON.stringify(value)]),
  );
  const answer = 'A sprain.\n{"confidence": 0.72, "evidence": ["Clinic note"], "caveats": []}';
  test.each([
    [
      'Langfuse',
      {
        observations: [
          {
            id: 'a',
            traceId: 't',
            type: 'SPAN',
            parentObservationId: null,
            startTime: '2025-01-01T00:00:00Z',
            metadata: keys,
          },
        ],
      },
    ],
    ['LangSmith', { id: 'a', trace_id: 't', run_type: 'chain', extra: { metadata: keys } }],
    [
      'MLflow',
      { info: { trace_id: 't' }, data: { spans: [{ span_id: 'a', attributes: encoded }] } },
    ],
    [
      'OpenAI Agents',
      {
        object: 'trace.span',
        id: 'a',
        trace_id: 't',
        span_data: { type: 'custom', name: 'classify', data: keys },
      },
    ],
    [
      'a transcript',
      {
        messages: [
          { role: 'user', content: 'Grade it.' },
          { role: 'assistant', content: answer },
        ],
      },
    ],
  ])('in %s', async (_, record) => {
    const { events } = await read(lines(record));
    expect(events.at(-1)).toMatchObject({ confidence: 0.72, evidence: [{ text: 'Clinic note' }] });
  });
});

test('a score that is a record of its own settles the scale', async () => {
  const observations = [
    { id: 'a', traceId: 't', type: 'GENERATION', startTime: '2025-01-01T00:00:00Z' },
  ];
  const scores = [
    {
      id: 's',
      traceId: 't',
      observationId: 'a',
      name: 'confidence',
      value: 85,
      dataType: 'NUMERIC',
    },
  ];
  const { events, options } = await read(lines({ observations, scores }));
  expect([events[0].confidence, options.scale]).toEqual([0.85, 'percent']);
});
