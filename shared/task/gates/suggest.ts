import type { AnalysedTask } from '../../analysis/analyse.ts';
import { isLaundering } from '../../analysis/finding.ts';
import { levelOf } from '../../analysis/steps/levels.ts';
import { CHECK_TYPES } from '../../model/settings/check.ts';
import { likelyChecks, type Tool, toolsOf } from './suggest-checks.ts';
import { isConversation } from '../../analysis/steps/speakers.ts';
import { stepsByField } from '../../analysis/steps/fields.ts';
import { FIGURES, type Gate } from './gate.ts';
import { acts, canBeGated } from './readings.ts';
import { isOfUnknownEffect, lastPreventable, tryGate } from './trial.ts';

const MOST_SUGGESTED = 2;
const MOST_SUGGESTED_CHECKS = 3;
const MOST_NAMES = 500;
const NOTCHES = 20;

export interface GateChoices {
  /** Each would have stopped the task. */
  suggested: Gate[];
  /** The kinds of gate to offer, in order. */
  types: Gate['type'][];
  leadsWithChecks: boolean;
  tools: Tool[];
  /** The task’s field names and step names, as they first appear. */
  fields: string[];
  steps: string[];
}

export function gateChoices(task: AnalysedTask): GateChoices {
  const { steps } = task;
  const leadsWithChecks =
    isConversation(steps) && steps.every(({ event }) => event.confidence === undefined);
  const checks = leadsWithChecks ? thatStop(task, likelyChecks(task), MOST_SUGGESTED_CHECKS) : [];
  const fields = [...stepsByField(steps).keys()].slice(0, MOST_NAMES);
  const tools = toolsOf(steps);
  const canFill = {
    field: fields.length > 0,
    margin: steps.some(({ event }) => event.alternatives),
    step: true,
    tier: steps.some(({ riskTier }) => riskTier),
  };
  const names = new Set(steps.filter(canBeGated).map(({ name }) => name));
  return {
    suggested: checks.length > 0 ? checks : thatStop(task, candidates(task), MOST_SUGGESTED),
    types: leadsWithChecks
      ? [
          ...CHECK_TYPES,
          ...(['field', 'margin', 'step', 'tier'] as const).filter((type) => canFill[type]),
        ]
      : ['field', ...FIGURES, 'step', 'tier', ...(tools.length > 0 ? CHECK_TYPES : [])],
    leadsWithChecks,
    tools,
    fields,
    steps: [...names].slice(0, MOST_NAMES),
  };
}

function thatStop(task: AnalysedTask, gates: Iterable<Gate>, most: number): Gate[] {
  const stopping = new Map<string, Gate>();
  for (const gate of gates) {
    if (tryGate(task, gate).result === 'held') stopping.set(JSON.stringify(gate), gate);
    if (stopping.size === most) break;
  }
  return [...stopping.values()];
}

/** The next multiple of 5%. */
function justAbove(confidence: number): number {
  return Math.min(1, (Math.floor(confidence * NOTCHES + 1e-6) + 1) / NOTCHES);
}

/** From the earliest finding of each sort, then from what any log has. */
function* candidates({ findings, steps, settings }: AnalysedTask): Generator<Gate> {
  const others = findings.flatMap((finding) => (isLaundering(finding) ? [] : finding));
  const field = others.find(
    ({ rule }) => rule === 'field-changed' || rule === 'field-dropped',
  )?.field;
  if (field !== undefined) yield { type: 'field', field };

  const laundering = findings.find(isLaundering);
  if (laundering) {
    const { from, step } = laundering;
    const source = steps[laundering.source]!;
    if (from === null) yield { type: 'step', step: source.name };
    else if (from === source.event.confidence)
      yield { type: 'stated', under: justAbove(from), step: source.name };
    else yield { type: 'supported', under: justAbove(from), step: steps[step]!.name };
  }

  const skipped = others.find(({ rule }) => rule === 'gate-skipped');
  if (skipped) yield { type: 'step', step: steps[skipped.step]!.name };

  const loop = others.find(({ rule }) => rule === 'retry-loop');
  if (loop) yield { type: 'step', step: steps[loop.step]!.name };

  const low = steps.find(({ event }) => levelOf(event.confidence, settings) === 'low');
  if (low && !laundering)
    yield { type: 'stated', under: justAbove(low.event.confidence!), step: low.name };

  // Where no step is marked as an action, the last call of unknown effect is the likeliest to have been one.
  const lastTool = steps.some(acts) ? undefined : steps.findLast(isOfUnknownEffect);
  const last = lastTool ?? steps[lastPreventable(steps)];
  if (last) yield { type: 'step', step: last.name };
}
