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
  const tried = callsOf(steps, first).map(({ place }) => place);
  const [worked, failed] = [new Set<number>(), new Set<number>()];
  let firstEnd = Infinity;
  for (const place of tried) {
    const { status, end } = steps[place]!.event;
    (status === 'ok' ? worked : failed).add(place);
    if (status === 'ok' && end) firstEnd = Math.min(firstEnd, end.ms);
  }
  const success = latestUpstream(steps, (_, place) => worked.has(place));
  const failure = latestUpstream(steps, (_, place) => failed.has(place));
  const gap = latestUpstream(steps, isGap);
  return calls.map(({ place, shownAt }) => {
    if (success[place] !== NONE || firstEnd < (steps[place]!.event.start?.ms ?? -Infinity))
      return 'kept';
    if (gap[place] !== NONE) return 'untold';
    const source = failure[place] === NONE ? null : failure[place]!;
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
