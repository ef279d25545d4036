import type { ReactElement } from 'react';
import type { Phrase, PhraseValue } from '../../../shared/analysis/phrase.ts';
import { formatPercent } from '../../../shared/i18n/figures.ts';
import { stepNumber, stepTitle } from '../../../shared/task/view/step-words.ts';
import type { WithStep } from '../../../shared/task/view/task-conclusions.ts';
import { Sentence, useWords } from '../../core/words.tsx';
import { revealStep, useOpenTask } from './task-store.ts';
import { momentOf } from './use-moment.ts';

export function StepLink({ step, children }: { step: number; children?: string }) {
  const words = useWords();
  const view = useOpenTask((task) => task.view.steps[step]);
  const future = useOpenTask((task) => step > momentOf(task).position);
  if (!view) return null;
  // A link rather than a button, so that a long name wraps with its sentence.
  return (
    <a
      className="link"
      href={`#step-${step + 1}`}
      draggable={false}
      onClick={(event) => {
        event.preventDefault();
        revealStep(step);
      }}
    >
      {children ??
        (future
          ? words.text('inspector.number', { number: stepNumber(step) })
          : stepTitle(words, view))}
    </a>
  );
}

/** For a message, whose name tells it from no other. */
export function NumberedLink({ step }: { step: number }) {
  return (
    <StepLink step={step}>
      {useWords().text('difference.step', { number: stepNumber(step) })}
    </StepLink>
  );
}

export function Percent({ share, tone }: { share: number; tone: string }) {
  return (
    <span className="figure toned" data-tone={tone}>
      {formatPercent(useWords(), share)}
    </span>
  );
}

function drawn(value: PhraseValue): string | number | ReactElement {
  if (typeof value !== 'object') return value;
  if ('value' in value)
    return (
      <strong className={value.tone && 'toned'} data-tone={value.tone}>
        {value.value}
      </strong>
    );
  return 'step' in value ? <StepLink step={value.step} /> : <Percent {...value} />;
}

export function PhraseText({ phrase: { key, values } }: { phrase: Phrase }) {
  return (
    <Sentence
      id={key}
      values={Object.fromEntries(
        Object.entries(values).map(([name, value]) => [name, drawn(value)]),
      )}
    />
  );
}

export function OutcomeTag({ correct }: { correct: boolean | null }) {
  const words = useWords();
  if (correct === null) return null;
  return (
    <span className="tag" data-tone={correct ? 'high' : 'danger'}>
      {words.text(correct ? 'outcome.right' : 'outcome.wrong')}
    </span>
  );
}

/** The step that something was recorded on, which the task may have lost since. */
export function StepNamed({ eventId, step }: WithStep & { eventId: string | null }) {
  const words = useWords();
  if (step) return <StepLink step={step.place} />;
  return eventId === null
    ? words.text('note.whole-task')
    : words.text('conclusion.step-gone', { id: eventId });
}
