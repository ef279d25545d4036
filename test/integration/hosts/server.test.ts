import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { connectEngine } from '../../../shared/api/commands/protocol.ts';
import { serve } from '../../window/harness/processes.ts';
import { ROOT } from '../../window/harness/runtime.ts';
import { logOf, scratchFolders, writeLog } from './scratch.ts';

const newFolder = scratchFolders();

/** Unlike fetch, this sends the path and the headers exactly as given. */
function ask(url, path, { body, ...options } = {}) {
  return new Promise((resolve, reject) =>
    request(url, { path, agent: false, ...options }, resolve)
      .on('error', reject)
      .end(body),
  );
}

async function openPage(url) {
  const { pathname, origin } = new URL(url);
  const page = randomUUID();
  const post = (path, body) =>
    ask(url, pathname + path, { method: 'POST', headers: { origin }, body });
  const send = (message) => post(`requests?page=${page}`, JSON.stringify(message));
  const engine = connectEngine(send);
  const replies = [];
  const stream = await ask(url, `${pathname}replies?page=${page}`);
  createInterface(stream)
    .on('error', () => {})
    .on('line', (line) => {
      const reply = JSON.parse(line);
      replies.push(reply);
      if (!['hello', 'event', 'done'].includes(reply.type)) engine.receive(reply);
    });
  await expect.poll(() => replies.length, { timeout: 20_000 }).toBeGreaterThan(0);
  const tasks = async () => JSON.stringify(await engine.call('tasks.list', {}));
  return { name: page, stream, post, send, engine, replies, tasks };
}

async function withServer(home, args, work, env) {
  const server = await serve(home, args, env);
  try {
    await work(await openPage(server.url));
  } finally {
    await server.stop();
  }
}

describe('the server’s guards', () => {
  let server, base, origin, port;
  const status = async (path, options) =>
    (await ask(server.url, path, options)).resume().statusCode;
  const post = (path, headers, body = '{}') =>
    status(base + path, { method: 'POST', headers, body });

  beforeAll(async () => {
    server = await serve(newFolder());
    ({ pathname: base, origin, port } = new URL(server.url));
  });
  afterAll(() => server?.stop());

  it('serves the page on loopback, behind a secret and a strict policy', async () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{48}\/$/);
    const response = await fetch(server.url.slice(0, -1));
    const policy = response.headers.get('content-security-policy');
    expect(response.url).toBe(server.url);
    expect(policy).toContain("default-src 'none'; script-src 'self';");
    expect(policy).not.toContain('unsafe');
    expect(await response.text()).toContain(`nonce="${/'nonce-(.+?)'/.exec(policy)[1]}"`);
  });

  it('refuses a missing or wrong secret', async () => {
    for (const path of ['/', '/replies', `/${'0'.repeat(48)}/`, `${base.slice(0, -2)}/`]) {
      expect(await status(path), path).toBe(403);
    }
  });

  it('refuses another Host', async () => {
    expect(await status(base, { headers: { host: `localhost:${port}` } })).toBe(200);
    for (const host of [`other.invalid:${port}`, '127.0.0.1', `127.0.0.1.other.invalid:${port}`]) {
      expect(await status(base, { headers: { host } }), host).toBe(403);
    }
  });

  it('refuses another Origin, and a post with none', async () => {
    expect(await post('uploads?name=a', { origin })).toBe(200);
    expect(await post('uploads?name=a', {})).toBe(403);
    for (const other of ['http://other.invalid', 'null', 'http://127.0.0.1']) {
      expect(await post('uploads?name=a', { origin: other }), other).toBe(403);
      expect(await status(`${base}replies`, { headers: { origin: other } }), other).toBe(403);
    }
  });

  it('reads and writes nothing outside its folders', async () => {
    for (const path of [
      '../cli.js',
      'assets/../../cli.js',
      'assets/..%2f..%2fcli.js',
      'assets/..\\..\\cli.js',
      'assets/..',
    ]) {
      expect(await status(base + path), path).toBe(404);
    }
    for (const name of ['', '..', '../a', 'a\\b', 'a\0']) {
      expect(await post(`uploads?${new URLSearchParams({ name })}`, { origin }), name).toBe(400);
    }
  });

  it('refuses bodies that are too long, of no stated length, or not JSON', async () => {
    expect(await post('requests', { origin, 'content-length': 2 ** 25 + 1 })).toBe(413);
    expect(await post('uploads?name=a', { origin, 'content-length': 2 ** 32 + 1 })).toBe(413);
    expect(await post('requests', { origin, 'transfer-encoding': 'chunked' })).toBe(411);
    expect(await post('requests', { origin }, '{')).toBe(400);
    expect(await post('last-requests', { origin, 'content-length': 2 ** 25 + 1 })).toBe(413);
    expect(await post('last-requests', { origin }, '[null]')).toBe(400);
    expect(await post('last-requests?page=unknown', { origin }, '[]')).toBe(410);
  });

  it('takes no path in place of a handle, and outlives nonsense', async () => {
    const page = await openPage(server.url);
    for (const nonsense of [
      null,
      7,
      { type: 'call' },
      { type: 'switch-workspace', id: 1, to: 'a.inquest' },
    ]) {
      await page.send(nonsense);
    }
    const files = [writeLog(newFolder(), 'not-picked')];
    await expect(page.engine.call('imports.add', { files })).rejects.toMatchObject({
      name: 'UserError',
    });
    expect(await page.tasks()).toContain('injury-claim');
    expect(await page.tasks()).not.toContain('not-picked');
  });
});

describe('the server’s workspaces', () => {
  it('keeps an upload private, under its own name, across a switch and until it stops', async () => {
    const [home, temporary] = [newFolder(), newFolder()];
    const work = async (page) => {
      expect(page.replies[0].workspace.sample).toBe(true);
      const upload = await page.post(
        `uploads?name=${encodeURIComponent('伤残 log.jsonl')}`,
        logOf('uploaded'),
      );
      const { handle } = JSON.parse((await upload.toArray()).join(''));
      const uploads = readdirSync(temporary).find((name) => name.startsWith('inquest-uploads-'));
      expect(statSync(join(temporary, uploads)).mode & 0o077).toBe(0);

      await page.send({ type: 'switch-workspace', id: 1, to: 'own' });
      await expect
        .poll(() => page.replies.at(-1), { timeout: 20_000 })
        .toEqual({ type: 'done', id: 1 });
      expect(page.replies.at(-2).event).toEqual({
        type: 'workspace',
        workspace: { name: 'My workspace', sample: false },
      });
      const { report } = await page.engine.call('imports.add', { files: [handle] });
      expect(report.files[0].name).toBe('伤残 log.jsonl');
      expect(page.replies).toContainEqual({ type: 'change', change: { topic: 'imports' } });
      expect(await page.tasks()).not.toContain('injury-claim');
    };
    await withServer(home, [], work, { TMPDIR: temporary });
    expect(readdirSync(temporary).filter((name) => name.startsWith('inquest'))).toEqual([]);
    await withServer(home, [], async (page) => expect(await page.tasks()).toContain('uploaded'));
  });

  it('removes the upload that contained a task when the task is deleted, and no other', async () => {
    const temporary = newFolder();
    const uploaded = () =>
      readdirSync(temporary, { recursive: true })
        .filter((path) => path.endsWith('.jsonl'))
        .map((path) => basename(path))
        .sort();
    const work = async (page) => {
      for (const id of ['deleted', 'kept', 'waiting']) {
        const upload = await page.post(`uploads?name=${id}.jsonl`, logOf(id));
        const { handle } = JSON.parse((await upload.toArray()).join(''));
        if (id !== 'waiting') await page.engine.call('imports.add', { files: [handle] });
      }
      await page.engine.call('deletion.run', { tasks: [{ namespace: '', id: 'deleted' }] });
      await expect.poll(uploaded, { timeout: 20_000 }).toEqual(['kept.jsonl', 'waiting.jsonl']);
    };
    const home = newFolder();
    await withServer(home, ['--db', join(home, 'w.inquest')], work, { TMPDIR: temporary });
  });

  it('removes the uploads of a server that was killed', async () => {
    const [home, temporary] = [newFolder(), newFolder()];
    const { pid } = spawnSync(process.execPath, ['--version']);
    const [left, live] = [pid, process.pid].map((id) => join(temporary, `inquest-uploads-${id}-a`));
    for (const folder of [left, live]) mkdirSync(folder);
    const work = async () => expect([left, live].map(existsSync)).toEqual([false, true]);
    await withServer(home, ['--db', join(home, 'w.inquest')], work, { TMPDIR: temporary });
  });

  it('hands launch files and their options to the page, in the named workspace', async () => {
    const home = newFolder();
    const args = [
      writeLog(home, 'given'),
      '--db',
      join(home, 'named.inquest'),
      '--scale',
      'percent',
    ];
    await withServer(home, args, async ({ replies }) => {
      expect(replies[0].workspace).toEqual({ name: 'named', sample: false });
      await expect
        .poll(() => replies[1]?.event)
        .toMatchObject({ files: [{ name: 'given.jsonl' }], options: { scale: 'percent' } });
    });
    expect(existsSync(join(home, 'state.json'))).toBe(false);
  });

  it('fills the sample once, and uses a spare when it is damaged', async () => {
    const home = newFolder();
    const lists = [];
    const list = async (page) => lists.push(await page.engine.call('imports.list', {}));
    await withServer(home, [], list);
    await withServer(home, [], list);
    expect(lists[0].length).toBeGreaterThan(0);
    expect(lists[1]).toEqual(lists[0]);
    writeFileSync(join(home, 'Samples.inquest'), 'Not a database. '.repeat(100));
    await withServer(home, [], async (page) =>
      expect(await page.tasks()).toContain('injury-claim'),
    );
  });
});

describe('a page that is leaving', () => {
  const task = { namespace: '', id: 'injury-claim' };
  const edit = (number, text) => {
    const note = { id: 'note', eventId: null, text, writtenAt: 0 };
    const input = { task, edit: { kind: 'note', note } };
    return { number, request: { type: 'call', id: number, name: 'conclusions.edit', input } };
  };
  const postLast = (page, ...edits) =>
    page.post(`last-requests?page=${page.name}`, JSON.stringify(edits));

  function notesIn(home) {
    const db = new Database(join(home, 'Samples.inquest'));
    const notes = db.prepare(`SELECT text FROM notes WHERE note_id = 'note'`).pluck().all();
    db.close();
    return notes;
  }

  it('is heard after its stream has closed, and an older edit that comes late is skipped', async () => {
    const home = newFolder();
    await withServer(home, [], async (page) => {
      page.stream.destroy();
      await delay(200);
      const old = edit(1, 'Ha');
      expect((await postLast(page, old, edit(2, 'Half'))).statusCode).toBe(204);
      await page.post(`requests?page=${page.name}&number=1`, JSON.stringify(old.request));
    });
    expect(notesIn(home)).toEqual(['Half']);
  });

  it('has its edits saved in order, though a lock outlasts both page and server', async () => {
    const home = newFolder();
    await withServer(home, [], async (page) => {
      const other = new Database(join(home, 'Samples.inquest')).exec('BEGIN IMMEDIATE');
      for (let number = 1; number <= 30; number++) await postLast(page, edit(number, `${number}`));
      page.stream.destroy();
      setTimeout(() => other.close(), 1500);
    });
    expect(notesIn(home)).toEqual(['30']);
  });

  it('is not cut short by the server’s stopping', async () => {
    const home = newFolder();
    const server = await serve(home);
    const { name } = await openPage(server.url);
    const body = JSON.stringify([edit(1, 'Sent slowly')]);
    const posting = request(`${server.url}last-requests?page=${name}`, {
      method: 'POST',
      headers: { origin: new URL(server.url).origin, 'content-length': body.length },
    }).on('error', () => {});
    await new Promise((written) => posting.write(body.slice(0, 10), written));
    const stopped = server.stop();
    await delay(600);
    posting.end(body.slice(10));
    await stopped;
    expect(notesIn(home)).toEqual(['Sent slowly']);
  });

  it('has its task kept for its own workspace only, until the command line deletes it', async () => {
    const home = newFolder();
    await withServer(home, [], async ({ send, replies: [{ workspace }] }) => {
      await send({ type: 'keep-task', id: 1, workspace, task });
      const left = { name: 'Another', sample: false };
      await send({ type: 'keep-task', id: 2, workspace: left, task: { ...task, id: 'other' } });
    });
    await withServer(home, [], ({ replies }) => expect(replies[0].lastTask).toEqual(task));
    const args = ['delete', '--task', task.id, '--db', join(home, 'Samples.inquest')];
    execFileSync(process.execPath, [join(ROOT, 'dist', 'cli.js'), ...args], {
      env: { ...process.env, INQUEST_HOME: home },
      stdio: 'pipe',
    });
    expect(readFileSync(join(home, 'state.json'), 'utf8')).not.toContain(task.id);
  });
});
