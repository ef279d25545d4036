export const suites = {
  'suites.suite': 'Suite',
  'suites.by-suite': 'By suite',
  'suites.unnamed': 'Unnamed suite',
  'suites.headline': 'These runs belong to {count, number} suites, and each is measured alone.',
  'suites.sentence': '{suite}: {sentence}',
  'suites.item': 'item {id} of {suite}',
  'suites.each-run': 'Open a run',
  'suites.open-run':
    'Open {id}, {outcome, select, true {which ended well} false {which ended badly} other {whose outcome is not known}}',
  'suites.more-runs': '+{count, number}',

  'scores.outcome': 'Outcome',
  'scores.outcome-help':
    'A score can say whether a task ended well. A task without it keeps the outcome in its log, if any. Your own word on a task comes first.',
  'scores.as-logged': 'As logged',
  'scores.condition': 'Ends well when it is',
  'scores.yes': 'true, yes or 1',
  'scores.no': 'false, no or 0',
  'scores.at_least': 'at least',
  'scores.at_most': 'at most',
  'scores.between': 'between',
  'scores.equals': 'equal to',
  'scores.values': '{tasks, plural, one {# task has} other {# tasks have}} it: {values}.',
  'scores.range':
    '{tasks, plural, one {# task has} other {# tasks have}} it, from {least, number} to {most, number}.',
  'scores.absent': 'No task in this workspace has this score.',
  'scores.effect':
    '{passed, number} would pass and {failed, number} would fail{unread, plural, =0 {} other {; # cannot be judged this way}}.',
  'scores.needed':
    '{condition, select, equals {Give the value that passes.} between {Give two numbers, the lower first.} other {Give a number, such as 0.5.}}',
} as const;
