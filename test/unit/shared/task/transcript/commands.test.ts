import { expect, test } from 'vitest';
import { keyArguments } from '../../../../../shared/task/view/call-summary.ts';
import { viewArguments } from '../../../../../shared/task/transcript/arguments.ts';
import { viewTurn } from '../../../../../shared/task/transcript/turn.ts';
import { analyseContent, misreadCase } from '../../../importers/formats/check-format.ts';

test.each([
  [['bash', '-lc', "sed -n '1,9p' notes.txt"], "sed -n '1,9p' notes.txt"],
  [['rg', 'order 41', 'logs'], "rg 'order 41' logs"],
])('the command %j reads as it would be typed', (command, typed) => {
  const input = { command, workdir: '.' };
  expect(keyArguments(input)).toBe(typed);
  expect(viewArguments(input, [], 0).rows[0].parts).toMatchObject([{ text: typed }]);
});

async function turnsOf(content) {
  const [task] = (await analyseContent(content)).tasks.values();
  return task.steps.map((_, index) => viewTurn(task, index));
}

test('an answer that is a patch is shown as code, and not as Markdown', async () => {
  const patch = 'diff --git a/x b/x\n- old\n+ new';
  const messages = [
    { role: 'user', content: 'Mend x' },
    { role: 'assistant', content: patch },
  ];
  const { text, result } = (await turnsOf(JSON.stringify(messages)))[1];
  expect(text).toBeUndefined();
  expect(result.blocks).toMatchObject([{ type: 'text', text: patch }]);
});

test('a message’s documents stand under its words', async () => {
  const [{ text, result }] = await turnsOf(misreadCase('anthropic-document.json'));
  expect(text.text).not.toBe('');
  expect(result.blocks).not.toEqual([]);
});

test('a Gemini CLI shell’s result opens with what it printed', async () => {
  const output =
    'Command: pip\nDirectory: (root)\nOutput: not found\nError: (none)\nExit Code: 127';
  const call = {
    id: 'c',
    name: 'run_shell_command',
    args: { command: 'pip' },
    status: 'success',
    result: [{ functionResponse: { response: { output } } }],
  };
  const messages = [{ id: 'm', type: 'gemini', content: '', toolCalls: [call] }];
  const [{ error }] = await turnsOf(JSON.stringify({ sessionId: 's', projectHash: 'p', messages }));
  expect(error.text).toBe('not found\nExit Code: 127');
});
