import { expect, test } from 'vitest';
import { buildGraph } from '../../../../shared/analysis/graph/build-graph.ts';
import { matcherFor } from '../../../../shared/analysis/data-flow/match.ts';
import { traceOrigin } from '../../../../shared/analysis/data-flow/origin.ts';
import { occurrencesIn } from '../../../../shared/analysis/data-flow/occurrences.ts';
import { event } from './events.ts';

const seen = (value, output) => occurrencesIn(event('step', '', { output }), matcherFor(value))[0];

test.each([
  ['86000', 'a claim of $86,000.00, in all', '86,000.00'],
  ['86,000', { amount: 86000 }, '86000'],
  ['$250', 'It costs 250.', '250'],
  ['86000', '金额８６０００元', '８６０００'],
  ['100', 'pay 100.0', '100.0'],
  ['-5', 'a change of -$5', '-$5'],
  ['25', 'from 20-25', '25'],
  ['zfa04y', '  Straße\n\n ﬁled as ＺＦＡ０４Ｙ.', 'ＺＦＡ０４Ｙ'],
  ['伤残', '申请伤残赔偿', '伤残'],
  ['AB12', '订单AB12已退', 'AB12'],
  ['伤残', JSON.stringify({ body: String.raw`{"type":"\u4f24\u6b8b"}` }), '伤残'],
  ['AB12', String.raw`cut short: {"note":"see\nAB12`, 'AB12'],
  ['250', '[1,250]', '250'],
  ['{"id":7}', { body: '{"id":7}' }, '{"id":7}'],
  ['"id": "R7",', { id: 'R7' }, 'R7'],
  ['"amount": 40,', 'pay $40', '40'],
  ['card_77', { methods: { card_77: {} } }, 'card_77'],
  ['7504069', 'certificate_7504069', '7504069'],
  ['2024-05-20', '2024-05-20T10:00:00', '2024-05-20'],
  ['wrist  fracture', 'a Wrist\nfracture', 'Wrist fracture'],
  ['a.*(b', 'x a.*(b', 'a.*(b'],
  ['x', JSON.parse('{"__proto__":"x"}'), 'x'],
])('%s is found in %j', (value, output, match) => {
  expect(seen(value, output)?.match).toBe(match);
});

test.each([
  ['25', 1250],
  ['25', '1,250 or 0.25 or 25.5 or 25,000 or -25'],
  ['25', 'on 2024-05-25 at 10:25, version 1.25.3, flight HAT25, code 25AB'],
  ['10', '100'],
  ['1250', '[1,250]'],
  ['0099', '99'],
  ['25%', '0.25%'],
  ['ORD-1', 'ORD-12'],
  ['claim', 'disclaimer'],
  ['12345678901234567', '{"id":12345678901234568}'],
])('%s is not found in %j', (value, output) => {
  expect(seen(value, output)).toBeUndefined();
});

function trace(events, value) {
  const { steps } = buildGraph(events);
  const search = traceOrigin(steps, steps.length - 1, value);
  let next = search.next();
  while (!next.done) next = search.next();
  const path = next.value.path.map(({ step, holds }) => steps[step].id + (holds ? '*' : ''));
  return { ...next.value, path: path.join(' ') };
}

const EVENTS = [
  event('unrelated', '', { output: 'R7 costs 40' }),
  event('silent', 'lost'),
  event('look-up', 'silent', { output: '{"booking":{"id":"R7"}}', fields: { booking: 'r7' } }),
  event('aside', 'look-up', { output: 'Nothing.' }),
  event('retell', 'look-up', { evidence: [{ text: 'Booking R7' }] }),
  event('think', 'retell', { output: 'Refund it.' }),
  event('refund', 'aside think', { input: { id: 'R7', amount: 40 } }),
];

test('a value is traced to the earliest upstream source, along the steps that contain it', () => {
  expect(trace(EVENTS, 'R7')).toMatchObject({
    path: 'look-up* retell* think refund*',
    sightings: [
      { part: 'output', key: 'id', match: 'R7' },
      { part: 'fields', key: 'booking', match: 'r7' },
    ],
  });
});

test('one that no upstream step holds first appears here, as far as the log shows', () => {
  expect(trace(EVENTS, '40')).toMatchObject({
    path: 'refund*',
    sightings: [{ part: 'input', key: 'amount' }],
    upstream: 6,
    unrecorded: 2,
  });
});

test('one that the step does not hold either has no origin', () => {
  expect(trace(EVENTS, '41')).toMatchObject({ first: null, path: '', unrecorded: 2 });
});
