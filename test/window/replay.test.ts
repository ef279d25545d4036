import { describe, expect, test } from 'vitest';
import { agent, call, chatLine, user } from '../unit/shared/task/transcript/chats.ts';
import { canLaunch } from './harness/index.ts';
import { writeLog } from './shell-driver.ts';
import { INJURY_CLAIM, launchOnTask } from './task-driver.ts';

/** Keeps what the graph's cards last wrote, and whether each text lies within the canvas. */
function watchCards(page) {
  return page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { reset, fillText } = Object.getOwnPropertyDescriptors(prototype);
    const written = (globalThis['written'] = []);
    prototype.reset = function () {
      written.length = 0;
      reset.value.call(this);
    };
    prototype.fillText = function (text, x, y) {
      const { a: scale, e: shift } = this.getTransform();
      const { width } = this.measureText(text);
      const left = (this.textAlign === 'right' ? x - width : x) * scale + shift;
      written.push({ text, whole: left >= 0 && left + width * scale <= this.canvas.width });
      fillText.value.call(this, text, x, y);
    };
  });
}

async function openReplay(file, size?) {
  const shell = await launchOnTask({ files: [file], size });
  const { page } = shell.app;
  await shell.graphDrawn();
  await watchCards(page);
  const written = () => page.evaluate(() => globalThis['written']);
  return {
    ...shell,
    page,
    written,
    cards: async () => (await written()).map(({ text }) => text).join('\n'),
    screen: () => page.locator('.task-screen').textContent(),
    tab: (name) => page.getByRole('tab', { name, exact: true }).click(),
    mode: (name) => page.getByRole('radio', { name, exact: true }).click(),
  };
}

describe.skipIf(!canLaunch())('a replay', () => {
  test('tells nothing of the ending before the end', async () => {
    const { page, press, key, list, tab, mode, cards, screen, headline, position, inspected } =
      await openReplay(INJURY_CLAIM);
    const ending = /ended badly|Summarise case|Send denial|Denial was|Human review|93%|3 findings/;
    expect(await screen()).toMatch(ending);

    await press('Go to the first step');
    expect.soft(await headline()).toMatch(/^Nothing is flagged up to step 1\./);
    expect.soft(await list().textContent()).not.toContain('Laundered');
    expect.soft(await list().locator('svg').count()).toBe(0);
    await expect.poll(cards).toContain('Claim received');
    expect.soft(await cards()).not.toMatch(/Transcribe|Summarise|Classifier/);
    expect.soft(await page.locator('.chart-point').count()).toBe(0);
    expect.soft(await page.locator('.chart-tick[data-tone=laundering]').count()).toBe(0);
    await mode('Steps');
    for (const name of ['Transcript', 'Suspects', 'Fix', 'Notes', 'Step']) {
      await tab(name);
      await page.locator('.side-content > :not(.turn-waiting)').first().waitFor();
      expect.soft(await screen(), name).not.toMatch(ending);
    }
    await page.getByRole('grid').getByRole('row').nth(5).click();
    expect.soft(await inspected()).toBe('Step 5');

    await key('ControlOrMeta+f');
    await page.keyboard.type('hospital');
    const found = () => page.getByRole('search', { name: 'Find in this task' }).textContent();
    await expect.poll(found).toMatch(/step/);
    expect.soft(await found()).toBe('No step so far');
    await press('Close the find bar');

    await press('Next finding');
    await press('Next finding');
    await expect.poll(position).toBe('Step 5 of 12 · 09:00:14 · Summarise case');
    expect
      .soft(await headline())
      .toMatch(/^55% at Identify claim type became 93% at Summarise case/);
    expect.soft(await screen()).not.toMatch(/Send denial|ended badly/);

    // A list that was just used keeps the focus.
    const speed = page.getByRole('combobox', { name: 'Speed' });
    await speed.focus();
    await speed.selectOption('2');
    for (let step = 5; step < 10; step++) await key('ArrowRight');
    expect.soft(await speed.inputValue()).toBe('2');
    expect.soft(await position()).toBe('Step 10 of 12 · 4 Mar, 09:00:22 · Complaint received');

    for (const name of ['Compare', 'Explain']) {
      await mode(name);
      expect.soft(await screen(), name).toContain('This tells how the task ended');
    }
    await press('Leave the replay');
    await page.getByTestId('light').waitFor();
    expect(await screen()).toContain('ended badly');
    expect(await list().textContent()).toContain('Laundered');
  });

  test('keeps to the latest card while a message has none', async () => {
    const order = (n) => `ORD-${1000 + n}`;
    const chat = chatLine([
      user(`Where is ${order(0)}?`),
      call('get_first_order', { id: order(0) }, { next: order(1) }),
      agent('One moment, please.'),
      ...Array.from({ length: 25 }, (_, n) =>
        call(`get_order_${n}`, { id: order(n + 1) }, { next: order(n + 2) }),
      ),
      agent('It has been delivered to your door.'),
    ]);
    const { page, press, cards } = await openReplay(writeLog('chat.jsonl', [chat]));
    await press('Go to the first step');
    await press('Step forward');
    await expect.poll(cards).toContain('get_first_order');
    await page.locator('.graph-frame').hover();
    await expect.poll(() => page.mouse.wheel(0, 600).then(cards)).not.toContain('get_first_order');
    await press('Step forward');
    await expect.poll(cards).toContain('get_first_order');
  });

  test('shows a result when its step ends, and a text when it was given', async () => {
    const { page, press, list, mode, screen, row, inspector, position } = await openReplay(
      'test/cases/faults/replay-order.jsonl',
    );
    await mode('Steps');
    await list()
      .getByRole('option', { name: /late-ev/ })
      .click();
    await row(/Cite doc/).click();
    await inspector().getByText('LATER TEXT').waitFor();
    await press('Go to the first step');
    await inspector().getByRole('region', { name: 'Evidence' }).waitFor();
    expect.soft(await screen()).not.toContain('LATER TEXT');

    await list().getByRole('option', { name: /slow/ }).click();
    await row(/FRAUD FOUND/).waitFor();
    await press('Go to the first step');
    for (const name of ['Slow fraud check', 'Pay out']) {
      await press('Step forward');
      await expect.poll(position).toContain(name);
      expect.soft(await row(/Slow fraud check/).textContent()).toContain('Still running');
      for (const tab of ['Transcript', 'Step']) {
        await page.getByRole('tab', { name: tab, exact: true }).click();
        await page.locator('.side-content').getByText(name).first().waitFor();
        expect.soft(await screen()).not.toContain('FRAUD FOUND');
      }
    }
    await press('Step forward');
    await row(/FRAUD FOUND/).waitFor();
  });

  test('in a small window, no remark is cut off', async () => {
    const { page, mode, written, cards, row } = await openReplay(INJURY_CLAIM, {
      width: 1024,
      height: 640,
    });
    await mode('Steps');
    const remark = row(/Summarise case/).getByText(/^\+38 points/);
    expect.soft(await remark.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
    await page.getByRole('radio', { name: 'Graph', exact: true }).click();
    await expect.poll(cards).toContain('+38');
    expect((await written()).filter(({ whole }) => !whole)).toEqual([]);
  });
});
