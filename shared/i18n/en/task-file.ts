export const taskFile = {
  'report.format.task': 'Task file for Inquest',
  'report.about.task': 'The whole task with your notes and conclusions, for a colleague to import.',
  'task-file.newer': '“{file}” was written by a newer Inquest. Update Inquest to open it.',
  'task-file.damaged': 'The task file “{file}” is damaged at line {line}, in “{place}”: {detail}',
  'task-file.second-task':
    'A task file holds one task, and another begins at line {line} of “{file}”. Import each from its own file.',
  'task-file.incomplete':
    'The task was sent with {expected, plural, one {# event} other {# events}}, and {count, number} could be read. The file may have been cut short or edited.',
  'task-file.redacted':
    'The sender redacted this task. Placeholders such as [email 1] mark the places.',
  'task-file.apart':
    'You already have other events under the id “{id}”, so this task is kept apart, in “{namespace}”.',
  'task-file.kept':
    '{what, select, ruling {The sender ruled otherwise on {count, plural, one {# finding} other {# findings}}. Your rulings stand.} cause {The sender gave another root cause. Yours stands.} outcome {The sender gave another outcome. Yours stands.} other {The sender tried another gate. Yours stands.}}',
  'task-file.setting-differs':
    'The sender judged this task with “{setting}” at {theirs}. Yours is {ours}, and is used here.',
  'task-file.list-differs':
    'The sender’s setting “{setting}” differs from yours. Yours is used here.',
  'task-file.glossary-differs':
    'The sender’s glossary has other words for {count, plural, one {# term} other {# terms}}. Yours stand.',
  'task-file.findings-differ':
    'The findings here differ from the sender’s: {missing, number} missing and {added, number} new.',
  'task-file.only-redactable': 'Only --format task can be redacted. Nothing was written.',
};
