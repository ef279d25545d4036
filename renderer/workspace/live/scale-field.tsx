import type { ReadOptions } from '../../../shared/model/imports/options.ts';
import { useWords } from '../../core/words.tsx';
import { Select } from '../../ui/controls.tsx';

export type Scale = ReadOptions['scale'];

interface ScaleFieldProps {
  /** What no choice means: a file can show its scale, but spans come a few at a time. */
  unset: 'detect' | 'unit';
  value: Scale;
  onChange: (scale: Scale) => void;
}

export function ScaleField({ unset, value, onChange }: ScaleFieldProps) {
  const words = useWords();
  return (
    <label className="row live-field">
      <span>{words.text('live.scale')}</span>
      <Select
        label={words.text('live.scale')}
        value={value ?? unset}
        options={[...new Set([unset, 'unit', 'percent'] as const)].map((choice) => ({
          value: choice,
          label: words.text(`mapping.choice.${choice}`),
        }))}
        onChange={(choice) => onChange(choice === 'detect' ? undefined : choice)}
      />
    </label>
  );
}
