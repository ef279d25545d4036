import type { ImportRequest, PendingImport, PendingSource, SourceId } from '../../ingest-store.ts';
import { type LongWrite, reading } from '../database/connection.ts';
import { RecordInserter, storeRejections } from '../records/store-records.ts';
import { beginImport, keepAlive } from './import-owner.ts';
import { catchUpWith, publish, stageTasks } from './publish.ts';
import { namespaceForTaskFile, receiveTaskFiles } from './receive-task.ts';
import { addSourceWarning, notePassedOver, saveFileReport } from './reports.ts';
import { noteReusedIds, rerunIn } from './reused-ids.ts';
import { purgeImport, purgeRecords, sweepImports, withdraw } from './withdraw.ts';

export async function openPendingImport(
  call: LongWrite,
  request: ImportRequest,
): Promise<PendingImport> {
  const { workspace, writer, signal, progress } = call;
  await sweepImports(workspace, writer, signal);
  const id = await writer.batch(() => beginImport(workspace, request), signal);
  let published = false;

  return {
    id,
    addSource: (file, namespace) => addSource(call, id, file, namespace),
    notePassedOver: (files) => writer.batch(() => notePassedOver(workspace, id, files), signal),

    async publish() {
      await noteReusedIds(call, id);
      await stageTasks(call, id);
      await writer.write(() => {
        publish(workspace, id);
        receiveTaskFiles(workspace, id);
      }, signal);
      published = true;
      await catchUpWith(call, id);
    },

    async close() {
      if (published) return;
      try {
        await writer.batch(() => withdraw(workspace, id, 'pending'));
        await purgeImport(workspace, writer, id, {
          onProgress: (done, total) => progress({ phase: 'removing', done, total }),
        });
      } catch {
        // What stopped the import, such as a full disk, may stop this too, and is the cause to
        // report. The import stays out of sight until it is swept.
      }
    },
  };
}

async function addSource(
  { workspace, writer, signal }: LongWrite,
  importId: number,
  { name, sha256 }: SourceId,
  namespace: string,
): Promise<PendingSource> {
  const commit = <Result>(work: () => Result) =>
    writer.batch(() => {
      keepAlive(workspace, importId);
      return work();
    }, signal);
  const source = await commit(() =>
    workspace.value<number>(
      'INSERT INTO sources (import_id, name, sha256) VALUES (?, ?, ?) RETURNING id',
      importId,
      name,
      sha256,
    )!,
  );
  let inserter = new RecordInserter(workspace, namespace, source);
  const dropRecords = () => purgeRecords(workspace, writer, { importId, source }, { signal });

  return {
    get counts() {
      return { records: inserter.records, repeated: inserter.repeated };
    },
    async expectTaskFile(header) {
      const own = namespaceForTaskFile(workspace, importId, namespace, header);
      inserter = new RecordInserter(workspace, own, source);
    },
    append: (records, rejections) =>
      commit(() => {
        inserter.addAll(records);
        storeRejections(workspace, source, rejections);
      }),
    dropRecords,
    finish: (report) => commit(() => saveFileReport(workspace, source, report)),
    findRerun: reading(workspace, () => rerunIn(workspace, source, importId)),
    warn: (warning) => writer.batch(() => addSourceWarning(workspace, source, warning), signal),
    async remove() {
      await dropRecords();
      await writer.batch(() => {
        workspace.sql('DELETE FROM rejections WHERE source = ?').run(source);
        workspace.sql('DELETE FROM sources WHERE id = ?').run(source);
      }, signal);
    },
  };
}
