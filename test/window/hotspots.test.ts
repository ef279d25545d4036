import { describe, expect, test } from 'vitest';
import { plantedFleet } from '../integration/engine/fleet/planted.ts';
import { toolFleet } from '../integration/engine/fleet/tool-runs.ts';
import { canLaunch } from './harness/index.ts';
import { writeLog } from './shell-driver.ts';
import { launchOnTask } from './task-driver.ts';

describe.skipIf(!canLaunch())('hotspots', () => {
  test('a planted hotspot ranks first, and one click opens its flagged step', async () => {
    const { app, imported, headline, inspected, inspector } = await launchOnTask();
    const lines = plantedFleet().map((event) => JSON.stringify(event));
    await app.importFiles([writeLog('planted.jsonl', lines)]);
    await imported();
    const openView = () => app.page.getByText('Hotspots', { exact: true }).click();
    const table = (name) => app.page.getByRole('table', { name });

    await openView();
    await expect.poll(headline).toContain('“Summarise”');
    await table('Did it change?')
      .getByRole('row', { name: /Summarise.*Clearly lower/ })
      .waitFor();
    await app.page
      .getByRole('button', {
        name: /^Relay .* cannot tell$/,
        description: /^Relay, .* Flagged: cannot tell/,
      })
      .waitFor();
    await table('Where doubt is lost').getByRole('rowheader').first().getByRole('button').click();
    await expect.poll(inspected).toBe('Summarise');
    await inspector().getByText('Confidence rose with no new evidence').waitFor();

    await openView();
    await app.page.getByRole('button', { name: /^Summarise → Route/ }).press('Enter');
    await expect.poll(inspected).toBe('Route');
  });

  test('with no confidence, tools and errors lead, and each run opens on its step', async () => {
    const log = writeLog(
      'tools.jsonl',
      toolFleet().map((event) => JSON.stringify(event)),
    );
    const { app, headline, inspected, list, opened } = await launchOnTask({ files: [log] });
    const { page } = app;
    const openView = () => page.getByText('Hotspots', { exact: true }).click();
    const row = (table, name) =>
      page.getByRole('table', { name: table, exact: true }).getByRole('row', { name });

    await opened();
    await openView();
    await expect.poll(headline).toMatch(/^23 of the 24 runs.*24 times in 12 runs\.$/);
    await row('Tools', /^pay_invoice.*Clearly more often.*23 of 24/).waitFor();
    await page.getByText('No confidence is recorded').waitFor();
    expect(await page.getByRole('heading', { name: 'Coverage' }).count()).toBe(0);
    // The map's exact height comes with its drawing, and moves the card below from under a click.
    await page.locator('.pipeline-map[aria-busy=false]').waitFor();
    await page
      .getByRole('radiogroup', { name: 'What to compare' })
      .getByRole('radio', { name: 'Errors' })
      .click();
    await row('Did it change?', /^card … declined.*12 of 40.*Clearly lower/).waitFor();

    // Left to itself, no run would open on this call.
    await row('Tools', /^find_order/)
      .getByRole('rowheader')
      .getByRole('button')
      .press('Enter');
    await expect.poll(inspected).toBe('find_order');
    const first = await opened();
    await list().getByRole('option', { selected: false }).nth(1).click();
    await expect.poll(opened).not.toBe(first);
    await page.locator('.task-screen[aria-busy=false]').waitFor();
    await expect.poll(inspected).toBe('find_order');

    await openView();
    await page.getByRole('combobox', { name: 'Version', exact: true }).selectOption('v2');
    await expect.poll(headline).toMatch(/^11 of the 12 runs.*No error is recorded in 52 calls/);
  });
});
