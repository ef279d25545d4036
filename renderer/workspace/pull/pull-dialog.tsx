import { type ClipboardEvent, useEffect, useEffectEvent, useRef, useState } from 'react';
import {
  SERVER_KINDS,
  SERVER_NAMES,
  type ServerKind,
} from '../../../shared/model/imports/server.ts';
import { closeDialog } from '../../core/dialogs.ts';
import { type PullRequest, queuePull } from '../../core/import-queue.ts';
import { importsChanged, useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { Select } from '../../ui/controls.tsx';
import { ServerDialog, ServerFailure } from '../../ui/server-form.tsx';
import { EarlierPulls, projectsIn, type PulledProject } from './earlier-pulls.tsx';
import { KeyFields, KeyInUse, NO_KEY } from './key-fields.tsx';
import { traceIn } from './pasted-address.ts';
import { type PeriodChoice, PeriodFields, periodOf } from './period-fields.tsx';
import {
  type Access,
  isAboutKey,
  type Target,
  type TypedKey,
  useConnection,
} from './use-connection.ts';
import './pull.css';

const never = () => false;

/** `opens` is for an address that may be pulled without asking. */
export function PullDialog({ address: given = '', opens }: { address?: string; opens?: boolean }) {
  const words = useWords();
  const field = useRef<HTMLInputElement>(null);
  const [target, setTarget] = useState<Target & { namespace?: string }>({ address: given });
  const [key, setKey] = useState<TypedKey>();
  const [chosenPeriod, setPeriod] = useState<PeriodChoice>();
  const { busy, kind: foundKind, access, failure, connect, reset } = useConnection();
  const { address: text, kind: chosenKind } = target;
  const identified = useQuery(
    'servers.identify',
    text.trim() ? { address: text, kind: chosenKind } : null,
    never,
  );
  const address = identified.data;
  const kind = chosenKind ?? foundKind ?? address?.kind;
  const pulled = projectsIn(useQuery('servers.pulled', {}, importsChanged).data ?? []);

  const wanted = target.project ?? address?.project;
  const project =
    access?.projects.find(({ id, name }) => id === wanted || name === wanted) ??
    access?.projects[0];
  const pulledBefore = pulled.some(
    (one) =>
      one.url === address?.url &&
      one.project.id === project?.id &&
      one.namespace === (target.namespace ?? ''),
  );
  const usual: PeriodChoice = { choice: pulledBefore ? 'new' : 'day', first: '', last: '' };
  const period =
    chosenPeriod && (pulledBefore || chosenPeriod.choice !== 'new') ? chosenPeriod : usual;
  const asksKey = !access && (key !== undefined || (failure !== undefined && isAboutKey(failure)));

  /** A key is typed for one server, and must not go to the next. */
  function aimAt(next: typeof target): void {
    reset();
    setKey(undefined);
    setTarget(next);
  }

  function start({ target }: Access, name: string, more?: Partial<PullRequest>): void {
    closeDialog();
    queuePull({ ...target, ...more }, name);
  }

  async function openTrace(named: Target, typed?: TypedKey): Promise<void> {
    const trace = await traceIn(named);
    const reached = trace && (await connect(named, typed));
    if (reached) start(reached, trace.traceId!);
  }

  async function pullAgain({ kind, url, project, namespace }: PulledProject): Promise<void> {
    const named = { address: url, kind, project: project.id, namespace };
    aimAt(named);
    const reached = await connect(named);
    if (reached) start(reached, project.name);
  }

  async function submit(): Promise<void> {
    if (await traceIn(target)) return openTrace(target, key);
    if (access && project)
      start(access, project.name, { project: project.id, ...periodOf(period) });
    else await connect(target, key);
  }

  function onPaste(event: ClipboardEvent<HTMLInputElement>): void {
    const { selectionStart, selectionEnd, value } = event.currentTarget;
    if (selectionStart !== 0 || selectionEnd !== value.length) return;
    event.preventDefault();
    const named = { address: event.clipboardData.getData('text').trim() };
    aimAt(named);
    void openTrace(named);
  }

  const onOpened = useEffectEvent(() => {
    field.current?.focus();
    if (opens) void openTrace(target);
  });
  useEffect(() => {
    // After the dialog has taken the focus for itself.
    const timer = setTimeout(onOpened);
    return () => clearTimeout(timer);
  }, []);

  const action = busy
    ? 'connecting'
    : address?.traceId
      ? 'open-trace'
      : project
        ? 'import'
        : 'connect';
  return (
    <ServerDialog
      title={words.text('pull.title')}
      description={words.text('pull.about')}
      submitLabel={words.text(`pull.${action}`)}
      disabled={busy ?? !text.trim()}
      onSubmit={() => void submit()}
      below={!text && <EarlierPulls projects={pulled} onPull={(one) => void pullAgain(one)} />}
    >
      <label>
        <span>{words.text('pull.address')}</span>
        <input
          ref={field}
          className="field"
          autoComplete="off"
          spellCheck={false}
          placeholder={words.text('pull.address-hint')}
          value={text}
          onPaste={onPaste}
          onChange={({ target }) => aimAt({ address: target.value })}
        />
      </label>
      {address && (
        <label>
          <span>{words.text('pull.kind')}</span>
          <span className="row">
            <Select<ServerKind | ''>
              label={words.text('pull.kind')}
              value={kind ?? ''}
              options={[
                ...(kind ? [] : [{ value: '' as const, label: words.text('pull.kind-unknown') }]),
                ...SERVER_KINDS.map((value) => ({ value, label: SERVER_NAMES[value] })),
              ]}
              onChange={(kind) => aimAt({ address: text, kind: kind || undefined })}
            />
            <span className="muted truncate">{address.url}</span>
          </span>
        </label>
      )}
      {failure && <ServerFailure reason={failure} />}
      {asksKey && kind && <KeyFields kind={kind} value={key ?? NO_KEY} onChange={setKey} />}
      {access && address && (
        <KeyInUse
          access={access}
          address={address}
          onOther={() => {
            reset(kind);
            setKey(NO_KEY);
          }}
        />
      )}
      {access && address && !project && (
        <p className="form-aside">
          {words.text('pull.no-projects', { host: new URL(address.url).host })}
        </p>
      )}
      {access && project && (
        <>
          <label>
            <span>{words.text('pull.project', { kind: kind ?? '' })}</span>
            <Select
              label={words.text('pull.project', { kind: kind ?? '' })}
              value={project.id}
              options={access.projects.map(({ id, name }) => ({ value: id, label: name }))}
              onChange={(id) => setTarget({ ...target, project: id })}
            />
          </label>
          <PeriodFields value={period} pulledBefore={pulledBefore} onChange={setPeriod} />
        </>
      )}
    </ServerDialog>
  );
}
