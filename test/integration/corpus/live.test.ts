import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect } from 'vitest';
import { corpusPath, corpusTest } from '../../corpus.ts';
import { scratch } from '../engine/scratch.ts';

async function tasksOf(engine) {
  const open = ({ task }) => engine.call('tasks.open', { task });
  return Promise.all((await engine.rows()).map(open));
}

async function checkFollowing(name) {
  const whole = corpusPath('traces', name);
  const lines = readFileSync(whole, 'utf8').trimEnd().split('\n');
  const temp = scratch();
  const [followed, imported] = [await temp.open(), await scratch().open()];
  const file = temp.log(basename(name), []);
  await followed.call('live.follow', { files: [followed.grant([file])[0].handle] });
  const bytesRead = async () =>
    ((await followed.call('imports.list', {}))[0]?.files ?? []).reduce(
      (sum, { bytes }) => sum + bytes,
      0,
    );

  for (const count of [1, Math.ceil(lines.length * 0.7), lines.length]) {
    for (const line of lines.splice(0, count)) appendFileSync(file, `${line}\n`);
    await expect.poll(bytesRead, { timeout: 20_000 }).toBe(readFileSync(file).length);
  }
  await imported.add(whole);
  expect(await tasksOf(followed), name).toEqual(await tasksOf(imported));
}

corpusTest('each JSON Lines trace, followed in pieces, is what its import is', async () => {
  const logs = readdirSync(corpusPath('traces'), { recursive: true }).filter((name) =>
    name.endsWith('.jsonl'),
  );
  expect(logs).not.toEqual([]);
  for (const name of logs) await checkFollowing(name);
});
