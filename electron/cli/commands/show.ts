import { Option } from 'commander';
import { stepNumber } from '../../../shared/task/view/step-words.ts';
import type { TaskView } from '../../../shared/task/view/task-view.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { tooLargeIn } from '../../../shared/model/too-large.ts';
import { action } from '../options/invocation.ts';
import { readingCommand, type ReadingOptions } from '../options/options.ts';
import { transcriptText } from '../print/transcript-text.ts';
import { words } from '../terminal/text.ts';
import { chosenTask } from '../workspace/chosen-task.ts';
import { readWorkspace } from '../workspace/workspace.ts';

interface ShowOptions extends ReadingOptions {
  whole?: true;
}

/** Enough to show all of any result that a task may hold. */
const WHOLE_SIZE = 100_000;

/** A join is no step of the log: it only stands between others in the graph. */
function stepsJson({ steps }: TaskView) {
  return steps.flatMap(({ id, kind, name, status = 'ok', effect, uses = [], role }, index) =>
    role === 'join'
      ? []
      : {
          number: stepNumber(index),
          event_id: id,
          kind,
          name,
          status,
          effect: effect === 'read' || effect === 'write' ? effect : null,
          uses: uses.map(({ source, values }) => ({ event_id: steps[source]!.id, values })),
        },
  );
}

export const showCommand = readingCommand(
  'show',
  'cli.help.show',
  new Option('--whole', words.text('cli.help.show-whole')),
).action(
  action<ShowOptions>((invocation) =>
    readWorkspace(invocation, async ({ engine, settings }) => {
      const { options, output, signal } = invocation;
      const task = await chosenTask(engine, options);
      const size = options.json ? null : options.whole ? WHOLE_SIZE : 0;
      const transcript = await engine.call('transcript.all', { task, settings, size }, { signal });
      const tooLarge = tooLargeIn(transcript?.view.warnings ?? []);
      if (tooLarge) throw new UserError(tooLarge.key, tooLarge.values);
      if (!transcript?.view.steps.length) throw new UserError('report.no-steps', { id: task.id });
      if (options.json) return output.json({ task_id: task.id, steps: stepsJson(transcript.view) });
      for (const text of transcriptText(transcript.view, transcript.turns, options.whole))
        await output.write(text);
    }),
  ),
);
