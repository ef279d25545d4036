import { rejectionJson } from '../../../shared/export/tables/import-json.ts';
import type { EngineClient } from '../../../shared/api/commands/client.ts';
import {
  type ImportReport,
  type ImportResult,
  namesItsFile,
  noContentWarning,
  type Rejection,
} from '../../../shared/model/imports/report.ts';
import type { Message } from '../../../shared/i18n/message.ts';
import { EXIT } from '../options/invocation.ts';
import type { CommonOptions } from '../options/options.ts';
import { printNotice } from '../terminal/status.ts';
import { words } from '../terminal/text.ts';

const SHOWN_REJECTIONS = 10;
const PAGE = 1000;

/** What went wrong in reading the files behind an answer: those just read, or the workspace's. */
export class ImportProblems {
  private readonly engine: EngineClient;
  private readonly reports: ImportReport[];
  /** Absent when the command was given no files. */
  readonly result: ImportResult | undefined;

  constructor(engine: EngineClient, source: ImportResult | ImportReport[]) {
    this.engine = engine;
    this.result = Array.isArray(source) ? undefined : source;
    this.reports = Array.isArray(source) ? source : [source.report];
  }

  get rejected(): number {
    return this.reports.reduce((sum, report) => sum + report.rejected, 0);
  }

  async *rejections(): AsyncGenerator<Rejection> {
    if (this.result?.outcome === 'unreadable') return yield* this.result.rejections;
    for (const { id: importId, keptRejections } of this.reports) {
      for (let offset = 0; offset < keptRejections; offset += PAGE) {
        yield* await this.engine.call('imports.rejections', { importId, offset, limit: PAGE });
      }
    }
  }

  /** For the warnings that go with a list of rejections, if it lacks some. */
  listWarnings(): string[] {
    const count = this.rejected;
    const kept =
      this.result?.outcome === 'unreadable'
        ? this.result.rejections.length
        : this.reports.reduce((sum, report) => sum + report.keptRejections, 0);
    return kept < count ? [words.text('report.rejections-kept', { kept, count })] : [];
  }

  async *rejectionsJson() {
    for await (const rejection of this.rejections()) yield rejectionJson(rejection, words);
  }

  /** With why a file could not be read at all. */
  warnings(): string[] {
    return this.reports.flatMap((report) => {
      const noContent = noContentWarning(report);
      return report.files
        .flatMap(({ name, warnings, failure, outdated }) =>
          [outdated, failure, ...warnings].flatMap((note) => (note ? inFile(name, note) : [])),
        )
        .concat(noContent ? inFile(report.name, noContent) : []);
    });
  }

  /** Why each task that is past a limit was not analysed. Several imports may hold one. */
  tooLarge(): string[] {
    const reasons = this.reports.flatMap(({ tooLarge }) => tooLarge);
    return [...new Set(reasons.map((reason) => words.say(reason)))];
  }

  /** On stderr. Of earlier imports, only the count is told again, and what should be read again. */
  tell(): void {
    const count = this.rejected;
    const { length: tooLarge } = this.tooLarge();
    if (tooLarge > 0) printNotice(words.text('cli.too-large', { count: tooLarge }));
    if (!this.result) {
      if (count > 0) printNotice(words.text('cli.rejected.earlier', { count }));
      for (const { outdated } of this.reports.flatMap(({ files }) => files))
        if (outdated) printNotice(words.say(outdated));
      return;
    }
    const shown = this.result.rejections.slice(0, SHOWN_REJECTIONS);
    for (const { file, line, reason } of shown) {
      printNotice(words.text('cli.at-line', { file, line: String(line), note: reason }));
    }
    if (count > 0) {
      const key = count > shown.length ? 'cli.rejected.some-shown' : 'cli.rejected';
      printNotice(words.text(key, { count, shown: shown.length }));
    }
    this.warnings().forEach((warning) => printNotice(warning));
  }

  exitCode({ strict }: CommonOptions): number {
    const unreadable =
      this.result?.outcome === 'unreadable' ||
      this.result?.report.files.some(({ failure }) => failure);
    const leftOut = this.rejected > 0 || this.tooLarge().length > 0;
    return unreadable || (strict && leftOut) ? EXIT.bad : EXIT.done;
  }
}

function inFile(file: string, note: Message): string {
  return namesItsFile(note) ? words.say(note) : words.text('cli.in-file', { file, note });
}
