import { Nearest } from '../graph/nearest.ts';
import {
  fieldOf,
  stepsByField,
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

    for (const [field, carriers] of stepsByField(steps)) {
      if (!watched.has(field)) continue;
      const first = fieldOf(steps[carriers[0]!]!, field);
      if (carriers.every((carrier) => fieldOf(steps[carrier]!, field) === first)) continue;
      const nearestCarriers =
        carriers.length === withFields.length
          ? (amongAll ??= nearest.among(withFields))
          : nearest.among(carriers);
      for (const [step, before] of nearestCarriers) {
        const value = fieldOf(steps[step]!, field)!;
        const source = before.at(-1);
        if (source === undefined || steps[step]!.kind === 'review') continue;
        if (!before.some((carrier) => sameValue(fieldOf(steps[carrier]!, field), value)))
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
