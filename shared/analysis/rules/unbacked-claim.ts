import type { RuleModule } from './rule.ts';

export const unbackedClaim: RuleModule<'unbacked-claim'> = {
  name: 'unbacked-claim',
  tier: 'claim',
  find: () => [],
};
