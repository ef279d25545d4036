import { lowConfidenceIds, taintedIds } from '../../analysis/analyse.ts';
import { findingMessage } from '../../analysis/finding-message.ts';
import { type Finding, isLaundering, type Rule, type Verdict } from '../../analysis/finding.ts';
import type { Reason } from '../../analysis/laundering/laundering-finding.ts';
import { phraseMessage } from '../../analysis/phrase.ts';
import { severityOf } from '../../analysis/severity.ts';
import { type ItemFacts, itemOf } from '../../analysis/steps/test-item.ts';
import { gistOf } from '../../base/text.ts';
import type { Message } from '../../i18n/message.ts';
import type { Words } from '../../i18n/words.ts';
import { firstOf } from '../../model/events/event.ts';
import type { Ruling } from '../../model/ruling.ts';
import type { TaskRef } from '../../model/task-ref.ts';
import { tooLargeIn } from '../../model/too-large.ts';
import { type ComparedTask, leadingDifferences } from '../../task/differences/comparison.ts';
import type { Difference } from '../../task/differences/difference.ts';
import { differencePhrase } from '../../task/differences/sentences.ts';
import { findSuspects } from '../../task/suspects/suspects.ts';
import { summariseTask } from '../../task/view/summarise.ts';
import { viewTask } from '../../task/view/task-view.ts';

export interface AuditedFinding {
  rule: Rule;
  /** Null for a finding other than laundering. */
  from: number | null;
  to: number | null;
  reason: Reason | null;
  field: string | null;
  resource: string | null;
  eventId: string;
  stepName: string;
  agent: string | null;
  sourceEventId: string | null;
  sourceName: string | null;
  /** Higher is worse. */
  severity: number;
  message: Message;
  /** The name of the last decision, action or output that rests on it. */
  commit: string | null;
  ruling?: Ruling;
}

export interface AuditedDifference extends Pick<
  Difference,
  'against' | 'kind' | 'tool' | 'references' | 'arguments'
> {
  /** Null for a missing call. */
  eventId: string | null;
  message: Message;
  /** Screens show it, and the run did not end well. */
  pressing: boolean;
}

export interface NamedStep {
  id: string;
  name: string;
}

/** What an audit says of one task. Lists are in task order, but for the suspects. */
export interface TaskAudit extends ItemFacts {
  task: TaskRef;
  version: string | null;
  events: number;
  verdict: Verdict;
  statesConfidence: boolean;
  /** Higher is worse. */
  severity: number;
  findings: AuditedFinding[];
  dismissed: AuditedFinding[];
  /** Against the expected actions, then against the item's runs that ended well. */
  differences: AuditedDifference[];
  /** What there was to compare with. */
  comparedWith: { expected: boolean; passing: number };
  tainted: NamedStep[];
  lowConfidence: NamedStep[];
  /** In the order of the Suspects panel. */
  suspects: NamedStep[];
  warnings: Message[];
}

export function auditTask(ref: TaskRef, task: ComparedTask): TaskAudit {
  const { steps, settings } = task;
  const named = steps.map(({ id, name }) => ({ id, name: gistOf(name, 200) }));
  const byId = new Map(named.map((step) => [step.id, step]));
  const pressing = new Set(leadingDifferences(task));
  const audited = (finding: Finding): AuditedFinding => ({
    rule: finding.rule,
    eventId: steps[finding.step]!.id,
    sourceEventId: finding.source === null ? null : steps[finding.source]!.id,
    stepName: named[finding.step]!.name,
    agent: steps[finding.step]!.event.agent ?? null,
    sourceName: finding.source === null ? null : named[finding.source]!.name,
    severity: severityOf(finding, settings),
    message: findingMessage(finding, named),
    ...figuresOf(finding, named),
    ...(finding.ruling && { ruling: finding.ruling }),
  });
  return {
    task: ref,
    version: firstOf(task.events, 'version'),
    ...itemOf(task.events),
    events: task.events.length,
    verdict: task.verdict,
    statesConfidence: steps.some(({ event }) => event.confidence !== undefined),
    severity: summariseTask(task).severity,
    findings: task.findings.map(audited),
    dismissed: task.dismissed.map(audited),
    differences: (task.comparison?.differences ?? []).map((difference) => ({
      against: difference.against,
      kind: difference.kind,
      tool: difference.tool,
      references: difference.references,
      arguments: difference.arguments,
      eventId: difference.step === null ? null : steps[difference.step]!.id,
      message: phraseMessage(differencePhrase(difference), (step) => named[step]!.name),
      pressing: pressing.has(difference),
    })),
    comparedWith: {
      expected: task.comparison?.expected ?? false,
      passing: task.comparison?.passing.length ?? 0,
    },
    tainted: taintedIds(task).map((id) => byId.get(id)!),
    lowConfidence: lowConfidenceIds(task).map((id) => byId.get(id)!),
    suspects: suspectSteps(ref, task).map((step) => named[step]!),
    warnings: task.warnings,
  };
}

function suspectSteps(ref: TaskRef, task: ComparedTask): number[] {
  // Most tasks have nothing to suspect, and need not pay for a view.
  const troubled =
    task.findings.length > 0 ||
    leadingDifferences(task).length > 0 ||
    task.steps.some(({ event, cameUpEmpty }) => cameUpEmpty || event.status !== 'ok');
  return troubled ? findSuspects(viewTask(ref, task)).suspects.map(({ step }) => step) : [];
}

function figuresOf(finding: Finding, named: NamedStep[]) {
  const none = { from: null, to: null, reason: null, commit: null, field: null, resource: null };
  if (!isLaundering(finding))
    return { ...none, field: finding.field ?? null, resource: finding.resource ?? null };
  const { from, to, reason, commit, step } = finding;
  return {
    ...none,
    from,
    to,
    reason,
    commit: commit === null || commit === step ? null : named[commit]!.name,
  };
}

/** A task of `audit --json`. Its keys are a public contract. */
export function auditJson(audit: TaskAudit, words: Words) {
  const { id, namespace } = audit.task;
  const { expected, passing } = audit.comparedWith;
  const tooLarge = tooLargeIn(audit.warnings);
  const findingJson = (finding: AuditedFinding) => ({
    rule: finding.rule,
    event_id: finding.eventId,
    source_event_id: finding.sourceEventId,
    from: finding.from,
    to: finding.to,
    reason: finding.reason,
    ...(finding.field !== null && { field: finding.field }),
    ...(finding.resource !== null && { resource: finding.resource }),
    message: words.say(finding.message),
    ...(finding.ruling && { ruling: finding.ruling }),
  });
  return {
    task_id: id,
    ...(namespace && { namespace }),
    events: audit.events,
    verdict: audit.verdict,
    ...(tooLarge && { too_large: words.say(tooLarge) }),
    findings: audit.findings.map(findingJson),
    ...(audit.dismissed.length > 0 && { dismissed: audit.dismissed.map(findingJson) }),
    differences: audit.differences.map((difference) => ({
      against: difference.against,
      kind: difference.kind,
      event_id: difference.eventId,
      tool: difference.tool,
      references: difference.references,
      arguments: difference.arguments,
      message: words.say(difference.message),
    })),
    ...((expected || passing > 0) && { compared_with: { expected, passing } }),
    tainted: audit.tainted.map((step) => step.id),
    low_confidence: audit.lowConfidence.map((step) => step.id),
    suspects: audit.suspects.map((step) => step.id),
  };
}
