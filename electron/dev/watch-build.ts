import { join } from 'node:path';
import { createBuilder, normalizePath, type Plugin, type Rolldown } from 'vite';

const ENVIRONMENTS = ['node', 'preload'];

function useDevSecurity(root: string): Plugin {
  const [shipped, dev] = ['main', 'dev'].map((folder) =>
    normalizePath(join(root, 'electron', folder, 'security.ts')),
  );
  return {
    name: 'dev-security',
    enforce: 'pre',
    resolveId: {
      filter: { id: /\/security\.ts$/ },
      async handler(source, importer) {
        const isShipped = (await this.resolve(source, importer))?.id === shipped;
        return isShipped && importer !== dev ? dev : undefined;
      },
    },
  };
}

/** Builds all but the page, and again at each edit. `onBuilt` is called when every bundle is whole. */
export async function watchBuild(root: string, outDir: string, onBuilt: () => void) {
  const build = { outDir, emptyOutDir: false, sourcemap: true, watch: {} };
  const builder = await createBuilder({
    configFile: join(root, 'vite.config.ts'),
    plugins: [useDevSecurity(root)],
    environments: Object.fromEntries(ENVIRONMENTS.map((name) => [name, { build }])),
  });
  const unbuilt = new Set(ENVIRONMENTS);
  const watchers: Rolldown.RolldownWatcher[] = [];
  for (const name of ENVIRONMENTS) {
    const watcher = (await builder.build(builder.environments[name]!)) as Rolldown.RolldownWatcher;
    watcher.on('event', ({ code }) => {
      if (code === 'BUNDLE_START') unbuilt.add(name);
      if (code === 'BUNDLE_END' && unbuilt.delete(name) && unbuilt.size === 0) onBuilt();
    });
    watchers.push(watcher);
  }
  return { close: () => Promise.all(watchers.map((watcher) => watcher.close())) };
}
