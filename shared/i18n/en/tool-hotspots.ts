export const toolHotspots = {
  'tools.headline.tool':
    '{failed, number} of the {of, number} runs that call “{name}”{unknown, plural, =0 {} other { and have an outcome}} failed, against {others, number} of the other {ofOthers, number}.',
  'tools.headline.error':
    'The commonest error, “{pattern}”, occurs {count, plural, one {once} other {# times}}{count, plural, =1 {} other { in {tasks, plural, one {one run} other {# runs}}}}.',
  'tools.headline.finding':
    'The commonest finding, in {tasks, plural, one {one run} other {# runs}}, is “{what}”, at “{tool}”.',
  'tools.headline.difference':
    'The commonest difference, in {tasks, plural, one {one run} other {# runs}}, is at “{tool}”: {what}.',
  'tools.headline.no-errors':
    'No error is recorded in {calls, plural, one {the one call} other {# calls}} of {tools, plural, one {one tool} other {# tools}}.',
  'tools.no-confidence': 'No confidence is recorded, so laundering cannot be assessed.',
  'tools.no-text': '(no error text)',
  'tools.no-text-timeout': '(timed out, no error text)',

  'tools.title.laundering': 'Laundering',
  'tools.title.tools': 'Tools',
  'tools.title.errors': 'Errors',
  'tools.title.findings': 'Other findings',
  'tools.title.differences': 'Differences',
  'tools.row.tools': 'Tool',
  'tools.row.errors': 'Error',
  'tools.row.findings': 'Finding',
  'tools.row.differences': 'Difference',
  'tools.note.tools':
    '▲ Its runs clearly fail more often than the others. That does not make the tool the cause: harder tasks may need it.',
  'tools.note.tools-alike':
    'No tool’s runs clearly fail more often than the others, and a gap would not show cause. Ranked by errors.',
  'tools.note.tools-no-outcomes':
    'Ranked by the lowest error rate that the counts support, then by calls.',
  'tools.note.errors': 'Grouped by message. “…” stands for a value, such as a number or an id.',
  'tools.note.findings': 'Ranked by runs. A finding is a reason to look, not proof of an error.',
  'tools.note.differences':
    'A difference is where the harm happened, not always its cause. Runs that ended well are counted apart.',

  'tools.calls': 'Calls',
  'tools.times': 'Times',
  'tools.count': '{count, number}',
  'tools.figure.runs': 'Runs',
  'tools.figure.errors': 'Calls with an error',
  'tools.figure.failed': 'Its runs that failed',
  'tools.figure.failed-others': 'Other runs that failed',
  'tools.figure.ended-well': 'Ended well',
  'tools.failed-hint': 'Among runs whose outcome is known.',
  'tools.runs-hint': 'Runs that failed, or whose outcome is not known.',
  'tools.fails-more': 'Clearly more often than the other runs',
  'tools.minor': 'not ranked',
  'tools.more-tools': '{names} and {count, number} more',
  'tools.bracketed': '({detail})',
  'tools.name-with-detail': '{name} ({detail})',
  'tools.with-detail': '{what}: {detail}',
  'tools.difference.expected.changed':
    '{argument, select, _ {arguments} other {{argument}}} not as expected',
  'tools.difference.expected.extra': 'called, but not expected',
  'tools.difference.expected.missing': 'expected, but not called',
  'tools.difference.passing.changed':
    '{argument, select, _ {arguments} other {{argument}}} not as in passing runs',
  'tools.difference.passing.extra': 'called, unlike in passing runs',
  'tools.difference.passing.missing': 'called less than in passing runs',

  'tools.comparison': '{title}: did it change?',
  'tools.on-neither-side': 'None occurs on either side.',
  'tools.measure': 'What to compare',
  'tools.compared.tools': 'Each rate is the share of the tool’s calls with an error.',
  'tools.compared.errors': 'Each rate is the share of runs with the error.',
  'tools.compared.findings': 'Each rate is the share of runs with the finding.',
  'tools.compared.differences':
    'Each rate is the share of runs that have the difference and did not end well, among those with something to compare with.',

  'tools.cli.table': 'print this table as CSV (default with --csv: laundering)',
  'tools.cli.more':
    '{count, plural, one {# more row is} other {# more rows are}} given by --table {table}.',
} as const;
