import type { LucideIcon } from 'lucide-react';
import { ToggleGroup } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import type { StepState } from '../../shared/analysis/finding.ts';
import { MARKS } from '../../shared/drawing/marks.ts';

interface ButtonProps extends ComponentProps<'button'> {
  look?: 'primary' | 'quiet' | 'danger';
  icon?: LucideIcon;
}

export function Button({ look, icon: Icon, className = '', children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={`button ${className}`} data-look={look} {...rest}>
      {Icon && <Icon size={15} aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: LucideIcon; label: string }) {
  return <Button className="icon-only" aria-label={label} title={label} {...rest} />;
}

interface ChoiceProps<Value extends string> {
  label: string;
  value: Value;
  options: readonly { value: Value; label: string }[];
  onChange: (value: Value) => void;
}

export function Segmented<Value extends string>({
  label,
  value,
  options,
  onChange,
}: ChoiceProps<Value>) {
  return (
    <ToggleGroup.Root
      type="single"
      className="segmented"
      aria-label={label}
      value={value}
      onValueChange={(chosen) => {
        if (chosen) onChange(chosen as Value);
      }}
    >
      {options.map((option) => (
        <ToggleGroup.Item key={option.value} value={option.value}>
          {option.label}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}

export function Select<Value extends string>({
  label,
  value,
  options,
  onChange,
}: ChoiceProps<Value>) {
  return (
    <select
      className="field"
      aria-label={label}
      title={label}
      value={value}
      onChange={(event) => onChange(event.target.value as Value)}
    >
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

/** Says what data would fill the view. */
export function Empty({
  title,
  text,
  children,
}: {
  title: string;
  text?: string;
  children?: ReactNode;
}) {
  return (
    <div className="empty">
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {children}
    </div>
  );
}

/** A filter's choices. One in force stays among them when its last task has gone, or it would go unseen. */
export function optionsWith(values: string[], ...chosen: (string | undefined)[]) {
  return [...new Set([...values, ...chosen])]
    .filter((value) => value !== undefined)
    .map((value) => ({ value, label: value }));
}

/** Decorative: put the state's word, or a figure, beside it. */
export function Mark({ state }: { state: StepState }) {
  const { outline, fill } = MARKS[state];
  return (
    <svg width={12} height={12} viewBox="0 0 12 12" className="toned" data-tone={state} aria-hidden>
      {fill && <path d={fill} fill="currentColor" />}
      <path
        d={outline}
        fill="none"
        stroke="currentColor"
        strokeWidth={1.4}
        strokeLinejoin="round"
      />
    </svg>
  );
}
