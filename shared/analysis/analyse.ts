import type { Message } from '../i18n/message.ts';
import type { LogEvent } from '../model/events/event.ts';
import { isDismissed } from '../model/ruling.ts';
import type { Settings } from '../model/settings/settings.ts';
import { type Conclusions, NO_CONCLUSIONS, ruleOn } from './conclusions.ts';
import {
  type Finding,
  isLaundering,
  type OtherFinding,
  type StepState,
  type Verdict,
} from './finding.ts';
import { buildGraph } from './graph/build-graph.ts';
import { collectItems, type TaskItems } from './laundering/items.ts';
import { Knowledge } from './laundering/knowledge.ts';
import { judgeLaundering, type Judgement } from './laundering/laundering.ts';
import { findNudges } from './laundering/nudges.ts';
import { applyRules } from './rules/index.ts';
import { type LabelledStep, labelStep } from './steps/labelled-step.ts';
import { levelOf } from './steps/levels.ts';
import { outcomeOf } from './steps/outcome.ts';

/** Raise it with any change that could alter a stored result; workspaces then re-analyse. */
export const RULES_VERSION = 3;

export interface AnalysedTask {
  /** As the importers gave them, in file order. */
  events: readonly LogEvent[];
  settings: Settings;
  /** In task order. Everything else names a step by its index here. */
  steps: LabelledStep[];
  /** By step. */
  judgements: Judgement[];
  evidence: TaskItems;
  knowledge: Knowledge;
  /** In task order. */
  findings: Finding[];
  /** Findings that the user dismissed. They, and their taint, count nowhere. */
  dismissed: Finding[];
  /** Whether the task ended well: the user's word, else its last outcome's, else unknown. */
  correct: boolean | null;
  verdict: Verdict;
  warnings: Message[];
}

export function analyseTask(
  events: readonly LogEvent[],
  settings: Settings,
  warnings: Message[] = [],
  conclusions: Conclusions = NO_CONCLUSIONS,
): AnalysedTask {
  const graph = buildGraph(events);
  const steps = graph.steps.map((step) => labelStep(step, settings));
  const nudges = findNudges(steps);
  const evidence = collectItems(steps, settings.evidence, nudges);
  const knowledge = new Knowledge(steps, evidence);
  const applyRuling = ruleOn(conclusions, steps);
  const { judgements, findings: laundering } = judgeLaundering(
    steps,
    knowledge,
    nudges,
    settings,
    applyRuling,
  );
  const others: OtherFinding[] = applyRules({ steps, settings });
  others.forEach(applyRuling);
  const all = [...laundering, ...others].sort((a, b) => a.step - b.step);
  const findings = all.filter((finding) => !isDismissed(finding));
  const verdict = findings.some(isLaundering)
    ? 'laundered'
    : judgements.some(({ assessable }) => assessable)
      ? 'none-found'
      : 'not-assessable';
  return {
    events,
    settings,
    steps,
    judgements,
    evidence,
    knowledge,
    findings,
    dismissed: all.filter(isDismissed),
    correct: conclusions.correct ?? outcomeOf(steps, settings.outcome),
    verdict,
    warnings: [...warnings, ...graph.warnings],
  };
}

export function stateOf({ steps, judgements, settings }: AnalysedTask, step: number): StepState {
  const { finding, taintedBy } = judgements[step]!;
  if (finding) return 'laundering';
  return taintedBy === null ? levelOf(steps[step]!.event.confidence, settings) : 'tainted';
}

/** Ids in task order. */
export function taintedIds({ steps, judgements }: AnalysedTask): string[] {
  return steps
    .filter((step, index) => step.role !== 'join' && judgements[index]!.taintedBy !== null)
    .map(({ id }) => id);
}

/** Ids in task order. */
export function lowConfidenceIds({ steps, settings }: AnalysedTask): string[] {
  return steps
    .filter(({ event }) => levelOf(event.confidence, settings) === 'low')
    .map(({ id }) => id);
}
