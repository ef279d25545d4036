import type { runFindings as english } from '../en/run-findings.ts';

export const runFindings: Record<keyof typeof english, string> = {
  'rule.unbacked-claim': 'unbacked-claim',
  'finding.unbacked-claim': 'unbacked-claim',
  'remark.unbacked-claim': 'unbacked-claim',
  'remark.unbacked-claim-short': 'unbacked-claim',
  'concern.unbacked-claim': 'unbacked-claim',
  'advice.unbacked-claim': 'unbacked-claim',
  'rule.unsourced-value': 'unsourced-value',
  'finding.unsourced-value': 'unsourced-value',
  'remark.unsourced-value': 'unsourced-value',
  'remark.unsourced-value-short': 'unsourced-value',
  'concern.unsourced-value': 'unsourced-value',
  'advice.unsourced-value': 'unsourced-value',
  'rule.stalled': 'stalled',
  'finding.stalled': 'stalled',
  'remark.stalled': 'stalled',
  'remark.stalled-short': 'stalled',
  'concern.stalled': 'stalled',
  'advice.stalled': 'stalled',
};
