import { expect, test } from 'vitest';
import { hotspotsHeadline } from '../../../../shared/fleet/hotspots/sentences.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';
import { scratch } from '../scratch.ts';

const OLD_AND_NEW = 'test/cases/faults/old-and-new.jsonl';
const words = wordsFor('en');

async function ordersIn(engine, filter = {}) {
  const ask = (command) => engine.call(command, { filter });
  return [
    (await ask('hotspots.get')).facets.versions,
    (await ask('repeats.get')).versions.map(({ version }) => version),
    (await ask('calibration.get')).groups.version.map(({ slice }) => slice.version),
  ];
}

const run = (task_id, version, item_id, timestamp?) => ({
  task_id,
  version,
  item_id,
  timestamp,
  confidence: 0.9,
  correct: true,
});

test('a rise from the old version to the new reads as a rise', async () => {
  const engine = await scratch().open();
  await engine.add(OLD_AND_NEW);
  const view = await engine.call('hotspots.get', {});
  expect(view.split).toEqual({ versions: ['old', 'new'] });
  expect(hotspotsHeadline(words, view)).toContain('clearly higher in version new than in old');
});

test('without times, every view has the versions in the order of the log', async () => {
  const { log, open } = scratch();
  const engine = await open();
  const runs = [run('z', 'old', 'p'), run('y', 'new', 'p'), run('x', 'new', 'q')];
  await engine.add(log('runs.jsonl', runs));
  expect(await ordersIn(engine)).toEqual(Array(3).fill(['old', 'new']));
});

test('times outrank the order of the log, and a filter does not change the order', async () => {
  const { log, open } = scratch();
  const engine = await open();
  const runs = [
    run('a', 'new', 'p', '2026-01-05'),
    run('b', 'old', 'p', '2026-01-01'),
    run('c', 'old', 'q', '2026-01-09'),
  ];
  await engine.add(log('runs.jsonl', runs));
  for (const filter of [{}, { since: Date.parse('2026-01-03') }])
    expect(await ordersIn(engine, filter)).toEqual(Array(3).fill(['old', 'new']));
});

test('a chosen version that the filter leaves without tasks is said to have none', async () => {
  const engine = await scratch().open();
  await engine.add(OLD_AND_NEW);
  const split = { versions: ['old', 'new'] };
  const view = await engine.call('hotspots.get', { filter: { version: 'new' }, split });
  expect(view.split).toEqual(split);
  expect(hotspotsHeadline(words, view)).toContain('no task of version old');
});
