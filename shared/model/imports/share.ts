import { type Message, message } from '../../i18n/message.ts';

/** Rounding never turns “a few” into none, or “nearly all” into all. */
export function shareOf(part: number, whole: number): Message {
  if (whole === 0) return message('report.no-share');
  const share = part / whole;
  if (part > 0 && share < 0.01) return message('report.under-one-percent');
  return message('report.share', { share: part < whole ? Math.min(share, 0.99) : 1 });
}
