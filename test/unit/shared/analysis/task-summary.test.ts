import { describe, expect, it } from 'vitest';
import { analyseTask } from '../../../../shared/analysis/analyse.ts';
import { DEFAULT_SETTINGS } from '../../../../shared/model/settings/settings.ts';
import { describeStep } from '../../../../shared/task/view/step-detail.ts';
import { summariseTask } from '../../../../shared/task/view/summarise.ts';
import { viewTask } from '../../../../shared/task/view/task-view.ts';
import { analyseChain, event } from './events.ts';

const TASK = { namespace: '', id: 't' };
const sure = (confidence) => ({ confidence });

const refund = analyseChain([
  { kind: 'retrieval', evidence: [{ id: 'form', text: 'The claim form' }], start: { ms: 5 } },
  {
    agent: 'triage',
    output: 'refund',
    confidence: 0.55,
    alternatives: [
      { label: 'Refund', confidence: 0.55 },
      { label: 'Repair', confidence: 0.45 },
    ],
    about: ['remedy'],
    caveats: ['No receipt', 'Blurred photo'],
    counterEvidence: [{ text: 'Bought two years ago' }],
  },
  { kind: 'tool', status: 'timeout', evidence: [{ text: 'Order history' }] },
  { kind: 'tool', output: 'Leeds', about: ['address'] },
  {
    output: 'repair',
    confidence: 0.9,
    evidence: [{ id: 'form' }, { text: 'Hearsay' }],
    caveats: ['no  receipt'],
  },
  { kind: 'action', agent: 'payer', confidence: 0.92 },
]);

describe('the summary', () => {
  it('counts what the task list shows', () => {
    expect(summariseTask(refund)).toMatchObject({
      verdict: 'laundered',
      events: 6,
      eventsWithConfidence: 3,
      eventsWithEvidence: 3,
      start: 5,
      findings: 1,
      worst: { rule: 'inflated', from: 0.45, to: 0.9 },
      lowestConfidence: 0.55,
      lowSteps: 1,
      agents: ['triage', 'payer'],
      sparkline: [55, 90, 92],
    });
  });

  it('keeps what is absent absent', () => {
    expect(summariseTask(analyseChain([{}, {}]))).toMatchObject({
      verdict: 'not-assessable',
      start: null,
      worst: null,
      lowestConfidence: null,
      sparkline: [],
    });
  });

  it('puts the worst first', () => {
    const worstFirst = [
      [sure(0.3), { kind: 'decision' }],
      [sure(0.5), sure(0.9), { kind: 'action' }],
      [{ caveats: ['unsure'] }, { kind: 'output' }],
      [sure(0.8), { kind: 'decision', confidence: 0.9 }],
      [sure(0), sure(1)],
      [sure(0.5), sure(0.9), { kind: 'tool', output: 'proof' }, { kind: 'action' }],
      [sure(0.7), sure(0.8)],
      [sure(0)],
      [sure(0.6)],
      [sure(0.61)],
    ].map((steps) => summariseTask(analyseChain(steps)).severity);
    expect(worstFirst).toEqual([...new Set(worstFirst)].sort((a, b) => b - a));
  });

  it('keeps a lone dip in the sparkline of a long task', () => {
    const steps = Array.from({ length: 1000 }, (_, index) => sure(index === 517 ? 0.2 : 0.8));
    const { sparkline } = summariseTask(analyseChain(steps));
    expect(sparkline.length).toBeLessThanOrEqual(24);
    expect(sparkline).toContain(20);
  });
});

describe('the view', () => {
  it('gives each step its state and what limits it', () => {
    expect(viewTask(TASK, refund).steps).toMatchObject([
      { state: 'unstated', newEvidence: 1 },
      { state: 'low', gist: 'refund', caveats: 2 },
      { cameUpEmpty: true, status: 'timeout' },
      { newEvidence: 1 },
      { state: 'laundering', confidence: 0.9, supported: 0.45, source: 1 },
      { state: 'tainted', taintedBy: 4, supported: 0.55 },
    ]);
  });

  it('says when a doubt was answered only by a look-up of unknown relevance', () => {
    const after = (answer) =>
      viewTask(TASK, analyseChain([{ confidence: 0.5, about: ['x'] }, answer])).steps[1];
    expect(after({ kind: 'tool', output: 'r' }).answersLoosely).toBe(0);
    expect(after({ kind: 'tool', output: 'r', about: ['x'] }).answersLoosely).toBeUndefined();
    expect(after({ kind: 'input', output: 'r' }).answersLoosely).toBe(0);
    expect(after({ kind: 'review' }).answersLoosely).toBeUndefined();
  });

  it('counts a missing parent as unrecorded evidence, which accuses no one', () => {
    const task = analyseTask(
      [event('a', '', sure(0.5)), event('b', 'a gone', sure(0.9))],
      DEFAULT_SETTINGS,
    );
    expect(task.verdict).toBe('none-found');
    expect(viewTask(TASK, task).steps[1]).toMatchObject({
      role: 'placeholder',
      evidenceNote: 'unrecorded',
    });
  });
});

describe('a step’s detail', () => {
  it('tells known evidence from unverified, and names the doubts that were lost', () => {
    expect(describeStep(refund, '4')).toMatchObject({
      evidence: [
        { id: 'form', text: 'The claim form', status: 'known' },
        { text: 'Hearsay', status: 'unverified' },
      ],
      handed: { step: 1, belief: 0.45, chosen: 'Repair' },
      lost: [{ step: 1, caveats: ['Blurred photo'], counterEvidence: ['Bought two years ago'] }],
    });
  });

  it('shows a look-up’s own result, and ignores what a failed one lists', () => {
    expect(describeStep(refund, '3').evidence).toEqual([
      { own: true, text: 'Leeds', about: ['address'], status: 'new' },
    ]);
    expect(describeStep(refund, '2').evidence).toMatchObject([{ status: 'ignored' }]);
  });

  it('is null for a step that the task lacks', () => {
    expect(describeStep(refund, 'constructor')).toBeNull();
  });
});

it('gives the example in docs/reference/laundering.md its stated results', () => {
  const evidence = [{ id: 'form' }];
  const withStepBetween = (...between) =>
    analyseChain([
      { kind: 'retrieval', evidence },
      { confidence: 0.55, evidence },
      ...between,
      { confidence: 0.93, evidence },
      { kind: 'decision', confidence: 0.95 },
    ]);
  const task = withStepBetween();
  expect(task.findings).toMatchObject([
    { rule: 'inflated', from: 0.55, to: 0.93, reason: 'recycled' },
  ]);
  expect(viewTask(TASK, task).steps[3]).toMatchObject({ state: 'tainted', supported: 0.55 });
  expect(withStepBetween({ kind: 'tool', output: 'news' }).findings).toEqual([]);
  expect(withStepBetween({ kind: 'tool', status: 'timeout' }).findings).toMatchObject([
    { reason: 'failed' },
  ]);
});
