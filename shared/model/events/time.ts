import type { ReadOptions } from '../imports/options.ts';
import type { Instant } from './event.ts';
import type { Json } from '../../base/json.ts';

export type DateOrder = NonNullable<ReadOptions['dates']>;

export const MINUTE = 60_000;
export const HOUR = 3_600_000;
export const DAY = 86_400_000;

const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const ZONE_HOURS = new Map(
  Object.entries({
    EST: -5,
    EDT: -4,
    CDT: -5,
    MST: -7,
    MDT: -6,
    PST: -8,
    PDT: -7,
    CET: 1,
    CEST: 2,
    JST: 9,
  }),
);

const COMMON_ISO = /^\d{4}-\d\d-(?:[01]\d|2[0-8])T\d\d:\d\d:\d\d(?:\.\d{3})?(?:Z|[+-]\d\d:\d\d)$/;
const EPOCH = /^(\d{1,20})(?:\.(\d+))?$/;
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)(?:T?(\d\d)(\d\d)(\d\d)(?!\d)(.*))?$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /i;
const YEAR_FIRST = /^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?/;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?!\d)/;
const DAY_MONTH = /^(\d\d?)(?:st|nd|rd|th|\.)?[ /-]([a-z]{3,9})\.?,?[ /-](\d{4}|\d\d)(?!\d)/i;
const MONTH_DAY = /^([a-z]{3,9})\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})/i;
const C_TIME = /^([a-z]{3} \d\d?) ([\d:]{8}(?: [a-z]{3,4})?) (\d{4})$/i;
const CLOCK =
  /^(?:[T_:]|,? (?:at )?)?(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d{1,100}))?)? ?(?:([ap])\.?m\.?)? ?(.*)$/i;
const OFFSET = /^(?:Z|UTC?|GMT)? ?(?:([+-])(\d\d?):?(\d\d)?)?(?: UTC| ?\(.*\)|\[.*\])?$/i;

function instant(seconds: number, fraction: string): Instant {
  const whole = seconds * 1000 + Number(fraction.slice(0, 3).padEnd(3, '0'));
  const finer = Number(`0.${fraction.slice(3)}`);
  if (finer === 0) return { ms: whole };
  return { ms: whole + finer, exact: `${new Date(whole).toISOString().slice(0, -5)}.${fraction}Z` };
}

/** The unit is the one that puts the time before the year 5138. */
function fromEpoch(digits: string, fraction = ''): Instant {
  const finerDigits = Math.max(0, Math.ceil((digits.length - 11) / 3) * 3);
  const cut = digits.length - finerDigits;
  return instant(Number(digits.slice(0, cut)), digits.slice(cut) + fraction);
}

function monthNumber(name = ''): number {
  return MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1;
}

function fullYear(digits = ''): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year < 70 ? 2000 : 1900);
}

/** What a date such as 01/02/2025 shows of its own order; undefined for any other form. */
export function dateOrderShown(value: Json): DateOrder | 'either' | undefined {
  const match = typeof value === 'string' && YEAR_LAST.exec(value.trim().replace(WEEKDAY, ''));
  if (!match || Number(match[1]) === Number(match[2])) return undefined;
  if (Number(match[1]) > 12) return 'day-first';
  return Number(match[2]) > 12 ? 'month-first' : 'either';
}

type DateParts = [year: number, month: number, day: number, length: number];

function readDate(text: string, order?: DateOrder): DateParts | undefined {
  let match = YEAR_FIRST.exec(text);
  if (match) return [Number(match[1]), Number(match[2]), Number(match[3]), match[0].length];
  if ((match = YEAR_LAST.exec(text))) {
    const [month, day] = (order ?? dateOrderShown(text)) === 'month-first' ? [1, 2] : [2, 1];
    return [fullYear(match[3]), Number(match[month]), Number(match[day]), match[0].length];
  }
  if ((match = DAY_MONTH.exec(text))) {
    return [fullYear(match[3]), monthNumber(match[2]), Number(match[1]), match[0].length];
  }
  if (!(match = MONTH_DAY.exec(text))) return undefined;
  return [Number(match[3]), monthNumber(match[1]), Number(match[2]), match[0].length];
}

function zoneMinutes(zone: string): number | undefined {
  const match = OFFSET.exec(zone);
  if (!match) {
    const hours = ZONE_HOURS.get(zone.toUpperCase());
    return hours && hours * 60;
  }
  const [hours, minutes] = [Number(match[2] ?? 0), Number(match[3] ?? 0)];
  if (hours > 18 || minutes > 59) return undefined;
  return (match[1] === '-' ? -1 : 1) * (hours * 60 + minutes);
}

function fromWritten(text: string, order?: DateOrder): Instant | undefined {
  const date = readDate(text, order);
  if (!date) return undefined;
  const [year, month, day, length] = date;
  const midnight = new Date(Date.UTC(year, month - 1, day));
  if (year < 1000 || midnight.getUTCMonth() !== month - 1 || midnight.getUTCDate() !== day)
    return undefined;

  const clock = CLOCK.exec(text.slice(length) || '0:00');
  if (!clock) return undefined;
  const [, hourText, minutes, seconds = '0', fraction = '', half, zone = ''] = clock;
  let hours = Number(hourText);
  const offset = zoneMinutes(zone);
  if (
    offset === undefined ||
    hours > (half ? 12 : 23) ||
    Number(minutes) > 59 ||
    Number(seconds) > 60
  ) {
    return undefined;
  }
  if (half) hours = (hours % 12) + (half.toLowerCase() === 'p' ? 12 : 0);
  const sinceMidnight = (hours * 60 + Number(minutes) - offset) * 60 + Number(seconds);
  return instant(midnight.getTime() / 1000 + sinceMidnight, fraction);
}

function numberAt(text: string, start: number, end: number): number {
  let number = 0;
  for (let at = start; at < end; at++) number = number * 10 + text.charCodeAt(at) - 48;
  return number;
}

/** A time mostly falls on the day of the one before. */
let lastDay = { text: '', ms: NaN };

/** What `Date.parse` gives, several times quicker for a time in UTC. */
function parseCommonIso(text: string): number {
  const hours = numberAt(text, 11, 13);
  const minutes = numberAt(text, 14, 16);
  const seconds = numberAt(text, 17, 19);
  if (text.at(-1) !== 'Z' || hours > 23 || minutes > 59 || seconds > 59) return Date.parse(text);
  const day = text.slice(0, 10);
  if (day !== lastDay.text) lastDay = { text: day, ms: Date.parse(`${day}T00:00:00Z`) };
  const fraction = numberAt(text, 20, text.length - 1);
  return lastDay.ms + ((hours * 60 + minutes) * 60 + seconds) * 1000 + fraction;
}

/** ISO 8601, a written date, or epoch s, ms, µs or ns. No zone means UTC, wherever we run. */
export function readInstant(value: Json, order?: DateOrder): Instant | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  const written = String(value);
  if (COMMON_ISO.test(written)) {
    const ms = parseCommonIso(written);
    return Number.isNaN(ms) ? undefined : { ms };
  }
  if (written.length > 100) return undefined;
  const text = written.trim().replace(/\s+/g, ' ');
  const compact = COMPACT.exec(text);
  if (compact) {
    const [, year, month, day, hours = '0', minutes = '00', seconds = '00', rest = ''] = compact;
    const read = fromWritten(`${year}-${month}-${day}T${hours}:${minutes}:${seconds}${rest}`);
    if (read) return read;
  }
  const epoch = EPOCH.exec(text);
  if (epoch?.[1]) return fromEpoch(epoch[1], epoch[2]);
  return fromWritten(text.replace(WEEKDAY, '').replace(C_TIME, '$1 $3 $2'), order);
}

export const isoTime = (ms: number) => new Date(ms).toISOString();

export function writeInstant({ ms, exact }: Instant): string {
  return exact ?? isoTime(ms);
}
