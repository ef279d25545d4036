import { describe, expect, test } from 'vitest';
import { lines, read } from '../reading.ts';
import { analyseContent, findingsOf, fixture } from './check-format.ts';

const snakeCase = (row) =>
  Object.fromEntries(
    Object.entries(row).map(([key, value]) => [
      key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
      value,
    ]),
  );

const csv = (rows) => {
  const header = [...new Set(rows.flatMap(Object.keys))];
  const cell = (value) =>
    `"${(typeof value === 'string' ? value : JSON.stringify(value)).replaceAll('"', '""')}"`;
  return [header, ...rows.map((row) => header.map((key) => cell(row[key] ?? '')))].join('\n');
};

describe('Langfuse', () => {
  const { trace, observations } = JSON.parse(fixture('langfuse.json'));
  const { scores } = trace;
  const scored = observations.map((row) => ({
    ...row,
    confidence: row.id === 'assess' ? [0.4] : null,
  }));

  test.each([
    [
      'a download that repeats its rows',
      lines({ trace: { ...trace, observations }, observations }),
    ],
    ['a download without a trace', lines({ observations, scores })],
    ['a trace from the API', lines({ ...trace, observations })],
    ['a page from the API', lines({ data: scored, meta: { page: 1 } })],
    ['a batch export as JSON', JSON.stringify(scored)],
    ['a batch export as CSV', csv(scored)],
    ['blob storage', lines(...[...scores, ...observations].map(snakeCase))],
  ])('reads %s', async (_shape, content) => {
    const { tasks, reading, rejections } = await analyseContent(content);
    expect([reading.format, rejections]).toEqual(['langfuse', []]);
    expect(tasks.get('parcel').events).toHaveLength(4);
    expect(findingsOf(tasks.get('parcel'))).toEqual(['inflated: assess → reply']);
  });

  test('a score of the whole trace goes to one span', async () => {
    const { events } = await read(fixture('langfuse.json'), { scores: ['helpfulness'] });
    expect(events.filter(({ confidence }) => confidence === 0.2).map(({ id }) => id)).toEqual([
      'root',
    ]);
  });

  test('content that a download left out is unrecorded, and the user is told', async () => {
    const bare = observations.map((row) => ({ ...row, input: undefined, output: undefined }));
    const task = (await analyseContent(lines({ observations: bare }))).tasks.get('parcel');
    expect(task.events.find(({ id }) => id === 'track').withheld).toBe('dropped');
    expect(task.warnings.map(({ key }) => key)).toEqual(['vendors.langfuse-no-content']);
  });

  test('a trace holds its observations where none of them holds the rest', async () => {
    const loose = observations
      .filter(({ id }) => id !== 'root')
      .map((row) => ({ ...row, parentObservationId: null }));
    const { events } = await read(lines({ trace, observations: loose }));
    expect(events.filter(({ containerId }) => containerId === 'trace:parcel')).toHaveLength(3);
  });

  test('scores without their observations say what is missing', async () => {
    const task = (await analyseContent(lines(...scores))).tasks.get('parcel');
    expect(task.warnings.map(({ key }) => key)).toEqual(['vendors.no-spans']);
  });

  test('a row without its ids is rejected, and the rest is read', async () => {
    const { ids, rejected } = await read(lines(observations[0], { ...observations[1], id: null }));
    expect([ids, rejected]).toEqual([['reply'], [[2, 'vendors.no-ids']]]);
  });
});

describe('LangSmith', () => {
  const run = (id, more = {}) => ({ id, name: id, run_type: 'chain', ...more });

  test('opens child_runs', async () => {
    const { tasks, events } = await read(
      lines(run('a', { child_runs: [run('b', { child_runs: [run('c')] })] }), run('d')),
    );
    expect(tasks).toEqual({ a: ['a', 'b', 'c'], d: ['d'] });
    expect(events.map(({ containerId }) => containerId)).toEqual([undefined, 'a', 'b', undefined]);
  });

  test('finds the trace from parents that come later, and survives a loop', async () => {
    const under = (id, parent_run_id) => run(id, { parent_run_id });
    const { tasks } = await read(
      lines(under('c', 'b'), under('b', 'a'), run('a'), under('x', 'y'), under('y', 'x')),
    );
    expect(Object.values(tasks).map((ids) => ids.toSorted())).toEqual([
      ['a', 'b', 'c'],
      ['x', 'y'],
    ]);
  });

  test('a run’s own list of events is not taken for the file’s records', async () => {
    const { ids } = await read(lines(run('a', { events: [{ name: 'start' }] })));
    expect(ids).toEqual(['a']);
  });

  test('hidden outputs are unrecorded, an error fails, and times without a zone are UTC', async () => {
    const more = { outputs: {}, error: 'Boom', start_time: '2026-03-01T10:00:00' };
    const { events } = await read(
      lines(run('a', { run_type: 'tool', outputs: {} }), run('b', more)),
    );
    expect(events[0].output).toBeUndefined();
    expect(events[1]).toMatchObject({ status: 'error', start: { ms: Date.UTC(2026, 2, 1, 10) } });
  });

  test('reads a retriever’s documents and feedback_stats', async () => {
    const outputs = { documents: [{ id: 'd1', page_content: 'Invented.' }] };
    const feedback_stats = { confidence: { n: 1, avg: 0.3 } };
    const { events } = await read(
      lines(run('a', { run_type: 'retriever', outputs, feedback_stats })),
    );
    expect(events[0]).toMatchObject({
      kind: 'retrieval',
      evidence: [{ id: 'd1', text: 'Invented.' }],
      confidence: 0.3,
    });
  });
});

describe('MLflow', () => {
  const text = String(fixture('mlflow-3.json'));

  test('keeps every digit of a time', async () => {
    expect((await read(text)).events[0].start.exact).toBe('2026-03-01T10:00:00.000000001Z');
  });

  test.each([
    ['a page of traces', `{"traces": [${text}]}`],
    ['a search result', lines({ trace: text, state: 'OK' })],
    ['spans without their trace', lines(JSON.parse(text).data)],
  ])('reads %s', async (_shape, content) => {
    expect((await read(content)).tasks['tr-invented']).toHaveLength(4);
  });
});
