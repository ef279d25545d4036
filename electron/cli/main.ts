import { CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { CATALOGUES } from '../../shared/i18n/catalogue.ts';
import { auditCommand } from './commands/audit.ts';
import { backupCommand } from './commands/backup.ts';
import { deleteCommand } from './commands/delete.ts';
import { exportCommand } from './commands/export.ts';
import { importCommand } from './commands/import.ts';
import { mcpCommand } from './commands/mcp.ts';
import { openCommand } from './commands/open.ts';
import { pullCommand } from './commands/pull.ts';
import { reportCommand } from './commands/report.ts';
import { scanCommand } from './commands/scan.ts';
import { searchCommand } from './commands/search.ts';
import { serveCommand } from './commands/serve.ts';
import { showCommand } from './commands/show.ts';
import { fleetViewCommands } from './fleet/commands.ts';
import { EXIT } from './options/invocation.ts';
import { printNotice } from './terminal/status.ts';
import { words } from './terminal/text.ts';

const COMMANDS = [
  serveCommand,
  importCommand,
  pullCommand,
  scanCommand,
  auditCommand,
  showCommand,
  searchCommand,
  reportCommand,
  ...fleetViewCommands,
  mcpCommand,
  exportCommand,
  backupCommand,
  deleteCommand,
];

/** By the English that Commander writes. */
const HEADINGS = new Map(
  (['usage', 'arguments', 'options', 'commands'] as const).map((name) => [
    CATALOGUES.en[`cli.heading.${name}`],
    words.text(`cli.heading.${name}`),
  ]),
);

// Nobody is left to tell when stderr itself has closed.
process.stderr.on('error', () => {});

const program = openCommand
  .version(manifest.version, '-V, --version', words.text('cli.help.version'))
  .helpOption('-h, --help', words.text('cli.help.help'))
  .helpCommand('help [command]', words.text('cli.help.help'))
  .showHelpAfterError(words.text('cli.help.more'))
  .configureOutput({ outputError: (text) => text.trimEnd().split('\n').forEach(printNotice) })
  .configureHelp({ styleTitle: (title) => HEADINGS.get(title) ?? title })
  .enablePositionalOptions()
  .exitOverride();
COMMANDS.forEach((command) => program.addCommand(command.copyInheritedSettings(program)));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.bad;
}
