import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { casePath, chain, newUser, toLines } from './run-cli.ts';

test('the extension chooses the format, and no format names the user’s folders', async () => {
  const { run, folder } = newUser();
  for (const [out, options, wanted] of [
    ['r.html', ['--lang', 'zh'], /^<!doctype html>\n<html lang="zh">/],
    [
      'r.md',
      ['--edition', 'engineer', '--redact', 'payloads'],
      /^# injury-claim.*engineer.*was redacted/s,
    ],
    ['r.svg', ['--step', 'triage'], /^<svg xmlns.*Summarise case/s],
  ]) {
    const { code, stderr } = await run([
      'report',
      casePath('injury-claim.jsonl'),
      '--task',
      'injury-claim',
      '--out',
      out,
      ...options,
    ]);
    expect(code, stderr).toBe(0);
    const written = readFileSync(join(folder, out), 'utf8');
    expect(written).toMatch(wanted);
    expect(written).not.toContain(casePath(''));
  }
});

test.each([
  [['--task', 'a', '--out', 'r.pdf'], 'must end in .html, .md or .svg'],
  [['--out', 'r.md'], 'Choose one with --task'],
  [['--task', 'c', '--out', 'r.md'], '“c”'],
  [['--task', 'a', '--step', 'x', '--out', 'r.md'], 'no step with the id “x”'],
  [['--task', 'a', '--out', 'nowhere/r.md'], 'nowhere/r.md'],
])('%j is refused, and nothing is written', async (options, reason) => {
  const { run, write, folder } = newUser();
  const log = write('log.jsonl', toLines([...chain('a', 2), ...chain('b', 2)]));
  const { code, stderr } = await run(['report', log, ...options]);
  expect(code).toBe(2);
  expect(stderr).toContain(reason);
  expect(existsSync(join(folder, options.at(-1)))).toBe(false);
});

test('redaction says what it removed, and names a field that the task lacks', async () => {
  const { run } = newUser();
  const redacting = async (...field) =>
    (
      await run([
        'report',
        casePath('injury-claim.jsonl'),
        '--out',
        'r.md',
        '--redact-field',
        ...field,
      ])
    ).stderr;
  expect(await redacting('amount')).toContain('Removed. Chosen fields: 1 value');
  expect(await redacting('amuont')).toMatch(/no field named “amuont”.*nothing was redacted/s);
  expect(await redacting('type')).toMatch(/no field named “type”. Similar fields: claim_type/);
  expect(await redacting('amount', '--redact', 'card')).toContain('Card numbers: none found');
});
