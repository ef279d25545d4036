import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { memorySource, readAll } from '../../../importers/index.ts';
import { lines, read } from './reading.ts';

const PROSE = 'The parcel left the depot in Leeds this morning. '.repeat(6);
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

async function guardOf(content, options) {
  const { reading } = await readAll(memorySource('log', content), options);
  return reading.warnings.map(({ key }) => key).filter((key) => key.startsWith('guard.'));
}

describe('a file of an unknown format', () => {
  test.each([
    ['an id beside the content', (n) => ({ id: n, speaker: 'desk', body: { says: 'Hello' } })],
    ['a time beside the content', (n) => ({ ts: 1767261600 + n, level: 'info', msg: 'started' })],
    ['envelopes', (n) => ({ timestamp: 1767261600 + n, type: 'turn', payload: { says: 'Hi' } })],
    ['a task id alone', () => ({ task_id: 't', event: 'tick', data: { node: 'a' } })],
  ])('is not taken for events: %s', async (_name, make) => {
    expect(await guardOf(lines(...times(3, make)))).toEqual(['guard.unknown-format']);
  });

  test('is told of by its first line and the keys that hold most', async () => {
    const records = [{ output: 'fine' }, ...times(2, (id) => ({ id, who: 'a', body: PROSE }))];
    expect((await read(lines(...records))).warnings[0]).toMatch(
      /does not know this file’s format.* line 2\. Their content is under “body”, “who”\. .*--map/,
    );
  });

  test('is judged whole, and not by its start', async () => {
    const own = times(300, (id) => ({ id, output: 'fine' }));
    const foreign = times(900, (id) => ({ id, body: PROSE }));
    expect(await guardOf(lines(...own, ...foreign))).toEqual(['guard.unknown-format']);
    expect(await guardOf(lines(...foreign.slice(0, 250), ...own, ...own, ...own))).toEqual([]);
  });

  test('is read once it is mapped, and only warned of once it is vouched for', async () => {
    const log = lines(...times(3, (id) => ({ id, body: PROSE })));
    expect(await guardOf(log, { map: { output: 'body' } })).toEqual([]);
    expect(await guardOf(log, { map: {} })).toEqual(['guard.unread']);
    expect(await guardOf(log, { tasks: 'one' })).toEqual(['guard.unread']);
  });

  test.each([
    [{ ts: 1767261600000, type: 'say', say: 'text', text: PROSE }, /a file from Cline/],
    [{ title: 'Order 41', mapping: {}, current_node: 'a' }, /a file from ChatGPT/],
    [
      { id: 7, dialogue: [{ role: 'user', content: PROSE }] },
      /under “dialogue” is in the format Chat transcript/,
    ],
  ])('is named where it can be told: %#', async (record, name) => {
    expect((await read(lines(record))).warnings.join()).toMatch(name);
  });

  test('is named where a known format begins too late to be seen', async () => {
    const chatter = times(25, (id) => ({ id, level: 'debug' }));
    const turns = times(15, () => ({ role: 'user', content: 'Hello' }));
    const { warnings } = await read(lines(...chatter, ...turns));
    expect(warnings[0]).toMatch(/does not know this file’s format/);
    expect(warnings[1]).toMatch(/Some of its records are in the format Chat transcript/);
  });
});

test.each([
  ['a chain', (n) => ({ task_id: 't', event_id: n, content: 'Where is my order?' })],
  ['named spans', (n) => ({ trace_id: 't', id: n, name: 'call', details: { asked: 'x' } })],
  ['a type as the output', (n) => ({ id: n, observation: 'run', content: PROSE })],
  [
    'steps inside a step',
    (n) => ({ id: n, output: 'It is in Leeds, by the depot.', log: [{ PROSE }] }),
  ],
])('steps whose content goes unread are warned of: %s', async (_name, make) => {
  expect(await guardOf(lines(...times(3, make)))).toEqual(['guard.unread']);
});

test('a small list inside a large object is not passed off as the file', async () => {
  const log = { plan: { steps: [{ name: 'ask' }] }, result: PROSE.repeat(20) };
  expect((await read(JSON.stringify(log))).warnings).toEqual([
    expect.stringMatching(/Only a list inside this file was read.* (?:99|100)% /),
  ]);
});

describe('a thin log of our own passes', () => {
  test.each([
    ['ids alone', (n) => ({ task_id: 't', event_id: n })],
    ['short names for ids', (n) => ({ id: n + 1, parent_id: n, ts: 1767261600 + n })],
    ['a label beside the ids', (n) => ({ task_id: 't', id: n, region: 'north' })],
    ['metadata', (n) => ({ trace_id: 't', id: n, name: 'route', metadata: { region: 'north' } })],
    ['a remark', (n) => ({ task_id: 't', event_id: n, kind: 'check', note: 'seen by two people' })],
    ['a confidence', (n) => ({ id: n, confidence: 55, prompt: PROSE, raw: [{ PROSE }] })],
    ['a long context', (id) => ({ id, input: 'Where is order 41?', output: 'In Leeds.', PROSE })],
    ['an envelope with a sender', () => ({ from_agent: 'a', type: 'note', payload: { a: 1 } })],
  ])('%s', async (_name, make) => {
    expect(await guardOf(lines(...times(3, make)))).toEqual([]);
  });

  test.each(['../../cases/carriers/', '../../cases/faults/', '../../../assets/samples/'])(
    'every file in %s',
    async (folder) => {
      const place = new URL(folder, import.meta.url);
      const logs = readdirSync(place).filter((name) => /\.(?:jsonl?|csv)$/.test(name));
      expect(logs).not.toEqual([]);
      for (const name of logs)
        expect(await guardOf(readFileSync(new URL(name, place))), name).toEqual([]);
    },
  );
});
