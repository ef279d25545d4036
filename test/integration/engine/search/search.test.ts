import { expect, it } from 'vitest';
import { snippetOf } from '../../../../shared/task/search/matches.ts';
import { queryTerms } from '../../../../shared/task/search/terms.ts';
import { manyPairs, scratch, taskRef, WRITER_SCRIPT } from '../scratch.ts';

// Invented.
const LOG = [
  {
    task_id: 'task-10',
    event_id: 'a',
    name: 'Read form',
    output: '申请人被鉴定为十级伤残。',
    version: 'v1',
    confidence: 0.3,
    timestamp: '2026-01-01T10:00:00Z',
  },
  {
    task_id: 'task-10',
    event_id: 'b',
    parent_id: 'a',
    confidence: 0.9,
    fields: { claim_type: 'Injury' },
    timestamp: '2026-01-01T10:01:00Z',
  },
  { task_id: 'task-10', event_id: 'c', parent_id: 'b', kind: 'outcome', correct: false },
  {
    task_id: 'task-2',
    event_id: 'a',
    input: { order: ['CLM-2291', 'first\nsecond'] },
    version: 'v2',
    confidence: 0.55,
    timestamp: '2026-01-02T10:00:00Z',
  },
  {
    task_id: 'task-2',
    event_id: 'b',
    parent_id: 'a',
    evidence: [{ id: 'e', text: 'Café receipt, NOT a claim of any type' }],
    fields: { claim_type: 'injury-free' },
  },
  { task_id: 'third', event_id: 'a', output: '十级，级伤，伤残' },
];

const indexed = (engine) =>
  expect.poll(() => engine.call('search.unindexed', {}), { timeout: 20_000 }).toBe(0);
const found = (engine, text) => engine.ids({ filter: { text }, sort: 'id' });

async function opened(options = {}) {
  const temp = scratch({ indexing: true, ...options });
  const engine = await temp.open();
  const { report } = await engine.add(temp.log('a.jsonl', LOG));
  await indexed(engine);
  return { temp, engine, report };
}

it('finds words, their beginnings and Chinese, and reads no query as syntax', async () => {
  const { engine } = await opened({ writerScript: WRITER_SCRIPT });
  for (const [text, ids] of [
    ['伤残', ['task-10', 'third']],
    ['残', ['task-10', 'third']],
    ['鉴', ['task-10']],
    ['被鉴定 read', ['task-10']],
    ['残伤', []],
    ['RECEI', ['task-2']],
    ['cafe', ['task-2']],
    ['ｃｌｍ-22', ['task-2']],
    ['2291', ['task-2']],
    ['second', ['task-2']],
    ['type_claim', []],
    ['ask-', ['task-2', 'task-10']],
    ['receipt NOT', ['task-2']],
    ['receipt OR form', []],
    ['"receipt', ['task-2']],
    ['tokens:receipt', []],
    ['*', []],
    ['(^"\0\ud800', []],
  ])
    expect(await found(engine, text), text).toEqual(ids);
});

it('confirms each hit in its task, and quotes it', async () => {
  const { engine } = await opened();
  expect((await engine.call('search.workspace', { text: '十级伤残' })).hits).toEqual([
    {
      task: taskRef('task-10'),
      step: { id: 'a', name: 'Read form' },
      snippet: { part: 'output', pieces: ['申请人被鉴定为', '十级伤残', '。'] },
    },
  ]);
  const steps = (text) => engine.call('search.steps', { task: taskRef('task-2'), text });
  expect(await steps('eceip')).toMatchObject({ steps: [1], partial: false });
  expect(await steps('receipt 2291')).toMatchObject({ steps: [0, 1], partial: true });
  expect(await steps('absent')).toMatchObject({ steps: [], partial: false });
});

it('marks the right letters where folding changes the length', () => {
  const text = 'ﬁne ㍿ Cafe\u0301 <b>';
  expect(snippetOf([{ part: 'input', text }], queryTerms('café')).pieces).toEqual([
    'ﬁne ㍿ ',
    'Cafe\u0301',
    ' <b>',
  ]);
});

it('finds notes', async () => {
  const { temp, engine } = await opened();
  temp.withDatabase((db) =>
    db.exec(`INSERT INTO notes VALUES ('', 'task-2', 'n', 'b', 'Ask Émile', 0)`),
  );
  expect((await engine.call('search.workspace', { text: 'emile' })).hits).toMatchObject([
    { task: taskRef('task-2'), step: { id: 'b' }, snippet: { part: 'note' } },
  ]);
  temp.withDatabase((db) => db.exec(`UPDATE notes SET event_id = NULL`));
  expect(await engine.call('search.steps', { task: taskRef('task-2'), text: 'emile' })).toEqual({
    steps: [],
    partial: false,
    inTaskNote: true,
  });
});

it('builds no index unless asked, resumes on opening, and keeps it through new settings', async () => {
  const temp = scratch();
  const first = await temp.open();
  await first.add(temp.log('a.jsonl', manyPairs(30)));
  await first.settled();
  expect(await first.call('search.unindexed', {})).toBe(30);
  await first.close();
  const second = await temp.open({ indexing: true });
  await indexed(second);
  await second.close();

  const third = await temp.open();
  await third.call('settings.set', { settings: { rise: 0.5 } });
  await third.settled();
  expect(await third.call('search.unindexed', {})).toBe(0);
  expect(await found(third, 'scout')).toHaveLength(30);
});

it('follows a task that grows and shrinks, and keeps no word of a removed import', async () => {
  const { temp, engine, report } = await opened();
  const more = await engine.add(
    temp.log('b.jsonl', [{ task_id: 'task-2', event_id: 'z', output: 'quokka' }]),
  );
  await indexed(engine);
  expect(await found(engine, 'quokka receipt')).toEqual(['task-2']);
  const stored = (word) =>
    temp.withDatabase((db) =>
      db
        .prepare('SELECT block FROM task_text_data')
        .pluck()
        .all()
        .some((block) => block.includes(word)),
    );
  expect(stored('uokka')).toBe(true);

  await engine.call('imports.remove', { importId: more.report.id });
  expect(stored('uokka')).toBe(false);
  await indexed(engine);
  expect(await found(engine, 'quokka')).toEqual([]);
  expect(await found(engine, 'receipt')).toEqual(['task-2']);
  await engine.call('imports.remove', { importId: report.id });
  expect(stored('eceipt')).toBe(false);
});

it('filters by time, version, outcome, field and any step’s confidence', async () => {
  const { engine } = await opened();
  const noon = Date.UTC(2026, 0, 1, 12);
  for (const [filter, ids] of [
    [{ since: noon }, ['task-2']],
    [{ before: noon }, ['task-10']],
    [{ version: 'v2' }, ['task-2']],
    [{ outcomes: ['wrong'] }, ['task-10']],
    [{ outcomes: ['right', 'unknown'] }, ['task-2', 'third']],
    [{ field: { name: 'claim_type', value: 'injury' } }, ['task-10']],
    [{ field: { name: 'claim_type' } }, ['task-2', 'task-10']],
    [{ field: { name: 'claim' } }, []],
    [{ confidence: { from: 0.4, to: 0.55 } }, ['task-2']],
    [{ confidence: { from: 0, to: 1 } }, ['task-2', 'task-10']],
    [{ dismissed: true }, []],
  ])
    expect(await engine.ids({ filter, sort: 'id' }), JSON.stringify(filter)).toEqual(ids);
  expect(await engine.call('tasks.choices', {})).toEqual({
    versions: ['v1', 'v2'],
    fields: ['claim_type'],
  });
});
