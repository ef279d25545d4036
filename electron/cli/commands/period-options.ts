import { InvalidArgumentError, Option } from 'commander';
import type { MessageKey } from '../../../shared/i18n/catalogue.ts';
import { DAY, HOUR, MINUTE } from '../../../shared/model/events/time.ts';
import { readTime } from '../fleet/fleet-command.ts';
import { words } from '../terminal/text.ts';

const UNITS = { m: MINUTE, h: HOUR, d: DAY };

/** A time, or how long ago, as in `7d`. */
export function periodOption(name: 'since' | 'until', help: MessageKey): Option {
  return new Option(`--${name} <time>`, words.text(help)).argParser((text) => {
    const [, count, unit] = /^(\d{1,4})([mhd])$/.exec(text) ?? [];
    const time = count
      ? Date.now() - Number(count) * UNITS[unit as keyof typeof UNITS]
      : readTime(text, name);
    if (time === undefined) throw new InvalidArgumentError(words.text('pull.cli.usage.time'));
    return time;
  });
}

export function parseSeconds(text: string): number {
  if (/^\d+(?:\.\d+)?$/.test(text) && Number(text) > 0 && Number(text) <= 3600) return Number(text);
  throw new InvalidArgumentError(words.text('pull.cli.usage.timeout'));
}
