import type { AnalysedTask } from '../../analysis/analyse.ts';
import { identityOf } from '../../base/identity.ts';
import type { LabelledStep } from '../../analysis/steps/labelled-step.ts';
import { turnKindOf } from '../../analysis/steps/speakers.ts';
import { isLookUp } from '../../model/events/event.ts';
import { isJsonObject } from '../../base/json.ts';
import { type AgentRefusal, refusalIn } from './refusals.ts';
import { wordsIn } from '../../base/text.ts';

/** Up to this many words, a model's output is a label, and another label is another decision. */
const LABEL_WORDS = 3;

export interface RunStep {
  step: LabelledStep;
  index: number;
  /** It only says something, in free text. */
  isMessage: boolean;
  /** Where an agent's message turns something down. */
  refusal: AgentRefusal | undefined;
  /** Equal for steps with the same name and arguments or, where there are none, the same output. */
  signature: string;
  /** Equal for calls with the same name and result. */
  result: string | undefined;
  /** Equal for steps that run in parallel. */
  stretch: number;
}

function isMessage({ kind, event: { input, output } }: LabelledStep): boolean {
  if (typeof output !== 'string') return false;
  if (kind === 'input') return true;
  // A scratchpad gives back what it was given.
  if (kind === 'check') return isJsonObject(input) && Object.values(input).includes(output);
  return (
    (kind === 'reasoning' || kind === 'output') &&
    wordsIn(output.slice(0, 200)).length > LABEL_WORDS
  );
}

/** Task order, except that neighbours with the same parents are sorted: their order means nothing. */
export function* runSteps({ steps }: AnalysedTask): Generator<void, RunStep[]> {
  const stretches: RunStep[][] = [];
  let sharedParents = '';
  for (const [index, step] of steps.entries()) {
    if (step.role === 'join') continue;
    const { input, output } = step.event;
    const content = identityOf(input ?? output ?? null);
    const parents = step.parents.toSorted((a, b) => a - b).join();
    if (parents === '' || parents !== sharedParents) stretches.push([]);
    sharedParents = parents;
    const signature = `${step.name}\0${content}`;
    const answered = isLookUp(step.kind) && output !== undefined;
    const result = answered ? `${step.name}\0${identityOf(output)}` : undefined;
    const stretch = stretches.length;
    const says = isMessage(step);
    const byAgent =
      (step.kind === 'output' || step.kind === 'reasoning') &&
      !step.event.plumbing &&
      turnKindOf(step) !== 'thought';
    const refusal = says && byAgent ? refusalIn(output as string) : undefined;
    stretches.at(-1)!.push({ step, index, isMessage: says, refusal, signature, result, stretch });
    yield;
  }
  return stretches.flatMap((parallel) =>
    parallel.sort((a, b) => Number(a.signature > b.signature) - Number(a.signature < b.signature)),
  );
}
