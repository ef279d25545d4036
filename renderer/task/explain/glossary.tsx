import { Plus, X } from 'lucide-react';
import { useId, useState } from 'react';
import type { Glossary } from '../../../shared/model/settings/settings.ts';
import { settingsChanged, useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { IfEditable } from '../../ui/if-editable.tsx';
import { type OpenTask, useOpenTask } from '../common/task-store.ts';
import { Button, IconButton, Select } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { changeSettings } from '../../core/change-settings.ts';

const KINDS = ['steps', 'fields', 'values'] as const;
const MOST_SUGGESTED = 200;

interface Entry {
  kind: keyof Glossary;
  term: string;
  meaning: string;
}

const BLANK: Entry = { kind: 'steps', term: '', meaning: '' };

function termsOfOpenTask(kind: keyof Glossary): string[] {
  const { view }: Partial<OpenTask> = useOpenTask.getState();
  if (!view) return [];
  const terms = {
    steps: () => view.steps.map(({ name }) => name),
    fields: () => view.fields.map(({ name }) => name),
    values: () => view.fields.flatMap(({ values }) => values.filter((value) => value !== null)),
  };
  return [...new Set(terms[kind]())].slice(0, MOST_SUGGESTED);
}

export function GlossaryButton() {
  const words = useWords();
  const [open, setOpen] = useState(false);
  const { data: settings } = useQuery('settings.get', open ? {} : null, settingsChanged);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{words.text('glossary.open')}</Button>
      {settings && <GlossaryDialog glossary={settings.glossary} onClose={() => setOpen(false)} />}
    </>
  );
}

function GlossaryDialog({ glossary, onClose }: { glossary: Glossary; onClose: () => void }) {
  const words = useWords();
  const id = useId();
  const [seen] = useState(glossary);
  const [entries, setEntries] = useState(() => [
    ...KINDS.flatMap((kind) =>
      Object.entries(glossary[kind]).map(([term, meaning]): Entry => ({ kind, term, meaning })),
    ),
    BLANK,
  ]);
  const edit = (index: number, change: Partial<Entry>) =>
    setEntries(entries.with(index, { ...entries[index]!, ...change }));

  async function save(): Promise<void> {
    const termsOf = (wanted: keyof Glossary) =>
      Object.fromEntries(
        entries
          .filter(({ kind, term, meaning }) => kind === wanted && term && meaning.trim())
          .map(({ term, meaning }) => [term, meaning.trim()]),
      );
    const isSaved = await changeSettings(
      () => ({
        glossary: { steps: termsOf('steps'), fields: termsOf('fields'), values: termsOf('values') },
      }),
      { glossary: seen },
    );
    if (isSaved) onClose();
  }

  return (
    <Dialog
      title={words.text('glossary.title')}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>{words.text('shell.cancel')}</Button>
          <IfEditable>
            <Button look="primary" onClick={() => void save()}>
              {words.text('settings.save')}
            </Button>
          </IfEditable>
        </>
      }
    >
      <div className="stack">
        <p className="muted">{words.text('glossary.why')}</p>
        {entries.map(({ kind, term, meaning }, index) => (
          <div key={index} className="row">
            <Select
              label={words.text('glossary.kind')}
              value={kind}
              onChange={(chosen) => edit(index, { kind: chosen })}
              options={KINDS.map((value) => ({ value, label: words.text(`glossary.${value}`) }))}
            />
            <input
              className="field grow"
              list={`${id}-${kind}`}
              aria-label={words.text('glossary.term')}
              placeholder={words.text('glossary.term')}
              value={term}
              onChange={(event) => edit(index, { term: event.target.value })}
            />
            <input
              className="field grow"
              aria-label={words.text('glossary.meaning')}
              placeholder={words.text('glossary.meaning')}
              value={meaning}
              onChange={(event) => edit(index, { meaning: event.target.value })}
            />
            <IconButton
              look="quiet"
              icon={X}
              label={words.text('glossary.remove')}
              onClick={() => setEntries(entries.toSpliced(index, 1))}
            />
          </div>
        ))}
        <p>
          <Button icon={Plus} onClick={() => setEntries([...entries, BLANK])}>
            {words.text('glossary.add')}
          </Button>
        </p>
        {KINDS.map((kind) => (
          <datalist key={kind} id={`${id}-${kind}`}>
            {termsOfOpenTask(kind).map((term) => (
              <option key={term} value={term} />
            ))}
          </datalist>
        ))}
      </div>
    </Dialog>
  );
}
