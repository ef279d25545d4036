import type { RuleModule } from './rule.ts';

export const stalled: RuleModule<'stalled'> = {
  name: 'stalled',
  tier: 'loop',
  find: () => [],
};
