/** What the command line says after the sentence with the rest of the key. */
export const cliAdvice = {
  'cli.advice.confidence.marks': 'If they are percentages, use --scale percent.',
  'cli.advice.confidence.off-scale': 'If the file’s numbers are percentages, use --scale percent.',
  'cli.advice.engine.taskTooLarge': 'Name the column with --map task_id=PATH.',
  'cli.advice.files.no-scores':
    '--score and --logprobs were not used. To read one of its columns as confidence, use --map confidence=PATH.',
  'cli.advice.files.task-id-reused':
    'To keep them apart, import the file with a --namespace of its own.',
  'cli.advice.files.unmapped': 'To read them, use {flags}',
  'cli.advice.guard.misread': 'Import it again to replace that reading.',
  'cli.advice.guard.misread-unknown':
    'Import it again, with --map KEY=PATH if need be, to replace that reading.',
  'cli.advice.guard.reads-more': 'Import it again to replace that reading.',
  'cli.advice.guard.unknown-format':
    'Say what is where with --map KEY=PATH, or import it as it is with --tasks one or --tasks each.',
  'cli.advice.guard.unread': 'Say what is where with --map KEY=PATH.',
  'cli.advice.live.http.host': 'Or start “inquest serve” with --allow-host {name}.',
  'cli.advice.reading.confidence-range':
    '{scale, select, percent {} other {If this file’s numbers are percentages, use --scale percent.}}',
  'cli.advice.reading.dates-open': 'For the other reading, use --dates month-first.',
  'cli.advice.reading.encoding-damaged': 'If the file has another encoding, use --encoding.',
  'cli.advice.reading.encoding-guessed': 'If its text looks wrong, use --encoding.',
  'cli.advice.reading.map-unused': 'Name another place with --map {key}=PATH.',
  'cli.advice.reading.no-event-keys': 'Use --map KEY=PATH to say where they are.',
  'cli.advice.reading.scale-open':
    '{scale, select, percent {If they run from 0 to 1, use --scale unit.} other {If they are percentages, use --scale percent.}}',
  'cli.advice.reading.tasks-each': 'For a single task, use --tasks one.',
  'cli.advice.reading.tasks-one': 'For a task per record, use --tasks each.',
  'cli.advice.reading.unknown-encoding': 'Try --encoding utf-8, utf-16le, gb18030 or windows-1252.',
  'cli.advice.reading.unknown-map-key': 'Write --map KEY=PATH, with the event key first.',
} as const;
