import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { openWorkspace } from '../../../electron/engine/store/sqlite/open-workspace.ts';
import { sqliteStore } from '../../../electron/engine/store/sqlite/sqlite-store.ts';
import { scratch, taskRef } from './scratch.ts';

const TASK = taskRef('t');
const cause = (eventId) => ({ kind: 'root-cause', rootCause: { eventId, explanation: '' } });
const causeIn = async (store) => (await store.annotations.rootCause(TASK))?.eventId;

async function storeWithCause() {
  const { path, withDatabase } = scratch();
  const store = sqliteStore(openWorkspace(path));
  onTestFinished(async () => {
    await store.stop();
    store.close();
  });
  await store.annotations.edit(TASK, cause('first'));
  const writeElsewhere = () =>
    withDatabase((db) => db.exec(`UPDATE root_causes SET event_id = 'second'`));
  return { store, writeElsewhere };
}

test('reads in a snapshot miss what another connection commits between them', async () => {
  const { store, writeElsewhere } = await storeWithCause();
  const seen = await store.snapshot(async (snapshot) => {
    const before = await causeIn(snapshot);
    writeElsewhere();
    return [before, await causeIn(snapshot)];
  });
  expect(seen).toEqual(['first', 'first']);
  expect(await causeIn(store)).toBe('second');
});

test('a query that waits for other work keeps no old state for later ones', async () => {
  const { store, writeElsewhere } = await storeWithCause();
  const { promise: otherWork, resolve: finish } = Promise.withResolvers();
  const slow = store.snapshot((snapshot) => causeIn(snapshot).then(() => otherWork));
  await nextTurn();
  writeElsewhere();
  expect(await store.snapshot(causeIn)).toBe('second');
  finish();
  await slow;
});

test('a write on the same connection waits for the snapshot, and is not undone with it', async () => {
  const { store } = await storeWithCause();
  let written;
  const seen = await store.snapshot(async (snapshot) => {
    written = store.annotations.edit(TASK, cause('second'));
    return [await causeIn(snapshot), await causeIn(snapshot)];
  });
  await written;
  expect(seen).toEqual(['first', 'first']);
  expect(await causeIn(store)).toBe('second');
});

test('a snapshot that fails leaves the store usable', async () => {
  const { store } = await storeWithCause();
  await expect(store.snapshot(() => Promise.reject(new Error('gone')))).rejects.toThrow('gone');
  await store.annotations.edit(TASK, cause('second'));
  expect(await causeIn(store)).toBe('second');
});
