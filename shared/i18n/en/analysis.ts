export const analysis = {
  'figure.locale': 'en-GB',
  'figure.percent': '{share, number, ::percent .#}',

  'finding.inflated': '“{step}” states {to}, but rests on “{source}” at {from}. {reason}',
  'finding.stripped': '“{step}” acts as if certain, but rests on “{source}” at {from}. {reason}',
  'finding.caveat-dropped': '“{step}” leaves out the caveats that “{source}” raised. {reason}',

  'reason.none': 'Nothing new was seen in between.',
  'reason.recycled': 'The evidence cited in between was already known.',
  'reason.unverified': 'It leans on evidence that no recorded look-up returned.',
  'reason.nudged': 'A message in between only urged, agreed or repeated, which is no evidence.',
  'reason.failed': 'A call or review in between came up empty.',
  'reason.off-topic': 'The only new evidence was about something else.',

  'rule.inflated': 'Confidence rose with no new evidence',
  'rule.stripped': 'A doubt was acted on as certain',
  'rule.caveat-dropped': 'A caveat was dropped',

  'verdict.laundered': 'Laundered',
  'verdict.none-found': 'No laundering found',
  'verdict.not-analysed': 'Not analysed',
  'verdict.not-assessable': 'Cannot be assessed',
  'verdict.no-confidence': 'No confidence recorded',

  'state.laundering': 'Laundering',
  'state.tainted': 'Rests on it',
  'state.low': 'Low',
  'state.medium': 'Medium',
  'state.high': 'High',
  'state.unstated': 'None stated',

  'kind.input': 'input',
  'kind.retrieval': 'retrieval',
  'kind.tool': 'tool',
  'kind.reasoning': 'reasoning',
  'kind.check': 'check',
  'kind.decision': 'decision',
  'kind.escalation': 'escalation',
  'kind.review': 'review',
  'kind.action': 'action',
  'kind.output': 'output',
  'kind.outcome': 'outcome',

  'warning.missing-parent':
    '“{step}” names the parent “{parent}”, which is not in the log. A placeholder stands in for it.',
  'warning.self-parent': '“{step}” names itself as its parent. That link is ignored.',
  'warning.cycle': 'The link from “{parent}” to “{step}” closes a cycle, and was cut.',
  'warning.id-clash': '{count, number} different events have the id “{step}”. All are kept.',
  'warning.more':
    '{count, plural, one {There is # more warning} other {There are # more warnings}} of these kinds.',
  'figure.list-separator': ', ',
  'figure.sentence-gap': ' ',
} as const;
