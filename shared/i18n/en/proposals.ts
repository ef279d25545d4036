export const proposals = {
  'mcp.cli.help': 'let your own model read tasks, as an MCP server on stdio',
  'mcp.cli.help.allow-notes': 'let the model add notes and propose root causes, for you to accept',
  'mcp.cli.stdin':
    'The MCP client talks on stdin, so a log cannot be read from there. Name a file.',
  'mcp.cli.nowhere-to-keep':
    'Files alone are not stored, so notes on them would be lost. Import them first, or add --db with a workspace.',

  'excerpt.no-task':
    'No task has that id. find_tasks lists them, and takes part of an id as its query.',
  'excerpt.which-namespace':
    'Several tasks have that id. Give the namespace too, such as: {namespaces}',
  'excerpt.too-large':
    'That task is past a size limit, and was not analysed. find_tasks says which limit.',
  'excerpt.no-steps': 'That task has records, but no steps.',
  'excerpt.no-step': 'The task has no step {number}. Its last is {last}.',
  'excerpt.no-range': '“to” is {to}, which is before “from”, {from}.',
  'excerpt.no-part': 'The log records no “{part}” for step {number}. It has: {parts}',
  'excerpt.offset-needs-part': '“offset” counts within one part, so give “part” too.',
  'excerpt.offset-needs-table': '“offset” counts within one table, so give “table” too.',
  'excerpt.hotspots-withheld':
    'These figures are withheld, because they cannot be redacted as this server must. Use find_tasks.',
  'excerpt.no-hotspot': 'No row has that name. Call hotspots, and pass a row’s “hotspot” as it is.',
  'excerpt.nothing-alike':
    'No run of the same item, and no similar run that may have ended well, is stored. Name one in other_task_id.',

  'proposal.refused': 'Nothing was saved. {reasons}',
  'proposal.two-reasons': '{one} {next}',
  'proposal.quote-absent':
    'Step {number} does not hold “{quote}”. Copy one unbroken passage exactly.',
  'proposal.quote-elsewhere': 'Step {number} does not hold “{quote}”, but step {found} does.',
  'proposal.cause-uncited': 'Nothing was saved. Quote the step that you name as the root cause.',
  'proposal.too-many':
    'Nothing was saved. {count, number} proposals on this task already wait for a person.',

  'proposal.title': 'Proposed by a model',
  'proposal.root-cause': 'A model proposes this as the root cause',
  'proposal.note': 'A model’s note',
  'proposal.root-cause-at': 'A model proposes a root cause: {step}',
  'proposal.note-at': 'A model’s note: {step}',
  'proposal.checked': 'The quotations are in the log. The reasoning has not been checked.',
  'proposal.accept': 'Accept',
  'proposal.replace': 'Accept in place of yours',
  'proposal.keep': 'Keep',
  'proposal.discard': 'Discard',
  'proposal.accepted-quotation': 'Step {number}: “{quote}”',
  'proposal.accepted-from':
    '{named, select, true {Written by a model, through {client}.} other {Written by a model.}}',
  'proposal.waiting': '{count, plural, one {# proposal} other {# proposals}} from a model',
  'proposal.waiting-short': '{count, plural, one {# proposal} other {# proposals}}',
  'proposal.in-task':
    '{cause, select, true {Root cause{notes, plural, =0 {} one {, # note} other {, # notes}}} other {{notes, plural, one {# note} other {# notes}}}}',
  'proposal.more-tasks': '{count, plural, one {# more task} other {# more tasks}}',
  'edit.proposal-accepted': 'Proposal accepted.',
  'edit.proposal-discarded': 'Proposal discarded.',
} as const;
