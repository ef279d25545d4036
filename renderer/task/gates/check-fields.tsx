import { useId } from 'react';
import { fits } from '../../../shared/analysis/checks/calls.ts';
import { type Check, checkSchema } from '../../../shared/model/settings/check.ts';
import { namesToOffer, type Tool } from '../../../shared/task/gates/suggest-checks.ts';
import { useWords } from '../../core/words.tsx';

const matching = (tools: Tool[], pattern: string) =>
  tools.filter(({ name }) => fits(pattern.trim(), name));

const argumentsOf = (tools: Tool[], pattern: string) => [
  ...new Set(matching(tools, pattern).flatMap((tool) => tool.arguments)),
];

/** It starts from the task's last tool that writes, and the last one before it that does not. */
export function newCheck(type: Check['type'], named: string | undefined, tools: Tool[]): Check {
  const tool = named ?? (tools.findLast(({ writes }) => writes) ?? tools.at(-1))?.name ?? '';
  const index = tools.findIndex(({ name }) => fits(tool, name));
  const earlier = index > 0 ? tools.slice(0, index) : tools;
  const other = earlier.findLast(({ name, writes }) => !writes && name !== tool)?.name ?? '';
  if (type === 'needs-call') return { type, tool, first: other };
  if (type === 'at-most') return { type, tool, calls: 1 };
  if (type !== 'argument-from') return { type, tool };
  return { type, tool, argument: argumentsOf(tools, tool)[0] ?? '', from: other };
}

interface NameProps {
  label: string;
  value: string;
  offered: string[];
  onChange: (value: string) => void;
}

function NameInput({ label, value, offered, onChange }: NameProps) {
  const list = useId();
  return (
    <label>
      <span className="muted">{label}</span>
      <input
        className="field"
        list={list}
        aria-label={label}
        aria-invalid={value.trim() === ''}
        spellCheck={false}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      <datalist id={list}>
        {offered.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </label>
  );
}

interface FieldsProps {
  check: Check;
  tools: Tool[];
  onChange: (check: Check) => void;
}

export function CheckFields({ check, tools, onChange }: FieldsProps) {
  const words = useWords();
  const names = namesToOffer(tools);
  const matched = matching(tools, check.tool);
  return (
    <>
      <NameInput
        label={words.text('check.form.tool')}
        value={check.tool}
        offered={names}
        onChange={(tool) => onChange({ ...check, tool })}
      />
      {check.type === 'needs-call' && (
        <NameInput
          label={words.text('check.form.first')}
          value={check.first}
          offered={names}
          onChange={(first) => onChange({ ...check, first })}
        />
      )}
      {check.type === 'argument-from' && (
        <>
          <NameInput
            label={words.text('check.form.argument')}
            value={check.argument}
            offered={argumentsOf(tools, check.tool)}
            onChange={(argument) => onChange({ ...check, argument })}
          />
          <NameInput
            label={words.text('check.form.from')}
            value={check.from}
            offered={names}
            onChange={(from) => onChange({ ...check, from })}
          />
        </>
      )}
      {check.type === 'at-most' && (
        <label>
          <span className="muted">{words.text('check.form.calls')}</span>
          <input
            className="field"
            type="number"
            min={1}
            aria-label={words.text('check.form.calls')}
            aria-invalid={!(Number.isInteger(check.calls) && check.calls >= 1)}
            value={Number.isNaN(check.calls) ? '' : check.calls}
            onChange={(event) => onChange({ ...check, calls: event.target.valueAsNumber })}
          />
        </label>
      )}
      <p className="small muted check-hint">
        {checkSchema.safeParse(check).success
          ? words.text('check.form.matches', {
              count: matched.length,
              name: matched[0]?.name ?? '',
            })
          : words.text('check.form.incomplete')}
      </p>
    </>
  );
}
