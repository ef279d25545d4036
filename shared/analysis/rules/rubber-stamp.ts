import { reviewSeconds } from '../steps/labelled-step.ts';
import type { RuleModule } from './rule.ts';

export const rubberStamp: RuleModule<'rubber-stamp'> = {
  name: 'rubber-stamp',
  tier: 'check',
  concernsReview: true,
  find: ({ steps }) =>
    steps.flatMap(({ kind, cameUpEmpty, event }, step) =>
      kind === 'review' && cameUpEmpty && event.status === 'ok'
        ? { step, source: null, seconds: reviewSeconds(event) }
        : [],
    ),
};
