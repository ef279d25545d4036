import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { newUser } from '../integration/cli/run-cli.ts';
import { scratch, taskRef } from '../integration/engine/scratch.ts';
import { answerDialogs, canLaunch, clickMenu } from './harness/index.ts';
import { twoSteps, writeLog } from './shell-driver.ts';
import { launchOnTask } from './task-driver.ts';

const logOf = (...ids) =>
  writeLog(
    'log.jsonl',
    ids.flatMap((id) => twoSteps(id, 0.5, 0.9)),
  );

async function launchOn(temp, host?) {
  const args = ['--db', temp.path];
  const window = await launchOnTask({ host, args, files: [logOf('alpha', 'beta-1', 'beta-2')] });
  await expect.poll(window.opened).toBe('alpha');
  await window.inspector().getByRole('button', { name: 'Add note' }).first().click();
  return window;
}

async function notesIn(temp, path) {
  const engine = await temp.open({ path });
  const { notes } = await engine.call('conclusions.get', { task: taskRef('alpha') });
  await engine.close();
  return notes.map(({ text }) => text);
}

describe('looking after a workspace', () => {
  test.skipIf(!canLaunch())(
    'the command line writes beside the window, and tasks are deleted',
    async () => {
      const temp = scratch();
      const { app, listed, opened, key, press } = await launchOn(temp);
      const importing = newUser().run(['import', logOf('gamma'), '--db', temp.path]);
      await app.page.keyboard.type('Typed during the import', { delay: 40 });
      expect((await importing).code).toBe(0);
      await expect.poll(listed).toEqual(['alpha', 'beta-1', 'beta-2', 'gamma']);
      await expect.poll(() => notesIn(temp, temp.path)).toEqual(['Typed during the import']);

      async function ask(name) {
        await app.page.getByRole('button', { name: /^Workspace/ }).click();
        await app.page.getByRole('menuitem', { name }).click();
      }
      const question = () => app.page.getByRole('alertdialog').innerText();
      await ask('Delete the open task…');
      await expect.poll(question).toContain('2 events, 1 note');
      await press('Cancel');
      expect(await listed()).toContain('alpha');
      await ask('Delete the open task…');
      await press('Delete for good');
      await expect.poll(opened).toBe('beta-1');
      await key('ControlOrMeta+Z');

      await app.page.getByRole('searchbox', { name: 'Find a task' }).fill('beta');
      await expect.poll(listed).toEqual(['beta-1', 'beta-2']);
      await ask('Delete the tasks that match the filter…');
      await expect.poll(question).toContain('Delete 2 tasks for good?');
      await press('Delete for good');
      await expect.poll(listed).toEqual(['gamma']);
      await expect.poll(opened).toBe('gamma');
      expect(await notesIn(temp, temp.path)).toEqual([]);
    },
  );

  test.skipIf(!canLaunch())('a workspace that is being upgraded does not look empty', async () => {
    const temp = scratch();
    const engine = await temp.open();
    await engine.add(logOf('alpha', 'beta'));
    await engine.close();
    const other = new Database(temp.path);
    onTestFinished(() => void other.close());
    // As a new version leaves it on opening. The lock then keeps the analysis waiting.
    other.exec(
      `DELETE FROM summaries; INSERT INTO stale_tasks SELECT key FROM tasks; BEGIN IMMEDIATE`,
    );

    const { app, listed } = await launchOnTask({ args: ['--db', temp.path] });
    await app.page.getByText('Its 2 tasks are being analysed again').waitFor();
    expect(await app.page.getByText('Drop an agent’s log here').count()).toBe(0);
    other.exec('COMMIT');
    await expect.poll(listed).toEqual(['alpha', 'beta']);
  });

  test.skipIf(!canLaunch('desktop'))('the File menu saves a copy, notes included', async () => {
    const temp = scratch();
    const { app } = await launchOn(temp, 'desktop');
    await app.page.keyboard.type('Kept');
    await expect.poll(() => notesIn(temp, temp.path)).toEqual(['Kept']);
    await answerDialogs(app.running.electron, [join(temp.folder, 'Copy')]);
    await clickMenu(app.running.electron, 'backup.menu');
    await app.page.getByText('Saved a copy of the workspace as Copy.inquest.').waitFor();
    expect(await notesIn(temp, join(temp.folder, 'Copy.inquest'))).toEqual(['Kept']);
  });
});
