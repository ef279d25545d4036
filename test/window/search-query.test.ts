import { describe, expect, test } from 'vitest';
import { corpusPath, corpusTest } from '../corpus.ts';
import { canLaunch } from './harness/index.ts';
import { launchForTest, writeLog } from './shell-driver.ts';

async function launchOn(file) {
  const { app, list, press, importEnded } = await launchForTest({ files: [file] });
  const { page } = app;
  await importEnded();
  const dialog = page.getByRole('dialog');
  return {
    page,
    press,
    dialog,
    palette: dialog.getByRole('combobox'),
    box: page.getByRole('searchbox', { name: 'Find a task' }),
    count: () => page.locator('.task-count').getByRole('status').textContent(),
    firstRow: () => list().getByRole('option').first().innerHTML(),
  };
}

describe.skipIf(!canLaunch())('queries', () => {
  test('the palette offers filters and opens their step; the list ranks words and refuses a wrong value', async () => {
    // Invented.
    const events = [
      { task_id: 'alpha', event_id: 'a', output: 'a fee that came late' },
      { task_id: 'beta', event_id: 'a', output: 'a late fee' },
      { task_id: 'beta', event_id: 'b', parent_id: 'a', kind: 'tool', name: 'send bill', input: 7 },
    ].map((event) => JSON.stringify(event));
    const { page, press, dialog, palette, box, count, firstRow } = await launchOn(
      writeLog('a.jsonl', events),
    );

    await press('Search or run a command');
    await press('tool:');
    await dialog.getByRole('option', { name: 'tool:"send bill"' }).waitFor();
    await page.keyboard.press('Enter');
    await expect.poll(() => palette.inputValue()).toBe('tool:"send bill" ');
    await dialog.getByRole('group', { name: '1 task' }).waitFor();
    await page.keyboard.press('Enter');
    await page.getByText('1 step matches').waitFor();
    await page.getByRole('search').getByText('1 of 1').waitFor();

    await box.fill('late fee');
    await page.getByRole('button', { name: 'Best match first' }).waitFor();
    await expect.poll(firstRow).toContain('beta');
    await box.fill('outcome:maybe');
    await page.getByRole('alert').getByText('“maybe” is not an outcome.').waitFor();
    expect(await count()).toBe('');
    await box.fill('tool:none');
    await page.getByText('No task calls a tool named “none”.').waitFor();
    await box.fill('');
    await page.getByRole('button', { name: 'Worst first' }).waitFor();
    await expect.poll(count).toBe('2 tasks');
  });

  corpusTest(
    'the list and the palette find tau-bench runs',
    async () => {
      const file = corpusPath('tau-bench', 'gpt-4o-airline.json');
      const { page, press, dialog, palette, box, count, firstRow } = await launchOn(file);
      const counts = [
        ['"payment amount does not add up"', 13],
        ['tool:book_reservation outcome:bad', 23],
      ];
      for (const [text, tasks] of counts) {
        await box.fill(text);
        await expect.poll(count, { timeout: 60_000 }).toBe(`${tasks} of 200`);
      }
      await box.fill('I have two on the same day');
      await expect.poll(firstRow, { timeout: 60_000 }).toContain('task-31-trial-1@');

      await press('Search or run a command');
      for (const [text, tasks] of counts) {
        await palette.fill(text);
        await dialog.getByRole('group', { name: `${tasks} tasks` }).waitFor();
      }
      await palette.fill('I have two on the same day');
      await expect
        .poll(() => dialog.getByRole('option').first().textContent())
        .toMatch(/task-31-trial-1@.*I have two on the same day/);
      await page.keyboard.press('Enter');
      await page.getByText('1 step contains “I have two on the same day”.').waitFor();
    },
    180_000,
  );
});
