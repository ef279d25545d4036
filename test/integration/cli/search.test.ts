import { expect, test } from 'vitest';
import { corpusPath, corpusTest } from '../../corpus.ts';
import { chain, newUser, toLines } from './run-cli.ts';

// Invented.
const LOG = toLines([
  { task_id: 'a', event_id: 'one', output: 'late, and no refund' },
  { task_id: 'b', event_id: 'ask', kind: 'input', output: 'Hello' },
  {
    task_id: 'b',
    event_id: 'pay',
    name: 'Pay',
    output: 'A late refund\x1b[2J for ann@example.test',
  },
  { task_id: 'b', event_id: 'end', kind: 'outcome', correct: false },
]);

test('search prints the best match first, as JSON or as inert text', async () => {
  const { run, json, write } = newUser();
  const search = ['search', write('a.jsonl', LOG), '--query'];
  expect(await json([...search, 'late refund'])).toEqual({
    tasks: [
      { task_id: 'b', event_id: 'pay', snippet: 'A late refund\x1b[2J for ann@example.test' },
      { task_id: 'a', event_id: 'one', snippet: 'late, and no refund' },
    ],
  });
  expect((await json([...search, 'outcome:bad'])).tasks).toEqual([
    { task_id: 'b', event_id: null, snippet: 'Hello' },
  ]);
  const { stdout, stderr } = await run([...search, 'late refund', '--limit', '1']);
  expect(stdout).toBe('b · Pay · pay\n  Output  A late refund\\u001b[2J for ann@example.test\n\n');
  expect(stderr).toContain('2 tasks match; this is the best.');
});

test('search redacts its snippets, even of the words sought', async () => {
  const { json, write } = newUser();
  const args = [
    'search',
    write('a.jsonl', LOG),
    '--redact',
    'email',
    '--query',
    'ann@example.test',
  ];
  expect((await json(args)).tasks).toEqual([
    { task_id: 'b', event_id: 'pay', snippet: 'A late refund\x1b[2J for [email 1]' },
  ]);
});

test('search indexes a stored workspace, and keeps to a task or namespace', async () => {
  const { run, json, write } = newUser();
  await run(['import', write('a.jsonl', LOG)]);
  await run(['import', 'a.jsonl', '--namespace', 'night']);
  const search = ['search', '--query', 'refund'];
  expect((await json(search)).tasks).toHaveLength(4);
  expect((await json([...search, '--namespace', 'night', '--task', 'a'])).tasks).toMatchObject([
    { task_id: 'a', namespace: 'night' },
  ]);
  expect((await run([...search, '--task', 'z'])).code).toBe(2);
  expect((await run([...search, '--namespace', 'day'])).code).toBe(2);
});

test('search prints every match, and the step of a long task', async () => {
  const { json, write } = newUser();
  const many = Array.from({ length: 1001 }, (_, n) => ({ task_id: `t${n}`, output: 'needle' }));
  const long = [...chain('long', 3001), { task_id: 'long', event_id: 'z', output: 'needle' }];
  const file = write('a.jsonl', toLines([...many, ...long]));
  const { tasks } = await json(['search', file, '--query', 'needle']);
  expect(new Set(tasks.map(({ task_id }) => task_id)).size).toBe(1002);
  expect(tasks).toContainEqual({ task_id: 'long', event_id: 'z', snippet: 'needle' });
});

test('search says why it has nothing', async () => {
  const { run, write } = newUser();
  const search = (query) => run(['search', write('a.jsonl', LOG), '--query', query]);
  const said = (code, text) => ({ code, stdout: '', stderr: expect.stringContaining(text) });
  expect(await search('outcome:maybe')).toEqual(said(2, 'good, bad, unknown'));
  expect(await search(' ')).toEqual(said(2, '--query'));
  expect(await search('tool:pya')).toEqual(said(0, 'No task calls a tool named “pya”.'));
  expect(await search('absent')).toEqual(said(0, 'No task matches.'));
});

corpusTest(
  'search finds tau-bench runs by phrase, by filter and by a remembered sentence',
  async () => {
    const { json } = newUser();
    const file = corpusPath('tau-bench', 'gpt-4o-airline.json');
    const search = async (query) => (await json(['search', file, '--query', query])).tasks;
    const phrase = await search('"payment amount does not add up"');
    expect(phrase).toHaveLength(13);
    for (const { snippet } of phrase) expect(snippet).toContain('payment amount does not add up');
    const filtered = await search('tool:book_reservation outcome:bad');
    expect(filtered).toHaveLength(23);
    for (const { event_id } of filtered) expect(event_id).toMatch(/:call-/);
    expect((await search('I have two on the same day'))[0]).toMatchObject({
      task_id: 'task-31-trial-1@gpt-4o-airline',
      event_id: 'm2',
    });
  },
  120_000,
);
