import { expect, test } from 'vitest';
import { analyseContent } from '../../importers/formats/check-format.ts';
import { lines, step } from '../../importers/reading.ts';

test.each([
  ['final_answer', 'laundered'],
  ['track', 'none-found'],
])('a rise across the tool %s is %s', async (name, verdict) => {
  const log = lines(
    step('guess', { output: 'Leeds', confidence: 0.5 }),
    step('call', { parent_id: 'guess', kind: 'tool', name, output: 'It is in Leeds.' }),
    step('answer', { parent_id: 'call', kind: 'output', output: 'Leeds', confidence: 0.95 }),
  );
  expect((await analyseContent(log)).tasks.get('t').verdict).toBe(verdict);
});
