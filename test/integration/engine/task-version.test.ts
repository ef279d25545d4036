import { expect, onTestFinished, test } from 'vitest';
import { openWorkspace } from '../../../electron/engine/store/sqlite/open-workspace.ts';
import { sqliteStore } from '../../../electron/engine/store/sqlite/sqlite-store.ts';
import { scratch, taskRef } from './scratch.ts';

const TASK = taskRef('t');

function followedLog() {
  const store = sqliteStore(openWorkspace(scratch().path));
  onTestFinished(async () => {
    await store.stop();
    store.close();
  });
  const live = store.ingest.openLive({ namespace: TASK.namespace, name: 'log', options: {} });
  const key = {};
  const followed = { baseName: 'log', number: 1, sha256: '' };
  const reading = { format: 'inquest', options: {}, warnings: [], skipped: {}, rejected: [] };

  async function read(taskId, eventId, replaces) {
    const text = JSON.stringify({ task_id: taskId, event_id: eventId });
    const records = [{ taskId, line: 1, text }];
    const log = { key, followed, earlier: [], replaces };
    const arrival = { ...reading, name: 'log', bytes: text.length, records, log };
    await live.append([arrival], new AbortController().signal);
    return store.tasks.version(TASK);
  }
  return read;
}

test('a task has a new version whenever its log is read again from the start', async () => {
  const read = followedLog();
  const earlier = { records: 1, rejected: 0 };
  const versions = [await read('t', 'a'), await read('t', 'b', earlier), await read('t', 'c')];
  versions.push(await read('t', 'd', earlier));
  expect(new Set(versions).size).toBe(4);
});

test('a task keeps its version while others grow', async () => {
  const read = followedLog();
  const before = await read('t', 'a');
  expect(before).not.toBeNull();
  expect(await read('other', 'b')).toBe(before);
});
