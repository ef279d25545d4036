/** By the detector's names. With Windows-1250 or 1255 among them, it takes short French for those. */
const CANDIDATES = [
  ...['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'],
  ...['gb18030', 'big5', 'shift_jis', 'euc-jp', 'euc-kr'],
  ...['cp1251', 'cp1252', 'cp1253', 'cp1256', 'koi8-r'],
];

export interface Detected {
  /** As `TextDecoder` names it. */
  encoding: string;
  /** A byte order mark declares it, so it is no guess. */
  isMarked: boolean;
}

/** Undefined if the bytes are not text. */
export async function detectEncoding(sample: Uint8Array): Promise<Detected | undefined> {
  // Its models take a while to load, and ASCII never needs them.
  const { detect } = await import('jschardet');
  const { encoding } = detect(sample, { detectEncodings: CANDIDATES });
  if (encoding === 'UTF-8-SIG') return { encoding: 'utf-8', isMarked: true };
  if (encoding === 'UTF-16')
    return { encoding: sample[0] === 0xfe ? 'utf-16be' : 'utf-16le', isMarked: true };
  return encoding ? { encoding: encoding.replace('16-', '16'), isMarked: false } : undefined;
}
