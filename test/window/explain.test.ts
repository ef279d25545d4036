import { describe, expect, test } from 'vitest';
import { SHOP } from '../unit/shared/task/explain/explanations.ts';
import { canLaunch } from './harness/index.ts';
import { writeLog } from './shell-driver.ts';
import { launchOnTask } from './task-driver.ts';

describe.skipIf(!canLaunch())('Explain on a conversation', () => {
  test('tells its course, explains any action, and is led by a root cause once marked', async () => {
    const lines = SHOP.map((step, index) =>
      JSON.stringify({
        task_id: 'shop',
        event_id: `e${index}`,
        parent_id: index > 0 ? `e${index - 1}` : null,
        ...step,
      }),
    );
    const { app, press, importEnded } = await launchOnTask({
      files: [writeLog('shop.jsonl', lines)],
    });
    const { page } = app;
    const explain = page.getByRole('article', { name: 'Explanation' });
    const part = (name) => explain.getByRole('region', { name });
    const headings = () => explain.getByRole('heading').allTextContents();
    const show = () => page.getByRole('radio', { name: 'Explain' }).click();

    await importEnded();
    await show();
    await expect
      .poll(headings)
      .toEqual([
        'What was asked',
        'What was done',
        'What failed',
        'What the user was told',
        'What was decided',
        'Evidence it went on',
      ]);
    await explain.getByRole('combobox').selectOption({ label: 'Step 6: Cancelled order QX41B7' });
    await part('Evidence it went on').getByText('order id QX41B7').waitFor();

    await part('What was done').getByRole('button', { name: 'Cancelled order' }).click();
    await press('Mark as the root cause');
    await page
      .getByRole('textbox', { name: 'Explanation of the root cause' })
      .fill('Not confirmed');
    await show();
    await part('Root cause').getByText('Not confirmed').waitFor();
    await part('Root cause').getByText('Cancelled order QX41B7').waitFor();
    expect((await headings())[0]).toMatch(/^Root cause/);
  });
});
