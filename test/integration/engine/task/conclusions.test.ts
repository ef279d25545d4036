import { describe, expect, test } from 'vitest';
import { auditJson } from '../../../../shared/export/tables/task-audit.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';
import { manyPairs, pair, userError, scratch, taskRef, WRITER_SCRIPT } from '../scratch.ts';

const TASK = taskRef('a');
const INFLATED = { eventId: 'claim', rule: 'inflated', field: '' };
const DISMISSAL = { verdict: 'dismissed', reason: 'Checked by phone' };
const dismiss = { kind: 'ruling', finding: INFLATED, ruling: DISMISSAL };
const note = (text, eventId = 'guess') => ({
  kind: 'note',
  note: { id: 'n', eventId, text, writtenAt: 1 },
});
const cause = (explanation) => ({
  kind: 'root-cause',
  rootCause: { eventId: 'guess', explanation },
});
const EVERY_KIND = [
  dismiss,
  note('伤残 <b>'),
  cause('A guess'),
  { kind: 'outcome', correct: false },
];
const EVENTS = [
  ...pair('a'),
  { task_id: 'a', event_id: 'act', parent_id: 'claim', confidence: 0.9 },
];

describe.each([
  ['one thread', {}],
  ['a writer thread', { writerScript: WRITER_SCRIPT }],
])('conclusions, with %s', (_name, options) => {
  async function setUp() {
    const space = scratch(options);
    const engine = await space.open();
    const file = space.log('a.jsonl', EVENTS);
    await engine.add(file);
    return {
      space,
      engine,
      file,
      edit: (edit, task = TASK) => engine.call('conclusions.edit', { task, edit }),
      get: (task = TASK) => engine.call('conclusions.get', { task }),
      view: () => engine.call('tasks.open', { task: TASK }),
      verdicts: async () => (await engine.call('tasks.facets', {})).verdicts,
    };
  }

  test('a dismissed finding and its taint leave the counts, and come back on undo', async () => {
    const { engine, edit, view, verdicts } = await setUp();
    const audit = async () =>
      auditJson((await engine.call('export.audits', {})).items[0], wordsFor('en'));
    const before = await audit();
    expect(before.tainted).toEqual(['act']);
    expect(before).not.toHaveProperty('dismissed');
    expect((await view()).findings).toHaveLength(1);

    const undo = await edit(dismiss);
    expect(engine.changes.at(-1)).toEqual({ topic: 'tasks', tasks: [TASK] });
    expect(await verdicts()).toMatchObject({ laundered: 0, 'none-found': 1 });
    expect(await view()).toMatchObject({ findings: [], dismissed: [{ ruling: DISMISSAL }] });
    expect(await audit()).toMatchObject({
      findings: [],
      tainted: [],
      dismissed: [{ ...before.findings[0], ruling: DISMISSAL }],
    });

    await edit(undo);
    expect(await audit()).toEqual(before);
    expect(await verdicts()).toMatchObject({ laundered: 1 });
  });

  test('every edit answers with its exact reverse', async () => {
    const { edit, get } = await setUp();
    const states = [];
    const reverses = [];
    for (const next of [...EVERY_KIND, note('Reworded'), cause(''), note(' ')]) {
      states.push(await get());
      reverses.push(await edit(next));
      expect(await get()).not.toEqual(states.at(-1));
    }
    expect((await get()).notes).toEqual([]);
    while (reverses.length > 0) {
      await edit(reverses.pop());
      expect(await get()).toEqual(states.pop());
    }
  });

  test('all of it outlives removal, re-import and a restart, within its namespace', async () => {
    const { space, engine, file, edit, get, view, verdicts } = await setUp();
    for (const next of EVERY_KIND) await edit(next);
    const recorded = await get();
    expect(recorded).toMatchObject({
      correct: false,
      rootCause: { explanation: 'A guess', step: { place: 0 } },
      rulings: [{ ...INFLATED, ...DISMISSAL, found: true, step: { place: 1 } }],
      notes: [{ text: '伤残 <b>', step: { place: 0 } }],
    });

    const [{ id: importId }] = await engine.call('imports.list', {});
    await engine.call('imports.remove', { importId });
    expect(await get()).toMatchObject({
      rootCause: { eventId: 'guess', step: null },
      rulings: [{ found: false, step: null }],
      notes: [{ text: '伤残 <b>', step: null }],
    });

    await engine.add(file, { namespace: 'other' });
    await engine.add(file);
    expect(await verdicts()).toMatchObject({ laundered: 1, 'none-found': 1 });
    expect((await get(taskRef('a', 'other'))).notes).toEqual([]);
    expect(await view()).toMatchObject({ correct: false, rootCause: 0 });
    const again = await space.open();
    expect(await again.call('conclusions.get', { task: TASK })).toEqual(recorded);
  });

  test('a ruling waits while the settings do not give its finding', async () => {
    const { engine, edit, get } = await setUp();
    const settings = await engine.call('settings.get', {});
    await edit(dismiss);
    await engine.call('settings.set', { settings: { ...settings, rise: 0.6 } });
    expect((await get()).rulings).toMatchObject([{ found: false, step: { place: 1 } }]);
    await engine.call('settings.set', { settings });
    expect((await get()).rulings).toMatchObject([{ found: true }]);
  });

  test('typing does not ask for the task to be loaded again', async () => {
    const { engine, edit } = await setUp();
    await edit(cause(''));
    expect(engine.changes.at(-1).topic).toBe('tasks');
    for (const next of [cause('Why'), note('On the task', null)]) {
      await edit(next);
      expect(engine.changes.at(-1)).toEqual({ topic: 'conclusions', task: TASK });
    }
  });

  test('a ruling does not wait for an import, and holds for a task that it brings', async () => {
    const { space, engine, edit, verdicts } = await setUp();
    const order = [];
    let ruled;
    const onProgress = ({ phase }) => {
      if (phase === 'analysing')
        ruled ??= edit(dismiss, taskRef('t0')).then(() => order.push('ruling'));
    };
    await engine.add(space.log('many.jsonl', manyPairs(6000)), {}, { onProgress });
    order.push('import');
    await ruled;
    expect(order).toEqual(['ruling', 'import']);
    expect(await verdicts()).toMatchObject({ laundered: 6000, 'none-found': 1 });
  });

  test('a ruling on an unknown rule is refused', async () => {
    const { edit } = await setUp();
    await expect(
      edit({ ...dismiss, finding: { ...INFLATED, rule: 'constructor' } }),
    ).rejects.toMatchObject(userError('engine.badInput'));
  });
});
