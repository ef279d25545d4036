import { expect, test } from 'vitest';
import { newUser } from '../../cli/run-cli.ts';
import { pair, scratch, taskRef } from '../scratch.ts';

test('--fail-on matches a confirmed finding and ignores a dismissed one', async () => {
  const space = scratch();
  const engine = await space.open();
  await engine.add(space.log('a.jsonl', pair('a')));
  const user = newUser();
  const finding = { eventId: 'claim', rule: 'inflated', field: '' };

  for (const [verdict, code, list] of [
    ['confirmed', 1, 'findings'],
    ['dismissed', 0, 'dismissed'],
  ]) {
    const ruling = { verdict, reason: 'Read the record' };
    await engine.call('conclusions.edit', {
      task: taskRef('a'),
      edit: { kind: 'ruling', finding, ruling },
    });
    const ended = await user.run([
      'audit',
      '--db',
      space.path,
      '--json',
      '--fail-on',
      'laundering',
    ]);
    expect(ended.code).toBe(code);
    expect(JSON.parse(ended.stdout).tasks[0][list]).toMatchObject([{ rule: 'inflated', ruling }]);
  }
});
