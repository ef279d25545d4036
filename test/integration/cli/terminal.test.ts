import { hash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Output } from '../../../electron/cli/terminal/output.ts';
import { casePath, chain, newUser, toLines } from './run-cli.ts';

const patiently = { timeout: 60_000, interval: 10 };
const manyTasks = (count) =>
  Array.from({ length: count }, (_, index) => toLines(chain(`t${index}`, 10))).join('');

test('the plain audit puts the worst task first, and counts the rest', async () => {
  const mild = chain('a-mild', 2).map((event, index) => ({
    ...event,
    confidence: [0.5, 0.65][index],
  }));
  const input = toLines([...mild, ...chain('b-worse', 2), { task_id: 'c-silent', output: 'x' }]);
  const { stdout } = await newUser().run(['audit', '-'], { input });
  expect(stdout.match(/^[abc]-\w+/gm)).toEqual(['b-worse', 'a-mild', 'c-silent']);
  expect(stdout).toContain('50% → 90%');
  expect(stdout).toContain('3 tasks, 5 events, 2 findings');
  expect(stdout).toContain('1  No confidence recorded');
});

test('control characters in a log never reach the terminal, and survive in JSON', async () => {
  const user = newUser();
  const odd = 'x\x1b[2J\x07\r\n\x9b\x7f\u202ey';
  const events = chain(odd, 3).map((event) => ({ ...event, name: odd }));
  const input = `${toLines([...events, { task_id: odd, event_id: odd, parent_id: odd }])}\x1b[2J\n`;
  for (const args of [['audit'], ['audit', '--json'], ['export', '--format', 'events']]) {
    const { code, stdout, stderr } = await user.run([...args, '-'], { input });
    expect(code).toBe(0);
    expect(stdout).toContain('\\u001b[2J');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  }
  expect((await user.json(['audit', '-'], { input })).tasks[0].task_id).toBe(odd);
});

test('no command prints a control of direction, and a task file keeps its text and its hash', async () => {
  const user = newUser();
  const odd = 'x\u202e\u2067\u200f\x9by';
  const events = chain('t', 3).map((event) => ({ ...event, name: odd, output: `find ${odd}` }));
  const log = user.write('log.jsonl', toLines(events));
  let stdout = '';
  for (const args of [
    ['show'],
    ['hotspots'],
    ['search', '--query', 'find'],
    ['export', '--format', 'task'],
  ]) {
    ({ stdout } = await user.run([...args, log]));
    expect(stdout).toContain('\\u202e');
    expect(stdout).not.toMatch(/[\p{Bidi_Control}\x9b]/u);
  }
  const [header, ...lines] = stdout.split('\n');
  expect(JSON.parse(lines[0]).name).toBe(odd);
  expect(JSON.parse(header).events_sha256).toBe(hash('sha256', lines.join('\n')));
});

test('stdin is called stdin, and its copy is removed', async () => {
  const user = newUser();
  const { rejected } = await user.json(['audit', '-'], {
    input: `${toLines(chain('t', 2))}oops\n`,
  });
  expect(rejected).toMatchObject([{ file: 'stdin', line: 3 }]);
  expect((await user.run(['audit', '-'], { input: 'oops' })).code).toBe(2);
  expect(readdirSync(user.temporary)).toEqual([]);
});

test('Ctrl-C while waiting on stdin leaves nothing behind', async () => {
  const user = newUser();
  const { child, ended } = user.start(['import', '-']);
  await expect.poll(() => readdirSync(user.temporary), patiently).toHaveLength(1);
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ code: 130, stderr: 'Cancelled.\n' });
  expect(readdirSync(user.temporary)).toEqual([]);
});

test('Ctrl-C during an import leaves the workspace as it was', async () => {
  const user = newUser();
  await user.json(['import', casePath('injury-claim.jsonl')]);
  const { child, ended } = user.start(['import', '-']);
  await new Promise((resolve) => child.stdin.end(manyTasks(20_000), resolve));
  child.kill('SIGINT');
  expect((await ended).code).toBe(130);
  expect((await user.json(['audit'])).tasks).toHaveLength(1);
});

test.each([
  [['export', '--format', 'events'], 0],
  [['audit', '--json', '--fail-on', 'laundering'], 1],
])('a closed pipe is no error: %j', async (args, code) => {
  const user = newUser();
  const { child, ended } = user.start([...args, user.write('many.jsonl', manyTasks(2000))]);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await ended).toMatchObject({ code, stderr: '' });
});

test('output waits for a reader that is not reading', async () => {
  let made = 0;
  function* lines() {
    while (made < 10_000) yield `${made++}`.padEnd(1000);
  }
  const endless = (async function* () {
    yield* lines();
  })();
  void new Output(new Writable({ write() {} })).json({ endless });
  await setImmediate();
  expect(made).toBeGreaterThan(0);
  expect(made).toBeLessThan(100);
});
