import { z } from 'zod';
import type { InputOf } from '../../../shared/api/commands/index.ts';
import { citationsSchema } from '../../../shared/export/excerpts/citations.ts';
import { stepSchema } from '../../../shared/export/excerpts/step-parts.ts';
import { taskName, tool, type TaskName, type ToolCall } from './tool.ts';

const prose = z.string().trim().min(1).max(2000);

const savedSchema = z.object({
  status: z.literal('waiting for a person to accept it'),
  citations: z
    .array(z.object({ step: stepSchema, quote: z.string() }))
    .describe('As the log has them.'),
});

async function propose(
  name: TaskName,
  proposal: Pick<InputOf<'proposals.add'>, 'kind' | 'step' | 'text' | 'citations'>,
  { connection, client }: ToolCall,
): Promise<z.infer<typeof savedSchema>> {
  const request = { ...(await connection.about(name)), ...proposal, client };
  const citations = await connection.engine.call('proposals.add', request);
  return { status: savedSchema.shape.status.value, citations };
}

export const addNote = tool({
  name: 'add_note',
  title: 'Add a note',
  description:
    'Leaves a note on a step or on the whole task, for a lesser fault or for why you abstain. A person sees it marked as a model’s, and keeps or discards it. It is refused if a citation is not in its step.',
  writes: true,
  input: taskName.extend({
    step: stepSchema.optional().describe('Without it, the note is on the whole task.'),
    text: prose,
    citations: citationsSchema.default([]),
  }),
  output: savedSchema,
  run: ({ step = null, text, citations, ...name }, call) =>
    propose(name, { kind: 'note', step, text, citations }, call),
});

export const proposeRootCause = tool({
  name: 'propose_root_cause',
  title: 'Propose a root cause',
  description:
    'Proposes one step as the root cause: the first failure that was never recovered from. Cite that step, and the policy, request or result that shows it to be wrong. Each quotation is checked against its step, without regard to case, spacing and quotation marks, and if one is not there nothing is saved. It replaces the task’s earlier proposal, and counts nowhere until a person accepts it.',
  writes: true,
  input: taskName.extend({
    step: stepSchema,
    explanation: prose.describe(
      'A few plain sentences: the constraint, how this step broke it, what followed, and how sure you are.',
    ),
    citations: citationsSchema.min(1).describe('At least one must be from `step` itself.'),
  }),
  output: savedSchema,
  run: ({ step, explanation: text, citations, ...name }, call) =>
    propose(name, { kind: 'root-cause', step, text, citations }, call),
});
