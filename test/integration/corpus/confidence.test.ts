import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { corpusPath, corpusTest } from '../../corpus.ts';
import { read } from '../../unit/importers/reading.ts';

corpusTest(
  'no confidence or caveat is found in tau-bench, which states none',
  async () => {
    const { events } = await read(readFileSync(corpusPath('tau-bench', 'gpt-4o-airline.json')));
    expect(events.length).toBeGreaterThan(4000);
    expect(events.filter((event) => event.confidence !== undefined || event.caveats)).toEqual([]);
  },
  60_000,
);
