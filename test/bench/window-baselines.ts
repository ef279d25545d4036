import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron } from 'playwright-core';
import { findElectron, IS_ROOT_USER, ROOT } from '../window/harness/runtime.ts';
import { taskLines } from './generate.ts';
import { installClock } from './window-probes.ts';

export const WINDOW_SIZE = { width: 1440, height: 900 };

/** An Electron app of one blank window. It needs a display in the environment. */
export async function launchEmptyWindow(folder) {
  const [main, blank] = [join(folder, 'empty.cjs'), join(folder, 'empty.html')];
  writeFileSync(blank, '<!doctype html><div id="graph" style="height: 95vh"></div>');
  writeFileSync(
    main,
    `const { app, BrowserWindow } = require('electron');
     app.setPath('userData', ${JSON.stringify(join(folder, 'empty-home'))});
     app.whenReady().then(() =>
       new BrowserWindow(${JSON.stringify(WINDOW_SIZE)}).loadFile(${JSON.stringify(blank)}));`,
  );
  return launchElectron([main], {}, '#graph');
}

/** Resolves in the first frame that holds `ready`. The harness would add checks of its own to the time. */
export async function launchElectron(args, settings, ready) {
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  const electron = await _electron.launch({
    executablePath: findElectron(),
    args: [...(IS_ROOT_USER ? ['--no-sandbox'] : []), ...args],
    env: { ...env, ...settings },
    chromiumSandbox: !IS_ROOT_USER,
  });
  try {
    const page = await electron.firstWindow();
    await page.waitForFunction((ready) => Boolean(document.querySelector(ready)), ready);
    return { page, close: () => electron.close() };
  } catch (error) {
    await electron.close();
    throw error;
  }
}

export async function loadPlainLibraries(page) {
  for (const script of ['elkjs/lib/elk.bundled.js', 'cytoscape/dist/cytoscape.min.js'])
    await page.addScriptTag({ path: join(ROOT, 'node_modules', script) });
  await installClock(page);
}

/** Every step laid out by ELK and drawn by Cytoscape, from events that are already in the page. */
export function timePlainGraph(page, shape, steps) {
  const events = [...taskLines(shape, steps)].map((line) => {
    const { event_id, name, parent_id, container_id } = JSON.parse(line);
    return { id: event_id, name, parents: [parent_id ?? container_id ?? []].flat() };
  });
  return page.evaluate(async (events) => {
    const start = performance.now();
    const edges = events.flatMap(({ id, parents }) =>
      parents.map((source) => ({ id: `${source} ${id}`, source, target: id })),
    );
    let failure;
    const laid = await new window.ELK()
      .layout({
        id: 'task',
        layoutOptions: { 'elk.algorithm': 'layered', 'elk.direction': 'DOWN' },
        children: events.map(({ id }) => ({ id, width: 220, height: 44 })),
        edges: edges.map(({ id, source, target }) => ({
          id,
          sources: [source],
          targets: [target],
        })),
      })
      .catch((error) => void (failure = String(error)));
    const nodes = events.map(({ id, name }, index) => {
      const { x, y } = laid?.children[index] ?? { x: 0, y: index * 66 };
      return { data: { id, name }, position: { x, y } };
    });
    const cy = window.cytoscape({
      container: document.getElementById('graph'),
      elements: [...nodes, ...edges.map((data) => ({ data }))],
      layout: { name: 'preset' },
      style: [{ selector: 'node', style: { label: 'data(name)', width: 220, height: 44 } }],
    });
    await cy.promiseOn('render');
    await window.painted();
    const ms = performance.now() - start;
    cy.destroy();
    return { ms, failure };
  }, events);
}
