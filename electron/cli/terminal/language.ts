import { parseArgs } from 'node:util';
import { environmentLanguage, languageOf } from '../../../shared/i18n/language.ts';

// Read ahead of the command line proper, whose own help and errors need the language.
const { lang } = parseArgs({ strict: false, options: { lang: { type: 'string' } } }).values;

export const askedLanguage = typeof lang === 'string' ? languageOf(lang) : undefined;

export const language =
  askedLanguage ??
  environmentLanguage(process.env, [new Intl.DateTimeFormat().resolvedOptions().locale]);
