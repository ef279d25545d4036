import { describe, expect, test } from 'vitest';
import { SMALLEST } from '../../electron/main/window-bounds.ts';
import { connectMcp, LAMP_CAUSE, WRONG_LAMP } from '../integration/mcp/client.ts';
import { auditor } from './access-driver.ts';
import { canLaunch } from './harness/index.ts';
import { INJURY_CLAIM, launchOnTask } from './task-driver.ts';

describe.skipIf(!canLaunch())('a model’s proposals', () => {
  test('appear in the open window, and become the root cause only when accepted', async () => {
    const { app, imported, opened, press, key } = await launchOnTask({
      size: { width: 1280, height: 720 },
    });
    await app.importFiles([INJURY_CLAIM, WRONG_LAMP]);
    await imported();
    await expect.poll(opened).toBe('injury-claim');
    const { page } = app;
    const { check, faults } = await auditor(page);
    const { call } = await connectMcp(['--allow-notes'], { env: { INQUEST_HOME: app.home } });
    const proposal = page.getByRole('group', { name: 'A model proposes this as the root cause' });
    const note = page.getByRole('group', { name: 'A model’s note' });
    const explanation = page.getByRole('textbox', { name: 'Explanation of the root cause' });

    await call('propose_root_cause', LAMP_CAUSE);
    await press('1 proposal from a model');
    await page.getByRole('menuitem', { name: /wrong-lamp/ }).click();
    await proposal.getByText('Test agent').waitFor();
    await page.getByText('None is marked yet.').waitFor();
    await call('add_note', {
      task_id: 'wrong-lamp',
      step: 9,
      text: '<img src=x> **The amount** is wrong too.',
    });
    await note.getByText('<img src=x> **The amount** is wrong too.').waitFor();
    await check('Proposals');
    await page.setViewportSize(SMALLEST);
    await check('Proposals in the smallest window');
    const overflow = (header) => header.scrollWidth - header.clientWidth;
    expect(await page.locator('.app-header').evaluate(overflow)).toBe(0);
    await page.setViewportSize({ width: 1280, height: 720 });

    await page.getByRole('tab', { name: 'Transcript' }).click();
    await page.getByRole('article', { name: /^7 / }).filter({ has: proposal }).waitFor();
    await check('A proposal in the transcript');
    await proposal.getByRole('button', { name: 'Accept' }).click();
    await proposal.waitFor({ state: 'detached' });
    expect(await explanation.inputValue()).toBe(
      `${LAMP_CAUSE.explanation}\n\nStep 2: “The desk lamp that came last week”\nStep 7: “I found your desk lamp, order ORD-20417”\n\nWritten by a model, through Test agent.`,
    );
    await check('An accepted proposal');
    await key('ControlOrMeta+Z');
    await proposal.waitFor();
    await explanation.waitFor({ state: 'detached' });

    await page.getByRole('tab', { name: 'Notes' }).click();
    await note.getByRole('button', { name: 'Keep' }).click();
    await proposal.getByRole('button', { name: 'Discard' }).click();
    await page.getByRole('button', { name: /from a model$/ }).waitFor({ state: 'detached' });
    const { overview } = await call('read_task', { task_id: 'wrong-lamp' });
    expect(overview.written.items).toEqual([
      { by: 'person', kind: 'note', step: 9, text: expect.stringContaining('Written by a model') },
    ]);
    expect(faults).toEqual([]);
  });
});
