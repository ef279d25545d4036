import { expect, test } from 'vitest';
import { memorySource, readAll } from '../../../importers/index.ts';
import { span } from '../../integration/engine/live/spans.ts';
import { lines } from './reading.ts';

const request = (...spans) => ({ resourceSpans: [{ scopeSpans: [{ spans }] }] });

test('what stands in the place of a span, scope or resource is skipped, and an empty request counted', async () => {
  const content = lines(
    request(span(1), 'a span'),
    { resourceSpans: [{ scopeSpans: [7] }, 'a resource'] },
    request(),
    {},
  );
  const { tasks, rejections, reading } = await readAll(memorySource('spans.jsonl', content));
  expect(tasks.size).toBe(1);
  expect(rejections.map(({ line, excerpt }) => [line, excerpt])).toEqual([
    [1, '"a span"'],
    [2, '"a resource"'],
    [2, '7'],
  ]);
  expect(reading.skipped).toEqual({ 'request without spans': 2 });
});
