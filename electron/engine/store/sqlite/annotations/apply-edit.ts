import {
  type Edit,
  type EditOf,
  isBlank,
  type Note,
  type SingleEdit,
} from '../../../../../shared/analysis/conclusion-edit.ts';
import type { Ruling } from '../../../../../shared/model/ruling.ts';
import type { TaskRef } from '../../../../../shared/model/task-ref.ts';
import type { Workspace } from '../database/workspace.ts';
import {
  NOTE_COLUMNS,
  OF_TASK,
  readOutcome,
  readProposals,
  readRootCause,
} from './read-conclusions.ts';

/** Within a transaction. Gives the edit that takes it back. */
export function applyEdit(workspace: Workspace, task: TaskRef, edit: Edit): Edit {
  if (edit.kind !== 'several') return applySingle(workspace, task, edit);
  return { ...edit, edits: edit.edits.map((one) => applySingle(workspace, task, one)).reverse() };
}

function applySingle(workspace: Workspace, task: TaskRef, edit: SingleEdit): SingleEdit {
  switch (edit.kind) {
    case 'note':
      return { ...edit, note: swapNote(workspace, task, edit.note) };
    case 'ruling':
      return { ...edit, ruling: swapRuling(workspace, task, edit) };
    case 'root-cause':
      return { ...edit, rootCause: swapRootCause(workspace, task, edit) };
    case 'outcome':
      return { ...edit, correct: swapOutcome(workspace, task, edit) };
    case 'proposal':
      return { ...edit, proposal: swapProposal(workspace, task, edit) };
  }
}

function swapNote(workspace: Workspace, task: TaskRef, note: Note): Note {
  const row = { ...note, ...task, noteId: note.id };
  const before = workspace
    .sql<Note>(`DELETE FROM notes WHERE ${OF_TASK} AND note_id = :noteId RETURNING ${NOTE_COLUMNS}`)
    .get(row);
  if (!isBlank(note.text))
    workspace
      .sql('INSERT INTO notes VALUES (:namespace, :id, :noteId, :eventId, :text, :writtenAt)')
      .run(row);
  return before ?? { ...note, text: '' };
}

function swapRuling(workspace: Workspace, task: TaskRef, { finding, ruling }: EditOf<'ruling'>) {
  const row = { ...task, ...finding, ...ruling };
  const before = workspace
    .sql<Ruling>(
      `DELETE FROM rulings WHERE ${OF_TASK} AND event_id = :eventId AND rule = :rule AND field = :field
       RETURNING verdict, reason`,
    )
    .get(row);
  if (ruling)
    workspace
      .sql(
        'INSERT INTO rulings VALUES (:namespace, :id, :eventId, :rule, :field, :verdict, :reason)',
      )
      .run(row);
  return before ?? null;
}

function swapRootCause(workspace: Workspace, task: TaskRef, { rootCause }: EditOf<'root-cause'>) {
  const before = readRootCause(workspace, task);
  workspace.sql(`DELETE FROM root_causes WHERE ${OF_TASK}`).run(task);
  if (rootCause)
    workspace.sql('INSERT INTO root_causes VALUES (:namespace, :id, :eventId, :explanation)').run({
      ...task,
      ...rootCause,
      explanation: rootCause.explanation ?? before?.explanation ?? '',
    });
  return before;
}

function swapOutcome(workspace: Workspace, task: TaskRef, { correct }: EditOf<'outcome'>) {
  const before = readOutcome(workspace, task);
  workspace.sql(`DELETE FROM outcomes WHERE ${OF_TASK}`).run(task);
  if (correct !== null)
    workspace
      .sql('INSERT INTO outcomes VALUES (:namespace, :id, :correct)')
      .run({ ...task, correct: Number(correct) });
  return before ?? null;
}

function swapProposal(workspace: Workspace, task: TaskRef, { id, proposal }: EditOf<'proposal'>) {
  const before = readProposals(workspace, task).find((stored) => stored.id === id);
  const row = { ...proposal, ...task, proposalId: id };
  workspace.sql(`DELETE FROM proposals WHERE ${OF_TASK} AND proposal_id = :proposalId`).run(row);
  if (proposal)
    workspace
      .sql(
        `INSERT INTO proposals VALUES
         (:namespace, :id, :proposalId, :kind, :eventId, :text, :quotations, :client, :writtenAt)`,
      )
      .run({ ...row, quotations: JSON.stringify(proposal.quotations) });
  return before ?? null;
}
