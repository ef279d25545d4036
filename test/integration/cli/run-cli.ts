import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';

export const ROOT = join(import.meta.dirname, '../../..');
const CLI = join(ROOT, 'dist', 'cli.js');

export const casePath = (name) => join(ROOT, 'test', 'cases', name);
export const toLines = (events) => events.map((event) => `${JSON.stringify(event)}\n`).join('');

/** Invented: one doubt at 50%, then `length - 1` steps in a row that each claim 90%. */
export function chain(task_id, length) {
  return Array.from({ length }, (_, index) => ({
    task_id,
    event_id: `s${index}`,
    parent_id: index === 0 ? null : `s${index - 1}`,
    confidence: index === 0 ? 0.5 : 0.9,
  }));
}

/** A user of the built command line, with a home and a temporary folder that end with the test. */
export function newUser() {
  const folder = mkdtempSync(join(tmpdir(), 'inquest-cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const [home, temporary] = [join(folder, 'home'), join(folder, 'tmp')];
  mkdirSync(temporary);

  function startProgram(program, args, env = {}) {
    const child = spawn(program, args, {
      cwd: folder,
      env: {
        ...process.env,
        INQUEST_HOME: home,
        TMPDIR: temporary,
        FORCE_COLOR: undefined,
        DISPLAY: undefined,
        WAYLAND_DISPLAY: undefined,
        ...env,
      },
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    const seen = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => (seen[name] += text));
    }
    const ended = new Promise((resolve) => child.on('close', (code) => resolve({ code, ...seen })));
    return { child, seen, ended };
  }

  function start(args, env) {
    if (!existsSync(CLI))
      throw new Error('dist/cli.js is missing: use “npm test”, which builds it.');
    return startProgram(process.execPath, [CLI, ...args], env);
  }

  async function run(args, { input = '', env = {} } = {}) {
    const { child, ended } = start(args, env);
    child.stdin.on('error', () => {}).end(input);
    const result = await ended;
    expect(result.stderr).not.toMatch(/^\s+at .*:\d+:\d+/m);
    return result;
  }

  async function json(args, options) {
    const { code, stdout, stderr } = await run([...args, '--json'], options);
    expect(code, stderr).toBe(0);
    return JSON.parse(stdout);
  }

  /** Returns the name, which the commands find since they run in this folder. */
  function write(name, text, mode = 0o644) {
    mkdirSync(join(folder, name, '..'), { recursive: true });
    writeFileSync(join(folder, name), text, { mode });
    return name;
  }

  return { folder, home, temporary, startProgram, start, run, json, write };
}
