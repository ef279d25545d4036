export const otherFindings = {
  'rule.field-changed': 'A watched field changed',
  'finding.field-changed': '{step} changed {field} from “{before}” to “{after}”.',
  'remark.field-changed': '{field}: {before} → {after}',
  'remark.field-changed-short': 'field changed',
  'concern.field-changed': '“{step}” changed the {field} from “{before}” to “{after}”.',
  'advice.field-changed': 'Check whether the {field} should be “{before}” or “{after}”.',

  'rule.field-dropped': 'A watched field was dropped',
  'finding.field-dropped': '{step} dropped {field}, which was “{before}” at {source}.',
  'remark.field-dropped': '{field} dropped',
  'remark.field-dropped-short': 'field dropped',
  'concern.field-dropped': '“{step}” left the {field} out of the case.',
  'advice.field-dropped': 'Check whether the {field} would have changed the result.',

  'rule.gate-skipped': 'A gate was skipped',
  'finding.gate-skipped':
    '{variant, select, rejected {{step} went ahead although a person said no at {source}.} risky_source {{step} rests on {source}, which is high-risk, with no proper review in between.} other {{step} is high-risk, and went ahead with no proper review.}}',
  'remark.gate-skipped': 'no person approved this',
  'remark.gate-skipped-short': 'gate skipped',
  'concern.gate-skipped':
    '{variant, select, rejected {“{step}” went ahead although a person had said no.} other {“{step}” needed a person’s proper approval, and went ahead without it.}}',
  'advice.gate-skipped': 'Have a person review “{step}”, and undo it if need be.',

  'rule.rubber-stamp': 'Approved with hardly a look',
  'finding.rubber-stamp':
    '{step} was approved in {seconds, plural, one {# second} other {# seconds}}.',
  'remark.rubber-stamp': 'rubber stamp',
  'remark.rubber-stamp-short': 'rubber stamp',
  'concern.rubber-stamp': '“{step}” was approved too quickly for a real look.',
  'advice.rubber-stamp': 'Have “{step}” done again, with time to read the case.',

  'rule.review-timeout': 'A review was not completed',
  'finding.review-timeout': '{step} timed out or failed, so nobody gave an answer.',
  'remark.review-timeout': 'review not completed',
  'remark.review-timeout-short': 'no answer',
  'concern.review-timeout': 'Nobody completed “{step}”.',
  'advice.review-timeout': 'Have a person complete “{step}”.',

  'rule.retry-loop': 'The same call was repeated',
  'finding.retry-loop': '{step} was called {calls, number} times with the same input.',
  'remark.retry-loop': 'same call {calls, number} times',
  'remark.retry-loop-short': 'retry loop',
  'concern.retry-loop': '“{step}” was tried {calls, number} times in exactly the same way.',
  'advice.retry-loop':
    'Find out why “{step}” had to be repeated, and whether it took effect twice.',

  'rule.unasserted-write': 'A write was never checked',
  'finding.unasserted-write': '{step} wrote to {field}, which no check covers.',
  'remark.unasserted-write': 'unchecked write: {field}',
  'remark.unasserted-write-short': 'unchecked write',
  'concern.unasserted-write': '“{step}” changed something that was never checked afterwards.',
  'advice.unasserted-write': 'Check what “{step}” changed.',

  'figure.quoted-step': '“{step}”',
} as const;
