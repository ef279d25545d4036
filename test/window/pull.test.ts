import { describe, expect, test } from 'vitest';
import { LANGFUSE_KEY, startLangfuse } from '../integration/pull/langfuse-stand-in.ts';
import { CLAIMS_PROJECT, startPhoenix } from '../integration/pull/phoenix-stand-in.ts';
import {
  CLAIM_ID,
  HOUR,
  injuryClaim,
  MINUTE,
  Refusal,
  traceAt,
} from '../integration/pull/stand-in.ts';
import { auditor } from './access-driver.ts';
import { canLaunch } from './harness/index.ts';
import { launchOnTask } from './task-driver.ts';

/** As the system's clipboard would, without touching it. */
const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.activeElement.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);

async function launch() {
  const driver = await launchOnTask({ size: { width: 1280, height: 720 } });
  const { page } = driver.app;
  await driver.graphDrawn();
  const dialog = page.getByRole('dialog', { name: 'Import from a server' });
  async function open() {
    await driver.press('More ways to import');
    await page.getByRole('menuitem', { name: 'Import from a server…' }).click();
    await dialog.waitFor();
  }
  return { ...driver, page, dialog, open, ...(await auditor(page)) };
}

describe.skipIf(!canLaunch())('importing from a server', () => {
  test('a pasted trace opens, after asking for a key once', async () => {
    const spans = [...injuryClaim(Date.now() - HOUR), ...traceAt('second', Date.now() - MINUTE)];
    const server = await startLangfuse({ spans });
    const { page, dialog, key, opened, inspected, check, faults } = await launch();

    await paste(page, server.traceAddress(CLAIM_ID));
    await dialog.getByRole('button', { name: 'Open the trace' }).waitFor();
    await check('A pasted trace');
    expect(server.requests).toEqual([]);
    await key('Enter');
    await dialog.getByLabel('Public key').fill(LANGFUSE_KEY.user);
    await dialog.getByLabel('Secret key').fill('sk-lf-wrong');
    await key('Enter');
    await dialog.getByText(/refused the key\.$/).waitFor();
    await check('A wrong key');
    await dialog.getByLabel('Secret key').fill(LANGFUSE_KEY.secret);
    await key('Enter');
    await page.getByText(/^Imported Langfuse · Claims/).waitFor();
    await expect.poll(opened).toBe(CLAIM_ID);
    await expect.poll(inspected).toBe('Summarise case');

    await paste(page, server.traceAddress('second'));
    await expect.poll(opened).toBe('second');
    await paste(page, server.traceAddress(CLAIM_ID));
    await expect.poll(opened).toBe(CLAIM_ID);
    expect(faults).toEqual([]);
  });

  test('a project is pulled for a period, and later for what is new, which can be cancelled', async () => {
    const now = Date.now();
    const spans = [
      ...traceAt('monday', now - 72 * HOUR),
      ...traceAt('last-month', now - 900 * HOUR),
    ];
    const server = await startPhoenix({ spans });
    const { page, dialog, open, key, press, listed, importEnded, check, tabRound, faults } =
      await launch();

    await open();
    await dialog.getByLabel('Address').fill(server.url);
    await key('Enter');
    await dialog.getByRole('combobox', { name: 'Project' }).selectOption(CLAIMS_PROJECT.id);
    await dialog.getByRole('combobox', { name: 'Period' }).selectOption('The last 7 days');
    await check('A project and period');
    await tabRound('A project and period');
    await dialog.getByRole('button', { name: 'Import', exact: true }).click();
    await expect.poll(listed).toEqual(['monday']);
    await importEnded();

    async function pullAgain() {
      await open();
      await press('Get what is new in claims/eu');
    }
    await open();
    await dialog.getByText(/^Phoenix at 127/).waitFor();
    await check('Earlier pulls');
    await key('Escape');
    await pullAgain();
    await page.getByText('Phoenix · claims eu has nothing new for that period.').waitFor();

    spans.push(...traceAt('today', now - MINUTE));
    server.before = ({ pathname }) => {
      if (pathname.endsWith('spans')) throw new Refusal(429, {}, { 'retry-after': '120' });
    };
    await pullAgain();
    await page.getByText('The server asks for a pause of 120 s').waitFor();
    await check('Waiting for a server');
    await page.locator('.import-progress').getByRole('button', { name: 'Cancel' }).click();
    await page.getByText(/was cancelled\. Nothing from it was kept/).waitFor();
    server.before = undefined;
    await pullAgain();
    await expect.poll(async () => (await listed()).sort()).toEqual(['monday', 'today']);
    expect(faults).toEqual([]);
  });
});
