import { describe, expect, test } from 'vitest';
import { refund, shopRun } from '../unit/shared/task/differences/runs.ts';
import { canLaunch } from './harness/index.ts';
import { writeLog } from './shell-driver.ts';
import { launchOnTask } from './task-driver.ts';

describe.skipIf(!canLaunch())('a run that differs', () => {
  test('says so in every view, and follows the other runs of its item', async () => {
    const file = writeLog('runs.jsonl', [
      shopRun('bad', [refund('ORD-1001')], { item_id: 1, correct: false }),
      shopRun('good', [refund('ORD-2002')], { item_id: 1, correct: true }),
    ]);
    const { app, headline, graphDrawn, row, listed, press } = await launchOnTask({ files: [file] });
    const { page } = app;
    await graphDrawn();
    await expect
      .poll(headline)
      .toContain('ORD-1001 where the run of this item that ended well sent ORD-2002');
    await page.getByRole('option', { name: /ORD-1001 sent, not ORD-2002/ }).waitFor();

    const current = page
      .getByRole('region', { name: 'Transcript' })
      .locator('article[aria-current]');
    await expect
      .poll(() =>
        current
          .getByRole('row', { name: /order_id/ })
          .getByRole('cell')
          .allTextContents(),
      )
      .toEqual(['order_id', 'ORD-1001', '≠\u00a0ORD-2002', '2 list_orders']);

    await page.getByRole('tab', { name: 'Suspects' }).click();
    await expect
      .poll(() =>
        page
          .getByRole('complementary', { name: 'Suspects' })
          .getByRole('heading', { level: 3 })
          .allTextContents(),
      )
      .toEqual(['5 refund_order', '3 Assistant reply']);
    await page.getByRole('radio', { name: 'Steps' }).click();
    await expect
      .poll(() => row(/refund_order/).textContent())
      .toContain('≠ ORD-2002 in a run that ended well');
    await page.getByRole('radio', { name: 'Explain' }).click();
    await page
      .getByRole('region', { name: 'What differs' })
      .getByText(/ORD-2002/)
      .waitFor();

    const search = page.getByRole('searchbox', { name: 'Find a task' });
    await search.fill('outcome:good');
    await expect.poll(listed).toEqual(['good']);
    await page.getByRole('button', { name: /^Workspace/ }).click();
    await page.getByRole('menuitem', { name: 'Delete the tasks that match the filter…' }).click();
    await press('Delete for good');
    await search.fill('');
    await page.getByRole('region', { name: 'What differs' }).waitFor({ state: 'detached' });
    await page.getByRole('option', { name: /Ended badly · refund_order/ }).waitFor();
  });
});
