import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';
import { ROOT } from '../cli/run-cli.ts';

// The files are imaginary, so they have no types.
const eslint = new ESLint({ cwd: ROOT, overrideConfig: tseslint.configs.disableTypeChecked });

async function brokenRules(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

test.each([
  ['shared/graph/x.ts', "import 'node:fs';"],
  ['shared/graph/x.ts', "import 'fs';"],
  ['shared/graph/x.ts', "export * from '../../../importers/read/importer.ts';"],
  ['importers/x.ts', "import 'better-sqlite3';"],
  ['importers/x.ts', "import '../../../electron/engine/index.ts';"],
  ['electron/engine/x.ts', "import 'electron';"],
  ['electron/engine/x.ts', "await import('electron/main');"],
  ['electron/engine/x.ts', "import '../../../electron/host/home.ts';"],
  ['electron/cli/x.ts', "import '../../../importers/read/importer.ts';"],
  ['electron/launcher/x.js', "import 'commander';"],
  ['renderer/x.tsx', "export type { A } from '../../../electron/engine/index.ts';"],
  ['renderer/x.tsx', "import 'node:path';"],
])('%s may not %s', async (file, code) => {
  expect(await brokenRules(file, code)).toEqual(['inquest/folder-imports']);
});

test.each([
  ['shared/x.ts', 'document'],
  ['shared/x.ts', 'process'],
  ['renderer/x.ts', 'Buffer'],
  ['electron/engine/x.ts', 'window'],
])('%s may not use %s', async (file, name) => {
  expect(await brokenRules(file, `export const x = ${name};`)).toEqual(['no-restricted-globals']);
});

test.each([
  ['shared/graph/x.ts', "import '../../../shared/model/events/event.ts'; import 'zod';"],
  ['electron/engine/x.ts', "import '../../../importers/read/importer.ts'; import 'node:fs';"],
  ['renderer/x.tsx', "import '../../../shared/model/events/event.ts'; import 'react';"],
])('%s may %s', async (file, code) => {
  expect(await brokenRules(file, code)).toEqual([]);
});
