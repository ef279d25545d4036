import { hash } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { startLocalEngine } from '../../../../electron/engine/local-engine.ts';
import { openWorkspace } from '../../../../electron/engine/store/sqlite/open-workspace.ts';
import { sqliteStore } from '../../../../electron/engine/store/sqlite/sqlite-store.ts';
import { ROLL_UP_VERSION } from '../../../../shared/fleet/roll-ups/conditions.ts';
import { scratch, taskRef, WRITER_SCRIPT } from '../scratch.ts';
import { factsIn } from './fleet.ts';
import { answerOf, pickerOf } from './in-memory.ts';
import {
  CHECKS,
  DAY,
  differencesBetween,
  DRILL_DOWNS,
  FILTERS,
  QUERIES,
  START,
  UNNAMED_SUITE,
  variedRuns,
} from './varied-fleet.ts';

const SLOW = { timeout: 120_000 };
const NEVER = new AbortController().signal;

/** A workspace of small blocks, so that few tasks make many. */
function smallBlocks() {
  const temp = scratch();
  const workspace = openWorkspace(temp.path);
  const store = sqliteStore(workspace, { blockSize: { fewest: 150, most: 400 } });
  const engine = startLocalEngine(store);
  onTestFinished(() => engine.close());
  const call = (name, input = {}, options = {}) => engine.call(name, input, options);

  /** The task list chooses the tasks, so that the blocks' own filtering is checked too. */
  async function fleetUnder(filter, everyTask) {
    const { rows } = await call('tasks.list', { filter, limit: 1000 });
    const ids = new Set(rows.map(({ task }) => task.id));
    return {
      tasks: everyTask.filter(({ task }) => ids.has(task.id)),
      agent: filter.agent,
      everyTask,
    };
  }

  return {
    call,
    workspace,
    rollUpAll: () => store.fleet.rollUp('all', NEVER),
    async add(name, records, options?) {
      engine.allow(name, temp.log(name, records));
      return (await call('imports.add', { files: [name] }, options)).report.id;
    },
    /** Where the engine's answers are not the oracle's. */
    async faults(filters = [{}, { agent: 'cashier' }]) {
      const [everyTask, settings, faults] = [await factsIn(store), await call('settings.get'), []];
      for (const filter of filters) {
        const fleet = await fleetUnder(filter, everyTask);
        const check = (name, input, got, want) =>
          faults.push(
            ...differencesBetween(got, want, `${name} ${JSON.stringify({ ...input, filter })}`),
          );
        for (const [name, input] of QUERIES)
          check(
            name,
            input,
            await call(name, { ...input, filter }),
            answerOf(name, fleet, input, settings),
          );
        for (const [name, input] of DRILL_DOWNS) {
          const pick = pickerOf(name, fleet, input);
          const picked = fleet.tasks.filter((task) => ![false, -1].includes(pick(task)));
          const { tasks } = await call(name, { ...input, filter });
          check(
            name,
            input,
            tasks.map(({ id }) => id).sort(),
            picked.map(({ task }) => task.id).sort(),
          );
        }
      }
      return faults.slice(0, 10);
    },
    /** How many tasks' facts a query reads. */
    async factsRead(name, input) {
      const { blocks } = store.fleet;
      let read = 0;
      store.fleet.blocks = async () => {
        const source = await blocks();
        for (const block of source.blocks) {
          const tasks = block.tasks.bind(block);
          block.tasks = async (period) => {
            const found = await tasks(period);
            read += found.length;
            return found;
          };
        }
        return source;
      };
      await call(name, input).finally(() => (store.fleet.blocks = blocks));
      return read;
    },
  };
}

async function variedWorkspace() {
  const opened = smallBlocks();
  await opened.call('settings.set', { settings: { checks: CHECKS } });
  await opened.add('fleet.jsonl', variedRuns(300));
  await opened.add('more.jsonl', variedRuns(150, { seed: 2, prefix: 'more' }));
  await opened.add('airline.json', [UNNAMED_SUITE]);
  await opened.rollUpAll();
  return opened;
}

test('every view under every filter is what one pass in memory gives', SLOW, async () => {
  const { call, faults, workspace } = await variedWorkspace();
  expect(workspace.value('SELECT count(*) FROM fleet_blocks')).toBeGreaterThan(10);
  expect(await faults(FILTERS)).toEqual([]);

  // An agreement about nothing would prove nothing.
  const [hotspots, oversight, repeats] = await Promise.all(
    ['hotspots', 'oversight', 'repeats'].map((view) => call(`${view}.get`)),
  );
  const { tools, errors, findings, differences } = hotspots;
  const { probes, suites, comparisons, unassertedWrites } = repeats;
  const lists = [
    hotspots.hotspots,
    tools,
    errors,
    findings,
    differences,
    oversight.stampRuns,
    oversight.ungated,
    probes,
    suites,
    comparisons,
    unassertedWrites,
  ];
  for (const [name, input] of DRILL_DOWNS) lists.push((await call(name, input)).tasks);
  expect(lists.map((list) => list.length > 0)).toEqual(lists.map(() => true));

  const breaking = await call('tasks.list', { filter: { rules: ['check-failed'] } });
  expect(await call('checks.kept')).toMatchObject([{ tasks: breaking.total }]);
});

test(
  'the usual questions read no task’s facts, and a period only those at its edges',
  SLOW,
  async () => {
    const { add, factsRead, rollUpAll } = smallBlocks();
    await add(
      'fleet.jsonl',
      variedRuns(400).filter(
        ({ item_id, timestamp }) => timestamp && !item_id?.startsWith('lasting'),
      ),
    );
    const opening = [
      ['fleet.facets'],
      ['hotspots.get'],
      ['calibration.get'],
      ['calibration.trade', { percent: 63 }],
      ['oversight.get'],
      ['repeats.get', { mostRows: 3 }],
    ];
    for (const [name, input] of opening)
      expect([name, await factsRead(name, input)]).toEqual([name, 0]);

    const filter = { agent: 'judge', version: 'v2' };
    expect(await factsRead('hotspots.get', { filter })).toBeGreaterThan(200);
    await rollUpAll();
    for (const [name, input] of [...opening, ['hotspots.get', { by: 'pair' }]])
      expect([name, await factsRead(name, { ...input, filter })]).toEqual([name, 0]);
    expect(await factsRead('hotspots.get', { split: { versions: ['v1', 'v3'] } })).toBe(0);
    expect(await factsRead('oversight.get', { filter: { since: START + DAY } })).toBe(0);
    expect(await factsRead('oversight.get', { filter: { since: START + 1.5 * DAY } })).toBeLessThan(
      40,
    );

    const selection = { step: 'Decide', atLeast: 70, below: 81, except: taskRef('run-8') };
    expect(await factsRead('calibration.score', { selection })).toBeLessThan(45);
  },
);

test(
  'answers follow each kind of change, before the roll-ups catch up and after',
  SLOW,
  async () => {
    const { add, call, faults, rollUpAll } = await variedWorkspace();
    const passing = variedRuns(60, { seed: 3, prefix: 'new' }).filter(
      ({ item_id }) => item_id === 'lasting-2',
    );
    let added;
    const changes = {
      'an outcome': () =>
        call('conclusions.edit', {
          task: taskRef('run-5'),
          edit: { kind: 'outcome', correct: false },
        }),
      'a few new runs of an old item': async () => (added = await add('new.jsonl', passing)),
      'their removal': () => call('imports.remove', { importId: added }),
      'a task that grows': () =>
        add('grown.jsonl', [{ task_id: 'run-9', kind: 'tool', name: 'late', status: 'error' }]),
      'a deletion': () => call('deletion.run', { tasks: [taskRef('run-12'), taskRef('more-3')] }),
      'an import’s removal': () => call('imports.remove', { importId: 2 }),
      'a threshold': () =>
        call('settings.set', { settings: { checks: CHECKS, rise: 0.3 } }).then(() =>
          call('fleet.facets'),
        ),
    };
    for (const [what, change] of Object.entries(changes)) {
      await change();
      expect([what, await faults([{}])]).toEqual([what, []]);
      await rollUpAll();
      expect([what, await faults([{ agent: 'cashier' }])]).toEqual([what, []]);
    }
  },
);

test('a deleted task’s words leave the roll-ups with it', async () => {
  const { add, call, workspace, rollUpAll } = smallBlocks();
  await add('fleet.jsonl', [
    ...variedRuns(80),
    { task_id: 'private', name: 'Quince', agent: 'Quince' },
  ]);
  await rollUpAll();
  const mentions = () =>
    workspace.value(
      `SELECT count(*) FROM (SELECT counts FROM roll_ups UNION ALL SELECT contents FROM fleet_blocks
        UNION ALL SELECT steps FROM fleet_shapes) WHERE counts LIKE '%Quince%'`,
    );
  expect(mentions()).toBeGreaterThan(1);
  await call('deletion.run', { tasks: [taskRef('private')] });
  expect(mentions()).toBe(0);
});

test('what is saved keeps its layout for as long as ROLL_UP_VERSION stays the same', async () => {
  const { add, workspace } = smallBlocks();
  await add('fleet.jsonl', variedRuns(120));
  const saved = workspace.column('SELECT counts FROM roll_ups ORDER BY block, key_hash').join();
  // Better rules change this too, and need only the new hash.
  expect([ROLL_UP_VERSION, hash('sha256', saved).slice(0, 12)]).toEqual([1, '452e24ce1313']);
});

test(
  'a window’s engine completes the roll-ups in the background, with its threads',
  SLOW,
  async () => {
    const temp = scratch({ writerScript: WRITER_SCRIPT });
    const stored = () =>
      temp.withDatabase((db) =>
        db
          .prepare('SELECT count(DISTINCT block) AS blocks, count(*) AS rollUps FROM roll_ups')
          .get(),
      );
    const filtered = (engine) =>
      engine.call('hotspots.get', { filter: { agent: 'Agent 2', version: 'v1' } });
    const days = Array.from({ length: 4 }, (_, day) => {
      const records = [];
      for (let task = 0; task < 1000; task++)
        for (const [step, confidence] of [0.4, 0.5 + (task % 50) / 100].entries())
          records.push({
            task_id: `${day} ${task}`,
            agent: `Agent ${step + 1}`,
            version: `v${task % 2}`,
            confidence,
            timestamp: new Date(START + day * DAY + task * 1000 + step).toISOString(),
          });
      return records;
    });
    const importing = await temp.open();
    await importing.add(temp.log('days.jsonl', days.flat()));
    const [opening, read] = [stored(), await filtered(importing)];
    await importing.close();
    expect(opening.blocks).toBe(4);

    const window = await temp.open({ indexing: true });
    await expect
      .poll(() => stored().rollUps, { timeout: 60_000 })
      .toBeGreaterThan(5 * opening.rollUps);
    expect(differencesBetween(await filtered(window), read)).toEqual([]);
    expect(read.overall.flagged).toMatchObject({ of: 2000 });
  },
);
