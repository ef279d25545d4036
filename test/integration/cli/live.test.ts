import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { send, sendAs, span, traceId } from '../engine/live/spans.ts';
import { chain, newUser, toLines } from './run-cli.ts';

const soon = (read) => expect.poll(read, { timeout: 60_000 });

test('serve --otlp names its address on stderr, and acknowledged spans outlive a kill', async () => {
  const user = newUser();
  const { seen, child, ended } = user.start(['serve', '--otlp', '0']);
  const address = () => /http:\S+\/v1\/traces/.exec(seen.stderr)?.[0];
  await soon(address).toBeDefined();
  const reply = await send(address(), [span(1, { confidence: 0.5 }), span(2, { confidence: 0.9 })]);
  child.kill('SIGKILL');
  await ended;
  expect(reply.status).toBe(200);
  expect((await user.json(['audit'])).tasks).toMatchObject([
    { task_id: traceId(1), events: 2, verdict: 'laundered' },
  ]);
});

test('serve --allow-host lets each name in, and tells of any other', async () => {
  const flags = ['--otlp', '0', '--allow-host', 'one.test', '--allow-host', 'two.test'];
  const { seen } = newUser().start(['serve', ...flags]);
  const address = () => /http:\S+\/v1\/traces/.exec(seen.stderr)?.[0];
  await soon(address).toBeDefined();
  const sent = ['one', 'two', 'three'].map((name) => sendAs(`${name}.test`, address(), [span(1)]));
  expect(await Promise.all(sent)).toEqual([200, 200, 403]);
  await soon(() => seen.stderr).toContain('--allow-host three.test');
});

test('serve --follow reads what is there and what is added, and stops on Ctrl-C', async () => {
  const user = newUser();
  const [first, second] = chain('grown', 2);
  const file = user.write('log.jsonl', toLines([first]));
  const { seen, child, ended } = user.start(['serve', '--follow', file, '--namespace', 'night']);
  await soon(() => seen.stderr).toContain('Following log.jsonl');
  appendFileSync(join(user.folder, file), toLines([second]));
  await soon(async () => (await user.json(['audit'])).tasks).toMatchObject([
    { namespace: 'night', events: 2, verdict: 'laundered' },
  ]);
  child.kill('SIGINT');
  expect((await ended).code).toBe(0);
});

test.each([
  [['--follow'], 'needs the path'],
  [['--follow', 'absent.jsonl'], 'absent.jsonl'],
  [['--otlp', 'x'], 'A port is'],
  [['--allow-host', 'one.test'], 'needs --otlp'],
  [['--otlp', '0', '--allow-host', 'http://one.test'], 'not a host name'],
])('serve %j is refused', async (args, cause) => {
  const { code, stderr } = await newUser().run(['serve', ...args]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
