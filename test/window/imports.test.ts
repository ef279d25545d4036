import { describe, expect, test } from 'vitest';
import { canLaunch } from './harness/index.ts';
import { launchForTest, twoSteps, writeLog } from './shell-driver.ts';

describe.skipIf(!canLaunch())('importing', () => {
  test('keeps the user’s files apart from the samples, and can remove them again', async () => {
    const { app, listed, opened, press } = await launchForTest();
    const { page } = app;
    const first = writeLog('first.jsonl', [
      ...twoSteps('calm', 0.9, 0.9),
      ...twoSteps('jump', 0.4, 0.95),
    ]);
    await expect.poll(opened).toBe('injury-claim');
    await app.importFiles([first]);
    await page.getByText('Imported first.jsonl: 2 tasks, 1 laundered.').waitFor();
    await expect.poll(listed).toEqual(['jump', 'calm']);
    await press('See the report');
    await page.getByRole('row', { name: 'first.jsonl Plain events 4 0 0' }).waitFor();
    await press('Close');

    await app.importFiles([first]);
    await page.getByText('first.jsonl is already stored in this workspace.').waitFor();
    await app.importFiles([writeLog('second.jsonl', twoSteps('nudge', 0.7, 0.85))]);
    await expect.poll(opened).toBe('nudge');

    await press('Imports');
    await press('Show its tasks');
    await expect.poll(listed).toEqual(['nudge']);
    await press('Imports');
    await press('Remove…');
    await press('Remove import');
    await page.getByText('Removed second.jsonl.').waitFor();
    await press('Close');
    await expect.poll(listed).toEqual(['jump', 'calm']);
    await expect.poll(opened).toBe('jump');
  });

  test('shows at once what was skipped, as text, a page at a time', async () => {
    const broken = Array.from({ length: 25 }, (_, index) => `<b>broken ${index}</b>`);
    const log = writeLog('broken.jsonl', [...twoSteps('jump', 0.4, 0.95), ...broken]);
    const { app, opened, press } = await launchForTest({ files: [log] });
    const records = app.page
      .getByRole('list', { name: '25 skipped records' })
      .getByRole('listitem');
    await expect.poll(() => records.count()).toBe(20);
    expect(await records.first().textContent()).toMatch(/broken\.jsonl, line 3.+<b>broken 0<\/b>/);
    await press('Next page');
    await expect.poll(() => records.count()).toBe(5);
    await press('Done');
    await expect.poll(opened).toBe('jump');
  });

  test('says so when nothing can be read', async () => {
    const { app, press } = await launchForTest({
      files: [writeLog('notes.jsonl', ['Dear diary'])],
    });
    await app.page.getByText('Nothing in notes.jsonl could be read').waitFor();
    await press('Done');
    await app.page.getByRole('heading', { name: 'Drop an agent’s log here' }).waitFor();
  });

  test('can be cancelled, and then keeps nothing', async () => {
    const lines = Array.from({ length: 150_000 }, (_, index) =>
      twoSteps(`t${index}`, 0.5, 0.9),
    ).flat();
    const { app, press } = await launchForTest({ files: [writeLog('long.jsonl', lines)] });
    await app.page.getByText(/^(Reading|Analysing)/).waitFor();
    await press('Cancel');
    await app.page.getByText('The import of long.jsonl was cancelled.').waitFor();
    await press('Imports');
    await app.page.getByRole('heading', { name: 'Nothing has been imported' }).waitFor();
  });

  test.skipIf(!canLaunch('browser'))('takes a dropped file', async () => {
    const { app, opened } = await launchForTest({ host: 'browser' });
    await expect.poll(opened).toBe('injury-claim');
    const dataTransfer = await app.page.evaluateHandle(
      (text) => {
        const dragged = new DataTransfer();
        dragged.items.add(new File([text], 'dropped.jsonl'));
        return dragged;
      },
      twoSteps('jump', 0.4, 0.95).join('\n'),
    );
    await app.page.getByRole('main').dispatchEvent('dragenter', { dataTransfer });
    await app.page.getByRole('heading', { name: 'Drop to import' }).waitFor();
    await app.page.getByRole('main').dispatchEvent('drop', { dataTransfer });
    await expect.poll(opened).toBe('jump');
  });
});
