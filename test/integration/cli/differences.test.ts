import { expect, test } from 'vitest';
import { expecting, refund, shopRun } from '../../unit/shared/task/differences/runs.ts';
import { newUser } from './run-cli.ts';

test('audit and show give a run’s differences', async () => {
  const { run, json, write } = newUser();
  const file = write(
    'runs.jsonl',
    [
      shopRun('bad', [refund('ORD-1001')], {
        item_id: 1,
        correct: false,
        ...expecting(refund('ORD-2002'), ['send_receipt', {}]),
      }),
      shopRun('good', [refund('ORD-2002')], { item_id: 1, correct: true }),
    ].join('\n'),
  );
  const [bad, good] = (await json(['audit', file])).tasks;
  const changed = {
    kind: 'changed',
    event_id: bad.suspects[0],
    tool: 'refund_order',
    references: 1,
    arguments: [{ path: 'order_id', got: ['ORD-1001'], want: ['ORD-2002'] }],
  };
  expect(bad.differences).toMatchObject([
    { against: 'expected', ...changed },
    { against: 'expected', kind: 'missing', event_id: null, tool: 'send_receipt' },
    { against: 'passing', ...changed },
  ]);
  expect(bad.compared_with).toEqual({ expected: true, passing: 1 });
  expect(good.differences).toEqual([]);
  expect(good).not.toHaveProperty('compared_with');

  for (const args of [
    ['audit', file],
    ['show', file, '--task', 'bad'],
  ])
    expect((await run(args)).stdout).toContain(
      '≠ “refund_order” sent order_id ORD-1001 where ORD-2002 was expected.',
    );
});
