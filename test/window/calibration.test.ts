import { describe, expect, test } from 'vitest';
import { canLaunch } from './harness/index.ts';
import { launchForTest, writeLog } from './shell-driver.ts';

describe.skipIf(!canLaunch())('calibration', () => {
  test('an overconfident step is named in words, in the view and in the inspector', async () => {
    const lines = Array.from({ length: 30 }, (_, at) =>
      JSON.stringify({
        task_id: `claim-${at}`,
        event_id: 'decide',
        name: 'Decide',
        confidence: 0.9,
        correct: at < 21,
      }),
    );
    const { app, press, listed, importEnded } = await launchForTest({
      files: [writeLog('claims.jsonl', lines)],
    });
    const { page } = app;
    await expect.poll(listed, { timeout: 20_000 }).not.toEqual([]);
    await importEnded();
    await press('Calibration');
    await page.getByText('Says 90%, is right 70% of the time').waitFor();

    const ownLabels = page.getByRole('checkbox', { name: /own “correct” \(30\)/ });
    await ownLabels.uncheck();
    await page.getByText('The labels that these steps have are switched off.').waitFor();
    await ownLabels.check();

    const slider = page.getByRole('slider', { name: 'Review steps below' });
    await slider.fill('91');
    await page.getByText(/^0 of 9 /).waitFor();
    await slider.fill('90');
    await page.getByText(/^9 of 9 /).waitFor();
    await press('100.0%');
    await expect.poll(async () => (await listed()).length).toBe(9);
    await expect
      .poll(() => page.getByRole('complementary').allTextContents().then(String), {
        timeout: 10_000,
      })
      .toContain('when this step says 85–95%, it is right 72.4% of the time (21 of 29');
  });
});
