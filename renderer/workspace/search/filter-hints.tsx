import { FILTER_NAMES } from '../../../shared/task/search/query.ts';
import { useWords } from '../../core/words.tsx';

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
