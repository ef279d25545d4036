import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newUser, ROOT } from '../cli/run-cli.ts';

test('a checkout with the settings of Git for Windows changes no bytes', () => {
  const { folder, write } = newUser();
  const files = {
    'shared/a.ts': 'a\n',
    'test/fixtures/a.jsonl': 'a\n',
    'test/cases/a.csv': 'a\r\n',
  };
  const git = (...args) =>
    execFileSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd: folder, stdio: 'ignore' });
  cpSync(join(ROOT, '.gitattributes'), join(folder, '.gitattributes'));
  for (const [name, text] of Object.entries(files)) write(name, text);
  git('init');
  git('add', '.');
  for (const name of Object.keys(files)) rmSync(join(folder, name));
  git('checkout-index', '--all', '--force');
  for (const [name, text] of Object.entries(files))
    expect(readFileSync(join(folder, name), 'utf8')).toBe(text);
});
