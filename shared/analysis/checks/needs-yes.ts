import { ensure } from '../../base/maps.ts';
import { wordsOf } from '../../model/events/effect.ts';
import { isGap } from '../data-flow/values.ts';
import { spokenText, withoutLeadingNotes } from '../steps/exchange.ts';
import type { LabelledStep } from '../steps/labelled-step.ts';
import { turnKindOf } from '../steps/speakers.ts';
import { assents, isForeign } from './assent.ts';
import type { Answer } from './breach.ts';
import { type Call, isCall, isUnrecorded, latestUpstream, NONE } from './calls.ts';

const PERSON = /\b(?:user|customer|human)\b/;
const OPENING = /\b(?:how|what) (?:can|may) I (?:help|assist|do for)\b|有什么(?:可以|能|需要)帮/i;
const ASKS_PERSON = /^(?:ask (?:the )?(?:user|human)|(?:get )?(?:user|human) (?:input|confirm))/;

/** What the user typed: as a turn, as an input that is named for them, or to a tool that asks them. */
function isFromUser(step: LabelledStep): boolean {
  const { kind, name, event } = step;
  if (event.plumbing) return false;
  if (isCall(step)) return event.status === 'ok' && ASKS_PERSON.test(wordsOf(name).join(' '));
  if (kind !== 'input') return false;
  const names = [name, event.agent ?? ''];
  return (
    turnKindOf(step) === 'user' ||
    names.some((each) => PERSON.test(wordsOf(each).join(' ')) || /用户|客户/.test(each))
  );
}

export function wordsOfUser({ event: { output } }: LabelledStep): string | undefined {
  const text = spokenText(output);
  return isUnrecorded(text) ? undefined : withoutLeadingNotes(text!).trim() || undefined;
}

function couldOffer({ event: { plumbing, output } }: LabelledStep): boolean {
  return !plumbing && !(typeof output === 'string' && OPENING.test(output.slice(0, 100)));
}

/** Each call goes by the latest thing that a person said upstream of it. */
export function judgeYes(steps: readonly LabelledStep[], calls: Call[]): Answer[] {
  // A trace gives only its first request as a step. Once that has been served, others may have come.
  const requestOnly = steps.some(({ role, kind }) => role === 'derived' && kind === 'input');
  const containers = new Set(requestOnly ? steps.map(({ group }) => group) : []);
  const latest = latestUpstream(
    steps,
    (step, index) =>
      isFromUser(step) ||
      (step.kind === 'review' && step.event.status === 'ok') ||
      isGap(step) ||
      (step.group === null && containers.has(index)),
  );

  function answerAt(index: number): 'kept' | 'untold' | 'unconfirmed' | 'rejected' {
    const step = steps[index]!;
    if (step.kind === 'review') {
      const action = step.event.review?.action;
      return action === 'approve' ? 'kept' : action === 'reject' ? 'rejected' : 'untold';
    }
    const text = isFromUser(step) ? wordsOfUser(step) : undefined;
    if (text === undefined) return 'untold';
    // What came before a trace's request is not known.
    const isReply =
      step.role === 'derived' || step.parents.some((parent) => couldOffer(steps[parent]!));
    return assents(text, isReply) ? 'kept' : isForeign(text) ? 'untold' : 'unconfirmed';
  }

  const answers = new Map<number, ReturnType<typeof answerAt>>();
  return calls.map(({ index, shownAt }) => {
    const source = latest[index]!;
    if (source === NONE) return 'untold';
    const answer = ensure(answers, source, () => answerAt(source));
    return answer === 'kept' || answer === 'untold'
      ? answer
      : { step: shownAt, source, variant: answer };
  });
}
