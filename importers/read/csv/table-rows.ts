import { excerptOf } from '../../../shared/base/json.ts';
import { RECORD_VALUES } from '../../../shared/base/limits.ts';
import { type Message, message } from '../../../shared/i18n/message.ts';
import { tooManyValues } from '../json/parse.ts';
import { EXCERPT_LENGTH } from '../json/scanner.ts';
import { WarningCounter } from '../warning-counter.ts';
import { loneValue, type Scanned } from '../values.ts';
import { type Column, columnsOf, isTotal, recordOf, roundedId } from './cells.ts';
import { type Dialect, filledCells } from './dialect.ts';

const REMARK = /^(?:#|```|~~~)/;
/** What stands in a row of units, or in a rule, under the header. */
const UNIT = /^[([]?(?:-+|[%$€£¥]|m?s|USD|EUR)[)\]]?$/;

/** Turns a table's rows, from its first, into JSON objects. */
export class TableRows {
  /** Whoever reads them takes them out. */
  readonly found: Scanned[] = [];
  readonly shortRows = new WarningCounter();
  columns: Column[] = [];
  remarks = 0;
  /** Where the next row starts. */
  line = 1;
  /** The next row has no line break after it. */
  unterminated = false;
  private readonly dialect: Dialect;
  private header: string[] = [];
  private rows = 0;
  private objects = 0;

  constructor(dialect: Dialect) {
    this.dialect = dialect;
  }

  take(cells: string[]): void {
    const index = this.rows++ - this.dialect.rowsAbove;
    if (cells.length > RECORD_VALUES) return this.reject(tooManyValues(), cells);
    if (index === 0) [this.header, this.columns] = [cells, columnsOf(cells)];
    const filled = filledCells(cells);
    if (index === 0 || filled.length === 0) return;
    const isRemark = cells.length < this.header.length && REMARK.test(filled[0]!);
    const isUnits = index === 1 && filled.every((cell) => UNIT.test(cell));
    if (index < 0 || isRemark || isUnits) {
      if (!/^sep=/i.test(filled[0]!)) this.remarks++;
      return;
    }
    // Files that were joined end to end repeat their header.
    if (cells.every((cell, at) => cell.trim() === this.header[at]?.trim())) return;

    const fault = this.faultIn(cells, filled.length);
    if (fault) return this.reject(fault, cells);
    const value = recordOf(this.columns, cells, this.dialect.delimiter === ';');
    this.found.push(loneValue(value, this.line, this.objects++));
  }

  private faultIn(cells: string[], filled: number): Message | undefined {
    const counts = { cells: cells.length, columns: this.header.length };
    const named = this.header.findLastIndex((name) => name.trim()) + 1;
    if (filledCells(cells.slice(counts.columns)).length > 0)
      return message('files.row-long', counts);
    if (cells.length < named) {
      if (this.unterminated || filled === 1) return message('files.row-short', counts);
      this.shortRows.add(this.line);
    }
    if (isTotal(cells)) return message('reading.row-of-totals');
    const rounded = roundedId(this.columns, cells);
    return rounded && message('files.id-rounded', rounded);
  }

  reject(reason: Message, cells: string[]): void {
    const excerpt = excerptOf(cells.join(this.dialect.delimiter), EXCERPT_LENGTH);
    this.found.push({ line: this.line, reason, excerpt });
  }
}
