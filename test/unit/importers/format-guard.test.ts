import { describe, expect, test } from 'vitest';
import { memorySource, readAll } from '../../../importers/index.ts';
import { lines, read } from './reading.ts';

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const prose = (n) => `Parcel ${n} left the depot in Leeds this morning. `.repeat(6);
const asked = { role: 'user', content: 'Where is my order?' };
const answered = { role: 'assistant', content: 'It is in Leeds.' };
const session = [asked, answered].map((message, n) => ({
  type: message.role,
  uuid: `u${n}`,
  sessionId: 's',
  message,
}));

async function outcomeOf(content) {
  const { reading, tasks } = await readAll(memorySource('log', content));
  return {
    format: reading.format,
    ids: [...tasks.values()].flatMap(({ events }) => events.map(({ id }) => id)),
    guard: reading.warnings.map(({ key }) => key).filter((key) => key.startsWith('guard.')),
  };
}

describe('a known format that leaves most of the text out', () => {
  test.each([
    ['work beside the messages', [{ messages: [asked], work: [{ seen: prose(1) }] }], 'seen'],
    ['text under another key', [{ messages: [{ ...asked, content: '', said: prose(1) }] }], 'said'],
    [
      'records that are no messages',
      [asked, answered, { type: 'tool_done', output: prose(1) }],
      'tool_done',
    ],
  ])('is warned of: %s', async (_name, records, key) => {
    expect((await read(lines(...records))).warnings).toEqual([
      expect.stringMatching(`read as Chat transcript, but most of its text .* “${key}”`),
    ]);
  });

  test('names the format in which a log goes on', async () => {
    const team = times(40, (n) => ({ type: 'TextMessage', source: 'a', content: prose(n) }));
    expect((await read(lines(...session, ...team))).warnings).toEqual([
      expect.stringMatching(/“TextMessage” \(first on line 3\)/),
      expect.stringMatching(/Some of its records are in the format AutoGen/),
    ]);
  });

  const table = JSON.stringify(
    times(40, (n) => ({ id: n, in: 'x' })),
    null,
    1,
  );
  test.each([
    ['tools', [{ messages: [asked, answered], tools: [{ description: prose(1) }] }]],
    ['a system prompt', [{ role: 'system', content: prose(1) }, asked, answered]],
    ['a repeated reply', [{ ...answered, content: prose(1), raw: [prose(1), prose(1)] }]],
    ['a result in JSON', [{ messages: [asked, { role: 'tool', content: table }] }]],
    ['a session’s notices', [...session, ...times(5, (n) => ({ type: 'note', text: prose(n) }))]],
  ])('is not seen in %s', async (_name, records) => {
    expect((await outcomeOf(lines(...records))).guard).toEqual([]);
  });
});

test.each([
  ['the reply', { input: 'Where is my order, please?', response: prose(1) }],
  ['the request', { inputs: { asked: prose(1) }, output: 'It is in Leeds, by the depot.' }],
])('plain events are warned of when %s goes unread', async (_name, record) => {
  expect((await outcomeOf(lines({ id: 1, ...record }))).guard).toEqual(['guard.unread']);
});

describe('plain events stay plain events', () => {
  const step = { trace_id: 't', id: 's1', action: 'look_up', observation: 'In Leeds.' };
  const plain = { format: 'inquest', ids: ['s1'], guard: [] };

  test.each([
    { source: 'agent', args: { order: 41 } },
    { source: 'planner', type: 'TextMessage' },
    { author: 'planner', invocation_id: 'i', actions: ['notify'] },
    { event: 'node_finished', workflow_run_id: 'w' },
    { kind: 'response', parts: ['a', 'b'] },
  ])('beside the keys %j', async (extra) => {
    expect(await outcomeOf(lines({ ...step, ...extra }))).toEqual(plain);
  });

  test.each([
    [{ schema_version: '1', session_id: 's', agent: 'desk' }, 'steps'],
    [{ app_name: 'shop', user_id: 'u', state: 'done' }, 'events'],
    [{ instance_id: 'i', test_result: 'pass' }, 'steps'],
    [{ eval: 'refunds', plan: 'nightly' }, 'events'],
  ])('under the header %j', async (header, list) => {
    expect(await outcomeOf(JSON.stringify({ ...header, [list]: [step] }))).toEqual(plain);
  });

  test.each([
    ['an agent and a kind', { ts: 1767261600, agent: 'desk', kind: 'check', region: 'north' }],
    ['a remark in its metadata', { task_id: 't', event_id: 1, metadata: { by: 'the night job' } }],
    ['a confidence in its payload', { type: 'step', payload: { answer: 'yes', confidence: 0.6 } }],
    ['a payload and no type', { ts: 1767261600, level: 'info', payload: { answer: 'yes' } }],
  ])('when thin, with %s', async (_name, record) => {
    expect(await outcomeOf(lines(record))).toMatchObject({ format: 'inquest', guard: [] });
  });
});
