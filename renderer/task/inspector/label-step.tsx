import { type FormEvent, type ReactElement, useState } from 'react';
import { EFFECTS, KINDS, RISK_TIERS } from '../../../shared/model/events/event.ts';
import type { Settings, StepLabel } from '../../../shared/model/settings/settings.ts';
import { shownName } from '../../../shared/i18n/step-names.ts';
import { useCanEdit } from '../../core/database.ts';
import { useDraft } from '../../core/drafts.ts';
import { settingsChanged, useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { changeSettings } from '../../core/change-settings.ts';
import { useOpenTask } from '../common/task-store.ts';
import { Button, Select } from '../../ui/controls.tsx';
import { Popover } from '../../ui/popover.tsx';

function saveLabel(name: string, label: StepLabel, seen: Settings): Promise<boolean> {
  return changeSettings(
    ({ steps }) => {
      const others = Object.entries(steps).filter(([other]) => other !== name);
      const saysNothing = !label.kind && !label.effect && !label.about && !label.risk_tier;
      return { steps: Object.fromEntries(saysNothing ? others : [...others, [name, label]]) };
    },
    { steps: seen.steps },
  );
}

/** Gives every step of one name its kind, effect, subjects or tier. */
export function LabelStep({ name, trigger }: { name: string; trigger: ReactElement }) {
  const words = useWords();
  const [open, setOpen] = useState(false);
  const { data: settings } = useQuery('settings.get', open ? {} : null, settingsChanged);
  async function save(label: StepLabel, seen: Settings): Promise<boolean> {
    setOpen(false);
    return saveLabel(name, label, seen);
  }
  if (!useCanEdit()) return null;
  return (
    <Popover
      label={words.text('label.title', { name: shownName(words, name) })}
      trigger={trigger}
      open={open}
      onOpenChange={setOpen}
    >
      {settings && <LabelForm name={name} settings={settings} onSave={save} />}
    </Popover>
  );
}

function LabelForm({
  name,
  settings,
  onSave,
}: {
  name: string;
  settings: Settings;
  onSave: (label: StepLabel, seen: Settings) => Promise<boolean>;
}) {
  const words = useWords();
  const [seen] = useState(settings);
  const label = Object.hasOwn(seen.steps, name) ? seen.steps[name] : undefined;
  const [kind, setKind] = useState(label?.kind ?? ('' as const));
  const [effect, setEffect] = useState(label?.effect ?? ('' as const));
  const [tier, setTier] = useState(label?.risk_tier ?? ('' as const));
  const [subjects = label?.about?.join(', ') ?? '', setSubjects] = useDraft<string>(
    'subjects',
    name,
  );
  const isTool = useOpenTask(({ view }) =>
    view.steps.some((step) => step.name === name && step.kind === 'tool'),
  );
  const asLogged = { value: '' as const, label: words.text('label.as-logged') };

  function submit(event: FormEvent): void {
    event.preventDefault();
    const about = subjects
      .split(/[,，、]/)
      .map((subject) => subject.trim())
      .filter(Boolean);
    void onSave(
      {
        kind: kind || undefined,
        effect: effect || undefined,
        risk_tier: tier || undefined,
        about: about.length > 0 ? about : undefined,
      },
      seen,
    ).then((isSaved) => isSaved && setSubjects(undefined));
  }

  return (
    <form className="label-step stack" onSubmit={submit}>
      <h3>{words.text('label.title', { name: shownName(words, name) })}</h3>
      <p className="small muted">{words.text('label.why')}</p>
      <label>
        {words.text('label.kind')}
        <Select
          label={words.text('label.kind')}
          value={kind}
          onChange={setKind}
          options={[
            asLogged,
            ...KINDS.map((value) => ({ value, label: words.text(`kind.${value}`) })),
          ]}
        />
      </label>
      {(kind ? kind === 'tool' : isTool) && (
        <label>
          {words.text('label.effect')}
          <Select
            label={words.text('label.effect')}
            value={effect}
            onChange={setEffect}
            options={[
              asLogged,
              ...EFFECTS.map((value) => ({ value, label: words.text(`effect.${value}`) })),
            ]}
          />
        </label>
      )}
      <label>
        {words.text('label.subjects')}
        <input
          className="field"
          value={subjects}
          placeholder={asLogged.label}
          onChange={(event) => setSubjects(event.target.value)}
        />
      </label>
      <p className="small muted">{words.text('label.subjects-why')}</p>
      <label>
        {words.text('label.tier')}
        <Select
          label={words.text('label.tier')}
          value={tier}
          onChange={setTier}
          options={[
            asLogged,
            ...RISK_TIERS.map((value) => ({ value, label: words.text(`tier.${value}`) })),
          ]}
        />
      </label>
      <p className="small muted">{words.text('label.tier-why')}</p>
      <div className="row">
        <Button look="primary" type="submit">
          {words.text('label.save')}
        </Button>
        {label && (
          <Button onClick={() => void onSave({}, seen)}>{words.text('label.remove')}</Button>
        )}
      </div>
    </form>
  );
}
