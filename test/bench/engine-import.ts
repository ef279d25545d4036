import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fleetLines, SHAPES, taskLines, writeLines } from './generate.ts';
import { inOwnProcess } from './own-process.ts';

const MOST_MEGABYTES = 500;
const MOST_GROWTH = 12;

const processorTime = ({ processorSeconds }) =>
  `${processorSeconds.toFixed(1)} s of processor time`;
const timeRow = (work, run) => ({ work, value: run.seconds, unit: 's', note: processorTime(run) });

function memoryRow(kind, run) {
  const note = `imported in ${run.seconds.toFixed(1)} s`;
  return {
    work: `Peak memory, ${kind}`,
    value: run.megabytes,
    unit: 'MB',
    atMost: MOST_MEGABYTES,
    note,
  };
}

/** Without the engine’s start, which would flatter the ratio. */
function growthRow(work, ...runs) {
  const [small, large] = runs.map(({ result }) => result.importMs / 1000);
  const note = `${small.toFixed(2)} s, then ${large.toFixed(2)} s`;
  return { work, value: large / small, unit: '×', atMost: MOST_GROWTH, note };
}

/** Leaves neither the file nor the workspace behind. */
async function importOnce(folder, lines, options) {
  const [file, path] = [join(folder, 'once.json'), join(folder, 'once.inquest')];
  try {
    return await inOwnProcess('importFile', writeLines(file, lines, options), path);
  } finally {
    for (const made of [file, path]) rmSync(made, { force: true });
  }
}

export const sections = {
  async import({ events, folder, report, fleetFile, fleetPath }) {
    const [file, barePath] = [fleetFile(), join(folder, 'bare.sqlite')];
    const bare = await inOwnProcess('bareInsert', file, barePath);
    for (const made of [barePath, fleetPath]) rmSync(made, { force: true });
    report(timeRow('Bare JSON.parse and one indexed insert', bare));

    const whole = await inOwnProcess('importFile', file, fleetPath);
    if (whole.result.events < events)
      throw new Error(`Only ${whole.result.events} events were imported`);
    report(timeRow('Import and analyse', whole));
    report({
      work: 'Its speed against the bare insert',
      value: bare.seconds / whole.seconds,
      unit: '×',
      atLeast: 0.7,
    });
    report(memoryRow('tasks in order', whole));
    report(
      growthRow('Ten times the events', await importOnce(folder, fleetLines(events / 10)), whole),
    );
  },

  async index({ report, fleetFile, fleetPath: path }) {
    rmSync(path, { force: true });
    const imported = await inOwnProcess('importFile', fleetFile(), path);
    const sizeRow = (work) => ({
      work,
      value: statSync(path).size / statSync(fleetFile()).size,
      unit: '×',
      atMost: 2,
    });
    report(sizeRow('Workspace against its input, before the index'));
    const run = await inOwnProcess('fillIndex', path);
    report(timeRow('Search index, in the background', run));
    report({
      work: 'Its time against the import’s',
      value: run.seconds / imported.seconds,
      unit: '×',
      atMost: 1,
      note: `imported in ${imported.seconds.toFixed(1)} s`,
    });
    report({ work: 'Peak memory while indexing', value: run.megabytes, unit: 'MB' });
    report(sizeRow('Workspace against its input, with the index'));
  },

  async memory({ events, folder, report }) {
    report(
      memoryRow(
        'tasks interleaved',
        await importOnce(folder, fleetLines(events, { interleaved: true })),
      ),
    );
    report(
      memoryRow('one JSON array', await importOnce(folder, fleetLines(events), { array: true })),
    );
  },

  async shapes({ events, folder, report }) {
    const steps = Math.min(100_000, Math.round(events / 10));
    for (const shape of SHAPES) {
      for (const evidence of [false, true]) {
        const run = (size) => importOnce(folder, taskLines(shape, size, { evidence }));
        const work = `Ten times the steps (${steps.toLocaleString('en')}): ${shape}${evidence ? ' with evidence' : ''}`;
        report(growthRow(work, await run(Math.round(steps / 10)), await run(steps)));
      }
    }
  },
};
