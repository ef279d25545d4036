import type { Pattern, SecretMatch } from './redaction.ts';

// Every expression runs on searchable text. Each repeat is bounded, or can start only where its run starts.
const LETTER = String.raw`a-z0-9\u00c0-\u052f`;
const LOCAL = `[${LETTER}._%+-]`;
const HAN = String.raw`[\u3400-\u9fff]`;
const DOMAIN = String.raw`(?:(?:[${LETTER}-]{1,63}|${HAN}{1,20})\.){1,8}(?:[a-z]{2,24}|中国|公司|网络)`;
const MONTH_AND_DAY = String.raw`(?:0[1-9]|1[0-2])(?:[0-2]\d|3[01])`;
const PHONE_WORD = 'phone|mobile|\\btel|\\bcell|\\bfax|电话|手机';

/** Not part of a longer number or a hash, nor the decimals of a share. */
function numbers(...forms: string[]): RegExp {
  return new RegExp(
    String.raw`(?<!\d|\b0\.|[\da-f]{8})(?:${forms.join('|')})(?!\d|[\da-f]{8})`,
    'g',
  );
}

/** Where two claim the same characters, the earlier here names the placeholder. */
const EXPRESSIONS: [Pattern, RegExp][] = [
  ['email', new RegExp(`(?:(?<!${LOCAL})${LOCAL}+(?:'${LOCAL}+)?|${HAN}{1,6})@${DOMAIN}`, 'g')],
  [
    'national-id',
    numbers(
      String.raw`[1-9]\d{5}[ -]?(?:18|19|20)\d\d[ -]?${MONTH_AND_DAY}[ -]?\d{3}[\dx]`,
      String.raw`[1-8]\d{7}${MONTH_AND_DAY}\d{3}`,
      String.raw`\d{3}-\d\d-\d{4}|\d{3} \d\d \d{4}`,
      String.raw`\b[a-z]{2} ?\d\d ?\d\d ?\d\d ?[a-d]\b`,
    ),
  ],
  [
    'card',
    numbers(
      String.raw`\d{4}(?:[ -]\d{4}){3,8}(?:[ -]\d{3})?`,
      String.raw`3\d{3}[ -]\d{6}[ -]\d{4,5}`,
      String.raw`62\d{4} \d{13}`,
      String.raw`[2-6]\d{12,18}`,
    ),
  ],
  [
    'phone',
    numbers(
      String.raw`(?:(?:\+|00)?86[ -]?)?1[3-9]\d[ .-]?\d{4}[ .-]?\d{4}`,
      String.raw`\+[1-9](?:[ .()-]{0,2}\d){7,14}`,
      String.raw`(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}`,
      String.raw`(?:\(0[1-9]\d{1,3}\)|0[1-9]\d{1,3})[ -]?\d{3,4}[ -]?\d{4}`,
      String.raw`0[1-9]\d{3} \d{3} ?\d{3}|0[1-9](?:[ .]\d\d){4}`,
      String.raw`(?=\d)(?<=(?:${PHONE_WORD})\D{0,12})(?!\d{4}-\d\d-\d\d)\d(?:[ -]?\d){6,11}`,
    ),
  ],
];

const PHONE_KEY = new RegExp(PHONE_WORD, 'i');

/** Bare digits could be anything, unless their key says that they are a phone number. */
export function isKeyedPhone(key: string, text: string): boolean {
  return /^\d(?:[ -]?\d){6,11}$/.test(text) && PHONE_KEY.test(key);
}

function passesLuhn(digits: string): boolean {
  let sum = 0;
  for (let index = 0; index < digits.length; index++) {
    const digit = Number(digits[digits.length - 1 - index]) * (1 + (index % 2));
    sum += digit > 9 ? digit - 9 : digit;
  }
  return sum % 10 === 0;
}

/** A mistyped card number is still private, so the usual lengths need no valid check digit. */
function couldBeCard(written: string): boolean {
  return /\D|^\d{16}$|^62\d{17}$/.test(written) || passesLuhn(written);
}

export function patternIdentity(kind: Pattern, written: string): string {
  // A copy: a slice would keep the whole text alive.
  if (kind === 'email') return ` ${written}`.slice(1);
  return written.replace(/[^\da-z]/g, '').replace(/^(?:00)?86(?=1\d{10}$)/, '');
}

export function* patternMatches(text: string, wanted: readonly Pattern[]): Generator<SecretMatch> {
  for (const [kind, expression] of EXPRESSIONS) {
    if (!wanted.includes(kind) || !(kind === 'email' ? /@/ : /\d\d/).test(text)) continue;
    for (const { 0: written, index: start } of text.matchAll(expression)) {
      if (kind === 'card' && !couldBeCard(written)) continue;
      yield { kind, identity: patternIdentity(kind, written), start, end: start + written.length };
    }
  }
}
