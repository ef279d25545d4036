/** Scripts written without spaces, whose words can start anywhere. */
const UNSPACED = String.raw`[[\p{L}\p{M}\p{N}]&&[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]]`;
/** A letter or digit of any other script, as a class for the `v` flag. */
export const LETTER = String.raw`[[\p{L}\p{M}\p{N}]--${UNSPACED}]`;
export const JOINER = /[-_.:/@]/;
/** A run of an unspaced script, or words joined as in `claim_type`, `CLM-2291` and `0.55`. */
const RUN = new RegExp(String.raw`${UNSPACED}+|${LETTER}+(?:[\-_.:\/@]${LETTER}+)*`, 'gv');
const ASCII_RUN = /[a-z\d]+(?:[-_.:/@][a-z\d]+)*/g;
const PLAIN_WORD = /^[a-z\d]+$/;
const STARTS_UNSPACED = new RegExp(`^${UNSPACED}`, 'v');
const BEYOND_ASCII = /[\u0080-\uffff]/;
const GROUPED_NUMBER = /(?<!\d|\d\.)\d{1,3}(?:,\d{3})+(?!\d)/g;
const LONGEST_TOKEN = 40;
const SIGNS_BEYOND_ASCII = /[^\p{ASCII}\p{L}\p{M}\p{N}]+/gu;
const LOOSE_UNDERSCORE = /(?<![a-z\d])_|_(?![a-z\d])/g;
const ASCII_JOINT = /[-_.:/@](?<=[a-z\d].)(?=[a-z\d])/g;

/** Tokens that stand between words. No word holds an underscore, so none is mistaken for them. */
const BETWEEN = { joined: '_', unspacedRuns: '__', texts: '___' };

export function isUnspaced(run: string): boolean {
  return STARTS_UNSPACED.test(run);
}

export function isAscii(text: string): boolean {
  return !BEYOND_ASCII.test(text);
}

function ungrouped(text: string): string {
  return text.includes(',')
    ? text.replace(GROUPED_NUMBER, (number) => number.replaceAll(',', ''))
    : text;
}

/** The runs of a folded text, with `86,000` read as `86000`. */
export function runsIn(folded: string): string[] {
  const text = ungrouped(folded);
  return text.match(isAscii(text) ? ASCII_RUN : RUN) ?? [];
}

function cut(token: string): string {
  return token.length > LONGEST_TOKEN ? token.slice(0, LONGEST_TOKEN).toWellFormed() : token;
}

/** Runs as the index holds them: tokens in order, with a space between each and the next. */
export function tokensOf(runs: readonly string[]): string {
  return runs
    .map((run, index) => {
      if (PLAIN_WORD.test(run)) return cut(run);
      if (!isUnspaced(run)) return run.split(JOINER).map(cut).join(` ${BETWEEN.joined} `);
      const letters = [...run].join(' ');
      return isUnspaced(runs[index - 1] ?? '') ? `${BETWEEN.unspacedRuns} ${letters}` : letters;
    })
    .join(' ');
}

/** As `cut`, for ASCII. It looks back from where a word would be too long, and so skips most characters. */
function withWordsCut(text: string): string {
  const isWordAt = (at: number) => {
    const code = text.charCodeAt(at);
    return (code >= 97 && code <= 122) || (code >= 48 && code <= 57);
  };
  let [kept, from] = ['', 0];
  for (let at = LONGEST_TOKEN; at < text.length;) {
    let start = at + 1;
    while (start > at - LONGEST_TOKEN && isWordAt(start - 1)) start--;
    if (start > at - LONGEST_TOKEN) {
      at = start + LONGEST_TOKEN;
      continue;
    }
    kept += text.slice(from, at);
    for (from = at; from < text.length && isWordAt(from);) from++;
    at = from + 1 + LONGEST_TOKEN;
  }
  return kept + text.slice(from);
}

/** The index itself parts ASCII at all but letters, digits and `_`, so most text needs few changes. */
function tokensIn(folded: string): string {
  let plain = folded;
  if (!isAscii(plain)) {
    plain = plain.replace(SIGNS_BEYOND_ASCII, ' ');
    if (!isAscii(plain)) return tokensOf(runsIn(folded));
  }
  const text = withWordsCut(ungrouped(plain));
  return (text.includes('_') ? text.replace(LOOSE_UNDERSCORE, ' ') : text).replace(
    ASCII_JOINT,
    ` ${BETWEEN.joined} `,
  );
}

/** What the index is given for some folded texts. No phrase reaches from one into the next. */
export function indexTokens(texts: Iterable<string>): string {
  const stored: string[] = [];
  for (const text of texts) {
    stored.push(tokensIn(text));
    // `100,200` may as well be a list of two numbers.
    const grouped = text.includes(',') ? text.match(GROUPED_NUMBER) : null;
    for (const number of grouped ?? []) stored.push(number.replaceAll(',', ' '));
  }
  return stored.join(` ${BETWEEN.texts} `);
}
