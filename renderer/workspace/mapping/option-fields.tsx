import { useState } from 'react';
import { type ReadOptions, readOptionsSchema } from '../../../shared/model/imports/options.ts';
import { useWords } from '../../core/words.tsx';
import { Select } from '../../ui/controls.tsx';

const ENCODINGS =
  'utf-8 utf-16le utf-16be windows-1250 windows-1251 windows-1252 gb18030 big5 shift_jis euc-jp euc-kr'.split(
    ' ',
  );

interface TextFieldProps {
  label: string;
  hint: string;
  value: string;
  onChange: (value: string) => void;
}

export function TextField({ label, hint, value, onChange }: TextFieldProps) {
  return (
    <div className="mapping-field">
      <span>{label}</span>
      <input
        className="field"
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      <span className="small muted">{hint}</span>
    </div>
  );
}

interface TickProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Tick({ label, checked, onChange }: TickProps) {
  return (
    <label className="row grow">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      {label}
    </label>
  );
}

interface OptionFieldsProps {
  /** The file is read as plain events. Other formats settle tasks, dates and nesting themselves. */
  mappable: boolean;
  options: ReadOptions;
  onChange: (change: ReadOptions) => void;
}

export function OptionFields({ mappable, options, onChange }: OptionFieldsProps) {
  const words = useWords();
  const [scores, setScores] = useState(options.scores?.join(', ') ?? '');

  const choice = (name: 'scale' | 'tasks' | 'dates') => (
    <div className="mapping-field" data-remedy={name}>
      <span>{words.text(`mapping.${name}`)}</span>
      <Select
        label={words.text(`mapping.${name}`)}
        value={options[name] ?? 'detect'}
        options={(['detect', ...readOptionsSchema.shape[name].unwrap().options] as const).map(
          (value) => ({ value, label: words.text(`mapping.choice.${value}`) }),
        )}
        onChange={(value) => onChange({ [name]: value === 'detect' ? undefined : value })}
      />
      <span className="small muted">{words.text(`mapping.${name}-hint`)}</span>
    </div>
  );
  const tick = (name: 'containers' | 'logprobs' | 'hedges') => (
    <Tick
      label={words.text(`mapping.${name}`)}
      checked={options[name] ?? false}
      onChange={(checked) => onChange({ [name]: checked || undefined })}
    />
  );

  return (
    <>
      {mappable && (
        <section className="mapping-fields">
          <h3 className="eyebrow">{words.text('mapping.structure')}</h3>
          {choice('tasks')}
          {choice('dates')}
          {tick('containers')}
        </section>
      )}
      <section className="mapping-fields">
        <h3 className="eyebrow">{words.text('mapping.key.confidence')}</h3>
        {choice('scale')}
        {!mappable && (
          <TextField
            label={words.text('mapping.scores')}
            hint={words.text('mapping.scores-hint')}
            value={scores}
            onChange={(text) => {
              setScores(text);
              const names = text
                .split(',')
                .map((name) => name.trim())
                .filter(Boolean);
              onChange({ scores: names.length > 0 ? names : undefined });
            }}
          />
        )}
        {!mappable && tick('logprobs')}
        {tick('hedges')}
      </section>
      <section className="mapping-fields">
        <h3 className="eyebrow">{words.text('mapping.text')}</h3>
        <div className="mapping-field" data-remedy="encoding">
          <span>{words.text('mapping.encoding')}</span>
          <Select
            label={words.text('mapping.encoding')}
            value={options.encoding ?? ''}
            options={[...new Set(['', ...ENCODINGS, options.encoding ?? ''])].map((value) => ({
              value,
              label: value.toUpperCase() || words.text('mapping.choice.detect'),
            }))}
            onChange={(value) => onChange({ encoding: value || undefined })}
          />
          <span className="small muted">{words.text('mapping.encoding-hint')}</span>
        </div>
      </section>
    </>
  );
}
