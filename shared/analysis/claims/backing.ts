import { STEP_NAMES } from '../../base/step-names.ts';
import type { LabelledStep } from '../steps/labelled-step.ts';
import { type Change, VOCABULARY } from './changes.ts';
import type { Claim } from './claim.ts';
import { FittingCalls, NONE } from './fitting-calls.ts';
import { Reports } from './reports.ts';

/** Why a claim is unbacked: this call failed, or (null) there was none. */
export interface Unbacked {
  failed: number | null;
}

/** A note is written together with the calls that follow it, so they count for it. */
function endOfTurn(steps: readonly LabelledStep[], message: number): number {
  let end = message;
  if (steps[message]!.name === STEP_NAMES.note) for (end++; steps[end]?.kind === 'tool';) end++;
  return end;
}

/** Judges the claims of one kind, which must come in task order. It reads each step at most once. */
export function judgeOf(steps: readonly LabelledStep[], change: Change) {
  const calls = new FittingCalls(steps, change);
  const reports = new Reports(steps, change);

  return (claim: Claim, message: number): Unbacked | undefined => {
    const { voice, sentence } = claim;
    const end = endOfTurn(steps, message);
    calls.readUpTo(end);
    const { fits, mayFit, write, input } = calls.last;
    const failed = calls.failureBehind(claim);
    if (failed === NONE) {
      if (voice === 'present' || fits.worked !== NONE || mayFit.worked !== NONE) return undefined;
      if (write !== NONE && VOCABULARY[change].byItself?.test(sentence)) return undefined;
    }

    // Reading results is dear, so it waits for a claim that names and statuses do not settle.
    reports.readUpTo(end);
    const { byResult, byWrite, inRecord, byUser, wasRaised } = reports;
    if (byWrite > failed || (byResult !== NONE && voice !== 'own')) return undefined;
    if (failed !== NONE) return byResult >= failed ? undefined : { failed };
    if ((voice === 'state' && (inRecord || byUser)) || claim.mayBeText) return undefined;
    if (voice !== 'own' && !wasRaised) return undefined;
    return { failed: mayFit.failed > input ? mayFit.failed : null };
  };
}
