import type { Finding } from '../../analysis/finding.ts';
import { type LabelledStep, statesDoubt } from '../../analysis/steps/labelled-step.ts';
import { isConversation } from '../../analysis/steps/speakers.ts';
import { type ComparedTask, leadingDifferences } from '../differences/comparison.ts';
import { ancestorsOf, descendantsOf } from '../../analysis/graph/reach.ts';
import { pipelineIndexes } from '../view/pipeline-steps.ts';
import type { MessageKey } from '../../i18n/catalogue.ts';
import { type Message, message } from '../../i18n/message.ts';
import { isAttempt } from './calls.ts';
import { choicesAmong } from './choices.ts';
import type { Line } from './explanation.ts';
import { PlainWording } from './plain-wording.ts';

/** The decision being explained, with what every part of the explanation needs to know of it. */
export class Subject {
  readonly task: ComparedTask;
  readonly plain: PlainWording;
  /** The task's steps, without internal spans. */
  readonly indexes: readonly number[];
  /** A conversation or a run of tool calls, which is told by what it was asked and what it did. */
  readonly isRun: boolean;
  /** A run with no confidence and no caveat: nothing can be said of its doubts. */
  readonly isBrief: boolean;
  readonly step: number;
  /** It is the tool call with which the run ended, having decided nothing. */
  readonly endsUnanswered: boolean;
  /** The steps that could be explained instead. */
  readonly choices: number[];
  /** It and what it rests on, in task order, without internal spans. */
  readonly chain: number[];
  /** The findings on that chain. */
  readonly findings: Finding[];
  /** What rests on it, split at the first action: until then, a decision has not taken effect. */
  readonly pending: number[];
  readonly later: number[];

  constructor(task: ComparedTask, stepId: string | undefined, rootCauseId?: string) {
    this.task = task;
    this.plain = new PlainWording(task.settings.glossary, task.steps);
    const indexes = pipelineIndexes(task);
    const unassessed = !task.steps.some(statesDoubt);
    this.indexes = indexes;
    this.isRun = isConversation(task.steps) || (unassessed && onlyActs(task.steps));
    this.isBrief = this.isRun && unassessed;
    const { choices, final, lastCall } = choicesAmong(task, indexes, this.isRun);
    this.choices = choices;
    const chosen = task.steps.findIndex(({ id }) => id === stepId);
    const blamed = this.isBrief
      ? choices.find((index) => task.steps[index]!.id === rootCauseId)
      : undefined;
    const [first] = this.isBrief ? leadingDifferences(task) : [];
    const differing = choices.find((index) => index === first?.step);
    this.step = chosen >= 0 ? chosen : (blamed ?? differing ?? final);
    this.endsUnanswered = this.step === lastCall;

    const upstream = ancestorsOf(task.steps, this.step);
    upstream[this.step] = 1;
    this.chain = [...indexes.filter((index) => upstream[index] && index !== this.step), this.step];
    this.findings = task.findings.filter(({ step }) => upstream[step]);

    const downstream = descendantsOf(task.steps, this.step);
    const after = indexes.filter((index) => downstream[index]);
    const acted = after.findIndex((index) => task.steps[index]!.kind === 'action');
    const effective =
      task.steps[this.step]!.kind !== 'decision' ? 0 : acted < 0 ? after.length : acted;
    this.pending = after.slice(0, effective);
    this.later = after.slice(effective);
  }

  indexesWhere(test: (step: LabelledStep) => boolean): number[] {
    return this.indexes.filter((index) => test(this.task.steps[index]!));
  }

  /** A sentence about a step; `{step}` is its name. */
  line(step: number, key: MessageKey, values: Message['values'] = {}, tone?: Line['tone']): Line {
    return {
      says: message(key, { step: this.plain.step(step), ...values }),
      stepId: this.task.steps[step]!.id,
      tone,
    };
  }
}

/** "55 in 100" is understood by more readers than "55%". */
export function inHundred(share: number): Message {
  return message('plain.in-hundred', { count: Math.round(share * 1000) / 10 });
}

/** It changes things through tools, and records no decision of its own. */
function onlyActs(steps: readonly LabelledStep[]): boolean {
  return steps.some(isAttempt) && steps.every(({ kind }) => kind !== 'decision');
}
