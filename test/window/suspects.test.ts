import { describe, expect, test } from 'vitest';
import { canLaunch } from './harness/index.ts';
import { INJURY_CLAIM, launchOnTask } from './task-driver.ts';

describe.skipIf(!canLaunch())('suspects and origins', () => {
  test('the classifier is the first suspect, and values are traced to their source', async () => {
    const { app, imported, inspector, inspected, press, key } = await launchOnTask();
    const { page } = app;
    await app.importFiles([INJURY_CLAIM]);
    await imported();

    await page.getByRole('tab', { name: 'Suspects' }).click();
    const panel = page.getByRole('complementary', { name: 'Suspects' });
    const names = () => panel.getByRole('article').getByRole('heading').allTextContents();
    await expect.poll(names).toEqual(['Identify claim type', 'Summarise case']);
    await panel.getByText('43% if its steps were independent').waitFor();
    await panel.getByRole('link', { name: 'Identify claim type' }).first().click();
    await press('Ask about the selected step');
    await expect.poll(names).toEqual(['Identify claim type']);

    await page.getByRole('tab', { name: 'Step', exact: true }).click();
    const dock = page.getByRole('region', { name: 'Where did this come from?' });
    await inspector().getByRole('button', { name: '86000' }).press('Enter');
    await dock.getByText('“86000” first appears at Claim received').waitFor();

    await inspector().locator('pre').first().selectText();
    await dock.getByRole('button', { name: 'Trace “ordinary”' }).waitFor();
    await key('w');
    await dock.getByText('“ordinary” first appears here').waitFor();

    await dock.getByRole('textbox').fill('WRIST fracture');
    await key('Enter');
    await dock.getByRole('link', { name: 'Read hospital record' }).first().click();
    await expect.poll(inspected).toBe('Read hospital record');
    await dock.getByText('In its evidence').waitFor();
  });
});
