import readXlsxFile from 'read-excel-file/node';
import { MEGABYTE } from '../../../shared/base/limits.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { bytesAt, headOf, orUserError } from '../bytes/ranges.ts';
import type { Archive, ByteRanges } from '../source.ts';

/** The library holds all of a workbook in memory, and fills each sheet out to a rectangle. */
const MOST_BYTES = 256 * MEGABYTE;
const MOST_CELLS = 50_000_000;
const FILLED_CELL = /<(?:\w+:)?c r="([A-Z]{1,3})(\d+)"[^<>/]*>/g;

export type Cell = string | number | boolean | Date | null;

export interface Sheet {
  name: string;
  rows: Cell[][];
}

function areaOf(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', row] of xml.matchAll(FILLED_CELL)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  return rows * columns;
}

/** Reading each part first also checks it against its stated size and checksum. */
async function fitsInMemory({ entries }: Archive): Promise<boolean> {
  let [bytes, cells] = [0, 0];
  for (const [path, entry] of entries) {
    if (!/\.(?:xml|rels)$/.test(path)) continue;
    const xml = Buffer.from(await headOf(entry, MOST_BYTES + 1 - bytes)).toString('latin1');
    if ((bytes += xml.length) > MOST_BYTES || (cells += areaOf(xml)) > MOST_CELLS) return false;
  }
  return true;
}

export async function readSheets(archive: Archive, ranges: ByteRanges): Promise<Sheet[]> {
  const file = archive.name;
  if (ranges.size > MOST_BYTES || !(await fitsInMemory(archive)))
    throw new UserError('containers.xlsx-too-large', { file });
  const sheets = await orUserError(
    readXlsxFile(await bytesAt(ranges, 0, ranges.size)),
    (detail) => new UserError('containers.xlsx-damaged', { file, detail }),
  );
  return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data as Cell[][] }));
}
