import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from '../cli/run-cli.ts';

describe('the layout check', () => {
  /** A folder, a package or one of our files, and the rules that such an import breaks. */
  const CASES = [
    ['shared/analysis/graph', 'node:fs', 'no-node'],
    ['shared/analysis/graph', 'fs', 'no-node'],
    ['shared/analysis/graph', 'react', 'no-react'],
    ['shared/analysis/graph', 'importers/a.ts', 'layer'],
    ['shared/analysis/graph', 'shared/task/view/a.ts', 'folder-order'],
    ['shared/analysis/graph', 'shared/analysis/a.ts', 'folder-order'],
    ['shared/analysis/graph', 'shared/model/events/a.ts', ''],
    ['shared/analysis/graph', 'zod', ''],
    ['importers', 'better-sqlite3', 'sql-in-store'],
    ['importers', 'electron/engine/index.ts', 'layer'],
    ['importers/formats/chat', 'importers/formats/inquest/a.ts', 'folder-order'],
    ['electron/engine', 'electron', 'electron-in-main'],
    ['electron/engine', 'electron/main', 'folder-order, unresolved'],
    ['electron/engine', 'electron/host/a.ts', 'folder-order'],
    ['electron/engine', 'importers/a.ts', ''],
    ['electron/engine', 'node:fs', ''],
    ['electron/engine/commands', 'better-sqlite3', 'sql-in-store'],
    ['electron/engine/commands', 'electron/engine/store/sqlite/a.ts', 'store-interfaces'],
    ['electron/engine/commands', 'electron/engine/store/a.ts', ''],
    ['electron/engine/store/sqlite', 'better-sqlite3', ''],
    ['electron/cli', 'importers/a.ts', 'layer'],
    ['electron/cli', 'electron/engine/store/a.ts', 'engine-entry'],
    ['electron/cli', 'electron/engine/index.ts', ''],
    ['electron/launcher', 'commander', 'launcher-alone'],
    ['renderer/app', 'electron/engine/index.ts', 'layer'],
    ['renderer/app', 'node:path', 'no-node'],
    ['renderer/app', 'shared/model/events/a.ts', ''],
    ['renderer/app', 'react', ''],
    ['renderer/core', 'renderer/task/a.ts', 'folder-order'],
  ];
  const FORMS = [
    "import 'X';",
    "export * from 'X';",
    "import type { A } from 'X';",
    "await import('X');",
  ];
  const fileOf = (folder, target, form) => `${folder}/${target.replace(/\W/g, '-')}-${form}.ts`;
  let tree, violations;

  beforeAll(() => {
    tree = mkdtempSync(join(tmpdir(), 'inquest-layout-'));
    symlinkSync(join(ROOT, 'node_modules'), join(tree, 'node_modules'), 'junction');
    function write(file, code) {
      mkdirSync(dirname(join(tree, file)), { recursive: true });
      writeFileSync(join(tree, file), code);
    }
    for (const [folder, target] of CASES) {
      const isOurs = target.endsWith('.ts');
      if (isOurs) write(target, '');
      const name = isOurs ? '../'.repeat(folder.split('/').length) + target : target;
      FORMS.forEach((code, form) => write(fileOf(folder, target, form), code.replace('X', name)));
    }
    const script = join(ROOT, 'node_modules/dependency-cruiser/bin/dependency-cruiser.mjs');
    const options = ['--config', join(ROOT, '.dependency-cruiser.js'), '--output-type', 'json'];
    const layers = ['shared', 'importers', 'electron', 'renderer'];
    const { stdout } = spawnSync(process.execPath, [script, ...options, ...layers], { cwd: tree });
    violations = JSON.parse(stdout).summary.violations;
  });
  afterAll(() => rmSync(tree, { recursive: true }));

  test.each(CASES)('in %s, an import of %s breaks [%s]', (folder, target, rules) => {
    for (const form of FORMS.keys()) {
      const broken = violations.filter(({ from }) => from === fileOf(folder, target, form));
      expect(broken.map((each) => each.rule.name).join(', ')).toBe(rules);
    }
  });
});

// The files are imaginary, so they have no types.
const eslint = new ESLint({ cwd: ROOT, overrideConfig: tseslint.configs.disableTypeChecked });

test.each([
  ['shared/x.ts', 'document'],
  ['shared/x.ts', 'process'],
  ['renderer/x.ts', 'Buffer'],
  ['electron/engine/x.ts', 'window'],
  ['electron/host/x.ts', 'window'],
])('%s may not use %s', async (filePath, name) => {
  const [{ messages }] = await eslint.lintText(`export const x = ${name};`, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(['no-restricted-globals']);
});
