import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratch } from '../engine/scratch.ts';
import { casePath, newUser } from './run-cli.ts';

test('a session’s folder is one task: a sub-agent’s `.meta.json` fails nothing', async () => {
  const folder = casePath('misread/claude-subagent-meta');
  const { code, stdout, stderr } = await newUser().run(['export', folder, '--format', 'events']);
  expect(code, stderr).toBe(0);
  const events = stdout.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));
  expect(new Set(events.map(({ task_id }) => task_id)).size).toBe(1);
  expect(events.filter(({ agent }) => agent === 'Explore')).toHaveLength(2);
});

test('the `.meta.json` file’s `toolUseId` links a sub-agent whose brief has other words', async () => {
  const { log, folder } = scratch();
  for (const name of [
    's1.jsonl',
    's1/subagents/agent-a1.jsonl',
    's1/subagents/agent-a1.meta.json',
  ]) {
    const text = readFileSync(casePath(`misread/claude-subagent-meta/${name}`), 'utf8');
    log(name, [text.replace('"content":"Read the note"', '"content":"Other words"')]);
  }
  const { stdout } = await newUser().run(['export', folder, '--format', 'events']);
  const events = stdout.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));
  expect(events.find(({ event_id }) => event_id === 'b1')).toMatchObject({
    output: 'Other words',
    agent: 'Explore',
  });
  expect(events.find(({ name }) => name === 'Agent').inferred_parent_ids).toEqual(['b2']);
});
