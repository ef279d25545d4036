export const hotspots = {
  'view.hotspots': 'Hotspots',
  'hotspots.headline': 'Look first at “{name}”. Its laundering rate is {rate}.',
  'hotspots.headline-versions':
    'Look first at “{name}”. Its laundering rate is {rate}, and clearly {change, select, lower {lower} other {higher}} in version {second} than in {first}.',
  'hotspots.headline-since':
    'Look first at “{name}”. Its laundering rate is {rate}, and clearly {change, select, lower {lower} other {higher}} since {time}.',
  'hotspots.headline-mended':
    '“{mended}” ranks worst overall, but is clearly lower {side}. Now look first at “{name}”, whose laundering rate is {rate}.',
  'hotspots.in-version': 'in version {second} than in {first}',
  'hotspots.in-period': 'since {time}',
  'hotspots.headline-none':
    'No laundering was found in the {of, plural, one {# step} other {# steps}} that could be assessed, out of {steps, number}.',
  'hotspots.headline-blind': 'Cannot tell: no step here could be assessed for laundering.',
  'hotspots.empty': 'No task matches these filters',
  'hotspots.nothing-ranked':
    'There is nothing to rank. A step can be assessed when something before it records a confidence or a caveat, and it states a confidence or commits.',
  'hotspots.pair': '{source} → {name}',
  'hotspots.of-agent': '{name} ({agent})',
  'hotspots.count-of': '{count, number} of {of, number}',
  'hotspots.all-steps': 'All steps',

  'hotspots.lead': '{figure} · {name}',
  'hotspots.lead-within': '{figure} · {name} · {side}',
  'hotspots.figure.steps': 'Steps',
  'hotspots.figure.stated': 'States a confidence',
  'hotspots.figure.assessable': 'Assessable',
  'hotspots.figure.flagged': 'Flagged',
  'hotspots.figure.committed': 'Acted on',
  'hotspots.figure.wrong-flagged': 'Wrong when flagged',
  'hotspots.figure.wrong-unflagged': 'Wrong when not flagged',
  'hotspots.tile.flagged': 'Assessable steps flagged',
  'hotspots.tile.stated': 'Steps that state a confidence',

  'hotspots.ranking': 'Where doubt is lost',
  'hotspots.ranking-note':
    'Ranked by the lowest rate that the counts support, so one unlucky run does not come first. A flag is a reason to look, not proof of an error.',
  'hotspots.by': 'Group by',
  'hotspots.by.step': 'Step',
  'hotspots.by.agent': 'Agent and step',
  'hotspots.by.pair': 'Source → step',
  'hotspots.flagged-hint': 'Laundering findings among the steps where one could have been seen.',
  'hotspots.rise': 'Typical rise',
  'hotspots.rise-hint': 'The median, over the findings that state both confidences.',
  'hotspots.points': '{points, number, ::sign-always precision-integer} points',
  'hotspots.committed-hint':
    'Findings that a decision, action or output rests on. It cannot be told where the log marks no such step.',
  'hotspots.wrong-hint': 'Among assessable steps, by the step’s own label, else its task’s.',
  'hotspots.trend': 'Trend',
  'hotspots.trend-point': 'From {time}: {rate}',
  'hotspots.reasons': 'Reasons',
  'hotspots.reason.none': '{count, number} with nothing new',
  'hotspots.reason.recycled': '{count, number} on recycled evidence',
  'hotspots.reason.unverified': '{count, number} on unverified evidence',
  'hotspots.reason.nudged': '{count, number} after a message with no new facts',
  'hotspots.reason.failed': '{count, number} after an empty look-up',
  'hotspots.reason.off-topic': '{count, number} on off-topic evidence',

  'hotspots.pipeline': 'Pipeline',
  'hotspots.pipeline-omitted':
    'The worst and busiest hand-offs are drawn. Left out: {nodes, plural, =0 {} one {# step and } other {# steps and }}{handOffs, plural, one {# hand-off} other {# hand-offs}}.',
  'hotspots.legend.laundering': 'Laundered here',
  'hotspots.legend.traffic': 'Wider is busier',
  'hotspots.legend.blind': 'Cannot tell',
  'hotspots.none-found': 'none found',
  'hotspots.not-judged': 'not judged',
  'hotspots.agents': '{count, plural, one {# agent} other {# agents}}',
  'hotspots.node-title': '{name}. Flagged: {status}.',
  'hotspots.hand-off-title':
    '{from} → {to}, {traffic, plural, one {once} other {# times}}. Flagged: {rate}.',

  'hotspots.comparison': 'Did it change?',
  'hotspots.comparison-note':
    'A change is clear when its 95% interval leaves out zero. Among many rows, about one in twenty will look clear by chance, and the two sides may have been given different work.',
  'hotspots.comparison-none':
    'To see whether a fix worked, record a “version” or a “timestamp” on the events.',
  'hotspots.compare': 'Compare',
  'hotspots.compare.versions': 'Versions',
  'hotspots.compare.periods': 'Periods',
  'hotspots.first-version': 'First version',
  'hotspots.second-version': 'Second version',
  'hotspots.swap': 'Swap the two versions',
  'hotspots.empty-version':
    'There is no task of version {version} in view, so it cannot be compared.',
  'hotspots.empty-before': 'No task here began before {time}, so the periods cannot be compared.',
  'hotspots.empty-from':
    'No task here began at or after {time}, so the periods cannot be compared.',
  'hotspots.split-day': 'First day of the second period (UTC)',
  'hotspots.before': 'Before {time}',
  'hotspots.from': 'From {time}',
  'hotspots.change': 'Change',
  'hotspots.change.lower': 'Clearly lower',
  'hotspots.change.higher': 'Clearly higher',
  'hotspots.change.unclear': 'No clear difference',
  'hotspots.change.cannot-tell': 'Cannot tell: one side has nothing to assess',
  'hotspots.gap':
    '{difference, number, ::sign-except-zero .0} points ({low, number, ::sign-except-zero .0} to {high, number, ::sign-except-zero .0})',

  'hotspots.coverage': 'Coverage',
  'hotspots.coverage-note':
    'Where nothing could be assessed, the absence of findings says nothing. A step can be assessed when it states a confidence or commits, and something before it records a confidence or a caveat.',
  'hotspots.sight': 'Could laundering be seen?',
  'hotspots.sight.no-confidence': 'Cannot tell: no confidence recorded',
  'hotspots.sight.nothing-upstream': 'Cannot tell: nothing stated before it',
  'hotspots.sight.partial': 'In some runs',
  'hotspots.sight.full': 'In every run',
  'hotspots.sight.exempt': 'This kind is never flagged',

  'hotspots.help': 'rank where tasks go wrong: laundering, tools, errors, findings and differences',
  'hotspots.cli.by': 'group by step name, by agent and step, or by source and step',
  'hotspots.cli.compare': 'set two versions side by side (default: the latest two)',
  'cli.help.compare-at': 'set the tasks before this time beside those from it on',
  'hotspots.cli.two-versions': 'Give two different versions, with a comma between them.',
  'hotspots.cli.blind':
    'Laundering cannot be seen at {count, plural, one {# step that records} other {# steps that record}} no confidence: {names}',
} as const;
