import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type EnvironmentOptions, type Rolldown } from 'vite';
import { thirdPartyNotices } from './electron/packaging/notices.ts';

const at = (path: string) => resolve(import.meta.dirname, path);
const external = ['electron', 'better-sqlite3', '@napi-rs/keyring'];

/** Chunks lie flat in dist/, so that any module finds its neighbours from `import.meta.dirname`. */
function nodeBundle(entries: Record<string, string>, format: 'es' | 'cjs'): EnvironmentOptions {
  const extension = format === 'es' ? 'js' : 'cjs';
  return {
    consumer: 'server',
    resolve: { noExternal: true, external },
    build: {
      outDir: at('dist'),
      emptyOutDir: format === 'es',
      target: 'node22',
      rolldownOptions: {
        input: Object.fromEntries(Object.entries(entries).map(([name, path]) => [name, at(path)])),
        external,
        output: {
          format,
          entryFileNames: `[name].${extension}`,
          chunkFileNames: `chunk-[name].${extension}`,
        },
      },
    },
  };
}

export default defineConfig({
  root: at('renderer'),
  base: './',
  publicDir: false,
  logLevel: 'warn',
  plugins: [react()],
  environments: {
    node: nodeBundle(
      {
        main: 'electron/main/main.ts',
        'engine-process': 'electron/main/engine-process.ts',
        'writer-thread': 'electron/engine/writer-thread.ts',
        cli: 'electron/cli/main.ts',
        // For the benchmark, which measures the engine as the hosts run it.
        engine: 'electron/engine/index.ts',
      },
      'es',
    ),
    // A sandboxed preload must be one CommonJS file.
    preload: nodeBundle({ preload: 'electron/preload/preload.ts' }, 'cjs'),
    client: {
      build: {
        outDir: at('dist/renderer'),
        emptyOutDir: true,
        // The content security policy allows no fonts or scripts from data: addresses.
        assetsInlineLimit: 0,
        modulePreload: { polyfill: false },
        reportCompressedSize: false,
        // The page is read from the local disk, where size costs little.
        chunkSizeWarningLimit: 4000,
      },
    },
  },
  builder: {
    async buildApp(builder) {
      // The packages that are shipped beside the bundles.
      const shipped = [at('node_modules/better-sqlite3'), at('node_modules/@napi-rs/keyring')];
      // read-excel-file holds a copy of this one, without its notice.
      shipped.push(at('node_modules/saxen'));
      // In this order, because the first empties dist/.
      for (const name of ['node', 'preload', 'client']) {
        const built = await builder.build(builder.environments[name]!);
        for (const file of (built as Rolldown.RolldownOutput).output) {
          const sources =
            file.type === 'chunk'
              ? file.moduleIds
              : file.originalFileNames.map((source) => resolve(builder.config.root, source));
          shipped.push(...sources);
        }
      }
      writeFileSync(at('dist/THIRD-PARTY-NOTICES.txt'), thirdPartyNotices(shipped));
    },
  },
});
