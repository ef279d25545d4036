export const runFindings = {
  'rule.unbacked-claim': 'A claim that no call backs',
  'finding.unbacked-claim':
    '{step} says “{after}”, but {variant, select, failed {{source} failed} other {no call did that}}.',
  'remark.unbacked-claim':
    '{variant, select, failed {says done; the call failed} other {says done; no call did it}}',
  'remark.unbacked-claim-short': 'unbacked claim',
  'concern.unbacked-claim':
    'The user was told “{after}”, but {variant, select, failed {the attempt, “{source}”, had failed} other {nothing in the record shows it being done}}.',
  'advice.unbacked-claim':
    'Check whether this really happened: “{after}”. If not, do it, or tell the user.',

  'rule.unsourced-value': 'A value with no source',
  'finding.unsourced-value':
    '{step} was given “{after}”{variant, select, whole {} other { as {field}}}, which no earlier prompt, input or result supplied.',
  'remark.unsourced-value': 'no source: {after}',
  'remark.unsourced-value-short': 'no source',
  'concern.unsourced-value':
    '“{step}” used “{after}”{variant, select, whole {} other { as the {field}}}. Nobody had given that, and it had not been looked up, so it may be made up.',
  'advice.unsourced-value': 'Check whether “{after}” is right.',

  'rule.stalled': 'The same message was repeated',
  'finding.stalled':
    '{step} is one of {calls, number} nearly identical messages with no action in between: “{after}”.',
  'remark.stalled': 'same message {calls, number} times',
  'remark.stalled-short': 'stalled',
  'concern.stalled':
    'Nearly the same thing was said {calls, number} times, and nothing was done in between: “{after}”',
  'advice.stalled': 'Find out what held things up, and whether a person should have taken over.',
} as const;
