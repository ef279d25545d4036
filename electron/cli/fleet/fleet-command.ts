import { Command, InvalidArgumentError, Option } from 'commander';
import type { EngineClient } from '../../../shared/api/commands/client.ts';
import { withFilter } from '../../../shared/api/filter-columns.ts';
import type { Table } from '../../../shared/base/csv.ts';
import type { FleetFilter } from '../../../shared/fleet/facts/filter.ts';
import type { MessageKey } from '../../../shared/i18n/catalogue.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { DAY, readInstant } from '../../../shared/model/events/time.ts';
import { action } from '../options/invocation.ts';
import { type CommonOptions, withCommonOptions } from '../options/options.ts';
import type { Output } from '../terminal/output.ts';
import { tableText, writeCsvRow } from '../terminal/table.ts';
import { paragraph, words } from '../terminal/text.ts';
import { readWorkspace } from '../workspace/workspace.ts';

export interface FleetOptions extends CommonOptions {
  since?: number;
  until?: number;
  agent?: string;
  agentVersion?: string;
  import?: string;
  task?: string;
  json?: true;
  csv?: true;
}

/** One view, in each of the three forms that can be asked for. */
export interface FleetPrint {
  json: Record<string, unknown>;
  csv: Table;
  /** Sentences, and tables with worded headings. The first sentence is the headline. Empty tables are left out. */
  text: (string | Table | false | null | undefined)[];
}

type View<Own> = (
  engine: EngineClient,
  filter: FleetFilter,
  options: FleetOptions & Own,
) => Promise<FleetPrint>;

/** A bare day stands for all of it, as in the window. */
export function timeOption(name: 'since' | 'until' | 'compare-at'): Option {
  return new Option(`--${name} <time>`, words.text(`cli.help.${name}`)).argParser((text) => {
    const instant = /^\d{4}-\d\d-\d\d/.test(text) ? readInstant(text) : undefined;
    if (!instant) throw new InvalidArgumentError(words.text('cli.usage.time'));
    return instant.ms + (name === 'until' && text.length === 10 ? DAY : 0);
  });
}

export function filterOptions(): Option[] {
  return [
    timeOption('since'),
    timeOption('until'),
    new Option('--agent <name>', words.text('cli.help.agent')),
    new Option('--agent-version <version>', words.text('cli.help.agent-version')),
    new Option('--import <name>', words.text('fleet.cli.import')),
  ];
}

export function checkFleetOptions(files: string[], options: FleetOptions): void {
  // The views read what the workspace worked out by its own settings, across its namespaces.
  if (options.settings !== undefined && (files.length === 0 || options.db !== undefined))
    throw new UserError('cli.fleet.own-settings');
  if (options.namespace !== undefined && files.length === 0)
    throw new UserError('cli.fleet.all-namespaces');
}

/** Names can be shared, so a number that is an import's own comes first. */
async function importNamed(engine: EngineClient, name: string): Promise<number> {
  const imports = await engine.call('imports.list', {});
  if (imports.some(({ id }) => String(id) === name)) return Number(name);
  const ids = imports.filter((each) => each.name === name).map(({ id }) => id);
  if (ids.length === 1) return ids[0]!;
  throw ids.length === 0
    ? new UserError('fleet.cli.no-import', { name })
    : new UserError('fleet.cli.which-import', { name, numbers: ids.toReversed().join(', ') });
}

/** A misspelt name must not read as a fleet with nothing wrong. */
export async function filterOf(engine: EngineClient, options: FleetOptions): Promise<FleetFilter> {
  const { since, until, agent, agentVersion: version, task: taskId } = options;
  if (since !== undefined && until !== undefined && since >= until)
    throw new UserError('cli.fleet.no-period');
  const { agents, versions } = await engine.call('fleet.facets', {});
  if (agent !== undefined && !agents.includes(agent))
    throw new UserError('cli.fleet.no-agent', { agent });
  if (version !== undefined && !versions.includes(version))
    throw new UserError('cli.fleet.no-version', { version });
  if (taskId !== undefined && (await engine.call('report.candidates', { taskId })).length === 0)
    throw new UserError('cli.no-task', { id: taskId });
  const importId =
    options.import === undefined ? undefined : await importNamed(engine, options.import);
  return { since, until, agent, version, importId, taskId };
}

async function print({ json, csv, text }: FleetPrint, options: FleetOptions, output: Output) {
  if (options.json) return output.json(json);
  if (options.csv) {
    for (const cells of [csv.columns, ...csv.rows]) await writeCsvRow(output, cells);
    return;
  }
  const blocks = text.flatMap((block, place) => {
    if (!block) return [];
    if (typeof block === 'string') return paragraph(block, 0, place === 0 ? 'bold' : []);
    return block.rows.length > 0 ? tableText(block) : [];
  });
  await output.write(blocks.join('\n'));
}

/** A command that prints one audit view. Add it to `COMMANDS` in main.ts. */
export function fleetCommand<Own = object>(
  name: string,
  description: MessageKey,
  view: View<Own>,
  ...own: Option[]
): Command {
  const command = new Command(name)
    .description(words.text(description))
    .argument('[file...]', words.text('cli.help.files-to-read'));
  [...own, ...filterOptions()].forEach((option) => command.addOption(option));
  command
    .option('--task <id>', words.text('cli.help.task'))
    .option('--json', words.text('cli.help.json'))
    .addOption(new Option('--csv', words.text('cli.help.csv')).conflicts('json'));
  return withCommonOptions(command).action(
    action<FleetOptions & Own>(async (invocation) => {
      const { files, options, output } = invocation;
      checkFleetOptions(files, options);
      return readWorkspace(invocation, async ({ engine }) => {
        const filter = await filterOf(engine, options);
        const forms = await view(engine, filter, options);
        return print(
          { ...forms, csv: await withFilter(forms.csv, filter, engine) },
          options,
          output,
        );
      });
    }),
  );
}
