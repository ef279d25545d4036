import { app } from 'electron';
import type { Language } from '../../shared/i18n/catalogue.ts';
import { environmentLanguage } from '../../shared/i18n/language.ts';

export function systemLanguage(): Language {
  return environmentLanguage(process.env, app.getPreferredSystemLanguages());
}
