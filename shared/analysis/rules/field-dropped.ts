import { ensure } from '../../base/maps.ts';
import { Nearest } from '../graph/nearest.ts';
import { fieldOf, quoteField, stepsWithFields, watchedFields } from '../steps/fields.ts';
import type { Found } from '../steps/found.ts';
import type { LabelledStep } from '../steps/labelled-step.ts';
import type { RuleModule } from './rule.ts';

export const fieldDropped: RuleModule<'field-dropped'> = {
  name: 'field-dropped',
  tier: 'source',

  find({ steps, settings }) {
    const withFields = stepsWithFields(steps);
    if (withFields.length < 2) return [];

    const watched = watchedFields(steps, settings);
    const found: Found[] = [];
    for (const [step, before] of new Nearest(steps).among(withFields)) {
      for (const [field, source] of droppedFields(steps, step, before))
        if (watched.has(field)) found.push({ step, source, field });
    }
    return found;
  },

  quote: ({ source, field }, steps) => ({ before: quoteField(steps[source!]!, field!) }),
};

/** Each with the latest ancestor that had it. A step that has half or less was never passing the case on. */
function droppedFields(
  steps: readonly LabelledStep[],
  step: number,
  before: readonly number[],
): Map<string, number> {
  const dropped = new Map<string, number>();
  for (const source of before.toReversed()) {
    const fields = Object.keys(steps[source]!.event.fields!);
    const missing = fields.filter((field) => fieldOf(steps[step]!, field) === undefined);
    if (missing.length * 2 < fields.length)
      for (const field of missing) ensure(dropped, field, () => source);
  }
  return dropped;
}
