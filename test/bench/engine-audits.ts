// The audit views, from roll-ups. Their targets hold at 10,000,000 events: add `--events 10000000`.
import { execFile } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { millisecondsOf, openBuilt } from './built-engine.ts';
import { writeLines } from './generate.ts';
import { nightlyLines } from './nightly-runs.ts';
import { inOwnProcess } from './own-process.ts';

const [HOUR, DAY] = [3_600_000, 86_400_000];
const MOST_MS = 300;

/** Each view with all that its screen asks for as it opens. */
export const VIEWS = {
  Hotspots: [['hotspots.get', {}]],
  'Hotspots by agent': [['hotspots.get', { by: 'agent' }]],
  'Hotspots by pair': [['hotspots.get', { by: 'pair' }]],
  Calibration: [
    ['calibration.get', {}],
    ['calibration.trade', { percent: 80 }],
  ],
  Oversight: [['oversight.get', {}]],
  Repeats: [['repeats.get', { mostRows: 5000 }]],
};
export const TABS = ['Hotspots', 'Calibration', 'Oversight', 'Repeats'];

export const OTHER_QUESTIONS = {
  'A step’s track record': [
    'calibration.score',
    {
      selection: {
        step: 'Step 17',
        atLeast: 80,
        below: 91,
        except: { namespace: '', id: 'task-40' },
      },
    },
  ],
  'Calibration of one agent’s row': ['calibration.get', { selection: { agent: 'Agent 5' } }],
  'The tasks behind a figure': [
    'oversight.behind',
    { figure: { of: 'reviews', measure: 'overturned' } },
  ],
};

export function filtersFor({ firstStart, lastStart }, [agent, other]) {
  const dayAt = (share) => Math.floor((firstStart + share * (lastStart - firstStart)) / DAY) * DAY;
  const days = { since: dayAt(0.1), until: dayAt(0.9) + DAY };
  return {
    version: { version: 'v1' },
    agent: { agent },
    import: { importId: 1 },
    'whole days': days,
    'odd hours': { since: days.since + 5.5 * HOUR, until: days.until - 7 * HOUR },
    'two days': { since: dayAt(0.5), until: dayAt(0.5) + 2 * DAY },
    'version, agent and days': { version: 'v0', agent: other, ...days },
  };
}

export const ask = (engine, view, filter = {}) =>
  millisecondsOf(() =>
    Promise.all(VIEWS[view].map(([name, input]) => engine.call(name, { ...input, filter }))),
  );

/** Run in a process of its own, in which nothing has been compiled or read before. */
async function firstView(path, view) {
  const engine = await openBuilt(path, { indexing: true });
  const [, ms] = await Promise.all([engine.call('fleet.facets', {}), ask(engine, view)]);
  await engine.close();
  const peak =
    process.platform === 'linux'
      ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1])
      : process.resourceUsage().maxRSS;
  return { ms, megabytes: (peak * 1024) / 1e6 };
}

async function reportFirstViews(report, path, events) {
  const atMost = events > 1_000_000 ? MOST_MS : 100;
  const peaks = [];
  for (const view of TABS) {
    const { stdout } = await promisify(execFile)(process.execPath, [
      import.meta.filename,
      path,
      view,
    ]);
    const { ms, megabytes } = JSON.parse(stdout);
    report({ work: `${view}, first after opening`, value: ms, unit: 'ms', atMost });
    peaks.push(megabytes);
  }
  report({
    work: 'Highest peak memory of those',
    value: Math.max(...peaks),
    unit: 'MB',
    atMost: 400,
  });
}

async function reportFilters(report, path, agents, questions) {
  const engine = await openBuilt(path);
  try {
    const seconds = (await millisecondsOf(() => engine.call('fleet.rollUp', {}))) / 1000;
    report({ work: 'Roll-ups for the filters, in the background', value: seconds, unit: 's' });
    const filters = filtersFor(await engine.call('fleet.facets', {}), agents);
    for (const [name, filter] of Object.entries(filters)) {
      const times = [];
      for (const view of Object.keys(VIEWS))
        times.push([view, Math.round(await ask(engine, view, filter))]);
      const value = Math.max(...times.map(([, ms]) => ms));
      const note = times.map((time) => time.join(' ')).join('; ');
      report({ work: `Slowest view, by ${name}`, value, unit: 'ms', atMost: MOST_MS, note });
    }
    for (const [work, [name, input]] of Object.entries(questions))
      report({ work, value: await millisecondsOf(() => engine.call(name, input)), unit: 'ms' });
  } finally {
    await engine.close();
  }
}

export const sections = {
  async audits({ events, report, importedFleet }) {
    const path = await importedFleet();
    await reportFirstViews(report, path, events);
    await reportFilters(report, path, ['Agent 3', 'Agent 5'], OTHER_QUESTIONS);
  },

  async nightly({ events, folder, report }) {
    const [file, path] = [join(folder, 'nightly.jsonl'), join(folder, 'nightly.inquest')];
    const { seconds } = await inOwnProcess(
      'importFile',
      writeLines(file, nightlyLines(events)),
      path,
    );
    report({ work: 'Import and analyse', value: seconds, unit: 's' });
    await reportFirstViews(report, path, events);
    await reportFilters(report, path, ['Support', 'Support'], {});
    for (const made of [file, path]) rmSync(made);
  },
};

if (process.argv[1] === import.meta.filename)
  console.log(JSON.stringify(await firstView(...process.argv.slice(2))));
