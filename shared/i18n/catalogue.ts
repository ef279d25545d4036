import { en } from './en/index.ts';
import { zh } from './zh/index.ts';

export type MessageKey = keyof typeof en;
export type Catalogue = Record<MessageKey, string>;
export type Language = 'en' | 'zh';

/** An entry that a translation lacks is shown in English. */
export const CATALOGUES: Record<Language, Catalogue> = { en, zh: { ...en, ...zh } };
