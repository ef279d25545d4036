import { setTimeout as sleep } from 'node:timers/promises';

export const dist = (name) => new URL(`../../dist/${name}`, import.meta.url);

/** The engine as the hosts run it: bundled, and with its writer in a thread. */
export async function openBuilt(path, options) {
  const { openEngine } = await import(dist('engine.js'));
  return openEngine({ path, writerScript: dist('writer-thread.js'), ...options });
}

export function addFile(engine, file, input, options) {
  const files = engine.grant([file]).map(({ handle }) => handle);
  return engine.call('imports.add', { files, ...input }, options);
}

export async function untilIndexed(engine) {
  while ((await engine.call('search.unindexed', {})) > 0) await sleep(250);
}

export async function millisecondsOf(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}
