import { expect, test } from 'vitest';
import { casePath, newUser } from './run-cli.ts';

const audit = ['audit', casePath('injury-claim.jsonl')];
const CHINESE = { env: { LC_ALL: 'zh_CN.UTF-8', LANGUAGE: undefined } };

test('the environment chooses the language, and --lang overrides it', async () => {
  const { run } = newUser();
  expect((await run(audit, CHINESE)).stdout).toContain('信心洗钱');
  expect((await run([...audit, '--lang', 'en'], CHINESE)).stdout).toContain('Laundered');
  expect((await run(['--lang=zh', '--help'])).stdout).toContain('用法：');
  expect(await run([...audit, '--lang', 'fr'])).toMatchObject({ code: 2, stdout: '' });
});

test('JSON differs only in its sentences', async () => {
  const { json } = newUser();
  const data = (value) => JSON.stringify(value, (key, held) => (key === 'message' ? '' : held));
  const [english, chinese] = [await json(audit), await json([...audit, '--lang', 'zh'])];
  expect(chinese).not.toEqual(english);
  expect(data(chinese)).toBe(data(english));
});
