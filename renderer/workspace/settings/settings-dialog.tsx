import { useId, useState } from 'react';
import { THEMES } from '../../../shared/api/host/host.ts';
import { formatTime } from '../../../shared/i18n/figures.ts';
import { LANGUAGE_CHOICES } from '../../../shared/i18n/language.ts';
import type { DatabaseStatus } from '../../../shared/model/imports/database.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../shared/model/settings/settings.ts';
import { changeSettings } from '../../core/change-settings.ts';
import { useDatabase } from '../../core/database.ts';
import { closeDialog } from '../../core/dialogs.ts';
import { notifyFailure } from '../../core/notifications.ts';
import { currentHost, useSession } from '../../core/session.ts';
import { settingsChanged, useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { GlossaryButton } from '../../task/explain/glossary.tsx';
import { KeptChecks } from '../../task/gates/kept-checks.tsx';
import { Button, Segmented } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Failure } from '../../ui/error-boundary.tsx';
import { IfEditable } from '../../ui/if-editable.tsx';
import { outcomeDraft, readOutcomeDraft } from './outcome-draft.ts';
import { OutcomeFields } from './outcome-fields.tsx';
import { Setting } from './setting.tsx';
import { readThresholds, THRESHOLDS, typedThresholds } from './thresholds.ts';

const READINGS: Settings['evidence'][] = ['auto', 'believed', 'observed'];

export function SettingsDialog() {
  const words = useWords();
  const { data: settings, error } = useQuery('settings.get', {}, settingsChanged);
  if (settings) return <SettingsForm settings={settings} />;
  return (
    error && (
      <Dialog title={words.text('settings.title')} onClose={closeDialog}>
        <Failure reason={error} />
      </Dialog>
    )
  );
}

function draftOf(settings: Settings) {
  return {
    ...typedThresholds(settings),
    evidence: settings.evidence,
    outcome: outcomeDraft(settings.outcome),
  };
}

function SettingsForm({ settings }: { settings: Settings }) {
  const words = useWords();
  const id = useId();
  const status = useDatabase((database) => database.status);
  const [seen] = useState(settings);
  const [draft, setDraft] = useState(draftOf(settings));
  const { shares, problems } = readThresholds(draft);
  const outcome = readOutcomeDraft(draft.outcome);
  const valid = Object.keys(problems).length === 0 && outcome !== undefined;
  const draftIs = (other: Settings) => JSON.stringify(draft) === JSON.stringify(draftOf(other));

  /** The form stays until the server has them, so that a failure loses nothing that was typed. */
  async function save(): Promise<void> {
    if (!status) closeDialog();
    const chosen = { ...shares, evidence: draft.evidence, outcome };
    const { rise, low, high, evidence } = seen;
    const isSaved =
      draftIs(seen) ||
      (await changeSettings(() => chosen, { rise, low, high, evidence, outcome: seen.outcome }));
    if (status && isSaved) closeDialog();
  }

  return (
    <Dialog
      title={words.text('settings.title')}
      onClose={closeDialog}
      footer={
        <>
          <IfEditable>
            <Button
              look="quiet"
              className="settings-reset"
              disabled={draftIs(DEFAULT_SETTINGS)}
              onClick={() => setDraft(draftOf(DEFAULT_SETTINGS))}
            >
              {words.text('settings.reset')}
            </Button>
          </IfEditable>
          <GlossaryButton />
          <Button onClick={closeDialog}>{words.text('shell.cancel')}</Button>
          <IfEditable>
            <Button look="primary" type="submit" form={id} disabled={!valid}>
              {words.text('settings.save')}
            </Button>
          </IfEditable>
        </>
      }
    >
      <form
        id={id}
        onSubmit={(event) => {
          event.preventDefault();
          void save();
        }}
      >
        <h3 className="eyebrow">{words.text('settings.analysis')}</h3>
        {status && <SharedNote {...status} />}
        <fieldset className="settings-fields" disabled={status?.readOnly}>
          {THRESHOLDS.map((name) => (
            <Setting
              key={name}
              id={`${id}-${name}`}
              label={words.text(`settings.${name}`)}
              help={words.text(`settings.${name}-help`)}
              problem={problems[name] && words.text(problems[name])}
            >
              <input
                className="field"
                inputMode="decimal"
                aria-label={words.text(`settings.${name}`)}
                aria-describedby={`${id}-${name}`}
                aria-invalid={name in problems}
                value={draft[name]}
                onChange={(event) => setDraft({ ...draft, [name]: event.target.value })}
              />
              <span className="setting-unit muted">
                {words.text(name === 'rise' ? 'settings.points' : 'settings.percent')}
              </span>
            </Setting>
          ))}
          <Setting
            label={words.text('settings.evidence')}
            help={words.text(`settings.${draft.evidence}-help`)}
          >
            <Segmented
              label={words.text('settings.evidence')}
              value={draft.evidence}
              options={READINGS.map((value) => ({ value, label: words.text(`settings.${value}`) }))}
              onChange={(evidence) => setDraft({ ...draft, evidence })}
            />
          </Setting>
          <OutcomeFields
            draft={draft.outcome}
            onChange={(typed) => setDraft({ ...draft, outcome: typed })}
          />
        </fieldset>
      </form>
      <div className="settings-checks">
        <KeptChecks onOpen={closeDialog} />
      </div>
      <h3 className="eyebrow settings-section">{words.text('settings.appearance')}</h3>
      <ThemeSetting />
      <LanguageSetting />
    </Dialog>
  );
}

function SharedNote({ settingsChanged: changed }: DatabaseStatus) {
  const words = useWords();
  const values = {
    changed: String(changed !== null),
    author: changed?.author ?? '',
    date: formatTime(words, changed?.at ?? 0, 'dated'),
  };
  return <p className="small muted">{words.text('database.settings-shared', values)}</p>;
}

function ThemeSetting() {
  const words = useWords();
  const theme = useSession((session) => session.preferences.theme);
  return (
    <Setting label={words.text('settings.theme')} help={words.text('settings.theme-help')}>
      <Segmented
        label={words.text('settings.theme')}
        value={theme}
        options={THEMES.map((value) => ({ value, label: words.text(`settings.${value}`) }))}
        onChange={(chosen) =>
          void currentHost().setPreferences({ theme: chosen }).catch(notifyFailure)
        }
      />
    </Setting>
  );
}

function LanguageSetting() {
  const words = useWords();
  const language = useSession((session) => session.preferences.language);
  return (
    <Setting label={words.text('language.title')} help={words.text('settings.theme-help')}>
      <Segmented
        label={words.text('language.title')}
        value={language}
        options={LANGUAGE_CHOICES.map((value) => ({
          value,
          label: words.text(value === 'system' ? 'settings.system' : `language.${value}`),
        }))}
        onChange={(chosen) =>
          void currentHost().setPreferences({ language: chosen }).catch(notifyFailure)
        }
      />
    </Setting>
  );
}
