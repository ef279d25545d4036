import type { Words } from '../../i18n/words.ts';
import { type FileReport, type ImportReport, OTHER_TYPES } from './report.ts';

const NAMED_TYPES = 8;

/** The commonest types by name, and then the others together. */
function skippedIn(files: FileReport[], words: Words): [type: string, count: number][] {
  const counts = new Map<string, number>();
  for (const [type, count] of files.flatMap(({ skipped }) => Object.entries(skipped)))
    counts.set(type, (counts.get(type) ?? 0) + count);
  const named = [...counts]
    .filter(([type]) => type !== OTHER_TYPES)
    .sort(([, a], [, b]) => b - a)
    .slice(0, NAMED_TYPES);
  for (const [type] of named) counts.delete(type);
  const others = [...counts.values()].reduce((sum, count) => sum + count, 0);
  return others > 0 ? [...named, [words.text('report.other-types'), others]] : named;
}

/** What an import ignored on purpose: types of record, and files. */
export function describeIgnored({ files, passedOver }: ImportReport, words: Words): string[] {
  const list = (items: string[]) => items.join(words.text('report.list-gap'));
  const types = skippedIn(files, words).map(([type, count]) =>
    words.text('report.ignored-type', { type, count }),
  );
  const sentences =
    types.length > 0 ? [words.text('report.ignored-types', { types: list(types) })] : [];
  const { count, names } = passedOver;
  if (count > 0) {
    const shown = count > names.length ? [...names, '…'] : names;
    sentences.push(words.text('report.ignored-files', { count, names: list(shown) }));
  }
  return sentences;
}
