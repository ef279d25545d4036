import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command } from 'commander';
import { UserError } from '../../../shared/i18n/message.ts';
import { backUp } from '../../engine/index.ts';
import { INSTALLED } from '../../host/installed.ts';
import { actionWithoutFiles, EXIT } from '../options/invocation.ts';
import { type CommonOptions, notEmpty, withWorkspaceOptions } from '../options/options.ts';
import { words } from '../terminal/text.ts';
import { existingWorkspacePath } from '../workspace/workspace.ts';

export const backupCommand = withWorkspaceOptions(
  new Command('backup')
    .description(words.text('backup.help'))
    .requiredOption('--out <file>', words.text('backup.help.out'), notEmpty)
    .option('--force', words.text('backup.help.force')),
).action(
  actionWithoutFiles<CommonOptions & { out: string; force?: true }>(async ({ options, output }) => {
    const [workspace, path] = [existingWorkspacePath(options), resolve(options.out)];
    if (!options.force && existsSync(path)) throw new UserError('backup.exists', { path });
    await backUp(workspace, path, INSTALLED.writerScript);
    await output.line(words.text('backup.done', { path }));
    return EXIT.done;
  }),
);
