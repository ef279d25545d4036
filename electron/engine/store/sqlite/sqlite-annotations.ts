import { isDeepStrictEqual } from 'node:util';
import { altersAnalysis, altersView } from '../../../../shared/analysis/conclusion-edit.ts';
import { attemptSchema } from '../../../../shared/task/gates/gate.ts';
import type { AnnotationStore, SavedMapping } from '../annotation-store.ts';
import { applyEdit } from './annotations/apply-edit.ts';
import {
  notesOf,
  OF_TASK,
  readRecorded,
  readRootCause,
  tasksWithProposals,
} from './annotations/read-conclusions.ts';
import { readSettings } from './annotations/stored-settings.ts';
import { type Connection, reading } from './database/connection.ts';
import type { Workspace } from './database/workspace.ts';
import { deriveTask, forgetTask, isStampCurrent, restamp } from './derived/derive.ts';
import { findTaskKey } from './records/read-records.ts';

function readMappings(workspace: Workspace): SavedMapping[] {
  return JSON.parse(workspace.property('mappings') ?? '[]') as SavedMapping[];
}

export function sqliteAnnotations({
  workspace,
  writer,
  emit,
  reanalyse,
}: Connection): AnnotationStore {
  return {
    settings: async () => readSettings(workspace),

    async saveSettings(settings, signal) {
      if (isDeepStrictEqual(settings, readSettings(workspace))) return;
      await writer.write(() => {
        workspace.setProperty('settings', JSON.stringify(settings));
        if (!isStampCurrent(workspace)) restamp(workspace);
      }, signal);
      emit({ topic: 'settings' });
      // An open task is analysed as it is read, so it need not wait for the rest.
      emit({ topic: 'tasks' });
      reanalyse();
    },

    conclusions: reading(workspace, readRecorded),
    authorship: async () => undefined,
    rootCause: reading(workspace, readRootCause),
    passages: reading(workspace, notesOf),
    withProposals: reading(workspace, tasksWithProposals),

    async edit(task, edit) {
      const undo = await writer.write(() => {
        const reverse = applyEdit(workspace, task, edit);
        const key = altersAnalysis(edit) ? findTaskKey(workspace, task) : undefined;
        if (key !== undefined) {
          forgetTask(workspace, key);
          deriveTask(workspace, key);
        }
        return reverse;
      });
      emit(
        altersView(edit, undo) ? { topic: 'tasks', tasks: [task] } : { topic: 'conclusions', task },
      );
      return undo;
    },

    async triedGate(task) {
      const row = workspace
        .sql<{ attempt: string; triedAt: number }>(
          `SELECT attempt, tried_at AS triedAt FROM tried_gates WHERE ${OF_TASK}`,
        )
        .get(task);
      return row ? { ...row, attempt: attemptSchema.parse(JSON.parse(row.attempt)) } : null;
    },

    // `write` would raise the revision, and each move of a threshold would then recheck every task.
    saveTriedGate: (task, attempt, signal) =>
      writer.batch(() => {
        if (attempt)
          workspace
            .sql('INSERT OR REPLACE INTO tried_gates VALUES (?, ?, ?, ?)')
            .run(task.namespace, task.id, JSON.stringify(attempt), Date.now());
        else workspace.sql(`DELETE FROM tried_gates WHERE ${OF_TASK}`).run(task);
      }, signal),

    mappings: reading(workspace, readMappings),
    updateMappings: (update, signal) =>
      writer.write(
        () => workspace.setProperty('mappings', JSON.stringify(update(readMappings(workspace)))),
        signal,
      ),
  };
}
