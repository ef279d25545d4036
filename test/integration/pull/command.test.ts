import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newUser } from '../cli/run-cli.ts';
import { LANGFUSE_KEY, startLangfuse } from './langfuse-stand-in.ts';
import { CLAIM_ID, HOUR, injuryClaim, traceAt } from './stand-in.ts';

const { user, secret } = LANGFUSE_KEY;
const KEYS = { LANGFUSE_PUBLIC_KEY: user, LANGFUSE_SECRET_KEY: secret };
const ANY_KEY = new RegExp([user, secret, btoa(`${user}:${secret}`), 'sk-lf-wrong'].join('|'));
const NOTHING_SET = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) => name.startsWith('LANGFUSE_'))
    .map((name) => [name, undefined]),
);
const withEnv = (env) => ({ env: { ...NOTHING_SET, ...env } });

const withClaim = () =>
  startLangfuse({
    spans: [...injuryClaim(Date.now() - 3 * HOUR), ...traceAt('old', Date.now() - 50 * HOUR)],
  });

test('it pulls what the environment names, fails a build, and keeps the key nowhere', async () => {
  const server = await withClaim();
  const { run, json, folder, temporary } = newUser();
  const configured = withEnv({ ...KEYS, LANGFUSE_BASE_URL: server.url });
  const db = ['--db', 'ci.inquest'];

  const first = await json(['pull', 'langfuse', ...db], configured);
  expect(first).toMatchObject({
    source: { kind: 'langfuse', url: server.url, project: 'Claims', task_id: null },
    outcome: 'imported',
    tasks: 1,
    laundered_tasks: 1,
  });
  expect(await json(['pull', 'langfuse', ...db], configured)).toMatchObject({
    outcome: 'unchanged',
    import_id: null,
  });
  const week = await run(
    ['pull', server.url, '--since', '7d', '--until', '1d', ...db],
    withEnv(KEYS),
  );
  expect(week.stdout).toMatch(/^Pulled Langfuse · Claims from .*\nImported 2 events in 1 task/);
  const inAddress = server.traceAddress(CLAIM_ID).replace('//', `//${user}:${secret}@`);
  const again = await run(['pull', inAddress, '--namespace', 'apart', ...db], withEnv({}));
  expect(again.stdout).toContain(`Pulled ${CLAIM_ID} from Langfuse · Claims.`);

  expect((await run(['audit', ...db, '--fail-on', 'laundering'])).code).toBe(1);
  await run([
    'report',
    ...db,
    '--task',
    CLAIM_ID,
    '--namespace',
    '',
    '--edition',
    'engineer',
    '--out',
    'report.md',
  ]);
  expect(readFileSync(join(folder, 'report.md'), 'utf8')).toContain('Langfuse · Claims');
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const written = files.map(({ parentPath, name }) =>
    readFileSync(join(parentPath, name), 'latin1'),
  );
  expect(
    [JSON.stringify([first, week, again]), ...written].some((text) => ANY_KEY.test(text)),
  ).toBe(false);
  expect(readdirSync(temporary).filter((name) => name.startsWith('inquest-'))).toEqual([]);
});

test.each([
  [{}, /needs a key\. Set LANGFUSE_PUBLIC_KEY \+ LANGFUSE_SECRET_KEY/, false],
  [{ ...KEYS, LANGFUSE_SECRET_KEY: 'sk-lf-wrong' }, /refused the key in LANGFUSE_PUBLIC_KEY/, true],
  [
    { ...KEYS, LANGFUSE_HOST: 'https://langfuse.example' },
    /not sent, because LANGFUSE_HOST names another server/,
    false,
  ],
  [{ ...KEYS, LANGFUSE_HOST: '127.0.0.1:1' }, /not sent/, false],
  [{ ...KEYS, LANGFUSE_HOST: 'not an address' }, /not sent/, false],
])('with %j, the cause is named, and the key is not', async (env, cause, isSent) => {
  const server = await withClaim();
  const { code, stdout, stderr } = await newUser().run(
    ['pull', server.traceAddress(CLAIM_ID)],
    withEnv(env),
  );
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(ANY_KEY);
  expect(server.requests.map(({ authorization }) => authorization !== undefined)).toEqual([isSent]);
});

test.each([
  [['--since', 'yesterday'], /30m, 12h or 7d/],
  [['--since', '1d', '--until', '2d'], /must begin before it ends/],
  [['--timeout', '0'], /number of seconds/],
])('%j is refused', async (flags, cause) => {
  const server = await withClaim();
  const { code, stderr } = await newUser().run(['pull', server.url, ...flags], withEnv(KEYS));
  expect(code).toBe(2);
  expect(stderr).toMatch(cause);
});

test('Ctrl-C ends a pull that waits for its server, and leaves nothing', async () => {
  const server = await withClaim();
  const { start, json, temporary } = newUser();
  const { child, ended } = start(['pull', server.url], withEnv(KEYS).env);
  server.before = ({ searchParams }) => searchParams.has('cursor') && child.kill('SIGINT');
  expect((await ended).code).toBe(130);
  expect((await json(['audit'])).tasks).toEqual([]);
  expect(readdirSync(temporary).filter((name) => name.startsWith('inquest-'))).toEqual([]);
});
