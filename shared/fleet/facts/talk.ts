import { SCRATCHPAD, turnKindOf } from '../../analysis/steps/speakers.ts';
import { isBuiltInName, STEP_NAMES } from '../../base/step-names.ts';
import type { ShapeStep } from '../../task/view/pipeline-steps.ts';

/** A message, a scratchpad, or what an importer adds around them. */
export function isTalk({ name, kind }: ShapeStep): boolean {
  if (name === STEP_NAMES.calls || name === STEP_NAMES.outcome) return true;
  if (!isBuiltInName(name)) return kind === 'check' && turnKindOf({ name, kind }) === 'thought';
  return !['call', 'other'].includes(turnKindOf({ name, kind }));
}

export function mayNameTalk(name: string): boolean {
  return isBuiltInName(name) || SCRATCHPAD.test(name);
}
