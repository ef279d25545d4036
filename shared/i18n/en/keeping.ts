const CONTENTS =
  '{events, plural, one {# event} other {# events}}, {notes, plural, =0 {no notes} one {# note} other {# notes}} and {conclusions, plural, =0 {no other conclusions} one {# other conclusion} other {# other conclusions}}';

export const keeping = {
  'workspace.altered':
    '{path} holds a trigger or view, “{name}”, that Inquest did not make and will not run. Ask for an unaltered copy, or drop it with an SQLite tool. The file has not been changed.',
  'workspace.lacks': 'the table “{table}” is missing or altered',
  'workspace.upgradeFailed':
    '{path} could not be upgraded to format {format} ({detail}). Nothing is lost: {backup} holds the workspace as it was, for the version of Inquest that wrote it.',

  'backup.menu': 'Save a copy…',
  'backup.title': 'Save a copy of the workspace',
  'backup.name': '{name} copy',
  'backup.done': 'Saved a copy of the workspace as {path}.',
  'backup.failed': 'No copy could be saved as {path} ({detail}). Nothing has been changed.',
  'backup.damaged':
    'No copy was saved, because the workspace {workspace} seems to be damaged: its copy failed the check ({detail}). Any earlier file at {path} is as it was.',
  'backup.not-a-file': 'it is not an ordinary file',
  'backup.same-file': '{path} is the workspace itself. Give the copy another name.',
  'backup.in-use': '{path} is open in a program, or was not closed. Give the copy another name.',
  'backup.exists': '{path} already exists. Choose another name, or add --force to replace it.',
  'backup.help': 'Save a copy of the workspace, even while it is in use',
  'backup.help.out': 'The file to write',
  'backup.help.force': 'Replace the file if it exists',

  'deletion.open-task': 'Delete the open task…',
  'deletion.matching': 'Delete the tasks that match the filter…',
  'deletion.counting': 'Counting what would go…',
  'deletion.confirm-one': 'Delete “{id}” for good?',
  'deletion.confirm':
    '{count, plural, =0 {There is no task to delete} one {Delete # task for good?} other {Delete # tasks for good?}}',
  'deletion.what': `This wipes ${CONTENTS} from the workspace and its search index. An import that is left with no task goes too. None of this can be undone.`,
  'deletion.out-of-reach':
    'The original logs, and any copies, backups, reports and exports, are not touched. Importing a log again brings its tasks back, without their notes.',
  'deletion.go': 'Delete for good',
  'deletion.working': 'Deleting…',
  'deletion.done': '{count, plural, one {Deleted # task.} other {Deleted # tasks.}}',
  'deletion.not-wiped':
    'The deleted text may still lie in the workspace’s file. Inquest will try to wipe it again the next time it opens the workspace. {cause}',
  'deletion.being-read': 'Another program is using the file.',
  'deletion.partly':
    '{done, number} of the {total, number} tasks were deleted, and the rest were not. {cause}',
  'deletion.blanked': 'This record was wiped when its task was deleted.',
  'deletion.help': 'Delete a task for good, with its notes',
  'deletion.help.task': 'The id of the task',
  'deletion.help.namespace': 'The task’s namespace, if several have that id',
  'deletion.help.yes': 'Do not ask first at a terminal',
  'deletion.cli.what': `This wipes “{id}” from the workspace, with ${CONTENTS}. It cannot be undone.`,
  'deletion.cli.ask': 'Delete it? [y/N]',
  'deletion.cli.done': `Deleted “{id}”, with ${CONTENTS}.`,
} as const;
