import { useCallback, useEffect, useRef, useState } from 'react';
import { create } from 'zustand';
import { checkSchema } from '../../../shared/model/settings/check.ts';
import { taskKey, type TaskRef } from '../../../shared/model/task-ref.ts';
import { type Attempt, type Gate, isCheck } from '../../../shared/task/gates/gate.ts';
import { gateMessage } from '../../../shared/task/gates/sentences.ts';
import type { GateChoices } from '../../../shared/task/gates/suggest.ts';
import { useDatabase } from '../../core/database.ts';
import { notifyFailure } from '../../core/notifications.ts';
import { currentHost, useSession } from '../../core/session.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { Section } from '../common/section.tsx';
import { taskChanged } from '../common/task-changed.ts';
import { useOpenTask } from '../common/task-store.ts';
import { GateForm } from './gate-form.tsx';
import { GateResults } from './gate-results.tsx';
import { KeepCheck } from './keep-check.tsx';
import { KeptChecks } from './kept-checks.tsx';
import './gates.css';

const TYPING_PAUSE_MS = 250;

const complete = (draft: Gate | undefined) => checkSchema.safeParse(draft).data;

/** The gate to replay. A check is typed, so it waits for a pause, and for every blank to be filled. */
function useTypedGate(draft: Gate | undefined): Gate | undefined {
  const [typed, setTyped] = useState(() => complete(draft));
  useEffect(() => {
    const timer = setTimeout(() => setTyped(complete(draft)), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  return draft && isCheck(draft) ? typed : draft;
}

/** The gate last chosen follows the user to tasks that have none, such as those behind a figure. */
const useCarried = create<{ gate?: Gate; serial?: number }>(() => ({}));

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export function FixPanel() {
  const task = useOpenTask((open) => open.view.task);
  return <TaskFix key={taskKey(task)} task={task} />;
}

function TaskFix({ task }: { task: TaskRef }) {
  const words = useWords();
  const choices = useQuery('gates.choices', { task }, taskChanged);
  const tried = useQuery('gates.tried', { task }, taskChanged);
  const error = choices.error ?? tried.error;
  return (
    <aside className="inspector fix-panel" aria-label={words.text('gate.title')}>
      <header>
        <h2>{words.text('gate.title')}</h2>
        <p className="small muted">{words.text('gate.replay-only')}</p>
      </header>
      {error && <p role="alert">{words.say(error)}</p>}
      {choices.data && tried.data !== undefined && (
        <GateEditor task={task} choices={choices.data} saved={tried.data} />
      )}
    </aside>
  );
}

interface EditorProps {
  task: TaskRef;
  choices: GateChoices;
  saved: Attempt | null;
}

function GateEditor({ task, choices, saved }: EditorProps) {
  const words = useWords();
  const serial = useSession((session) => session.workspaceSerial);
  const carried = useCarried((last) => (last.serial === serial ? last.gate : undefined));
  const [own, setOwn] = useState(saved?.gate);
  const [stored, setStored] = useState(saved !== null);
  const lastSaved = useRef(saved);
  const draft = own ?? carried;
  const gate = useTypedGate(draft);

  const save = useCallback(
    (attempt: Attempt | null) => {
      const before = lastSaved.current;
      const repeats = attempt && same([attempt.gate, attempt.trial], [before?.gate, before?.trial]);
      // A replay that is still running must not wipe out the figures that the gate last had.
      if (repeats && (!attempt.tally || same(attempt.tally, before?.tally))) return;
      if (useDatabase.getState().status?.readOnly) return;
      lastSaved.current = attempt;
      currentHost()
        .engine.call('gates.save', { task, attempt })
        .then(() => setStored(attempt !== null), notifyFailure);
    },
    [task],
  );

  const formIsCheck = draft ? isCheck(draft) : choices.leadsWithChecks;

  function choose(chosen: Gate | undefined): void {
    setOwn(chosen);
    useCarried.setState({ gate: chosen, serial });
    if (!chosen) save(null);
  }

  return (
    <>
      {!draft && <p>{words.text(choices.leadsWithChecks ? 'check.intro' : 'gate.intro')}</p>}
      {choices.suggested.length > 0 && (
        <Section title={words.text('gate.suggested')}>
          {choices.suggested.map((suggested, index) => (
            <button
              key={index}
              type="button"
              className="button gate-suggestion"
              aria-pressed={same(suggested, draft)}
              onClick={() => choose(suggested)}
            >
              {words.say(gateMessage(suggested))}
            </button>
          ))}
        </Section>
      )}
      <Section title={words.text(formIsCheck ? 'check.form' : 'gate.form')}>
        <GateForm gate={draft} choices={choices} onChange={choose} />
      </Section>
      {gate && (
        <>
          <GateResults task={task} gate={gate} onResult={own && save} />
          {draft && isCheck(draft) && <KeepCheck draft={draft} />}
          <p className="row small">
            <span className="grow muted">
              {own ? stored && words.text('gate.saved') : words.text('gate.carried')}
            </span>
            <button type="button" className="link" onClick={() => choose(own ? undefined : gate)}>
              {words.text(own ? 'gate.forget' : 'gate.keep')}
            </button>
          </p>
        </>
      )}
      <KeptChecks onTry={choose} />
    </>
  );
}
