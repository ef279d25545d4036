import { ArrowRightToLine, type LucideIcon, Pencil, X } from 'lucide-react';
import { type CSSProperties, memo, type MouseEvent, useState } from 'react';
import type { Finding } from '../../../shared/analysis/finding.ts';
import { shownName } from '../../../shared/i18n/step-names.ts';
import type { Turn } from '../../../shared/task/transcript/turn.ts';
import type { AgentColour } from '../../../shared/task/view/agents.ts';
import { namesItself, type Speaker, speakerOf } from '../../../shared/task/view/speaker.ts';
import { stepNumber, stepTitle } from '../../../shared/task/view/step-words.ts';
import type { TaskConclusions } from '../../../shared/task/view/task-conclusions.ts';
import type { StepView } from '../../../shared/task/view/task-view.ts';
import { useWords } from '../../core/words.tsx';
import { OutcomeTag, Percent } from '../common/step-link.tsx';
import { useOpenTask } from '../common/task-store.ts';
import { FindingCallout } from '../conclusions/finding-callout.tsx';
import { Notes } from '../conclusions/notes.tsx';
import { Proposals } from '../conclusions/proposals.tsx';
import { RootCauseCard } from '../conclusions/root-cause.tsx';
import { StepActions } from '../conclusions/step-conclusions.tsx';
import { TurnContent } from './turn-content.tsx';

const ICONS: Partial<Record<Speaker, LucideIcon>> = {
  action: Pencil,
  'hand-off': ArrowRightToLine,
  failure: X,
};

interface TurnRowProps {
  index: number;
  step: StepView;
  /** Absent until it has been fetched. */
  turn: Turn | undefined;
  selected: boolean;
  running: boolean;
  colour: AgentColour | undefined;
  depth: number;
  findings: Finding[] | undefined;
  conclusions: TaskConclusions | undefined;
  onPick: (index: number) => void;
}

export function FutureTurn({
  index,
  selected,
  onPick,
}: Pick<TurnRowProps, 'index' | 'selected' | 'onPick'>) {
  const text = useWords().text('steps.future');
  return (
    <article
      className="turn"
      aria-label={`${stepNumber(index)} ${text}`}
      aria-current={selected || undefined}
      data-quiet
      onClick={() => onPick(index)}
    >
      <div className="turn-gutter small">
        <span className="turn-number">{stepNumber(index)}</span>
      </div>
      <p className="turn-future small">{text}</p>
    </article>
  );
}

export const TurnRow = memo(function TurnRow(props: TurnRowProps) {
  const {
    index: stepIndex,
    step,
    turn,
    selected,
    running,
    colour,
    depth,
    findings,
    conclusions,
    onPick,
  } = props;
  const words = useWords();
  const task = useOpenTask((open) => open.view.task);
  const [opened, setOpened] = useState(false);

  const speaker = speakerOf(step);
  const Icon = ICONS[speaker];
  const folds = Boolean(step.plumbing ?? turn?.repeats) && !step.status;
  const isNamed = folds || namesItself(step);
  const heading = (
    <>
      {isNamed && <strong>{stepTitle(words, step)}</strong>}
      {step.agent !== undefined && step.agent !== step.name && (colour ?? !isNamed) && (
        <span className="turn-agent">{shownName(words, step.agent)}</span>
      )}
      {step.confidence !== undefined && <Percent share={step.confidence} tone={step.state} />}
      {step.kind === 'outcome' && <OutcomeTag correct={step.correct ?? null} />}
    </>
  );

  const remarks = (
    <>
      {' '}
      {findings?.map((finding, index) => (
        <FindingCallout key={index} finding={finding} />
      ))}
      {conclusions?.rootCause?.eventId === step.id && (
        <RootCauseCard task={task} cause={conclusions.rootCause}>
          {words.text('cause.title')}
        </RootCauseCard>
      )}
      {conclusions && <Proposals task={task} conclusions={conclusions} on={step.id} />}
      {conclusions && <Notes task={task} notes={conclusions.notes} on={step.id} />}
    </>
  );

  function onClick({ target }: MouseEvent): void {
    // A link leads to another step, and must not be undone by selecting this one.
    if (!(target as Element).closest('a')) onPick(stepIndex);
  }

  return (
    <article
      className="turn"
      aria-label={`${stepNumber(stepIndex)} ${stepTitle(words, step)}`}
      aria-current={selected || undefined}
      data-speaker={speaker}
      data-quiet={(folds && !opened) || undefined}
      data-nested={depth > 0 || undefined}
      style={{ '--depth': depth, '--agent': colour && `var(--${colour})` } as CSSProperties}
      onClick={onClick}
    >
      <div className="turn-gutter small">
        <span className="turn-number">{stepNumber(stepIndex)}</span>
        {Icon && <Icon size={12} aria-hidden />}
        <span className="truncate">{words.text(`turn.${speaker}`)}</span>
      </div>
      <div className="turn-body">
        {running ? (
          <p className="turn-heading">
            {heading} <span className="muted">{step.arguments}</span>{' '}
            <em className="muted">{words.text('steps.running')}</em>
          </p>
        ) : (
          <>
            {folds && !opened ? (
              <p className="turn-heading">
                {heading}
                {step.gist !== undefined && (
                  <button type="button" className="link small" onClick={() => setOpened(true)}>
                    {words.text('hidden.show')}
                  </button>
                )}
              </p>
            ) : turn ? (
              <TurnContent index={stepIndex} step={step} first={turn} heading={heading}>
                {remarks}
              </TurnContent>
            ) : (
              <p className="turn-heading turn-waiting muted">
                {heading} {step.gist}
              </p>
            )}
            {(!turn || (folds && !opened)) && remarks}
          </>
        )}
      </div>
      {selected && !running && (
        <div className="turn-actions">
          <StepActions index={stepIndex} />
        </div>
      )}
    </article>
  );
});
