import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch } from '../integration/engine/scratch.ts';
import { answerDialogs, canLaunch } from './harness/index.ts';
import { launchForTest, writeLog } from './shell-driver.ts';

const inTests = (path) => join(import.meta.dirname, '..', path);

describe.skipIf(!canLaunch())('a file that would be misread', () => {
  test('is not imported: the mapping is offered, with the reason', async () => {
    const records = ['Where is order 41?', 'In Leeds.'].map((says, id) => ({ id, body: { says } }));
    const file = writeLog(
      'odd.jsonl',
      records.map((record) => JSON.stringify(record)),
    );
    const { app, listed, press } = await launchForTest({ files: [file] });
    const dialog = app.page.getByRole('dialog', { name: 'How to read odd.jsonl' });
    const reason = dialog.getByText(/under keys that Inquest does not read, such as “body”/);
    await reason.waitFor();
    expect(await app.page.locator('[role=option]').count()).toBe(0);

    await dialog.getByRole('combobox', { name: 'Output' }).selectOption('body.says');
    await dialog.getByRole('combobox', { name: /^Tasks/ }).selectOption('one');
    await reason.waitFor({ state: 'detached' });
    await press('Import');
    await expect.poll(listed).toEqual(['odd']);
  });

  test('and that an earlier version did misread can be read again', async () => {
    const { path } = scratch();
    copyFileSync(inTests('integration/engine/durability/released/format-1-misread.inquest'), path);
    const { app, list, listed, press } = await launchForTest({ args: ['--db', path] });
    const { page } = app;
    const { electron } = app.running;
    await list()
      .getByRole('option', { name: /codex-rollout-2/ })
      .click();
    await page.getByText('misread “codex-rollout.jsonl”, which is in the format Codex.').waitFor();

    const file = inTests('cases/misread/codex-rollout.jsonl');
    if (electron) await answerDialogs(electron, [file]);
    else page.once('filechooser', (chooser) => void chooser.setFiles(file));
    await press('Read it again…');
    await page.getByText('Imported codex-rollout.jsonl: 1 task.').waitFor();
    await expect.poll(async () => (await listed()).filter((id) => /^codex/.test(id))).toEqual([]);
    await page.getByRole('heading', { name: 'Where is order 41?' }).waitFor();
  });
});
