import { MEGABYTE } from '../../../shared/base/limits.ts';
import { UserError } from '../../../shared/i18n/message.ts';

/** Logs shrink 5 to 100 times. Deflate’s limit, which only a run of one byte reaches, is about 1,000. */
const MOST_GROWTH = 400;
const ALWAYS_ALLOWED_BYTES = 256 * MEGABYTE;

/** Refuses a file that has so far unpacked out of all proportion. */
export function checkGrowth(
  file: string,
  packed: number,
  unpacked: number,
  alwaysAllowed = ALWAYS_ALLOWED_BYTES,
): void {
  if (unpacked > Math.max(alwaysAllowed, packed * MOST_GROWTH))
    throw new UserError('files.unpacks-too-large', { file, times: MOST_GROWTH });
}
