import { identityOf } from '../../base/identity.ts';
import type { Json } from '../../base/json.ts';
import { listAt } from '../../base/maps.ts';
import { gistOf } from '../../base/text.ts';
import type { Settings } from '../../model/settings/settings.ts';
import type { LabelledStep } from './labelled-step.ts';

/** Undefined when the step does not hold the field. Null is a value. */
export function fieldOf({ event: { fields } }: LabelledStep, name: string): Json | undefined {
  return fields && Object.hasOwn(fields, name) ? fields[name] : undefined;
}

export function sameValue(a: Json | undefined, b: Json | undefined): boolean {
  return a === b || (a !== undefined && b !== undefined && identityOf(a) === identityOf(b));
}

/** The steps that hold each field, in task order. */
export function stepsByField(steps: readonly LabelledStep[]): Map<string, number[]> {
  const carriers = new Map<string, number[]>();
  steps.forEach(({ event: { fields } }, index) => {
    if (fields) for (const name of Object.keys(fields)) listAt(carriers, name).push(index);
  });
  return carriers;
}

export function watchedFields(
  steps: readonly LabelledStep[],
  { watch, unwatch }: Settings,
): Set<string> {
  const watched = new Set(watch);
  for (const { kind, subjects, event } of steps) {
    if (kind === 'input' && event.fields)
      for (const name of Object.keys(event.fields)) watched.add(name);
    for (const name of subjects) watched.add(name);
    for (const name of event.lowConfidenceFields ?? []) watched.add(name);
  }
  for (const name of unwatch) watched.delete(name);
  return watched;
}

export function stepsWithFields(steps: readonly LabelledStep[]): number[] {
  const indexes: number[] = [];
  steps.forEach(({ event }, index) => event.fields && indexes.push(index));
  return indexes;
}

export function quoteField(step: LabelledStep, field: string): string {
  return gistOf(fieldOf(step, field) ?? null);
}
