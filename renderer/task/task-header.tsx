import { TriangleAlert, X } from 'lucide-react';
import { Fragment, useLayoutEffect, useMemo, useRef } from 'react';
import { remedyFor } from '../../shared/model/imports/remedies.ts';
import { taskKey } from '../../shared/model/task-ref.ts';
import { headlineOf, headlineSoFar } from '../../shared/task/view/headline.ts';
import { stepCount, stepNumber } from '../../shared/task/view/step-words.ts';
import { taskTitle } from '../../shared/task/view/summary.ts';
import { Gap, useWords } from '../core/words.tsx';
import { Segmented } from '../ui/controls.tsx';
import { RemedyButton } from '../ui/remedy-button.tsx';
import { showWholeTask } from './common/replay.ts';
import { OutcomeTag, PhraseText } from './common/step-link.tsx';
import { setMode, TASK_MODES, useTaskMode } from './common/task-mode.ts';
import { useOpenTask } from './common/task-store.ts';
import { useBeforeEnd, useKnown } from './common/use-moment.ts';
import { ReportButton } from './report/report-dialog.tsx';

function Headline() {
  const known = useKnown();
  const beforeEnd = useBeforeEnd();
  const phrases = useMemo(
    () => (beforeEnd ? headlineSoFar(known) : headlineOf(known)),
    [known, beforeEnd],
  );
  // It keeps its height through a replay, or the graph beneath it would move.
  const line = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const element = line.current!;
    return useOpenTask.subscribe((task) => {
      const { style } = element;
      if (task.position === null) style.minHeight = '';
      else style.minHeight ||= `${element.getBoundingClientRect().height}px`;
    });
  }, []);

  return (
    <p ref={line} className="headline" data-testid="headline">
      {phrases.map((phrase) => (
        <Fragment key={phrase.key}>
          <PhraseText phrase={phrase} />
          <Gap />
        </Fragment>
      ))}
    </p>
  );
}

/** `brief` leaves out the headline, whose links need the graph or the table. */
export function TaskHeader({ brief = false }: { brief?: boolean }) {
  const words = useWords();
  const view = useOpenTask((task) => task.view);
  const mode = useTaskMode((state) => state.mode);
  const known = useKnown();
  const steps = useMemo(() => stepCount(view.steps), [view]);
  const title = taskTitle(view.task.id, view.request);

  return (
    <header className="task-header">
      <div className="row wrap task-title">
        <div className="row">
          <h1 className="truncate" title={title}>
            {title}
          </h1>
          {known === view ? (
            <OutcomeTag correct={view.correct} />
          ) : (
            <button
              type="button"
              className="tag task-so-far"
              data-tone="accent"
              title={words.text('replay.leave')}
              onClick={showWholeTask}
            >
              {words.text('task.so-far', { number: stepNumber(known.steps.length - 1) })}
              <X size={11} aria-hidden />
            </button>
          )}
          <div className="task-counts muted small">
            {title !== view.task.id && (
              <span className="task-id truncate" title={view.task.id}>
                {view.task.id}
              </span>
            )}
            <p className="task-steps">
              {words.text('task.counts', {
                steps,
                findings: known.findings.length,
              })}
            </p>
          </div>
        </div>
        <Segmented
          label={words.text('task.modes')}
          value={mode}
          onChange={setMode}
          options={TASK_MODES.map((value) => ({ value, label: words.text(`task.mode.${value}`) }))}
        />
        <ReportButton />
      </div>
      {!brief && <Headline key={taskKey(view.task)} />}
      {view.warnings.length > 0 && (
        <details
          className="task-warnings small"
          data-tone="low"
          open={view.warnings.some((warning) => remedyFor(warning) === 'again')}
        >
          <summary className="toned">
            <TriangleAlert size={13} aria-hidden />{' '}
            {words.text('task.warnings', { count: view.warnings.length })}
          </summary>
          <ul>
            {view.warnings.map((warning, index) => (
              <li key={index}>
                {words.say(warning)}
                <RemedyButton message={warning} task={view.task} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </header>
  );
}
