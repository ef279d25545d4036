import { applyCheck, quoteBreach } from '../checks/apply-check.ts';
import { checkName } from '../../model/settings/check.ts';
import type { RuleModule } from './rule.ts';

export const checkFailed: RuleModule<'check-failed'> = {
  name: 'check-failed',
  tier: 'check',
  find: ({ steps, settings }) =>
    settings.checks.flatMap((check) =>
      applyCheck(steps, check).breaches.map((breach) => ({ ...breach, field: checkName(check) })),
    ),
  quote: quoteBreach,
};
