import type { AnalysedTask } from '../../../../shared/analysis/analyse.ts';
import { scoresOf } from '../../../../shared/analysis/steps/outcome.ts';

/** A longer text is a judge's comment, not a label. */
const LONGEST_VALUE = 100;

/** Each score's name, and its value as JSON. */
export function scoreRows({ steps }: AnalysedTask): [string, string][] {
  return [...scoresOf(steps)]
    .filter(([, value]) => String(value).length <= LONGEST_VALUE)
    .map(([name, value]) => [name, JSON.stringify(value)]);
}
