import { describe, expect, test } from 'vitest';
import { scratch } from '../integration/engine/scratch.ts';
import { AIRLINE, results, RETAIL } from '../integration/engine/fleet/results.ts';
import { canLaunch } from './harness/index.ts';
import { launchOnTask } from './task-driver.ts';

describe.skipIf(!canLaunch())('suites and scores', () => {
  test('an item opens beside a sibling of its own suite', async () => {
    const { log } = scratch();
    const { app, press, imported, opened } = await launchOnTask({
      files: [
        log('a.json', results(AIRLINE, '# Airline')),
        log('b.json', results(RETAIL, '# Retail')),
      ],
    });
    await imported();
    await app.page.getByText('Repeat runs', { exact: true }).first().click();
    await app.page.getByRole('radio', { name: 'Retail' }).click();
    await app.page.getByText(/^Retail: One run is right/).waitFor();
    expect(await app.page.getByRole('cell', { name: 'Airline' }).count()).toBe(0);
    await press('Open task-2-trial-1@b, which ended badly');
    await expect.poll(opened).toBe('task-2-trial-1@b');
    await app.page.getByText('It ended well, and it is a run of the same item, “2”.').waitFor();
    await expect.poll(() => app.page.locator('.task-row').count()).toBe(2);
  });

  test('a score becomes the outcome once it has a threshold', async () => {
    const { app, press, imported } = await launchOnTask({ files: ['test/fixtures/langfuse.json'] });
    await imported();
    await press('Settings');
    const dialog = app.page.getByRole('dialog', { name: 'Settings' });
    await dialog.getByRole('combobox', { name: 'Outcome' }).selectOption('helpfulness');
    expect(await dialog.getByRole('button', { name: 'Save' }).isDisabled()).toBe(true);
    await dialog.getByRole('textbox', { name: 'at least' }).fill('0.5');
    await dialog.getByText('0 would pass and 1 would fail.').waitFor();
    await press('Save');
    await app.page.getByText('Ended badly').first().waitFor();
  });
});
