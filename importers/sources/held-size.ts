import { countValuesIn } from '../../shared/base/count-values.ts';
import type { JsonObject } from '../../shared/base/json.ts';
import { MEGABYTE, TASK_MEGABYTES, TASK_VALUES } from '../../shared/base/limits.ts';
import { isResent } from '../common/messages/read-once.ts';

/** A resent message takes a place in its record's list, and another when that list is read. */
const VALUES_OF_RESENT = 2;

export class TooMuchToHold extends Error {
  readonly inValues: boolean;

  constructor(inValues: boolean) {
    super(inValues ? 'Too many values' : 'Too much text');
    this.inValues = inValues;
  }
}

/** Adds up the memory that a task takes, and throws `TooMuchToHold` once it is past a limit. */
export class HeldSize {
  readonly #resent: 'once' | 'each time';
  #characters = 0;
  #values = 0;

  constructor(resent: 'once' | 'each time') {
    this.#resent = resent;
  }

  add(whole: object): void {
    const waiting: unknown[] = [whole];
    while (waiting.length > 0) {
      const value = waiting.pop();
      this.#values++;
      if (typeof value === 'string') {
        this.#characters += value.length;
        this.#values += countValuesIn(value);
      } else if (Array.isArray(value)) for (const item of value) waiting.push(item);
      else if (typeof value === 'object' && value) this.#open(value as JsonObject, waiting);
    }
    if (this.#values > TASK_VALUES) throw new TooMuchToHold(true);
    if (this.#characters > TASK_MEGABYTES * MEGABYTE) throw new TooMuchToHold(false);
  }

  #open(object: JsonObject, waiting: unknown[]): void {
    if (this.#resent === 'once' && isResent(object)) this.#values += VALUES_OF_RESENT - 1;
    else
      for (const key in object) {
        this.#characters += key.length;
        waiting.push(object[key]);
      }
  }
}
