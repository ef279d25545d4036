import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { en } from '../../../../shared/i18n/en/index.ts';
import { formatDuration, formatList } from '../../../../shared/i18n/figures.ts';
import { environmentLanguage } from '../../../../shared/i18n/language.ts';
import { shownName } from '../../../../shared/i18n/step-names.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';
import { zh } from '../../../../shared/i18n/zh/index.ts';

/** Every value that the pattern reads, and every case of each select. Throws if it does not compile. */
function placeholders(pattern, language) {
  const found = new Set();
  const waiting = [
    ...new IntlMessageFormat(pattern, language, undefined, { ignoreTag: true }).getAst(),
  ];
  for (const { type, value, options = {}, pluralType } of waiting) {
    if (type !== 0 && value !== undefined) found.add(value);
    for (const [name, option] of Object.entries(options)) {
      if (!pluralType) found.add(`${value}=${name}`);
      waiting.push(...option.value);
    }
  }
  return [...found].sort();
}

const eachEntry = (catalogue, language) =>
  Object.fromEntries(
    Object.entries(catalogue).map(([key, pattern]) => [key, placeholders(pattern, language)]),
  );
const keysWhere = (catalogue, fault) =>
  Object.keys(catalogue).filter((key) => fault.test(catalogue[key]));

describe('the catalogues', () => {
  test('hold the same entries', () => {
    expect(Object.keys(zh).sort()).toEqual(Object.keys(en).sort());
  });

  test('compile, and each entry reads the same values in both', () => {
    expect(eachEntry(zh, 'zh')).toEqual(eachEntry(en, 'en'));
  });

  test('Chinese has full-width punctuation, and a space beside Latin text and digits', () => {
    expect(keysWhere(zh, /\p{Script=Han}[,.:;?!()]|[,:;?!()]\p{Script=Han}/u)).toEqual([]);
    expect(keysWhere(zh, /\p{Script=Han}[A-Za-z\d#]|[A-Za-z\d#]\p{Script=Han}/u)).toEqual([]);
  });

  test('Chinese never waits for the plural “one”, which it does not have', () => {
    expect(keysWhere(zh, /\bone \{/)).toEqual([]);
  });
});

describe('in Chinese', () => {
  const words = wordsFor('zh');

  test('names that Inquest made up are translated, and the log’s are not', () => {
    expect(shownName(words, 'Request')).toBe('请求');
    expect(shownName(words, 'constructor')).toBe('constructor');
    expect(words.text('story.failed', { step: 'Assistant reply', result: 'Request' })).toBe(
      '“助手回复”失败：“Request”',
    );
  });

  test('lists and durations are written the Chinese way', () => {
    expect(formatList(words, ['甲', '乙'])).toBe('甲、乙');
    expect(formatDuration(words, 90_000)).toBe('1.5 分钟');
  });
});

test.each([
  [{ LANG: 'zh_CN.UTF-8' }, 'zh'],
  [{ LANG: 'zh_CN.UTF-8', LC_ALL: 'en_GB.UTF-8' }, 'en'],
  [{ LANG: 'fr_FR', LANGUAGE: 'fr:zh_CN:en' }, 'zh'],
  [{ LC_ALL: 'C.UTF-8', LANGUAGE: 'zh_CN' }, 'en'],
  [{ LANG: 'de_DE.UTF-8' }, 'en'],
  [{}, 'zh'],
])('on a Chinese system, the environment %j means %s', (environment, language) => {
  expect(environmentLanguage(environment, ['zh-Hans-CN'])).toBe(language);
});
