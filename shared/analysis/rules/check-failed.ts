import type { RuleModule } from './rule.ts';

export const checkFailed: RuleModule<'check-failed'> = {
  name: 'check-failed',
  tier: 'check',
  find: () => [],
};
