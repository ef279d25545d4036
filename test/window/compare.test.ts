import { describe, expect, test } from 'vitest';
import { canLaunch } from './harness/index.ts';
import { launchOnTask } from './task-driver.ts';

describe.skipIf(!canLaunch())('comparing two runs', () => {
  test('C sets the twin beside the claim, D finds the divergence, and a cell opens its step', async () => {
    const { app, key, inspected, opened } = await launchOnTask({
      files: ['assets/samples/injury-claim.jsonl', 'assets/samples/injury-claim-twin.jsonl'],
    });
    await expect.poll(inspected).toBe('Summarise case');
    await key('Escape');
    await key('c');
    await app.page.getByText('The runs first diverge at “Read hospital record”').waitFor();
    await key('d');
    await key('d');
    const row = app.page.locator('.compare-row[aria-current=true]');
    await row.getByRole('button', { name: /word by word/ }).click();
    await row.locator('pre mark', { hasText: 'ordinary' }).first().waitFor();
    await row.getByRole('button', { name: 'Identify claim type', exact: true }).last().click();
    await expect.poll(opened).toBe('injury-claim-twin');
    await expect.poll(inspected).toBe('Identify claim type');
  });
});
