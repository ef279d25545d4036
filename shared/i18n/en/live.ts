export const live = {
  'live.title': 'Live',
  'live.running': '{count, plural, one {# stream} other {# streams}} running',
  'live.troubled': 'A stream needs attention',
  'live.scale': 'Confidence',
  'live.receiver.scale': 'Confidence is read from {scale}. Switch off to change that.',
  'live.follower.rescale': 'To change the scale of a log, stop it and follow it again.',
  'live.receiver': 'OpenTelemetry receiver',
  'live.receiver.about':
    'Takes spans and GenAI logs over OTLP/HTTP, from programs on this machine only.',
  'live.receiver.port': 'Port',
  'live.receiver.hosts': 'Other hosts',
  'live.receiver.hosts-hint': 'For Docker or a tunnel',
  'live.receiver.hosts-about':
    'Other names by which exporters address this machine, such as host.docker.internal, with commas between them.',
  'live.receiver.allowed': 'Also answers as {hosts}.',
  'live.receiver.refused':
    '{count, plural, one {# request} other {# requests}} refused for the host “{host}”.',
  'live.receiver.allow': 'Allow',
  'live.receiver.allow-named': 'Allow {host}',
  'live.receiver.on': 'Switch on',
  'live.receiver.off': 'Switch off',
  'live.receiver.copy': 'Copy the address',
  'live.receiver.copied': 'Copied the address.',
  'live.receiver.counts':
    '{records, plural, =0 {Waiting for spans} one {# span received} other {# spans received}}{rejected, plural, =0 {} other {, # skipped}}',
  'live.follower': 'Growing logs',
  'live.follower.about': 'Reads what is there, then each new line as it is written.',
  'live.follower.browser':
    'A browser cannot watch a file. Start the server with “inquest serve --follow PATH”.',
  'live.follower.file': 'Follow a file…',
  'live.follower.folder': 'Follow a folder…',
  'live.follower.stop': 'Stop',
  'live.follower.stop-named': 'Stop following {name}',
  'live.follower.counts':
    '{records, plural, =0 {Waiting for records} one {# record read} other {# records read}}{rejected, plural, =0 {} other {, # skipped}}',
  'live.leaves-samples': 'Starting either one opens your own workspace.',

  'live.port-taken': 'Port {port} is in use by another program. Choose another port.',
  'live.port-refused': 'Inquest cannot listen on port {port} ({detail}). Choose another port.',
  'live.already-receiving': 'The receiver is already on, at {address}.',
  'live.not-a-host':
    '“{host}” is not a host name. Give the name alone, such as host.docker.internal.',
  'live.not-lines':
    '{path} is compressed, binary or UTF-16, so it cannot be followed line by line. Import it instead.',
  'live.no-line-feeds':
    'The lines of {path} end in a carriage return alone, so it cannot be followed. Import it instead.',
  'live.line-too-long':
    'Line {line} of {path} is longer than {megabytes} MB, so the file cannot be followed. Import it instead.',

  'live.http.foreign':
    'Inquest takes spans only from programs on this machine, not from web pages.',
  'live.http.host':
    'The Host “{host}” is not allowed. If it is your container’s or tunnel’s name for this machine, allow it under Live in Inquest’s window.',
  'live.http.no-host': 'The Host header holds no host name.',
  'live.http.path': 'Inquest takes only traces, at /v1/traces, and logs, at /v1/logs.',
  'live.http.method': 'Send traces and logs with POST.',
  'live.http.type': 'The content type must be application/x-protobuf or application/json.',
  'live.http.encoding': 'The content encoding must be gzip, or none.',
  'live.http.gzip': 'The body is not valid gzip ({detail}).',
  'live.http.too-large': 'A request may hold up to {megabytes} MiB, after decompression.',
  'live.http.busy': 'Inquest is too busy to store spans just now. They can be sent again.',

  'live.cli.help.otlp': 'Receive OpenTelemetry spans on this port (0: any free one)',
  'live.cli.help.allow-host': 'Also take spans addressed to this name, as from Docker (repeatable)',
  'live.cli.help.follow': 'Keep reading the files and folders as they grow',
  'live.cli.receiving': 'Receiving OpenTelemetry spans at {address}',
  'live.cli.refused':
    'Refused spans addressed to “{host}”. If they are yours, start again with --allow-host {host}.',
  'live.cli.no-receiver': '--allow-host needs --otlp, since it applies only to the receiver.',
  'live.cli.following': 'Following {name}',
  'live.cli.nothing-to-follow': '--follow needs the path of a file or folder.',
  'live.cli.not-strict': '--strict cannot be used with --follow, because the reading never ends.',
} as const;
