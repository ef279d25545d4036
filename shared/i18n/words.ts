import { IntlMessageFormat } from 'intl-messageformat';
import { CATALOGUES, type Language, type MessageKey } from './catalogue.ts';
import type { Message } from './message.ts';
import { shownName } from './step-names.ts';

export interface Words {
  language: Language;
  text(key: MessageKey, values?: Message['values']): string;
  say(message: Message): string;
  /** The sentence in pieces, with object values (links, figures) left whole for the caller to draw. */
  parts<Rich extends object>(
    key: MessageKey,
    values: Record<string, string | number | Rich>,
  ): (string | Rich)[];
}

/** These hold a step's name, which is translated if Inquest made it up. */
const STEP_PLACEHOLDERS = new Set(['step', 'source', 'parent', 'other', 'first', 'last', 'stop']);

const loaded = new Map<string, Words>();

/**
 * Patterns are ICU MessageFormat. Values are never parsed, so text from a log stays text. For the
 * command line, a sentence is followed by its advice on flags.
 */
export function wordsFor(language: Language, host?: 'cli'): Words {
  const known = loaded.get(`${language} ${host}`);
  if (known) return known;

  const compiled = new Map<MessageKey, IntlMessageFormat>();
  function pattern(key: MessageKey): IntlMessageFormat {
    let format = compiled.get(key);
    if (!format) {
      // A workspace may store a message whose key has since been retired.
      const source = (CATALOGUES[language][key] as string | undefined) ?? key;
      format = new IntlMessageFormat(source, language, undefined, { ignoreTag: true });
      compiled.set(key, format);
    }
    return format;
  }

  const shown = (name: string, value: string | number) =>
    typeof value === 'string' && STEP_PLACEHOLDERS.has(name) ? shownName(words, value) : value;

  const words: Words = {
    language,
    text(key, values = {}) {
      const plain = Object.entries(values).map(
        ([name, value]) =>
          [name, typeof value === 'object' ? words.say(value) : shown(name, value)] as const,
      );
      const format = (entry: MessageKey) =>
        String(pattern(entry).format(Object.fromEntries(plain)));
      const adviceKey = `cli.advice.${key}` as MessageKey;
      const advice = host && adviceKey in CATALOGUES[language] && format(adviceKey);
      return advice ? format(key) + format('figure.sentence-gap') + advice : format(key);
    },
    say: ({ key, values }) => words.text(key, values),
    parts: <Rich extends object>(key: MessageKey, values: Record<string, string | number | Rich>) =>
      pattern(key)
        .formatToParts<Rich>(values)
        .map((part) => part.value as string | Rich),
  };
  loaded.set(`${language} ${host}`, words);
  return words;
}
