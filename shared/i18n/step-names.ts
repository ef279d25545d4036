import { CATALOGUES, type Language, type MessageKey } from './catalogue.ts';

/** Storage, settings and exports know a step that Inquest named by its English name. */
const KEYS = new Map(
  (Object.keys(CATALOGUES.en) as MessageKey[])
    .filter((key) => /^(chats\.step\.|chats\.sub-agent$|step\.request$)/.test(key))
    .map((key) => [CATALOGUES.en[key], key]),
);

/** The entry for a name that an importer or the graph gives to a step that has none. */
export function madeUpNameKey(name: string): MessageKey | undefined {
  return KEYS.get(name);
}

/** A step's name for the reader. Any other name is the log's own, and stays as it is. */
export function shownName({ language }: { language: Language }, name: string): string {
  const key = madeUpNameKey(name);
  return key ? CATALOGUES[language][key] : name;
}
