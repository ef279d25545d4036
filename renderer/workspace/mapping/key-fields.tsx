import { useState } from 'react';
import type { FileShape } from '../../../shared/api/commands/mapping.ts';
import { EVENT_KEYS, type EventKey } from '../../../shared/model/events/keys.ts';
import type { KeyMap } from '../../../shared/model/mapping/guess.ts';
import { useWords } from '../../core/words.tsx';
import { Select } from '../../ui/controls.tsx';

const MAIN_KEYS = [
  'task_id',
  'event_id',
  'parent_id',
  'timestamp',
  'agent',
  'name',
  'output',
  'confidence',
  'evidence',
] as const satisfies EventKey[];

interface KeyFieldsProps {
  shape: FileShape;
  map: KeyMap;
  onChange: (map: KeyMap) => void;
}

/** A row for each event key: the column that holds it, and some of that column’s values. */
export function KeyFields({ shape: { columns, found }, map, onChange }: KeyFieldsProps) {
  const words = useWords();
  const [keys, setKeys] = useState(() => [
    ...new Set([...MAIN_KEYS, ...EVENT_KEYS.filter((key) => map[key] ?? found[key])]),
  ]);
  const paths = [...new Set([...columns.map(({ path }) => path), ...Object.values(map)])];

  function choose(key: EventKey, path: string): void {
    const others = Object.entries(map).filter(([other]) => other !== key);
    const needed = path !== '' && path !== found[key];
    onChange(Object.fromEntries(needed ? [...others, [key, path]] : others));
  }

  return (
    <section className="mapping-fields" data-remedy="map">
      <h3 className="eyebrow">{words.text('mapping.columns')}</h3>
      {keys.map((key) => {
        const main = MAIN_KEYS.find((each) => each === key);
        const label = main ? words.text(`mapping.key.${main}`) : key;
        const path = map[key] ?? found[key] ?? '';
        const examples = columns
          .find((column) => column.path === path)
          ?.examples.join(words.text('mapping.between-examples'));
        // A column under one of our own names is always read, unless another takes its place.
        const none = found[key] ? [] : [{ value: '', label: words.text('mapping.no-column') }];
        return (
          <div key={key} className="mapping-field">
            <span className="truncate" title={key}>
              {label}
            </span>
            <Select
              label={label}
              value={path}
              options={[...none, ...paths.map((value) => ({ value, label: value }))]}
              onChange={(chosen) => choose(key, chosen)}
            />
            <span className="small muted truncate" title={examples}>
              {examples}
            </span>
          </div>
        );
      })}
      <div className="mapping-field">
        <span />
        <Select<EventKey | ''>
          label={words.text('mapping.another-key')}
          value=""
          options={[
            { value: '', label: words.text('mapping.another-key') },
            ...EVENT_KEYS.filter((key) => !keys.includes(key)).map((key) => ({
              value: key,
              label: key,
            })),
          ]}
          onChange={(key) => key && setKeys([...keys, key])}
        />
      </div>
    </section>
  );
}
