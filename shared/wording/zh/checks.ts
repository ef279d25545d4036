import type { checks as english } from '../en/checks.ts';

export const checks: Record<keyof typeof english, string> = {
  'rule.check-failed': 'check-failed',
  'finding.check-failed': 'check-failed',
  'remark.check-failed': 'check-failed',
  'remark.check-failed-short': 'check-failed',
  'concern.check-failed': 'check-failed',
  'advice.check-failed': 'check-failed',
};
