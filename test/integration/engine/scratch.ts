import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { openEngine } from '../../../electron/engine/index.ts';
import { bundled } from './bundles.ts';

export const WRITER_SCRIPT = bundled('writer-thread');
const DATA_TABLES = [
  'imports',
  'sources',
  'tasks',
  'task_sources',
  'records',
  'holdings',
  'rejections',
  'stale_tasks',
  'summaries',
];

export const taskRef = (id, namespace = '') => ({ namespace, id });
export const userError = (key, values = {}) => ({ name: 'UserError', reason: { key, values } });

/** An invented task of two steps, laundered by default. */
export function pair(task_id, from = 0.5, to = 0.9) {
  return [
    { task_id, event_id: 'guess', agent: 'scout', confidence: from },
    { task_id, event_id: 'claim', parent_id: 'guess', agent: 'judge', confidence: to },
  ];
}

export const manyPairs = (count) => Array.from({ length: count }, (_, n) => pair(`t${n}`)).flat();

/** A folder and a workspace for one test, cleared away after it. */
export function scratch(defaults = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'inquest-engine-'));
  const path = join(folder, 'test.inquest');
  const engines = [];
  onTestFinished(async () => {
    for (const engine of engines) await engine.close();
    rmSync(folder, { recursive: true });
  });

  function withDatabase(work) {
    const db = new Database(path);
    try {
      return work(db);
    } finally {
      db.close();
    }
  }

  return {
    folder,
    path,
    withDatabase,
    /** Every row of the imported data, by table. */
    dump: () =>
      withDatabase((db) =>
        Object.fromEntries(
          DATA_TABLES.map((table) => [table, db.prepare(`SELECT * FROM ${table}`).all()]),
        ),
      ),
    /** Strings are written as they are; anything else as JSON. */
    log(name, lines) {
      const file = join(folder, name);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(
        file,
        lines.map((line) => `${typeof line === 'string' ? line : JSON.stringify(line)}\n`).join(''),
      );
      return file;
    },
    async open(options = {}) {
      const engine = await openEngine({ path, ...defaults, ...options });
      engines.push(engine);
      const changes = [];
      engine.onChange((change) => changes.push(change));
      return {
        ...engine,
        changes,
        add: (files, input = {}, callOptions = {}) =>
          engine.call(
            'imports.add',
            { files: engine.grant([files].flat()).map(({ handle }) => handle), ...input },
            callOptions,
          ),
        rows: async (input = {}) => (await engine.call('tasks.list', input)).rows,
        ids: async (input = {}) =>
          (await engine.call('tasks.list', input)).rows.map(({ task }) => task.id),
        step: (id, stepId) => engine.call('tasks.step', { task: taskRef(id), stepId }),
        stepIds: async (id) =>
          (await engine.call('tasks.open', { task: taskRef(id) })).steps.map((step) => step.id),
      };
    },
  };
}
