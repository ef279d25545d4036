import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

test('one text of 10 MB is redacted within a heap of 120 MB', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [
    '--max-old-space-size=120',
    '--experimental-strip-types',
    'test/integration/engine/export/redact-long-text.ts',
  ]);
  expect(stdout.trim()).toBe('1000');
}, 120_000);
