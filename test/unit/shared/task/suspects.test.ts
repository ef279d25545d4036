import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { memorySource, readAll } from '../../../../importers/index.ts';
import { analyseTask } from '../../../../shared/analysis/analyse.ts';
import { auditJson, auditTask } from '../../../../shared/export/tables/task-audit.ts';
import { ancestorsOf, descendantsOf } from '../../../../shared/analysis/graph/reach.ts';
import { DEFAULT_SETTINGS } from '../../../../shared/model/settings/settings.ts';
import { countDependents } from '../../../../shared/task/suspects/dependents.ts';
import { findSuspects } from '../../../../shared/task/suspects/suspects.ts';
import { viewTask } from '../../../../shared/task/view/task-view.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';
import { chain, event } from '../analysis/events.ts';

const REF = { namespace: '', id: 'task' };
const INJURY = readFileSync('assets/samples/injury-claim.jsonl', 'utf8');

async function read(text) {
  const { tasks } = await readAll(memorySource('log.jsonl', Buffer.from(text)), {});
  return [...tasks.values()][0].events;
}

function suspectsOf(events, targetId?) {
  const task = analyseTask(events, DEFAULT_SETTINGS);
  const view = viewTask(REF, task);
  const ids = view.steps.map(({ id }) => id);
  const found = findSuspects(view, targetId && ids.indexOf(targetId));
  return {
    ...found,
    ids,
    audited: auditJson(auditTask(REF, task), wordsFor('en')).suspects,
    listed: found.suspects.map(({ step, resting, findings, failures }) =>
      [ids[step], resting, ...findings.map((f) => f.rule), ...failures.map((f) => f.how)].join(' '),
    ),
  };
}

test('the injury claim is laid at the classifier', async () => {
  const { listed, audited, reliability, ids, target } = suspectsOf(await read(INJURY));
  expect(ids[target]).toBe('letter');
  expect(listed).toEqual(['classify 5 field-changed inflated', 'summarise 4 field-dropped']);
  expect(audited).toEqual(['classify', 'summarise']);
  expect(reliability).toMatchObject({ stated: 5, unstated: 4, weakest: ids.indexOf('classify') });
  expect(reliability.product).toBeCloseTo(0.91 * 0.55 * 0.93 * 0.95 * 0.97, 9);
});

test('also with no confidence, caveat or subject in the log', async () => {
  const gone = ['confidence', 'agent_confidence', 'alternatives', 'caveats', 'about'];
  const bare = INJURY.trim()
    .split('\n')
    .map((line) => JSON.stringify(JSON.parse(line, (k, v) => (gone.includes(k) ? undefined : v))));
  const { listed, audited, reliability } = suspectsOf(await read(bare.join('\n')));
  expect(listed).toEqual(['classify 5 field-changed', 'summarise 4 field-dropped']);
  expect(audited).toEqual(['classify', 'summarise']);
  expect(reliability).toEqual({ product: null, stated: 0, unstated: 9, weakest: null });
});

test('a chosen step has its own findings, and none from further on', async () => {
  const events = await read(INJURY);
  expect(suspectsOf(events, 'classify').listed).toEqual(['classify 0 field-changed']);
  expect(suspectsOf(events, 'scan').listed).toEqual([]);
});

test('failures are ordered by what rests on them, and a side branch is left out', () => {
  const { listed, audited } = suspectsOf([
    event('early', '', { kind: 'tool', status: 'timeout' }),
    event('aside', '', { kind: 'tool', status: 'error' }),
    event('late', '', { kind: 'retrieval', output: [] }),
    event('think', 'late'),
    event('answer', 'early think', { kind: 'output' }),
  ]);
  expect(listed).toEqual(['late 2 empty', 'early 1 timeout']);
  expect(audited).toEqual(['late', 'early']);
});

test('a span that fails with the step inside it is no second suspect', () => {
  const { listed } = suspectsOf([
    event('agent', '', { status: 'error', start: { ms: 0 }, end: { ms: 9 } }),
    event('call', '', { kind: 'tool', status: 'error', containerId: 'agent', start: { ms: 1 } }),
  ]);
  expect(listed).toEqual(['call 1 error error']);
});

test('what rests on a step is counted once, in any graph', async () => {
  const graphs = fc.oneof(
    fc.array(fc.array(fc.nat(6), { maxLength: 3 }), { minLength: 1, size: 'large' }),
    // Long and close-knit, as a debate is, so that counting stops early.
    fc.array(fc.array(fc.nat(3), { minLength: 2, maxLength: 3 }), { minLength: 150 }),
  );
  await fc.assert(
    fc.property(graphs, (backs) => {
      const steps = backs.map((list, index) => ({
        parents: [...new Set(list.map((back) => index - 1 - back))].filter((p) => p >= 0),
      }));
      const marks = ancestorsOf(steps, steps.length - 1).fill(1, -1);
      const sources = [...steps.keys()].filter((index) => marks[index]);
      expect(countDependents(steps, marks, sources)).toEqual(
        sources.map(
          (source) => descendantsOf(steps, source).filter((d, p) => d && marks[p]).length,
        ),
      );
    }),
  );
});

test('a long chain of failures is ranked from its start', () => {
  const { suspects } = suspectsOf(chain(Array(20_000).fill({ status: 'error' })));
  expect([suspects.length, suspects[0].resting]).toEqual([20_000, 19_999]);
});
