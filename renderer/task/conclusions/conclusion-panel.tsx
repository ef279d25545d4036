import { MessageSquarePlus } from 'lucide-react';
import { taskKey } from '../../../shared/model/task-ref.ts';
import { stepTitle } from '../../../shared/task/view/step-words.ts';
import type { TaskConclusions } from '../../../shared/task/view/task-conclusions.ts';
import { useCanEdit } from '../../core/database.ts';
import { useWords } from '../../core/words.tsx';
import { Button, Segmented } from '../../ui/controls.tsx';
import { IfEditable } from '../../ui/if-editable.tsx';
import { Section } from '../common/section.tsx';
import { StepNamed } from '../common/step-link.tsx';
import { useOpenTask } from '../common/task-store.ts';
import { useBeforeEnd } from '../common/use-moment.ts';
import { AuthorOf, RemovedEntries } from './authorship.tsx';
import { saveEdit, useConclusions } from './edits.ts';
import { Notes, startNote } from './notes.tsx';
import { Proposals } from './proposals.tsx';
import { markRootCause, RootCauseCard } from './root-cause.tsx';
import { RuledFindings } from './ruled-findings.tsx';

const OUTCOMES = ['as-logged', 'right', 'wrong'] as const;

function Outcome({ correct }: Pick<TaskConclusions, 'correct'>) {
  const words = useWords();
  const view = useOpenTask((open) => open.view);
  const canEdit = useCanEdit();
  const logged = view.correct === null ? 'silent' : view.correct ? 'right' : 'wrong';
  return (
    <Section title={words.text('conclusion.outcome')}>
      <fieldset className="outcome-choice" disabled={!canEdit}>
        <Segmented
          label={words.text('conclusion.outcome')}
          value={correct === null ? 'as-logged' : correct ? 'right' : 'wrong'}
          options={OUTCOMES.map((value) => ({ value, label: words.text(`conclusion.${value}`) }))}
          onChange={(chosen) =>
            saveEdit(
              view.task,
              { kind: 'outcome', correct: chosen === 'as-logged' ? null : chosen === 'right' },
              'edit.outcome-set',
            )
          }
        />
      </fieldset>
      <p className="small muted">
        {words.text(correct === null ? `conclusion.log-${logged}` : 'conclusion.overrides')}
      </p>
      <AuthorOf entry="outcome" />
    </Section>
  );
}

function Cause({ rootCause }: Pick<TaskConclusions, 'rootCause'>) {
  const words = useWords();
  const task = useOpenTask(({ view }) => view.task);
  const canEdit = useCanEdit();
  const step = useOpenTask(({ view, selected }) => view.steps[selected]!);
  return (
    <Section title={words.text('cause.title')}>
      {rootCause ? (
        <RootCauseCard task={task} cause={rootCause}>
          <StepNamed {...rootCause} />
        </RootCauseCard>
      ) : (
        <>
          <p className="muted">{words.text('cause.none')}</p>
          {canEdit && step.role !== 'join' && (
            <button type="button" className="link" onClick={() => markRootCause(task, step.id)}>
              {words.text('cause.mark-named', { name: stepTitle(words, step) })}
            </button>
          )}
        </>
      )}
    </Section>
  );
}

/** The task's conclusion at a glance. */
export function ConclusionPanel() {
  const words = useWords();
  const task = useOpenTask(({ view }) => view.task);
  const beforeEnd = useBeforeEnd();
  const { conclusions, error } = useConclusions(task);
  return (
    <aside
      key={taskKey(task)}
      className="inspector conclusion"
      aria-label={words.text('conclusion.title')}
      tabIndex={0}
    >
      {error && (
        <p className="callout" data-tone="danger" role="alert">
          {words.say(error)}
        </p>
      )}
      {conclusions && (
        <>
          {beforeEnd ? (
            <p className="small muted">{words.text('replay.conclusion-later')}</p>
          ) : (
            <>
              {conclusions.proposals.length > 0 && (
                <Section title={words.text('proposal.title')}>
                  <Proposals task={task} conclusions={conclusions} />
                </Section>
              )}
              <Outcome correct={conclusions.correct} />
              <Cause rootCause={conclusions.rootCause} />
            </>
          )}
          <RuledFindings rulings={conclusions.rulings} />
          <Section title={words.text('note.title')}>
            <Notes task={task} notes={conclusions.notes} />
            <IfEditable>
              <Button icon={MessageSquarePlus} onClick={() => startNote(null)}>
                {words.text('note.add-to-task')}
              </Button>
            </IfEditable>
          </Section>
          <RemovedEntries authorship={conclusions.authorship} />
        </>
      )}
    </aside>
  );
}
