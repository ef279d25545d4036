import { expect, test } from 'vitest';
import { pair, scratch, taskRef } from './scratch.ts';

test('a filter that asks for nothing selects nothing for deletion', async () => {
  const { log, open } = scratch();
  const engine = await open();
  await engine.add(log('a.jsonl', [...pair('run-1'), ...pair('run-2', 0.9), ...pair('退-3', 0.9)]));
  const selected = async (filter) => (await engine.call('deletion.preview', { filter })).tasks;

  for (const text of [undefined, '', ' ', '\t\u3000', '\u0301', '\u200b', '""', '" "', '-', '*'])
    await expect(selected({ text }), JSON.stringify(text)).rejects.toMatchObject({
      reason: { key: 'filter.too-wide-to-delete' },
    });
  expect(await selected({ text: ' ', verdicts: ['laundered'] })).toEqual([taskRef('run-1')]);
  expect(await selected({ text: '-2' })).toEqual([taskRef('run-2')]);
  expect(await selected({ text: '退' })).toEqual([taskRef('退-3')]);
  expect(await selected({ text: 'rule:laundering' })).toEqual([taskRef('run-1')]);
});
