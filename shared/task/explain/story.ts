import { type Finding, isLaundering } from '../../analysis/finding.ts';
import { isAction } from '../../analysis/steps/labelled-step.ts';
import { levelOf } from '../../analysis/steps/levels.ts';
import { commits, isLookUp } from '../../model/events/event.ts';
import { message } from '../../i18n/message.ts';
import { isAttempt, tellCall } from './calls.ts';
import type { Line } from './explanation.ts';
import { resultOf } from './results.ts';
import { inHundred, type Subject } from './subject.ts';

const STORY_LENGTH = 7;
/** A report tells no more of a story than this. */
export const LONGEST_STORY = 40;
const TOLD_AS = {
  input: 'input',
  retrieval: 'look-up',
  tool: 'look-up',
  reasoning: 'reasoning',
  check: 'input',
  decision: 'decision',
  escalation: 'escalation',
  action: 'action',
  output: 'output',
  outcome: 'input',
} as const;

/** The few steps that mattered. Every step with a finding is told, however many there are. */
export function storyOf(subject: Subject): { story: Line[]; leftOut: number } {
  const { task, chain } = subject;
  const findings = Map.groupBy(task.findings, ({ step }) => step);
  const told = new Set([
    subject.step,
    ...findings.keys(),
    ...task.findings.filter(isLaundering).map(({ source }) => source),
  ]);
  const opening = chain.find((index) => task.steps[index]!.kind === 'input');
  const ranked = chain
    .filter((index) => index !== opening)
    .sort((a, b) => weightOf(subject, b) - weightOf(subject, a) || b - a);
  // One telling of a repeated step is enough, unless it went differently.
  const sortOf = (index: number) =>
    [task.steps[index]!.name, task.steps[index]!.event.agent, task.steps[index]!.cameUpEmpty].join(
      '\n',
    );
  const sorts = new Set([...told].map(sortOf));
  for (const index of ranked) {
    if (told.size >= STORY_LENGTH) break;
    if (sorts.has(sortOf(index))) continue;
    sorts.add(sortOf(index));
    told.add(index);
  }

  return {
    story: [...told]
      .sort((a, b) => a - b)
      .map((index) => tell(subject, index, findings.get(index))),
    leftOut: chain.filter((index) => !told.has(index) && index !== opening).length,
  };
}

function weightOf({ task: { steps, knowledge, settings } }: Subject, index: number): number {
  const { kind, event, cameUpEmpty } = steps[index]!;
  if (kind === 'review' || kind === 'escalation') return 6;
  if (
    commits(kind) ||
    isAction(steps[index]!) ||
    event.writes ||
    event.caveats ||
    levelOf(event.confidence, settings) === 'low'
  )
    return 5;
  if (cameUpEmpty) return 4;
  if (isLookUp(kind) && knowledge.statuses[index]!.includes('new')) return 3;
  return event.confidence === undefined ? Number(kind === 'input') : 2;
}

export function tell(subject: Subject, index: number, findings: Finding[] = []): Line {
  const { kind, event, cameUpEmpty } = subject.task.steps[index]!;
  const result = resultOf(subject, index);
  const tone = findings.some(isLaundering)
    ? 'laundering'
    : findings.length > 0
      ? 'low'
      : cameUpEmpty
        ? 'danger'
        : undefined;
  if (kind === 'review') return { ...tellReview(subject, index), tone };
  if (isAttempt(subject.task.steps[index]!)) {
    const { says, detail, stepId } = tellCall(subject, index);
    const line = {
      says,
      detail,
      stepId,
      tone: event.status === 'ok' && findings.length === 0 ? undefined : (tone ?? 'danger'),
    } as const;
    return withConfidence(line, event.confidence);
  }
  if (event.status !== 'ok')
    return subject.line(
      index,
      result ? 'story.failed' : 'story.failed-silent',
      { result: result ?? '' },
      tone ?? 'danger',
    );
  if (cameUpEmpty) return subject.line(index, 'story.empty', {}, tone);

  const verb = isLookUp(kind) && event.writes ? 'action' : TOLD_AS[kind];
  const line = subject.line(
    index,
    result === undefined ? `story.${verb}-silent` : `story.${verb}`,
    { result: result ?? '' },
    tone,
  );
  return withConfidence(line, event.confidence);
}

function withConfidence(line: Line, confidence: number | undefined): Line {
  if (confidence === undefined) return line;
  return {
    ...line,
    says: message('story.sure', { sentence: line.says, sure: inHundred(confidence) }),
  };
}

export function tellReview(subject: Subject, index: number): Line {
  const { event, cameUpEmpty } = subject.task.steps[index]!;
  const { action, decision } = event.review ?? {};
  if (cameUpEmpty)
    return subject.line(
      index,
      event.status === 'ok' ? 'person.rubber-stamp' : 'person.timeout',
      {},
      'danger',
    );
  if (action === 'approve') return subject.line(index, 'person.approved');
  if (action === 'reject') return subject.line(index, 'person.rejected', {}, 'danger');
  if (decision === undefined)
    return subject.line(
      index,
      action === 'change_decision' ? 'person.changed-silent' : 'person.looked',
    );
  return subject.line(index, action === 'change_decision' ? 'person.changed' : 'person.answered', {
    result: subject.plain.value(decision),
  });
}
