import { once } from 'node:events';
import { Command, InvalidArgumentError } from 'commander';
import type { LiveStream } from '../../../shared/model/imports/live-stream.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { type RunningServer, startServer } from '../../server/index.ts';
import { action, EXIT, type Invocation } from '../options/invocation.ts';
import { type CommonOptions, withCommonOptions } from '../options/options.ts';
import { printNotice } from '../terminal/status.ts';
import { words } from '../terminal/text.ts';
import { type AppLaunch, prepareLaunch } from '../workspace/prepare-launch.ts';
import { requireFiles, STDIN } from '../workspace/sources.ts';

type ServeOptions = CommonOptions & {
  port?: number;
  otlp?: number;
  allowHost?: string[];
  follow?: true;
};

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError(words.text('cli.usage.port'));
}

/** Returns the sentences that say what has started. */
async function startStreams(
  { engine, grant }: RunningServer,
  { files, options: { otlp, allowHost, follow, namespace } }: Invocation<ServeOptions>,
  { options }: AppLaunch,
): Promise<string[]> {
  const started: string[] = [];
  if (otlp !== undefined) {
    const { name } = await engine.call('live.receive', {
      port: otlp,
      allowHosts: allowHost,
      options,
      namespace,
    });
    started.push(words.text('live.cli.receiving', { address: name }));
  }
  if (follow) {
    const handles = (await grant(files)).map(({ handle }) => handle);
    for (const { name } of await engine.call('live.follow', { files: handles, options, namespace }))
      started.push(words.text('live.cli.following', { name }));
  }
  return started;
}

function troublesOf({ trouble, refused = [] }: LiveStream): string[] {
  const hosts = refused.map(({ host }) => words.text('live.cli.refused', { host }));
  return trouble ? [words.say(trouble), ...hosts] : hosts;
}

/** Says each stream's trouble once, when it begins. */
function tellTroubles({ engine }: RunningServer): void {
  let told = new Set<string>();
  async function look(): Promise<void> {
    const streams = await engine.call('live.list', {}).catch(() => []);
    const now = new Set(streams.flatMap(troublesOf));
    for (const sentence of now) if (!told.has(sentence)) printNotice(sentence);
    told = now;
  }
  engine.onChange(({ topic }) => topic === 'live' && void look());
}

function checkFollowing({ files, options }: Invocation<ServeOptions>): void {
  if (files.length === 0 || files.includes(STDIN))
    throw new UserError('live.cli.nothing-to-follow');
  if (options.strict) throw new UserError('live.cli.not-strict');
  requireFiles(files);
}

/** Runs until it is told to stop, which is its ordinary end. */
export async function serve(
  invocation: Invocation<ServeOptions>,
  start: AppLaunch,
): Promise<number> {
  const { options, output, signal } = invocation;
  const { port = 0, otlp, follow } = options;
  const server = await startServer({
    ...start,
    port,
    language: options.lang,
    own: otlp !== undefined || follow,
  });
  try {
    tellTroubles(server);
    const started = await startStreams(server, invocation, start);
    await output.line(server.url);
    await output.flush();
    printNotice(words.text('cli.serve.running'));
    started.forEach((sentence) => printNotice(sentence));
    if (!signal.aborted) await once(signal, 'abort');
    return EXIT.done;
  } finally {
    await server.close();
  }
}

export const serveCommand = withCommonOptions(
  new Command('serve')
    .description(words.text('cli.help.serve'))
    .argument('[file...]', words.text('cli.help.files'))
    .option('--port <number>', words.text('cli.help.port'), parsePort)
    .option('--otlp <port>', words.text('live.cli.help.otlp'), parsePort)
    .option(
      '--allow-host <name>',
      words.text('live.cli.help.allow-host'),
      (name, earlier: string[] = []) => [...earlier, name],
    )
    .option('--follow', words.text('live.cli.help.follow')),
).action(
  action<ServeOptions>(async (invocation) => {
    const { follow, otlp, allowHost } = invocation.options;
    if (allowHost && otlp === undefined) throw new UserError('live.cli.no-receiver');
    if (follow) checkFollowing(invocation);
    const start = await prepareLaunch(follow ? { ...invocation, files: [] } : invocation);
    return start ? serve(invocation, start) : EXIT.bad;
  }),
);
