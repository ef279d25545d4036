import { UserError } from '../../shared/i18n/message.ts';
import type { Format } from '../common/format.ts';
import { formatClaimingArchive } from '../formats/registry.ts';
import { rangesOf } from '../read/bytes/ranges.ts';
import type { ByteSource } from '../read/source.ts';
import type { ValuePass } from '../read/values.ts';
import { isZip } from '../read/zip/directory.ts';
import { isOfficeDocument, openArchive } from './open-archive.ts';
import { openWorkbook } from './workbook-values.ts';

/** A file that is not read from start to end, as text is. */
export interface Container {
  /** The format that claimed it, if one did. */
  format?: Format;
  pass(): ValuePass;
}

// The libraries for workbooks and Parquet are loaded when needed: each thread would pay for them.

const WORKBOOK_ENTRY = 'xl/workbook.xml';

type Open = (source: ByteSource) => Promise<Container>;

async function openZip(source: ByteSource): Promise<Container> {
  const ranges = await rangesOf(source);
  const archive = await openArchive(source.name, ranges);
  const paths = [...archive.entries.keys()];
  const format = formatClaimingArchive(paths);
  const reader = format?.archive;
  if (reader) return { format, pass: () => ({ batches: () => reader.read(archive) }) };
  if (paths.includes(WORKBOOK_ENTRY)) {
    const { readSheets } = await import('../read/xlsx/read-sheets.ts');
    return { pass: openWorkbook(source.name, await readSheets(archive, ranges)) };
  }
  const key = isOfficeDocument(paths) ? 'containers.old-spreadsheet' : 'containers.zip-nested';
  throw new UserError(key, { file: source.name });
}

async function openParquetFile(source: ByteSource): Promise<Container> {
  const { openParquet } = await import('../read/parquet/parquet-values.ts');
  return { pass: await openParquet(source.name, await rangesOf(source)) };
}

function openerFor(head: Uint8Array): Open | undefined {
  const start = Buffer.from(head.subarray(0, 8)).toString('latin1');
  const refuse =
    (key: 'containers.parquet-encrypted' | 'containers.old-spreadsheet'): Open =>
    ({ name }) =>
      Promise.reject(new UserError(key, { file: name }));
  if (isZip(head)) return openZip;
  // A table's header may begin with the same letters, but goes on as text.
  if (/^PAR1(?![\t\n\r -~])/.test(start)) return openParquetFile;
  if (start.startsWith('PARE') && head[6] === 0) return refuse('containers.parquet-encrypted');
  return start.startsWith('\xd0\xcf\x11\xe0') ? refuse('containers.old-spreadsheet') : undefined;
}

export function isContainer(head: Uint8Array): boolean {
  return openerFor(head) !== undefined;
}

export async function openContainer(source: ByteSource, head: Uint8Array) {
  return openerFor(head)?.(source);
}

/** As if it ended after so many records. */
export function limited(container: Container, most: number | undefined): Container {
  if (most === undefined) return container;
  return {
    format: container.format,
    pass() {
      const whole = container.pass();
      return {
        finish: whole.finish?.bind(whole),
        async *batches() {
          let left = most;
          for await (const batch of whole.batches()) {
            yield batch.slice(0, left);
            if ((left -= batch.length) <= 0) return;
          }
        },
      };
    },
  };
}
