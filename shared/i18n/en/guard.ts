export const guard = {
  'guard.unknown-format':
    'Inquest does not know this file’s format. Read as plain events, most of its records would be empty steps, the first on line {line}. Their content is under {keys}.',
  'guard.unread':
    'Most of this file’s content is under keys that Inquest does not read, such as {keys} (first on line {line}). It is kept with each step, but the transcript and the rules do not see it.',
  'guard.mostly-skipped':
    'This file was read as {format}, but most of its text is in no step, such as {keys} (first on line {line}). The transcript and the rules do not see that text.',
  'guard.around-list':
    'Only a list inside this file was read. What stands around it, {share, number, ::percent} of the file, was ignored.',
  'guard.unread-tool': 'It looks like a file from {tool}, for which Inquest has no reader.',
  'guard.mixed':
    'Some of its records are in the format {format}. Save those in a file of their own.',
  'guard.nested':
    'What is under “{key}” is in the format {format}. Save that in a file of its own.',
  'guard.no-content':
    'No step has an input or an output. The log may record none, or keep them under names that Inquest does not know.',

  'guard.misread':
    'An earlier version of Inquest misread “{file}”, which is in the format {format}.',
  'guard.misread-unknown':
    'An earlier version of Inquest took “{file}” for plain events, and most of its content went unread.',
  'guard.reads-more':
    'An earlier version of Inquest left out parts of “{file}” that this one may read.',
} as const;
