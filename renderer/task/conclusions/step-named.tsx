import type { Placed } from '../../../shared/task/view/task-conclusions.ts';
import { useWords } from '../../core/words.tsx';
import { StepLink } from '../common/step-link.tsx';

/** The step that something was recorded on, which the task may have lost since. */
export function StepNamed({ eventId, step }: Placed & { eventId: string | null }) {
  const words = useWords();
  if (step) return <StepLink step={step.place} />;
  return eventId === null
    ? words.text('note.whole-task')
    : words.text('conclusion.step-gone', { id: eventId });
}
