import { copyFileSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { manyPairs, pair, scratch, taskRef } from '../scratch.ts';
import { traceId } from '../live/spans.ts';
import { LENIENT, NOTED, noteOf, TRACES } from './workloads.ts';

const TASKS = 300;
const OLD_NOTE = { ...noteOf(0), id: 'old', eventId: 'guess' };
const DOOMED = Array.from({ length: TASKS }, (_, n) => taskRef(`t${n}`));

const allRows = (engine) => engine.rows({ sort: 'id', limit: 1000 });
const notesOn = async (engine, task) => (await engine.call('conclusions.get', { task })).notes;
const edit = (engine, task, note) =>
  engine.call('conclusions.edit', { task, edit: { kind: 'note', note } });

/** All that was acknowledged, and at most the one write that was under way. */
function expectKept(count, acknowledged) {
  expect([acknowledged, acknowledged + 1]).toContain(count);
}

/** For each workload: `prepare` gives its input, and `check` judges what an interruption left. */
export const SCENARIOS = {
  import: {
    /** Three imports of two files. Each brings 100 tasks, and adds a step to the noted one. */
    prepare: (_engine, temp) =>
      [0, 1, 2].map((n) => {
        const events = manyPairs(TASKS).slice(n * 200, (n + 1) * 200);
        const added = { task_id: NOTED.id, event_id: `added${n}`, parent_id: 'claim' };
        return [0, 1].map((half) =>
          temp.log(`${n}-${half}.jsonl`, [
            ...events.filter((_, at) => at % 2 === half),
            half ? added : '{"broken',
          ]),
        );
      }),
    async check(engine, acknowledged, imports, temp) {
      const count = (await engine.call('imports.list', {})).length - 1;
      expectKept(count, acknowledged);
      const rows = await allRows(engine);
      expect(rows.map(({ events }) => events)).toEqual([2 + count, ...Array(count * 100).fill(2)]);
      const { records, rejections, imports: stored } = temp.dump();
      expect([records.length, rejections.length, stored.length]).toEqual([
        2 + count * 201,
        count,
        count + 1,
      ]);
      if (count < imports.length)
        expect((await engine.add(imports[count])).outcome).toBe('imported');
    },
  },

  /** Large enough for several batches, and for the second thread to help. */
  'import-on-threads': {
    kills: 4,
    prepare: (_engine, temp) => [[temp.log('large.jsonl', manyPairs(4500))]],
    async check(engine, acknowledged, _imports, temp) {
      const count = (await engine.call('imports.list', {})).length - 1;
      expectKept(count, acknowledged);
      expect((await engine.call('tasks.facets', {})).verdicts.laundered).toBe(1 + count * 4500);
      expect(temp.dump().records).toHaveLength(2 + count * 9000);
    },
  },

  reanalyse: {
    prepare: async (engine, temp) => void (await engine.add(temp.log('a.jsonl', manyPairs(TASKS)))),
    async check(engine, acknowledged) {
      const changed = (await engine.call('settings.get', {})).rise === LENIENT.rise;
      expectKept(Number(changed), acknowledged);
      expect((await allRows(engine)).map(({ verdict }) => verdict)).toEqual(
        Array(TASKS + 1).fill(changed ? 'none-found' : 'laundered'),
      );
    },
  },

  note: {
    prepare: () => undefined,
    async check(engine, acknowledged) {
      const notes = (await notesOn(engine, NOTED)).filter(({ id }) => id !== OLD_NOTE.id);
      expectKept(notes.length, acknowledged);
      expect(notes).toMatchObject(notes.map((_, n) => noteOf(n)));
    },
  },

  receive: {
    prepare: () => undefined,
    async check(engine, acknowledged) {
      const spans = new Map((await allRows(engine)).map(({ task, events }) => [task.id, events]));
      const counts = TRACES.map((trace) => spans.get(traceId(trace)) ?? 0);
      expectKept(counts[0], acknowledged);
      expect(counts).toEqual(TRACES.map(() => counts[0]));
    },
  },

  delete: {
    async prepare(engine, temp) {
      await engine.add(temp.log('a.jsonl', manyPairs(TASKS)));
      for (const task of DOOMED.filter((_, n) => n % 30 === 0)) await edit(engine, task, noteOf(1));
      return DOOMED;
    },
    async check(engine, acknowledged, _tasks, temp) {
      const left = (await allRows(engine)).slice(1).map(({ task }) => task.id);
      if (acknowledged) expect(left).toEqual([]);
      expect(temp.dump().records).toHaveLength(2 + 2 * left.length);
      const bytes = ['', '-wal'].map((end) => readFileSync(temp.path + end, 'latin1')).join();
      const lingering = [...bytes.matchAll(/"task_id":"(t\d+)"/g)].map(([, id]) => id);
      expect(lingering.filter((id) => !left.includes(id))).toEqual([]);
      for (const task of DOOMED.filter((_, n) => n % 30 === 0))
        expect(await notesOn(engine, task)).toHaveLength(Number(left.includes(task.id)));
    },
  },
};

/** Sets the scenario up once. Each `trial` runs `interrupt` on a fresh copy, and checks what is left. */
export async function stage(workload) {
  const { prepare, check } = SCENARIOS[workload];
  const original = scratch();
  const first = await original.open();
  await first.add(original.log('kept.jsonl', pair(NOTED.id)));
  await edit(first, NOTED, OLD_NOTE);
  const input = await prepare(first, original);
  await first.close();

  return async function trial(interrupt) {
    const temp = scratch();
    copyFileSync(original.path, temp.path);
    const told = await interrupt({ path: temp.path, workload, input });
    const engine = await temp.open();
    await engine.settled();
    expect(temp.withDatabase((db) => db.pragma('integrity_check', { simple: true }))).toBe('ok');
    expect(await notesOn(engine, NOTED)).toContainEqual(expect.objectContaining(OLD_NOTE));
    await check(engine, told.acknowledged, input, temp);
    await engine.close();
    return told;
  };
}
