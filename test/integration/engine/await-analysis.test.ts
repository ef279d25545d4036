import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { writeMarkdown } from '../../../shared/export/report/markdown.ts';
import { newUser } from '../cli/run-cli.ts';
import { manyPairs, scratch, WRITER_SCRIPT } from './scratch.ts';

const TASKS = 3000;
const asked = { filter: {} };

describe.each([
  ['in one thread', {}],
  ['beside a writer thread', { writerScript: WRITER_SCRIPT }],
])('a figure that is asked for during re-analysis, %s', (_where, options) => {
  async function opened() {
    const temp = scratch(options);
    const engine = await temp.open();
    await engine.add(temp.log('a.jsonl', manyPairs(TASKS)));
    const settings = await engine.call('settings.get', {});
    const setRise = (rise) => engine.call('settings.set', { settings: { ...settings, rise } });
    const figures = () =>
      Promise.all([
        engine.call('hotspots.get', asked),
        engine.call('deletion.preview', { filter: { verdicts: ['laundered'] } }),
        engine
          .call('report.hotspots', { ...asked, language: 'en' })
          // Without the time of writing.
          .then((report) => writeMarkdown(report).replace(/\d+:\d\d(:\d\d)?/g, '')),
      ]);
    return { engine, setRise, figures };
  }

  it('is the one that the new settings give', async () => {
    const { engine, setRise, figures } = await opened();
    const before = await figures();
    await setRise(0.5);
    const atOnce = await figures();
    await engine.settled();
    expect([before[1].tasks.length, atOnce[1].tasks.length]).toEqual([TASKS, 0]);
    expect(atOnce).toEqual(await figures());
  });

  it('can be cancelled while it waits', async () => {
    const { engine, setRise } = await opened();
    await setRise(0.5);
    const stop = new AbortController();
    const waiting = engine.call('hotspots.get', asked, { signal: stop.signal });
    stop.abort();
    await expect(waiting).rejects.toMatchObject({ name: 'Cancelled' });
  });
});

it('gives the new answer after an import was killed just as it was published', async () => {
  const temp = scratch();
  const engine = await temp.open();
  const events = manyPairs(TASKS);
  const only = (id) =>
    temp.log(
      `${id}.jsonl`,
      events.filter(({ event_id }) => event_id === id),
    );
  await engine.add(only('guess'));
  await engine.close();
  const script = join(import.meta.dirname, 'die-importing.ts');
  spawnSync(process.execPath, [script, temp.path, only('claim'), 'analysing']);
  expect(temp.dump().stale_tasks.length).toBeGreaterThan(0);

  const { json } = newUser();
  const first = await json(['hotspots', '--db', temp.path]);
  await (await temp.open()).settled();
  expect(first).toEqual(await json(['hotspots', '--db', temp.path]));
});
