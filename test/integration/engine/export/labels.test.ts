import { expect, test } from 'vitest';
import { findingRecords } from '../../../../shared/export/tables/findings.ts';
import { labelLines } from '../../../../shared/export/tables/labels.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';
import { pair, scratch, taskRef } from '../scratch.ts';

async function linesOf(engine, most?) {
  const { items } = await engine.call('export.labels', {});
  const lines = await Array.fromAsync(labelLines(items, most));
  return lines.map((line) => JSON.parse(line));
}

async function engineWith(events) {
  const temp = scratch();
  const engine = await temp.open();
  await engine.add(temp.log('log.jsonl', events));
  return engine;
}

test('a review labels the decision, with what led to it and nothing that came after', async () => {
  const engine = await scratch().open();
  await engine.add(['injury-claim', 'refund-zh'].map((name) => `assets/samples/${name}.jsonl`));
  // The refund's only review is a rubber stamp, which is nobody's judgement.
  const [review, ...others] = await linesOf(engine, 0);
  expect(others).toEqual([]);
  expect(review).toMatchObject({
    type: 'review',
    task_id: 'injury-claim',
    event_id: 'decide',
    label_source: 'review',
    context_complete: true,
    label: {
      correct: false,
      human_decision: 'Approve as injury claim',
      human_reason_tag: 'misclassified',
    },
    step: { output: 'Deny: insufficient evidence', confidence: 0.97 },
  });
  expect(review.context.map(({ event_id }) => event_id).join(' ')).toBe(
    'intake transcribe scan classify summarise rules triage',
  );
});

test('a dismissed finding is in both exports, with its ruling', async () => {
  const engine = await engineWith(pair('t'));
  const ruling = { verdict: 'dismissed', reason: 'Sound deduction' };
  const finding = { eventId: 'claim', rule: 'inflated', field: '' };
  await engine.call('conclusions.edit', {
    task: taskRef('t'),
    edit: { kind: 'ruling', finding, ruling },
  });
  expect(await linesOf(engine, 0)).toMatchObject([
    { type: 'ruling', event_id: 'claim', label: { rule: 'inflated', ...ruling } },
  ]);
  const { items } = await engine.call('export.audits', {});
  expect(findingRecords(items[0], wordsFor('en'))).toMatchObject([
    { agent: 'judge', ruling: 'dismissed', ruling_reason: 'Sound deduction' },
  ]);
});

test('the least confident cases are kept, with any known truth in the label alone', async () => {
  const engine = await engineWith([
    ...[0.7, 0.3, 0.6, 0.8, 0.5, 0.4, 0.95].flatMap((from) => pair(`at ${from}`, from, 0.95)),
    { task_id: 'known', event_id: 'guess', confidence: 0.2, correct: false },
  ]);
  const [known, open, ...rest] = await linesOf(engine, 2);
  expect(known).toMatchObject({
    task_id: 'known',
    label_source: 'step',
    label: { correct: false },
  });
  expect(known.step).not.toHaveProperty('correct');
  expect(open).toMatchObject({ task_id: 'at 0.3', label_source: null, label: null });
  expect(rest).toEqual([]);
  expect(await linesOf(engine)).toHaveLength(7);
});

test('a long history is cut to the nearest steps, and says so', async () => {
  const engine = await engineWith(
    Array.from({ length: 30 }, (_, n) => ({
      task_id: 't',
      event_id: `s${n}`,
      confidence: n === 29 ? 0.4 : 0.9,
    })),
  );
  const [{ context, context_complete }] = await linesOf(engine);
  expect([context.length, context[0].event_id, context_complete]).toEqual([20, 's9', false]);
});
