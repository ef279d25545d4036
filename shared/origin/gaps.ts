import type { LabelledStep } from '../analysis/labelled-step.ts';
import { madeUpNameKey } from '../wording/step-names.ts';

/** It stands for earlier steps that the log does not hold. */
export function isGap({ role, name }: LabelledStep): boolean {
  return role === 'placeholder' || madeUpNameKey(name) === 'chats.step.summary';
}
