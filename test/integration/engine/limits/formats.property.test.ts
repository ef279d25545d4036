import { readdirSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { memorySource, readAll } from '../../../../importers/index.ts';
import { RecordScanner } from '../../../../importers/read/json/scanner.ts';
import { splitSource } from '../../../../importers/sources/split-source.ts';
import { scratch, taskRef } from '../scratch.ts';
import { fixture } from '../../../unit/importers/formats/check-format.ts';
import { lines } from '../../../unit/importers/reading.ts';
import { damage, damaged, edits, mutated, runs } from './mutations.ts';
import { survives } from './survives.ts';

const CLAIM = 'assets/samples/injury-claim.jsonl';
const FIXTURES = readdirSync('test/fixtures').filter((name) => /\.(jsonl?|txt)$/.test(name));

function recordsIn(content) {
  const scanner = new RecordScanner();
  return [...scanner.push(String(content)), ...scanner.end()].flatMap(({ value }) => value ?? []);
}

/** The lines that were neither stored nor skipped. */
async function unaccounted(records) {
  const left = new Set(records.map((_, index) => index + 1));
  for await (const batch of splitSource(memorySource('data', lines(...records)), {}))
    for (const { line } of [...batch.records, ...batch.rejected]) left.delete(line);
  return [...left];
}

async function checkMutations(content) {
  const records = recordsIn(content);
  expect((await readAll(memorySource('data', lines(...records)))).tasks.size).toBeGreaterThan(0);
  await fc.assert(
    fc.asyncProperty(edits, async (changes) => {
      const changed = mutated(records, changes);
      const read = await survives(lines(...changed));
      if (!read) return;
      const skipped = Object.values(read.reading.skipped).reduce((sum, count) => sum + count, 0);
      const left = await unaccounted(changed);
      const shown = lines(...left.map((line) => changed[line - 1]));
      expect(left.length, shown).toBeLessThanOrEqual(skipped);
    }),
    runs(60),
  );
}

describe.each([
  ['plain events', readFileSync(CLAIM)],
  ...FIXTURES.map((name) => [name, fixture(name)]),
])('%s', (_name, content) => {
  test('with odd keys and values, each record is stored, skipped or reported', () =>
    checkMutations(content));

  test('with bytes cut, it gives a task or says why not', async () => {
    await fc.assert(
      fc.asyncProperty(damage, async (cuts) => {
        const read = await survives(damaged(content, cuts));
        if (!read) return;
        const { skipped, warnings } = read.reading;
        const said = read.rejections.length + warnings.length + Object.keys(skipped).length;
        expect(read.tasks.size + said).toBeGreaterThan(0);
      }),
      runs(25),
    );
  });
});

test('a task file with odd keys and values', async () => {
  const engine = await scratch().open();
  await engine.add(CLAIM);
  const { content } = await engine.call('taskFile.write', { task: taskRef('injury-claim') });
  await checkMutations(content);
});
