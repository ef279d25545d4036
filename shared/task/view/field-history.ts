import type { AnalysedTask } from '../../analysis/analyse.ts';
import { fieldOf, stepsByField, sameValue, watchedFields } from '../../analysis/steps/fields.ts';
import type { Json } from '../../base/json.ts';
import { listAt } from '../../base/maps.ts';
import { firstAtLeast } from '../../base/set-search.ts';
import { gistOf } from '../../base/text.ts';

/** One field's value along task order. */
export interface FieldHistory {
  name: string;
  watched: boolean;
  /** The steps at which it takes a new value, or is dropped. */
  steps: number[];
  /** Beside `steps`: the start of each value, or null where it was dropped. */
  values: (string | null)[];
}

const MOST_FIELDS = 300;

/** Watched fields first. */
export function fieldHistories({
  steps,
  settings,
  findings,
  dismissed,
}: AnalysedTask): FieldHistory[] {
  const watched = watchedFields(steps, settings);
  const drops = new Map<string | undefined, number[]>();
  for (const finding of [...findings, ...dismissed])
    if (finding.rule === 'field-dropped') listAt(drops, finding.field).push(finding.step);

  return [...stepsByField(steps)]
    .sort(([a], [b]) => Number(watched.has(b)) - Number(watched.has(a)))
    .slice(0, MOST_FIELDS)
    .map(([name, carriers]) => {
      const history: FieldHistory = { name, watched: watched.has(name), steps: [], values: [] };
      let latest: Json | undefined;
      for (const step of [...carriers, ...(drops.get(name) ?? [])].sort((a, b) => a - b)) {
        const value = fieldOf(steps[step]!, name);
        if (sameValue(value, latest)) continue;
        latest = value;
        history.steps.push(step);
        history.values.push(value === undefined ? null : gistOf(value));
      }
      return history;
    });
}

/** Which entry of the history holds at the step; -1 before the first. */
export function entryAt(history: FieldHistory, step: number): number {
  return firstAtLeast(history.steps, step + 1) - 1;
}
