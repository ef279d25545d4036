import { globSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, sep } from 'node:path';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { hasDisplay, hasXvfb } from './test/window/harness/runtime.ts';

type Settings = NonNullable<TestProjectInlineConfiguration['test']>;

const ROOT = import.meta.dirname;
const ROOT_PATTERN = ROOT.replaceAll(sep, '/').replace(/\W/g, '\\$&');

/** The programs that tests start speak English, whatever the machine's locale. */
const ENGLISH = { LC_ALL: 'C.UTF-8' };

const COMMON = {
  env: { ...ENGLISH, NODE_COMPILE_CACHE: join(ROOT, 'node_modules', '.cache', 'compiled') },
  // Vitest's default leaves a core free, which on two cores is half of them.
  maxWorkers: Math.max(2, availableParallelism() - 1),
  // Time limits only catch a hang: speed is the benchmark's business.
  testTimeout: 180_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 20_000 } },
} satisfies Settings;

/**
 * Files share a process, and so load the product once between them. Node loads it, since code that
 * Vitest has rewritten runs slower.
 */
const SHARED_PROCESS = {
  isolate: false,
  server: { deps: { external: [new RegExp(`^${ROOT_PATTERN}/(shared|importers|electron)/`)] } },
} satisfies Settings;

const NEEDS_OWN_PROCESS = /\bvi\.(mock|doMock|resetModules|stubGlobal|stubEnv|useFakeTimers)\b/;

/** Two projects: the files that replace a module or a global are kept apart from the rest. */
function nodeProjects(name: string, settings: Settings = {}) {
  const include = [`test/${name}/**/*.test.{ts,tsx}`];
  const isolated = globSync(include, { cwd: ROOT })
    .filter((file) => NEEDS_OWN_PROCESS.test(readFileSync(join(ROOT, file), 'utf8')))
    .map((file) => file.replaceAll(sep, '/'));
  const common = { ...COMMON, ...settings };
  return [
    { test: { ...common, ...SHARED_PROCESS, name, include, exclude: isolated } },
    { test: { ...common, name: `${name}-isolated`, include: isolated } },
  ];
}

/** Windows on one display take the focus from each other, so each gets an Xvfb, or they take turns. */
const WINDOWS: Settings =
  hasXvfb() || !hasDisplay()
    ? { env: { ...COMMON.env, DISPLAY: '', WAYLAND_DISPLAY: '' } }
    : { maxWorkers: 1, sequence: { groupOrder: 1 } };

export default defineConfig({
  test: {
    // A shared server would leave a module to Node in the isolated files too, past their mocks.
    sharedViteServer: false,
    projects: [
      ...nodeProjects('unit'),
      ...nodeProjects('integration', { globalSetup: 'test/integration/engine/bundles.ts' }),
      {
        test: {
          ...COMMON,
          ...SHARED_PROCESS,
          ...WINDOWS,
          name: 'window',
          include: ['test/window/**/*.test.ts'],
        },
      },
      {
        test: {
          ...COMMON,
          name: 'servers',
          include: ['test/servers/**/*.test.ts'],
          sequence: { groupOrder: 3 },
        },
      },
      {
        test: {
          ...COMMON,
          ...SHARED_PROCESS,
          ...WINDOWS,
          name: 'clickhouse',
          include: ['test/clickhouse/*.test.ts', 'test/integration/engine/contract/*.test.ts'],
          globalSetup: ['test/integration/engine/bundles.ts', 'test/clickhouse/start-server.ts'],
          sequence: { groupOrder: 4 },
        },
      },
      {
        test: {
          name: 'install',
          env: ENGLISH,
          include: ['test/install/**/*.test.ts'],
          fileParallelism: false,
          sequence: { groupOrder: 2 },
          testTimeout: 180_000,
          hookTimeout: 900_000,
          expect: { poll: { timeout: 60_000 } },
        },
      },
    ],
  },
});
