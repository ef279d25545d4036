import { Route, X } from 'lucide-react';
import { useEffect, useId, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import { LONGEST_VALUE } from '../../../shared/analysis/data-flow/match.ts';
import { gistOf } from '../../../shared/base/text.ts';
import { taskKey } from '../../../shared/model/task-ref.ts';
import { isDone, WHOLE_TASK } from '../../../shared/task/view/moment.ts';
import { useAction } from '../../core/actions.ts';
import { useWords } from '../../core/words.tsx';
import { Button, IconButton } from '../../ui/controls.tsx';
import { setSideTab, useTaskMode } from '../common/task-mode.ts';
import { useOpenTask } from '../common/task-store.ts';
import { useKnown, useMoment } from '../common/use-moment.ts';
import { OriginAnswer } from './origin-answer.tsx';
import { isTraceable, stopTracing, traceValue, useTraced } from './traced-value.ts';
import './origin.css';

function selectedText(): string {
  const selection = getSelection();
  if (!selection?.anchorNode?.parentElement?.closest('.inspector')) return '';
  const text = selection.toString();
  return isTraceable(text) ? text : '';
}

function onSelectionChange(listener: () => void): () => void {
  document.addEventListener('selectionchange', listener);
  return () => document.removeEventListener('selectionchange', listener);
}

function traceSelection(): void {
  traceValue(selectedText());
  getSelection()?.removeAllRanges();
}

/** “Where did this come from?”, under the inspector, so that its answer stays as steps are visited. */
export function OriginDock() {
  const words = useWords();
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const onStepTab = useTaskMode((state) => state.sideTab === 'step');
  const task = useOpenTask((open) => taskKey(open.view.task));
  const traced = useTraced((state) => (state.traced?.task === task ? state.traced : undefined));
  const { steps } = useKnown();
  const moment = useMoment();
  const answerable = useMemo(() => {
    const asking = traced ? steps.findIndex(({ id }) => id === traced.stepId) : -1;
    return asking >= 0 && isDone(moment, asking);
  }, [traced, steps, moment]);
  const selection = useSyncExternalStore(onSelectionChange, selectedText);
  const [draft, setDraft] = useState({ text: '', over: traced });
  const typed = draft.over === traced ? draft.text : (traced?.value ?? '');

  useEffect(() => stopTracing, [task]);
  useAction('trace-value', () => {
    if (onStepTab && selection) return traceSelection();
    setSideTab('step');
    requestAnimationFrame(() => {
      field.current?.focus();
      field.current?.select();
    });
  });
  if (!onStepTab) return null;

  function close(): void {
    stopTracing();
    setDraft({ text: '', over: undefined });
  }
  return (
    <section
      className="origin-dock"
      aria-labelledby={id}
      onKeyDown={({ key, nativeEvent }) => {
        if (key === 'Escape' && !nativeEvent.isComposing) close();
      }}
    >
      <h3 id={id} className="eyebrow">
        {words.text('origin.title')}
      </h3>
      {selection ? (
        <Button
          look="primary"
          icon={Route}
          // Pressing would otherwise clear the selection, and this button with it.
          onMouseDown={(event) => event.preventDefault()}
          onClick={traceSelection}
        >
          <span className="truncate">
            {words.text('origin.trace-selection', { value: gistOf(selection, 40) })}
          </span>
        </Button>
      ) : (
        <form
          className="row"
          onSubmit={(event) => {
            event.preventDefault();
            traceValue(typed);
            setDraft({ text: '', over: undefined });
          }}
        >
          <input
            ref={field}
            className="field grow"
            aria-labelledby={id}
            placeholder={words.text('origin.placeholder')}
            maxLength={LONGEST_VALUE}
            spellCheck={false}
            value={typed}
            onChange={(event) => setDraft({ text: event.target.value, over: traced })}
          />
          <Button type="submit" disabled={!isTraceable(typed)}>
            {words.text('origin.trace')}
          </Button>
          {traced && (
            <IconButton look="quiet" icon={X} label={words.text('origin.close')} onClick={close} />
          )}
        </form>
      )}
      <div className="origin-answer" aria-live="polite">
        {traced && answerable && (
          <OriginAnswer key={`${traced.stepId} ${traced.value}`} traced={traced} />
        )}
        {traced && !answerable && moment !== WHOLE_TASK && (
          <p className="muted">{words.text('origin.later')}</p>
        )}
      </div>
    </section>
  );
}
