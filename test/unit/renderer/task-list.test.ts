import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  refineTaskFilter,
  setTaskFilter,
  useTaskFilter,
} from '../../../renderer/core/filter-store.ts';
import { listGeometry, ROW_HEIGHT } from '../../../renderer/workspace/task-list/list-geometry.ts';
import { verdictLine } from '../../../renderer/workspace/task-list/verdict-line.ts';
import { wordsFor } from '../../../shared/i18n/words.ts';

test('any row of any list can be scrolled wholly into view, in a box that a browser can hold', async () => {
  const share = fc.oneof(fc.constantFrom(0, 1), fc.double({ min: 0, max: 1, noNaN: true }));
  const rowCounts = fc.oneof(
    fc.integer({ min: 1, max: 200 }),
    fc.integer({ min: 80_000, max: 1_000_000 }),
  );
  await fc.assert(
    fc.property(
      rowCounts,
      fc.integer({ min: 200, max: 2000 }),
      share,
      share,
      (rows, viewport, from, to) => {
        const index = Math.round((rows - 1) * to);
        const { height } = listGeometry(rows, viewport, 0);
        const furthest = Math.max(0, height - viewport);
        const wanted = listGeometry(rows, viewport, Math.round(furthest * from)).scrollToShow(
          index,
        );
        const scrolled = Math.min(furthest, wanted);
        const { first, end, topOf } = listGeometry(rows, viewport, scrolled);

        expect(height).toBeLessThan(2 ** 25 / 4);
        expect(end - first).toBeLessThan(40);
        expect(first <= index && index < end).toBe(true);
        expect(topOf(index)).toBeGreaterThanOrEqual(scrolled);
        expect(topOf(index) + ROW_HEIGHT).toBeLessThanOrEqual(scrolled + viewport);
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  [{ worst: { rule: 'inflated', from: 0.55, to: 0.93 } }, 'Laundered, 55% → 93%', 'laundering'],
  [{ worst: { rule: 'inflated', from: 0, to: 0.1 } }, 'Laundered, 0% → 10%', 'laundering'],
  [{ worst: { rule: 'stripped', from: 0.6, to: null } }, '60% acted on as certain', 'laundering'],
  [{ worst: { rule: 'caveat-dropped', from: 0.9, to: 0.9 } }, 'Caveat dropped', 'laundering'],
  [{ lowSteps: 1, escalated: true }, 'Low confidence, escalated', 'low'],
  [{ lowSteps: 1 }, 'Low confidence', 'low'],
  [{ verdict: 'none-found', escalated: true }, 'No laundering found', 'high'],
  [{ verdict: 'not-assessable', eventsWithConfidence: 0 }, 'No confidence recorded', 'unstated'],
  [{ verdict: 'not-assessable', eventsWithConfidence: 1 }, 'Cannot be assessed', 'unstated'],
  [{ verdict: 'not-assessable', events: 0 }, 'Not analysed', 'unstated'],
  [{ events: 0, tooLarge: { key: 'engine.taskTooLarge' } }, 'Too large to analyse', 'low'],
])('the verdict line of %j reads “%s”', (summary, text, tone) => {
  const line = verdictLine({ worst: null, lowSteps: 0, escalated: false, ...summary });
  expect([wordsFor('en').say(line.text), line.tone]).toEqual([text, tone]);
});

test('an emptied condition leaves the filter, and the others stay', () => {
  setTaskFilter({ text: 'claim', verdicts: ['laundered'], agent: 'Intake', importId: 0 });
  refineTaskFilter({ text: '', verdicts: [], agent: undefined });
  expect(useTaskFilter.getState().filter).toStrictEqual({ importId: 0 });
});
