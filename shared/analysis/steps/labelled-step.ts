import { effectOfName, hintedEffect, isHandOffName } from '../../model/events/effect.ts';
import {
  commits,
  type Effect,
  isLookUp,
  type Kind,
  type LogEvent,
  type RiskTier,
} from '../../model/events/event.ts';
import type { Step } from '../graph/step.ts';
import type { Settings } from '../../model/settings/settings.ts';
import { isEmptyOutput } from '../../base/identity.ts';

const RUBBER_STAMP_SECONDS = 3;

export type ToolEffect = Effect | 'hand-off';

/** A step as the rules see it: the log's word, unless the settings label its name otherwise. */
export interface LabelledStep extends Step {
  /** The event's name, else its id. */
  name: string;
  kind: Kind;
  /** Of a tool: the settings' label, else the log's word, else what its name says. */
  effect: ToolEffect | undefined;
  /** The settings or the event say that it writes. The laundering rules go by this, not by `effect`. */
  isWrite: boolean;
  /** Sorted and distinct; empty when it names none. */
  subjects: readonly string[];
  /** Equal for steps with the same subjects, and empty for a step that names none. */
  subjectKey: string;
  riskTier: RiskTier | undefined;
  cameUpEmpty: boolean;
  /** A write or hand-off that worked and returned nothing. It was not looking, so it did not fail. */
  emptyReceipt: boolean;
}

const NO_SUBJECTS: readonly string[] = [];

export function subjectsOf(about: readonly string[] | undefined): readonly string[] {
  if (!about?.length) return NO_SUBJECTS;
  return about.length === 1 ? about : [...new Set(about)].sort();
}

export function relate(a: readonly string[], b: readonly string[]): boolean {
  return a.length === 0 || b.length === 0 || a.some((subject) => b.includes(subject));
}

export function labelStep(step: Step, settings: Settings): LabelledStep {
  const { id, event, role, parents, inferred, group, echo } = step;
  const name = event.name ?? event.id;
  const label =
    role !== 'placeholder' && Object.hasOwn(settings.steps, name)
      ? settings.steps[name]
      : undefined;
  const kind = label?.kind ?? event.kind;
  const subjects = subjectsOf(label?.about ?? event.about);
  const effect = kind === 'tool' ? (label?.effect ?? effectOf(event)) : undefined;
  const empty = isEmpty(kind, event);
  const emptyReceipt =
    empty && event.status === 'ok' && (effect === 'write' || effect === 'hand-off');
  return {
    id,
    event,
    role,
    parents,
    inferred,
    group,
    echo,
    name,
    kind,
    effect,
    isWrite: kind === 'tool' && (label?.effect ?? event.effect) === 'write',
    subjects,
    subjectKey: subjects.length === 0 ? '' : `\0${subjects.join('\0')}`,
    riskTier: label?.risk_tier ?? event.riskTier,
    cameUpEmpty: empty && !emptyReceipt,
    emptyReceipt,
  };
}

function effectOf({ effect, extra, writes, name = '' }: LogEvent): ToolEffect | undefined {
  return (
    effect ??
    hintedEffect(extra) ??
    (writes && 'write') ??
    effectOfName(name) ??
    (isHandOffName(name) ? 'hand-off' : undefined)
  );
}

/** What a person means by “what did it do?”. A wrapper that repeats the call inside it did nothing. */
export function isAction({ kind, effect, event, echo }: LabelledStep): boolean {
  return event.status === 'ok' && (kind === 'action' || (effect === 'write' && !echo));
}

/** A decision, action or output, or a write that worked. */
export function isCommit({ kind, isWrite, event }: LabelledStep): boolean {
  return commits(kind) || (isWrite && event.status === 'ok');
}

export function statesDoubt({ event }: LabelledStep): boolean {
  return event.confidence !== undefined || Boolean(event.caveats?.length);
}

/** “Came up empty” as the laundering rules mean it, which takes in an empty receipt. */
export function gaveNothing({ cameUpEmpty, emptyReceipt }: LabelledStep): boolean {
  return cameUpEmpty || emptyReceipt;
}

function isEmpty(kind: Kind, event: LogEvent): boolean {
  if (kind === 'review') return event.status !== 'ok' || isRubberStamp(event);
  if (kind !== 'input' && !isLookUp(kind)) return false;
  return event.status !== 'ok' || (!event.evidence?.length && isEmptyOutput(event.output));
}

/** Times that run backwards, or are equal and given only to the minute, say nothing of the length. */
export function reviewSeconds({ review, start, end }: LogEvent): number | undefined {
  if (review?.seconds !== undefined || !start || !end) return review?.seconds;
  const tooCoarse = end.ms === start.ms && start.ms % 60_000 === 0;
  return end.ms < start.ms || tooCoarse ? undefined : (end.ms - start.ms) / 1000;
}

function isRubberStamp(event: LogEvent): boolean {
  return (
    event.review?.action === 'approve' && (reviewSeconds(event) ?? Infinity) < RUBBER_STAMP_SECONDS
  );
}

export function isRejection({ kind, event }: LabelledStep): boolean {
  return kind === 'review' && event.review?.action === 'reject';
}

/** A review that neither came up empty nor said no. */
export function isCountingReview(step: LabelledStep): boolean {
  return step.kind === 'review' && !step.cameUpEmpty && !isRejection(step);
}
