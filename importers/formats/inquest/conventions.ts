import { excerptOf, type Json } from '../../../shared/base/json.ts';
import type { Message } from '../../../shared/i18n/message.ts';
import { type DateOrder, dateOrderShown } from '../../../shared/model/events/time.ts';
import { WarningCounter } from '../../read/warning-counter.ts';

/** A spreadsheet’s count of days, for a date from 2009 to 2036. */
const DAY_NUMBER = /^4\d{4}(?:\.\d+)?$/;

/** Settles whether 01/02/2025 has its day or its month first, from the dates that can be only one. */
export class DateVotes {
  private readonly shown = new Set<DateOrder>();
  private readonly open = new WarningCounter();
  /** Undefined from the first time that is no such number. */
  private dayNumbers: WarningCounter | undefined = new WarningCounter();

  add(times: Json[], line: number): void {
    for (const time of times) {
      if (this.dayNumbers && DAY_NUMBER.test(excerptOf(time)))
        this.dayNumbers.add(line, { value: excerptOf(time) });
      else this.dayNumbers = undefined;
      const order = dateOrderShown(time);
      if (order === 'either') this.open.add(line, { value: excerptOf(time) });
      else if (order) this.shown.add(order);
    }
  }

  get order(): DateOrder | undefined {
    return this.shown.size === 1 ? [...this.shown][0] : undefined;
  }

  warnings(): Message[] {
    if (this.dayNumbers) return this.dayNumbers.warnings('reading.day-numbers');
    return this.order ? [] : this.open.warnings('reading.dates-open');
  }
}
