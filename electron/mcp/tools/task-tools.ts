import { z } from 'zod';
import { offsetSchema } from '../../../shared/export/excerpts/bounds.ts';
import { comparisonSchema } from '../../../shared/export/excerpts/comparison.ts';
import {
  stepSearchInput,
  stepSearchSchema,
  traceInput,
  traceSchema,
} from '../../../shared/export/excerpts/matching-steps.ts';
import { stepDetailSchema, stepInput } from '../../../shared/export/excerpts/step.ts';
import { transcriptInput, transcriptSchema } from '../../../shared/export/excerpts/transcript.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { taskName, tool, type TaskName, type ToolCall } from './tool.ts';

type TaskQuery = `excerpts.${'transcript' | 'step' | 'search' | 'trace'}`;

/** For a tool that is one command of the engine. */
const asking =
  <Name extends TaskQuery>(name: Name) =>
  async (input: TaskName, { connection, signal }: ToolCall) => {
    const request = { ...input, ...(await connection.about(input)) };
    return connection.engine.call(name, request as never, { signal });
  };

export const readTask = tool({
  name: 'read_task',
  title: 'Read a task',
  description:
    'Reads a task as a numbered transcript: the policy, messages, tool calls and results. The first page begins with an overview of the whole task: its outcome, actions, failures, findings, and differences from what was expected or from runs that ended well. Most tasks fit one page whole. Otherwise long results are cut, as `cut` says, and `next_from` leads on. When you read several tasks, pass `known_prompts` to skip a policy that you have read.',
  input: taskName.extend(transcriptInput.shape),
  output: transcriptSchema,
  run: asking('excerpts.transcript'),
});

export const readStep = tool({
  name: 'read_step',
  title: 'Read a step in full',
  description:
    'Reads all of one step, in pages if need be. Use it for a step that `read_task` cut, or with `part: "prompt"` for the instructions and history that a model call was sent.',
  input: taskName.extend(stepInput.shape),
  output: stepDetailSchema,
  run: asking('excerpts.step'),
});

export const findSteps = tool({
  name: 'find_steps',
  title: 'Find steps in a task',
  description:
    'Lists the steps of one task that match a query, in the syntax of `find_tasks`. Use it to find your way in a task that is too long to read through. It does not search a `system_prompt`.',
  input: taskName.extend(stepSearchInput.shape),
  output: stepSearchSchema,
  run: asking('excerpts.search'),
});

export const traceValue = tool({
  name: 'trace_value',
  title: 'Trace a value',
  description:
    'Says where a value came from, and lists every step that holds it, even in text that `read_task` cut. Numbers match by value, and words without regard to case.',
  input: taskName.extend(traceInput.shape),
  output: traceSchema,
  run: asking('excerpts.trace'),
});

export const compareRuns = tool({
  name: 'compare_runs',
  title: 'Compare two runs',
  description:
    'Aligns two tasks step by step, and lists where they differ in substance. With no other task named, it takes the most alike, and for a task that failed prefers a run of the same request that ended well.',
  input: taskName.extend({
    other_task_id: z.string().optional(),
    other_namespace: taskName.shape.namespace,
    offset: offsetSchema,
  }),
  output: z
    .object({
      other: taskName,
      same_item: z
        .boolean()
        .optional()
        .describe(
          'Of a run that Inquest chose: whether it is a run of the same test item. If not, it only has like steps, and is no reference.',
        ),
    })
    .extend(comparisonSchema.shape),
  async run({ other_task_id, other_namespace, offset, ...name }, { connection, signal }) {
    const { engine } = connection;
    const about = await connection.about(name);
    const [suggested] =
      other_task_id === undefined ? await engine.call('compare.suggest', about, { signal }) : [];
    const other =
      other_task_id === undefined
        ? suggested?.task
        : await connection.find({ task_id: other_task_id, namespace: other_namespace });
    if (!other) throw new UserError('excerpt.nothing-alike');
    const request = { ...about, other, offset };
    const { shownOther, ...compared } = await engine.call('excerpts.compare', request, { signal });
    return {
      other: connection.nameOf(other, shownOther),
      same_item: suggested?.sameItem,
      ...compared,
    };
  },
});
