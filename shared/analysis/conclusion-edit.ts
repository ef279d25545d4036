import { z } from 'zod';
import { proposalSchema } from '../model/proposal.ts';
import { RULES } from './finding.ts';

const singleEditSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('note'),
    /** Blank text deletes the note. */
    note: z.object({
      id: z.string().min(1),
      /** Null for a note on the whole task. */
      eventId: z.string().nullable(),
      text: z.string(),
      /** Epoch milliseconds. */
      writtenAt: z.number().int().min(0).max(8.64e15),
    }),
  }),
  z.object({
    kind: z.literal('ruling'),
    finding: z.object({ eventId: z.string(), rule: z.enum(RULES), field: z.string() }),
    ruling: z
      .object({ verdict: z.enum(['confirmed', 'dismissed']), reason: z.string() })
      .nullable(),
  }),
  z.object({
    kind: z.literal('root-cause'),
    /** With no explanation, the one that stands is kept. */
    rootCause: z.object({ eventId: z.string(), explanation: z.string().optional() }).nullable(),
  }),
  /** Null leaves the outcome to the log. */
  z.object({ kind: z.literal('outcome'), correct: z.boolean().nullable() }),
  z.object({ kind: z.literal('proposal'), id: z.string(), proposal: proposalSchema.nullable() }),
]);

/** One change to a task's conclusions. Each says what is to stand, so it can be repeated safely. */
export const editSchema = z.discriminatedUnion('kind', [
  ...singleEditSchema.options,
  /** Saved, and taken back, as one. */
  z.object({ kind: z.literal('several'), edits: z.array(singleEditSchema).min(1) }),
]);

export type Edit = z.infer<typeof editSchema>;
export type SingleEdit = z.infer<typeof singleEditSchema>;
export type EditOf<Kind extends Edit['kind']> = Extract<Edit, { kind: Kind }>;
export type Note = EditOf<'note'>['note'];
export type RootCause = Required<NonNullable<EditOf<'root-cause'>['rootCause']>>;

export const singleEdits = (edit: Edit) => (edit.kind === 'several' ? edit.edits : [edit]);

export function isBlank(text: string): boolean {
  return text.trim() === '';
}
