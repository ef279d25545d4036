import { expect, test } from 'vitest';
import { pair, scratch, taskRef } from './scratch.ts';

test('a list of tasks filters by namespace and id, together with other conditions', async () => {
  const { log, open } = scratch();
  const engine = await open();
  await engine.add(log('a.jsonl', [...pair('7'), ...pair('退款"', 0.9), ...pair('other')]));
  const among = (tasks, rest = {}) =>
    engine.ids({ sort: 'id', filter: { among: { label: 'Held', tasks }, ...rest } });
  const tasks = [taskRef('7'), taskRef('退款"'), taskRef('other', 'elsewhere'), taskRef('gone')];

  expect(await among(tasks)).toEqual(['7', '退款"']);
  expect(await among(tasks, { verdicts: ['laundered'] })).toEqual(['7']);
  expect(await among([])).toEqual([]);
});
