import { type Verdict, VERDICTS } from '../../analysis/finding.ts';

export const SHOWN_VERDICTS = [...VERDICTS, 'no-confidence', 'not-analysed'] as const;
export type ShownVerdict = (typeof SHOWN_VERDICTS)[number];

/**
 * “No confidence” is said only where it is true. A task may state one and still not be assessable,
 * and a task that gave no events may well record some.
 */
export function shownVerdict(task: {
  verdict: Verdict;
  events: number;
  statesConfidence: boolean;
}): ShownVerdict {
  if (task.events === 0) return 'not-analysed';
  return task.verdict === 'not-assessable' && !task.statesConfidence
    ? 'no-confidence'
    : task.verdict;
}
