import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { startLocalEngine } from '../../../../electron/engine/local-engine.ts';
import { loadFleet } from '../../../../electron/engine/store/sqlite/fleet/load-fleet.ts';
import { openWorkspace } from '../../../../electron/engine/store/sqlite/open-workspace.ts';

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
  const workspace = openWorkspace(null);
  const engine = startLocalEngine(workspace);
  try {
    engine.allow('log', resolve(path));
    await engine.call('imports.add', { files: ['log'] });
    return loadFleet({ workspace }, { agent });
  } finally {
    await engine.close();
  }
}

/** A fleet promises only that each cluster's tasks are together. */
export const inLogOrder = (tasks) => tasks.toSorted((a, b) => a.key - b.key);
