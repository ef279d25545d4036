import { describe, expect, test } from 'vitest';
import { SMALLEST } from '../../electron/main/window-bounds.ts';
import { plantedFleet } from '../integration/engine/fleet/planted.ts';
import { auditor } from './access-driver.ts';
import { canLaunch } from './harness/index.ts';
import { twoSteps, writeLog } from './shell-driver.ts';
import { launchOnTask } from './task-driver.ts';

/** Runs in the page. */
function overflowingBars() {
  return [...document.querySelectorAll('.app-header, .task-header, .replay-controls')]
    .filter((bar) => bar.scrollWidth > bar.clientWidth)
    .map((bar) => bar.className);
}

describe.skipIf(!canLaunch())('accessibility', { timeout: 360_000 }, () => {
  test('no screen has a serious fault in either theme, hides the focus or traps it', async () => {
    const { app, press, key, graphDrawn } = await launchOnTask({
      size: { width: 1280, height: 720 },
    });
    const { page } = app;
    const button = (name) => page.getByRole('button', { name, exact: true }).first();
    const views = page.getByRole('navigation').getByRole('button');
    await graphDrawn();
    const { faults, seen, check, tabRound, layer, popovers } = await auditor(page);
    const previewed = () => page.locator('.report-page').getByRole('heading').first().waitFor();
    async function walk(screen) {
      await check(screen);
      await tabRound(screen);
      await popovers();
    }

    await page.evaluate(() => document.body.append(document.createElement('button')));
    await check('Planted');
    expect(faults.splice(0)).toEqual([expect.stringContaining('button-name')]);
    await page.evaluate(() => document.querySelector('body > button').remove());

    expect(
      await page
        .locator('.task-screen')
        .evaluate((screen) => getComputedStyle(screen).transitionDuration),
    ).toBe('0s');
    await walk('Graph');
    for (const name of ['Transcript', 'Suspects', 'Fix', 'Notes']) {
      await page.getByRole('tab', { name }).click();
      if (name === 'Fix') {
        await press('Stop when claim_type changes or is dropped.');
        await page.getByText('Saved with this task.').waitFor();
      }
      if (name === 'Notes') await press('Add a note to the task');
      await walk(name);
    }
    await page.getByRole('tab', { name: 'Step' }).click();
    for (const name of ['Compare', 'Explain', 'Steps']) {
      await page.getByRole('radio', { name }).click();
      if (name === 'Compare') await page.getByText(/^The runs first diverge/).waitFor();
      await walk(name);
    }
    await key('Home');
    await key('ControlOrMeta+f');
    await page.keyboard.type('injury');
    await check('Replay and find');
    await key('Escape');
    await key('End');
    await page
      .getByRole('region', { name: /^Where did this/ })
      .locator('input')
      .fill('ordinary');
    await press('Trace');
    await check('Origin');

    await layer('Palette', button('Search or run a command'));
    await layer('Shortcuts', button('Keyboard shortcuts'));
    await layer('Settings', button('Settings'), () => layer('Glossary', button(/glossary/i)));
    await layer('Imports', button('Imports'));
    await layer('Report', button(/^Report/), previewed);

    for (const view of (await views.all()).slice(1)) {
      await view.click();
      await page.getByRole('main').getByRole('heading').first().waitFor();
      const name = await view.textContent();
      await walk(name);
      if (name === 'Hotspots') await layer('Audit report', button(/report…$/i), previewed);
    }

    await views.first().click();
    await page.setViewportSize(SMALLEST);
    await page.getByRole('radio', { name: 'Graph' }).click();
    await graphDrawn();
    await check('Smallest window');
    expect(await page.evaluate(overflowingBars)).toEqual([]);

    await app.importFiles([writeLog('table.csv', ['Run;Node;After;Gut', 'r1;n1;;0,4'])]);
    await page.getByRole('dialog').getByRole('img').waitFor();
    await check('Mapping');
    await key('Escape');
    const lines = plantedFleet().map((event) => JSON.stringify(event));
    await app.importFiles([writeLog('planted.jsonl', [...lines, '{broken'])]);
    await button('Done').waitFor();
    await check('Import result');
    await press('Done');
    await press('Imports');
    await press('Remove…');
    await check('Removal');
    await press('Remove import');
    await page.getByRole('heading', { name: 'Nothing has been imported' }).waitFor();
    await press('Close');
    await walk('Empty workspace');

    expect(faults).toEqual([]);
    expect([...seen]).toEqual(expect.arrayContaining(['Filter tasks', 'Live', 'Repeat runs']));
  });

  test('nor has a conversation', async () => {
    const { app, graphDrawn } = await launchOnTask({
      files: ['assets/samples/wrong-lamp.jsonl'],
      size: { width: 1280, height: 720 },
    });
    await graphDrawn();
    await app.page.getByRole('columnheader', { name: 'came from' }).waitFor();
    const { faults, check, tabRound, popovers } = await auditor(app.page);
    await check('Conversation');
    await tabRound('Conversation');
    await popovers();
    expect(faults).toEqual([]);
  });

  test('a far task is scrolled to and headed by its request, and widths are kept', async () => {
    const id = 'f0e1d2c3b4a59687f0e1d2c3b4a59687';
    const asked = { task_id: id, event_id: 'ask', kind: 'input', output: 'Where is my parcel?' };
    const others = Array.from({ length: 500 }, (_, n) => twoSteps(`a${n}`, 0.5, 0.9)).flat();
    const { app, key, imported, list, opened } = await launchOnTask({
      files: [writeLog('many.jsonl', [...others, JSON.stringify(asked)])],
    });
    await imported();
    await key('ControlOrMeta+k');
    await app.page.keyboard.type(id);
    await app.page
      .getByRole('dialog')
      .getByRole('option', { name: /f0e1|parcel/ })
      .first()
      .click();
    await app.page.getByRole('heading', { level: 1, name: asked.output }).waitFor();
    await app.page.locator('.task-header').getByText(id).waitFor();
    await expect.poll(opened).toBe(id);
    expect(
      await list().getByRole('option', { selected: true }).getByRole('strong').textContent(),
    ).toBe(asked.output);

    const widths = () =>
      Promise.all(
        [list(), app.page.getByRole('tablist')].map((part) =>
          part.evaluate((element) => element.offsetWidth),
        ),
      );
    const usual = await widths();
    await app.page.getByRole('separator').first().press('ArrowRight');
    // The side panel shrinks with its group for a frame, then gets its width back.
    await expect.poll(() => app.remembered().panel_widths).toHaveProperty('sidebar');
    await expect.poll(async () => (await widths())[1]).toBe(usual[1]);
    await app.page.getByRole('separator').last().press('ArrowLeft');
    await expect.poll(() => app.remembered().panel_widths).toHaveProperty('side-panel');
    const chosen = await widths();
    expect(chosen.map((width, index) => width > usual[index])).toEqual([true, true]);
    await app.page.reload();
    await expect.poll(widths).toEqual(chosen);
  });
});
