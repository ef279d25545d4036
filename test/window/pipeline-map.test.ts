import { describe, expect, test } from 'vitest';
import { inventFleet } from '../../electron/host/samples/invented-fleet.ts';
import { canLaunch } from './harness/index.ts';
import { writeLog } from './shell-driver.ts';
import { launchOnTask } from './task-driver.ts';

describe.skipIf(!canLaunch())('the pipeline map', () => {
  test('fits its card, follows its controls, and opens runs by mouse and keyboard', async () => {
    const { app, imported, inspected } = await launchOnTask();
    const lines = inventFleet({ size: 60 }).map((event) => JSON.stringify(event));
    await app.importFiles([writeLog('fleet.jsonl', lines)]);
    await imported();
    const openView = () => app.page.getByText('Hotspots', { exact: true }).click();
    const card = app.page.getByRole('region', { name: 'Pipeline' });
    const part = (name) => card.getByRole('button', { name });
    const step = (description) => card.getByRole('button', { description });
    const handOffs = () => part(/→/).count();
    const stated = async () => parseInt(await card.getByRole('status').innerText());

    await openView();
    await step(/^Summarise case, .* Flagged/).waitFor();
    await expect.poll(() => card.evaluate((card) => card.scrollWidth - card.clientWidth)).toBe(0);
    const atFirst = await stated();
    await expect.poll(handOffs).toBe(atFirst);

    await card.getByRole('slider').press('Home');
    await expect.poll(stated).toBeLessThan(atFirst);
    const fewest = await stated();
    await expect.poll(handOffs).toBe(fewest);
    await step(/^Summarise case, /).click();
    await expect.poll(inspected).toBe('Summarise case');

    await openView();
    await expect.poll(stated).toBe(fewest);
    await part('Show more').click();
    await expect.poll(stated).toBeGreaterThan(fewest);
    await card.getByRole('slider').press('End');
    await card.getByRole('radio', { name: 'Ended badly' }).click();
    await step(/^Estimate payout, .* Runs that ended badly/).press('ArrowRight');
    await app.page.keyboard.press('Enter');
    await expect.poll(inspected).toBe('Draft offer');
  });
});
