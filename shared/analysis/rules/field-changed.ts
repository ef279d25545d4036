import { Nearest } from '../graph/nearest.ts';
import {
  fieldOf,
  holdersByField,
  quoteField,
  sameValue,
  stepsWithFields,
  watchedFields,
} from '../steps/fields.ts';
import type { Found } from '../steps/found.ts';
import type { RuleModule } from './rule.ts';

export const fieldChanged: RuleModule<'field-changed'> = {
  name: 'field-changed',
  tier: 'source',

  find({ steps, settings }) {
    const withFields = stepsWithFields(steps);
    if (withFields.length < 2) return [];

    const nearest = new Nearest(steps);
    const watched = watchedFields(steps, settings);
    const found: Found[] = [];
    let amongAll: ReturnType<Nearest['among']> | undefined;

    for (const [field, holders] of holdersByField(steps)) {
      if (!watched.has(field)) continue;
      const first = fieldOf(steps[holders[0]!]!, field);
      if (holders.every((holder) => fieldOf(steps[holder]!, field) === first)) continue;
      const nearestHolders =
        holders.length === withFields.length
          ? (amongAll ??= nearest.among(withFields))
          : nearest.among(holders);
      for (const [step, before] of nearestHolders) {
        const value = fieldOf(steps[step]!, field)!;
        const source = before.at(-1);
        if (source === undefined || steps[step]!.kind === 'review') continue;
        if (!before.some((holder) => sameValue(fieldOf(steps[holder]!, field), value)))
          found.push({ step, source, field });
      }
    }
    return found;
  },

  quote: ({ step, source, field }, steps) => ({
    before: quoteField(steps[source!]!, field!),
    after: quoteField(steps[step]!, field!),
  }),
};
