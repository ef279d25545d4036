export const pull = {
  'pull.cli.help': 'Import traces from Langfuse, Phoenix, MLflow or Jaeger',
  'pull.cli.help.source':
    'The address of a trace, a project or a server; or langfuse, phoenix, mlflow or jaeger, for the one that your environment names',
  'pull.cli.help.kind': 'What kind of server it is, if the address does not tell',
  'pull.cli.help.project': 'The project, experiment or service, by name or id',
  'pull.cli.help.since':
    'From this time, or this long ago, such as 7d (default: the last pull, or else a day ago)',
  'pull.cli.help.until': 'Up to this time (default: now)',
  'pull.cli.help.timeout': 'How long one request may take (default: 60)',
  'pull.cli.usage.time':
    'Give a time such as 2025-03-01 or 2025-03-01T09:00:00Z, or how long ago: 30m, 12h or 7d.',
  'pull.cli.usage.timeout': 'Give a number of seconds, up to 3600.',
  'pull.cli.trace':
    '{isNew, select, true {Pulled {id} from {name}.} other {{id} is already stored as {name} has it.}}',
  'pull.cli.period':
    '{isNew, select, true {Pulled {name}} other {Nothing new in {name}}} from {since} to {until}.',
  'cli.progress.fetching': 'Fetching: {count, plural, one {# trace} other {# traces}} so far…',
  'cli.progress.waiting': 'The server asks for a pause of {count, number} s…',
  'cli.advice.pull.which-kind': 'Name it with --kind.',
  'cli.advice.pull.which-project': 'Choose one with --project.',
  'cli.advice.pull.timeout': 'Allow longer with --timeout.',
  'cli.advice.pull.key-needed':
    '{named, select, true {Set {variables}, or have the window remember a key.} other {Have the window remember one.}}',

  'pull.not-an-address':
    'That is not the address of a server. Copy it from the browser’s address bar.',
  'pull.bad-variable': '{variable} is set, but not to the address of a server.',
  'pull.which-kind': 'Neither its address nor its answers tell what kind of server {host} is.',
  'pull.other-kind':
    '{url} does not have the API of {server}. Check the address, and the kind of server.',
  'pull.which-project': '{host} has several projects: {names}.',
  'pull.no-projects': '{host} has no project yet.',
  'pull.no-project': '{host} has no project “{project}”. It has: {names}',
  'pull.no-trace':
    '{host} has no trace {id}. One that has just ended may take some minutes to appear.',
  'pull.no-period': 'The period must begin before it ends, and before now.',
  'pull.key-needed': '{host} needs a key.{why}',
  'pull.key-elsewhere':
    ' The one in the environment was not sent, because {variable} names another server.',
  'pull.key-refused':
    '{host} refused the key{from, select, environment { in {variables}} key_store { in the system’s key store} other {}}.',
  'pull.key-of-other-project': 'The key for {host} opens the project {names}, and not “{project}”.',
  'pull.key-unusable':
    'The key is empty, or has a space or a character that no key has. Copy it again.',
  'pull.no-key-store': 'The system’s key store is missing or locked, so nothing in it was changed.',
  'pull.unreachable': '{host} could not be reached, or broke off its answer ({detail}).',
  'pull.timeout': '{host} did not answer within {seconds, number} s, in three tries.',
  'pull.rate-limited':
    '{host} is limiting requests{seconds, plural, =0 {} other {, and asks for a pause of # s}}. Try again later, or with a shorter period.',
  'pull.failed':
    '{host} answered {path} with the status {status}{said, select, true {: {detail}} other {.}}',
  'pull.redirected':
    '{host} redirects to {target}, which Inquest does not follow. If that is the server, give its address. A login page means that a proxy stands before it.',
  'pull.not-json':
    '{host} did not answer {path} with JSON. It may not be {server}, or may have sent a login page.',
  'pull.unexpected':
    '{host} did not answer {path} as {server} does: “{place}” is missing or of another type.',
  'pull.too-large':
    'An answer from {host} is over the limit of {megabytes, number} MB. Try a shorter period.',
  'pull.endless': 'The server gave the same page twice, so its list would never end.',
  'pull.broke-off': 'The server reported a failure in the middle of its answer: {detail}',
  'pull.not-written': 'The download could not be written to {path}: {detail}',
  'pull.phoenix-too-old':
    'This version of Phoenix cannot list spans by trace. Upgrade it, or import its export.',
  'pull.metadata-cut':
    'Some metadata values are cut at 200 characters, because there were too many long ones to ask Langfuse for by name.',
  'pull.no-spans': 'MLflow lists some traces whose spans it does not have. They were left out.',

  'action.import-from-server': 'Import from a server…',
  'pull.title': 'Import from a server',
  'pull.about': 'Langfuse, Phoenix, MLflow or Jaeger. Inquest only reads from it.',
  'pull.more-ways': 'More ways to import',
  'pull.from-files': 'Import files…',
  'pull.from-server': 'From a server…',
  'pull.address': 'Address',
  'pull.address-hint': 'Paste the address of a trace, a project or a server',
  'pull.kind': 'Server',
  'pull.kind-unknown': 'Find out',
  'pull.project': '{kind, select, mlflow {Experiment} jaeger {Service} other {Project}}',
  'pull.period': 'Period',
  'pull.period.new': 'What is new',
  'pull.period.hour': 'The last hour',
  'pull.period.day': 'The last 24 hours',
  'pull.period.week': 'The last 7 days',
  'pull.period.month': 'The last 30 days',
  'pull.period.days': 'Certain days…',
  'pull.first-day': 'First day (UTC)',
  'pull.last-day': 'Last day (UTC)',
  'pull.user': '{kind, select, langfuse {Public key} other {User}}',
  'pull.user-hint': 'Empty for a token',
  'pull.secret': '{kind, select, langfuse {Secret key} phoenix {API key} other {Password}}',
  'pull.remember': 'Remember it in the system’s key store',
  'pull.key-from':
    '{from, select, environment {Connected with the key in the environment.} key_store {Connected with the key in the system’s key store.} typed {Connected with this key.} other {Connected. It needs no key.}}',
  'pull.other-key': 'Use another key',
  'pull.forget-key': 'Forget it',
  'pull.key-forgotten': 'The keys for {host} were removed from the system’s key store.',
  'pull.connect': 'Connect',
  'pull.connecting': 'Connecting…',
  'pull.open-trace': 'Open the trace',
  'pull.import': 'Import',
  'pull.earlier': 'Imported before',
  'pull.earlier-line': '{server} at {host} · up to {time}',
  'pull.again': 'Get what is new',
  'pull.again-named': 'Get what is new in {name}',
  'pull.fetching':
    '{count, plural, =0 {Asking the server…} one {# trace so far} other {# traces so far}}',
  'pull.waiting': 'The server asks for a pause of {seconds, number} s',
  'pull.nothing-new': '{name} has nothing new for that period.',
} as const;
