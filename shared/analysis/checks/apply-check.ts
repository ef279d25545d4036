import { gistOf } from '../../base/text.ts';
import type { Check } from '../../model/settings/check.ts';
import { isGap } from '../data-flow/values.ts';
import type { Quotes } from '../steps/found.ts';
import type { LabelledStep } from '../steps/labelled-step.ts';
import { judgeArgument, quoteArgument } from './argument-from.ts';
import type { Answer, Breach, Checked } from './breach.ts';
import { type Call, callsOf, latestUpstream, NONE } from './calls.ts';
import { judgeYes, wordsOfUser } from './needs-yes.ts';

const LONGEST_QUOTE = 120;

/** A call that failed counts too: the agent tried, and only the tool stood in its way. */
export function applyCheck(steps: readonly LabelledStep[], check: Check): Checked {
  const calls = callsOf(steps, check.tool);
  const answers = calls.length === 0 ? [] : judge(steps, calls, check);
  return {
    breaches: answers.filter((answer) => typeof answer === 'object'),
    untold: answers.includes('untold'),
  };
}

function judge(steps: readonly LabelledStep[], calls: Call[], check: Check): Answer[] {
  switch (check.type) {
    case 'needs-yes':
      return judgeYes(steps, calls);
    case 'needs-call':
      return judgeOrder(steps, calls, check.first);
    case 'argument-from':
      return judgeArgument(steps, calls, check);
    case 'at-most':
      return calls.slice(check.calls, check.calls + 1).map(({ shownAt }) => ({
        step: shownAt,
        source: calls[0]!.shownAt,
        variant: 'excess',
        calls: calls.length,
        limit: check.calls,
      }));
    case 'never':
      return calls.map(({ shownAt }) => ({ step: shownAt, source: null, variant: 'forbidden' }));
  }
}

/** “First” is upstream, or ended earlier by the clock. A call made alongside is neither. */
function judgeOrder(steps: readonly LabelledStep[], calls: Call[], first: string): Answer[] {
  const tried = callsOf(steps, first).map(({ index }) => index);
  const [worked, failed] = [new Set<number>(), new Set<number>()];
  let firstEnd = Infinity;
  for (const index of tried) {
    const { status, end } = steps[index]!.event;
    (status === 'ok' ? worked : failed).add(index);
    if (status === 'ok' && end) firstEnd = Math.min(firstEnd, end.ms);
  }
  const success = latestUpstream(steps, (_, index) => worked.has(index));
  const failure = latestUpstream(steps, (_, index) => failed.has(index));
  const gap = latestUpstream(steps, isGap);
  return calls.map(({ index, shownAt }) => {
    if (success[index] !== NONE || firstEnd < (steps[index]!.event.start?.ms ?? -Infinity))
      return 'kept';
    if (gap[index] !== NONE) return 'untold';
    const source = failure[index] === NONE ? null : failure[index]!;
    return { step: shownAt, source, variant: 'unprepared', resource: first };
  });
}

/** `before` is what the check wants, or what the user said; `after` is the argument that broke it. */
export function quoteBreach(
  { variant, source, resource, limit, argument }: Breach,
  steps: readonly LabelledStep[],
): Quotes {
  if (variant === 'unconfirmed') {
    const said = steps[source!]!;
    return { before: gistOf(wordsOfUser(said) ?? said.event.output ?? '', LONGEST_QUOTE) };
  }
  if (variant === 'excess') return { before: String(limit) };
  return {
    ...(resource !== undefined && { before: resource }),
    ...(argument && {
      after: quoteArgument(steps[argument.call]!.event.input ?? '', argument.positions),
    }),
  };
}
