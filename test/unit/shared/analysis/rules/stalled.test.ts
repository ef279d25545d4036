// Every conversation here is invented.
import { expect, test } from 'vitest';
import { analyseTask } from '../../../../../shared/analysis/analyse.ts';
import { DEFAULT_SETTINGS } from '../../../../../shared/model/settings/settings.ts';
import { analyseChain, event } from '../events.ts';
import { agent, call, tasksIn, user } from '../../task/transcript/chats.ts';
import { finderOf, ofRule, traceOf } from './findings.ts';

const find = finderOf('stalled');
const ASKS = 'Could you give me the number of your order, so that I can find it in our system?';
const exchanges = (...messages) => messages.flatMap((text) => [user('Help.'), agent(text)]);
const thrice = (text) => exchanges(text, text, text);

test('flags the third of nearly the same message once, and counts them all', async () => {
  const turns = exchanges(
    ASKS,
    `Sorry. ${ASKS}`,
    'What else do you know?',
    ASKS.toLowerCase(),
    ASKS,
  );
  expect(await find(...turns)).toMatchObject([
    { step: 7, source: 1, calls: 4, after: ASKS.toLowerCase() },
  ]);
});

test('flags Chinese, and looks past reads and failed writes', async () => {
  const asks = '请提供您的订单号，以便我为您查询物流信息。';
  expect(
    await find(
      exchanges(asks),
      call('get_order', {}),
      exchanges(`好的，${asks}`),
      call('cancel_order', {}, 'Error: no'),
      exchanges(asks),
    ),
  ).toHaveLength(1);
});

const note = (id, result) => {
  const [turn, answer] = call('get_order', { id }, result);
  return [{ ...turn, content: 'Let me look at the next order.' }, answer];
};

test.each(
  Object.entries({
    twice: exchanges(ASKS, ASKS),
    'an action in between': [exchanges(ASKS, ASKS), call('cancel_order', {}), exchanges(ASKS)],
    'a shell in between': [exchanges(ASKS, ASKS), call('Bash', {}), exchanges(ASKS)],
    pleasantries: thrice('You’re welcome! Have a great day, and feel free to reach out.'),
    'pleasantries in Chinese': thrice('不客气，祝您生活愉快！'),
    'a word or two': thrice('Got it.'),
    'one form of words about three orders': exchanges(
      ...[1, 2, 3].map(
        (n) => `Order A100${n} is on its way, and should be with you by the weekend.`,
      ),
    ),
    'notes before calls that work': [user('Help.'), ...[1, 2, 3].map((id) => note(id, 'open'))],
    'the user’s repeats': [1, 2, 3].flatMap((n) => [user(ASKS), agent(`Answer ${n}`)]),
  }),
)('not flagged: %s', async (_name, turns) => expect(await find(...turns)).toEqual([]));

test('notes before calls that fail are flagged', async () => {
  expect(await find(user('Help.'), ...[1, 2, 3].map((id) => note(id, 'Error')))).toHaveLength(1);
});

test('an instruction counts for its own sender and receiver, and not across parallel branches', () => {
  const tells = (agent, toAgent) => ({ agent, toAgent, output: 'Scroll down and find the price.' });
  const [same, other] = [tells('lead', 'browser'), tells('critic', 'browser')];
  expect(ofRule('stalled', analyseChain([same, other, same, same]))).toMatchObject([{ step: 3 }]);
  expect(ofRule('stalled', analyseChain([same, other, tells('lead', 'coder'), same]))).toEqual([]);
  const fan = [event('start'), ...['a', 'b', 'c'].map((id) => event(id, 'start', same))];
  expect(ofRule('stalled', analyseTask(fan, DEFAULT_SETTINGS))).toEqual([]);
});

test('a span that passes on a message does not repeat it', async () => {
  const counts = [];
  for (const times of [2, 3]) {
    const [{ task }] = await tasksIn(traceOf('Help.', ASKS, Array(times).fill({ says: ASKS })));
    counts.push(ofRule('stalled', task).map(({ calls }) => calls));
  }
  expect(counts).toEqual([[], [3]]);
});
