import { InvalidArgumentError, Option } from 'commander';
import { findingRecords, findingRows } from '../../../shared/export/tables/findings.ts';
import { DEFAULT_UNCERTAIN, labelLines } from '../../../shared/export/tables/labels.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { action, type Invocation } from '../options/invocation.ts';
import { readingCommand, type ReadingOptions } from '../options/options.ts';
import {
  printRedactionSummary,
  type RedactionFlags,
  redactionOf,
  redactionOptions,
} from '../options/redaction-options.ts';
import { printNotice } from '../terminal/status.ts';
import { writeCsvRow } from '../terminal/table.ts';
import { words } from '../terminal/text.ts';
import { chosenTask } from '../workspace/chosen-task.ts';
import { eachTask } from '../workspace/pages.ts';
import { readWorkspace, type Workspace } from '../workspace/workspace.ts';

async function writeEvents(invocation: Invocation<ReadingOptions>, { engine }: Workspace) {
  const { output } = invocation;
  const namespaces = new Set<string>();
  const tasks = eachTask(invocation, (page) => engine.call('export.events', page));
  for await (const { task, lines } of tasks) {
    namespaces.add(task.namespace);
    for (const line of lines) await output.line(line);
    if (output.closed) return;
  }
  if (namespaces.size > 1)
    printNotice(words.text('cli.export.namespaces', { count: namespaces.size }));
}

async function writeFindings(
  invocation: Invocation<ReadingOptions>,
  { engine, settings }: Workspace,
) {
  const { options, output } = invocation;
  const audits = eachTask(invocation, (page) =>
    engine.call('export.audits', { ...page, settings }),
  );
  async function* records() {
    for await (const audit of audits) {
      if (output.closed) return;
      yield* findingRecords(audit, words);
    }
  }
  if (options.json) return output.json({ findings: records() });
  for await (const row of findingRows(audits, words)) {
    await writeCsvRow(output, row);
    if (output.closed) return;
  }
}

async function writeLabels(
  invocation: Invocation<ReadingOptions & { uncertain: number }>,
  { engine, settings }: Workspace,
) {
  const { options, output } = invocation;
  const tasks = eachTask(invocation, (page) => engine.call('export.labels', { ...page, settings }));
  let count = 0;
  for await (const line of labelLines(tasks, options.uncertain)) {
    await output.line(line);
    count++;
    if (output.closed) return;
  }
  if (count === 0) printNotice(words.text('cli.export.no-labels'));
}

async function writeTask(
  invocation: Invocation<ReadingOptions & RedactionFlags>,
  { engine, settings }: Workspace,
) {
  const { options, output } = invocation;
  const task = await chosenTask(engine, options);
  const redaction = redactionOf(options);
  await printRedactionSummary(engine, task, redaction);
  await output.write((await engine.call('taskFile.write', { task, redaction, settings })).content);
}

function parseCount(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError(words.text('cli.usage.count'));
}

const FORMATS = {
  events: writeEvents,
  findings: writeFindings,
  labels: writeLabels,
  task: writeTask,
};

interface ExportOptions extends ReadingOptions, RedactionFlags {
  format: keyof typeof FORMATS;
  uncertain: number;
}

export const exportCommand = readingCommand(
  'export',
  'cli.help.export',
  new Option('--format <format>', words.text('cli.help.format'))
    .choices(Object.keys(FORMATS))
    .makeOptionMandatory(),
  new Option('--uncertain <count>', words.text('cli.help.uncertain'))
    .argParser(parseCount)
    .default(DEFAULT_UNCERTAIN),
  ...redactionOptions(),
).action(
  action<ExportOptions>((invocation) => {
    const { format, redact, redactField } = invocation.options;
    if (format !== 'task' && (redact ?? redactField))
      throw new UserError('task-file.only-redactable');
    return readWorkspace(invocation, (workspace) => FORMATS[format](invocation, workspace));
  }),
);
