import { excerptOf, type Json } from '../../../shared/base/json.ts';
import { type DateOrder, dateOrderShown } from '../../../shared/model/events/time.ts';
import type { ReadOptions } from '../../../shared/model/imports/options.ts';
import { type Message, message } from '../../../shared/i18n/message.ts';
import { Tally } from '../../read/tally.ts';

/** A spreadsheet’s count of days, for a date from 2009 to 2036. */
const DAY_NUMBER = /^4\d{4}(?:\.\d+)?$/;

/** Settles a source's scale from all of its bare confidence numbers. */
export class ScaleVotes {
  private fractions = 0;
  private percentages = 0;
  private ones = 0;
  private largest = 0;

  add(figures: number[]): void {
    for (const figure of figures) {
      if (figure > 0 && figure < 1) this.fractions++;
      else if (figure === 1) this.ones++;
      // 1.2 is more likely a slip on the unit scale than a percentage.
      else if (figure >= 2 && figure <= 100) {
        this.percentages++;
        this.largest = Math.max(this.largest, figure);
      }
    }
  }

  copy(): ScaleVotes {
    return Object.assign(new ScaleVotes(), this);
  }

  get scale(): ReadOptions['scale'] {
    if (this.percentages > this.fractions) return 'percent';
    return this.fractions + this.ones > 0 ? 'unit' : undefined;
  }

  /** Nothing above 10 may well be marks out of 5 or 10. */
  get mayBeMarks(): boolean {
    return this.largest <= 10;
  }

  get hasFractions(): boolean {
    return this.fractions > 0;
  }

  warnings(): Message[] {
    const { scale, fractions, percentages } = this;
    if (!scale) return [];
    const open =
      scale === 'percent' ? fractions > 0 || this.mayBeMarks : fractions === 0 || percentages > 0;
    return open ? [message('reading.scale-open', { scale })] : [];
  }
}

/** Settles whether 01/02/2025 has its day or its month first, from the dates that can be only one. */
export class DateVotes {
  private readonly shown = new Set<DateOrder>();
  private readonly open = new Tally();
  /** Undefined from the first time that is no such number. */
  private dayNumbers: Tally | undefined = new Tally();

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
