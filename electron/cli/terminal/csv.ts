import { type Cell, csvLine } from '../../../shared/base/csv.ts';
import type { Output } from './output.ts';
import { inert } from './text.ts';

/** Text keeps its line breaks and tabs, which CSV quotes, and loses what could drive a terminal. */
export function writeCsvRow(output: Output, cells: readonly Cell[]): Promise<void> {
  return output.write(`${csvLine(cells).replace(/[^\t\r\n]+/g, inert)}\r\n`);
}
