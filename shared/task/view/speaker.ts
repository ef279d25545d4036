import { isBuiltInName } from '../../base/step-names.ts';
import type { StepView } from './task-view.ts';

export type Speaker =
  | 'user'
  | 'system'
  | 'agent'
  | 'thought'
  | 'tool'
  | 'action'
  | 'hand-off'
  | 'failure'
  | 'input'
  | 'person'
  | 'outcome'
  | 'model'
  | 'step';

/** The word beside a turn: who speaks, or what sort of thing happened. */
export function speakerOf(step: StepView): Speaker {
  const { turn } = step;
  if (step.status) return 'failure';
  if (step.action) return 'action';
  if (turn === 'call') return step.effect === 'hand-off' ? 'hand-off' : 'tool';
  if (turn) return turn === 'reply' ? 'agent' : turn;
  if (step.kind === 'input' || step.kind === 'outcome') return step.kind;
  return step.kind === 'review' ? 'person' : step.modelCall ? 'model' : 'step';
}

/** Whether a turn's name says more than its speaker does, as “User message” does not. */
export function namesItself(step: StepView): boolean {
  const speaker = speakerOf(step);
  if (speaker === 'thought') return false;
  return !((speaker === 'user' || speaker === 'agent') && isBuiltInName(step.name));
}
