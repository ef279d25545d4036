import { ESLint } from 'eslint';
import { expect, it, vi } from 'vitest';
import { newUser, ROOT, toLines } from '../cli/run-cli.ts';

const LENGTH = 900_000;
const repeated = (unit) => unit.repeat(Math.floor(LENGTH / unit.length));

// A pattern that backtracks would need hours for any of these, so the test would never end.
const REPLIES = {
  'spaces after a fence': `\`\`\`json${repeated(' ')}no object {`,
  'unclosed quotes in an object': `{"a": ${repeated('‘')}}`,
  'unclosed comments in an object': `{"a": ${repeated('/* ')}}`,
  'blank lines': `1.${repeated('\n')}x`,
  'one long word': `${repeated('a')} 1`,
  'zeros after a point': `It costs $1.${repeated('0')}1`,
};

it('reads and reports on replies that invite backtracking', async () => {
  const { json, run, write } = newUser();
  const chats = Object.entries(REPLIES).map(([id, content]) => ({
    id,
    messages: [
      { role: 'user', content: 'Please answer.' },
      { role: 'assistant', content: `${content} "confidence": unknown` },
    ],
  }));
  await run(['import', write('a.jsonl', toLines(chats)), '--db', 'w.inquest']);
  const { tasks } = await json(['audit', '--db', 'w.inquest']);
  expect(tasks.map((task) => task.task_id).sort()).toEqual(Object.keys(REPLIES).sort());
  const report = ['report', '--db', 'w.inquest', '--task', 'zeros after a point', '--out', 'a.md'];
  expect(await run(report)).toMatchObject({ code: 0 });
});

async function lint(code) {
  const [result] = await new ESLint({ cwd: ROOT }).lintText(code, { filePath: 'shared/new.js' });
  return result.messages;
}

it('has a lint rule that refuses such patterns', async () => {
  const code = String.raw`export const patterns = [/a[ \t]*\s*b/, /0*$/, /^\s*b/];`;
  const messages = await lint(code);
  expect(new Set(messages.map(({ ruleId, column }) => `${ruleId} ${code[column - 1]}`))).toEqual(
    new Set(['regexp/no-super-linear-backtracking [', 'regexp/no-super-linear-move 0']),
  );
});

it('finds no such pattern among those that are built from parts', async () => {
  const built = new Set();
  const record = (target, parts) => {
    const pattern = new target(...parts);
    const caller = new Error().stack.split('\n')[2];
    if (/[\\/](?:shared|importers)[\\/]/.test(caller) && !caller.includes('node_modules'))
      built.add(String(pattern));
    return pattern;
  };
  vi.stubGlobal('RegExp', new Proxy(RegExp, { construct: record }));
  const modules = import.meta.glob('../../../{shared,importers}/**/*.ts');
  for (const load of Object.values(modules)) await load();
  vi.unstubAllGlobals();

  const patterns = [...built];
  const messages = await lint(`export default [\n${patterns.join(',\n')}];`);
  expect(patterns.length).toBeGreaterThan(30);
  expect(
    messages
      .filter(({ ruleId }) => ruleId?.startsWith('regexp/') ?? true)
      .map(({ line, message }) => `${message} ${patterns[line - 2]}`),
  ).toEqual([]);
});
