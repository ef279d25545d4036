import { expect, test } from 'vitest';
import { casePath, chain, newUser, toLines } from './run-cli.ts';

const claim = casePath('injury-claim.jsonl');

test.each([
  ['laundering', 1],
  ['stripped,inflated', 1],
  ['stripped', 0],
])('--fail-on %s exits with %i on the injury claim', async (rules, code) => {
  const result = await newUser().run(['audit', claim, '--fail-on', rules]);
  expect(result.code).toBe(code);
  expect(result.stdout).toContain('Summarise case');
});

test.each([
  [['audit', claim, '--fail-on', 'inflatd'], '“inflatd” is not a rule'],
  [['audit', claim, '--scale', 'tenths'], 'unit, percent'],
  [['audit', claim, '--map', 'confidence'], 'KEY=PATH'],
  [['audit', claim, '--colour'], 'unknown option'],
  [['audit', claim, '--task', 'absent'], 'no task with the id “absent”'],
  [['audit', claim, '--task', 'absent', '--json'], 'no task with the id “absent”'],
  [['audit', claim, '--settings', 'absent.json'], 'absent.json'],
  [['audit', claim, '--db', ''], 'cannot be empty'],
  [['audit', 'absent.jsonl'], 'absent.jsonl does not exist'],
  [['export', claim], '--format'],
  [['import'], 'missing required argument'],
  [['serve', '--port', '70000'], '65535'],
  [['adit', claim], 'neither a file nor a command'],
])('bad usage exits with 2 and says why: %j', async (args, cause) => {
  const result = await newUser().run(args);
  expect(result).toMatchObject({ code: 2, stdout: '' });
  expect(result.stderr).toContain(cause);
});

test.each([
  ['{"rise": 7}', '“rise”'],
  ['{"raise": 0.2}', 'raise'],
  ['{', 'cannot be read'],
])('settings of %s are refused', async (text, cause) => {
  const user = newUser();
  const result = await user.run(['audit', claim, '--settings', user.write('team.json', text)]);
  expect(result.code).toBe(2);
  expect(result.stderr).toContain('team.json');
  expect(result.stderr).toContain(cause);
});

test.each([['--help'], ['--version'], ['help', 'audit']])('%s exits with 0', async (...args) => {
  expect(await newUser().run(args)).toMatchObject({ code: 0, stdout: expect.stringMatching(/\w/) });
});

test.each(['', 'nothing to see\n', '\0\x01\x02'])('a file of %j exits with 2', async (text) => {
  const user = newUser();
  const file = user.write('noise.jsonl', text);
  for (const args of [['audit'], ['import'], ['audit', claim, '--fail-on', 'laundering']]) {
    const result = await user.run([...args, file]);
    expect(result.code).toBe(2);
    expect(result.stderr).toContain('noise.jsonl');
  }
});

test('rejected records are counted and listed, and fail only under --strict', async () => {
  const user = newUser();
  const file = user.write('mixed.jsonl', toLines(chain('t', 3)) + 'not a record\n'.repeat(1200));
  const result = await user.run(['audit', file, '--json']);
  expect(result.code).toBe(0);
  expect(result.stderr).toContain('mixed.jsonl:4:');
  expect(result.stderr).toContain('1,200 records were skipped');
  const { tasks, rejected } = JSON.parse(result.stdout);
  expect(tasks).toHaveLength(1);
  expect(rejected).toHaveLength(1200);
  expect(rejected[0]).toEqual({ file: 'mixed.jsonl', line: 4, reason: expect.any(String) });
  expect((await user.run(['audit', file, '--strict', '--fail-on', 'laundering'])).code).toBe(2);
  expect((await user.run(['import', file, '--strict'])).code).toBe(2);
});

test('a --db that is no workspace is refused', async () => {
  const user = newUser();
  const result = await user.run(['audit', '--db', user.write('notes.txt', 'words\n'.repeat(200))]);
  expect(result.code).toBe(2);
  expect(result.stderr).toContain('notes.txt');
});
