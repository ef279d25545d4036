import { ListFilter } from 'lucide-react';
import { useState } from 'react';
import { RULES, VERDICTS } from '../../../shared/analysis/finding.ts';
import type { TaskFacets } from '../../../shared/api/commands/tasks.ts';
import { OUTCOMES } from '../../../shared/task/search/filter.ts';
import { refineTaskFilter, setTaskFilter, useTaskFilter } from '../../core/filter-store.ts';
import { importsChanged, useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { Button, IconButton, optionsWith, Select } from '../../ui/controls.tsx';
import { Popover } from '../../ui/popover.tsx';
import { ConfidenceFilter, FieldFilter, TimeFilter } from './value-filters.tsx';

export function FilterPopover({ facets }: { facets: TaskFacets }) {
  const label = useWords().text('filter.title');
  return (
    <Popover
      label={label}
      side="right"
      sideOffset={18}
      trigger={<IconButton icon={ListFilter} label={label} />}
    >
      <FilterForm facets={facets} />
    </Popover>
  );
}

function toggled<Member>(list: Member[] = [], member: Member): Member[] {
  return list.includes(member) ? list.filter((other) => other !== member) : [...list, member];
}

function Tick(props: { label: string; count?: string; checked?: boolean; onChange: () => void }) {
  return (
    <label className="row">
      <input type="checkbox" checked={props.checked ?? false} onChange={props.onChange} />
      <span className="grow">{props.label}</span>
      {props.count && <span className="muted small">{props.count}</span>}
    </label>
  );
}

function FilterForm({ facets }: { facets: TaskFacets }) {
  const words = useWords();
  const filter = useTaskFilter((state) => state.filter);
  const { data: imports = [] } = useQuery('imports.list', {}, importsChanged);
  const { data: { versions = [], fields = [] } = {} } = useQuery('tasks.choices', {});
  // Clearing makes the form anew, and with it whatever was half typed.
  const [cleared, setCleared] = useState(0);
  const any = { value: '', label: words.text('filter.any') };
  return (
    <div key={cleared} className="filter-form">
      <fieldset>
        <legend className="eyebrow">{words.text('filter.verdict')}</legend>
        {VERDICTS.map((verdict) => (
          <Tick
            key={verdict}
            label={words.text(`verdict.${verdict}`)}
            count={words.text('shell.number', { count: facets.verdicts[verdict] })}
            checked={filter.verdicts?.includes(verdict)}
            onChange={() => refineTaskFilter({ verdicts: toggled(filter.verdicts, verdict) })}
          />
        ))}
      </fieldset>
      <fieldset>
        <legend className="eyebrow">{words.text('filter.rule')}</legend>
        {RULES.map((rule) => (
          <Tick
            key={rule}
            label={words.text(`rule.${rule}`)}
            checked={filter.rules?.includes(rule)}
            onChange={() => refineTaskFilter({ rules: toggled(filter.rules, rule) })}
          />
        ))}
      </fieldset>
      <fieldset>
        <legend className="eyebrow">{words.text('filter.only')}</legend>
        {(['lowConfidence', 'warned', 'dismissed'] as const).map((condition) => (
          <Tick
            key={condition}
            label={words.text(`filter.${condition}`)}
            checked={filter[condition]}
            onChange={() => refineTaskFilter({ [condition]: filter[condition] ? undefined : true })}
          />
        ))}
      </fieldset>
      <fieldset>
        <legend className="eyebrow">{words.text('filter.outcome')}</legend>
        {OUTCOMES.map((outcome) => (
          <Tick
            key={outcome}
            label={words.text(`filter.outcome.${outcome}`)}
            checked={filter.outcomes?.includes(outcome)}
            onChange={() => refineTaskFilter({ outcomes: toggled(filter.outcomes, outcome) })}
          />
        ))}
      </fieldset>
      <TimeFilter />
      <ConfidenceFilter />
      <FieldFilter names={fields} />
      <div className="filter-choices">
        <span aria-hidden>{words.text('filter.agent')}</span>
        <Select
          label={words.text('filter.agent')}
          value={filter.agent ?? ''}
          options={[any, ...optionsWith(facets.agents, filter.agent)]}
          onChange={(agent) => refineTaskFilter({ agent: agent || undefined })}
        />
        <span aria-hidden>{words.text('filter.version')}</span>
        <Select
          label={words.text('filter.version')}
          value={filter.version ?? ''}
          options={[any, ...optionsWith(versions, filter.version)]}
          onChange={(version) => refineTaskFilter({ version: version || undefined })}
        />
        <span aria-hidden>{words.text('filter.import')}</span>
        <Select
          label={words.text('filter.import')}
          value={String(filter.importId ?? '')}
          options={[any, ...imports.map(({ id, name }) => ({ value: String(id), label: name }))]}
          onChange={(id) => refineTaskFilter({ importId: id ? Number(id) : undefined })}
        />
      </div>
      <Button
        disabled={Object.keys(filter).length === 0}
        onClick={() => {
          setTaskFilter({});
          setCleared(cleared + 1);
        }}
      >
        {words.text('filter.clear')}
      </Button>
    </div>
  );
}
