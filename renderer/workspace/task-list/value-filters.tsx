import { useId, useState } from 'react';
import { isoTime } from '../../../shared/model/events/time.ts';
import { refineTaskFilter, useTaskFilter } from '../../core/filter-store.ts';
import { useWords } from '../../core/words.tsx';
import { SearchInput } from '../../task/search/search-input.tsx';

const WHOLE_RANGE = { from: 0, to: 1 };

export function TimeFilter() {
  const words = useWords();
  const filter = useTaskFilter((state) => state.filter);
  return (
    <fieldset className="filter-choices">
      <legend className="eyebrow">{words.text('filter.time')}</legend>
      {(['since', 'until'] as const).map((end) => (
        <label key={end}>
          {words.text(`filter.${end}`)}
          <input
            type="datetime-local"
            className="field"
            max="9999-12-31T23:59"
            // Not controlled, which would wipe the other parts of a date while one is retyped.
            defaultValue={filter[end] === undefined ? '' : isoTime(filter[end]).slice(0, 16)}
            onChange={({ target: { valueAsNumber: ms } }) =>
              refineTaskFilter({ [end]: Number.isNaN(ms) ? undefined : ms })
            }
          />
        </label>
      ))}
    </fieldset>
  );
}

export function ConfidenceFilter() {
  const words = useWords();
  const range = useTaskFilter((state) => state.filter.confidence);
  const shown = (share?: number) => (share === undefined ? '' : String(+(share * 100).toFixed(8)));
  const [typed, setTyped] = useState({ from: shown(range?.from), to: shown(range?.to) });

  function change(next: typeof typed): void {
    setTyped(next);
    // Rounded, because 55.1 / 100 is not quite the 0.551 that a log states.
    const share = (end: 'from' | 'to') =>
      next[end] === ''
        ? WHOLE_RANGE[end]
        : Math.min(1, Math.max(0, +(+next[end] / 100).toFixed(10)));
    const confidence = { from: share('from'), to: share('to') };
    refineTaskFilter({ confidence: next.from || next.to ? confidence : undefined });
  }

  return (
    <fieldset className="filter-choices">
      <legend className="eyebrow">{words.text('filter.confidence')}</legend>
      {(['from', 'to'] as const).map((end) => (
        <label key={end}>
          {words.text(`filter.confidence-${end}`)}
          <input
            type="number"
            className="field"
            min={0}
            max={100}
            step="any"
            placeholder={shown(WHOLE_RANGE[end])}
            value={typed[end]}
            onChange={(event) => change({ ...typed, [end]: event.target.value })}
          />
        </label>
      ))}
    </fieldset>
  );
}

export function FieldFilter({ names }: { names: string[] }) {
  const words = useWords();
  const list = useId();
  const field = useTaskFilter((state) => state.filter.field);
  const change = (name: string, value?: string) =>
    refineTaskFilter({ field: name ? { name, value: value || undefined } : undefined });
  return (
    <fieldset className="filter-choices">
      <legend className="eyebrow">{words.text('filter.field')}</legend>
      <label>
        {words.text('filter.field-name')}
        <SearchInput
          type="text"
          list={list}
          label={words.text('filter.field-name')}
          placeholder=""
          value={field?.name ?? ''}
          onChange={(name) => change(name, field?.value)}
        />
      </label>
      <label>
        {words.text('filter.field-value')}
        <SearchInput
          type="text"
          label={words.text('filter.field-value')}
          placeholder={words.text('filter.any')}
          disabled={!field}
          value={field?.value ?? ''}
          onChange={(value) => change(field?.name ?? '', value)}
        />
      </label>
      <datalist id={list}>
        {names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </fieldset>
  );
}
