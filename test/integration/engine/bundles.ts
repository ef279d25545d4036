// Vitest's global setup. Tests start the engine in a hundred threads and processes, and each of
// those would take several times as long to load it from its hundreds of source files.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { TestProject } from 'vitest/node';

const at = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const FOLDER = at('../../../node_modules/.cache/test-bundles');
const ENTRIES = {
  'writer-thread': at('../../../electron/engine/writer-thread.ts'),
  'durability-child': at('./durability/child.ts'),
};

/** Made from the sources at the start of each run, so that it is never older than they are. */
export const bundled = (name: keyof typeof ENTRIES) => join(FOLDER, `${name}.mjs`);

async function bundle() {
  const { build } = await import('vite');
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true, external: ['better-sqlite3', '@napi-rs/keyring'] },
    build: {
      ssr: true,
      outDir: FOLDER,
      emptyOutDir: false,
      rolldownOptions: {
        input: ENTRIES,
        output: { entryFileNames: '[name].mjs', chunkFileNames: 'chunk-[name].mjs' },
      },
    },
  });
}

export async function setup(project: TestProject) {
  project.onTestsRerun(bundle);
  await bundle();
}
