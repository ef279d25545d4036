import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { send, span, traceId } from '../integration/engine/live/spans.ts';
import { canLaunch } from './harness/index.ts';
import { launchForTest, twoSteps, writeLog } from './shell-driver.ts';

const table = (name, run, first) =>
  writeLog(name, [
    'Run;Node;After;Who;What;Said;Gut',
    `${run};n1;;Scout;Read the form;<b>Perhaps a sprain</b>;${first}`,
    `${run};n2;n1;Judge;Decide;A sprain, from ${name};0,95`,
  ]);

describe.skipIf(!canLaunch())('mapping', () => {
  test('maps an unknown table, remembers how, and keeps a reused task id apart', async () => {
    const { app, listed, press } = await launchForTest({
      files: [table('monday.csv', 'r1', '0,4')],
    });
    const { page } = app;
    const dialog = page.getByRole('dialog', { name: 'How to read monday.csv' });
    await dialog.getByText('1 task and 2 steps, none with confidence.').waitFor();
    await dialog.getByRole('combobox', { name: 'Confidence' }).selectOption('Gut');
    const graph = dialog.getByRole('img', { name: 'The first task, “r1”' });
    await expect.poll(() => graph.textContent()).toMatch(/<b>Perhaps.*40%.*95%/);
    await press('Import');
    await page.getByText('Imported monday.csv: 1 task, 1 laundered.').waitFor();

    await app.importFiles([table('tuesday.csv', 'r1', '0,9')]);
    await page.getByText('The task id “r1” is also used in “monday.csv”').waitFor();
    await press('Keep them apart');
    await page.getByText('Imported tuesday.csv: 1 task.').waitFor();
    await expect.poll(listed).toEqual(['r1', 'r1']);

    await press('Imports');
    await press('Read again with other options…');
    await page.getByRole('textbox', { name: 'Namespace' }).fill('tuesday');
    await press('Import again');
    await expect
      .poll(() => page.getByRole('listbox', { name: 'Tasks' }).textContent())
      .toMatch(/tuesday(?!\.csv)/);
    await expect.poll(listed).toEqual(['r1', 'r1']);
  });
});

describe.skipIf(!canLaunch())('choosing how to read', () => {
  test('imports nothing when cancelled, and offers a control for each message', async () => {
    const unmapped = join(import.meta.dirname, '../cases/faults/mapping-cancel.csv');
    const { app, listed, press } = await launchForTest({ files: [unmapped] });
    const { page } = app;
    const asking = page.getByRole('dialog', { name: /^How to read/ });
    for (const leave of [() => press('Cancel'), () => page.keyboard.press('Escape')]) {
      await asking.waitFor();
      // Nothing is behind the question, so quitting would leave nothing either.
      expect(await page.locator('[role=option]').count()).toBe(0);
      await leave();
      await press('Imports');
      await page.getByRole('heading', { name: 'Nothing has been imported' }).waitFor();
      await press('Close');
      await app.importFiles([unmapped]);
    }
    await asking.waitFor();
    await press('Close');

    await app.importFiles([writeLog('ones.jsonl', twoSteps('ones', 1, 1))]);
    const report = page.getByRole('dialog', { name: 'Import report' });
    await report.getByText('The file leaves the scale of its confidences open.').waitFor();
    expect(await report.textContent()).not.toContain('--');
    await press('Set the scale…');
    const scale = asking.getByRole('combobox', { name: 'Scale' });
    await expect.poll(() => scale.evaluate((field) => field.matches(':focus'))).toBe(true);
    await press('Cancel');
    await expect.poll(listed).toEqual(['ones']);

    await press('Live');
    await page.getByLabel('Port', { exact: true }).fill('0');
    await press('Switch on');
    const address = () => page.getByText(/\/v1\/traces$/).textContent();
    await send(await address(), [span(1, { confidence: 85 })]);
    await page.keyboard.press('Escape');
    await page.getByRole('option', { name: new RegExp(traceId(1)) }).click();
    await page.locator('.task-warnings summary').click();
    await press('Set the scale…');
    await press('Switch off');
    const receiver = page.getByRole('form', { name: 'OpenTelemetry receiver' });
    await receiver.getByRole('combobox', { name: 'Confidence' }).selectOption('percent');
    await page.getByLabel('Port', { exact: true }).fill('0');
    await press('Switch on');
    await send(await address(), [span(1, { confidence: 85 })]);
    await page.locator('.task-warnings').waitFor({ state: 'detached' });
  });
});
