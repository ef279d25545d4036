import { excerptOf } from '../../../shared/base/json.ts';
import { type Message, message, UserError } from '../../../shared/i18n/message.ts';
import { isNotStated } from '../../../shared/model/events/confidence.ts';
import { roleOf } from '../../../shared/model/events/keys.ts';
import { type EventReading, readEvent } from '../../../shared/model/events/read-event.ts';
import { valueAt } from '../../../shared/model/events/record-keys.ts';
import { readHumanAction, withoutAbsent } from '../../../shared/model/events/values.ts';
import type { ReadOptions } from '../../../shared/model/imports/options.ts';
import { applyOutput } from '../../common/confidence/apply-found-keys.ts';
import { FoundScale, ScaleVotes } from '../../common/confidence/found-scale.ts';
import type { FormatSource, SplitOutput, Splitter } from '../../common/format.ts';
import { WarningCounter } from '../../read/warning-counter.ts';
import type { SourceValue } from '../../read/values.ts';
import { DateVotes } from './conventions.ts';
import { type Survey, survey } from './survey.ts';

export class EventSplitter implements Splitter {
  private readonly source: FormatSource;
  private readonly options: ReadOptions;
  private readonly scales = new ScaleVotes();
  private readonly found: FoundScale;
  private readonly dates = new DateVotes();
  private readonly oddities = new Map<string | undefined, WarningCounter>();
  private readonly strays = new WarningCounter();
  private readonly unknownActions = new WarningCounter();
  private unusedMap: [key: string, path: string][];
  private survey: Survey | undefined;
  private accepted = 0;

  constructor(source: FormatSource) {
    this.source = source;
    this.options = { ...source.options };
    this.found = new FoundScale(source.options);
    this.unusedMap = Object.entries(source.options.map ?? {});
    for (const [key] of this.unusedMap) {
      if (!roleOf(key).key) throw new UserError('reading.unknown-map-key', { key });
    }
  }

  split(record: SourceValue, output: SplitOutput): void | Promise<void> {
    const reading = readEvent(record.value, this.options);
    const namedTask = reading.taskId ?? record.wrapperTaskId;
    // A figure up to 1 is valid on either scale, so only a larger one has to wait for the survey.
    const needsScale = !this.options.scale && reading.figures.some((figure) => figure > 1);
    if (!this.survey && (namedTask === undefined || needsScale))
      return this.surveyFirst(record, output);

    this.scales.add(reading.figures);
    if (this.unusedMap.length > 0) {
      this.unusedMap = this.unusedMap.filter(
        ([, path]) => valueAt(record.value, path) === undefined,
      );
    }
    if (reading.fault) return output.reject(record, reading.fault);
    if (!reading.recognised) return output.reject(record, message('reading.no-event-keys'));

    this.note(reading, record.line);
    const { line, text } = record;
    const taskId = namedTask ?? this.unnamedTask(record);
    output.record(
      reading.event.id === '' ? { taskId, line, text, anonymous: true } : { taskId, line, text },
    );
  }

  private async surveyFirst(record: SourceValue, output: SplitOutput): Promise<void> {
    this.survey = await survey(this.source);
    this.options.scale ??= this.survey.scale;
    if (!this.survey.namesTasks) this.options.tasks ??= this.survey.linked ? 'one' : 'each';
    return this.split(record, output);
  }

  private unnamedTask({ index, line }: SourceValue): string {
    const { baseName } = this.source;
    const inherited = this.survey?.inherited.get(index);
    if (inherited !== undefined) return inherited;
    if (this.options.tasks === 'each') return `${baseName}-${index + 1}`;
    if (!this.options.tasks) this.strays.add(line, { task: baseName });
    return baseName;
  }

  private note({ event, literalOutput, odd, times }: EventReading, line: number): void {
    this.accepted++;
    if (event.confidence === undefined && !literalOutput) {
      applyOutput(event, this.found.options, true);
      this.found.count();
    }
    this.dates.add(times, line);
    const action = event.review?.action;
    if (action && !readHumanAction(action))
      this.unknownActions.add(line, { value: excerptOf(action) });
    for (const { role, written, value } of odd) {
      if (isNotStated(value)) continue;
      const counter = this.oddities.get(role.key) ?? new WarningCounter();
      this.oddities.set(role.key, counter);
      counter.add(line, { key: written, value: excerptOf(value) });
    }
  }

  finish(): { options: ReadOptions; warnings: Message[] } {
    const given = this.source.options;
    const { scale, warnings: foundScale } = this.found.settle(
      this.options.scale ?? this.scales.scale,
    );
    const ownScale = given.scale ? [] : this.scales.warnings();
    const { dates = this.dates.order, tasks } = this.options;
    const guessedTasks = tasks && !given.tasks && this.accepted > 1;
    const warnings = [
      ownScale.length > 0 ? ownScale : foundScale,
      given.dates ? [] : this.dates.warnings(),
      guessedTasks ? [message(`reading.tasks-${tasks}`)] : [],
      this.strays.warnings('reading.task-unknown'),
      this.unknownActions.warnings('reading.may-be-refusal'),
      this.unusedMap.map(([key, path]) => message('reading.map-unused', { key, path })),
      [...this.oddities.values()].flatMap((counter) => counter.warnings('reading.odd-value')),
    ].flat();
    return { options: withoutAbsent({ scale, dates, tasks }), warnings };
  }
}
