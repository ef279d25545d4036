import type { Message } from '../../../shared/i18n/message.ts';
import type { LiveStream } from '../../../shared/model/imports/live-stream.ts';
import type { ReadOptions } from '../../../shared/model/imports/options.ts';
import { useWords } from '../../core/words.tsx';
import { Select } from '../../ui/controls.tsx';

export function Trouble({ reason }: { reason: Message | undefined }) {
  const words = useWords();
  if (!reason) return null;
  return (
    <p role="alert" className="small toned" data-tone="danger">
      {words.say(reason)}
    </p>
  );
}

export function Counts({ stream: { kind, records, rejected } }: { stream: LiveStream }) {
  const words = useWords();
  return (
    <p className="live-counts small muted">
      {words.text(`live.${kind}.counts`, { records, rejected })}
    </p>
  );
}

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
