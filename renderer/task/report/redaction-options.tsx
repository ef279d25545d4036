import { X } from 'lucide-react';
import { useId, useState } from 'react';
import {
  PATTERNS,
  type Redaction,
  redactsAnything,
} from '../../../shared/export/redaction/redaction.ts';
import { useNavigation } from '../../core/navigation.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { Button } from '../../ui/controls.tsx';
import { RemovalList } from './removal-list.tsx';
import './redaction.css';

interface Props {
  value: Redaction;
  onChange: (value: Redaction) => void;
}

/** Chooses what to remove from the open task, and shows what that catches. */
export function RedactionOptions({ value, onChange }: Props) {
  const words = useWords();
  const task = useNavigation(({ route }) => route.task);
  const preview = useQuery('redaction.preview', task ? { task, redaction: value } : null);
  const { patterns, payloads } = value;

  return (
    <fieldset className="redaction stack">
      <legend className="eyebrow">{words.text('redaction.title')}</legend>
      <div className="redaction-patterns">
        {PATTERNS.map((pattern) => (
          <label key={pattern} className="row">
            <input
              type="checkbox"
              checked={patterns.includes(pattern)}
              onChange={({ target }) =>
                onChange({
                  ...value,
                  patterns: PATTERNS.filter((each) =>
                    each === pattern ? target.checked : patterns.includes(each),
                  ),
                })
              }
            />
            {words.text(`redaction.kind.${pattern}`)}
          </label>
        ))}
      </div>
      <label className="row">
        <input
          type="checkbox"
          checked={payloads}
          onChange={({ target }) => onChange({ ...value, payloads: target.checked })}
        />
        {words.text('redaction.payloads')}
      </label>
      <ChosenFields
        fields={value.fields}
        keys={preview.data?.keys ?? []}
        onChange={(fields) => onChange({ ...value, fields })}
      />
      <section
        className="redaction-preview stack small"
        aria-label={words.text('redaction.preview')}
        aria-busy={preview.stale}
        tabIndex={0}
      >
        {preview.error && <p role="alert">{words.say(preview.error)}</p>}
        {redactsAnything(value) ? (
          preview.data && <RemovalList preview={preview.data} stale={preview.stale} />
        ) : (
          <p className="muted">{words.text('redaction.none')}</p>
        )}
      </section>
      {redactsAnything(value) && <p className="small muted">{words.text('redaction.limits')}</p>}
    </fieldset>
  );
}

function ChosenFields({
  fields,
  keys,
  onChange,
}: {
  fields: string[];
  keys: string[];
  onChange: (fields: string[]) => void;
}) {
  const words = useWords();
  const list = useId();
  const [typed, setTyped] = useState('');

  function add(): void {
    const field = typed.trim();
    if (field && !fields.includes(field)) onChange([...fields, field]);
    setTyped('');
  }

  return (
    <>
      <div className="row">
        <input
          className="field grow"
          list={list}
          value={typed}
          aria-label={words.text('redaction.field')}
          placeholder={words.text('redaction.field-hint')}
          onChange={({ target }) => setTyped(target.value)}
          // A name that was typed and left must not go out unredacted.
          onBlur={add}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
            event.preventDefault();
            add();
          }}
        />
        <datalist id={list}>
          {keys.map((key) => fields.includes(key) || <option key={key} value={key} />)}
        </datalist>
        <Button onClick={add}>{words.text('redaction.add')}</Button>
      </div>
      {fields.length > 0 && (
        <div className="row wrap">
          {fields.map((field) => (
            <Button
              key={field}
              icon={X}
              className="redaction-field"
              aria-label={words.text('redaction.keep', { field })}
              title={words.text('redaction.keep', { field })}
              onClick={() => onChange(fields.filter((other) => other !== field))}
            >
              <span className="truncate">{field}</span>
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
