import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { inventFleet } from './samples/invented-fleet.ts';
import { makeTemporaryFolder, removePath } from '../engine/system/leftovers.ts';
import type { Engine } from '../engine/index.ts';

const FLEET_FILE = 'invented-claims.jsonl';

/** Brings the sample workspace level with the sample files, each of which is one import. */
export async function fillWithSamples(engine: Engine, folder: string): Promise<void> {
  const names = readdirSync(folder).filter((name) => name.endsWith('.jsonl'));
  for (const name of names.sort()) {
    const path = join(folder, name);
    if (await makeWayFor(engine, name, readFileSync(path))) await add(engine, path);
  }
}

/** The fleet is generated and not shipped, since its file would be megabytes long. */
export async function fillWithFleet(engine: Engine): Promise<void> {
  const text = inventFleet()
    .map((event) => `${JSON.stringify(event)}\n`)
    .join('');
  if (!(await makeWayFor(engine, FLEET_FILE, text))) return;
  const folder = makeTemporaryFolder('samples');
  try {
    writeFileSync(join(folder, FLEET_FILE), text);
    await add(engine, join(folder, FLEET_FILE));
  } finally {
    removePath(folder);
  }
}

/** False when the workspace already stores this very content. */
async function makeWayFor(
  engine: Engine,
  name: string,
  content: string | Buffer,
): Promise<boolean> {
  const earlier = (await engine.call('imports.list', {})).find(
    ({ files }) => files.length === 1 && basename(files[0]!.name) === name,
  );
  const stored = earlier?.files[0];
  if (stored?.sha256 === createHash('sha256').update(content).digest('hex') && !stored.incomplete)
    return false;
  // Left in place, the older version's events would clash with the new ones.
  if (earlier) await engine.call('imports.remove', { importId: earlier.id });
  return true;
}

async function add(engine: Engine, path: string): Promise<void> {
  await engine.call('imports.add', { files: engine.grant([path]).map(({ handle }) => handle) });
}
