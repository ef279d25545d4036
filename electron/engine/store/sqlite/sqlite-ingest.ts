import { UserError } from '../../../../shared/i18n/message.ts';
import type { IngestStore } from '../ingest-store.ts';
import {
  type Connection,
  inTurn,
  type LongWrite,
  longWrite,
  reading,
} from './database/connection.ts';
import { grownTasks } from './derived/grown-tasks.ts';
import { scrubIndex } from './derived/text-index.ts';
import { findEarlierImport } from './imports/earlier-import.ts';
import type { LiveAnalysis } from './imports/live-analysis.ts';
import { SqliteLiveImport } from './imports/live-import.ts';
import { separateReplaced } from './imports/outdated-readings.ts';
import { openPendingImport } from './imports/pending-import.ts';
import { catchUpWith, markStale } from './imports/publish.ts';
import { importReports, rejectionsOf, resultOf } from './imports/reports.ts';
import { noteFirstPull, pulls } from './imports/pulls.ts';
import { sourceFiles, sourcesNamed } from './imports/source-files.ts';
import { purgeImport, withdraw } from './imports/withdraw.ts';

export function sqliteIngest(connection: Connection, liveAnalysis: LiveAnalysis): IngestStore {
  const { workspace, writer } = connection;
  return {
    reports: reading(workspace, importReports),
    importName: async (importId) =>
      workspace.value<string>('SELECT name FROM imports WHERE id = ?', importId),
    rejections: reading(workspace, rejectionsOf),
    sourceFiles: reading(workspace, sourceFiles),
    sourcesNamed: reading(workspace, sourcesNamed),
    pulls: reading(workspace, pulls),
    noteFirstPull: (pulled) => writer.write(() => noteFirstPull(workspace, pulled)),
    result: reading(workspace, resultOf),

    inTurn: (job, signal) => inTurn(connection, job, signal),
    findEarlier: reading(workspace, findEarlierImport),
    begin: (request, files, call) => openPendingImport(longWrite(connection, call), request, files),
    remove: (importId, call) => removeImport(longWrite(connection, call), importId),
    async removeReplacedBy(importId, call) {
      const replaced = await writer.write(() => separateReplaced(workspace, importId));
      for (const earlier of replaced) await removeImport(longWrite(connection, call), earlier);
    },
    openLive: (request) => new SqliteLiveImport(connection, liveAnalysis, request),
    isBehind: async () => grownTasks(workspace).length > 0,
    catchUp: () => liveAnalysis.catchUp(),
  };
}

async function removeImport(call: LongWrite, importId: number): Promise<void> {
  const { workspace, writer, signal, progress } = call;
  await writer.write(() => {
    if (!withdraw(workspace, importId, 'complete'))
      throw new UserError('engine.import.missing', { id: importId });
    markStale(workspace, importId);
  }, signal);
  await catchUpWith(call, importId);
  await purgeImport(workspace, writer, importId, {
    onProgress: (done, total) => progress({ phase: 'removing', done, total }),
  });
  await scrubIndex(workspace, writer);
}
