import { Command, InvalidArgumentError, Option } from 'commander';
import { Cancelled, type Progress } from '../../../shared/api/commands/client.ts';
import {
  DEFAULT_DATABASE,
  readDatabaseAddress,
  writeDatabaseAddress,
} from '../../../shared/model/imports/database.ts';
import { isoTime } from '../../../shared/model/events/time.ts';
import { type Pass, scan, type ScanRequest } from '../../engine/index.ts';
import { action, EXIT, type Invocation } from '../options/invocation.ts';
import {
  type CommonOptions,
  notEmpty,
  readOptionsOf,
  settingsOf,
  withScanOptions,
} from '../options/options.ts';
import { printNotice, showProgress } from '../terminal/status.ts';
import { words } from '../terminal/text.ts';
import { parseSeconds, periodOption } from './period-options.ts';

const MOST_SHARDS = 10_000;
const LOG_EVERY_MS = 30_000;

type ScanOptions = CommonOptions &
  Pick<
    ScanRequest,
    'into' | 'table' | 'project' | 'cluster' | 'since' | 'until' | 'shard' | 'follow'
  > & {
    timeout?: number;
    json?: true;
  };

function parseShard(text: string): ScanRequest['shard'] {
  const [number = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (number >= 1 && number <= count && count <= MOST_SHARDS) return { index: number - 1, count };
  throw new InvalidArgumentError(words.text('scan.usage.shard'));
}

/** A worker often runs with no terminal, and its log gets a line now and then. */
function progressWriter(): (progress: Progress) => void {
  let loggedAt = performance.now();
  return (progress) => {
    const { phase, done, total } = progress;
    if (process.stderr.isTTY) return showProgress(progress);
    if (phase !== 'scanning' || performance.now() - loggedAt < LOG_EVERY_MS) return;
    printNotice(words.text('scan.progress', { done, total: total ?? done }));
    loggedAt = performance.now();
  };
}

function passJson({ source, period, added, updated, removed, rows, strays, unfinished }: Pass) {
  return {
    source,
    since: period.since === 0 ? null : isoTime(period.since),
    until: isoTime(period.until),
    added,
    updated,
    removed,
    rows,
    spans_without_trace: strays,
    unfinished,
  };
}

async function scanSource(
  url: string,
  { options, output, signal }: Invocation<ScanOptions>,
): Promise<number> {
  const { into, table, project, cluster, since, until, shard, follow, timeout: seconds } = options;
  const { address, key } = readDatabaseAddress(url);
  const workspace = writeDatabaseAddress({ ...address, database: into });
  let passes = 0;

  async function onPass(pass: Pass): Promise<void> {
    const { source, added, updated, removed } = pass;
    const [isFirst, isChanged] = [passes++ === 0, added + updated + removed > 0];
    if (!isFirst && !isChanged) return;
    await output.line(
      options.json
        ? JSON.stringify({ workspace, ...passJson(pass) })
        : words.text(isChanged ? 'scan.done' : 'scan.unchanged', {
            source,
            added,
            updated,
            removed,
          }),
    );
    await output.flush();
    if (!isFirst || options.json) return;
    if (pass.unfinished) printNotice(words.text('database.unfinished'));
    printNotice(words.text('scan.open', { address: workspace }));
    if (follow) printNotice(words.text('scan.following'));
  }

  const place = { address, key, into, table, project, cluster, seconds };
  const reading = { options: readOptionsOf(options), settings: settingsOf(options) };
  await scan(
    { ...place, ...reading, since, until, shard, follow },
    {
      signal,
      onPass,
      progress: progressWriter(),
      notice: (sentence) => printNotice(words.say(sentence)),
    },
  ).catch((error: unknown) => {
    // Being stopped is the ordinary end of following.
    if (!(error instanceof Cancelled && follow && passes > 0)) throw error;
  });
  return EXIT.done;
}

export const scanCommand = withScanOptions(
  new Command('scan')
    .description(words.text('scan.help'))
    .argument('<url>', words.text('scan.help.url'), notEmpty)
    .option('--into <database>', words.text('scan.help.into'), notEmpty, DEFAULT_DATABASE)
    .option('--table <name>', words.text('scan.help.table'), notEmpty)
    .option('--project <id>', words.text('scan.help.project'), notEmpty)
    .addOption(periodOption('since', 'scan.help.since'))
    .addOption(periodOption('until', 'pull.cli.help.until'))
    .option('--shard <i/n>', words.text('scan.help.shard'), parseShard)
    .addOption(new Option('--follow', words.text('scan.help.follow')).conflicts('until'))
    .option('--cluster <name>', words.text('scan.help.cluster'), notEmpty)
    .option('--timeout <seconds>', words.text('scan.help.timeout'), parseSeconds)
    .option('--json', words.text('cli.help.json')),
).action((url: string, own: unknown, command: Command) =>
  action<ScanOptions>((invocation) => scanSource(url, invocation))([], own, command),
);
