import type { InputOf } from '../../shared/api/commands/index.ts';
import type { FileShape } from '../../shared/api/commands/mapping.ts';
import type { Remedy } from '../../shared/model/imports/remedies.ts';
import {
  type FileReport,
  type ImportReport,
  seemsUnmapped,
  warnsOf,
} from '../../shared/model/imports/report.ts';
import { replaceDialog } from './dialogs.ts';
import type { ImportRequest } from './import-queue.ts';
import { currentHost } from './session.ts';

/** An import to make again, and the one of its files to show while the options are chosen. */
export interface Rereading {
  request: ImportRequest;
  file: InputOf<'mapping.shape'>;
  shape: FileShape;
  /** The field to begin in. */
  remedy?: Remedy;
}

/** A file’s handle lasts only as long as the window. */
const requests = new Map<string, ImportRequest>();

function keyOf({ id, importedAt }: ImportReport): string {
  return `${id} ${importedAt}`;
}

export function rememberRequest(
  report: ImportReport,
  { files, options, namespace, apart }: ImportRequest,
) {
  requests.set(keyOf(report), { files, options, namespace, apart });
}

/** The request behind a report. For an earlier window’s, the user picks the files again. */
export async function requestFor(report: ImportReport): Promise<ImportRequest | undefined> {
  const request = requests.get(keyOf(report)) ?? {
    files: await currentHost().pickFiles(),
    options: report.options,
    namespace: report.namespace,
  };
  const stored = report.files.some(({ records }) => records > 0);
  return request.files[0] && { ...request, replaces: stored ? report : undefined };
}

/** Shows the file with the given name, or else one that needs a mapping. */
export async function rereadingOf(
  { files }: ImportReport,
  request: ImportRequest,
  fileName?: string,
): Promise<Rereading> {
  const shown =
    files.find(({ name }) => name === fileName) ??
    files.find(warnsOf('files.unmapped')) ??
    files.find(seemsUnmapped) ??
    files.find(({ records }) => records > 0);
  const granted = request.files.find(({ name }) => name === shown?.name.split('/')[0]);
  const file = granted
    ? { files: [granted.handle], name: shown?.name }
    : { files: [request.files[0]!.handle] };
  return { request, file, shape: await currentHost().engine.call('mapping.shape', file) };
}

/** What arrived live has no hash, and nor has a file that was never opened. */
export function wasImported({ format, sha256 }: FileReport): boolean {
  return Boolean(format && sha256);
}

export async function readAgain(report: ImportReport, fileName?: string, remedy?: Remedy) {
  const request = await requestFor(report);
  if (!request) return;
  const rereading = await rereadingOf(report, request, fileName);
  replaceDialog({ name: 'mapping', rereading: { ...rereading, remedy } });
}
