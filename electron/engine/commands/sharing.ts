import { basename } from 'node:path';
import type { sharingCommands } from '../../../shared/api/commands/export.ts';
import { previewRedaction } from '../../../shared/export/redaction/preview.ts';
import { writeTaskFile } from '../../../shared/export/task-file/write-task-file.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { readRecorded } from '../store/sqlite/annotations/read-conclusions.ts';
import { sha256 } from '../store/sqlite/imports/receive-task.ts';
import { analyseStored } from '../store/sqlite/records/analyse-stored.ts';
import { findTaskKey, holdersOf } from '../store/sqlite/records/read-records.ts';
import type { Handlers } from './context.ts';
import { gateHandlers } from './gates.ts';

export const sharingHandlers: Handlers<keyof typeof sharingCommands> = {
  'redaction.preview'({ task, redaction }, { workspace, loadTask }) {
    const analysed = loadTask(task);
    if (!analysed) return null;
    const { notes, rootCause } = readRecorded(workspace, task);
    const sources = holdersOf(workspace, findTaskKey(workspace, task)!);
    const besides = [
      task.id,
      rootCause?.explanation ?? '',
      ...notes.map(({ text }) => text),
      ...sources.map(({ name }) => basename(name)),
    ];
    return previewRedaction(analysed, redaction, besides);
  },

  async 'taskFile.write'({ task, redaction, settings }, context) {
    const { workspace } = context;
    const key = findTaskKey(workspace, task);
    const holders = key === undefined ? [] : holdersOf(workspace, key);
    if (holders.length === 0) throw new UserError('cli.no-task', { id: task.id });
    const shared = {
      id: task.id,
      analysed: analyseStored(workspace, key!, holders, settings ?? context.settings()),
      recorded: readRecorded(workspace, task),
      tried: await gateHandlers['gates.tried']({ task }, context),
    };
    // A file with no events would pass for the task.
    const [cause] = shared.analysed.events.length === 0 ? shared.analysed.warnings : [];
    if (cause) throw new UserError(cause.key, cause.values);
    return writeTaskFile(shared, redaction, sha256);
  },
};
