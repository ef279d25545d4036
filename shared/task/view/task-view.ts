import { type AnalysedTask, stateOf } from '../../analysis/analyse.ts';
import { type DataFlow, dataFlowOf, type Use, usesOf } from '../../analysis/data-flow/data-flow.ts';
import type { Finding, StepState, Verdict } from '../../analysis/finding.ts';
import type { Role } from '../../analysis/graph/step.ts';
import { isAnswer, spokenText } from '../../analysis/steps/exchange.ts';
import {
  isAction,
  type LabelledStep,
  relate,
  type ToolEffect,
} from '../../analysis/steps/labelled-step.ts';
import { isConversation, type TurnKind, turnKindOf } from '../../analysis/steps/speakers.ts';
import { gistOf } from '../../base/text.ts';
import type { Message } from '../../i18n/message.ts';
import { isLookUp, type Kind, type LogEvent, type Status } from '../../model/events/event.ts';
import type { Settings } from '../../model/settings/settings.ts';
import type { TaskRef } from '../../model/task-ref.ts';
import type { ComparedTask, Comparison } from '../differences/comparison.ts';
import type { Turn } from '../transcript/turn.ts';
import { keyArguments, summariseResult } from './call-summary.ts';
import { fieldHistories, type FieldHistory } from './field-history.ts';
import { emptyWrappers } from './pipeline-steps.ts';
import { requestOf } from './summary.ts';

/** A step's structure and figures, without its payloads. What does not apply is absent. */
export interface StepView {
  id: string;
  name: string;
  kind: Kind;
  state: StepState;
  parents: number[];
  inferred?: number[];
  role?: Exclude<Role, 'event'>;
  group?: number;
  plumbing?: true;
  agent?: string;
  /** Absent for a step that is no turn of a conversation, and no call. */
  turn?: Exclude<TurnKind, 'other'>;
  effect?: ToolEffect;
  action?: true;
  /** The log names the model that it called. */
  modelCall?: true;
  /** A call's key arguments. */
  arguments?: string;
  /** The start of its output; for a call, a summary of its result. */
  gist?: string;
  /** In place of a gist: how many records a call returned. */
  results?: number;
  /** The data-flow edges into it. */
  uses?: Use[];
  status?: Exclude<Status, 'ok'>;
  /** Epoch milliseconds. */
  time?: number;
  /** When it ended, if that was later. */
  end?: number;
  confidence?: number;
  supported?: number;
  /** The open doubt that limits it. */
  source?: number;
  taintedBy?: number;
  answersLoosely?: number;
  newEvidence?: number;
  /** Why its new evidence may say less than it seems to. */
  evidenceNote?: 'off-topic' | 'unrecorded';
  cameUpEmpty?: true;
  withheld?: LogEvent['withheld'];
  /** Ground truth: for the task on an outcome, else for the step. */
  correct?: boolean;
  caveats?: number;
}

export interface TaskView {
  task: TaskRef;
  /** The start of what it was first asked. */
  request: string | null;
  conversation: boolean;
  /** The last thing that the user was told, pleasantries aside. */
  answer?: number;
  openingTurns?: Turn[];
  /** Whether any step states a confidence. */
  statesConfidence: boolean;
  /** Nearly every step brings evidence, so saying so of one tells nothing. */
  evidenceEverywhere: boolean;
  verdict: Verdict;
  events: number;
  /** In task order. */
  steps: StepView[];
  findings: Finding[];
  dismissed: Finding[];
  correct: boolean | null;
  /** Present for a run of an item, and for one whose log says what was expected. */
  comparison?: Comparison;
  /** The step that the user marked. */
  rootCause?: number;
  fields: FieldHistory[];
  warnings: Message[];
  thresholds: Pick<Settings, 'rise' | 'low' | 'high'>;
}

const MOST_STEPS = 0.8;

export function viewTask(ref: TaskRef, task: ComparedTask, rootCauseId?: string): TaskView {
  const { rise, low, high } = task.settings;
  const wrappers = emptyWrappers(task.steps);
  const flow = dataFlowOf(task.steps);
  const steps = task.steps.map((_, index) => viewStep(task, flow, index, wrappers.has(index)));
  const conversation = isConversation(task.steps);
  const answer = task.steps.findLastIndex((step, index) => !wrappers.has(index) && isAnswer(step));
  const work = steps.filter(({ plumbing, role }) => !plumbing && role !== 'join');
  const view: TaskView = {
    task: ref,
    request: requestOf(task.steps),
    conversation,
    ...(answer >= 0 && { answer }),
    statesConfidence: steps.some(({ confidence }) => confidence !== undefined),
    // In a conversation, every message from the user and every result does.
    evidenceEverywhere:
      conversation ||
      work.filter(({ newEvidence }) => newEvidence).length > MOST_STEPS * work.length,
    verdict: task.verdict,
    events: task.events.length,
    steps,
    findings: task.findings,
    dismissed: task.dismissed,
    correct: task.correct,
    ...(task.comparison && { comparison: task.comparison }),
    fields: fieldHistories(task),
    warnings: task.warnings,
    thresholds: { rise, low, high },
  };
  return withRootCause(view, rootCauseId);
}

export function withRootCause(view: TaskView, stepId: string | undefined): TaskView {
  const rootCause = stepId === undefined ? -1 : view.steps.findIndex(({ id }) => id === stepId);
  return rootCause < 0 ? view : { ...view, rootCause };
}

function viewStep(
  task: AnalysedTask,
  flow: DataFlow,
  index: number,
  saysNothing: boolean,
): StepView {
  const { id, name, kind, parents, inferred, role, group, event, cameUpEmpty } = task.steps[index]!;
  const { source, supported, taintedBy, answersLoosely } = task.judgements[index]!;
  const view: StepView = {
    id,
    name: gistOf(name, 200),
    kind,
    state: stateOf(task, index),
    parents,
  };

  if (inferred.length > 0) view.inferred = inferred;
  if (role !== 'event') view.role = role;
  if (group !== null) view.group = group;
  if (event.plumbing || saysNothing) view.plumbing = true;
  if (event.agent !== undefined) view.agent = gistOf(event.agent, 200);
  if (event.status !== 'ok') view.status = event.status;
  if (event.start) view.time = event.start.ms;
  if (event.start && event.end && event.end.ms > event.start.ms) view.end = event.end.ms;
  if (event.confidence !== undefined) view.confidence = event.confidence;
  if (supported !== null) view.supported = supported;
  if (source !== null) view.source = source;
  if (taintedBy !== null) view.taintedBy = taintedBy;
  if (answersLoosely !== null) view.answersLoosely = answersLoosely;
  if (cameUpEmpty) view.cameUpEmpty = true;
  if (event.withheld) view.withheld = event.withheld;
  if (event.correct !== undefined) view.correct = event.correct;
  if (event.caveats) view.caveats = event.caveats.length;
  noteContent(view, task.steps[index]!, flow, index);
  noteEvidence(view, task, index);
  return view;
}

function noteContent(view: StepView, step: LabelledStep, flow: DataFlow, index: number): void {
  const { kind, effect, event } = step;
  const result = event.output ?? event.review?.decision ?? event.review?.action;
  const turn = turnKindOf(step);
  if (turn !== 'other') view.turn = turn;
  if (effect) view.effect = effect;
  if (event.extra?.model !== undefined) view.modelCall = true;
  if (isAction(step)) view.action = true;
  if (flow.used[index]!.length > 0) view.uses = usesOf(flow, index);
  if ((isLookUp(kind) || kind === 'action') && event.input !== undefined)
    view.arguments = keyArguments(event.input) || undefined;
  if (result === undefined) return;
  if (!isLookUp(kind)) {
    view.gist = view.turn
      ? gistOf(withoutMarkdown(spokenText(result)) ?? result, 120)
      : gistOf(result);
    return;
  }
  const summary = summariseResult(result, event.input, flow.supplied.get(index));
  if ('results' in summary) view.results = summary.results;
  else view.gist = summary.text;
}

function withoutMarkdown(text: string | undefined): string | undefined {
  return text?.slice(0, 1000).replace(/\*\*|^#+ |\[([^[\]]*)\]\([^()]*\)/gm, '$1');
}

function noteEvidence(
  view: StepView,
  { steps, judgements, evidence, knowledge }: AnalysedTask,
  index: number,
): void {
  const fresh = evidence.offers[index]!.filter(
    (_, offer) => knowledge.statuses[index]![offer] === 'new',
  );
  if (fresh.length === 0) return;
  view.newEvidence = fresh.length;

  const { event, kind } = steps[index]!;
  const { source } = judgements[index]!;
  if (
    source !== null &&
    !fresh.some(({ item }) => relate(item.subjects, steps[source]!.subjects))
  ) {
    view.evidenceNote = 'off-topic';
  } else if (kind !== 'review' && !event.evidence && event.output === undefined) {
    view.evidenceNote = 'unrecorded';
  }
}
