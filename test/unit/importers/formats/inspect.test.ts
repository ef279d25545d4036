import { describe, expect, it } from 'vitest';
import { scoresOf } from '../../../../shared/analysis/steps/outcome.ts';
import { itemOf } from '../../../../shared/analysis/steps/test-item.ts';
import { zipOf, ZSTD } from '../read/archives.ts';
import { read } from '../reading.ts';
import { checkFormat, misreadCase } from './check-format.ts';

const ASKED = { role: 'user', content: 'Where is order 41?' };
const reply = (content, more = {}) => ({ role: 'assistant', content, ...more });
const sample = (more = {}) => ({
  id: 41,
  epoch: 1,
  input: ASKED.content,
  target: 'Leeds',
  messages: [ASKED, reply('Leeds')],
  ...more,
});
const header = (spec = {}) => ({
  version: 2,
  eval: { task: 'orders', model: 'acme/m1', run_id: 'r1', ...spec },
  plan: { steps: [] },
});
const log = (samples, spec = {}) => Buffer.from(JSON.stringify({ ...header(spec), samples }));
const modelEvent = (message, total_tokens) => ({
  event: 'model',
  timestamp: '2026-01-01T10:00:00Z',
  output: { model: 'm1', choices: [{ message }], usage: { total_tokens } },
});
const CALL = reply('', { tool_calls: [{ id: 'c1', function: 'track', arguments: { order: 41 } }] });
const TOOL_EVENT = { event: 'tool', id: 'c1', function: 'track', result: 'attachment://ab' };

describe('Inspect', () => {
  it('reads a call that timed out, and an outcome that is not correct', async () => {
    const { outline, events } = await checkFormat('inspect', misreadCase('inspect-log.json'));
    expect(outline).toEqual([
      '1 input User message: Where is order 41?',
      '2 tool track [timeout] ← 1: The tracking service is down.',
      '3 output Assistant reply ← 2: Order 41 is in Leeds.',
      '4 outcome Outcome ← 3: {"match":"I"}',
    ]);
    expect(events.at(-1)).toMatchObject({ correct: false, input: { target: 'York' } });
  });

  it('makes epochs repeats of one item, and keeps two logs apart', async () => {
    const samples = [sample(), sample({ epoch: 2 })];
    const first = await checkFormat('inspect', log(samples));
    const second = await checkFormat('inspect', log(samples, { run_id: 'r2', model: 'acme/m2' }));
    const tasks = new Map([...first.tasks, ...second.tasks]);
    expect(tasks.size).toBe(4);
    const items = [...tasks.values()].map(({ events }) => itemOf(events).itemKey);
    expect(new Set(items)).toEqual(new Set(['["orders","41"]']));
    expect([first, second].map(({ events }) => events[0]?.version)).toEqual(['acme/m1', 'acme/m2']);
  });

  it.each([
    ['C', true, 1],
    ['N', false, 0],
    ['P', undefined, 0.5],
    [0.7, undefined, 0.7],
    [-1, undefined, -1],
    [true, true, true],
  ])('takes the score %s as the outcome', async (value, correct, score) => {
    const scores = { match: { value }, style: { value: { tone: 4 } } };
    const { tasks, events } = await checkFormat('inspect', log([sample({ scores })]));
    expect(events.at(-1)?.correct).toBe(correct);
    const [task] = tasks.values();
    expect(Object.fromEntries(scoresOf(task!.steps))).toEqual({ match: score, 'style.tone': 4 });
  });

  it('reads the calls of an agent that left no messages, without its grader’s', async () => {
    const events = [
      modelEvent(CALL, 10),
      TOOL_EVENT,
      modelEvent(reply('In Leeds.'), 20),
      { event: 'span_begin', type: 'scorers' },
      modelEvent(reply('GRADE: C'), 500),
    ];
    const written = log([sample({ messages: [], events, attachments: { ab: 'Leeds depot' } })]);
    const read = await checkFormat('inspect', written);
    expect(read.outline).toEqual([
      '1 input User message: Where is order 41?',
      '2 tool track ← 1: Leeds depot',
      '3 output Assistant reply ← 2: In Leeds.',
    ]);
    expect(read.events.map(({ tokens }) => tokens)).toEqual([undefined, 10, 20]);
  });

  it('counts the calls that the messages leave out', async () => {
    const events = [modelEvent(CALL, 10), TOOL_EVENT, modelEvent(reply('Leeds'), 20)];
    const read = await checkFormat('inspect', log([sample({ events })]));
    expect(read.reading.skipped).toEqual({ 'model event': 1, 'tool event': 1 });
    expect(read.events.at(-1)?.tokens).toBe(20);
  });

  it('reads hidden reasoning, a provider’s tool, an urging and a submission', async () => {
    const messages = [
      ASKED,
      reply([
        { type: 'reasoning', reasoning: 'gAAAA', redacted: true },
        {
          type: 'tool_use',
          id: 's',
          name: 'web_search',
          arguments: '{}',
          result: '',
          error: 'Down',
        },
        { type: 'text', text: 'Perhaps Leeds.' },
      ]),
      { role: 'user', content: '\nPlease proceed to the next step using your best judgement.' },
      reply('', { tool_calls: [{ id: 'c', function: 'submit', arguments: { answer: 'Leeds' } }] }),
      { role: 'tool', tool_call_id: 'c', function: 'submit', content: 'Leeds' },
    ];
    expect((await checkFormat('inspect', log([sample({ messages })]))).outline).toEqual([
      '1 input User message: Where is order 41?',
      '2 reasoning Assistant thinking [opaque] ← 1',
      '3 tool web_search [error] ← 2: Down',
      '4 reasoning Assistant reply ← 3: Perhaps Leeds.',
      '5 reasoning Added context [plumbing] ← 4: Please proceed to the next step using your best j…',
      '6 output submit ← 5: Leeds',
    ]);
  });

  it('shows a sample’s error and its limit, and gives no verdict', async () => {
    const failed = sample({ messages: [ASKED], error: { message: 'The sandbox died.' } });
    const limited = sample({ id: 42, limit: { type: 'token', limit: 100 } });
    const { outline, events } = await checkFormat('inspect', log([failed, limited]));
    expect(outline).toEqual([
      '1 input User message: Where is order 41?',
      '2 reasoning Failed request [error] ← 1: The sandbox died.',
      '1 input User message: Where is order 41?',
      '2 output Assistant reply ← 1: Leeds',
      '3 outcome Outcome ← 2: {"limit":{"type":"token","limit":100}}',
    ]);
    expect(events.some(({ correct }) => correct !== undefined)).toBe(false);
  });

  it('reads a log whose header is too long to look past', async () => {
    const long = log([sample()], { metadata: 'x'.repeat(2 ** 20) });
    expect((await checkFormat('inspect', long)).events[0]?.suite).toBe('orders');
  });

  it.each(['header.json', '_journal/start.json'])(
    'reads an .eval file by its %s, as the same tasks as its JSON',
    async (path) => {
      const samples = [sample(), sample({ epoch: 2 })];
      const archive = zipOf(
        ['samples/41_epoch_1.json', JSON.stringify(samples[0])],
        ['samples/41_epoch_2.json', JSON.stringify(samples[1]), { method: ZSTD }],
        ['summaries.json', '[]'],
        [path, JSON.stringify(header())],
      );
      const packed = await checkFormat('inspect', archive);
      const plain = await checkFormat('inspect', log(samples));
      expect([...packed.tasks.keys()]).toEqual([...plain.tasks.keys()]);
      expect(packed.events).toEqual(plain.events);
    },
  );

  it('refuses a log without samples', async () => {
    await expect(read(JSON.stringify(header()))).rejects.toMatchObject({
      reason: { key: 'frameworks.no-samples' },
    });
  });
});
