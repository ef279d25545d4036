import { Command, Option } from 'commander';
import type { PullResult } from '../../../shared/api/commands/servers.ts';
import { formatTime } from '../../../shared/i18n/figures.ts';
import { isoTime } from '../../../shared/model/events/time.ts';
import { SERVER_KINDS, type ServerKind } from '../../../shared/model/imports/server.ts';
import { action, type Invocation } from '../options/invocation.ts';
import {
  type CommonOptions,
  notEmpty,
  readOptionsOf,
  withCommonOptions,
} from '../options/options.ts';
import { showProgress } from '../terminal/status.ts';
import { words } from '../terminal/text.ts';
import { ImportProblems } from '../workspace/import-problems.ts';
import { withEngineToWrite } from '../workspace/workspace.ts';
import { printImport } from './import.ts';
import { parseSeconds, periodOption } from './period-options.ts';

interface PullOptions extends CommonOptions {
  kind?: ServerKind;
  project?: string;
  since?: number;
  until?: number;
  timeout?: number;
  json?: true;
}

function sourceJson({ pulled: { kind, url, project, period }, taskId }: PullResult) {
  return {
    kind,
    url,
    project: project?.name ?? null,
    task_id: taskId ?? null,
    since: period ? isoTime(period.since) : null,
    until: period ? isoTime(period.until) : null,
  };
}

function sentenceOf({ pulled: { period }, name, taskId: id = '', imported }: PullResult): string {
  const isNew = String(imported !== null);
  if (!period) return words.text('pull.cli.trace', { name, id, isNew });
  const [since, until] = [
    formatTime(words, period.since, 'full'),
    formatTime(words, period.until, 'full'),
  ];
  return words.text('pull.cli.period', { name, since, until, isNew });
}

function pull(address: string, invocation: Invocation<PullOptions>): Promise<number> {
  const { options, output, signal } = invocation;
  const { kind, project, since, until, timeout: timeoutSeconds, namespace } = options;
  return withEngineToWrite(invocation, async (engine) => {
    const result = await engine.call(
      'servers.pull',
      {
        address,
        kind,
        project,
        since,
        until,
        timeoutSeconds,
        namespace,
        options: readOptionsOf(options),
      },
      { signal, onProgress: showProgress },
    );
    const source = sourceJson(result);
    const problems = new ImportProblems(engine, result.imported ?? []);
    problems.tell();
    if (!options.json) await output.line(sentenceOf(result));
    if (result.imported) await printImport(invocation, problems, { source });
    else if (options.json)
      await output.json({
        source,
        outcome: 'unchanged',
        import_id: null,
        tasks: 0,
        events: 0,
        rejected: [],
        warnings: [],
      });
    return problems.exitCode(options);
  });
}

export const pullCommand = withCommonOptions(
  new Command('pull')
    .description(words.text('pull.cli.help'))
    .argument('<source>', words.text('pull.cli.help.source'), notEmpty)
    .addOption(new Option('--kind <kind>', words.text('pull.cli.help.kind')).choices(SERVER_KINDS))
    .option('--project <name>', words.text('pull.cli.help.project'), notEmpty)
    .addOption(periodOption('since', 'pull.cli.help.since'))
    .addOption(periodOption('until', 'pull.cli.help.until'))
    .option('--timeout <seconds>', words.text('pull.cli.help.timeout'), parseSeconds)
    .option('--json', words.text('cli.help.json')),
).action((address: string, own: unknown, command: Command) =>
  action<PullOptions>((invocation) => pull(address, invocation))([], own, command),
);
