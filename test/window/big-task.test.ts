import { describe, expect, test } from 'vitest';
import { taskLines } from '../bench/generate.ts';
import { cardsOnScreen } from '../bench/window-probes.ts';
import { canLaunch } from './harness/index.ts';
import { writeLog } from './shell-driver.ts';
import { launchOnTask } from './task-driver.ts';

describe.skipIf(!canLaunch())('a big task', () => {
  test('unfolds in place, and the map, search and replay reach what is folded', async () => {
    const { app, graphDrawn, inspector, key, position, press } = await launchOnTask({
      files: [writeLog('chain.jsonl', [...taskLines('chain', 2000)])],
      size: { width: 1440, height: 900 },
    });
    const { page } = app;
    const folded = (count) => page.getByText(`${count} of 2,000 steps are folded.`).waitFor();
    const inspecting = (step) => inspector().getByText(`Result ${step}`, { exact: true }).waitFor();
    await folded('1,993');
    await inspecting(1001);
    await graphDrawn();

    const [stack] = await cardsOnScreen(page, 'fold');
    await page.mouse.click(stack.x, stack.y);
    await folded('1,981');
    await graphDrawn();
    // The stack's first step now stands where the stack stood.
    await page.mouse.click(stack.x, stack.y);
    await inspecting(1);

    const map = page.getByRole('img', { name: 'Overview map' });
    const { width, height } = await map.boundingBox();
    await map.click({ position: { x: width / 2, y: height - 1 } });
    const last = (await cardsOnScreen(page, 'step')).at(-1);
    await page.mouse.click(last.x, last.y);
    await inspecting(1999);

    await key('ControlOrMeta+f');
    // All at once, since a half-typed query would unfold its own matches.
    await page.keyboard.insertText('"Result 1500"');
    await inspecting(1500);
    await folded('1,976');
    await key('Escape');

    await press('Fold again');
    await folded('1,993');
    await key('ArrowRight');
    await expect.poll(position).toMatch(/^Step 1,502 of 2,000/);
    await inspecting(1501);
    await press('Next finding');
    await inspecting(1001);
  });
});
