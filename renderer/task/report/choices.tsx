import { type ReactNode, useState } from 'react';
import type { Language } from '../../../shared/i18n/catalogue.ts';
import { LANGUAGES } from '../../../shared/i18n/language.ts';
import { notifyFailure } from '../../core/notifications.ts';
import { currentHost } from '../../core/session.ts';
import { useWords } from '../../core/words.tsx';
import { Button, Segmented, Select } from '../../ui/controls.tsx';
import type { Format } from './save-report.ts';

interface Chosen<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

const isByBrowser = (format: Format) => format === 'pdf' && !currentHost().printToPdf;

export function Choice({
  title,
  about,
  children,
}: {
  title: string;
  about?: string;
  children: ReactNode;
}) {
  return (
    <div className="report-choice">
      <span className="eyebrow">{title}</span>
      {children}
      {about && <p className="small muted">{about}</p>}
    </div>
  );
}

export function FormatChoice({
  formats,
  ...chosen
}: Chosen<Format> & { formats: readonly Format[] }) {
  const words = useWords();
  const title = words.text('report.format');
  const about = isByBrowser(chosen.value) ? 'pdf-by-browser' : chosen.value;
  return (
    <Choice title={title} about={words.text(`report.about.${about}`)}>
      <Select
        label={title}
        options={formats.map((value) => ({ value, label: words.text(`report.format.${value}`) }))}
        {...chosen}
      />
    </Choice>
  );
}

export function LanguageChoice(chosen: Chosen<Language>) {
  const words = useWords();
  const title = words.text('language.title');
  return (
    <Choice title={title}>
      <Segmented
        label={title}
        options={LANGUAGES.map((value) => ({ value, label: words.text(`language.${value}`) }))}
        {...chosen}
      />
    </Choice>
  );
}

export function SaveButton({ format, save }: { format: Format; save: () => Promise<void> }) {
  const words = useWords();
  const [saving, setSaving] = useState(false);

  async function saveOnce(): Promise<void> {
    if (saving) return;
    setSaving(true);
    await save().catch(notifyFailure);
    setSaving(false);
  }

  return (
    <Button look="primary" aria-disabled={saving} onClick={() => void saveOnce()}>
      {words.text(isByBrowser(format) ? 'report.save-page' : 'report.save')}
    </Button>
  );
}
