import type { LabelledStep } from '../steps/labelled-step.ts';
import { madeUpNameKey } from '../../i18n/step-names.ts';

/** It stands for earlier steps that the log does not hold. */
export function isGap({ role, name, parents }: LabelledStep): boolean {
  return (
    role === 'placeholder' || (parents.length === 0 && madeUpNameKey(name) === 'chats.step.summary')
  );
}
