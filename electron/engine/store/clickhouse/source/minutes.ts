import { DAY, MINUTE } from '../../../../../shared/model/events/time.ts';
import type { Period } from '../../../../../shared/model/imports/server.ts';

/** Whole minutes since the epoch, both ends included. */
export interface Minutes {
  first: number;
  last: number;
}

export const MINUTES_A_DAY = DAY / MINUTE;

/** Every minute that the period touches. */
export function minutesOf({ since, until }: Period): Minutes {
  return { first: Math.max(0, Math.floor(since / MINUTE)), last: Math.ceil(until / MINUTE) - 1 };
}

export function periodOf({ first, last }: Minutes): Period {
  return { since: first * MINUTE, until: (last + 1) * MINUTE };
}

export function covering(all: Iterable<Minutes>): Minutes {
  const whole = { first: Infinity, last: -Infinity };
  for (const { first, last } of all) {
    whole.first = Math.min(whole.first, first);
    whole.last = Math.max(whole.last, last);
  }
  return whole;
}
