import type { RuleModule } from './rule.ts';

export const unsourcedValue: RuleModule<'unsourced-value'> = {
  name: 'unsourced-value',
  tier: null,
  find: () => [],
};
