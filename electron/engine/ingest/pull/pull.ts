import { createWriteStream, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Pull, Rows } from '../../../../importers/servers/trace-server.ts';
import type { CheckedInputOf } from '../../../../shared/api/commands/index.ts';
import type { PullResult } from '../../../../shared/api/commands/servers.ts';
import { gistOf } from '../../../../shared/base/text.ts';
import { type Message, UserError } from '../../../../shared/i18n/message.ts';
import type { ImportResult } from '../../../../shared/model/imports/report.ts';
import {
  type Project,
  type Pulled,
  SERVER_NAMES,
} from '../../../../shared/model/imports/server.ts';
import type { ImportRequest } from '../../store/ingest-store.ts';
import { codeOf, detailOf, stopIfCancelled } from '../../system/errors.ts';
import { makeTemporaryFolder, removePath } from '../../system/leftovers.ts';
import { type ImportCall, readSource } from '../files/read-source.ts';
import { connect, type Connected, namesOf } from './connect.ts';
import { FoundTraces, periodOf } from './period.ts';

type Request = CheckedInputOf<'servers.pull'>;

function chosenProject({ project, projects, address }: Connected): Project {
  if (project) return project;
  if (projects.length === 1) return projects[0]!;
  const { host } = new URL(address.url);
  throw projects.length === 0
    ? new UserError('pull.no-projects', { host })
    : new UserError('pull.which-project', { host, names: namesOf(projects) });
}

async function plan(request: Request, connected: Connected, { store }: ImportCall) {
  const source: Pulled = { kind: connected.server.kind, url: connected.address.url };
  if (connected.address.traceId !== undefined) return { planned: source };
  const project = chosenProject(connected);
  const earlier = (await store.ingest.pulls()).filter(
    (one) =>
      one.url === source.url &&
      one.project?.id === project.id &&
      one.namespace === request.namespace,
  );
  return {
    planned: { ...source, project, period: periodOf(request, earlier) },
    isFirst: earlier.length === 0,
  };
}

async function download(rows: Rows, path: string, signal: AbortSignal): Promise<void> {
  async function* lines() {
    for await (const row of rows) yield `${JSON.stringify(row)}\n`;
  }
  await pipeline(lines, createWriteStream(path, { mode: 0o600 })).catch((error: unknown) => {
    stopIfCancelled(signal);
    throw codeOf(error)
      ? new UserError('pull.not-written', { path, detail: detailOf(error) })
      : error;
  });
}

/** Null, with nothing stored, if the workspace already has every record. */
async function store(
  call: ImportCall,
  request: ImportRequest,
  { path, pulled, warnings }: { path: string; pulled: Pulled; warnings: Iterable<Message> },
): Promise<ImportResult | null> {
  const { ingest } = call.store;
  const { name, namespace, options } = request;
  const bytes = statSync(path).size;
  // With no hash, like a live stream: nobody has this file, to import again or to reproduce a report from.
  const file = {
    path,
    name,
    bytes,
    namespace,
    sha256: '',
    reading: '',
    identity: '',
    changedAt: 0,
  };
  const pending = await ingest.begin(request, [file], call);
  try {
    const source = await pending.addSource(file);
    const onBytes = (done: number) =>
      call.progress({ phase: 'reading', done, total: bytes, file: name });
    const report = await readSource(call, source, file, options, onBytes);
    if (report.failure) throw new UserError(report.failure.key, report.failure.values);
    if (report.records === report.repeated && report.rejected === 0) return null;
    await source.finish({ ...report, pulled, warnings: [...warnings, ...report.warnings] });
    await pending.publish();
  } finally {
    await pending.close();
  }
  return ingest.result(pending.id, 'imported');
}

/** Downloads all of it first, so that a slow server holds up no other import, and a failing one leaves nothing. */
export async function pullTraces(request: Request, call: ImportCall): Promise<PullResult> {
  const { namespace, options } = request;
  const { signal } = call;
  const [found, warnings] = [new FoundTraces(), new Map<string, Message>()];
  const tell = (waitSeconds = 0) =>
    call.progress({
      phase: waitSeconds ? 'waiting' : 'fetching',
      done: waitSeconds || found.count,
      total: null,
    });
  tell();

  const connected = await connect(request, { signal, onWait: tell });
  const { server, reader, address, project, projects } = connected;
  const { traceId: taskId } = address;
  const { planned, isFirst } = await plan(request, connected, call);
  const { period } = planned;
  const where = (planned.project ?? project)?.name ?? new URL(address.url).host;
  const name = `${SERVER_NAMES[server.kind]} · ${gistOf(where).replace(/[\\/]/g, ' ').trim()}`;
  const pull: Pull = {
    ...reader,
    found: (...span) => found.add(...span),
    warn: (warning) => void warnings.set(warning.key, warning),
    has: async (id) => (await call.store.tasks.version({ namespace, id })) !== null,
  };
  const rows =
    taskId === undefined
      ? server.traces(pull, planned.project!, period!)
      : server.trace(pull, taskId, project ? [project] : projects);

  const folder = makeTemporaryFolder('pull');
  try {
    const path = join(folder, 'traces.jsonl');
    await download(rows, path, signal);
    const isEmpty = statSync(path).size === 0;
    if (isEmpty && taskId !== undefined)
      throw new UserError('pull.no-trace', { host: new URL(address.url).host, id: gistOf(taskId) });
    const pulled = { ...planned, unfinishedAt: period && found.unfinishedAt(period) };
    const storing = () =>
      store(call, { name, namespace, options }, { path, pulled, warnings: warnings.values() });
    const imported = isEmpty ? null : await call.store.ingest.inTurn(storing, signal);
    // Or a weekly job whose first week was empty would next take only a day.
    if (period && isFirst && !imported)
      await call.store.ingest.noteFirstPull({
        ...planned,
        namespace,
        period: { ...period, until: period.since },
      });
    return { pulled, name, taskId, imported };
  } finally {
    removePath(folder);
  }
}
