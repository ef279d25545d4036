import type { IncomingMessage } from 'node:http';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { RECORD_BYTES, RECORD_MEGABYTES } from '../../../../shared/base/limits.ts';
import { type Message, message } from '../../../../shared/i18n/message.ts';
import { codeOf, detailOf } from '../../system/errors.ts';

/** A request that is answered with an error status. */
export class Declined extends Error {
  readonly status: number;
  readonly reason: Message;

  constructor(status: number, reason: Message) {
    super(`HTTP ${status}`);
    this.status = status;
    this.reason = reason;
  }
}

const tooLarge = () =>
  new Declined(413, message('live.http.too-large', { megabytes: RECORD_MEGABYTES }));

/** `reserve` is told of each piece that is kept in memory, and throws when there is no room. */
export async function readBody(
  request: IncomingMessage,
  reserve: (bytes: number) => void,
): Promise<Buffer> {
  const encoding = request.headers['content-encoding']?.trim().toLowerCase() || 'identity';
  if (encoding !== 'identity' && encoding !== 'gzip')
    throw new Declined(415, message('live.http.encoding'));
  if (Number(request.headers['content-length']) > RECORD_BYTES) throw tooLarge();

  const pieces: Buffer[] = [];
  let length = 0;
  // The connection has to outlive a refusal, to carry it.
  for await (const piece of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((length += piece.length) > RECORD_BYTES) throw tooLarge();
    reserve(piece.length);
    pieces.push(piece);
  }
  const sent = Buffer.concat(pieces);
  if (encoding === 'identity' || length === 0) return sent;

  const body = await promisify(gunzip)(sent, { maxOutputLength: RECORD_BYTES }).catch(
    (error: unknown) => {
      if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE') throw tooLarge();
      throw new Declined(400, message('live.http.gzip', { detail: detailOf(error) }));
    },
  );
  reserve(body.length);
  return body;
}
