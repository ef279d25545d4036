import { createInterface } from 'node:readline/promises';
import { Command } from 'commander';
import { Cancelled } from '../../../shared/api/commands/client.ts';
import { notWiped } from '../../../shared/api/commands/deletion.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { SHARED_NAMESPACE } from '../../../shared/model/task-ref.ts';
import { openEngine } from '../../engine/index.ts';
import { forgetLastTasks } from '../../host/home.ts';
import { actionWithoutFiles, EXIT } from '../options/invocation.ts';
import { type CommonOptions, notEmpty, withWorkspaceOptions } from '../options/options.ts';
import { printNotice } from '../terminal/status.ts';
import { words } from '../terminal/text.ts';
import { chosenTask } from '../workspace/chosen-task.ts';
import { existingWorkspacePath } from '../workspace/workspace.ts';

type DeleteOptions = CommonOptions & { task: string; yes?: true };

async function confirm(signal: AbortSignal): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const question = `${words.text('deletion.cli.ask')} `;
  // Ctrl-C and Ctrl-D reject the question.
  const answer = await terminal.question(question, { signal }).catch(() => '');
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new Cancelled();
}

export const deleteCommand = withWorkspaceOptions(
  new Command('delete')
    .description(words.text('deletion.help'))
    .requiredOption('--task <id>', words.text('deletion.help.task'), notEmpty)
    .option('--namespace <name>', words.text('deletion.help.namespace'))
    .option('--yes', words.text('deletion.help.yes')),
).action(
  actionWithoutFiles<DeleteOptions>(async ({ options, output, signal }) => {
    const { task: id, namespace } = options;
    const engine = await openEngine({ path: existingWorkspacePath(options) });
    try {
      const stored = await engine.call('report.candidates', { taskId: id, namespace });
      // The notes of a task whose import was removed can still be deleted.
      const task =
        stored.length > 0
          ? await chosenTask(engine, options)
          : { namespace: namespace ?? SHARED_NAMESPACE, id };
      const { tasks, ...counts } = await engine.call('deletion.preview', { task });
      if (tasks.length === 0) throw new UserError('cli.no-task', { id });
      if (process.stdin.isTTY && !options.yes) {
        printNotice(words.text('deletion.cli.what', { id, ...counts }));
        await confirm(signal);
      }
      const { wiped, cause } = await engine.call('deletion.run', { tasks }, { signal });
      forgetLastTasks(tasks);
      await output.line(words.text('deletion.cli.done', { id, ...counts }));
      printNotice(wiped ? words.text('deletion.out-of-reach') : words.say(notWiped(cause)));
      return wiped ? EXIT.done : EXIT.bad;
    } finally {
      await engine.close();
    }
  }),
);
