import { hash } from 'node:crypto';

/** Part of the format. 52 bits, so that counting on from one stays an exact 53-bit integer. */
export function hashOf(text: string | Uint8Array): number {
  return parseInt(hash('sha256', text).slice(0, 13), 16);
}
