import { closeSync, copyFileSync, fsyncSync, openSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { addFile, millisecondsOf, openBuilt } from './built-engine.ts';
import { fleetLines, writeLines } from './generate.ts';

const MOST_MS = 300;
const LATER_CALLS = 3;

const list = (filter, rest) => ['tasks.list', { filter, ...rest }];
const search = (text) => list({ text }, { sort: 'best' });
const LISTS = {
  'Task list': list({}),
  'Task list’s counts': ['tasks.facets', {}],
  'Task list, newest first, far down': list({}, { sort: 'newest', offset: 40_000 }),
  'Filter by verdict': list({ verdicts: ['laundered'] }),
  'Filter by agent': list({ agent: 'Agent 3' }),
  'Filter by confidence': list({ confidence: { from: 0.1, to: 0.72 } }),
  'Filter by field': list({ field: { name: 'claim_type', value: 'injury' } }),
  'Search for a word in every task': search('conclusion'),
  'Search for two letters': search('or'),
  'Search for an id': search('task-1234'),
  'Search for a phrase in every task': search('"claim_type injury"'),
  'Search for four words in every task': search('agent step claim_type injury'),
  'Search by agent, status and outcome': search('agent:"Agent 3" status:ok outcome:bad'),
  'Search in Chinese, with snippets': ['search.workspace', { text: '伤残' }],
};
const AUDIT_VIEWS = {
  Hotspots: ['hotspots.get', {}],
  Calibration: ['calibration.get', {}],
  Oversight: ['oversight.get', {}],
  Repeats: ['repeats.get', { mostRows: 200 }],
};
const QUERIES = Object.entries({ ...LISTS, ...AUDIT_VIEWS });

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const timed = (engine, [name, input]) => millisecondsOf(() => engine.call(name, input));
const queryRow = (work, value, note) => ({ work, value, unit: 'ms', atMost: MOST_MS, note });

/** With an engine opened as the window opens it. */
async function using(path, work) {
  const engine = await openBuilt(path, { indexing: true });
  try {
    await work(engine);
  } finally {
    await engine.close();
  }
}

/** For work that changes the workspace, which other sections share. */
async function usingCopy({ folder, fleetWorkspace }, work) {
  const path = join(folder, 'copy.inquest');
  copyFileSync(await fleetWorkspace(), path);
  // Or the first durable write would wait for the whole copy to reach the disk.
  const copy = openSync(path, 'r+');
  fsyncSync(copy);
  closeSync(copy);
  await using(path, work);
  rmSync(path);
}

export const sections = {
  async queries({ report, fleetWorkspace }) {
    const path = await fleetWorkspace();
    await using(path, async (engine) => {
      for (const [work, query] of QUERIES) {
        const [first, later] = [await timed(engine, query), []];
        while (later.length < LATER_CALLS) later.push(await timed(engine, query));
        report(queryRow(work, first, `first call; later ones ${Math.round(median(later))} ms`));
      }
    });
  },

  async busy(bench) {
    const { events, folder, report } = bench;
    const file = writeLines(join(folder, 'more.jsonl'), fleetLines(events / 2));
    await usingCopy(bench, async (engine) => {
      const times = new Map(QUERIES.map(([work]) => [work, []]));
      let importing = true;
      const imported = addFile(engine, file, { namespace: 'more' }).finally(
        () => (importing = false),
      );
      do {
        for (const [work, query] of QUERIES) {
          times.get(work).push(await timed(engine, query));
          await sleep(100);
        }
      } while (importing);
      await imported;
      for (const [work, all] of times) {
        const note = `median of ${all.length}; slowest ${Math.round(Math.max(...all))} ms`;
        report(queryRow(`${work}, during an import`, median(all), note));
      }
    });
    rmSync(file);
  },

  reanalysis: (bench) =>
    usingCopy(bench, async (engine) => {
      const settings = await engine.call('settings.get', {});
      // The writer has started by the time a user changes a setting.
      await engine.settled();
      const began = performance.now();
      await engine.call('settings.set', { settings: { ...settings, low: 0.8 } });
      await engine.call('tasks.open', { task: { namespace: '', id: 'task-40' } }).then((task) => {
        if (!task) throw new Error('The task to open is missing');
      });
      bench.report(queryRow('The open task, after a threshold changes', performance.now() - began));
      await engine.settled();
      bench.report({
        work: 'Every task, in the background',
        value: (performance.now() - began) / 1000,
        unit: 's',
      });
    }),
};
