import type { RuleModule } from './rule.ts';

export const reviewTimeout: RuleModule<'review-timeout'> = {
  name: 'review-timeout',
  tier: 'check',
  concernsReview: true,
  find: ({ steps }) =>
    steps.flatMap(({ kind, event }, step) =>
      kind === 'review' && event.status !== 'ok' ? { step, source: null } : [],
    ),
};
