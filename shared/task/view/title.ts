import { isRequest, spokenText, withoutLeadingNotes } from '../../analysis/steps/exchange.ts';
import type { LabelledStep } from '../../analysis/steps/labelled-step.ts';
import { gistOf } from '../../base/text.ts';

const LONGEST = 160;

function firstWords(inputs: Iterable<LabelledStep>): string | undefined {
  for (const { event } of inputs) {
    const text = spokenText(event.output);
    const typed = text === undefined ? event.output! : withoutLeadingNotes(text.slice(0, 20_000));
    if (typed !== '') return gistOf(typed, LONGEST);
  }
  return undefined;
}

/** The start of what the task was first asked. A bare greeting counts only if nothing follows it. */
export function requestOf(steps: readonly LabelledStep[]): string | null {
  const inputs = steps.filter(
    ({ kind, event }) => kind === 'input' && !event.plumbing && event.output !== undefined,
  );
  return firstWords(inputs.values().filter(isRequest)) ?? firstWords(inputs) ?? null;
}

/** A task goes by its request, unless that is data, and its id is one that a person gave. */
export function taskTitle(id: string, request: string | null): string {
  if (!request) return id;
  return /^[[{]\s*["[{]/.test(request) && !/[0-9a-f]{16}|[0-9a-f]{8}(-[0-9a-f]{4}){3}/i.test(id)
    ? id
    : request;
}
