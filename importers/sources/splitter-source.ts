import type { JsonObject } from '../../shared/base/json.ts';
import type { ReadOptions } from '../../shared/model/imports/options.ts';
import { objectOr } from '../common/chat-message.ts';
import type { FormatSource } from '../common/format.ts';
import { fileNameOf } from '../common/loose-tasks.ts';
import { headOf } from '../read/bytes/ranges.ts';
import type { ByteSource } from '../read/source.ts';
import { parseJson } from '../read/json/parse.ts';
import { Outdated, type SourceValue } from '../read/values.ts';
import type { OpenedSource } from './open-values.ts';

type Absorb = (value: SourceValue) => boolean;

export const baseNameOf = (name: string) =>
  fileNameOf(name).replace(/(?<=.)\.[^.]*(?:\.gz)?$/, '') || 'task';

/** A source as its format's splitter sees it. */
export class SplitterSource implements FormatSource {
  readonly baseName: string;
  readonly mark: string;
  readonly options: ReadOptions;
  readonly #opened: OpenedSource;
  readonly #metadata: ByteSource | undefined;
  readonly #rereads: { values: number; absorb: Absorb | undefined }[] = [];

  constructor({ name, naming, metadata }: ByteSource, opened: OpenedSource, options: ReadOptions) {
    const { baseName, number } = naming ?? { baseName: baseNameOf(name), number: 1 };
    this.mark = number > 1 && options.tasks !== 'one' ? `~${number}` : '';
    this.baseName = baseName + this.mark;
    this.options = options;
    this.#opened = opened;
    this.#metadata = metadata;
  }

  async metadata(): Promise<JsonObject> {
    const bytes = this.#metadata && (await headOf(this.#metadata));
    return objectOr(bytes && parseJson(new TextDecoder().decode(bytes)));
  }

  async reread(visit: (value: SourceValue) => void, absorb?: Absorb): Promise<void> {
    let values = 0;
    for await (const batch of this.#opened.pass().batches()) {
      for (const item of batch) {
        if (!('value' in item)) continue;
        visit(item);
        values++;
      }
    }
    this.#rereads.push({ values, absorb });
  }

  /** Before each value of a followed source is split. */
  checkRereads(value: SourceValue): void {
    for (const { values, absorb } of this.#rereads)
      if (value.index >= values && !absorb?.(value)) throw new Outdated();
  }
}
