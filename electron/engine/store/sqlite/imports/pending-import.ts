import type { FileReport } from '../../../../../shared/model/imports/report.ts';
import type {
  ImportRequest,
  PendingImport,
  PendingSource,
  SourceToRead,
} from '../../ingest-store.ts';
import { type LongWrite, reading } from '../database/connection.ts';
import { RecordInserter, storeRejections } from '../records/store-records.ts';
import { beginImport, keepAlive } from './import-owner.ts';
import { insertSource, KnownFiles, readAs } from './known-files.ts';
import { catchUpWith, publish, stageTasks } from './publish.ts';
import { namespaceForTaskFile, receiveTaskFiles } from './receive-task.ts';
import { addSourceWarning, notePassedOver, saveFileReport } from './reports.ts';
import { noteReusedIds, rerunIn } from './reused-ids.ts';
import { keepUnchangedTasks } from './unchanged-tasks.ts';
import { purgeImport, purgeRecords, sweepImports, withdraw } from './withdraw.ts';

export async function openPendingImport(
  call: LongWrite,
  request: ImportRequest,
  files: SourceToRead[],
): Promise<PendingImport> {
  const { workspace, writer, signal, progress } = call;
  await sweepImports(workspace, writer, signal);
  const id = await writer.batch(() => beginImport(workspace, request), signal);
  const known = new KnownFiles(workspace, id, request.namespace, files);
  let published = false;

  return {
    id,
    addSource: (file) => addSource(call, id, file),

    async addKnown(from) {
      let reports: FileReport[] = [];
      let stopped = !known.has(files[from]!);
      while (!stopped && reports.length === 0)
        ({ reports, stopped } = await commitTo(call, id, () => known.copySome(files, from)));
      if (stopped && known.unfinished !== undefined) {
        await removeSource(call, id, known.unfinished);
        known.giveUp();
      }
      return reports;
    },

    notePassedOver: (files) => writer.batch(() => notePassedOver(workspace, id, files), signal),

    async publish() {
      await noteReusedIds(call, id, known.originals);
      await stageTasks(call, id);
      await writer.write(() => {
        publish(workspace, id, keepUnchangedTasks(workspace, id, known.originals));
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

function commitTo<Result>(
  { workspace, writer, signal }: LongWrite,
  importId: number,
  work: () => Result,
) {
  return writer.batch(() => {
    keepAlive(workspace, importId);
    return work();
  }, signal);
}

async function removeSource(
  { workspace, writer, signal }: LongWrite,
  importId: number,
  source: number,
) {
  await purgeRecords(workspace, writer, { importId, source }, { signal });
  await writer.batch(() => {
    workspace.sql('DELETE FROM rejections WHERE source = ?').run(source);
    workspace.sql('DELETE FROM sources WHERE id = ?').run(source);
  }, signal);
}

async function addSource(
  call: LongWrite,
  importId: number,
  file: SourceToRead,
): Promise<PendingSource> {
  const { workspace, writer, signal } = call;
  const { namespace } = file;
  const commit = <Result>(work: () => Result) => commitTo(call, importId, work);
  const source = await commit(() => insertSource(workspace, importId, file));
  let inserter = new RecordInserter(workspace, namespace, source);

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
    dropRecords: () => purgeRecords(workspace, writer, { importId, source }, { signal }),
    finish: (report) =>
      commit(() => saveFileReport(workspace, source, { ...report, readAs: readAs(file) })),
    findRerun: reading(workspace, () => rerunIn(workspace, source, importId)),
    warn: (warning) => writer.batch(() => addSourceWarning(workspace, source, warning), signal),
    remove: () => removeSource(call, importId, source),
  };
}
