import { z } from 'zod';
import { proposalSchema } from '../model/proposal.ts';
import { findingKeyText } from './conclusions.ts';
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

/** Names what an edit sets. A later edit with the same name takes its place. */
export function entryOf(edit: SingleEdit): string {
  switch (edit.kind) {
    case 'note':
      return `note ${edit.note.id}`;
    case 'ruling':
      return `ruling ${findingKeyText(edit.finding)}`;
    case 'proposal':
      return `proposal ${edit.id}`;
    default:
      return edit.kind;
  }
}

/** The edit that leaves nothing where this one sets something. */
export function removalOf(edit: SingleEdit): SingleEdit {
  switch (edit.kind) {
    case 'note':
      return { ...edit, note: { ...edit.note, text: '' } };
    case 'ruling':
      return { ...edit, ruling: null };
    case 'root-cause':
      return { ...edit, rootCause: null };
    case 'outcome':
      return { ...edit, correct: null };
    case 'proposal':
      return { ...edit, proposal: null };
  }
}

export function isRemoval(edit: SingleEdit): boolean {
  return edit.kind === 'note' ? isBlank(edit.note.text) : Object.values(edit).includes(null);
}

export function altersAnalysis(edit: Edit): boolean {
  return singleEdits(edit).some(({ kind }) => kind === 'ruling' || kind === 'outcome');
}

/** Text is saved as it is typed, which is no reason to load and draw the task again. */
export function altersView(edit: Edit, undo: Edit): boolean {
  const causeOf = (some: Edit) =>
    singleEdits(some).find((one) => one.kind === 'root-cause')?.rootCause?.eventId;
  return altersAnalysis(edit) || causeOf(edit) !== causeOf(undo);
}
