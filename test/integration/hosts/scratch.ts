import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** Makes folders that are removed when the test file ends. */
export function scratchFolders() {
  const parent = mkdtempSync(join(tmpdir(), 'inquest-test-'));
  afterAll(() => rmSync(parent, { recursive: true, force: true }));
  return () => mkdtempSync(join(parent, 'folder-'));
}

export function logOf(task: string, confidence = 0.9) {
  return `${JSON.stringify({ task_id: task, event_id: 'first', type: 'inference', confidence })}\n`;
}

export function writeLog(folder: string, task: string, confidence?: number) {
  const path = join(folder, `${task}.jsonl`);
  writeFileSync(path, logOf(task, confidence));
  return path;
}
