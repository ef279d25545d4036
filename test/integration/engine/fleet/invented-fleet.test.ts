import { expect, test } from 'vitest';
import { fillWithFleet, fillWithSamples } from '../../../../electron/host/sample-workspace.ts';
import { RULES } from '../../../../shared/analysis/finding.ts';
import { inventFleet } from '../../../../electron/host/samples/invented-fleet.ts';
import { scratch, taskRef } from '../scratch.ts';
import { fleetOf } from './fleet.ts';

function inflatedAt({ tasks }, name, version) {
  return tasks.filter(
    (task) =>
      task.version === version &&
      task.findings.some(({ rule, step }) => rule === 'inflated' && task.shape[step].name === name),
  ).length;
}

test('a recipe always gives the same events, and another seed gives others', () => {
  expect(inventFleet({ size: 20, seed: 7 })).toEqual(inventFleet({ size: 20, seed: 7 }));
  expect(inventFleet({ size: 20, seed: 8 })).not.toEqual(inventFleet({ size: 20, seed: 7 }));
});

test('the second version mends the summary and not the offer', async () => {
  const fleet = await fleetOf(inventFleet());
  expect(inflatedAt(fleet, 'Summarise case', '1.4')).toBeGreaterThan(40);
  expect(inflatedAt(fleet, 'Summarise case', '1.5')).toBeLessThan(8);
  expect(inflatedAt(fleet, 'Draft offer', '1.5')).toBeGreaterThan(8);
  const found = new Set(fleet.tasks.flatMap(({ findings }) => findings.map(({ rule }) => rule)));
  expect(RULES.filter((rule) => found.has(rule))).toEqual([
    'inflated',
    'field-changed',
    'gate-skipped',
    'rubber-stamp',
    'review-timeout',
    'unasserted-write',
  ]);
});

test('a hotspot can be planted, or taken away', async () => {
  const fleet = await fleetOf(
    inventFleet({ size: 60, plant: { 'Draft offer': 1, 'Summarise case': 0 } }),
  );
  expect(inflatedAt(fleet, 'Summarise case', '1.4')).toBe(0);
  expect(inflatedAt(fleet, 'Draft offer', '1.4')).toBeGreaterThan(12);
});

test('among the samples it reads cleanly, is stored once, and leaves the injury claim its twin', async () => {
  const engine = await scratch().open();
  await fillWithSamples(engine, 'assets/samples');
  await fillWithFleet(engine);
  const imports = await engine.call('imports.list', {});
  expect(imports.find(({ name }) => name === 'invented-claims.jsonl')).toMatchObject({
    tasks: 406,
    warnedTasks: 0,
    files: [{ rejected: 0, warnings: [] }],
  });
  await fillWithFleet(engine);
  expect(await engine.call('imports.list', {})).toEqual(imports);
  const [best] = await engine.call('compare.suggest', { task: taskRef('injury-claim') });
  expect(best.task.id).toBe('injury-claim-twin');
});
