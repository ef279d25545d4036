import type { AnalysedTask } from '../../analysis/analyse.ts';
import { canBeOpen } from '../../analysis/laundering/doubts.ts';
import { textsOfIds } from '../../analysis/laundering/items.ts';
import type { ItemStatus } from '../../analysis/laundering/knowledge.ts';
import { isCommit } from '../../analysis/steps/labelled-step.ts';
import { identityOf } from '../../base/identity.ts';
import { gistOf } from '../../base/text.ts';
import type { Alternative, Citation, LogEvent, RiskTier } from '../../model/events/event.ts';
import { isDone, type Moment } from './moment.ts';

export interface EvidenceLine {
  id?: string;
  /** Absent when the log gives none, as for a result that it did not record. */
  text?: string;
  /** The step's own result, rather than something it cites. */
  own?: true;
  about: readonly string[];
  /** `ignored`: listed by a step that can bring nothing, such as a failed look-up. */
  status: ItemStatus | 'ignored';
}

/** What an open ancestor said against its own answer, and this step no longer says. */
export interface LostDoubts {
  step: number;
  caveats: string[];
  counterEvidence: string[];
}

export interface StepDetail {
  id: string;
  event: LogEvent;
  subjects: readonly string[];
  riskTier?: RiskTier;
  evidence: EvidenceLine[];
  counterEvidence: string[];
  /** The label among its own alternatives that it went with. */
  chosen?: string;
  /** The doubt that limits it, with the label that this step went on with. */
  handed?: { step: number; belief: number; alternatives: Alternative[]; chosen?: string };
  lost: LostDoubts[];
}

/** Before the end of a replay, a citation has only a text that was given by then. */
function withTextsAt(task: AnalysedTask, moment: Moment): AnalysedTask {
  const textsById = textsOfIds(task.steps.filter((_, index) => isDone(moment, index)));
  return { ...task, evidence: { ...task.evidence, textsById } };
}

/** With a moment, it leaves out what was learnt later, such as whether the step was right. */
export function describeStep(
  whole: AnalysedTask,
  stepId: string,
  moment?: Moment,
): StepDetail | null {
  const task = moment ? withTextsAt(whole, moment) : whole;
  const index = task.steps.findIndex(({ id }) => id === stepId);
  const step = task.steps[index];
  if (!step) return null;

  const { event, subjects, riskTier } = step;
  const { source, ceiling } = task.judgements[index]!;
  const detail: StepDetail = {
    id: stepId,
    event: moment && step.kind !== 'outcome' ? { ...event, correct: undefined } : event,
    subjects,
    riskTier,
    evidence: evidenceLines(task, index),
    counterEvidence: textsOf(task, event.counterEvidence),
    chosen: labelMatching(event, event.alternatives),
    lost: lostAt(task, index),
  };
  if (source !== null && ceiling !== null) {
    const doubt = task.steps[source]!.event;
    const { alternatives = [] } = doubt;
    const chosen = labelMatching(event, alternatives) ?? labelMatching(doubt, alternatives);
    detail.handed = { step: source, belief: ceiling, alternatives, chosen };
  }
  return detail;
}

export function labelMatching(
  { output }: LogEvent,
  alternatives: Alternative[] | undefined,
): string | undefined {
  if (output === undefined || !alternatives?.length) return undefined;
  const identity = identityOf(output);
  return alternatives.find(({ label }) => identityOf(label) === identity)?.label;
}

function textOf(task: AnalysedTask, { id, text }: Citation): string | undefined {
  return text ?? (id === undefined ? undefined : task.evidence.textsById.get(id));
}

export function textsOf(task: AnalysedTask, citations: Citation[] = []): string[] {
  return citations.map((citation) => textOf(task, citation) ?? citation.id ?? '');
}

export function evidenceLines(task: AnalysedTask, index: number): EvidenceLine[] {
  const { event } = task.steps[index]!;
  const offers = task.evidence.offers[index]!;
  if (offers.length === 0) {
    return (event.evidence ?? []).map((citation) => ({
      id: citation.id,
      text: textOf(task, citation),
      about: citation.about ?? [],
      status: 'ignored',
    }));
  }
  return offers.map(({ item, citation }, offer): EvidenceLine => {
    const line = { about: item.subjects, status: task.knowledge.statuses[index]![offer]! };
    if (citation) return { ...line, id: citation.id, text: textOf(task, citation) };
    const result = event.output ?? event.review?.decision ?? event.review?.action;
    return { ...line, own: true, text: result === undefined ? undefined : gistOf(result, 240) };
  });
}

/** From open parents, and at a flagged step also from its source, however far back that is. */
function lostAt(task: AnalysedTask, index: number): LostDoubts[] {
  const step = task.steps[index]!;
  const { event, parents, kind } = step;
  const { finding, caveatSource } = task.judgements[index]!;
  if (kind !== 'reasoning' && !finding && !isCommit(step)) return [];

  const kept = new Set(
    [...(event.caveats ?? []), ...textsOf(task, event.counterEvidence)].map(identityOf),
  );
  const gone = (texts: string[]) => texts.filter((text) => !kept.has(identityOf(text)));
  const upstream = new Set(
    finding ? [finding.source, caveatSource ?? finding.source, ...parents] : parents,
  );
  return [...upstream]
    .filter((step) => canBeOpen(task.steps[step]!) && !task.knowledge.answers(step, index))
    .map((step) => {
      const { caveats = [], counterEvidence } = task.steps[step]!.event;
      return {
        step,
        caveats: gone(caveats),
        counterEvidence: gone(textsOf(task, counterEvidence)),
      };
    })
    .filter(({ caveats, counterEvidence }) => caveats.length + counterEvidence.length > 0);
}

const LONGEST_STRUCTURED = 1_000_000;

/**
 * Gives a huge input or output as indented text. The page's thread takes in one long string at
 * the speed of a copy, but would stall on rebuilding a million objects and laying them out again.
 */
export function withBigPayloadsAsText(event: LogEvent): LogEvent {
  const sent = { ...event };
  for (const part of ['input', 'output'] as const) {
    if (typeof event[part] !== 'object') continue;
    const text = JSON.stringify(event[part], null, 2);
    if (text.length > LONGEST_STRUCTURED) sent[part] = text;
  }
  return sent;
}
