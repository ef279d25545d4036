import type { Language } from './catalogue.ts';

export const LANGUAGES = ['en', 'zh'] as const satisfies Language[];
export const LANGUAGE_CHOICES = ['system', ...LANGUAGES] as const;
export type LanguageChoice = (typeof LANGUAGE_CHOICES)[number];

/** For `lang` attributes. The script decides which forms of the characters a font draws. */
export const LANGUAGE_TAGS: Record<Language, string> = { en: 'en', zh: 'zh-Hans' };

/** Reads “zh”, “zh-CN” and “zh_CN.UTF-8” alike. Undefined when there is no catalogue for it. */
export function languageOf(locale: string): Language | undefined {
  const [primary] = locale.toLowerCase().split(/[-_.@]/);
  return LANGUAGES.find((language) => language === primary);
}

/** The first of the locales that has a catalogue, else English. */
export function bestLanguage(locales: readonly string[]): Language {
  return locales.map(languageOf).find(Boolean) ?? 'en';
}

/** The locales that the environment asks for, by gettext's rules. `otherwise` when it is silent. */
export function environmentLanguage(
  { LANGUAGE = '', LC_ALL, LC_MESSAGES, LANG }: Record<string, string | undefined>,
  otherwise: readonly string[],
): Language {
  const locale = LC_ALL || LC_MESSAGES || LANG;
  if (locale && /^(C|POSIX)(\.|$)/.test(locale)) return 'en';
  return bestLanguage([...LANGUAGE.split(':'), ...(locale ? [locale] : otherwise)]);
}
