import { create } from 'zustand';
import { type CallOptions, Cancelled, type Progress } from '../../shared/api/commands/client.ts';
import type { InputOf } from '../../shared/api/commands/index.ts';
import { reasonOf } from '../../shared/api/commands/protocol.ts';
import type { FileHandle } from '../../shared/api/host/host.ts';
import { type Message, message } from '../../shared/i18n/message.ts';
import type { ReadOptions } from '../../shared/model/imports/options.ts';
import {
  type ImportReport,
  type ImportResult,
  noContentWarning,
  seemsUnmapped,
} from '../../shared/model/imports/report.ts';
import type { TaskRef } from '../../shared/model/task-ref.ts';
import { openDialog } from './dialogs.ts';
import { setTaskFilter } from './filter-store.ts';
import { goTo, useNavigation } from './navigation.ts';
import { notify, notifyFailure } from './notifications.ts';
import { worstTask } from './open-task.ts';
import { rememberRequest, rereadingOf } from './read-again.ts';
import { currentHost, useSession } from './session.ts';

export interface ImportRequest {
  files: FileHandle[];
  options?: ReadOptions;
  namespace?: string;
  apart?: string[];
  /** An earlier reading of the same files, to remove once this one is stored. */
  replaces?: ImportReport;
}

export type PullRequest = InputOf<'servers.pull'>;

export interface ImportJob {
  id: number;
  name: Message | string;
  run(call: CallOptions): Promise<void>;
  controller: AbortController;
  progress?: Progress;
  cancelling?: true;
}

/** The first is running. */
export const useImportQueue = create<{ jobs: ImportJob[] }>(() => ({ jobs: [] }));
let lastId = 0;

export function useImporting(): boolean {
  return useImportQueue(({ jobs }) => jobs.length > 0);
}

export function chooseAndImport(): void {
  currentHost()
    .pickFiles()
    .then((files) => queueImport({ files }), notifyFailure);
}

export function queueImport(request: ImportRequest): void {
  const { files } = request;
  if (!files[0]) return;
  const name = message('imports.files', { first: files[0].name, others: files.length - 1 });
  enqueue(name, async (call) => {
    const result = await importFiles(request, call);
    if (!(await offerMapping(result, request))) await present(result).catch(notifyFailure);
  });
}

export function queuePull(request: PullRequest, shownName: string): void {
  enqueue(shownName, async (call) => {
    const { imported, name, taskId } = await currentHost().engine.call(
      'servers.pull',
      request,
      call,
    );
    const task =
      taskId === undefined ? undefined : { namespace: request.namespace ?? '', id: taskId };
    if (imported) await present(imported).catch(notifyFailure);
    else if (task) open(task);
    else notify(message('pull.nothing-new', { name }));
  });
}

function enqueue(name: ImportJob['name'], run: ImportJob['run']): void {
  const job = { name, run, id: ++lastId, controller: new AbortController() };
  const { jobs } = useImportQueue.getState();
  useImportQueue.setState({ jobs: [...jobs, job] });
  if (jobs.length === 0) void runQueue();
}

export function cancelImport({ id, controller }: ImportJob): void {
  controller.abort();
  if (useImportQueue.getState().jobs[0]?.id === id) update(id, { cancelling: true });
  else drop(id);
}

function update(id: number, change: Partial<ImportJob>): void {
  useImportQueue.setState(({ jobs }) => ({
    jobs: jobs.map((job) => (job.id === id ? { ...job, ...change } : job)),
  }));
}

function drop(id: number): void {
  useImportQueue.setState(({ jobs }) => ({ jobs: jobs.filter((job) => job.id !== id) }));
}

async function runQueue(): Promise<void> {
  for (let job; (job = useImportQueue.getState().jobs[0]); drop(job.id)) {
    const { id, name, controller } = job;
    try {
      if (useSession.getState().workspace.sample) await currentHost().switchWorkspace('own');
      await job.run({
        signal: controller.signal,
        onProgress: (progress) => update(id, { progress }),
      });
    } catch (error) {
      if (error instanceof Cancelled) notify(message('imports.cancelled', { name }));
      else notify(message('imports.failed', { name, reason: reasonOf(error) }), { tone: 'danger' });
    }
  }
}

async function importFiles(request: ImportRequest, call: CallOptions): Promise<ImportResult> {
  const { files, options, namespace, apart, replaces } = request;
  const host = currentHost();
  const result = await host.engine.call(
    'imports.add',
    {
      files: files.map(({ handle }) => handle),
      options,
      namespace,
      apart,
      unlessUnmapped: !replaces,
    },
    call,
  );
  rememberRequest(result.report, request);
  if (!replaces || !supersedes(result, replaces)) return result;
  const listed = async (importId: number) =>
    (await host.engine.call('imports.list', {})).find(({ id }) => id === importId);
  // An outdated reading has gone already.
  if (await listed(replaces.id))
    await host.engine.call('imports.remove', { importId: replaces.id });
  // The tasks were judged with the earlier reading’s steps too.
  const report = await listed(result.report.id);
  return { ...result, report: report ?? result.report };
}

/** Only if every file that the earlier import read has been read again, so that nothing is lost. */
function supersedes({ outcome, report }: ImportResult, earlier: ImportReport): boolean {
  const read = ({ files }: ImportReport) =>
    files.filter(({ records }) => records > 0).map(({ sha256 }) => sha256);
  const again = new Set(read(report));
  return outcome === 'imported' && read(earlier).every((sha256) => again.has(sha256));
}

/**
 * For files that all need a mapping, of which nothing has been stored. Among others, the report says
 * more than the dialog could.
 */
async function offerMapping(
  { outcome, report }: ImportResult,
  request: ImportRequest,
): Promise<boolean> {
  const unstored = outcome === 'unmapped' || outcome === 'unreadable';
  if (!unstored || request.options?.map || !report.files.every(seemsUnmapped)) return false;
  const asked = rereadingOf(report, request);
  // A file with no record to show has only its report.
  const rereading = await (outcome === 'unreadable' ? asked.catch(() => undefined) : asked);
  if (!rereading || (outcome === 'unreadable' && !rereading.shape.mappable)) return false;
  openDialog({ name: 'mapping', rereading });
  return true;
}

function needsAttention({ outcome, report }: ImportResult): boolean {
  if (outcome !== 'imported') return outcome === 'unreadable';
  return (
    report.rejected > 0 ||
    report.warnedTasks > 0 ||
    noContentWarning(report) !== undefined ||
    report.files.some(
      ({ warnings, failure }) =>
        failure || warnings.some(({ key }) => key !== 'files.mapping-applied'),
    )
  );
}

async function present(result: ImportResult): Promise<void> {
  const { outcome, report } = result;
  const { id: importId, name, tasks, launderedTasks } = report;
  // Before the user is told, or a search that they then begin would be cleared under them.
  const task =
    outcome === 'unreadable' ? undefined : await worstTask({ importId }).catch(notifyFailure);
  if (needsAttention(result)) openDialog({ name: 'import-result', result });
  else {
    const key = outcome === 'unchanged' ? 'imports.unchanged' : 'imports.done';
    notify(message(key, { name, tasks, laundered: launderedTasks }), {
      action: {
        label: message('imports.see-report'),
        run: () => openDialog({ name: 'imports', importId }),
      },
    });
  }
  if (task) open(task);
}

function open(task: TaskRef): void {
  setTaskFilter({});
  // An empty workspace is no place to go back to.
  const { route } = useNavigation.getState();
  goTo({ view: 'tasks', task }, { replace: route.view === 'tasks' && !route.task });
}
