import { DAY, HOUR } from '../../../shared/model/events/time.ts';
import type { Period } from '../../../shared/model/imports/server.ts';
import { useWords } from '../../core/words.tsx';
import { Select } from '../../ui/controls.tsx';

const LENGTHS = { hour: HOUR, day: DAY, week: 7 * DAY, month: 30 * DAY };
const CHOICES = ['new', 'hour', 'day', 'week', 'month', 'days'] as const;

export interface PeriodChoice {
  choice: (typeof CHOICES)[number];
  /** For `days`, as a date field gives them. */
  first: string;
  last: string;
}

export function periodOf({ choice, first, last }: PeriodChoice): Partial<Period> {
  if (choice === 'new') return {};
  if (choice !== 'days') return { since: Date.now() - LENGTHS[choice] };
  return { since: Date.parse(first), until: last ? Date.parse(last) + DAY : undefined };
}

interface PeriodFieldsProps {
  value: PeriodChoice;
  pulledBefore: boolean;
  onChange: (period: PeriodChoice) => void;
}

export function PeriodFields({ value, pulledBefore, onChange }: PeriodFieldsProps) {
  const words = useWords();
  return (
    <>
      <label>
        <span>{words.text('pull.period')}</span>
        <Select
          label={words.text('pull.period')}
          value={value.choice}
          options={CHOICES.slice(pulledBefore ? 0 : 1).map((choice) => ({
            value: choice,
            label: words.text(`pull.period.${choice}`),
          }))}
          onChange={(choice) => onChange({ ...value, choice })}
        />
      </label>
      {value.choice === 'days' &&
        (['first', 'last'] as const).map((end) => (
          <label key={end}>
            <span>{words.text(`pull.${end}-day`)}</span>
            <input
              className="field"
              type="date"
              required={end === 'first'}
              min={end === 'last' ? value.first : undefined}
              max="9999-12-31"
              value={value[end]}
              onChange={({ target }) => onChange({ ...value, [end]: target.value })}
            />
          </label>
        ))}
    </>
  );
}
