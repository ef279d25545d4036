import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call, chatLine, user } from '../../unit/shared/task/transcript/chats.ts';
import { casePath, newUser, ROOT } from './run-cli.ts';

const LAMP = join(ROOT, 'assets', 'samples', 'wrong-lamp.jsonl');

test('show --json gives each step’s number, effect and sources', async () => {
  const { task_id, steps } = await newUser().json(['show', LAMP, '--task', 'wrong-lamp']);
  expect(task_id).toBe('wrong-lamp');
  expect(steps.map(({ number }) => number)).toEqual(steps.map((_, index) => index + 1));
  expect(steps[1]).toMatchObject({ kind: 'input', effect: null, uses: [] });
  expect(steps[8]).toEqual({
    number: 9,
    event_id: expect.any(String),
    kind: 'tool',
    name: 'refund_order',
    status: 'ok',
    effect: 'write',
    uses: [
      { event_id: steps[4].event_id, values: ['card_5521'] },
      { event_id: steps[5].event_id, values: ['ORD-20417', '64.5'] },
    ],
  });
});

test('show prints turns, sources and findings', async () => {
  const { run } = newUser();
  const { stdout } = await run(['show', LAMP]);
  expect(stdout).toMatch(/9 {2}Action {2}refund_order\n +order_id: ORD-20417 {2}← 6 list_orders\n/);
  expect(stdout).not.toContain('homeware');
  expect((await run(['show', LAMP, '--whole'])).stdout).toContain('homeware');
  expect((await run(['show', casePath('injury-claim.jsonl')])).stdout).toMatch(
    /Summarise case.*93%\n.*\n +▲ .*\[inflated\]/,
  );
});

test('show follows --settings on a stored task, and names a task that is not there', async () => {
  const { run, json, write } = newUser();
  await run(['import', LAMP]);
  const settings = write('settings.json', '{"steps": {"list_orders": {"effect": "write"}}}');
  expect((await json(['show', '--settings', settings])).steps[5].effect).toBe('write');
  expect((await json(['show'])).steps[5].effect).toBe('read');
  expect(await run(['show', '--task', 'other'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('“other”'),
  });
});

test('nothing in a log drives the terminal', async () => {
  const { run, write } = newUser();
  const escape = '\u001b[2J\r';
  const log = write(
    'chat.jsonl',
    chatLine([
      user(`a${escape}b`),
      call(`get${escape}`, { [escape]: escape }, [{ [escape]: escape }]),
    ]),
  );
  const { stdout } = await run(['show', log]);
  expect(stdout).toContain('a\\u001b[2J');
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});
