/** A text as it is searched, with the way back to where each character was written. */
export interface DecodedText {
  text: string;
  /** Where a stretch of `text` stands in the original. Quickest when asked in order. */
  written(start: number, end: number): { start: number; end: number };
}

const UNUSUAL = /[^ -~]| {2}/;
/** A URL within a URL has its per cent signs encoded again. */
const PERCENT = '%(?:25){0,3}';
const FURTHER_BYTE = String.raw`${PERCENT}[89ab][\da-f]`;
const ENTITIES = new Map([
  ['&nbsp;', ' '],
  ['&amp;', '&'],
  ['&apos;', "'"],
  ['&quot;', '"'],
]);
const ESCAPE = new RegExp(
  [
    String.raw`(?:\\|%5c){1,8}(?:u[\da-f]{4}|x[\da-f]{2}|[nrt"'/])`,
    String.raw`${PERCENT}(?:[cd][\da-f]${FURTHER_BYTE}|e[\da-f](?:${FURTHER_BYTE}){2}|f[0-4](?:${FURTHER_BYTE}){3}|[\da-f]{2})`,
    String.raw`&#(?:\d{1,6}|x[\da-f]{1,5});|<br ?/?>`,
    ...ENTITIES.keys(),
  ].join('|'),
  'i',
);
const ESCAPE_HERE = new RegExp(ESCAPE.source, 'iy');
const MOST_REMEMBERED = 20_000;
/** An offset for every character would take many times the text's size, so one block has them at a time. */
const BLOCK = 4096;
const foldedCharacters = new Map<string, string>();

function foldCharacter(character: string): string {
  let folded = foldedCharacters.get(character);
  if (folded === undefined) {
    folded = character
      .normalize('NFKD')
      .toUpperCase()
      .toLowerCase()
      .replace(/[\p{M}\p{Cf}]/gu, '')
      .replace(/[\p{Pd}−]/gu, '-')
      .replace(/[‘’]/g, "'")
      .replace(/\s/g, ' ');
    if (foldedCharacters.size < MOST_REMEMBERED) foldedCharacters.set(character, folded);
  }
  return folded;
}

/** Takes the escape in lower case. */
function unescaped(escape: string): string {
  const fromHex = (digits: string) => String.fromCodePoint(parseInt(digits, 16));
  if (escape.startsWith('<')) return ' ';
  if (escape.startsWith('&#x')) return fromHex(escape.slice(3));
  if (escape.startsWith('&'))
    return ENTITIES.get(escape) ?? String.fromCodePoint(parseInt(escape.slice(2)));
  const code = /^(?:\\|%5c)+(.+)/.exec(escape)?.[1];
  if (code) return code.length > 1 ? fromHex(code.slice(1)) : code.replace(/[nrt]/, ' ');
  const bytes = escape.replace(/%(?:25)+(?=\w)/g, '%');
  if (bytes.length === 3) return fromHex(bytes.slice(1));
  try {
    return decodeURIComponent(bytes);
  } catch {
    return escape;
  }
}

interface Start {
  /** In the original. */
  from: number;
  /** In the reading. */
  at: number;
  afterSpace: boolean;
}

/** `offsets` has the start of each character of `text`, and then the start of the next block. */
function readBlock(original: string, decoding: boolean, { from, afterSpace }: Start) {
  const pieces: string[] = [];
  const offsets: number[] = [];
  let start = from;
  while (start < original.length) {
    ESCAPE_HERE.lastIndex = start;
    const mayEscape = decoding && '\\%&<'.includes(original[start]!);
    const escape = mayEscape ? ESCAPE_HERE.exec(original)?.[0] : undefined;
    const written = escape ?? String.fromCodePoint(original.codePointAt(start)!);
    const piece = foldCharacter(escape ? unescaped(escape.toLowerCase()) : written);
    // What is ignored counts as part of the character before it, so no block starts with it.
    if (piece !== '' && !(piece === ' ' && afterSpace)) {
      if (offsets.length >= BLOCK) break;
      pieces.push(piece);
      for (let unit = 0; unit < piece.length; unit++) offsets.push(start);
      afterSpace = piece === ' ';
    }
    start += written.length;
  }
  offsets.push(start);
  return { text: pieces.join(''), offsets, afterSpace };
}

function read(original: string, decoding: boolean): DecodedText {
  if (!decoding && !UNUSUAL.test(original))
    return { text: original.toLowerCase(), written: (start, end) => ({ start, end }) };

  const texts: string[] = [];
  const starts: Start[] = [];
  for (let next = { from: 0, at: 0, afterSpace: false }; next.from < original.length;) {
    const { text, offsets, afterSpace } = readBlock(original, decoding, next);
    texts.push(text);
    starts.push(next);
    next = { from: offsets.at(-1)!, at: next.at + text.length, afterSpace };
  }

  /** Gives the offsets of the block that holds a character, and the character's index among them. */
  function locator(): (at: number) => [number[], number] {
    let block = 0;
    let offsets: number[] | undefined;
    return (at) => {
      const before = block;
      while (at < starts[block]!.at) block--;
      while (at >= (starts[block + 1]?.at ?? Infinity)) block++;
      if (!offsets || block !== before)
        ({ offsets } = readBlock(original, decoding, starts[block]!));
      return [offsets, at - starts[block]!.at];
    };
  }
  // One each, or every stretch that crosses an edge would have both blocks read again.
  const [locateStart, locateEnd] = [locator(), locator()];
  return {
    text: texts.join(''),
    written(start, end) {
      const [opening, first] = locateStart(start);
      const [closing, last] = locateEnd(end - 1);
      // One written character may have been read as several.
      let next = last + 1;
      while (closing[next] === closing[last]) next++;
      return { start: opening[first]!, end: closing[next]! };
    },
  };
}

/** Without case, width, accents, invisible characters or repeated spaces. */
export function searchable(text: string): string {
  return read(text, false).text.trim();
}

/** A backslash or per cent sign may be an escape or may be itself, so such a text is read both ways. */
export function* decodingsOf(text: string): Generator<DecodedText> {
  if (ESCAPE.test(text)) yield read(text, true);
  yield read(text, false);
}
