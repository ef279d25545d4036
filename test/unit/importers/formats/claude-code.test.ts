import { expect, test } from 'vitest';
import { lines, read } from '../reading.ts';
import { analyseContent, checkFormat, misreadCase } from './check-format.ts';
import { checkLog } from './coding-runs.ts';

const checkCase = (name) => checkFormat('coding-agent', misreadCase(name));
const entriesOf = (name) =>
  misreadCase(name)
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('a stream that ends in an error has no answer, and a sub-agent works within its call', async () => {
  const { outline } = await checkCase('claude-stream-json.jsonl');
  expect(outline).toEqual([
    '1 tool Bash @Sub-agent: Leeds',
    '2 reasoning Task ← 1: It is in Leeds.',
    '3 reasoning Failed request [error] ← 2: error_max_turns',
  ]);
});

test('a stream’s last line does not repeat the answer, and `is_error` outweighs `subtype`', async () => {
  const message = { role: 'assistant', content: 'Leeds.' };
  const reply = { type: 'assistant', session_id: 's', parent_tool_use_id: null, message };
  const ending = {
    type: 'result',
    subtype: 'success',
    session_id: 's',
    num_turns: 1,
    result: 'Leeds.',
  };
  for (const log of [[reply, ending], [ending]])
    expect((await checkLog('coding-agent', log)).outline).toEqual([
      '1 output Assistant reply: Leeds.',
    ]);
  const failed = await checkLog('coding-agent', [
    reply,
    { ...ending, is_error: true, result: 'No credit' },
  ]);
  expect(failed.outline.at(-1)).toBe('2 reasoning Failed request [error] ← 1: No credit');
});

test('a background notice is no evidence, with or without its origin', async () => {
  const entries = entriesOf('claude-task-notification.jsonl');
  for (const log of [entries, entries.map((entry) => ({ ...entry, origin: undefined }))]) {
    const { findings } = await checkLog('coding-agent', log);
    expect(findings).toEqual(['inflated: Assistant reply → Assistant reply']);
  }
});

test('a queued message is the user’s, with or without a uuid', async () => {
  const entries = entriesOf('queued-command.jsonl');
  const unnamed = entries
    .with(3, { ...entries[3], uuid: undefined, parentUuid: undefined })
    .with(4, { ...entries[4], parentUuid: 'u3' });
  for (const log of [entries, unnamed])
    expect((await checkLog('coding-agent', log)).outline).toEqual([
      '1 input User message: Where is order 41?',
      '2 tool Bash ← 1: Leeds',
      '3 input User message ← 2: Cancel that order too.',
      '4 tool Bash ← 3: cancelled',
      '5 output Assistant reply ← 4: Cancelled.',
    ]);
});

test('a fork has the steps that it shares with its source', async () => {
  const { tasks } = await read(misreadCase('forked-session.jsonl'));
  expect(tasks).toEqual({
    's-1': ['u1', 'u2:call-1', 'u4'],
    's-2': ['u1', 'u2:call-1', 'u4', 'u5', 'u6'],
  });
});

test('a sub-agent is linked by its brief, or by the id in its call’s result', async () => {
  const session = entriesOf('claude-subagent-meta/s1.jsonl');
  const own = entriesOf('claude-subagent-meta/s1/subagents/agent-a1.jsonl');
  const byId = [
    ...session.with(2, { ...session[2], toolUseResult: { agentId: 'a1' } }),
    ...own.with(0, { ...own[0], message: { role: 'user', content: 'Other words' } }),
  ];
  for (const log of [[...session, ...own], byId]) {
    const { events } = await read(lines(...log));
    expect(events.find(({ name }) => name === 'Agent').inferredParentIds).toEqual(['b2']);
    expect(events.find(({ id }) => id === 'b1')).toMatchObject({
      kind: 'reasoning',
      agent: 'Explore',
    });
  }
});

test('a sub-agent’s `.meta.json` holds no step of its own, and is no fault', async () => {
  const { tasks, rejections, reading } = await analyseContent(
    misreadCase('claude-subagent-meta/s1/subagents/agent-a1.meta.json'),
  );
  expect([tasks.size, rejections, reading.skipped]).toEqual([0, [], { 'sub-agent metadata': 1 }]);
});
