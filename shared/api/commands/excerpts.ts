import { z } from 'zod';
import { offsetSchema } from '../../export/excerpts/bounds.ts';
import type { RunComparison } from '../../export/excerpts/comparison.ts';
import {
  type StepSearch,
  stepSearchInput,
  traceInput,
  type ValueTrace,
} from '../../export/excerpts/matching-steps.ts';
import { hotspotRowSchema } from '../../export/excerpts/hotspots.ts';
import { citationsSchema } from '../../export/excerpts/citations.ts';
import { stepSchema } from '../../export/excerpts/step-parts.ts';
import { type StepInFull, stepInput } from '../../export/excerpts/step.ts';
import { type TaskHits, taskSearchInput } from '../../export/excerpts/tasks.ts';
import { type Transcript, transcriptInput } from '../../export/excerpts/transcript.ts';
import { redactionSchema } from '../../export/redaction/redaction.ts';
import { LANGUAGES } from '../../i18n/language.ts';
import { proposalSchema } from '../../model/proposal.ts';
import { type TaskRef, taskRefSchema } from '../../model/task-ref.ts';
import { query, write } from './command.ts';

const reader = {
  redaction: redactionSchema.prefault({}),
  language: z.enum(LANGUAGES).default('en'),
};
const ofTask = { ...reader, task: taskRefSchema };

/** What a model reads and writes. A task that is absent or too large is refused. */
export const excerptCommands = {
  'excerpts.tasks': query<TaskHits>()(
    taskSearchInput.extend({ ...reader, behind: hotspotRowSchema.optional() }),
  ),
  'excerpts.transcript': query<Transcript>()(transcriptInput.extend(ofTask)),
  'excerpts.step': query<StepInFull>()(stepInput.extend(ofTask)),
  'excerpts.search': query<StepSearch>()(stepSearchInput.extend(ofTask)),
  'excerpts.trace': query<ValueTrace>()(traceInput.extend(ofTask)),
  /** `shownOther` is the other task's name, redacted. */
  'excerpts.compare': query<RunComparison & { shownOther: TaskRef }>()(
    z.object({ ...ofTask, other: taskRefSchema, offset: offsetSchema }),
  ),
  /** Stores it only if each citation is in its step. Answers with them, as the steps have them. */
  'proposals.add': write<{ step: number; quote: string }[]>()(
    proposalSchema
      .pick({ kind: true, text: true, client: true })
      .extend({ ...ofTask, step: stepSchema.nullable(), citations: citationsSchema }),
  ),
};
