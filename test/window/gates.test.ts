import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { newUser } from '../integration/cli/run-cli.ts';
import { agent, call, chatLine, user } from '../unit/shared/task/transcript/chats.ts';
import { canLaunch } from './harness/index.ts';
import { twoSteps, writeLog } from './shell-driver.ts';
import { INJURY_CLAIM, launchOnTask } from './task-driver.ts';

describe.skipIf(!canLaunch())('trying a fix', () => {
  test('a suggested gate stops the injury claim, lists what it holds, and is kept', async () => {
    const { app, imported, press, listed, list } = await launchOnTask({ theme: 'light' });
    await app.importFiles([INJURY_CLAIM, writeLog('other.jsonl', twoSteps('other'))]);
    await imported();
    async function openFix() {
      await list()
        .getByRole('option', { name: /injury-claim/ })
        .click();
      await app.page.getByRole('tab', { name: 'Fix' }).click();
    }
    const panel = () => app.page.getByRole('complementary', { name: 'Try a fix' });
    const stop = () =>
      panel().getByText('stops the task at Identify claim type, where claim_type changed');

    await openFix();
    await press('Stop when claim_type changes or is dropped.');
    await stop().waitFor();
    await panel().getByText('That is before anything was committed.').waitFor();
    await press('Wrong tasks stopped: 1. List these tasks');
    await app.page.getByRole('button', { name: /Wrong tasks stopped · / }).waitFor();
    await expect.poll(listed).toEqual(['injury-claim']);
    await panel().getByText('Saved with this task.').waitFor();

    await app.restart();
    await openFix();
    await stop().waitFor();
  });

  test('a check that is made and kept in the window fails an audit', async () => {
    const { app, imported, press, listed, list } = await launchOnTask({ theme: 'light' });
    const run = (task_id, answer) => {
      const turns = [user('My lamp is late.'), agent('Cancel it?'), user(answer)];
      return chatLine([...turns, call('cancel_order', {})], { task_id });
    };
    await app.importFiles([writeLog('runs.jsonl', [run('rash', 'Why?'), run('careful', 'Yes')])]);
    await imported();
    const db = join(app.home, 'My workspace.inquest');
    const audit = () => newUser().run(['audit', '--db', db, '--fail-on', 'check-failed']);
    expect((await audit()).code).toBe(0);

    await list().getByRole('option', { name: /rash/ }).click();
    await app.page.getByRole('tab', { name: 'Fix' }).click();
    const panel = app.page.getByRole('complementary', { name: 'Try a fix' });
    await panel.getByLabel('Kind of gate').selectOption('A tool needs the user’s yes just before');
    await panel.getByLabel('Tool', { exact: true }).fill('cancel_*');
    await panel.getByText('It would have stopped this task').waitFor();
    await panel.getByText('Why?').waitFor();
    await press('Keep as a check');
    await panel.getByText('cancel_* needs the user’s yes just before.').waitFor();
    await press('Broken in 1 task');
    await expect.poll(listed).toEqual(['rash']);
    await expect
      .poll(() => app.page.getByTestId('headline').textContent())
      .toContain('the user had said “Why?”');

    const { code, stdout } = await audit();
    expect([code, stdout.replace(/\s+/g, ' ')]).toEqual([
      1,
      expect.stringContaining('cancel_* needs yes'),
    ]);

    await press('Remove the check “cancel_* needs yes”');
    await panel.getByRole('button', { name: 'Keep as a check' }).waitFor();
    expect((await audit()).code).toBe(0);
  });
});
