export const database = {
  'scan.help': 'Analyse traces where they lie, in ClickHouse',
  'scan.help.url':
    'The server and the database that has the traces, such as https://ada@host:8443/otel',
  'scan.help.into': 'The database to write the workspace to, on the same server',
  'scan.help.table': 'The table of spans, if the database has several',
  'scan.help.project': 'The id of the Langfuse project, if there are several',
  'scan.help.since': 'From this time, or this long ago, such as 7d (default: the first trace)',
  'scan.help.shard': 'Take one of N equal parts of the traces, such as 2/8',
  'scan.help.follow': 'Go on, and analyse traces as they arrive',
  'scan.help.cluster': 'Create replicated and distributed tables on this cluster',
  'scan.help.timeout': 'How long one query may take (default: 300)',
  'scan.usage.shard': 'Give I/N, with I from 1 to N, such as 2/8.',
  'cli.progress.scanning': 'Scanning: {count, plural, one {# row} other {# rows}} so far…',
  'cli.progress.counting': 'Storing roll-ups…',
  'scan.progress': 'Scanned {done, number} of about {total, number} rows.',
  'scan.done':
    'Scanned {source}: {added, plural, one {# new task} other {# new tasks}}, {updated, number} analysed again, {removed, number} removed.',
  'scan.unchanged': 'Scanned {source}: nothing is new.',
  'scan.open': 'Open the workspace with: inquest --db {address}',
  'scan.following': 'Following. Press Ctrl-C to stop.',
  'scan.trying-again': '{reason} Trying again in {seconds, number} s.',
  'scan.strays':
    '{count, plural, one {# span has no trace id, and was} other {# spans have no trace id, and were}} left out.',
  'scan.which-database':
    'The address must end in the database that has the traces, as in https://host:8443/otel.',
  'scan.odd-name': '“{name}” may have only letters, digits, “_” and “-”.',
  'scan.no-source':
    '{host} shows this user no table of the OpenTelemetry Collector or of Langfuse in {name}.',
  'scan.which-table': '{name} has several tables of spans: {names}.',
  'cli.advice.scan.which-table': 'Choose one with --table.',
  'scan.no-projects': '{name} has no traces yet.',
  'scan.which-project': '{name} has several projects: {names}.',
  'cli.advice.scan.which-project': 'Choose one with --project.',
  'scan.no-project': '{name} has no project with the id “{project}”. It has: {names}',
  'scan.has-no-projects': '{name} is not Langfuse’s, and so has no projects.',
  'scan.not-empty': 'The database {name} has other tables, and a workspace needs one of its own.',
  'cli.advice.scan.not-empty': 'Name another with --into.',
  'scan.other-source': 'The workspace {name} is that of {source}, and can have no second source.',
  'cli.advice.scan.other-source': 'Name another with --into.',
  'scan.other-cluster': 'The workspace {name} was not created on the cluster {cluster}.',

  'database.not-an-address':
    'That is not the address of a database. Give that of ClickHouse’s HTTP interface, such as https://host:8443/inquest, and the password apart.',
  'database.cli.not-a-file':
    'An address is no file. Open a workspace in ClickHouse with --db, or import from a trace server with “inquest pull”.',
  'database.login-needed': '{host} needs a password for the user “{user}”.',
  'cli.advice.database.login-needed':
    'Set CLICKHOUSE_USER and CLICKHOUSE_PASSWORD, or have the window remember them.',
  'database.login-refused': '{host} refused the password for the user “{user}”.',
  'database.unreachable': '{host} could not be reached, or broke off its answer ({detail}).',
  'database.timeout': '{host} did not answer within {seconds, number} s.',
  'database.other-answer':
    '{host} did not answer as ClickHouse does. It may be another server, or a proxy. It said: {detail}',
  'database.native-port':
    '{host} is the port of ClickHouse’s own client. Give that of its HTTP interface, usually 8123 or 8443.',
  'database.too-old': 'The ClickHouse at {host} is too old. Inquest needs version 24 or later.',
  'database.read-only': 'The user “{user}” may only read on {host}.',
  'database.denied': 'The user “{user}” lacks a right on {host}. It says: {detail}',
  'database.failed': '{host} could not answer: {detail}',
  'database.no-workspace':
    '{host} has no workspace in the database {name}. “inquest scan” makes one.',
  'database.newer': 'A newer Inquest has scanned into {name}. Update Inquest to use it.',
  'database.not-offered':
    'A workspace in ClickHouse gets its tasks from “inquest scan” alone. Nothing can be imported into it, deleted from it or copied out as a backup.',
  'database.stale':
    '{count, plural, one {# task was} other {# tasks were}} analysed under earlier rules, settings or rulings. Figures return when “inquest scan” has analysed them again.',
  'database.among-latest':
    'Found among the latest {count, number} tasks only. Choose a period for earlier ones.',
  'database.too-many-for-gate':
    'The workspace has {count, number} tasks, and a gate can be tried on {most, number} at most.',
  'database.trace-gone':
    '{source} no longer has this trace, or does not show it to this user. Its notes are kept.',
  'database.trace-too-large':
    'The trace “{id}” has more than {events, number} rows or {megabytes, number} MB, which is too much to analyse.',
  'database.settings-changed':
    '{author} has changed the same settings meanwhile, so yours were not saved. Look at theirs, and change them again if need be.',
  'database.edit-kept':
    '{reason} Your edit is kept on this computer, and is sent as soon as the server takes it.',
  'database.unfinished':
    'These tasks are only part of the traces: a scan is under way or has stopped early, or a shard has not run.',
  'database.searched-since':
    'Words were sought only in tasks since {time}. Choose a period to search earlier ones.',
  'database.cli.searched-since': 'Words were sought only in tasks since {time}.',
  'cli.advice.database.cli.searched-since': 'Search earlier ones with --since and --until.',
  'database.scanned-until': 'Up to {until}',
  'database.scanned-period': '{since} to {until}',
  'database.scanned-nothing': 'No period is complete yet',
  'database.made-from':
    'Inquest {version}, with version {rules} of its rules, read the traces in the ClickHouse table {source}. Scanned: {scanned}.',
  'database.reproduce':
    'To make this report again, run the following on its workspace in ClickHouse. The traces may have changed since.',

  'database.open': 'Open from ClickHouse…',
  'database.title': 'Open from ClickHouse',
  'database.about': 'A workspace that “inquest scan” has made on your team’s server.',
  'database.user': 'User',
  'database.password': 'Password',
  'database.password-hint': 'Empty for a remembered one',
  'database.submit': 'Open',
  'database.name': 'ClickHouse',
  'database.badge-read-only': 'Read-only',
  'database.source': 'Traces',
  'database.scanned': 'Scanned',
  'database.user-read-only': '{user}, who may only read',
  'database.shared':
    'Notes, rulings and settings are shared with everyone who opens this workspace.',
  'database.forget': 'Forget remembered passwords',
  'database.forgotten': 'No password for {host} is remembered now.',
  'database.retrying': 'Inquest keeps trying.',
  'database.empty': 'No tasks yet',
  'database.empty-why': '“inquest scan” has found no trace in {source} so far.',
  'database.settings-shared':
    'The whole team shares these.{changed, select, true { {author} last changed them on {date}.} other {}}',
  'database.replaced': 'Replaces what {author} wrote',
  'database.removed': '{by} removed what {author} wrote',
  'database.removed-title': 'Removed',
  'database.cause-at': 'Root cause at step {number}',
  'database.restore': 'Put it back',
  'database.restored': 'Put back',
  'search.help.since': 'Only tasks that began at this time or later',
  'search.help.until': 'Only tasks that began before this time',
};
