export const pipelineMap = {
  'map.start': 'Start',
  'map.end': 'End',
  'map.times': '{traffic, number}×',
  'map.runs': '{runs, plural, one {# run} other {# runs}}',
  'map.not-judged': 'not judged',
  'map.part': '{name}, {traffic, plural, one {once} other {# times}}.',
  'map.part-measured': '{name}, {traffic, plural, one {once} other {# times}}. {measure}: {rate}.',

  'map.measure': 'Colour by',
  'map.measure.flagged': 'Laundering',
  'map.measure.failed': 'Errors',
  'map.measure.wrong': 'Ended badly',
  'map.measure.findings': 'Other findings',
  'map.figure.flagged': 'Flagged',
  'map.figure.failed': 'Errors',
  'map.figure.wrong': 'Runs that ended badly',
  'map.figure.findings': 'Other findings',

  'map.level.high': '▲ Clearly above the overall {usual}',
  'map.level.some':
    '{measure, select, flagged {Some laundering} failed {Some errors} wrong {Above {usual}, perhaps by chance} other {Some findings}}',
  'map.level.none': '{measure, select, wrong {At or below {usual}} other {None found}}',
  'map.level.unknown': 'Cannot tell',
  'map.wider': 'Wider is busier',

  'map.detail': 'How much to show',
  'map.fewer': 'Show fewer',
  'map.more': 'Show more',
  'map.shown':
    '{handOffs, number} of {allHandOffs, plural, one {# hand-off} other {# hand-offs}} · {share} of traffic · {nodes, number} of {allNodes, plural, one {# step} other {# steps}}',
  'map.shown-steps':
    '{nodes, number} of {allNodes, plural, one {# step} other {# steps}} · {share} of traffic',
  'map.keys': 'Arrow keys move between steps and hand-offs. Enter opens their runs.',

  'map.about.flagged':
    'Each card gives how often the step ran, and its laundering rate where it could be assessed.',
  'map.about.failed': 'Each card gives how often the step ran, and how often it failed.',
  'map.about.wrong':
    'Each card gives the runs through the step whose outcome is known, and the share that ended badly. That does not show cause.',
  'map.about.findings':
    'Each card gives how often the step ran, and how often it had a finding other than laundering.',
  'map.about.nothing': 'Each card gives how often the step ran.',
  'map.no-hand-offs': 'No step hands off to another.',
  'map.looks-through':
    'Messages and scratchpads are left out, so an arrow shows which call came next.',
  'map.message-apart': 'Those that stand out are drawn apart, with no arrows.',
} as const;
