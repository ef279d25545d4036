import { X } from 'lucide-react';
import { formatTime } from '../../../shared/i18n/figures.ts';
import type { Words } from '../../../shared/i18n/words.ts';
import type { TaskFilter } from '../../../shared/task/search/filter.ts';
import { refineTaskFilter, useTaskFilter } from '../../core/filter-store.ts';
import { importsChanged, useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';

/** Each condition's label, and the change that lifts it. */
function chipsOf(filter: TaskFilter, importName: string, words: Words): [string, TaskFilter][] {
  const {
    verdicts = [],
    rules = [],
    outcomes = [],
    agent,
    version,
    field,
    confidence,
    importId,
  } = filter;
  const chips: [string, TaskFilter][] = [];
  if (filter.among) chips.push([filter.among.label, { among: undefined }]);
  for (const verdict of verdicts)
    chips.push([
      words.text(`verdict.${verdict}`),
      { verdicts: verdicts.filter((other) => other !== verdict) },
    ]);
  for (const rule of rules)
    chips.push([words.text(`rule.${rule}`), { rules: rules.filter((other) => other !== rule) }]);
  for (const condition of ['lowConfidence', 'warned', 'dismissed'] as const)
    if (filter[condition])
      chips.push([words.text(`filter.${condition}`), { [condition]: undefined }]);
  if (agent !== undefined)
    chips.push([words.text('filter.agent-is', { agent }), { agent: undefined }]);
  if (version !== undefined)
    chips.push([words.text('filter.version-is', { version }), { version: undefined }]);
  for (const outcome of outcomes)
    chips.push([
      words.text(`filter.outcome.${outcome}`),
      { outcomes: outcomes.filter((other) => other !== outcome) },
    ]);
  for (const end of ['since', 'until'] as const) {
    if (filter[end] === undefined) continue;
    const time = formatTime(words, filter[end], 'dated');
    chips.push([words.text(`filter.${end}-is`, { time }), { [end]: undefined }]);
  }
  if (field) {
    const { name, value = '' } = field;
    chips.push([
      words.text(value ? 'filter.field-is' : 'filter.has-field', { name, value }),
      { field: undefined },
    ]);
  }
  if (confidence)
    chips.push([words.text('filter.confidence-is', confidence), { confidence: undefined }]);
  if (importId !== undefined)
    chips.push([words.text('filter.import-is', { name: importName }), { importId: undefined }]);
  return chips;
}

export function FilterChips() {
  const words = useWords();
  const filter = useTaskFilter((state) => state.filter);
  const { data: imports } = useQuery(
    'imports.list',
    filter.importId === undefined ? null : {},
    importsChanged,
  );
  const chips = chipsOf(
    filter,
    imports?.find(({ id }) => id === filter.importId)?.name ?? '…',
    words,
  );
  if (chips.length === 0) return null;
  return (
    <div className="filter-chips">
      {chips.map(([label, lifted]) => (
        <button
          key={label}
          type="button"
          className="tag"
          data-tone="accent"
          title={label}
          aria-label={words.text('filter.remove', { label })}
          onClick={() => refineTaskFilter(lifted)}
        >
          <span className="truncate">{label}</span>
          <X size={12} aria-hidden />
        </button>
      ))}
    </div>
  );
}
