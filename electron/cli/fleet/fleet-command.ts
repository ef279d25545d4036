import { Command, InvalidArgumentError, Option } from 'commander';
import type { EngineClient } from '../../../shared/api/commands/client.ts';
import type { InputOf, ResultOf } from '../../../shared/api/commands/index.ts';
import { withFilter } from '../../../shared/api/filter-columns.ts';
import type { Table } from '../../../shared/base/csv.ts';
import { fleetView, type FleetViewName } from '../../../shared/fleet/views.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { DAY, readInstant } from '../../../shared/model/events/time.ts';
import type { TaskFilter } from '../../../shared/task/search/filter.ts';
import { action, type Invocation } from '../options/invocation.ts';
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

/** Sentences, and tables with worded headings. The first sentence is the headline. Empty tables are left out. */
export type TextBlocks = (string | Table | false | null | undefined)[];

/** What a view has of its own on the command line. `Flags` are the values of its `options`. */
export interface TerminalView<Name extends FleetViewName, Flags = object> {
  options?: Option[];
  /** What the flags add to the filter. */
  input?(
    flags: Flags,
    engine: EngineClient,
  ): InputOf<`${Name}.get`> | Promise<InputOf<`${Name}.get`>>;
  text?(result: ResultOf<`${Name}.get`>): TextBlocks;
  /** What is still worth saying when the filters leave the view empty. */
  textWhenFilteredOut?(result: ResultOf<`${Name}.get`>): TextBlocks;
  /** In place of the view's table. */
  csv?(result: ResultOf<`${Name}.get`>, flags: Flags): Table;
}

/** A bare day stands for all of it, as in the window. */
export function readTime(text: string, option: string): number | undefined {
  const instant = /^\d{4}-\d\d-\d\d/.test(text) ? readInstant(text) : undefined;
  return instant && instant.ms + (option === 'until' && text.length === 10 ? DAY : 0);
}

export function timeOption(name: 'since' | 'until' | 'compare-at'): Option {
  return new Option(`--${name} <time>`, words.text(`cli.help.${name}`)).argParser((text) => {
    const time = readTime(text, name);
    if (time === undefined) throw new InvalidArgumentError(words.text('cli.usage.time'));
    return time;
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
export async function filterOf(engine: EngineClient, options: FleetOptions): Promise<TaskFilter> {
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

function writeText(output: Output, text: TextBlocks): Promise<void> {
  const blocks = text.flatMap((block, index) => {
    if (!block) return [];
    if (typeof block === 'string') return paragraph(block, 0, index === 0 ? 'bold' : []);
    return block.rows.length > 0 ? tableText(block) : [];
  });
  return output.write(blocks.join('\n'));
}

async function printView(
  name: FleetViewName,
  terminal: TerminalView<FleetViewName>,
  engine: EngineClient,
  { options, output }: Invocation<FleetOptions>,
): Promise<void> {
  const view = fleetView(name);
  const filter = await filterOf(engine, options);
  const input = await terminal.input?.(options, engine);
  const result = await engine.call(`${name}.get`, { ...input, filter });
  if (options.json) return output.json(view.json(result));
  if (options.csv) {
    const table = terminal.csv?.(result, options) ?? view.table(result);
    const { columns, rows } = await withFilter(table, filter, engine);
    for (const cells of [columns, ...rows]) await writeCsvRow(output, cells);
    return;
  }
  const filteredOut = view.isEmpty(result) && !view.isEmpty(await engine.call(`${name}.get`, {}));
  return writeText(
    output,
    filteredOut
      ? [words.text('fleet.cli.filtered-out'), ...(terminal.textWhenFilteredOut?.(result) ?? [])]
      : (terminal.text?.(result) ?? [words.text(`view.${name}`), view.table(result)]),
  );
}

export function fleetCommand(
  name: FleetViewName,
  terminal: TerminalView<FleetViewName> = {},
): Command {
  const command = new Command(name)
    .description(words.text(`${name}.help`))
    .argument('[file...]', words.text('cli.help.files-to-read'));
  [...(terminal.options ?? []), ...filterOptions()].forEach((option) => command.addOption(option));
  command
    .option('--task <id>', words.text('cli.help.task'))
    .option('--json', words.text('cli.help.json'))
    .addOption(new Option('--csv', words.text('cli.help.csv')).conflicts('json'));
  return withCommonOptions(command).action(
    action<FleetOptions>(async (invocation) => {
      checkFleetOptions(invocation.files, invocation.options);
      return readWorkspace(invocation, ({ engine }) =>
        printView(name, terminal, engine, invocation),
      );
    }),
  );
}
