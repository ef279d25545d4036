import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { corpusPath, corpusTest } from '../../../corpus.ts';
import { lines, read } from '../reading.ts';
import { analyseContent, checkFormat, fixture } from './check-format.ts';

const entry = (uuid, parentUuid) => ({
  type: 'user',
  sessionId: 's',
  uuid,
  parentUuid,
  message: { role: 'user', content: uuid },
});
const written = fixture('coding-agent.jsonl').toString().trim().split('\n');

test('a doubt is followed through a sub-agent and a compaction', async () => {
  const { outline, findings, reading, events } = await checkFormat(
    'coding-agent',
    'coding-agent.jsonl',
  );
  expect(outline).toEqual([
    '1 reasoning Added context [plumbing]: The project uses tabs.',
    '2 input User message ← 1: Why does the build fail?',
    '3 reasoning Assistant thinking [opaque] ← 2',
    '4 tool Read [error] ← 3: No such file',
    '5 tool Bash ← 3: exit 2',
    '6 reasoning Sub-agent’s instructions @Explore ← 4,5: Find the cause.',
    '7 reasoning Sub-agent’s report @Explore [0.4] ← 6: Perhaps the linker. Confidence: 40%',
    '8 reasoning Task ← 7: Perhaps the linker.',
    '9 reasoning Summary of earlier turns ← 8: So far: the linker is at fault.',
    '10 output Assistant reply [0.9] ← 9: It is the linker. Confidence: 90%',
  ]);
  expect(findings).toEqual(['inflated: Sub-agent’s report → Assistant reply']);
  expect(reading.skipped).toEqual({ summary: 1, progress: 1, system: 1 });
  expect(events.flatMap(({ tokens }) => tokens ?? [])).toEqual([15, 15, 15, 15]);
});

test('ids hold as a log grows', async () => {
  const whole = await read(written.join('\n'));
  for (let count = 2; count < written.length; count++) {
    const { ids } = await read(written.slice(0, count).join('\n'));
    expect(ids).toEqual(whole.ids.slice(0, ids.length));
  }
});

test('a sub-agent’s own file may be read before its session', async () => {
  const own = (line) => line.includes('isSidechain');
  const { events } = await read(
    [...written.filter(own), ...written.filter((line) => !own(line))].join('\n'),
  );
  expect(events.find(({ name }) => name === 'Task').inferredParentIds).toEqual(['s2']);
});

test('a sub-agent that outlives its call follows it', async () => {
  const { events } = await read(written.join('\n').replace('09:00:11Z', '09:05:00Z'));
  expect(events.find(({ name }) => name === 'Task').kind).toBe('tool');
  expect(events.find(({ id }) => id === 's1').inferredParentIds).toEqual(['a4:call-1']);
});

test('late, missing and unnamed parents and repeated entries lose no step', async () => {
  const { events } = await read(
    lines(entry('b', 'a'), entry('a', 'gone'), entry('c'), { ...entry('b', 'a'), cwd: '/' }),
  );
  expect(events).toMatchObject([
    { id: 'a', parentIds: ['gone'] },
    { id: 'b', parentIds: ['a'] },
    { id: 'c', inferredParentIds: ['a'] },
  ]);
});

test('a cycle is cut with a warning', async () => {
  const { tasks } = await analyseContent(lines(entry('a', 'b'), entry('b', 'a')));
  expect(tasks.get('s').steps).toHaveLength(2);
  expect(tasks.get('s').warnings.map(({ key }) => key)).toEqual(['chats.cycle']);
});

// A call and its result are two entries and one step; a text with a call is one entry and two.
// So the count to match is of the entries that the steps were read from.
corpusTest('every entry of the recorded sessions reaches a step', async () => {
  const counts = {
    todowrite: [1, 11],
    'edge-cases': [2, 12],
    'subagent-file': [1, 2],
    'no-parent-links': [1, 7],
  };
  for (const [name, expected] of Object.entries(counts)) {
    const { tasks, events } = await read(
      readFileSync(corpusPath('traces', 'coding-agent', `${name}.jsonl`)),
    );
    const entries = new Set(events.flatMap(({ records }) => records));
    expect([Object.keys(tasks).length, entries.size]).toEqual(expected);
  }
});
