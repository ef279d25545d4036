import { describe, expect, test } from 'vitest';
import { canLaunch } from './harness/index.ts';
import { writeLog } from './shell-driver.ts';
import { launchOnTask } from './task-driver.ts';

/** It has no slash, so that it can be a file's name. The braces would trip a message pattern. */
const marked = (what) => `<b data-planted>${what}"'><img data-planted>{x}`;

function markedTask(run) {
  const field = marked('field');
  const cited = [{ id: marked('source'), text: marked('evidence'), about: [field] }];
  const steps = [
    { kind: 'input', evidence: cited },
    {
      kind: 'reasoning',
      confidence: 0.4,
      about: [field],
      caveats: [marked('caveat')],
      counter_evidence: [marked('against')],
      alternatives: [{ label: marked('alternative'), confidence: 0.3 }],
    },
    { kind: marked('kind'), confidence: 0.95, evidence: cited, writes: [marked('resource')] },
    { kind: 'decision', confidence: 0.95, asserts: [marked('other')] },
    {
      kind: 'review',
      reviewer: marked('reviewer'),
      human_action: run === 0 ? 'approve' : 'reject',
      human_decision: marked('decision'),
      human_reason_tag: marked('reason'),
      interaction: marked('interaction'),
      review_seconds: 1,
    },
    { kind: 'outcome', correct: run === 0 },
  ];
  return steps.map((step, index) =>
    JSON.stringify({
      task_id: marked(`task ${run}`),
      event_id: marked(`id ${index}`),
      parent_id: marked(index === 0 ? 'missing' : `id ${index - 1}`),
      timestamp: `2025-03-0${run + 1}T09:00:0${index}Z`,
      name: marked(`name ${index}`),
      agent: marked('agent'),
      version: marked(`version ${run}`),
      item_id: marked('item'),
      request_id: marked('request'),
      input: { [marked('key')]: marked('input') },
      output: marked(`output ${run} ann@example.org`),
      fields: { [field]: marked(`value ${index >> 1}`) },
      [marked('extra')]: marked('extra'),
      ...step,
    }),
  );
}

/** Runs in the page. It watches every change, so markup is caught however briefly it is shown. */
function watchForMarkup() {
  window.planted = new Set();
  window.rootsToRead = () => [
    document.body,
    ...[...document.querySelectorAll('*')].flatMap(({ shadowRoot }) => shadowRoot ?? []),
  ];
  window.lookForMarkup = () => {
    for (const root of window.rootsToRead())
      for (const element of root.querySelectorAll('[data-planted]'))
        window.planted.add(element.outerHTML);
    return [...window.planted];
  };
  new MutationObserver(window.lookForMarkup).observe(document, { childList: true, subtree: true });
}

describe.skipIf(!canLaunch())('markup in a log', () => {
  test('stays text on every screen', async () => {
    const { app, press, key, graphDrawn } = await launchOnTask({
      files: [writeLog('first.jsonl', markedTask(1))],
    });
    const { page } = app;
    page.setDefaultTimeout(20_000);
    await press('Done');
    await graphDrawn();
    await page.evaluate(watchForMarkup);

    /** Waits until the part shows the planted text as text, and then looks for it as elements. */
    async function shows(screen, part, what = '') {
      const text = () =>
        part.evaluate((element) =>
          [element, ...window.rootsToRead().slice(1)].map((root) => root.textContent).join(),
        );
      await expect.poll(text, { message: screen }).toContain(`<b data-planted>${what}`);
      expect(await page.evaluate(() => window.lookForMarkup()), screen).toEqual([]);
    }
    const [main, dialog] = [page.getByRole('main'), page.getByRole('dialog')];
    async function showsInDialog(screen, what) {
      await shows(screen, dialog, what);
      await key('Escape');
      await dialog.waitFor({ state: 'detached' });
    }
    async function openPopovers() {
      const layer = page.locator('[role=dialog], [role=menu]');
      for (const trigger of await page.locator('button[aria-haspopup]:enabled:visible').all()) {
        await trigger.press('Enter');
        await layer.and(page.locator(':focus-within')).waitFor();
        await key('Escape');
        // A closing layer hands the focus back a moment later, which would take the next Enter.
        await layer.waitFor({ state: 'detached' });
        await trigger.and(page.locator(':focus')).waitFor();
      }
    }

    const file = process.platform === 'win32' ? 'file.jsonl' : `${marked('file')}.jsonl`;
    await app.importFiles([writeLog(file, [...markedTask(0), marked('rejected')])]);
    await showsInDialog('Import result', 'rejected');
    await press('Imports');
    await showsInDialog('Imports', 'file');
    await shows('Task list', page.getByRole('listbox', { name: 'Tasks' }), 'task 0');
    // The import opens its task, which would take an open popover away with the earlier task.
    await shows('Task', main.locator('header').first(), 'task 0');
    await graphDrawn();
    await openPopovers();

    await page.getByRole('radio', { name: 'Steps' }).click();
    const grid = page.getByRole('grid', { name: 'Steps' });
    for (const index of [0, 1, 2, 3, 4, 5]) {
      await grid
        .getByText(marked(`name ${index}`), { exact: true })
        .first()
        .click();
      await shows('Inspector', page.getByRole('tabpanel'), `id ${index}`);
    }
    for (const name of ['Suspects', 'Fix']) {
      await page.getByRole('tab', { name }).click();
      await shows(name, page.getByRole('tabpanel'));
    }
    await page.getByRole('tab', { name: 'Notes' }).click();
    await press('Add a note to the task');
    await page.keyboard.insertText(marked('note'));
    await page.getByRole('radio', { name: 'Compare' }).click();
    await page
      .getByText(/^The runs/)
      .first()
      .waitFor();
    await shows('Compare', main, 'output 0');
    await page.getByRole('radio', { name: 'Explain' }).click();
    await shows('Explain', main, 'evidence');

    await press('Report…');
    await dialog.getByRole('checkbox', { name: 'E-mail addresses' }).check();
    await dialog.getByText('[email 1]', { exact: true }).waitFor();
    await dialog.getByRole('radio', { name: 'An engineer' }).click();
    await shows('Report', dialog, 'note');
    await dialog.getByRole('combobox', { name: 'Format' }).selectOption('task');
    await showsInDialog('Task file', 'request');

    await press('Search or run a command');
    await page.keyboard.insertText('caveat');
    await showsInDialog('Search', 'name');

    for (const [view, what] of [
      ['Calibration', 'name'],
      ['Oversight', 'reviewer'],
      ['Repeat runs', 'item'],
      ['Hotspots', 'name 2'],
    ]) {
      await page.getByRole('navigation').getByRole('button', { name: view }).click();
      if (view === 'Oversight') await page.getByRole('radio', { name: 'Reviewer' }).click();
      await shows(view, page.getByRole('region', { name: view, exact: true }), what);
    }
    await press('Report…');
    await showsInDialog('Audit report', 'file');

    // The watch itself must be able to see markup.
    await page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), marked(''));
    expect(await page.evaluate(() => window.lookForMarkup())).toHaveLength(2);
  });
});
