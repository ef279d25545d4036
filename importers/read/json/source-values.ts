import { RECORD_BYTES } from '../../../shared/base/limits.ts';
import { message } from '../../../shared/i18n/message.ts';
import type { ValuePass } from '../../common/format.ts';
import { PAUSED } from '../growing.ts';
import type { ByteSource } from '../importer.ts';
import { Tally } from '../tally.ts';
import { SourceText } from '../text/decode.ts';
import { LongRequestCutter } from './long-request.ts';
import { RecordScanner, type Scanned } from './scanner.ts';
import type { DocumentShape } from './wrapper.ts';

/** One pass over a source's JSON objects. */
export class SourceValues implements ValuePass {
  private readonly text: SourceText;
  private readonly scanner: RecordScanner;
  private readonly repairs = new Tally();

  constructor(source: ByteSource, documents: DocumentShape[], encoding?: string) {
    this.scanner = new RecordScanner(RECORD_BYTES, documents);
    this.text = new SourceText(source, encoding);
  }

  async *batches(): AsyncGenerator<Scanned[]> {
    const cutter = new LongRequestCutter();
    for await (const piece of this.text.pieces()) {
      if (piece !== '') yield this.noted(this.scanner.push(cutter.push(piece)));
      else yield* [this.noted(this.scanner.pause(cutter.pause())), PAUSED];
    }
    yield this.noted(this.scanner.push(cutter.end()));
    yield this.noted(this.scanner.end());
  }

  private noted(batch: Scanned[]): Scanned[] {
    for (const item of batch) if ('value' in item && item.repaired) this.repairs.add(item.line);
    return batch;
  }

  finish() {
    const unclosed = this.scanner.unclosed ? [message('reading.list-unclosed')] : [];
    return {
      options: { encoding: this.text.encoding },
      warnings: [
        ...this.text.warnings(),
        ...this.repairs.warnings('reading.repaired'),
        ...unclosed,
      ],
      remarks: this.scanner.remarks,
    };
  }
}
