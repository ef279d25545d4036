import { useId } from 'react';
import { passes } from '../../../shared/analysis/steps/outcome.ts';
import type { FoundScore } from '../../../shared/api/commands/annotations.ts';
import type { Words } from '../../../shared/i18n/words.ts';
import type { OutcomeSetting } from '../../../shared/model/settings/settings.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { Select } from '../../ui/controls.tsx';
import {
  CONDITIONS,
  draftFor,
  type OutcomeDraft,
  outcomeDraft,
  readOutcomeDraft,
  TYPED,
} from './outcome-draft.ts';
import { Setting } from './setting.tsx';

const MOST_SHOWN = 5;

function describeValues(words: Words, { tasks, values, range }: FoundScore): string {
  if (range && values.length > MOST_SHOWN)
    return words.text('scores.range', { tasks, least: range[0], most: range[1] });
  const shown = values
    .slice(0, MOST_SHOWN)
    .map(({ value, tasks: count }) => (count > 1 ? `${value} ×${count}` : value));
  if (values.length > MOST_SHOWN) shown.push('…');
  return words.text('scores.values', { tasks, values: shown.join(' · ') });
}

function describeEffect(words: Words, { tasks, values }: FoundScore, setting: OutcomeSetting) {
  const counts = { true: 0, false: 0, null: 0 };
  for (const { value, tasks: count } of values) counts[`${passes(value, setting)}`] += count;
  const { true: passed, false: failed, null: unread } = counts;
  // A list that was cut gives no count.
  if (passed + failed + unread < tasks) return undefined;
  return words.text('scores.effect', { passed, failed, unread });
}

interface OutcomeFieldsProps {
  draft: OutcomeDraft;
  onChange: (draft: OutcomeDraft) => void;
}

export function OutcomeFields({ draft, onChange }: OutcomeFieldsProps) {
  const words = useWords();
  const id = useId();
  const scores = useQuery('scores.list', {}).data ?? [];
  const names = [...new Set([...scores.map(({ name }) => name), draft.score])].filter(Boolean);
  if (names.length === 0) return null;
  const found = scores.find(({ name }) => name === draft.score);
  const setting = readOutcomeDraft(draft);
  const typed = TYPED[draft.condition];
  const isBlank = typed.some((key) => draft[key].trim() === '');
  const needed = words.text('scores.needed', { condition: draft.condition });

  function choose(name: string): void {
    const score = scores.find((each) => each.name === name);
    onChange(score ? draftFor(score) : outcomeDraft({ score: name }));
  }

  return (
    <>
      <Setting label={words.text('scores.outcome')} help={words.text('scores.outcome-help')}>
        <Select
          label={words.text('scores.outcome')}
          value={draft.score}
          options={[
            { value: '', label: words.text('scores.as-logged') },
            ...names.map((name) => ({ value: name, label: name })),
          ]}
          onChange={choose}
        />
      </Setting>
      {draft.score !== '' && (
        <Setting
          id={id}
          label={words.text('scores.condition')}
          help={[
            found ? describeValues(words, found) : words.text('scores.absent'),
            isBlank ? needed : found && setting && describeEffect(words, found, setting),
          ]
            .filter(Boolean)
            .join('\n')}
          problem={setting || isBlank ? undefined : needed}
        >
          <Select
            label={words.text('scores.condition')}
            value={draft.condition}
            options={CONDITIONS.map((value) => ({ value, label: words.text(`scores.${value}`) }))}
            onChange={(condition) => onChange({ ...draft, condition })}
          />
          {typed.map((key) => (
            <input
              key={key}
              className="field outcome-value"
              list={key === 'equals' ? `${id}-values` : undefined}
              aria-label={words.text(`scores.${key}`)}
              aria-describedby={id}
              aria-invalid={!setting && !isBlank}
              value={draft[key]}
              onChange={(event) => onChange({ ...draft, [key]: event.target.value })}
            />
          ))}
          <datalist id={`${id}-values`}>
            {found?.values.map(({ value }, index) => (
              <option key={index} value={String(value)} />
            ))}
          </datalist>
        </Setting>
      )}
    </>
  );
}
