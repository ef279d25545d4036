import { createServer } from 'node:http';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { INJURY_CLAIM, reportsOn, reportsOnMarkup } from '../integration/engine/export/reports.ts';
import { canLaunch } from './harness/index.ts';
import { findChromium, IS_ROOT_USER } from './harness/runtime.ts';

describe.skipIf(!canLaunch('browser'))('a report in a browser', () => {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: findChromium(),
      chromiumSandbox: !IS_ROOT_USER,
      args: ['--disable-gpu', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    });
  });
  afterAll(() => browser.close());

  /** From a server, which also sees the requests that a browser makes on its own, as for an icon. */
  async function open(content, { type = 'text/html', ...options } = {}) {
    const [served, asked, problems] = [[], [], []];
    const server = createServer((request, response) => {
      served.push(request.url);
      response.setHeader('content-type', type).end(content);
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const page = await browser.newPage(options);
    onTestFinished(() => page.close().then(() => void server.close().closeAllConnections()));
    page.on('request', (request) => asked.push(new URL(request.url()).pathname));
    page.on('console', (message) => problems.push(message.text()));
    page.on('pageerror', (error) => problems.push(error.message));
    await page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: 'networkidle' });
    return { page, served, asked, problems };
  }
  const injuryClaim = async (request?) =>
    (await (await reportsOn(INJURY_CLAIM, 'injury-claim')).files(request)).html;

  test('replays step by step, asks for nothing, and may ask for nothing', async () => {
    const { page, served, asked, problems } = await open(await injuryClaim());
    const replay = page.getByRole('group', { name: 'Replay' });
    for (let step = 0; step < 5; step++)
      await replay.getByRole('button', { name: 'Step forward' }).click();
    expect(await replay.innerText()).toMatch(/Step 5, Summarise case.*claimed 93 in 100/s);
    expect(await page.locator('.ahead > rect').count()).toBe(7);
    await replay.getByRole('button', { name: 'Show the whole task' }).click();
    expect(await page.locator('.ahead').count()).toBe(0);
    expect({ asked, problems }).toEqual({ asked: ['/'], problems: [] });

    expect(
      await page.evaluate(() =>
        fetch('/more').then(
          () => 'answered',
          () => 'refused',
        ),
      ),
    ).toBe('refused');
    expect(served).toEqual(['/']);
  });

  test('its replay leaves later steps empty, and shows a result when its step ends', async () => {
    const reports = await reportsOn('test/cases/faults/replay-order.jsonl', 'slow');
    const { page } = await open((await reports.files()).html);
    const replay = page.getByRole('group', { name: 'Replay' });
    const shown = async () => {
      const texts = page.locator('figure text').filter({ visible: true });
      return [await replay.innerText(), ...(await texts.allTextContents())].join(' ');
    };
    const forward = () => replay.getByRole('button', { name: 'Step forward' }).click();
    expect(await shown()).toContain('FRAUD FOUND');
    await forward();
    expect(await shown()).not.toMatch(/fraud|Pay out/i);
    for (const name of ['Slow fraud check', 'Pay out']) {
      await forward();
      expect(await shown()).toContain(name);
      expect(await shown()).toContain('Still running');
      expect(await shown()).not.toContain('FRAUD FOUND');
    }
    await replay.getByRole('button', { name: 'Show the whole task' }).click();
    expect(await shown()).toContain('FRAUD FOUND');
    expect(await shown()).not.toContain('Still running');
  });

  test('reads without scripts, and fits a phone', async () => {
    const { page } = await open(await injuryClaim(), {
      javaScriptEnabled: false,
      viewport: { width: 380, height: 700 },
    });
    expect(await page.getByRole('main').innerText()).toContain('Deny: insufficient evidence');
    expect(await page.getByRole('img').count()).toBe(2);
    expect(await page.getByRole('button').count()).toBe(0);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(380);
  });

  test.each(['expert', 'engineer'])(
    'markup in every field stays text in the %s’s HTML and SVG',
    async (edition) => {
      const { html, svg } = await (await reportsOnMarkup()).files({ edition });
      const { page, asked, problems } = await open(html);
      expect(await page.locator('img, a, [onerror], [src], main script').count()).toBe(0);
      expect(await page.getByRole('heading', { level: 1 }).innerText()).toContain(
        '<img src=x onerror=a()></svg></pre><script>',
      );
      expect({ asked, problems }).toEqual({ asked: ['/'], problems: [] });

      const picture = (await open(svg, { type: 'image/svg+xml' })).page;
      const tags = await picture
        .locator('*')
        .evaluateAll((all) => [...new Set(all.map(({ tagName }) => tagName))]);
      expect(tags.sort()).toEqual(['g', 'path', 'polygon', 'polyline', 'rect', 'svg', 'text']);
      expect(await picture.locator('svg').textContent()).toContain('<img');
    },
  );

  test.each([
    ['light', 'expert', 'en'],
    ['dark', 'engineer', 'zh'],
  ])('axe finds no fault: %s, %s, %s', async (colorScheme, edition, language) => {
    const { page } = await open(await injuryClaim({ edition, language }), { colorScheme });
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate('axe.run()');
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });
});
