import { describe, expect, test } from 'vitest';
import { casePath, newUser } from '../integration/cli/run-cli.ts';
import { connectMcp } from '../integration/mcp/client.ts';
import { isInsertInto, startProxy } from './proxy.ts';
import { claims, claimSpans, FIRST_START, MINUTE, traceIdOf } from './spans.ts';
import { newTeam, ref } from './team.ts';
import { environmentOf, USERS } from './users.ts';

const env = environmentOf('ada');
const withLogin = (url, user, password) =>
  url.replace('//', `//${user}:${encodeURIComponent(password)}@`);

async function withClaims(count = 8) {
  const team = await newTeam();
  await team.source.add(claims(count));
  const scanning = (url = team.url) => [
    'scan',
    `${url}/${team.source.database}`,
    '--into',
    team.into,
  ];
  return { ...team, ...newUser(), scanning };
}

describe('logging in', () => {
  test('takes the password from the environment or the address, and never shows it', async () => {
    const { url, into, address, run, json, scanning } = await withClaims();
    const { password } = USERS.ada;
    const scanned = await run(scanning(withLogin(url, 'ada', password)));
    expect(scanned).toMatchObject({ code: 0, stdout: expect.stringContaining('8 new tasks') });
    expect(scanned.stderr).toBe(
      `Open the workspace with: inquest --db ${url.replace('//', '//ada@')}/${into}\n`,
    );
    expect(await json(scanning(), { env })).toMatchObject({
      workspace: address,
      added: 0,
      unfinished: false,
    });
    expect((await json(['hotspots', '--db', address], { env })).hotspots[0]).toMatchObject({
      name: 'Decide',
    });
  });

  test('says what is wrong, without the password', async () => {
    const { url, address, run, scanning } = await withClaims();
    const said = async (args, own = {}) => {
      const { code, stdout, stderr } = await run(args, { env: own });
      expect([code, stdout, stderr.includes('hunter2')]).toEqual([2, '', false]);
      return stderr;
    };
    const wrong = { ...env, CLICKHOUSE_PASSWORD: 'hunter2' };
    expect(await said(scanning(), wrong)).toContain('refused the password for the user “ada”');
    expect(await said(['audit', '--db', withLogin(address, 'ben', 'hunter2')])).toContain(
      'refused the password for the user “ben”',
    );
    expect(await said(scanning())).toContain(
      'needs a password for the user “default”. Set CLICKHOUSE_USER',
    );
    expect(await said(scanning(), { ...env, CLICKHOUSE_URL: 'http://127.0.0.1:1' })).toContain(
      'needs a password',
    );
    expect(await said(scanning(url.replace('http://', 'clickhouse://ada:hunter2@')))).toContain(
      'not the address of a database',
    );
    expect(await said(scanning(), environmentOf('viewer'))).toContain('may only read');
    expect(await said(['audit', '--db', address], env)).toContain(
      'has no workspace in the database',
    );
    expect(await said(['audit', withLogin(address, 'ben', 'hunter2')])).toContain('is no file');
    expect(await said([...scanning(), '--shard', '0/3'], env)).toContain('with I from 1 to N');
    for (const args of [
      ['import', casePath('injury-claim.jsonl')],
      ['delete', '--task', 't'],
      ['backup', '--out', 'copy'],
    ])
      expect(await said([...args, '--db', withLogin(address, 'ben', 'hunter2')])).toContain(
        'from “inquest scan” alone',
      );
  });
});

test('a dropped connection is tried again, and one that stays down is named', async () => {
  const { url, run, scanning } = await withClaims();
  const proxy = await startProxy(url);
  const faults = ['cut', 'drop'];
  proxy.fault = ({ query }) => (query.includes('SpanAttributes') ? faults.shift() : undefined);
  const { code, stdout, stderr } = await run([...scanning(proxy.url), '--scale', 'unit'], { env });
  expect([code, stdout]).toEqual([0, expect.stringContaining('8 new tasks')]);
  expect(stderr.match(/broke off its answer .* Trying again in \d s/g)).toHaveLength(2);

  proxy.fault = () => 'drop';
  expect(await run(scanning(proxy.url), { env })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`${new URL(proxy.url).host} could not be reached`),
  });
});

test('a scan that is killed leaves a workspace that says so, and the next goes on from there', async () => {
  const { url, address, source, start, run, json, scanning } = await withClaims(0);
  const count = 4000;
  await source.add(
    Array.from({ length: count }, (_, number) =>
      claimSpans(number, FIRST_START + (number % 600) * MINUTE),
    ).flat(),
  );
  const proxy = await startProxy(url);
  const { child, ended } = start(scanning(proxy.url), env);
  let inserts = 0;
  proxy.fault = (request) =>
    isInsertInto('tasks')(request) && ++inserts > 1 && child.kill('SIGKILL') ? 'drop' : undefined;
  await ended;

  const part = await run(['hotspots', '--json', '--db', address], { env });
  const stored = JSON.parse(part.stdout).tasks;
  expect([stored > 0, stored < count, part.stderr]).toEqual([
    true,
    true,
    expect.stringContaining('only part of the traces'),
  ]);
  expect(await json(scanning(), { env })).toMatchObject({ added: count - stored, updated: 0 });
  const whole = await run(['hotspots', '--json', '--db', address], { env });
  expect([JSON.parse(whole.stdout).tasks, whole.stderr]).toEqual([count, '']);
});

test('following ends well when it is stopped', async () => {
  const { start, scanning } = await withClaims();
  const { child, seen, ended } = start([...scanning(), '--follow'], env);
  await expect.poll(() => seen.stderr).toContain('Following.');
  child.kill('SIGINT');
  expect((await ended).code).toBe(0);
});

test('a model goes from a hotspot to a task over MCP, and its note reaches the team', async () => {
  const { address, home, scan, open } = await withClaims();
  await scan();
  const { call } = await connectMcp(['--db', address, '--allow-notes'], {
    env: { ...env, INQUEST_HOME: home },
  });
  const { tables } = await call('hotspots');
  const [{ hotspot }] = tables.find(({ table }) => table === 'laundering').rows;
  const { total, tasks } = await call('find_tasks', { hotspot });
  expect(total).toBe(6);
  const { task_id } = tasks[0];
  expect(JSON.stringify(await call('read_task', { task_id }))).toContain('Classify');
  await call('add_note', {
    task_id,
    text: 'The guess was never checked.',
    citations: [{ step: 2, quote: 'injury' }],
  });
  expect(await (await open('ben')).call('proposals.waiting')).toEqual([
    { task: ref(task_id), count: 1, hasRootCause: false },
  ]);
  expect((await call('find_tasks', { query: 'P-3', since: '2025-03-01' })).tasks).toMatchObject([
    { task_id: traceIdOf('claim-3') },
  ]);
});
