import { expect, test, vi } from 'vitest';
import { printAuditText } from '../../../../electron/cli/print/audit-text.ts';
import { settingsSchema } from '../../../../shared/model/settings/settings.ts';
import { pair, userError, scratch, taskRef } from '../scratch.ts';
import { INHERITED } from './mutations.ts';

// The real limits take gigabytes to reach.
vi.mock('../../../../shared/base/limits.ts', async (real) => ({
  ...(await real()),
  TASK_EVENTS: 50,
  TASK_MEGABYTES: 1,
}));

const steps = (count, from = 0) =>
  Array.from({ length: count }, (_, n) => ({ task_id: 'big', event_id: `e${from + n}` }));
const ofBytes = (bytes) => {
  const [record] = steps(1);
  const rest = bytes - JSON.stringify({ ...record, output: '' }).length;
  return [{ ...record, output: 'x'.repeat(rest) }];
};
const opened = (engine, id = 'big') => engine.call('tasks.open', { task: taskRef(id) });

test.each([
  ['events', steps(50), steps(51)],
  ['bytes', ofBytes(2 ** 20), ofBytes(2 ** 20 + 1)],
])(
  'a task with too many %s is kept and reported, and the others load',
  async (_name, most, over) => {
    const within = scratch();
    const first = await within.open();
    await first.add(within.log('a.jsonl', most));
    expect(await first.stepIds('big')).toHaveLength(most.length);

    const { open, log, dump } = scratch({ indexing: true });
    const engine = await open();
    const { report } = await engine.add(log('a.jsonl', [...over, ...pair('small')]));
    expect(report).toMatchObject({ tasks: 2, launderedTasks: 1, warnedTasks: 1 });
    const reason = { key: 'engine.taskTooLarge', values: { id: 'big', events: 50, megabytes: 1 } };
    expect(report.tooLarge).toEqual([reason]);
    expect((await engine.rows()).map(({ tooLarge }) => tooLarge)).toEqual([undefined, reason]);
    expect(dump().records).toHaveLength(over.length + 2);
    expect(await opened(engine)).toMatchObject({
      verdict: 'not-assessable',
      steps: [],
      warnings: [{ key: 'engine.taskTooLarge' }],
    });
    await expect(engine.call('taskFile.write', { task: taskRef('big') })).rejects.toMatchObject(
      userError('engine.taskTooLarge', { id: 'big' }),
    );
    await expect.poll(() => engine.call('search.unindexed', {}), { timeout: 60_000 }).toBe(0);
  },
);

test('one record cannot hold more events than a task may', async () => {
  const { open, log } = scratch();
  const engine = await open();
  const messages = Array.from({ length: 120 }, (_, n) => ({
    role: n % 2 ? 'assistant' : 'user',
    content: `Turn ${n}`,
  }));
  await engine.add(log('chat.jsonl', [{ messages }]));
  const [id] = await engine.ids();
  expect((await opened(engine, id)).warnings).toMatchObject([{ key: 'engine.taskTooLarge' }]);
});

test('audit says that such a task was not analysed, and not that it lacks confidences', async () => {
  const { open, log } = scratch();
  const engine = await open();
  await engine.add(
    log(
      'a.jsonl',
      steps(51).map((step) => ({ ...step, confidence: 0.9 })),
    ),
  );
  let text = '';
  const { items: audits } = await engine.call('export.audits', {});
  await printAuditText(audits, { write: (more) => void (text += more) }, false);
  expect(text).toContain('big · Not analysed\n');
  expect(text).not.toMatch(/no confidence/i);
});

test('only complete imports count towards a task’s size', async () => {
  const { open, log, withDatabase } = scratch();
  const engine = await open();
  await engine.add(log('a.jsonl', steps(30)));
  const { report } = await engine.add(log('b.jsonl', steps(40, 20)));
  expect(await engine.stepIds('big')).toEqual([]);
  withDatabase((db) =>
    db.prepare(`UPDATE imports SET state = 'pending' WHERE id <> ?`).run(report.id),
  );
  expect(await engine.stepIds('big')).toHaveLength(40);
});

test.each(INHERITED)('a step called %s can be labelled, renamed and shared', async (name) => {
  const { open, log } = scratch();
  const engine = await open();
  await engine.add(log('a.jsonl', [{ task_id: name, event_id: name, name, output: 'Yes' }]));
  const settings = settingsSchema.parse({
    steps: { [name]: { kind: 'decision' } },
    glossary: { steps: { [name]: 'Triage' } },
  });
  await engine.call('settings.set', { settings });
  expect(Object.keys((await engine.call('settings.get', {})).glossary.steps)).toEqual([name]);
  expect((await opened(engine, name)).steps[0].kind).toBe('decision');
  const { content } = await engine.call('taskFile.write', { task: taskRef(name) });
  expect(content).toContain(`"${name}":"Triage"`);
});
