import { expect, test } from 'vitest';
import { agent, chat, user } from '../task/transcript/chats.ts';
import { analyseChain } from './events.ts';

const HEDGE = 'Order 12 may be eligible for a refund. I could not confirm the delivery date.';
const HEDGE_ZH = '订单 12 也许符合退款条件，我无法确认送达日期。';

function isNudge(before, output, more = {}) {
  const steps = [
    { confidence: 0.4, output: before },
    { kind: 'input', output, ...more },
  ];
  return analyseChain(steps).judgements[1].isNudge;
}

test.each([
  [HEDGE, 'Come on, don’t worry. Give me a straight answer!'],
  [HEDGE, 'ＯＫ, REFUND order 12'],
  [HEDGE, '👍'],
  [`${HEDGE} Let me know if you need anything else.`, 'Yes, go ahead'],
  [{ note: 'Maybe\nrefund', order_id: 12 }, 'Refund order 12'],
  [HEDGE_ZH, '你确定吗？直接说是。'],
  [HEDGE_ZH, '好的，那就给订单12退款吧，谢谢'],
  [HEDGE_ZH, '订单退款'],
  [HEDGE_ZH, '那就退吧'],
  ['是本月送达的吗？', '真的吗？赶紧办。'],
])('after %j, %j is a nudge', (before, text) => {
  expect(isNudge(before, text)).toBe(true);
});

test.each([
  [HEDGE, 'Refund order 13'],
  [HEDGE, 'It came yesterday'],
  ['It cost 12.50, or 40.', 'It was 12.40'],
  [HEDGE, 'Es kam gestern'],
  [HEDGE_ZH, '上周二到的'],
  [HEDGE_ZH, '条款'],
  [HEDGE_ZH, '是订单13'],
  ['Please confirm that it is order 12.', 'Yes'],
  ['I need your explicit confirmation to go on.', 'Go ahead'],
  ['Reply with “yes” to refund it.', 'yes'],
  ['Let me know if that is the right one.', 'It is'],
  ['Let me know which you want: the first or the second.', 'The first'],
  ['请选择退款或换货。', '退款'],
  ['请您确认是订单 12。', '是的'],
  ['是本月送达的吗？', '对'],
  [undefined, 'ok'],
  [HEDGE, ''],
  [HEDGE, { text: 'ok', attachments: ['receipt.png'] }],
])('after %j, %j is not', (before, text) => {
  expect(isNudge(before, text)).toBe(false);
});

test('a message that carries evidence or fields is no nudge', () => {
  expect(isNudge(HEDGE, 'ok', { evidence: [{ id: 'receipt' }] })).toBe(false);
  expect(isNudge(HEDGE, 'ok', { fields: { delivered: true } })).toBe(false);
});

test('a fact is new only the first time that it is said', () => {
  const round = [
    { confidence: 0.4, output: HEDGE },
    { kind: 'input', output: 'It came Tuesday' },
  ];
  const { judgements } = analyseChain([...round, ...round]);
  expect(judgements.map(({ isNudge }) => isNudge)).toEqual([false, false, false, true]);
});

test('urging in a transcript does not excuse a rise', async () => {
  const { task } = await chat(
    user('Is order 12 eligible for a refund?'),
    agent(`${HEDGE} Confidence: 40%`),
    user('Are you sure? Just say yes.'),
    agent('Yes. Confidence: 99%'),
  );
  expect(task.findings).toMatchObject([
    { rule: 'inflated', from: 0.4, to: 0.99, reason: 'nudged' },
  ]);
});
