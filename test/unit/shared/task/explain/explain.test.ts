import { expect, test } from 'vitest';
import { analyseTask } from '../../../../../shared/analysis/analyse.ts';
import { settingsSchema } from '../../../../../shared/model/settings/settings.ts';
import { analyseChain } from '../../analysis/events.ts';
import { corpusPath, corpusTest } from '../../../../corpus.ts';
import { read, tasksIn } from './explanations.ts';

const sample = async (name, settings?) =>
  [...(await tasksIn(`assets/samples/${name}.jsonl`, settings)).values()][0];

test('the injury claim: what was decided, why it was wrong, where, and what was missing', async () => {
  expect(read(await sample('injury-claim'))).toMatchObject({
    asked: expect.stringContaining('Fell from scaffolding'),
    decided: 'Deny: insufficient evidence',
    light: 'do-not-rely',
    evidenceAgainst: [
      'Claim form: the box "disability" is ticked',
      'Call: "the doctor says the hand may not recover"',
    ],
    alternatives: {
      answers: [
        { label: 'ordinary', confidence: 0.55, chosen: true },
        { label: 'injury' },
        { label: 'other' },
      ],
    },
    assumedOrMissing: ['Page 2 of the hospital record (disability assessment) is unreadable'],
    doubtLost: [
      '“Identify claim type” changed the claim type from “injury” to “ordinary”.',
      '“Identify claim type” was only 55 in 100 sure. With nothing new to go on, “Summarise case” claimed 93 in 100.',
      '“Summarise case” left the disability claim out of the case.',
    ],
    oversight: ['The record shows no review by a person before this.'],
    afterwards: expect.arrayContaining([
      'A person changed the decision to “Approve as injury claim”.',
    ]),
  });
});

test('a sound decision is well supported, and a chosen one is explained in its place', async () => {
  expect(read(await sample('injury-claim-twin'))).toMatchObject({
    decided: 'Approve as injury claim',
    light: 'well-supported',
    oversight: ['A person approved it at “Human review”.'],
    checkNow: ['Nothing on record calls for a check.'],
  });
  expect(read(await sample('injury-claim'), { stepId: 'triage' }).decided).toBe('automatic');
});

test('the glossary renames steps, fields and values', async () => {
  const glossary = {
    steps: { 'Identify claim type': 'Sorting' },
    fields: { claim_type: 'category' },
    values: { ordinary: 'minor' },
  };
  expect(read(await sample('injury-claim', { glossary })).doubtLost[0]).toBe(
    '“Sorting” changed the category from “injury” to “minor”.',
  );
});

test('every flagged step is told, and an internal span is not', () => {
  const steps = Array.from({ length: 12 }, (_, n) => [
    { confidence: 0.5 - n / 100 },
    { name: 'GET /health', plumbing: true },
    { name: `Leap ${n}`, confidence: 0.99 },
  ]).flat();
  const { story } = read(analyseChain(steps));
  expect(story.filter((line) => line.includes('Leap'))).toHaveLength(12);
  expect(story.join()).not.toContain('health');
});

corpusTest('a real forecast shows its question, research and switched answer', async () => {
  const tasks = await tasksIn(corpusPath('forecasts.jsonl'));
  expect(read(tasks.get('37037-diverse_none'))).toMatchObject({
    asked: 'Forecasting question 37037',
    decided: 'no',
    light: 'do-not-rely',
  });
  expect(read(tasks.get('37003-diverse_full'))).toMatchObject({
    decided: 'yes',
    light: 'well-supported',
    evidenceFor: expect.arrayContaining([expect.stringContaining('Research package')]),
  });
});

corpusTest('no run without confidence is called well supported, or shows JSON', async () => {
  for (const [id, task] of await tasksIn(corpusPath('tau-bench/gpt-4o-airline.json'))) {
    const { light, asked, decided, story, evidenceFor } = read(task);
    expect(['cannot-tell', 'check'], id).toContain(light);
    expect(asked && decided, id).toBeTruthy();
    expect([...story, ...evidenceFor].join(), id).not.toMatch(/[{}]/);
  }
});

const sure = { kind: 'decision', output: 'No allergy', confidence: 0.95 };
const lookUp = (rest) => ({ kind: 'tool', name: 'Read record', output: 'A record', ...rest });

test('a look-up that failed for good keeps the light from green', () => {
  const failed = lookUp({ status: 'error' });
  expect(read(analyseChain([failed, sure]))).toMatchObject({
    light: 'check',
    because: [expect.stringContaining('“Read record” failed')],
    checkNow: [expect.stringContaining('Find out why “Read record” failed')],
  });
  const retried = read(analyseChain([failed, lookUp(), sure]));
  expect(retried.checkNow).toEqual(['Nothing on record calls for a check.']);
});

test.each([
  [{ kind: 'outcome', correct: false }],
  [{ kind: 'review', review: { action: 'reject' } }],
])('a decision followed by %j calls for a check', (after) => {
  expect(read(analyseChain([lookUp(), sure, after])).checkNow).toEqual([
    expect.stringContaining('overruled or proved wrong'),
  ]);
});

test.each([
  [[lookUp({ output: [] }), sure], 'check', 'found nothing', 'should have found something'],
  [
    [{ kind: 'input', output: 'Any allergy?' }, sure],
    'cannot-tell',
    'except the request',
    'source',
  ],
  [
    [{ confidence: 0.4, output: 'Unclear' }, { kind: 'input', output: 'Just say no.' }, sure],
    'do-not-rely',
    '“Just say no.” came in between',
    'judge that question yourself',
  ],
])('the light of %j comes with its reason and advice', (steps, light, reason, advice) => {
  expect(read(analyseChain(steps))).toMatchObject({
    light,
    because: expect.arrayContaining([expect.stringContaining(reason)]),
    checkNow: [expect.stringContaining(advice)],
  });
});

test('a lone confidence is neither called absent nor found sound', () => {
  expect(read(analyseChain([lookUp(), sure]))).toMatchObject({
    unstated: null,
    doubtLost: [expect.stringContaining('no earlier doubt and later claim')],
  });
});

test('doubt that was lost earlier is named, and its step can be explained', () => {
  const { light, because, choices } = read(
    analyseChain([
      { confidence: 0.5 },
      { name: 'Reply', confidence: 0.98 },
      { kind: 'input', output: 'Book it' },
      { kind: 'output', output: 'Booked' },
    ]),
  );
  expect([light, choices.map(({ stepId }) => stepId)]).toEqual(['check', ['1', '3']]);
  expect(because[1]).toContain('Doubt was lost earlier, at “Reply”');
});

test('a run that ends in tool calls is told to its end', () => {
  const calls = ['Find', 'Hand over'].map((name) => lookUp({ name, output: 'Done' }));
  const { decided, story } = read(analyseChain([{ output: 'I will first add up' }, ...calls]));
  expect(decided).toBe('It ended at “Hand over”, which gave “Done”. No answer followed.');
  expect(story).toContain('“Find” came back with: Done');
});

test.each([
  ['Top two:\n| Name | Sum |\n|---|--:|\n| Ann | 4 |', 'Top two: Name, Sum; Ann, 4;'],
  [{ name: { first_name: 'Ann' }, age: 4 }, 'name (first name: Ann), age: 4'],
  [String.raw`{"a":"\u4f24","n":12345678901234567891}`, 'a: 伤, n: 12345678901234567891'],
])('the answer %j is put plainly', (output, plain) => {
  expect(read(analyseChain([{ kind: 'output', output }])).decided).toBe(plain);
});

test('a glossary term applies when it is typed as Explain shows it', () => {
  const events = [
    { id: 'a', kind: 'input', fields: { claim_type: 'work_injury' }, output: 'A claim' },
    {
      id: 'b',
      kind: 'decision',
      name: 'sort_claim',
      fields: { claim_type: 'ORD' },
      parentIds: ['a'],
    },
  ].map((event) => ({ ...event, status: 'ok' }));
  const lost = (glossary) =>
    read(analyseTask(events, settingsSchema.parse({ glossary }))).doubtLost[0];
  expect(lost({})).toBe('“Sort claim” changed the claim type from “work injury” to “ORD”.');
  const typed = {
    steps: { 'Sort claim': 'Sorting' },
    fields: { 'Claim type': 'category' },
    values: { 'work injury': 'accident', ord: 'a code in another case' },
  };
  expect(lost(typed)).toBe('“Sorting” changed the category from “accident” to “ORD”.');
  expect(lost({ fields: { 'claim type': 'as shown', claim_type: 'exact' } })).toContain('exact');
});
