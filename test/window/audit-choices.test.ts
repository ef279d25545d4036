import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { canLaunch } from './harness/index.ts';
import { launchOnTask } from './task-driver.ts';

const FILES = ['old-and-new', 'two-gates'].map((name) =>
  resolve(`test/cases/faults/${name}.jsonl`),
);

describe.skipIf(!canLaunch())('what is chosen in a fleet view', () => {
  test('outlasts a change of filter, and a visit to the tasks', async () => {
    const { app, graphDrawn, headline, press, listed } = await launchOnTask({ files: FILES });
    const { page } = app;
    const show = (view) => page.getByRole('navigation').getByText(view, { exact: true }).click();
    const choice = (name) => page.getByRole('combobox', { name, exact: true });
    const sides = () =>
      Promise.all(['First version', 'Second version'].map((name) => choice(name).inputValue()));

    await graphDrawn();
    await show('Oversight');
    await page.getByRole('radio', { name: 'Reviewer' }).click();
    const heading = page
      .getByRole('table', { name: 'By reviewer' })
      .getByRole('columnheader', { name: 'Reviews' });
    await heading.getByRole('button').click();
    await page.getByRole('button', { name: /^reviewer-1, Overturned/ }).click();
    await expect.poll(listed).not.toHaveLength(0);
    await show('Oversight');
    await page.getByRole('radio', { name: 'Reviewer' }).waitFor();
    expect.soft(await page.getByRole('radio', { name: 'Reviewer' }).isChecked()).toBe(true);
    await page.getByRole('radio', { name: 'Reviewer' }).click();
    expect.soft(await heading.getAttribute('aria-sort')).toBe('descending');

    await show('Hotspots');
    await expect.poll(sides).toEqual(['old', 'new']);
    await press('Swap the two versions');
    await expect.poll(headline).toContain('clearly lower in version old than in new');
    await choice('Version').selectOption('new');
    await expect.poll(headline).toContain('no task of version old in view');
    expect(await sides()).toEqual(['new', 'old']);
    await choice('Version').selectOption({ index: 0 });
    await expect.poll(headline).toContain('clearly lower in version old than in new');
  });
});
