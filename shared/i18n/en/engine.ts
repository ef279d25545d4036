export const engine = {
  'error.unexpected': 'Something unexpected went wrong: {detail}',
  'engine.unknownCommand': 'There is no command called “{name}”.',
  'engine.badInput': 'The command “{name}” cannot take this input: {detail}',
  'engine.closed': 'The workspace has been closed.',
  'engine.writerStopped':
    'The part of Inquest that saves changes stopped unexpectedly ({detail}). Try again.',
  'engine.taskTooLarge':
    'The task “{id}” has more than {events, number} events or {megabytes, number} MB of records, which is too much to analyse. Its records are kept. If it is really many tasks, read the log again with another column as the task id.',
  'engine.taskTooManyValues':
    'The records of the task “{id}” hold more than {most, number} values, which is too much to analyse. They are kept.',
  'engine.noSteps': 'None of this task’s records describes a step. They are kept as they were.',
  'engine.analysisFailed':
    'This task could not be analysed ({detail}). Its records are kept as they were.',

  'workspace.newer':
    '{path} was written by a newer version of Inquest (format {found}; this version reads up to {known}). Update Inquest to open it. The file has not been changed.',
  'workspace.foreign':
    '{path} is not an Inquest workspace. If it is a log, import it instead; otherwise choose another file. It has not been changed.',
  'workspace.damaged':
    'The workspace {path} is damaged ({detail}). Restore it from a backup, or start a new workspace and import your logs again.',
  'workspace.full': 'There is no room left on the disk for {path}. Free some space and try again.',
  'workspace.readOnly':
    'Inquest may not write to {path} or to its folder. Change the permissions, or copy the workspace to a folder of your own.',
  'workspace.locked':
    'Another program is keeping {path} locked. Let it finish, or close it, and try again.',
  'workspace.unreachable':
    'The workspace {path} cannot be opened ({detail}). Check that the path names a file in a folder that you may write to.',
  'workspace.diskError':
    'The disk reported an error for {path} ({detail}). Check that it is connected and has room, then try again.',
  'workspace.temporary': 'the temporary workspace',

  'engine.file.missing': '{path} does not exist.',
  'engine.file.forbidden': 'You do not have permission to read {path}.',
  'engine.file.irregular': '{path} is not an ordinary file. Save its contents to a file first.',
  'engine.file.unreadable': '{path} could not be read ({detail}).',
  'engine.file.emptyFolder': 'The folder {path} holds no files.',
  'engine.file.isWorkspace': '{path} is the open workspace, not a log.',
  'engine.file.noRecords': '{path} holds no record that could be read.',
  'engine.file.plainText':
    '{path} is plain text. Inquest reads JSON, JSON Lines, CSV and OTLP protobuf; save a chat as a JSON list of messages, each with a role and content.',
  'engine.file.notGranted': 'That file is no longer available to Inquest. Choose it again.',
  'engine.import.missing': 'The workspace has no import numbered {id}.',
  'engine.import.swept':
    'This import made no progress for so long that another copy of Inquest removed it. Import the files again.',
} as const;
