import { Command } from 'commander';
import { importJson } from '../../../shared/export/tables/import-json.ts';
import { describeIgnored } from '../../../shared/model/imports/ignored.ts';
import { type ImportResult, shareOf } from '../../../shared/model/imports/report.ts';
import { action, type Invocation } from '../options/invocation.ts';
import { type CommonOptions, withCommonOptions } from '../options/options.ts';
import { words } from '../terminal/text.ts';
import type { ImportProblems } from '../workspace/import-problems.ts';
import { workspacePathOf, writeWorkspace } from '../workspace/workspace.ts';

function sentencesOf({ outcome, report }: ImportResult, workspace: string): string[] {
  if (outcome === 'unreadable') return [];
  if (outcome === 'unchanged') return [words.text('cli.import.unchanged', { workspace })];
  const { events, tasks, launderedTasks, tooLarge, eventsWithConfidence } = report;
  const warnedTasks = report.warnedTasks - tooLarge.length;
  // Nothing is known of what such a task holds.
  const isWhole = tooLarge.length === 0;
  const { toolCalls, callsWithArguments, callsWithResult } = report;
  return [
    words.text('cli.import.imported', { events, tasks, workspace }),
    ...tooLarge.map((reason) => words.say(reason)),
    (isWhole || toolCalls > 0) &&
      words.text('cli.import.calls', {
        count: toolCalls,
        withArguments: shareOf(callsWithArguments, toolCalls),
        withResult: shareOf(callsWithResult, toolCalls),
      }),
    ...describeIgnored(report, words),
    launderedTasks > 0 && words.text('cli.import.laundered', { count: launderedTasks }),
    warnedTasks > 0 && words.text('cli.import.warned', { count: warnedTasks }),
    isWhole && eventsWithConfidence === 0 && words.text('cli.import.no-confidence'),
  ].filter((sentence) => sentence !== false);
}

type ImportOptions = CommonOptions & { json?: true };

/** `first` goes before the import's own keys in JSON. */
export async function printImport(
  { options, output }: Invocation<ImportOptions>,
  problems: ImportProblems,
  first = {},
): Promise<void> {
  const result = problems.result!;
  if (options.json) {
    return output.json({
      ...first,
      ...importJson(result, words),
      rejected: problems.rejectionsJson(),
      warnings: [...problems.warnings(), ...problems.listWarnings(), ...problems.tooLarge()],
    });
  }
  for (const sentence of sentencesOf(result, workspacePathOf(options))) await output.line(sentence);
}

export const importCommand = withCommonOptions(
  new Command('import')
    .description(words.text('cli.help.import'))
    .argument('<file...>', words.text('cli.help.files'))
    .option('--json', words.text('cli.help.json')),
).action(
  action<ImportOptions>((invocation) =>
    writeWorkspace(invocation, ({ problems }) => printImport(invocation, problems)),
  ),
);
