import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { startLocalEngine } from '../../../../electron/engine/local-engine.ts';
import { openWorkspace } from '../../../../electron/engine/store/sqlite/open-workspace.ts';
import { sqliteStore } from '../../../../electron/engine/store/sqlite/sqlite-store.ts';

/** The fleet that the engine loads, from a file's path or from records in our own format. */
export async function fleetOf(source, agent?) {
  if (typeof source === 'string') return fleetOfFile(source, agent);
  const folder = mkdtempSync(join(tmpdir(), 'inquest-fleet-'));
  try {
    const path = join(folder, 'fleet.jsonl');
    writeFileSync(path, source.map((record) => JSON.stringify(record)).join('\n'));
    return await fleetOfFile(path, agent);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function fleetOfFile(path, agent) {
  const store = sqliteStore(openWorkspace(null));
  const engine = startLocalEngine(store);
  try {
    engine.allow('log', resolve(path));
    await engine.call('imports.add', { files: ['log'] });
    const everyTask = await factsIn(store);
    const takesPart = ({ shape }) =>
      agent === undefined || shape.some((step) => step.agent === agent);
    return { tasks: everyTask.filter(takesPart), agent, everyTask };
  } finally {
    await engine.close();
  }
}

/** Of every listed task, in the fleet's order. */
export async function factsIn(store) {
  const tasks = [];
  for (const block of (await store.fleet.blocks()).blocks) {
    const own = await block.tasks({});
    await block.addDifferences(own);
    tasks.push(...own);
  }
  return tasks.sort((a, b) => a.cluster - b.cluster || a.key - b.key);
}

/** A fleet promises only that each cluster's tasks are together. */
export const inLogOrder = (tasks) => tasks.toSorted((a, b) => a.key - b.key);
