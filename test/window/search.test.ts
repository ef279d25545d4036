import { describe, expect, test } from 'vitest';
import { canLaunch } from './harness/index.ts';
import { launchOnTask } from './task-driver.ts';

describe.skipIf(!canLaunch())('search', () => {
  test('finds a task through an IME, steps through its matches, filters, and runs a command', async () => {
    const { app, listed, opened, inspected, press, key } = await launchOnTask({ theme: 'light' });
    const { page } = app;
    await expect.poll(opened).toBe('injury-claim');
    const everyTask = await listed();

    const box = page.getByRole('searchbox', { name: 'Find a task' });
    await box.focus();
    const ime = await page.context().newCDPSession(page);
    await ime.send('Input.imeSetComposition', {
      text: 'tuikuan',
      selectionStart: 7,
      selectionEnd: 7,
    });
    await page.waitForTimeout(400);
    expect(await box.inputValue()).toBe('tuikuan');
    expect(await listed()).toEqual(everyTask);
    await ime.send('Input.insertText', { text: '退款' });
    await expect.poll(listed).toEqual(['退款-0412']);

    await box.fill('scaffold');
    await expect.poll(listed).toContain('injury-claim');
    await key('Enter');
    await expect.poll(inspected).toBe('Claim received');
    await box.fill('');

    await key('ControlOrMeta+f');
    await page.keyboard.type('hospital');
    const count = () => page.getByRole('search').getByRole('status').textContent();
    await page.getByText(/steps contain “hospital”/).waitFor();
    await expect.poll(count).toMatch(/^1 of/);
    await key('Enter');
    await expect.poll(count).toMatch(/^2 of/);
    await key('Escape');

    await press('Filter tasks');
    await page.getByRole('checkbox', { name: 'Ended badly' }).check();
    await page.getByRole('spinbutton', { name: 'At least (%)' }).fill('55');
    await page.getByRole('spinbutton', { name: 'At most (%)' }).fill('55');
    await page.getByLabel('From', { exact: true }).fill('2025-03-01T08:59');
    await page.getByLabel('Before', { exact: true }).fill('2025-03-01T09:01');
    await page.getByRole('combobox', { name: 'Field' }).fill('claim_type');
    await expect.poll(listed).toEqual(['injury-claim']);
    await key('Escape');
    await press('Remove the filter “Confidence 55% to 55%”');

    await key('ControlOrMeta+k');
    const palette = page.getByRole('dialog').getByRole('combobox');
    await palette.fill('ticket-22');
    await key('Enter');
    await page.getByRole('heading', { level: 1, name: /^Order A-58213/ }).waitFor();
    await press('Search or run a command');
    await palette.fill('find in this');
    await key('Enter');
    await page.locator('.find-bar input:focus').waitFor();
  });
});
