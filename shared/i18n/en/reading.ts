export const reading = {
  'reading.empty': '“{file}” holds no records.',
  'reading.binary':
    '“{file}” is neither text nor a zip, gzip, Parquet or xlsx file. If it is another kind of archive, unpack it first.',
  'reading.unknown-encoding': '“{encoding}” is not a known text encoding.',
  'reading.unknown-map-key': 'The mapping names “{key}”, which is not an event key.',

  'reading.not-json': 'This is not valid JSON.',
  'reading.not-object': 'This is not a JSON object, so it cannot be an event.',
  'reading.cut-off':
    'The record breaks off before its end, or a quotation mark or bracket is missing.',
  'reading.too-large':
    'The record does not end within {megabytes, number} MB, the most that one record may take.',
  'reading.too-many-values':
    'The record holds more than {most, number} values, the most that one record may hold.',
  'reading.too-deep': 'The record is nested more than {levels, number} levels deep.',
  'reading.row-of-totals': 'This looks like a row of totals, not a step.',
  'reading.no-event-keys': 'The record has none of an event’s keys.',
  'reading.id-unreadable': '“{key}” is {value}, but an id must be text or a number.',
  'reading.confidence-unreadable':
    '“{key}” is “{value}”, which is not a confidence. Write a number, such as 0.72, or a percentage, such as “72%”.',
  'reading.confidence-range':
    '{scale, select, percent {“{key}” is {value}, outside the range of 0 to 100.} other {“{key}” is {value}, outside the range of 0 to 1.}}',

  'reading.repaired':
    '{count, plural, one {The record on line {line} was not strict JSON and was repaired.} other {# records were not strict JSON and were repaired, the first on line {line}.}}',
  'reading.list-unclosed':
    'The file ends before its list is closed, so later records may be missing.',
  'reading.odd-value':
    '{count, plural, one {“{key}” on line {line} could not be read: “{value}”. It is kept with the step’s other keys.} other {“{key}” could not be read in # records, first on line {line}: “{value}”. The values are kept with each step’s other keys.}}',
  'reading.map-unused': 'No record has a value at “{path}”, which the mapping gives for “{key}”.',
  'reading.day-numbers':
    'The times, such as {value} on line {line}, look like a spreadsheet’s day numbers, but were read as seconds since 1970. Format the column as dates and save the file again.',
  'reading.may-be-refusal':
    '{count, plural, one {The review on line {line} has the action “{value}”, and counts} other {# reviews have an action such as “{value}”, the first on line {line}, and count}} as a person having looked. If the reviewer refused the agent’s step, write “reject”.',
  'reading.encoding-guessed': 'The file is not UTF-8, and was read as {encoding}.',
  'reading.encoding-damaged': 'Some characters are not valid {encoding} and appear as “�”.',
  'reading.scale-open':
    '{scale, select, percent {The file leaves the scale of its confidences open. They were read as percentages, so 1 means 1%.} other {The file leaves the scale of its confidences open. They were read from 0 to 1, so 1 means 100%.}}',
  'reading.dates-open':
    'Dates such as “{value}” on line {line} could have the day or the month first, and were read with the day first.',
  'reading.tasks-one':
    'The file names no tasks. Its records are linked, so they were read as one task.',
  'reading.tasks-each':
    'The file names no tasks and its records are not linked, so each was read as a task of its own.',
  'reading.task-unknown':
    '{count, plural, one {The record on line {line} names no task and has no parent that does. It was put in the task “{task}”.} other {# records name no task and have no parent that does, the first on line {line}. They were put in the task “{task}”.}}',
  'reading.unknown-format':
    'Some of this task’s records are in the format “{format}”, which this version cannot read.',
  'reading.stored-unreadable':
    'The stored record from line {line} of “{file}” can no longer be read.',
} as const;
