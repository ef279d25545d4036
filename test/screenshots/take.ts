// Retakes the manual's pictures from the invented samples: `npm run screenshots`.
import { join } from 'node:path';
import { launchApp, ROOT } from '../window/harness/index.ts';

const SETTLING_MS = 600;

const app = await launchApp({ size: { width: 1440, height: 900 }, theme: 'light' });
const { page } = app;

async function take(name) {
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
  await page.waitForTimeout(SETTLING_MS);
  await page.screenshot({ path: join(ROOT, 'docs', 'images', `${name}.png`) });
}

try {
  await page.getByRole('heading', { name: 'Summarise case' }).waitFor();
  await take('task');

  await page.getByRole('tab', { name: 'Suspects' }).click();
  await take('suspects');

  await page.getByRole('tab', { name: 'Fix' }).click();
  await page.getByRole('button', { name: 'Stop when claim_type changes or is dropped.' }).click();
  await page.getByText('Saved with this task.').waitFor();
  await page.getByText('Wrong tasks stopped').waitFor();
  await take('fix');

  await page.getByRole('radio', { name: 'Compare' }).click();
  await page.getByRole('heading', { name: 'injury-claim-twin' }).waitFor();
  await take('compare');
  await page.getByRole('radio', { name: 'Graph' }).click();
  await page.getByRole('searchbox', { name: 'Find a task' }).fill('lamp');
  await page.getByRole('option').filter({ hasText: 'wrong-lamp' }).click();
  await page.getByRole('tab', { name: 'Transcript' }).click();
  await page.getByRole('columnheader', { name: 'came from' }).waitFor();
  await take('conversation');
} finally {
  await app.close();
}
