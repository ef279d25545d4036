import { appendFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { send, sendAs, span, traceId } from '../integration/engine/live/spans.ts';
import { answerDialogs, canLaunch } from './harness/index.ts';
import { launchForTest, twoSteps, writeLog } from './shell-driver.ts';

/** The zoom, and where on the canvas each step is drawn. */
function viewportOf(page) {
  return page.locator('.graph-cytoscape').evaluate((container) => {
    const { cy } = container._cyreg;
    return { zoom: cy.zoom(), nodes: cy.nodes().map((node) => node.renderedPosition()) };
  });
}

describe.skipIf(!canLaunch())('the receiver', () => {
  test('updates the open task with spans and a late parent, keeping selection and viewport', async () => {
    const { app, opened, press } = await launchForTest();
    const { page } = app;
    await press('Live');
    await page.getByLabel('Port', { exact: true }).fill('0');
    await page.getByLabel('Other hosts').fill('one.test, two.test');
    await press('Switch on');
    const address = await page.getByText(/\/v1\/traces$/).textContent();
    expect(await sendAs('two.test', address, [])).toBe(200);
    expect(await sendAs('host.docker.internal:4318', address, [])).toBe(403);
    await page.getByText('1 request refused').waitFor();
    await press('Allow host.docker.internal');
    await page.getByText('1 request refused').waitFor({ state: 'detached' });
    expect(await sendAs('host.docker.internal:4318', address, [])).toBe(200);

    const child = (id, confidence) => span(id, { parent: 9, confidence, kind: 'reasoning' });
    await send(address, [child(1, 0.5), child(2, 0.9), child(3, 0.9)]);
    await page.getByText('3 spans received').waitFor();
    await expect.poll(opened).toBe(traceId(1));
    await page.keyboard.press('Escape');

    await page.locator('.graph[aria-busy=false]').waitFor();
    await press('Zoom out');
    const before = await viewportOf(page);
    // First comes the stand-in for the parent, and later the parent's request.
    const first = before.nodes[1];
    await page.locator('.graph-frame').click({ position: first });
    const selected = () =>
      page.getByRole('complementary').getByRole('heading', { level: 2 }).textContent();
    await expect.poll(selected).toBe('Step 1');

    await send(address, [child(4, 0.9), child(5, 0.9)]);
    await send(address, [
      span(9, { from: 0, to: 8, input: 'Settle the claim', output: 'Settled' }),
    ]);
    await page
      .getByText(/^6 steps/)
      .first()
      .waitFor();
    await expect.poll(async () => (await viewportOf(page)).nodes.length).toBe(7);
    const after = await viewportOf(page);
    expect(await selected()).toBe('Step 1');
    expect(after.zoom).toBe(before.zoom);
    expect(after.nodes[1]).toEqual({ x: expect.closeTo(first.x), y: expect.closeTo(first.y) });

    await page.getByTitle('1 stream running').click();
    await press('Switch off');
    await page.getByTitle('1 stream running').waitFor({ state: 'detached' });
  });
});

describe.skipIf(!canLaunch('desktop'))('following', () => {
  test('shows a folder’s new lines until it is stopped', async () => {
    const { app, listed, press } = await launchForTest({ host: 'desktop' });
    const log = writeLog('night.jsonl', twoSteps('calm', 0.9, 0.9));
    await answerDialogs(app.running.electron, [dirname(log)]);
    await press('Live');
    await press('Follow a folder…');
    await expect.poll(listed).toEqual(['calm']);
    appendFileSync(log, `${twoSteps('jump', 0.4, 0.95).join('\n')}\n`);
    await expect.poll(listed).toEqual(['jump', 'calm']);
    await app.page.getByText('4 records read').waitFor();
    await press(/^Stop following/);
    await app.page.getByText('4 records read').waitFor({ state: 'detached' });
    expect(await listed()).toEqual(['jump', 'calm']);
  });
});
