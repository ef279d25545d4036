// Every log here is invented.
import { expect, test } from 'vitest';
import { PAGE_SIZE } from '../../../shared/export/excerpts/bounds.ts';
import { corpusPath, corpusTest } from '../../corpus.ts';
import {
  agent,
  call as toolCall,
  chatLine,
  user,
} from '../../unit/shared/task/transcript/chats.ts';
import { chain } from '../cli/run-cli.ts';
import { scratch } from '../engine/scratch.ts';
import { connectMcp } from './client.ts';

/** With what stands around a page's rows. */
const LONGEST_RESULT = PAGE_SIZE + 1000;
const longest = (sent) => Math.max(...sent.map(({ length }) => length));

async function* pagesOf(call, task) {
  for (let from = 1; from !== null;) {
    const page = await call('read_task', { ...task, from });
    yield page;
    from = page.next_from;
  }
}

test('a task of 20,000 steps comes in pages, each step once, and no tool floods', async () => {
  const steps = (id) =>
    chain(id, 20_000).map((event, at) => ({
      ...event,
      output: `Order ORD-20417, line ${at}`,
      fields: { run: id },
    }));
  const { call, sent } = await connectMcp([
    scratch().log('long.jsonl', [...steps('long'), ...steps('twin')]),
  ]);
  const task = { task_id: 'long' };

  const pages = await Array.fromAsync(pagesOf(call, task));
  const numbers = pages.flatMap((page) => page.steps.map(({ step }) => step));
  expect(numbers).toEqual(Array.from({ length: 20_000 }, (_, at) => at + 1));
  expect(pages.filter(({ overview }) => overview)).toHaveLength(1);

  const traced = await call('trace_value', { ...task, value: 'ORD-20417' });
  expect(traced).toMatchObject({ total: 20_000, first_step: 1, next_offset: 40 });
  const last = await call('find_steps', { ...task, query: 'order', offset: 19_990 });
  expect(last).toMatchObject({ total: 20_000, next_offset: null, steps: { length: 10 } });
  expect((await call('compare_runs', { ...task, other_task_id: 'twin' })).next_offset).toBe(25);
  await call('hotspots');
  expect(longest(sent)).toBeLessThan(LONGEST_RESULT);
});

test('a huge result is cut in the transcript, and can be read to its end', async () => {
  const huge = Array.from({ length: 9000 }, (_, at) => `"行"\u0001😀 ${at}`).join('\n');
  const turns = [user('Read it.'), toolCall('read_file', {}, huge), agent('Done.')];
  const { call, sent } = await connectMcp([scratch().log('huge.jsonl', [chatLine(turns)])]);
  const step = { task_id: 'chat', step: 2 };

  const { steps } = await call('read_task', { task_id: 'chat' });
  expect(steps[1].output.length + steps[1].cut.output).toBe(huge.length);
  expect(steps[2].output).toBe('Done.');
  let text = '';
  for (let offset = 0; offset !== undefined;) {
    const page = await call('read_step', { ...step, part: 'output', offset });
    expect(page.output.isWellFormed()).toBe(true);
    [text, offset] = [text + page.output, page.next_offsets?.output];
  }
  expect(text).toBe(huge);
  expect(longest(sent)).toBeLessThan(LONGEST_RESULT);
});

test('a step whose every part and name is long still fits', async () => {
  const long = 'word '.repeat(20_000);
  const parts = {
    input: long,
    output: long,
    name: long,
    agent: long,
    caveats: [long],
    evidence: [long],
  };
  const event = {
    task_id: 't'.repeat(900),
    kind: 'action',
    fields: { long },
    error: `${long}!`,
    reasoning: `${long}?`,
    ...parts,
  };
  const { call, sent } = await connectMcp([scratch().log('wide.jsonl', [event])]);
  const [{ task_id }] = (await call('find_tasks', { query: 'word' })).tasks;
  expect((await call('read_task', { task_id })).steps).toHaveLength(1);
  expect(Object.keys((await call('read_step', { task_id, step: 1 })).next_offsets)).toContain(
    'input',
  );
  expect(longest(sent)).toBeLessThan(LONGEST_RESULT);
});

corpusTest(
  'real logs fit their schemas and pages, and what a model is shown can be quoted',
  async () => {
    const temp = scratch();
    await (await temp.open()).add(['agents', 'traces'].map((name) => corpusPath(name)));
    const { call, sent } = await connectMcp(['--db', temp.path, '--allow-notes']);
    let quoted = 0;
    for (let offset = 0; offset !== null;) {
      const { tasks, next_offset } = await call('find_tasks', { offset, limit: 50, sort: 'id' });
      offset = next_offset;
      for (const { task_id, namespace } of tasks.filter(({ steps }) => steps > 0)) {
        const { steps } = await call('read_task', { task_id, namespace });
        const citations = steps
          .filter(({ output, cut }) => output && !cut)
          .map(({ step, output }) => ({ step, quote: JSON.stringify(output) }))
          .filter(({ quote }) => quote.length <= 500 && /[a-z]{3}/.test(quote))
          .slice(0, 10);
        await call('add_note', { task_id, namespace, text: 'Seen.', citations });
        quoted += citations.length;
      }
    }
    expect(quoted).toBeGreaterThan(200);
    expect(longest(sent)).toBeLessThan(LONGEST_RESULT);
  },
);
