import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import axe from 'axe-core';
import type { Page } from 'playwright-core';

const LAYER = ':is([role=dialog], [role=alertdialog], [role=menu])';

/** Runs in the page. Colours are resolved afresh for each theme, so one visit serves both. */
async function axeFaults() {
  const root = document.documentElement;
  const chosen = root.dataset.theme;
  const faults = [];
  for (const [theme, rules] of [
    ['light', {}],
    ['dark', { runOnly: ['color-contrast', 'link-in-text-block'] }],
  ]) {
    root.dataset.theme = theme;
    if (document.getAnimations().length > 0) faults.push('it moves despite reduced motion');
    const { violations } = await window.axe.run({
      ...rules,
      preload: false,
      resultTypes: ['violations'],
    });
    for (const { id, impact, nodes } of violations)
      if (impact === 'serious' || impact === 'critical')
        faults.push(`${theme}: ${id}: ${nodes[0].html.slice(0, 160)} ${nodes[0].failureSummary}`);
  }
  root.dataset.theme = chosen;
  return faults;
}

/**
 * Runs in the page. A control that only a pointer can work shows a hand but takes no focus.
 * The overview map is let off, since the Steps table reaches every step.
 */
function pointerOnlyControls() {
  const KEYED = 'button, a[href], input, select, summary, label, [tabindex], [role=option]';
  const hand = (element) => getComputedStyle(element).cursor === 'pointer';
  return [...document.querySelectorAll('body *')]
    .filter((element) => hand(element) && !hand(element.parentElement))
    .filter((element) => !element.closest(KEYED) && !element.querySelector(KEYED))
    .filter((element) => !element.closest('[aria-hidden=true], .overview'))
    .map((element) => `pointer only: ${element.outerHTML.slice(0, 160)}`);
}

/** Runs in the page. Notes each control that Tab reaches, and whether it then looks any different. */
function watchFocus() {
  const lookOf = (element) =>
    [element, element.parentElement, ...element.querySelectorAll('*')].slice(0, 40).map((part) => {
      const { outlineStyle, boxShadow, borderColor, stroke } = getComputedStyle(part);
      return [outlineStyle, boxShadow, borderColor, stroke].join();
    });
  const focused = new Map();
  window.tabbing = {
    /** True once the focus is back where it began, which it never is from a trap. */
    note() {
      const element = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
      const known = focused.size > 1 && element === focused.keys().next().value;
      if (element !== document.body) focused.set(element, lookOf(element).join());
      return known;
    },
    unmarked() {
      document.activeElement.blur();
      return [...focused]
        .filter(([element, look]) => element.isConnected && lookOf(element).join() === look)
        .map(([element]) => `no visible focus: ${element.outerHTML.slice(0, 160)}`);
    },
  };
}

/** The debugger holds a promise only weakly and can lose it, so the result is polled for. */
async function runAxe(page: Page) {
  await page.evaluate(`
    window.axeFound = null;
    void (${axeFaults})()
      .catch((error) => ['axe failed: ' + error])
      .then((found) => (window.axeFound = found));
  `);
  let found;
  while (!(found = await page.evaluate(() => window.axeFound))) await setTimeout(20);
  return found;
}

const MOST_STOPS = 400;

/** Collects the faults of each screen that it is shown. INQUEST_SHOTS names a folder for pictures. */
export async function auditor(page: Page) {
  // Evaluated through the debugger, so the content security policy stays as it is shipped.
  await page.evaluate(axe.source);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const faults = [];
  const seen = new Set();
  const report = (screen, found) => faults.push(...found.map((fault) => `${screen}: ${fault}`));

  async function check(screen) {
    await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
    seen.add(screen);
    if (process.env.INQUEST_SHOTS)
      await page.screenshot({
        path: join(process.env.INQUEST_SHOTS, `${screen.replace(/\W+/g, '-')}.png`),
      });
    report(screen, await runAxe(page));
    report(screen, await page.evaluate(pointerOnlyControls));
  }

  async function tabRound(screen) {
    await page.evaluate(watchFocus);
    let stops = 0;
    do await page.keyboard.press('Tab');
    while (!(await page.evaluate(() => window.tabbing.note())) && ++stops < MOST_STOPS);
    if (stops === MOST_STOPS) report(screen, ['the focus is trapped']);
    report(screen, await page.evaluate(() => window.tabbing.unmarked()));
  }

  /** Opens a dialog, popover or menu by keyboard; Escape must hand the focus back. */
  async function layer(screen, trigger, inside?) {
    const depth = await page.locator(LAYER).count();
    const opened = page.locator(LAYER).nth(depth);
    const button = await trigger.elementHandle();
    await button.press('Enter');
    await opened.waitFor();
    await inside?.();
    await check(screen);
    if ((await opened.locator('button, input').count()) > 1) await tabRound(screen);
    await page.keyboard.press('Escape');
    await opened.waitFor({ state: 'detached' });
    await page
      .waitForFunction((opener) => document.activeElement === opener, button, { timeout: 5000 })
      .catch(() => report(screen, ['the focus did not return']));
  }

  /** Every popover and menu on this screen that has not been opened yet. */
  async function popovers() {
    for (const trigger of await page.locator('button[aria-haspopup]:enabled:visible').all()) {
      const name = (await trigger.getAttribute('aria-label')) ?? (await trigger.textContent());
      if (!seen.has(name)) await layer(name, trigger);
    }
  }

  return { faults, seen, check, tabRound, layer, popovers };
}
