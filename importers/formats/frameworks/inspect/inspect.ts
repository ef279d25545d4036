import { hash } from 'node:crypto';
import { isJsonObject, type JsonObject } from '../../../../shared/base/json.ts';
import { message, UserError } from '../../../../shared/i18n/message.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import { objectOr, objectsIn } from '../../../common/chat-message.ts';
import type {
  ArchiveReader,
  Format,
  FormatSource,
  SplitOutput,
  Splitter,
} from '../../../common/format.ts';
import { parseStored } from '../../../read/json/parse.ts';
import type { SourceValue, Surroundings } from '../../../read/values.ts';
import { entryObject } from '../../../read/zip/entry-object.ts';
import { assembleSample, HEADING } from './assemble.ts';
import { unreadEvents } from './sample.ts';

/** The first is written only when the eval ends. */
const HEADERS = ['header.json', '_journal/start.json'];
const SAMPLE = /^samples\/.+_epoch_\d+\.json$/;

/** An `.eval` file: its header, then each sample. The other entries sum these up. */
const evalArchive: ArchiveReader = {
  claims: (paths) =>
    paths.includes('_journal/start.json') ||
    (paths.includes('header.json') && paths.some((path) => SAMPLE.test(path))),
  async *read({ entries }) {
    const header = HEADERS.filter((path) => entries.has(path)).slice(0, 1);
    const samples = [...entries.keys()].filter((path) => SAMPLE.test(path));
    for (const [index, path] of header.concat(samples).entries())
      yield [await entryObject(entries.get(path)!, index)];
  },
};

function isLog(value: JsonObject): boolean {
  const { task, model } = objectOr(value.eval);
  return task !== undefined && model !== undefined && isJsonObject(value.plan);
}

function isSample(value: JsonObject): boolean {
  const hasKeys = ['id', 'epoch', 'input', 'target'].every((key) => key in value);
  return hasKeys && Array.isArray(value.messages);
}

class InspectSplitter implements Splitter {
  private readonly baseName: string;
  private spec: JsonObject = {};
  private around: Surroundings | undefined;
  private samples = 0;

  constructor({ baseName }: FormatSource) {
    this.baseName = baseName;
  }

  split(item: SourceValue, output: SplitOutput): void {
    const { value, around } = item;
    if (around && around !== this.around)
      this.spec = objectOr(objectOr(parseStored(`${around.before}]}`)).eval);
    this.around = around;
    if (!isJsonObject(value.eval)) return this.addSample(item, output);
    this.spec = value.eval;
    for (const sample of objectsIn(value.samples))
      this.addSample({ ...item, value: sample, text: JSON.stringify(sample) }, output);
  }

  finish() {
    if (this.samples === 0) throw new UserError('frameworks.no-samples', { file: this.baseName });
    return {};
  }

  private addSample(item: SourceValue, output: SplitOutput): void {
    const { value, line, text } = item;
    const id = readText(value.id);
    if (!id || !Array.isArray(value.messages))
      return output.reject(item, message('frameworks.not-sample'));
    this.samples++;
    // Not the model's arguments, which may hold an API key.
    const { task, model } = this.spec;
    const epoch = readText(value.epoch) ?? '1';
    const taskId = `${readText(task) ?? 'sample'}-${id}-epoch-${epoch}@${this.logId()}`;
    output.record({ taskId, line, text });
    output.record({ taskId, line, text: JSON.stringify({ [HEADING]: { task, model } }) });
    for (const type of unreadEvents(value)) output.skip(type);
  }

  /** The same for a log under another name or in its other form. Older logs have no `eval_id`. */
  private logId(): string {
    const { run_id, task_id, created, model } = this.spec;
    if (!run_id) return this.baseName;
    return hash('sha1', JSON.stringify([run_id, task_id, created, model])).slice(0, 8);
  }
}

export const inspect: Format = {
  name: 'inspect',
  detect: (values) => values.some((value) => isLog(value) || isSample(value)),
  documents: [{ keys: ['eval', 'plan'], list: 'samples' }],
  archive: evalArchive,
  open: (source) => new InspectSplitter(source),
  assemble: assembleSample,
};
