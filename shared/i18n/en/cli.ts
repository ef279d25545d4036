export const cli = {
  'cli.help.inquest':
    'Rebuilds an AI agent’s reasoning chain from its log, and shows where doubt was lost. With no command, it opens the window and imports the files.',
  'cli.help.serve': 'Serve the app to a browser on this machine',
  'cli.help.import': 'Store files or folders in the workspace',
  'cli.help.audit': 'Print findings, worst first',
  'cli.help.export': 'Write events, findings, labels or a task file to stdout',
  'cli.help.files': 'Files or folders; - is stdin',
  'cli.help.files-to-read':
    'Files or folders; - is stdin. Without --db they are read alone, and nothing is stored',
  'cli.help.db': 'The workspace: a file, or an address in ClickHouse (default: the window’s)',
  'cli.help.json': 'Print JSON',
  'cli.help.task': 'Only the task with this id',
  'cli.help.settings': 'Thresholds and step labels: a JSON file, or the JSON itself',
  'cli.help.map': 'Read an event key from this path in each record (repeatable)',
  'cli.help.scale': 'Whether confidences run to 1 or to 100',
  'cli.help.tasks': 'For a file with no task ids: one task in all, or one for each record',
  'cli.help.dates': 'How to read dates such as 01/02/2025',
  'cli.help.containers': 'A parent contains its step, as in a trace, and is not its source',
  'cli.help.score': 'Read the score with this name as confidence (repeatable)',
  'cli.help.logprobs': 'Work out missing confidence from token log-probabilities',
  'cli.help.hedges': 'Read hedging words as caveats',
  'cli.help.encoding': 'The files’ text encoding, such as gb18030',
  'cli.help.namespace': 'Keep these task ids apart from those of other files',
  'cli.help.strict': 'Exit with 2 if any record is skipped, or a task is too large to analyse',
  'cli.help.port': 'The port (default: any free one)',
  'cli.help.fail-on': 'Exit with 1 on a finding of these rules: {rules}',
  'cli.help.format': 'What to write',
  'cli.help.since': 'Only tasks that began on or after this day or time (UTC)',
  'cli.help.until': 'Only tasks that began by the end of this day, or before this time (UTC)',
  'cli.help.agent': 'Only this agent’s steps',
  'cli.help.agent-version': 'Only tasks that record this version',
  'cli.help.csv': 'Print CSV',
  'cli.help.max-rate':
    'With --fail-on: the share of assessable tasks that may have such a finding, such as 0.05 or 5%',
  'cli.help.uncertain': 'With --format labels: how many of the most uncertain cases to add',
  'cli.help.help': 'Show this help',
  'cli.help.version': 'Show the version',
  'cli.help.more': 'Add --help to see the options.',

  'cli.usage.map': 'Write it as KEY=PATH, such as confidence=result.score.',
  'cli.usage.port': 'A port is a whole number from 0 to 65535.',
  'cli.usage.rule': '“{rule}” is not a rule. Choose from: {rules}.',
  'cli.usage.time': 'Write it as 2025-03-01 or 2025-03-01T09:00:00Z.',
  'cli.usage.rate': 'Write a share from 0 to 1, such as 0.05, or a percentage, such as 5%.',
  'cli.usage.count': 'Write a whole number, such as 100.',
  'cli.usage.empty': 'It cannot be empty.',

  'cli.error': 'inquest: {reason}',
  'cli.cancelled': 'Cancelled.',
  'cli.no-file': '{file} does not exist.',
  'cli.no-file-or-command':
    '“{file}” is neither a file nor a command. Run “inquest --help” to see the commands.',
  'cli.no-workspace':
    'There is no workspace at {path}. Make it with “inquest import”, or name files to read without --db.',
  'cli.no-own-workspace':
    'You have no workspace yet. Name the files to read, or store them with “inquest import”. To use the window’s samples, add --db "{samples}".',
  'cli.no-task': 'There is no task with the id “{id}”.',
  'cli.no-namespace': 'There is no task in the namespace “{namespace}”.',
  'cli.settings.unreadable': 'The settings in {file} cannot be read: {detail}',
  'cli.settings.invalid': 'The settings in {file} are not valid at “{place}”: {detail}',
  'cli.output-failed': 'The output could not be written: {detail}',

  'cli.progress.reading': 'Reading {file}…',
  'cli.progress.analysing': 'Analysing…',
  'cli.progress.removing': 'Undoing the import…',
  'cli.progress.tasks': '{count, plural, one {# task} other {# tasks}} so far…',

  'cli.in-file': '{file}: {note}',
  'cli.in-task': 'Task {task}: {note}',
  'cli.at-line': '{file}:{line}: {note}',
  'cli.rejected': '{count, plural, one {# record was} other {# records were}} skipped.',
  'cli.rejected.some-shown':
    '{count, number} records were skipped, of which {shown, number} are shown.',
  'cli.rejected.earlier':
    '{count, plural, one {# record was} other {# records were}} skipped when the workspace’s files were imported.',

  'cli.too-large':
    '{count, plural, one {# task is} other {# tasks are}} too large to analyse, and no figure counts {count, plural, one {its} other {their}} steps.',
  'cli.import.imported':
    'Imported {events, plural, one {# event} other {# events}} in {tasks, plural, one {# task} other {# tasks}} into {workspace}.',
  'cli.import.calls':
    '{count, plural, =0 {There are no tool calls.} other {Of {count, plural, one {# tool call} other {# tool calls}}, {withArguments} have arguments and {withResult} a result.}}',
  'cli.import.unchanged': 'Nothing changed: {workspace} already stores these records.',
  'cli.import.laundered':
    '{count, plural, one {# task shows} other {# tasks show}} laundering. “inquest audit” says where.',
  'cli.import.no-confidence':
    'No event states a confidence. If the log has one, name it with --map confidence=PATH.',
  'cli.import.warned':
    '{count, plural, one {# task opens} other {# tasks open}} with a warning. “inquest audit” says why.',

  'cli.audit.task-in-namespace': '{id} ({namespace})',
  'cli.audit.events': '{count, plural, one {# event} other {# events}}',
  'cli.audit.commit': '“{step}” rests on it.',
  'cli.audit.more-findings':
    '{count, plural, one {There is # more finding} other {There are # more findings}} in this task. Use --task to see them all.',
  'cli.audit.tainted': 'Resting on a flagged step: {steps}',
  'cli.audit.low': 'Low confidence: {steps}',
  'cli.audit.and-more': '{steps} and {count, number} more',
  'cli.audit.more-warnings':
    '{count, plural, one {There is # more warning} other {There are # more warnings}}. Add --json to list them all.',
  'cli.audit.total':
    '{tasks, plural, one {# task} other {# tasks}}, {events, plural, one {# event} other {# events}}, {findings, plural, =0 {no findings} one {# finding} other {# findings}}',
  'cli.audit.empty': 'The workspace has no tasks. Add some with “inquest import”.',
  'cli.audit.limit': 'A flag is a reason to look, not proof of an error.',
  'cli.audit.not-assessable':
    'A task can be assessed only where one step records a confidence or a caveat, and a later one states a confidence or commits.',
  'cli.audit.no-confidence':
    'A task with no confidence recorded cannot be checked for laundering. If the log has one, name it with --map confidence=PATH.',

  'cli.fleet.no-period': '--since must come before --until.',
  'cli.fleet.no-agent': 'No step names the agent “{agent}”.',
  'cli.fleet.no-version': 'No task records the version “{version}”.',
  'cli.fleet.own-settings':
    'This command judges a workspace by its own settings. To use --settings, name files to read without --db.',
  'cli.fleet.all-namespaces':
    'This command covers the whole workspace, so --namespace applies only to files that it reads.',

  'cli.rate.needs-rules': '--max-rate needs --fail-on, to say which findings count.',
  'cli.rate.over':
    'Failed: the rate among assessable tasks is {rate}, over the maximum of {most, number, ::percent .####}.',
  'cli.rate.within':
    'Passed: the rate among assessable tasks is {rate}, within the maximum of {most, number, ::percent .####}.',
  'cli.rate.left-out':
    '{count, plural, one {# task cannot be assessed, and is} other {# tasks cannot be assessed, and are}} not counted.',
  'cli.rate.nothing':
    'No task could be assessed, so --fail-on had nothing to check. That is not a clean result.',

  'cli.export.no-labels':
    'There is nothing to write: no review that counts, no ruling and no uncertain case.',
  'cli.export.namespaces':
    'This export spans {count, number} namespaces, and importing it would merge them. Use --namespace to export one at a time.',

  'cli.serve.running': 'Open that address in a browser on this machine. Ctrl-C stops the server.',
  'cli.window.downloading': 'Downloading Electron, for {seconds, number} seconds at most…',
  'cli.download.read-only':
    'Electron’s folder cannot be written, as after “sudo npm install -g”. To fetch Electron into it, run once: sudo {command}',
  'cli.download.slow':
    'The download did not finish in time. Allow longer with INQUEST_DOWNLOAD_SECONDS or, behind a proxy, check HTTPS_PROXY.',
  'cli.download.proxy':
    'The download failed ({cause}). Check the proxy in {proxy}, which Inquest passes on with ELECTRON_GET_USE_PROXY, or set ELECTRON_MIRROR.',
  'cli.download.direct':
    'The download failed ({cause}). Behind a proxy, set HTTPS_PROXY to its address; for a mirror, set ELECTRON_MIRROR.',
  'cli.window.no-display':
    'There is no display to open a window on, so Inquest is serving its browser version.',
  'cli.window.no-electron':
    'Electron’s binary is missing and could not be fetched, so Inquest is serving its browser version.',
  'cli.window.failed':
    'Electron stopped at once, with code {code}, so Inquest is serving its browser version.',
  'cli.heading.usage': 'Usage:',
  'cli.heading.arguments': 'Arguments:',
  'cli.heading.options': 'Options:',
  'cli.heading.commands': 'Commands:',
} as const;
