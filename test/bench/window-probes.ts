// Timings taken inside the page, so that the driver's round trips count for nothing.

/** Gives the page `painted()`, and `until(test)`, which looks once a frame. */
export function installClock(page) {
  return page.evaluate(() => {
    const frame = () => new Promise(requestAnimationFrame);
    // A task posted from a frame's callback runs once that frame has been painted.
    const afterFrame = () => scheduler.postTask(() => {}, { priority: 'user-blocking' });
    window.painted = () => frame().then(afterFrame);
    window.until = async (test) => {
      const deadline = performance.now() + 60_000;
      do {
        await frame();
        if (performance.now() > deadline) throw new Error(`Never came true: ${test}`);
      } while (!test());
      await afterFrame();
    };
  });
}

export const taskOption = (page, id) =>
  page.getByRole('option').filter({ has: page.getByText(id, { exact: true }) });

/** Milliseconds from a click in the task list to the frame that holds the task's graph, and its transcript if that is open. */
export function timeOpening(page, id) {
  return taskOption(page, id).evaluate(async (option, id) => {
    const start = performance.now();
    option.click();
    await window.until(
      () =>
        [...document.querySelectorAll('.task-header :is(h1, .task-id)')].some(
          (name) => name.textContent === id,
        ) &&
        !document.querySelector('.turn-waiting') &&
        document.querySelector('.graph[aria-busy=false]'),
    );
    return performance.now() - start;
  }, id);
}

/** Milliseconds from each of `times` inputs, which `act` makes, to the next painted frame. */
export async function timeInputs(page, times, act) {
  const spans = [];
  for (let time = 0; time < times; time++) {
    await page.evaluate(() => {
      window.span = new Promise((resolve) => {
        const over = new AbortController();
        async function onInput({ timeStamp }) {
          over.abort();
          await window.painted();
          resolve(performance.now() - timeStamp);
        }
        for (const type of ['keydown', 'mouseup'])
          addEventListener(type, onInput, { capture: true, signal: over.signal });
      });
    });
    await act(time);
    spans.push(await page.evaluate(() => window.span));
    // The camera's glide and the inspector's answer belong to this input, not to the next.
    await page.waitForTimeout(200);
  }
  return spans;
}

/** The longest that the page's thread went without taking a turn during `work`, in milliseconds. */
export async function longestBlock(page, work) {
  await page.evaluate(() => {
    let last = performance.now();
    window.longest = 0;
    window.watch = setInterval(() => {
      window.longest = Math.max(window.longest, performance.now() - last);
      last = performance.now();
    }, 1);
  });
  await work();
  return page.evaluate(async () => {
    await window.painted();
    await new Promise((resolve) => setTimeout(resolve, 50));
    clearInterval(window.watch);
    return window.longest;
  });
}

/** Milliseconds between frames while an element is scrolled by `pixels` in each, as by a wheel. */
export function scrollingFrames(page, selector, pixels, frames) {
  return page.locator(selector).evaluate(
    async (element, { pixels, frames }) => {
      element.dispatchEvent(new WheelEvent('wheel', { bubbles: true }));
      const times = [];
      while (times.push(await new Promise(requestAnimationFrame)) <= frames)
        element.scrollTop += pixels;
      return times.slice(1).map((time, frame) => time - times[frame]);
    },
    { pixels, frames },
  );
}

/** Where on the page the middles of the graph's visible cards are, for steps or for folds. */
export function cardsOnScreen(page, shape) {
  return page.locator('.graph-cytoscape').evaluate((container, shape) => {
    const { left, top, width, height } = container.getBoundingClientRect();
    return container._cyreg.cy
      .nodes(`[shape = "${shape}"]`)
      .map((node) => node.renderedPosition())
      .filter(({ x, y }) => x > 0 && y > 20 && x < width && y < height - 20)
      .map(({ x, y }) => ({ x: left + x, y: top + y }));
  }, shape);
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
