import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { casePath, newUser } from './run-cli.ts';

async function exportEvents(user, path) {
  const { code, stdout, stderr } = await user.run(['export', path, '--format', 'events']);
  const events = stdout.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));
  return { code, stderr, events };
}

test('a blob export is one task: its manifest, notice and empty tables fail nothing', async () => {
  const user = newUser();
  cpSync(casePath('misread/langfuse-blob'), join(user.folder, 'blob'), { recursive: true });
  user.write('blob/scores/2026-09-21T15-00-00.jsonl', '');
  user.write('blob/scores/2026-09-21T16-00-00.json', '[]');
  user.write('blob/scores/2026-09-21T17-00-00.csv', '\n');
  const { code, stderr, events } = await exportEvents(user, 'blob');
  expect(code, stderr).toBe(0);
  expect(events).toMatchObject([{ task_id: 't1', event_id: 'root' }]);
});

test('manifests alone are nothing to import, and the user is told', async () => {
  const { code, stderr } = await exportEvents(
    newUser(),
    casePath('misread/langfuse-blob/manifests'),
  );
  expect(code).toBe(2);
  expect(stderr).toContain('holds no record that could be read');
});

test('a page of scores joins its observations, and is no task', async () => {
  const { code, events } = await exportEvents(newUser(), casePath('misread/langfuse-scores-v3'));
  expect(code).toBe(0);
  expect(
    events.map(({ task_id, event_id, confidence }) => [task_id, event_id, confidence]),
  ).toEqual([
    ['t1', 'root', undefined],
    ['t1', 'grade', 0.55],
  ]);
});
