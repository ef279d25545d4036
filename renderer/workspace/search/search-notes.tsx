import type { Change } from '../../../shared/api/commands/client.ts';
import type { MessageKey } from '../../../shared/i18n/catalogue.ts';
import { formatTime } from '../../../shared/i18n/figures.ts';
import { FILTER_NAMES, withoutFilters } from '../../../shared/task/search/query.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';

export function matchesChanged({ topic }: Change): boolean {
  return topic === 'tasks' || topic === 'search' || topic === 'conclusions';
}

/** Says so while a search of the workspace cannot be complete. Filters need no index. */
export function IndexNote({ text = '', searchedSince }: { text?: string; searchedSince?: number }) {
  const words = useWords();
  const { data: count } = useQuery(
    'search.unindexed',
    withoutFilters(text) ? {} : null,
    matchesChanged,
  );
  const note =
    searchedSince === undefined
      ? count && words.text('search.unindexed', { count })
      : words.text('database.searched-since', { time: formatTime(words, searchedSince, 'dated') });
  return note ? <p className="index-note small muted">{note}</p> : null;
}

/** For a search that found nothing: names a tool or agent that no task has, where that is why. */
export function NoMatch({ text, otherwise }: { text?: string; otherwise: MessageKey }) {
  const words = useWords();
  const { data: absent, stale } = useQuery('search.absent', text ? { text } : null);
  return absent && !stale ? words.say(absent) : words.text(otherwise);
}

/** What a search can hold beside words. A click types the start of one. */
export function FilterHints({ onType }: { onType: (start: string) => void }) {
  const words = useWords();
  return (
    <div className="filter-hints row small muted">
      {words.text('palette.narrow')}
      {FILTER_NAMES.map((name) => (
        <button
          key={name}
          type="button"
          className="tag"
          title={words.text(`search.filter.${name}`)}
          onClick={() => onType(`${name}:`)}
        >
          {name}:
        </button>
      ))}
      <button type="button" className="tag" onClick={() => onType('"')}>
        {words.text('palette.phrase')}
      </button>
    </div>
  );
}
