import { extname } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { EngineClient } from '../../../shared/api/commands/client.ts';
import type { InputOf } from '../../../shared/api/commands/index.ts';
import { writeHtml } from '../../../shared/export/report/html.ts';
import { writeMarkdown } from '../../../shared/export/report/markdown.ts';
import { type Edition, EDITIONS } from '../../../shared/export/report/task/context.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { replaceFile } from '../../engine/system/partial-file.ts';
import {
  checkFleetOptions,
  filterOf,
  filterOptions,
  type FleetOptions,
} from '../fleet/fleet-command.ts';
import { hotspotChoices, type HotspotOptions, hotspotOptions } from '../fleet/hotspot-options.ts';
import { action } from '../options/invocation.ts';
import { withCommonOptions } from '../options/options.ts';
import {
  printRedactionSummary,
  type RedactionFlags,
  redactionOf,
  redactionOptions,
} from '../options/redaction-options.ts';
import { printNotice } from '../terminal/status.ts';
import { words } from '../terminal/text.ts';
import { chosenTask } from '../workspace/chosen-task.ts';
import { readWorkspace, type Workspace } from '../workspace/workspace.ts';

interface ReportOptions extends FleetOptions, HotspotOptions, RedactionFlags {
  hotspots?: true;
  task?: string;
  out: string;
  edition: Edition;
  step?: string;
}

type Writer = (engine: EngineClient, request: InputOf<'report.task'>) => Promise<string>;

const WRITERS = new Map<string, Writer>([
  ['.html', async (engine, request) => writeHtml(await engine.call('report.task', request))],
  ['.md', async (engine, request) => writeMarkdown(await engine.call('report.task', request))],
  ['.svg', async (engine, request) => (await engine.call('report.graph', request)).svg],
]);

const writerOf = (path: string) => WRITERS.get(extname(path).toLowerCase());

function parseOut(path: string): string {
  if (writerOf(path)) return path;
  throw new InvalidArgumentError(words.text('cli.report.extension'));
}

const command = new Command('report')
  .description(words.text('cli.help.report'))
  .argument('[file...]', words.text('cli.help.files-to-read'))
  .option('--task <id>', words.text('cli.help.report-task'))
  .requiredOption('--out <file>', words.text('cli.help.report-out'), parseOut)
  .addOption(
    new Option('--edition <edition>', words.text('cli.help.report-edition'))
      .choices(EDITIONS)
      .default('expert'),
  )
  .option('--step <id>', words.text('cli.help.report-step'));
const hotspots = new Option('--hotspots', words.text('audit-report.help'));
hotspots.conflicts(['task', 'edition', 'step', 'redact', 'redactField']);
const auditOptions = [...hotspotOptions(), ...filterOptions()];
[...redactionOptions(), hotspots, ...auditOptions].forEach((option) => command.addOption(option));

async function taskContent({ engine, settings }: Workspace, options: ReportOptions) {
  const [task, redaction] = [await chosenTask(engine, options), redactionOf(options)];
  await printRedactionSummary(engine, task, redaction);
  return writerOf(options.out)!(engine, {
    task,
    edition: options.edition,
    stepId: options.step,
    redaction,
    settings,
    language: words.language,
  });
}

async function auditContent({ engine }: Workspace, options: ReportOptions) {
  const filter = await filterOf(engine, options);
  const choices = await hotspotChoices(options, engine);
  const report = await engine.call('report.hotspots', {
    ...choices,
    filter,
    language: words.language,
  });
  return /\.md$/i.test(options.out) ? writeMarkdown(report) : writeHtml(report);
}

function checkOptions(files: string[], options: ReportOptions): void {
  if (options.hotspots) {
    if (/\.svg$/i.test(options.out)) throw new UserError('audit-report.extension');
    return checkFleetOptions(files, options);
  }
  const stray = auditOptions.find(
    (option) => command.getOptionValueSource(option.attributeName()) === 'cli',
  );
  if (stray) throw new UserError('audit-report.needs-hotspots', { option: stray.long! });
}

export const reportCommand = withCommonOptions(command).action(
  action<ReportOptions>((invocation) => {
    const { files, options, signal } = invocation;
    checkOptions(files, options);
    return readWorkspace(invocation, async (workspace) => {
      const path = options.out;
      const content = await (options.hotspots ? auditContent : taskContent)(workspace, options);
      signal.throwIfAborted();
      try {
        replaceFile(path, content);
      } catch (error) {
        throw new UserError('save.failed', { path, cause: (error as Error).message });
      }
      printNotice(words.text('cli.report.done', { path }));
    });
  }),
);
