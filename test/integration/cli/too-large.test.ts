import { expect, test } from 'vitest';
import { TASK_VALUES } from '../../../shared/base/limits.ts';
import { chain, newUser, toLines } from './run-cli.ts';

const REASON = 'The records of the task “big” hold more than 20,000,000 values';
const COUNT = '1 task is too large to analyse';
const oneLine = (text) => text.replace(/\s+/g, ' ');

test('a task past a limit says so in every command, and fails --strict', async () => {
  const { run } = newUser();
  const small = Array.from({ length: 6 }, (_, n) => chain(`small-${n}`, 1)).flat();
  const input = toLines([
    ...small,
    { task_id: 'big', event_id: 'a', output: ','.repeat(TASK_VALUES) },
  ]);

  const imported = await run(['import', '-'], { input });
  expect(imported.code).toBe(0);
  expect(imported.stderr).toContain(COUNT);
  expect(oneLine(imported.stdout)).toContain(REASON);
  expect(imported.stdout).not.toContain('opens with a warning');

  const again = await run(['import', '-', '--json', '--strict'], { input });
  expect(again.code).toBe(2);
  expect(JSON.parse(again.stdout)).toMatchObject({
    tasks: 7,
    too_large_tasks: 1,
    warnings: [expect.stringContaining(REASON)],
  });

  const audit = await run(['audit']);
  expect(audit.code).toBe(0);
  expect(oneLine(audit.stdout)).toContain(`big · Not analysed ${REASON}`);

  const strict = await run(['audit', '--json', '--strict']);
  expect(strict.code).toBe(2);
  expect(JSON.parse(strict.stdout).tasks.filter((task) => 'too_large' in task)).toMatchObject([
    { task_id: 'big', events: 0, too_large: expect.stringContaining(REASON) },
  ]);

  const shown = await run(['show', '--task', 'big']);
  expect(shown.code).toBe(2);
  expect(oneLine(shown.stderr)).toContain(REASON);
});
