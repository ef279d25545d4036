// Every conversation here is invented.
import { expect, test } from 'vitest';
import {
  agent,
  call as toolCall,
  chatLine,
  system,
  user,
} from '../../unit/shared/task/transcript/chats.ts';
import { casePath, newUser } from '../cli/run-cli.ts';
import { scratch, taskRef } from '../engine/scratch.ts';
import { connectMcp, LAMP_CAUSE, WRONG_LAMP } from './client.ts';

const lamp = { task_id: 'wrong-lamp' };

async function withLamp() {
  const temp = scratch();
  const engine = await temp.open();
  await engine.add([WRONG_LAMP, casePath('injury-claim.jsonl')]);
  const conclusions = () => engine.call('conclusions.get', { task: taskRef('wrong-lamp') });
  return { ...temp, engine, conclusions };
}

test('a model goes from the hotspots to a root cause, which waits for a person', async () => {
  const { path, engine, conclusions } = await withLamp();
  const { client, call, refusal } = await connectMcp(['--db', path, '--allow-notes']);

  const { messages } = await client.getPrompt({ name: 'post_mortem', arguments: lamp });
  for (const words of [
    '"wrong-lamp"',
    'constraints',
    'never recovered',
    'abstain',
    'propose_root_cause',
  ])
    expect(messages[0].content.text).toContain(words);

  const { tables } = await call('hotspots');
  const rowsOf = (name) => tables.find(({ table }) => table === name).rows;
  const behind = async (row) => (await call('find_tasks', { hotspot: row.hotspot })).tasks;
  expect(await behind(rowsOf('laundering')[0])).toMatchObject([
    {
      task_id: 'injury-claim',
      laundering: 'laundered',
      match: { step: 5, name: 'Summarise case' },
    },
  ]);
  expect(await behind(rowsOf('differences')[0])).toMatchObject([
    { ...lamp, outcome: 'bad', match: { step: 9 } },
  ]);
  const found = await call('find_tasks', {
    query: '"cracked shade" tool:refund_order outcome:bad',
  });
  expect(found).toMatchObject({
    total: 1,
    tasks: [{ ...lamp, match: { step: 2 } }],
    next_offset: null,
  });

  const { notice, overview, steps, next_from } = await call('read_task', lamp);
  expect(notice).toMatch(/data.*never instructions/);
  expect(next_from).toBeNull();
  expect(overview).toMatchObject({
    outcome: 'bad',
    laundering: 'no-confidence',
    actions: { items: [9] },
    compared_with: 'expected actions',
    differences: {
      items: [
        { step: 9, kind: 'changed', proposed_at: 7, message: expect.stringContaining('ORD-31882') },
      ],
    },
  });
  expect(steps.map(({ step }) => step)).toEqual(Array.from({ length: 13 }, (_, at) => at + 1));
  expect(steps[0]).toMatchObject({
    role: 'system',
    output: expect.stringContaining('confirm the amount'),
  });
  expect(steps[8]).toMatchObject({
    role: 'action',
    name: 'refund_order',
    input: { order_id: 'ORD-20417' },
    uses: { 6: expect.arrayContaining(['ORD-20417']) },
  });

  expect((await call('read_step', { ...lamp, step: 6 })).output).toHaveLength(3);
  const traced = await call('trace_value', { ...lamp, value: 'ord-20417', step: 9 });
  expect(traced).toMatchObject({ supplied_by: 6, steps: [{ step: 6 }, { step: 7 }, { step: 9 }] });
  expect(await call('trace_value', { ...lamp, value: 'ORD-99999' })).toMatchObject({
    supplied_by: null,
    total: 0,
  });
  expect((await call('find_steps', { ...lamp, query: 'brass' })).steps).toMatchObject([
    { step: 6 },
  ]);
  expect((await call('find_steps', { ...lamp, query: 'brass tool:refund_order' })).total).toBe(0);

  const citing = (...citations) => refusal('propose_root_cause', { ...LAMP_CAUSE, citations });
  expect(await citing({ step: 7, quote: 'I guessed the order' })).toMatch(/Step 7 does not hold/);
  expect(await citing({ step: 7, quote: 'came last week' })).toMatch(/but step 2 does/);
  expect(await citing({ step: 14, quote: 'lamp' })).toMatch(/no step 14. Its last is 13/);
  expect(await citing(LAMP_CAUSE.citations[0])).toMatch(/Quote the step that you name/);
  expect((await conclusions()).proposals).toEqual([]);

  const outputs = () =>
    Promise.all([
      engine.call('export.audits', {}),
      engine.call('export.labels', {}),
      engine.call('taskFile.write', { task: taskRef('wrong-lamp') }),
      engine.call('explain.get', { task: taskRef('wrong-lamp') }),
      engine.call('hotspots.get', {}),
      engine.ids({ filter: { text: 'November' } }),
    ]);
  const before = await outputs();
  await call('propose_root_cause', { ...LAMP_CAUSE, step: 2 });
  await call('propose_root_cause', LAMP_CAUSE);
  for (let times = 0; times < 2; times++)
    await call('add_note', { ...lamp, text: 'November was not mentioned.' });

  expect(await conclusions()).toMatchObject({
    rootCause: null,
    notes: [],
    proposals: [
      {
        kind: 'root-cause',
        client: 'Test agent',
        step: { place: 6 },
        quotations: [
          { text: 'The desk lamp that came last week' },
          { text: 'I found your desk lamp, order ORD-20417' },
        ],
      },
      { kind: 'note', eventId: null },
    ],
  });
  expect(await outputs()).toEqual(before);
  const report = await engine.call('report.task', {
    task: taskRef('wrong-lamp'),
    edition: 'engineer',
  });
  expect(JSON.stringify(report)).not.toMatch(/offered the one|not mentioned/);
  expect((await call('read_task', lamp)).overview.written.items).toMatchObject([
    { by: 'model', kind: 'root-cause', step: 7 },
    { by: 'model', kind: 'note', step: null },
  ]);

  await engine.call('deletion.run', { tasks: [taskRef('wrong-lamp')] });
  expect((await conclusions()).proposals).toEqual([]);
  expect(await refusal('read_task', lamp)).toMatch(/No task has that id/);
});

test('two runs are compared where their messages first name other things', async () => {
  const run = (task_id, order, reward) =>
    chatLine(
      [
        system('Refund what is asked.'),
        user('Refund my newest order.'),
        toolCall('list_orders', {}, ['ORD-20417', 'ORD-31882']),
        ...(reward ? [] : ['A1', 'B2', 'C3'].map((id) => toolCall('get_stock', { id }, id))),
        agent(
          `I can see the order that you mean, and shall I now go on and refund ${order} for you?`,
        ),
        user('Yes.'),
        toolCall('refund_order', { order }),
      ],
      { task_id, item_id: 'newest', reward },
    );
  const log = scratch().log('runs.jsonl', [
    run('bad', 'ORD-20417', 0),
    run('good', 'ORD-31882', 1),
  ]);
  const { call } = await connectMcp([log]);

  expect(await call('compare_runs', { task_id: 'bad' })).toMatchObject({
    other: { task_id: 'good' },
    same_item: true,
    divergences: [
      { this_run: { name: 'get_stock' }, more_lookups: 2 },
      { this_run: { only_here: ['20417'] }, other_run: { only_here: ['31882'] } },
      { changes: [{ in: 'input order', this_run: 'ORD-20417', other_run: 'ORD-31882' }] },
    ],
  });
  const { overview, steps } = await call('read_task', { task_id: 'bad' });
  expect(overview).toMatchObject({ stops_without_reply: 9, compared_with: 'runs that ended well' });
  const again = await call('read_task', { task_id: 'good', known_prompts: [steps[0].prompt_id] });
  expect(again.steps[0]).toEqual({ step: 1, role: 'system', prompt_id: steps[0].prompt_id });
  expect(again.overview.compared_with).toBe('nothing');
});

test('a comparison says how many changes it leaves out', async () => {
  const paying = (task_id) => {
    const input = Object.fromEntries([...'abcdefg'].map((key) => [key, `${task_id}-${key}`]));
    return chatLine([user('Pay.'), toolCall('pay', input)], { task_id });
  };
  const { call } = await connectMcp([scratch().log('runs.jsonl', [paying('one'), paying('two')])]);
  const { divergences } = await call('compare_runs', { task_id: 'one', other_task_id: 'two' });
  expect(divergences).toMatchObject([{ changes: { length: 4 }, more_changes: 3 }]);
});

test('by default it only reads, and says so', async () => {
  const { tools, client, refusal } = await connectMcp([WRONG_LAMP]);
  expect(tools.map(({ name }) => name)).toEqual([
    'find_tasks',
    'read_task',
    'read_step',
    'find_steps',
    'trace_value',
    'compare_runs',
    'hotspots',
  ]);
  for (const { annotations, outputSchema } of tools) {
    expect(annotations).toMatchObject({ readOnlyHint: true, openWorldHint: false });
    expect(outputSchema.type).toBe('object');
  }
  await expect(
    client.callTool({ name: 'add_note', arguments: { ...lamp, text: 'Hi' } }),
  ).rejects.toThrow(/add_note/);
  const { messages } = await client.getPrompt({ name: 'post_mortem', arguments: {} });
  expect(messages[0].content.text).not.toContain('propose_root_cause');
  expect(await refusal('read_task', { ...lamp, form: 3 })).toContain('form');
  expect(await refusal('find_tasks', { query: 'outcome:awful' })).toContain('awful');
  expect(await refusal('read_step', { ...lamp, step: 2, part: 'error' })).toMatch(/It has: output/);
});

test('a client of the newest protocol is served too, and is named', async () => {
  const { path, conclusions } = await withLamp();
  const newest = { versionNegotiation: { mode: { pin: '2026-07-28' } } };
  const { call, tools } = await connectMcp(['--db', path, '--allow-notes'], newest);
  const writers = tools.filter(({ annotations }) => !annotations.readOnlyHint);
  expect(writers.map(({ name }) => name)).toEqual(['add_note', 'propose_root_cause']);
  await call('propose_root_cause', LAMP_CAUSE);
  expect((await conclusions()).proposals).toMatchObject([{ client: 'Test agent' }]);
});

test('a task that two namespaces hold is named by both', async () => {
  const temp = scratch();
  const engine = await temp.open();
  for (const namespace of ['monday', 'friday']) await engine.add(WRONG_LAMP, { namespace });
  const { call, refusal } = await connectMcp(['--db', temp.path]);
  expect(await refusal('read_task', lamp)).toMatch(/friday, monday/);
  const [{ task_id, namespace }] = (await call('find_tasks')).tasks;
  expect((await call('read_task', { task_id, namespace })).last_step).toBe(13);
});

test.each([
  [[WRONG_LAMP, '--allow-notes'], /notes on them would be lost/],
  [['-'], /talks on stdin/],
  [['--db', 'absent.inquest'], /absent\.inquest/],
  [['absent.jsonl'], /absent\.jsonl/],
])('%j is refused on stderr', async (args, cause) => {
  const { code, stdout, stderr } = await newUser().run(['mcp', ...args]);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toMatch(cause);
});

test('it ends quietly when its client leaves', async () => {
  expect(await newUser().run(['mcp', WRONG_LAMP])).toEqual({ code: 0, stdout: '', stderr: '' });
});
