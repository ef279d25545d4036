import { RECORD_BYTES } from '../../shared/base/limits.ts';
import { message } from '../../shared/i18n/message.ts';
import type { ByteSource } from '../read/source.ts';
import { LongRequestCutter } from '../read/json/long-request.ts';
import { RecordScanner } from '../read/json/scanner.ts';
import type { DocumentShape } from '../read/json/wrapper.ts';
import { WarningCounter } from '../read/warning-counter.ts';
import { SourceText } from '../read/text/decode.ts';
import { PAUSED, type Scanned, type ValuePass } from '../read/values.ts';

/** One pass over a source's JSON objects. */
export class SourceValues implements ValuePass {
  private readonly text: SourceText;
  private readonly scanner: RecordScanner;
  private readonly repairs = new WarningCounter();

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
