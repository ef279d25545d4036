import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { repeatsHeadline } from '../../../../shared/fleet/repeats/describe.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';
import { scratch } from '../scratch.ts';

const [OLD, NEW] = ['1.0', '1.1'].map((version) => `test/cases/faults/suite-${version}.jsonl`);
const warningsOf = ({ report }) =>
  report.files.flatMap(({ warnings }) => warnings.map(({ key }) => key));

test.each([
  ['in one import', [[[OLD, NEW]]]],
  ['one after the other', [[OLD], [NEW]]],
  ['again, in other company', [[OLD], [NEW], [[NEW, 'test/cases/injury-claim.jsonl']]]],
  [
    'under namespaces',
    [
      [OLD, { namespace: 'a' }],
      [NEW, { namespace: 'b' }],
    ],
  ],
])('two versions that share their task ids are compared when read %s', async (_, imports) => {
  const engine = await scratch().open();
  for (const [files, input] of imports) await engine.add(files, input);
  const { versions, comparisons } = await engine.call('repeats.get', {});
  expect(versions.map(({ version, runs }) => [version, runs])).toEqual([
    ['1.0', 50],
    ['1.1', 50],
  ]);
  expect(versions[0].passAll[0].value).toBeCloseTo(0.2);
  expect(versions[1].passAll[0].value).toBeCloseTo(0.92);
  expect(comparisons).toMatchObject([{ first: '1.0', second: '1.1', items: 50 }]);
});

test('the report says that a version was kept apart, and removing the import leaves nothing', async () => {
  const { open, dump } = scratch();
  const engine = await open();
  const result = await engine.add([OLD, NEW]);
  expect(warningsOf(result)).toEqual(['files.version-kept-apart']);
  expect(result.report).toMatchObject({ tasks: 100, warnedTasks: 0 });
  expect((await engine.add([OLD, NEW])).outcome).toBe('unchanged');
  await engine.call('imports.remove', { importId: result.report.id });
  expect(Object.values(dump()).flat()).toEqual([]);
});

test('a task that another version only carries on stays one task', async () => {
  const { log, open } = scratch();
  const engine = await open();
  const step = (version, event_id, parent_id?) => ({ task_id: 't', version, event_id, parent_id });
  await engine.add([log('a.jsonl', [step('1', 'a')]), log('b.jsonl', [step('2', 'b', 'a')])]);
  expect(await engine.ids()).toEqual(['t']);
});

test('runs of two versions that one file merges count as neither version’s', async () => {
  const { log, open } = scratch();
  const engine = await open();
  await engine.add(
    log(
      'both.jsonl',
      [OLD, NEW].map((file) => readFileSync(file, 'utf8').trim()),
    ),
  );
  const repeats = await engine.call('repeats.get', {});
  expect(repeats).toMatchObject({ versions: [], overall: { runs: 0 }, mergedTasks: 50 });
  expect(repeatsHeadline(wordsFor('en'), repeats)).toMatch(/^50 tasks are left out/);
  expect((await engine.call('fleet.facets', {})).versions).toEqual([]);
});
