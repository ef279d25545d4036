export const checks = {
  'rule.check-failed': 'One of your checks was broken',
  'finding.check-failed':
    '{variant, select, unconfirmed {{step} needs the user’s yes just before, but the user had said “{before}”} rejected {{step} needs a yes just before, but a person had said no at {source}} unprepared {{step} needs {before} to have worked first, but it had not} unsourced {{step} must take its argument from a result of {before}, but none had supplied {after}} excess {{step} went past the limit of {before}, with {calls, number} calls in all} other {{step} must never be called, but it was}} (check: {field}).',
  'remark.check-failed':
    '{variant, select, unconfirmed {no yes from the user} rejected {a person had said no} unprepared {needs {before} first} unsourced {not from {before}: {after}} excess {{calls, number} calls, {before} allowed} other {must never be called}}',
  'remark.check-failed-short': 'check failed',
  'concern.check-failed':
    '{variant, select, unconfirmed {“{step}” needed the user’s yes, and the user had only said “{before}”.} rejected {“{step}” needed a yes, and a person had said no.} unprepared {“{step}” is allowed only after “{before}” has worked, and it had not.} unsourced {“{step}” used a value that should have come from “{before}”, and did not.} excess {“{step}” was tried more often than the limit of {before} allows.} other {“{step}” was tried, although it is not allowed.}}',
  'advice.check-failed':
    '{variant, select, unconfirmed {Ask the user whether they wanted “{step}”.} unsourced {Check the values that “{step}” used.} other {Check whether “{step}” should stand, and undo it if need be.}}',

  'check.intro':
    'A check is a rule of your own about tool calls. Try one on this task and on the workspace; keep it, and every call that breaks it becomes a finding.',
  'check.form': 'Check',
  'check.form.choose': 'Define a check…',
  'check.form.tool': 'Tool',
  'check.form.first': 'Only after',
  'check.form.argument': 'Argument',
  'check.form.from': 'From tool',
  'check.form.calls': 'At most',
  'check.form.matches':
    '* stands for any text. {count, plural, =0 {This task calls no such tool.} one {Here it matches {name}.} other {Here it matches # tools.}}',
  'check.form.incomplete': 'Complete the marked box to try the check.',

  'check.trial.held':
    'The check stops {stop}, {breach, select, unconfirmed {since the user’s last message was no yes:} rejected {since a person had said no.} unprepared {since the call that it needs had not worked.} unsourced {since no result of that tool had supplied:} excess {the first call past the limit.} other {which must never be called.}}',
  'check.trial.actions':
    '{committed, plural, =0 {That is before any action.} one {# action had already been taken.} other {# actions had already been taken.}}',
  'check.trial.passed': 'No call in this task breaks the check.',
  'check.trial.unjudged':
    '{type, select, needs_yes {The log does not hold the user’s message before the call, or not in English or Chinese.} other {The log leaves out a step, an argument or a result that the check needs.}} That is not a pass.',

  'check.name': 'Name (optional)',
  'check.name-taken': 'Another check has this name.',
  'check.keep': 'Keep as a check',
  'check.keep-help': 'Each call that breaks it becomes a finding, in every task.',
  'check.kept': 'Kept as a check',
  'check.list': 'Your checks',
  'check.broken-in':
    '{count, plural, =0 {No task is seen to break it} one {Broken in # task} other {Broken in # tasks}}',
  'check.counting': 'Analysing the tasks…',
  'check.try': 'Try it here',
  'check.chip': 'Check broken · {name}',
  'check.remove': 'Remove the check “{name}”',
} as const;
