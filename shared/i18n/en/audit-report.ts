export const auditReport = {
  'audit-report.kind': 'Audit report',
  'audit-report.title': 'Confidence laundering hotspots',
  'audit-report.title-any': 'Where the tasks go wrong',
  'audit-report.counts':
    '{tasks, plural, one {# task} other {# tasks}}, {steps, plural, one {# step} other {# steps}}',
  'audit-report.period': '{from} to {to}',
  'audit-report.filtered': 'A filter is in force. It is given under “Scope and limits”.',
  'audit-report.laundering':
    'A step is flagged for laundering when it is surer than the steps that it rests on, or drops their doubts, with no new evidence.',
  'audit-report.interval': '({interval})',
  'audit-report.intervals': 'The range in brackets after each rate is its 95% interval.',
  'audit-report.pipeline':
    'Each arrow is a hand-off, and a wider one is busier. ▲ gives a step’s laundering rate, and a label on an arrow that of the hand-off. Dashes mean that it cannot be told.',
  'audit-report.outcomes': 'Does it matter?',
  'audit-report.scope': 'Scope and limits',
  'audit-report.no-filter': 'No filter was used: every task in the sources is counted.',
  'audit-report.filter.since': 'Tasks that began at or after',
  'audit-report.filter.until': 'Tasks that began before',
  'audit-report.filter.version': 'Only the version',
  'audit-report.filter.agent': 'Only the agent',
  'audit-report.filter.import': 'Only the import',
  'audit-report.filter.task': 'Only the task',
  'audit-report.limit.flags':
    'The rules read only the record. A step that had good evidence and did not log it is flagged too.',
  'audit-report.limit.sight':
    'Laundering cannot be seen where no confidence or caveat is recorded. Such steps are left out of the laundering rates, not counted as clean.',
  'audit-report.limit.intervals':
    'An interval allows for chance. It does not allow for how the logged tasks were chosen.',
  'audit-report.limit.outcomes':
    'Error rates cover only steps with a known outcome. That flagged steps are wrong more often does not show that laundering is the cause.',
  'audit-report.limit.cause':
    'Failure rates cover only runs with a known outcome. That the runs with a tool, an error or a finding fail more often does not show that it is the cause.',
  'audit-report.limit.changes':
    'A change is clear when its 95% interval leaves out zero. Among many rows, about one in twenty will look clear by chance.',
  'audit-report.limit.rulings':
    'Findings dismissed in the workspace are not counted, and outcomes marked there are. Neither is in the source files.',
  'audit-report.footer': 'Worked out from the record by fixed rules. Made with Inquest on {time}.',
  'audit-report.holds':
    'The report follows the filters and grouping of this view. It names steps, agents, arguments, versions and files. It quotes only error messages, with their values masked; a plain word such as a name can remain.',
  'audit-report.help': 'write the audit report of the hotspots in place of a task’s',
  'audit-report.needs-hotspots': 'The option {option} goes with --hotspots.',
  'audit-report.extension': 'The audit report is written as .html or .md. For PDF, use the window.',
};
