import type { Rule } from '../../../shared/analysis/finding.ts';
import { FILTER_VALUES, writtenFilters } from '../../../shared/task/search/query.ts';
import { foldText } from '../../../shared/task/search/terms.ts';
import type { MessageKey } from '../../../shared/i18n/catalogue.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import type { PaletteEntry } from './palette-entries.ts';

const MOST_OFFERED = 50;

const MEANINGS: Record<string, MessageKey> = {
  ok: 'search.status.ok',
  error: 'search.status.error',
  timeout: 'search.status.timeout',
  good: 'filter.outcome.right',
  bad: 'filter.outcome.wrong',
  unknown: 'filter.outcome.unknown',
  laundering: 'search.any-laundering',
};

/** The values that can finish a filter at the end of the text. None once it is whole. */
export function useCompletions(text: string, setText: (text: string) => void): PaletteEntry[] {
  const words = useWords();
  const filter = writtenFilters(text).find(({ end }) => end === text.length);
  const name = filter?.name;
  const fromLog = name === 'tool' || name === 'agent';
  const names = useQuery('search.names', fromLog ? { of: name } : null);
  if (!filter || !name || (fromLog && names.stale)) return [];

  const values: readonly string[] = fromLog ? (names.data ?? []) : FILTER_VALUES[name];
  const typed = foldText(filter.value);
  if (values.some((value) => foldText(value) === typed)) return [];
  return values
    .filter((value) => foldText(value).includes(typed))
    .slice(0, MOST_OFFERED)
    .map((value) => {
      const written = `${name}:${/\s/.test(value) ? `"${value}"` : value}`;
      return {
        key: written,
        group: 'filters',
        title: written,
        aside: fromLog ? undefined : words.text(MEANINGS[value] ?? `rule.${value as Rule}`),
        run: () => setText(`${text.slice(0, filter.start)}${written} `),
      };
    });
}
