import type { AnalysedTask } from '../../analysis/analyse.ts';
import { identityOf } from '../../base/identity.ts';
import {
  isAction,
  isCountingReview,
  type LabelledStep,
} from '../../analysis/steps/labelled-step.ts';
import { difference } from '../../analysis/steps/levels.ts';
import { fieldChanged } from '../../analysis/rules/field-changed.ts';
import { fieldDropped } from '../../analysis/rules/field-dropped.ts';
import { applyRules } from '../../analysis/rules/index.ts';
import { applyCheck } from '../../analysis/checks/apply-check.ts';
import type { Breach } from '../../analysis/checks/breach.ts';
import type { Check } from '../../model/settings/check.ts';
import { type LogEvent, RISK_TIERS } from '../../model/events/event.ts';
import { fieldOf, watchedFields } from '../../analysis/steps/fields.ts';
import { type Figure, type Gate, isCheck } from './gate.ts';

/** What a gate sees at one step. It does not depend on the gate’s threshold. */
export interface Reading {
  step: number;
  /** A figure; for a gate without a threshold, `TRIGGERED` or `CLEAR`. */
  value: number;
  changed?: string;
  dropped?: string;
  breach?: Breach['variant'];
}

export const TRIGGERED = 0;
export const CLEAR = 1;

export function triggers(gate: Gate, value: number): boolean {
  return 'under' in gate ? difference(value, gate.under) < 0 : value === TRIGGERED;
}

export function acts(step: LabelledStep): boolean {
  return isAction(step) || step.kind === 'action' || step.event.writes !== undefined;
}

/** A step of the agent’s own, where a gate could stand. */
export function canBeGated({ kind, role, echo }: LabelledStep): boolean {
  return (
    kind !== 'review' && kind !== 'outcome' && !echo && role !== 'join' && role !== 'placeholder'
  );
}

/** In task order. A step that records nothing for the gate gives no reading. */
export function readingsOf(task: AnalysedTask, gate: Gate): Reading[] {
  if (gate.type === 'field') return fieldReadings(task, gate.field);
  const { steps } = task;
  if (isCheck(gate)) return checkReadings(steps, gate);
  const reviewed = 'under' in gate ? undefined : reviewedSteps(steps);
  const readings: Reading[] = [];
  steps.forEach((at, step) => {
    if (!canBeGated(at)) return;
    if (gate.type === 'tier') {
      if (!at.riskTier) return;
      const risky = RISK_TIERS.indexOf(at.riskTier) >= RISK_TIERS.indexOf(gate.tier);
      readings.push({ step, value: risky && !reviewed![step] ? TRIGGERED : CLEAR });
    } else if (gate.type === 'step') {
      // The log does say that a task never came to the step, so such a task passes.
      readings.push({ step, value: at.name === gate.step && !reviewed![step] ? TRIGGERED : CLEAR });
    } else if (gate.step === undefined || gate.step === at.name) {
      const value = figureAt(task, step, gate.type);
      if (value !== undefined) readings.push({ step, value });
    }
  });
  return readings;
}

/** A task that never calls the tool passes. One call that cannot be judged keeps it from passing. */
function checkReadings(steps: readonly LabelledStep[], check: Check): Reading[] {
  const { breaches, untold } = applyCheck(steps, check);
  if (breaches.length > 0)
    return breaches.map(({ step, variant }) => ({ step, value: TRIGGERED, breach: variant }));
  const step = steps.findIndex(canBeGated);
  return untold || step < 0 ? [] : [{ step, value: CLEAR }];
}

export function figureAt({ steps, judgements }: AnalysedTask, step: number, figure: Figure) {
  if (figure === 'supported') return judgements[step]!.supported ?? undefined;
  const { event } = steps[step]!;
  return figure === 'stated' ? event.confidence : marginOf(event);
}

/** Negative when the step chose an answer that it rated below another. */
function marginOf({ alternatives, output, confidence }: LogEvent): number | undefined {
  if (!alternatives) return undefined;
  const ranked = alternatives.toSorted((a, b) => b.confidence - a.confidence);
  const answer = output === undefined ? undefined : identityOf(output);
  const chosen =
    ranked.find(({ label }) => identityOf(label) === answer) ??
    ranked.find((option) => option.confidence === confidence);
  // Some logs list only the answers that were not chosen.
  const own = chosen?.confidence ?? confidence;
  const rival = ranked.find((option) => option !== chosen);
  return own === undefined || !rival ? undefined : difference(own, rival.confidence);
}

/** Findings are made afresh: a gate knows nothing of dismissals, and watches the field it names. */
function fieldReadings({ steps, settings }: AnalysedTask, named: string | undefined): Reading[] {
  const watching = named === undefined ? settings : { ...settings, watch: [named], unwatch: [] };
  const fields = named === undefined ? [...watchedFields(steps, settings)] : [named];
  const findings = applyRules({ steps, settings: watching }, [fieldChanged, fieldDropped]);
  const own = findings.filter(({ field }) => named === undefined || field === named);
  return readFields(steps, fields, own);
}

/** `findings` are the changes and drops of those fields. */
export function readFields(
  steps: readonly LabelledStep[],
  fields: string[],
  findings: { rule: string; step: number; field?: string }[],
): Reading[] {
  const first = steps.findIndex(
    (step) => step.event.fields && fields.some((field) => fieldOf(step, field) !== undefined),
  );
  if (first < 0) return [];

  const tripped = new Map<number, Reading>();
  for (const { rule, step, field } of findings) {
    if (tripped.has(step)) continue;
    const what = rule === 'field-changed' ? { changed: field } : { dropped: field };
    tripped.set(step, { step, value: TRIGGERED, ...what });
  }
  // A field recorded only once cannot be seen to change, or to stay the same.
  const readings: Reading[] = [];
  steps.forEach((at, step) => {
    if (step <= first || !at.event.fields || !canBeGated(at)) return;
    if (tripped.has(step) || fields.some((field) => fieldOf(at, field) !== undefined))
      readings.push(tripped.get(step) ?? { step, value: CLEAR });
  });
  return readings;
}

/**
 * By step: 1 where the log already has the review that a gate would ask for. That is, for an
 * action, since the last decision or action; for any other step, before any action that rests on it.
 */
export function reviewedSteps(steps: readonly LabelledStep[]): Uint8Array {
  const seenLater = new Uint8Array(steps.length);
  const actedOn = new Uint8Array(steps.length);
  for (let index = steps.length - 1; index >= 0; index--) {
    const step = steps[index]!;
    for (const parent of step.parents) {
      if (seenLater[index] || (step.kind === 'review' && !step.cameUpEmpty)) seenLater[parent] = 1;
      if (!isCountingReview(step) && (acts(step) || actedOn[index])) actedOn[parent] = 1;
    }
  }
  const approved = new Uint8Array(steps.length);
  const reviewed = new Uint8Array(steps.length);
  steps.forEach((step, index) => {
    const approvedUpstream = step.parents.some((parent) => approved[parent]);
    const lapses = step.kind === 'decision' || step.kind === 'review' || acts(step);
    approved[index] = Number(isCountingReview(step) || (approvedUpstream && !lapses));
    reviewed[index] = Number(acts(step) ? approvedUpstream : seenLater[index] && !actedOn[index]);
  });
  return reviewed;
}
