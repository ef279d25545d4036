import { parse } from 'csv-parse';
import { RECORD_BYTES, RECORD_MEGABYTES, RECORD_VALUES } from '../../../shared/base/limits.ts';
import { message, UserError } from '../../../shared/i18n/message.ts';
import type { ByteSource } from '../source.ts';
import { SourceText } from '../text/decode.ts';
import { PAUSED, type Scanned, type ValuePass } from '../values.ts';
import { type Dialect, parserOptions } from './dialect.ts';
import { TableRows } from './table-rows.ts';

/** One pass over a table, each row as a JSON object. */
export class CsvValues implements ValuePass {
  private readonly file: string;
  private readonly text: SourceText;
  private readonly dialect: Dialect;
  private readonly rows: TableRows;
  private readonly pauses: boolean;

  constructor(source: ByteSource, dialect: Dialect, encoding?: string) {
    this.file = source.name;
    this.text = new SourceText(source, encoding);
    this.dialect = dialect;
    this.rows = new TableRows(dialect);
    this.pauses = source.follow !== undefined;
  }

  async *batches(): AsyncGenerator<Scanned[]> {
    let parser = this.openParser();
    let last = '';
    for await (const piece of this.text.pieces()) {
      if (piece === '') {
        // The parser buffers the last few characters until it is ended.
        const unfinished = await parser.pause();
        parser = this.openParser();
        await parser.write(unfinished);
      } else await parser.write((last = piece));
      yield this.rows.found.splice(0);
      if (piece === '') yield PAUSED;
    }
    this.rows.unterminated = !last.endsWith('\n');
    await parser.end();
    yield this.rows.found.splice(0);
  }

  private openParser() {
    let [overlong, pausing, takenBytes, written] = [false, false, 0, ''];
    const parser = parse({
      ...parserOptions(this.dialect.delimiter),
      max_record_size: RECORD_BYTES,
      // Empty cells do not count towards that size.
      ignore_last_delimiters: RECORD_VALUES + 1,
      on_record: (cells: string[], { bytes }) => {
        this.rows.take(cells);
        this.rows.line += cells.join('').split('\n').length;
        takenBytes = bytes;
        return null;
      },
      on_skip: (error) => {
        overlong ||= error?.code === 'CSV_MAX_RECORD_SIZE';
        const unclosed = error?.code === 'CSV_QUOTE_NOT_CLOSED';
        if (!unclosed) this.rows.reject(message('files.row-unreadable'), []);
        else if (!pausing) this.rows.reject(message('files.quote-unclosed'), []);
        return undefined;
      },
    });
    // Each failure also reaches the callback that waits for it.
    parser.on('error', () => undefined);
    const step = (act: (done: (error?: Error | null) => void) => void) =>
      new Promise<void>((resolve, reject) => act((error) => (error ? reject(error) : resolve())));
    const end = () => step((done) => parser.end(done));

    return {
      end,
      write: async (piece: string) => {
        if (this.pauses) written += piece;
        await step((done) => parser.write(piece, done));
        if (!overlong) return;
        const [file, line] = [this.file, this.rows.line];
        throw new UserError('files.row-too-large', { file, line, megabytes: RECORD_MEGABYTES });
      },
      /** Ends it, and returns the row whose quoted cell goes on in the next line, if there is one. */
      async pause() {
        pausing = true;
        await end();
        return Buffer.from(written).subarray(takenBytes).toString();
      },
    };
  }

  finish() {
    return {
      options: { encoding: this.text.encoding },
      warnings: [...this.text.warnings(), ...this.rows.shortRows.warnings('files.rows-short')],
      remarks: this.rows.remarks,
    };
  }
}
