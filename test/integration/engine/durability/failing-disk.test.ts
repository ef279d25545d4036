import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { pair, scratch } from '../scratch.ts';
import { runChild } from './run-child.ts';
import { stage } from './scenarios.ts';

describe.skipIf(process.platform === 'win32')('when the system refuses a write', () => {
  it.each([
    ['import', [60_000, 400_000, 1_200_000], 'workspace.diskError'],
    ['reanalyse', [34_000, 100_000], 'workspace.diskError'],
    ['note', [100_000, 500_000], 'workspace.diskError'],
    // An exporter sends the spans again after this status.
    ['receive', [250_000, 1_000_000], 'status 503'],
    ['delete', [40_000, 150_000], 'workspace.diskError'],
  ])('“%s” says so, and loses nothing that it acknowledged', async (workload, limits, failure) => {
    const trial = await stage(workload);
    for (const largestFile of limits)
      expect(await trial((orders) => runChild({ ...orders, largestFile }))).toMatchObject({
        failure,
        signal: null,
      });
  });

  it.each([
    ['a read-only folder', 0o555, 0o666, 0o644, 'workspace.readOnly'],
    ['a read-only workspace', 0o777, 0o444, 0o644, 'workspace.readOnly'],
    ['a forbidden log', 0o777, 0o666, 0, 'engine.file.forbidden'],
  ])('%s is refused, and nothing changes', async (_what, folderMode, mode, logMode, failure) => {
    const temp = scratch();
    const engine = await temp.open();
    await engine.add(temp.log('kept.jsonl', pair('kept')));
    await engine.close();
    const log = temp.log('new.jsonl', pair('new'));
    const [bytes, names] = [readFileSync(temp.path), readdirSync(temp.folder)];

    chmodSync(log, logMode);
    chmodSync(temp.path, mode);
    chmodSync(temp.folder, folderMode);
    const orders = { path: temp.path, workload: 'import', input: [[log]], unprivileged: true };
    const told = await runChild(orders).finally(() => chmodSync(temp.folder, 0o700));
    expect(told).toMatchObject({ failure, acknowledged: 0 });
    expect(readFileSync(temp.path).equals(bytes)).toBe(true);
    expect(readdirSync(temp.folder)).toEqual(names);
  });
});
