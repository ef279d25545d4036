import { TriangleAlert } from 'lucide-react';
import { Fragment, useMemo } from 'react';
import { headlineOf } from '../../shared/tasks/headline.ts';
import { stepCount } from '../../shared/tasks/step-words.ts';
import { taskTitle } from '../../shared/tasks/title.ts';
import { Gap, useWords } from '../app/words.tsx';
import { ReportButton } from '../report/report-button.tsx';
import { Segmented } from '../ui/controls.tsx';
import { OutcomeTag } from './outcome-tag.tsx';
import { PhraseText } from './step-link.tsx';
import { setMode, TASK_MODES, useTaskMode } from './task-mode.ts';
import { useOpenTask } from './task-store.ts';

/** `brief` leaves out the headline, whose links need the graph or the table. */
export function TaskHeader({ brief = false }: { brief?: boolean }) {
  const words = useWords();
  const view = useOpenTask((task) => task.view);
  const mode = useTaskMode((state) => state.mode);
  const headline = useMemo(() => headlineOf(view), [view]);
  const title = taskTitle(view.task.id, view.request);

  return (
    <header className="task-header">
      <div className="row wrap task-title">
        <div className="row">
          <h1 className="truncate" title={title}>
            {title}
          </h1>
          <OutcomeTag correct={view.correct} />
          <div className="task-counts muted small">
            {title !== view.task.id && (
              <span className="task-id truncate" title={view.task.id}>
                {view.task.id}
              </span>
            )}
            <p className="task-steps">
              {words.text('task.counts', {
                steps: stepCount(view.steps),
                findings: view.findings.length,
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
      {!brief && (
        <p className="headline" data-testid="headline">
          {headline.map((phrase) => (
            <Fragment key={phrase.key}>
              <PhraseText phrase={phrase} />
              <Gap />
            </Fragment>
          ))}
        </p>
      )}
      {view.warnings.length > 0 && (
        <details className="task-warnings small" data-tone="low">
          <summary className="toned">
            <TriangleAlert size={13} aria-hidden />{' '}
            {words.text('task.warnings', { count: view.warnings.length })}
          </summary>
          <ul>
            {view.warnings.map((warning, place) => (
              <li key={place}>{words.say(warning)}</li>
            ))}
          </ul>
        </details>
      )}
    </header>
  );
}
