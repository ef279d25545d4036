import { Cancelled } from '../../../shared/api/commands/client.ts';
import { MEGABYTE } from '../../../shared/base/limits.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import type { ByteRanges, ByteSource } from '../source.ts';

const HEAD_BYTES = 64 * 1024;

/** The first bytes of a source, or all of a shorter one. */
export async function headOf(source: ByteSource, most = HEAD_BYTES): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of source.open()) {
    chunks.push(chunk);
    if ((length += chunk.length) >= most) break;
  }
  return Buffer.concat(chunks, Math.min(length, most));
}

const MOST_MEGABYTES_BUFFERED = 512;

export function rangesIn(bytes: Uint8Array): ByteRanges {
  return {
    size: bytes.length,
    async *read(start, end) {
      yield bytes.subarray(start, end);
    },
  };
}

/** A source that is itself compressed can be read only in order, so it is kept in memory. */
export async function rangesOf(source: ByteSource): Promise<ByteRanges> {
  if (source.ranges) return source.ranges;
  const most = MOST_MEGABYTES_BUFFERED * MEGABYTE;
  const bytes = await headOf(source, most + 1);
  if (bytes.length <= most) return rangesIn(bytes);
  const values = { file: source.name, megabytes: MOST_MEGABYTES_BUFFERED };
  throw new UserError('containers.too-large-inside', values);
}

/** Fewer where the source ends sooner. */
export async function bytesAt(ranges: ByteRanges, start: number, end: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of ranges.read(start, Math.min(end, ranges.size))) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** What a library throws says that the content is damaged, unless it only passes on a failure to read. */
export function isDamage(error: unknown): boolean {
  if (error instanceof UserError || error instanceof Cancelled) return false;
  return (error as NodeJS.ErrnoException | undefined)?.syscall === undefined;
}

/** Awaits a library's work, and words its complaint about the content as a refusal. */
export function orUserError<Result>(
  work: Promise<Result>,
  toUserError: (detail: string) => UserError,
): Promise<Result> {
  return work.catch((error: unknown) => {
    throw isDamage(error) ? toUserError(error instanceof Error ? error.message : '') : error;
  });
}
