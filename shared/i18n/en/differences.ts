const NEAREST =
  '{references, plural, one {the run of this item that ended well} other {the nearest of # runs that ended well}}';
const EVERY =
  '{references, plural, one {the run of this item that ended well} other {each of the # runs that ended well}}';
const THE_RUNS =
  '{references, plural, one {the run of this item that ended well} other {the # runs of this item that ended well}}';
const WAS = '{wanted, plural, one {was} other {were}}';

export const differences = {
  'difference.changed': `{step} sent {field} {got} where {against, select, expected {{want} ${WAS} expected} other {${NEAREST} sent {want}}}.`,
  'difference.added': `{step} also sent {field} {got}, which {against, select, expected {was not expected} other {${NEAREST} did not}}.`,
  'difference.omitted': `{step} left out {field} {want}, which {against, select, expected {${WAS} expected} other {${NEAREST} sent}}.`,
  'difference.extra': `{further, select, true {A further} other {The}} call of {step}{given, select, true { with {got}} other {}} {against, select, expected {was not expected} other {was not made in ${THE_RUNS}}}.`,
  'difference.missing': `{against, select, expected {A call of {tool}{given, select, true { with {want}} other {}} was expected, but not made} other {A call of {tool} is missing, which ${EVERY} made}}.`,
  'difference.failed': `{step} {against, select, expected {was expected, but} other {worked in ${EVERY}, but here it}} failed{count, plural, one {} other { # times}}.`,
  'difference.last-error': 'It ended with “{error}”.',
  'difference.both-from':
    'Both were in {call, select, true {the result of {source}} other {what came in at {source}}}.',
  'difference.want-from':
    'That was in {call, select, true {the result of {source}} other {what came in at {source}}}.',
  'difference.more-arguments':
    '{count, plural, one {# more argument differs} other {# more arguments differ}}.',
  'difference.more-calls':
    '{count, plural, one {# more call differs} other {# more calls differ}}.',
  'difference.none': `Its actions do not differ from {against, select, expected {those expected} other {${THE_RUNS}}}, so look at what it said.`,
  'difference.agree-changed':
    '{references, plural, one {The one run of this item that ended well} other {The nearest of the # runs that ended well}} also sent {want}.',
  'difference.agree-extra':
    '{references, plural, one {The one run of this item that ended well never called it} other {None of the # runs that ended well called it}}.',
  'difference.agree-missing':
    '{references, plural, one {The one run of this item that ended well} other {Each of the # runs that ended well}} made such a call.',
  'difference.title':
    '{against, select, expected {Differs from what was expected} other {Differs from the runs that ended well}}',
  'difference.quiet': 'The run ended well all the same.',
  'difference.not-cause':
    'A difference shows where the harm happened. The cause is often in an earlier message.',
  'difference.proposed': 'The agent proposed it in {step}.',
  'difference.proposed-in': 'The agent proposed it in this message: “{text}”',
  'difference.proposed-here': 'Here the agent proposed what {step} then sent.',
  'difference.column': '{against, select, expected {expected} other {ended well}}',
  'difference.same': 'same',
  'difference.not-sent': 'not sent',
  'difference.nothing': 'none',
  'difference.arguments-changed':
    'Also, as sent ≠ {against, select, expected {expected} other {in that run}}: {text}',
  'difference.arguments-missing':
    '{against, select, expected {Expected} other {In one of those runs}}: {text}',
  'difference.compare':
    '{named, select, true {Compare} other {Compare with a run that ended well}}',
  'difference.two-sentences': '{one} {two}',
  'difference.used-parts': 'The parts that were used, or should have been.',
  'difference.step': 'step {number}',
  'difference.heading': 'What differs',
  'difference.others': 'Other differences',
  'difference.ended-here': 'The run came to its end here instead.',

  'difference.remark.changed':
    '≠ {against, select, expected {expected {want}} other {{want} in a run that ended well}}',
  'difference.remark.added': '≠ one {field} too many',
  'difference.remark.extra':
    '≠ {against, select, expected {not expected} other {in no run that ended well}}',
  'difference.remark.missing': '≠ missing: {tool}',
  'difference.remark.failed':
    '≠ {against, select, expected {was expected to work} other {worked in the runs that ended well}}',
  'difference.remark.short': '≠ differs',

  'difference.list.id':
    '{against, select, expected {{got} sent, {want} expected} other {{got} sent, not {want}}}',
  'difference.list.value': '{field} {got}, not {want}',
  'difference.list.field': '{field}{more, plural, =0 { differs} other { and # more differ}}',
  'difference.list.extra': 'Extra: {name}',
  'difference.list.missing': 'Missing: {name}',

  'difference.total':
    '{count, plural, one {# task that did not end well differs} other {# tasks that did not end well differ}} from the expected actions, or from the runs of the same item that did.',
} as const;
