import { type Check, CHECK_TYPES } from '../../../shared/model/settings/check.ts';
import { RISK_TIERS } from '../../../shared/model/events/event.ts';
import { type Gate, isCheck } from '../../../shared/task/gates/gate.ts';
import type { GateChoices } from '../../../shared/task/gates/suggest.ts';
import { formatPercent } from '../../../shared/i18n/figures.ts';
import { shownName } from '../../../shared/i18n/step-names.ts';
import { useWords } from '../../core/words.tsx';
import { Select } from '../../ui/controls.tsx';
import { CheckFields, newCheck } from './check-fields.tsx';

const FIRST_THRESHOLDS = { stated: 0.6, supported: 0.6, margin: 0.2 };

function isCheckType(type: Gate['type']): type is Check['type'] {
  return CHECK_TYPES.some((each) => each === type);
}

/** A gate of another type, at the same step or tool. */
function retyped(
  type: Gate['type'],
  before: Gate | undefined,
  { steps, tools }: GateChoices,
): Gate {
  if (isCheckType(type))
    return newCheck(type, before && isCheck(before) ? before.tool : undefined, tools);
  const step = before && 'step' in before ? before.step : undefined;
  if (type === 'field') return { type };
  if (type === 'tier') return { type, tier: 'orange' };
  if (type === 'step') return { type, step: step ?? steps.at(-1) ?? '' };
  return { type, under: FIRST_THRESHOLDS[type], step };
}

interface NameProps {
  label: string;
  /** The wording for no name, where that is allowed. */
  any?: string;
  name: string | undefined;
  names: string[];
  onChange: (name: string | undefined) => void;
}

/** Options go by index, because any text at all can be a name. */
function NameChoice({ label, any, name, names, onChange }: NameProps) {
  const words = useWords();
  const offered = [...new Set([...(any ? [undefined] : []), ...names, name])];
  return (
    <label>
      <span className="muted">{label}</span>
      <Select
        label={label}
        value={String(offered.indexOf(name))}
        options={offered.map((each, index) => ({
          value: String(index),
          label: each === undefined ? (any ?? '') : shownName(words, each),
        }))}
        onChange={(index) => onChange(offered[Number(index)])}
      />
    </label>
  );
}

interface FormProps {
  gate: Gate | undefined;
  choices: GateChoices;
  onChange: (gate: Gate) => void;
}

export function GateForm({ gate, choices, onChange }: FormProps) {
  const words = useWords();
  const { fields, steps, leadsWithChecks } = choices;
  // A gate carried over from another task may be of a kind that this one does not offer.
  const types = [...new Set([...choices.types, ...(gate ? [gate.type] : [])])];
  const prompt = words.text(leadsWithChecks ? 'check.form.choose' : 'gate.form.choose');
  return (
    <div className="gate-form">
      <Select<Gate['type'] | ''>
        label={words.text('gate.form.type')}
        value={gate?.type ?? ''}
        options={[
          ...(gate ? [] : [{ value: '' as const, label: prompt }]),
          ...types.map((value) => ({ value, label: words.text(`gate.type.${value}`) })),
        ]}
        onChange={(type) => type && onChange(retyped(type, gate, choices))}
      />
      {gate && isCheck(gate) && (
        <CheckFields check={gate} tools={choices.tools} onChange={onChange} />
      )}
      {gate?.type === 'field' && (
        <NameChoice
          label={words.text('gate.form.field')}
          any={words.text('gate.form.any-field')}
          name={gate.field}
          names={fields}
          onChange={(field) => onChange({ ...gate, field })}
        />
      )}
      {gate?.type === 'tier' && (
        <label>
          <span className="muted">{words.text('gate.form.tier')}</span>
          <Select
            label={words.text('gate.form.tier')}
            value={gate.tier}
            options={RISK_TIERS.map((value) => ({ value, label: words.text(`tier.${value}`) }))}
            onChange={(tier) => onChange({ ...gate, tier })}
          />
        </label>
      )}
      {gate && !isCheck(gate) && gate.type !== 'field' && gate.type !== 'tier' && (
        <NameChoice
          label={words.text('gate.form.step')}
          any={gate.type === 'step' ? undefined : words.text('gate.form.any-step')}
          name={gate.step}
          names={steps}
          onChange={(step) => onChange({ ...gate, step } as Gate)}
        />
      )}
      {gate && 'under' in gate && (
        <label>
          <span className="muted">{words.text('gate.form.under')}</span>
          <input
            type="range"
            min={1}
            max={100}
            aria-label={words.text('gate.form.under')}
            aria-valuetext={formatPercent(words, gate.under)}
            value={Math.round(gate.under * 100)}
            onChange={(event) => onChange({ ...gate, under: event.target.valueAsNumber / 100 })}
          />
          <span className="figure">{formatPercent(words, gate.under)}</span>
        </label>
      )}
    </div>
  );
}
