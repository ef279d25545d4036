import { describe, expect, test } from 'vitest';
import { applyFoundKeys } from '../../../../importers/common/confidence/apply-found-keys.ts';

const find = (event, findable = {}, options = {}) =>
  applyFoundKeys({ id: 's', kind: 'reasoning', status: 'ok', ...event }, findable, options);
const given = (attributes, event = {}) => find(event, { attributes });

describe('attributes', () => {
  test('any of our keys is read under inquest., as JSON text or flattened', () => {
    const attributes = {
      'inquest.kind': 'decision',
      'inquest.agent': 'triage',
      'inquest.parent_id': '["a", "b"]',
      'inquest.output': 'minor',
      'inquest.confidence': '55%',
      'inquest.alternatives': '{"minor": 0.55, "major": 0.4}',
      'inquest.evidence.10.id': 'late',
      'inquest.evidence.0.id': 'note',
      'inquest.evidence.0.about.0': 'injury',
      'inquest.evidence.2.text': 'scan',
      'inquest.fields.amount': 900,
      'inquest.caveats': ['No scan'],
      'inquest.reviewer': 'R1',
    };
    expect(given(attributes, { plumbing: true, withheld: 'dropped' })).toEqual({
      id: 's',
      kind: 'decision',
      status: 'ok',
      agent: 'triage',
      parentIds: ['a', 'b'],
      output: 'minor',
      confidence: 0.55,
      confidenceOrigin: { via: 'attribute', where: 'inquest.confidence' },
      alternatives: [
        { label: 'minor', confidence: 0.55 },
        { label: 'major', confidence: 0.4 },
      ],
      evidence: [{ id: 'note', about: ['injury'] }, { text: 'scan' }, { id: 'late' }],
      fields: { amount: 900 },
      caveats: ['No scan'],
      review: { reviewer: 'R1' },
    });
  });

  test.each([
    [{ confidence: 0.4 }, 'confidence'],
    [{ metadata: '{"confidenceScore": 0.4}' }, 'metadata.confidenceScore'],
    [{ metadata: { inquest: { confidence: 0.4 } } }, 'metadata.inquest.confidence'],
    [{ 'ai.telemetry.metadata.confidence': '0.4' }, 'ai.telemetry.metadata.confidence'],
    [{ confidence: 0.9, 'inquest.confidence': 0.4 }, 'inquest.confidence'],
  ])('%j gives its origin', (attributes, where) => {
    expect(given(attributes)).toMatchObject({ confidence: 0.4, confidenceOrigin: { where } });
  });

  test('bare keys that may be someone else’s change nothing', () => {
    const attributes = { id: 'x', name: 'y', kind: 'server', parent_id: 'p', status: 'error' };
    const more = {
      agent: 'curl',
      fields: { a: 1 },
      'confidence.threshold': 0.8,
      'output.value': 1,
    };
    expect(given({ ...attributes, ...more })).toEqual(find({}));
    expect(given({ kind: 'check' }).kind).toBe('check');
  });

  test('__proto__ is plain data', () => {
    const { fields } = given({ 'inquest.fields.__proto__.a': 1 });
    expect(JSON.stringify(fields)).toBe('{"__proto__":{"a":1}}');
  });
});

describe('JSON outputs', () => {
  test.each([
    { answer: 'minor', confidence: 0.6 },
    '{"answer": "minor", "confidence": 0.6}',
    'Here it is {as asked}:\n```json\n{"answer": "minor", "confidence": "60%"}\n```\nDone.',
    '{“answer”: “minor”, // a guess\n “confidence”: 0.6}',
    '{"answer": "minor"\n "confidence": 0.6,}',
    '{"结论": "minor", "置信度": "60%"}',
  ])('%j', (output) => {
    expect(find({ output })).toMatchObject({
      output: 'minor',
      confidence: 0.6,
      confidenceOrigin: { via: 'output-json' },
    });
  });

  test('the answer is the member that an alternative names, and the rest is kept', () => {
    const output = { grade: 'B', why: 'Late', alternatives: { B: 0.5, C: 0.3 } };
    expect(find({ output })).toMatchObject({
      output: 'B',
      confidence: 0.5,
      extra: { rest_of_output: { why: 'Late' } },
    });
  });

  test.each([
    ['tool', { about: 'A shop', alternatives: { bus: 0.5 }, evidence: 'x' }],
    ['tool', 'The file says {"confidence": 0.2}'],
    ['reasoning', 'Reply in this format:\n```json\n{"confidence": 0.9}\n```'],
    ['retrieval', { confidence: 0.2 }],
    ['input', '{"confidence": 0.2}'],
    ['reasoning', '[{"confidence": 0.2}]'],
    ['reasoning', { relevance: 0.2, score: 0.3 }],
  ])('a %s step’s %j is left alone', (kind, output) => {
    expect(find({ kind, output })).toEqual({ id: 's', status: 'ok', kind, output });
  });
});

describe('statements', () => {
  test.each([
    ['Minor injury. Confidence: 85%', 0.85],
    ['**Confidence level:** 0.7', 0.7],
    ['## Confidence\n85%', 0.85],
    ['Confidence: High (90%)', 0.9],
    ['My confidence is about 8/10.', 0.8],
    ['I’m 60% sure that it’s a sprain.', 0.6],
    ['<confidence>0.3</confidence>', 0.3],
    ['A: confidence 40%. B: confidence 90%. Overall confidence: 55%', 0.55],
    ['轻微伤。置信度：64%', 0.64],
    ['置信度约为６４％', 0.64],
    ['我有70%的把握。', 0.7],
  ])('%s', (output, confidence) => {
    expect(find({ output })).toMatchObject({ confidence, confidenceOrigin: { via: 'statement' } });
  });

  test.each([
    'The 95% confidence interval is 3 to 5.',
    'It lies in that range with 95% confidence interval bounds.',
    'The margin of error is 3 points at a confidence level of 95%.',
    'Confidence: <0-100>%',
    'Confidence: 0-100%',
    'Answer in this format, e.g. Confidence: 85%',
    'Escalate if confidence is 60% or less.',
    'The tool printed "Confidence: 85%".',
    '> Confidence: 85%',
    'Consumer confidence is 61% this year.',
    'Confidence: 3 sources agree',
    'A: confidence 40%. B: confidence 90%.',
    '95%置信区间为3到5，置信度95%的置信区间很宽。',
    '用户说置信度：64%',
  ])('not %s', (output) => {
    expect(find({ output })).toEqual({ id: 's', status: 'ok', kind: 'reasoning', output });
  });

  test.each(['tool', 'retrieval', 'input'])('not in a step of kind %s', (kind) => {
    expect(find({ kind, output: 'Confidence: 85%' }).confidence).toBeUndefined();
  });
});

describe('scores and opt-ins', () => {
  test('only a score named confidence counts, unless another is chosen', () => {
    const scores = [{ name: 'relevance', value: 0.2 }];
    expect(find({}, { scores }).confidence).toBeUndefined();
    expect(find({}, { scores }, { scores: ['Relevance'] }).confidence).toBe(0.2);
    expect(find({}, { scores: [{ name: 'Confidence', value: 0 }] })).toMatchObject({
      confidence: 0,
      confidenceOrigin: { via: 'score', where: 'Confidence' },
    });
  });

  test('log-probabilities give their geometric mean, without the sentinel', () => {
    const logprobs = [0, Math.log(0.25), -9999];
    expect(find({}, { logprobs }).confidence).toBeUndefined();
    expect(find({}, { logprobs }, { logprobs: true }).confidence).toBe(0.5);
    expect(find({}, { logprobs: [-9999] }, { logprobs: true }).confidence).toBeUndefined();
  });

  test('hedges become caveats, never a number', () => {
    const output =
      'It is probably a sprain. You might be asked to wait. A nurse may be able to help. 请尽可能休息。可能是骨折。';
    expect(find({ output }).caveats).toBeUndefined();
    const hedged = find({ output }, {}, { hedges: true });
    expect(hedged.caveats).toEqual(['It is probably a sprain.', '可能是骨折。']);
    expect(hedged.confidence).toBeUndefined();
  });
});

test.each([
  ['It returned {"label":"x","confidence":0.2}. I disagree.\nConfidence: 90%', 0.9, 'statement'],
  ['Confidence: 20%. On reflection: {"label":"x","confidence":0.9}', 0.9, 'output-json'],
  ['{"label":"x","confidence":0.57}\nConfidence: 57%', 0.57, 'output-json'],
])('the last word stands in %j', (output, confidence, via) => {
  expect(find({ output })).toMatchObject({ confidence, confidenceOrigin: { via } });
});
