import { describe, expect, test } from 'vitest';
import { canLaunch } from './harness/index.ts';
import { launchForTest, twoSteps, writeLog } from './shell-driver.ts';

async function launchOnFourTasks() {
  const log = writeLog('four.jsonl', [
    ...twoSteps('calm', 0.9, 0.9),
    ...twoSteps('jump', 0.4, 0.95),
    ...twoSteps('nudge', 0.7, 0.85),
    ...twoSteps('unsure', 0.5, 0.5),
  ]);
  const driver = await launchForTest({ files: [log] });
  await expect.poll(driver.listed).toEqual(['jump', 'nudge', 'unsure', 'calm']);
  await expect.poll(driver.opened).toBe('jump');
  return { ...driver, page: driver.app.page };
}

describe.skipIf(!canLaunch())('the frame', () => {
  test('opens on the invented injury claim, with a way to the user’s workspace and back', async () => {
    const { app, opened, press } = await launchForTest();
    await expect.poll(opened).toBe('injury-claim');
    await app.page.getByRole('option', { name: /injury-claim.*Laundered, 55% → 93%/ }).waitFor();
    await app.page.getByText('These samples are invented.').waitFor();
    await expect.poll(() => app.page.title()).toContain('injury-claim');

    await press('Open your own workspace');
    await app.page.getByRole('heading', { name: 'Drop an agent’s log here' }).waitFor();
    await press('Look at the samples');
    await expect.poll(opened).toBe('injury-claim');
  });

  test('loads the shared styles first, so that a screen’s own override them', async () => {
    const { app } = await launchForTest();
    const selectors = await app.page.evaluate(() =>
      [...document.styleSheets].flatMap(({ cssRules }) =>
        [...cssRules].map((rule) => rule.selectorText),
      ),
    );
    const [shared, ...own] = ['.button', '.dialog', '.task-sidebar'].map((selector) =>
      selectors.indexOf(selector),
    );
    expect(shared).toBeGreaterThanOrEqual(0);
    expect(Math.min(...own)).toBeGreaterThan(shared);
  });

  test('moves between tasks by key, except while typing or in a dialog, and remembers the last', async () => {
    const { app, page, list, opened } = await launchOnFourTasks();
    for (const [key, task] of [
      ['j', 'nudge'],
      ['j', 'unsure'],
      ['k', 'nudge'],
      ['Alt+ArrowLeft', 'unsure'],
      ['Alt+ArrowRight', 'nudge'],
    ]) {
      await page.keyboard.press(key);
      await expect.poll(opened).toBe(task);
    }

    await page.keyboard.press('?');
    const shortcuts = page.getByRole('dialog', { name: 'Keyboard shortcuts' });
    await shortcuts.press('j');
    await shortcuts.press('Escape');
    await page.keyboard.press('/');
    await page.keyboard.press('j');
    await expect
      .poll(() => page.getByRole('searchbox', { name: 'Find a task' }).inputValue())
      .toBe('j');
    await page.keyboard.press('Backspace');
    await expect.poll(opened).toBe('nudge');

    await list().press('ArrowDown');
    await expect.poll(opened).toBe('unsure');
    await app.restart();
    await expect.poll(opened).toBe('unsure');
  });

  test('leaves Space to a button reached by keyboard, and else gives it to the replay', async () => {
    const { app, opened, press } = await launchForTest();
    const { page } = app;
    await expect.poll(opened).toBe('injury-claim');
    await page.getByRole('button', { name: 'Imports', exact: true }).press('Space');
    await page.getByRole('dialog', { name: 'Imports' }).waitFor();
    await press('Close');

    await page.getByText('The whole task').waitFor();
    await press('Tasks');
    await page.keyboard.press('Space');
    await page.getByText('The whole task').waitFor({ state: 'hidden' });
  });

  test('sorts and filters the list', async () => {
    const { page, listed, opened, press } = await launchOnFourTasks();
    await press('Worst first');
    await page.getByRole('menuitemradio', { name: 'By id' }).click();
    await expect.poll(listed).toEqual(['calm', 'jump', 'nudge', 'unsure']);

    await press('Filter tasks');
    await page.getByRole('checkbox', { name: 'Laundered' }).check();
    await expect.poll(listed).toEqual(['jump', 'nudge']);
    await page.getByRole('combobox', { name: 'Agent' }).selectOption('calm reader');
    await page.keyboard.press('Escape');
    await page.getByText('No task matches.').waitFor();
    await press('Remove the filter “Laundered”');
    await expect.poll(listed).toEqual(['calm']);

    await press('Remove the filter “Agent: calm reader”');
    await page.getByRole('searchbox', { name: 'Find a task' }).fill('UNS');
    await page.keyboard.press('Enter');
    await expect.poll(listed).toEqual(['unsure']);
    await expect.poll(opened).toBe('unsure');
  });

  test('reaches the end of a list of many pages', async () => {
    const ids = Array.from({ length: 1500 }, (_, index) => `task-${1000 + index}`);
    const lines = [...ids.flatMap((id) => twoSteps(id, 0.5, 0.9)), ...twoSteps('last', 0.9, 0.9)];
    const { list, listed, opened, app } = await launchForTest({
      files: [writeLog('many.jsonl', lines)],
    });
    await app.page.getByText('Imported many.jsonl').waitFor();
    await expect.poll(opened).toMatch(/^task-/);
    await list().press('End');
    await expect.poll(opened).toBe('last');
    expect((await listed()).length).toBeLessThan(40);
  });

  test('checks the settings, analyses again, and changes the theme', async () => {
    const { page, press } = await launchOnFourTasks();
    await press('Settings');
    await page.getByRole('radio', { name: 'Dark' }).click();
    await expect.poll(() => page.locator('html').getAttribute('data-theme')).toBe('dark');

    await page.getByRole('textbox', { name: 'Low confidence' }).fill('90');
    await page.getByText('Low confidence must be under high confidence.').waitFor();
    expect(await page.getByRole('button', { name: 'Save' }).isDisabled()).toBe(true);
    await press('Reset to defaults');
    await page.getByRole('textbox', { name: 'Rise' }).fill('20');
    await press('Save');
    await page.getByRole('option', { name: /nudge.*No laundering found/ }).waitFor();
    await page.getByRole('option', { name: /jump.*Laundered, 40% → 95%/ }).waitFor();
  });
});
