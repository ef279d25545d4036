// The window's sections. They drive the built app in Electron.
import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { launchApp, ROOT } from '../window/harness/index.ts';
import { openDisplay } from '../window/harness/processes.ts';
import { millisecondsOf } from './built-engine.ts';
import { conversationLine, SHAPES, taskLines, writeLines } from './generate.ts';
import {
  launchElectron,
  launchEmptyWindow,
  loadPlainLibraries,
  timePlainGraph,
  WINDOW_SIZE,
} from './window-baselines.ts';
import {
  cardsOnScreen,
  installClock,
  longestBlock,
  median,
  scrollingFrames,
  taskOption,
  timeInputs,
  timeOpening,
} from './window-probes.ts';

const COMPARED_STEPS = 2000;
const INPUTS = 7;
const INPUT_MS = 50;
const INSPECTOR_MS = 1000;
const LAUNCHES = 5;
const TASK_ROW = '[role=option] strong';
const PAYLOAD_BYTES = 20_000_000;

const counted = (steps) => `${steps.toLocaleString('en')} steps`;
const graphDrawn = (page) => page.locator('.graph[aria-busy=false]').waitFor();
/** The inspector names the step's record once the engine has answered. */
const inspectorFilled = (page) =>
  page
    .locator('.inspector header')
    .getByText(/\.jsonl/)
    .waitFor();

/** One display for the whole section, so that starting it is no part of any launch. */
function onDisplay(section) {
  return async (context) => {
    const display = await openDisplay();
    Object.assign(process.env, display.env);
    try {
      await section(context);
    } finally {
      for (const name of Object.keys(display.env)) Reflect.deleteProperty(process.env, name);
      await display.stop();
    }
  };
}

async function using(opening, work) {
  const opened = await opening;
  try {
    return await work(opened.page);
  } finally {
    await opened.close();
  }
}

/** Runs `work` in a window on these tasks, none of which has been opened before. */
async function withTasks(folder, tasks, work) {
  const home = mkdtempSync(join(folder, 'home-'));
  const args = ['--db', join(home, 'tasks.inquest')];
  const launch = () => launchApp({ home, args, size: WINDOW_SIZE, host: 'desktop' });
  function add(logs) {
    const files = logs.map((lines, n) => writeLines(join(home, `${n}.jsonl`), lines));
    execFileSync(process.execPath, [join(ROOT, 'dist', 'cli.js'), 'import', ...args, ...files]);
  }
  // The app starts on the task that was last open, so it is given a small one to remember.
  add([taskLines('chain', 10)]);
  await using(launch(), graphDrawn);
  add(tasks);
  await using(launch(), async (page) => {
    await graphDrawn(page);
    await installClock(page);
    await work(page);
  });
}

async function reportInputs(page, report, task) {
  const cards = await cardsOnScreen(page, 'step');
  const click = (n) => page.mouse.click(cards[n % cards.length].x, cards[n % cards.length].y);
  async function time(work, act) {
    const spans = await timeInputs(page, INPUTS, act);
    const note = `median of ${INPUTS}; slowest ${Math.round(Math.max(...spans))} ms`;
    report({ work: `${work}, ${task}`, value: median(spans), unit: 'ms', atMost: INPUT_MS, note });
  }
  await time('Select a step', click);
  await page.getByRole('button', { name: 'Go to the first step' }).click();
  await time('Replay step', () => page.keyboard.press('ArrowRight'));
  await page.keyboard.press('t');
  await page.getByRole('grid', { name: 'Steps' }).focus();
  await time('Next row of the table', () => page.keyboard.press('ArrowDown'));
  await page.keyboard.press('g');
  await graphDrawn(page);
}

async function graph({ events, folder, report }) {
  const plain = new Map();
  await using(launchEmptyWindow(folder), async (page) => {
    await loadPlainLibraries(page);
    for (const shape of SHAPES) plain.set(shape, await timePlainGraph(page, shape, COMPARED_STEPS));
  });

  const biggest = Math.max(events / 10, 2 * COMPARED_STEPS);
  const targets = new Map([
    [200, 500],
    [COMPARED_STEPS, 1000],
    [biggest, 3000],
  ]);
  const tasks = [...targets.keys()].flatMap((steps) => SHAPES.map((shape) => ({ shape, steps })));
  const logs = tasks.map(({ shape, steps }) => taskLines(shape, steps));
  await withTasks(folder, logs, async (page) => {
    for (const { shape, steps } of tasks) {
      const task = `${shape} of ${counted(steps)}`;
      const ms = await timeOpening(page, `${shape}-${steps}`);
      const later = await millisecondsOf(() => inspectorFilled(page));
      report({
        work: `Click to graph, ${task}`,
        value: ms,
        unit: 'ms',
        atMost: targets.get(steps),
      });
      if (steps === biggest) {
        report({
          work: '… then to the filled inspector',
          value: later,
          unit: 'ms',
          atMost: INSPECTOR_MS,
        });
        const [card] = await cardsOnScreen(page, 'step');
        const another = await millisecondsOf(async () => {
          await page.mouse.click(card.x, card.y);
          await inspectorFilled(page);
        });
        report({ work: '… then to another step’s details', value: another, unit: 'ms' });
        await reportInputs(page, report, task);
      }
      if (steps !== COMPARED_STEPS) continue;
      const baseline = plain.get(shape);
      report({
        work: '… over plain ELK and Cytoscape',
        value: ms / baseline.ms,
        unit: '×',
        atMost: 1 / 3,
        note: `they take ${Math.round(baseline.ms)} ms${baseline.failure ? `, and ELK fails: ${baseline.failure}` : ''}`,
      });
    }
  });
}

async function conversation({ folder, report }) {
  const targets = new Map([
    [2000, 1000],
    [20_000, 3000],
  ]);
  await withTasks(
    folder,
    [...targets.keys()].map((steps) => [conversationLine(steps)]),
    async (page) => {
      for (const [steps, atMost] of targets) {
        const value = await timeOpening(page, `conversation-${steps}`);
        const later = await millisecondsOf(async () => {
          await page.getByRole('tab', { name: 'Step' }).click();
          await inspectorFilled(page);
        });
        await page.getByRole('tab', { name: 'Transcript' }).click();
        const work = `Click to graph and transcript, conversation of ${counted(steps)}`;
        report({
          work,
          value,
          unit: 'ms',
          atMost,
          note: `turns further off follow ${Math.round(later)} ms later`,
        });
      }
      const frames = await scrollingFrames(page, '.transcript', -60, 300);
      const note = `median of ${frames.length} frames, 60 px each; slowest ${Math.round(Math.max(...frames))} ms`;
      report({
        work: 'Frame while scrolling that transcript',
        value: median(frames),
        unit: 'ms',
        atMost: INPUT_MS,
        note,
      });

      await page.locator('.transcript').focus();
      const spans = await timeInputs(page, INPUTS, () => page.keyboard.press('ArrowUp'));
      report({
        work: 'Next turn of that transcript',
        value: median(spans),
        unit: 'ms',
        atMost: INPUT_MS,
      });
    },
  );
}

async function payload({ folder, report }) {
  const row = (id) => ({ id, name: `Record ${String(id).padStart(7, '0')}`, paid: true });
  const rows = Math.ceil(PAYLOAD_BYTES / (JSON.stringify(row(100_000)).length + 1));
  const outputs = {
    text: 'Invented words. '.repeat(PAYLOAD_BYTES / 16),
    JSON: Array.from({ length: rows }, (_, id) => row(id)),
  };
  const logs = Object.entries(outputs).map(([task_id, output]) => [
    JSON.stringify({ task_id, event_id: 'look-up', kind: 'tool', output }),
    JSON.stringify({
      task_id,
      event_id: 'use',
      parent_id: 'look-up',
      kind: 'tool',
      name: 'get_record',
      input: { name: 'Record 0123456' },
    }),
  ]);
  await withTasks(folder, logs, async (page) => {
    for (const kind of Object.keys(outputs)) {
      const value = await longestBlock(page, async () => {
        await taskOption(page, kind).click();
        await page.getByRole('heading', { level: 1, name: kind }).waitFor();
        await page.getByRole('tab', { name: 'Transcript' }).click();
        await page.getByRole('button', { name: 'Show the whole result' }).click();
        await page.getByRole('button', { name: 'Show more' }).waitFor();
        await page.getByRole('tab', { name: 'Step' }).click();
        await page.getByRole('button', { name: /^Show more/ }).click();
        await page.getByText('Raw record').click();
        await page.locator('.inspector-folded .payload').waitFor();
      });
      const note =
        'opening it, unfolding it in the transcript and the inspector, and showing the raw record';
      report({ work: `Longest block of the page, 20 MB of ${kind}`, value, unit: 'ms', note });
    }
  });
}

async function launch({ events, folder, report, fleetWorkspace }) {
  const home = mkdtempSync(join(folder, 'home-'));
  const args = [ROOT, '--db', await fleetWorkspace()];
  function timeLaunch(open) {
    const start = performance.now();
    return using(open(), () => performance.now() - start);
  }
  const [empty, ours] = [[], []];
  for (let round = 0; round < LAUNCHES; round++) {
    empty.push(await timeLaunch(() => launchEmptyWindow(folder)));
    ours.push(await timeLaunch(() => launchElectron(args, { INQUEST_HOME: home }, TASK_ROW)));
  }
  const note = `median of ${LAUNCHES}`;
  const work = `Launch to the task list, ${events.toLocaleString('en')} events`;
  report({ work: 'Launch an empty Electron window', value: median(empty), unit: 'ms', note });
  report({ work, value: median(ours), unit: 'ms', note });
  report({
    work: '… over the empty window',
    value: median(ours) / median(empty),
    unit: '×',
    atMost: 2,
  });
}

export const sections = {
  graph: onDisplay(graph),
  conversation: onDisplay(conversation),
  payload: onDisplay(payload),
  launch: onDisplay(launch),
};
