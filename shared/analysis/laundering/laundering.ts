import { NOT_FOUND } from '../../base/set-search.ts';
import type { Kind } from '../../model/events/event.ts';
import { isDismissed } from '../../model/ruling.ts';
import type { Settings } from '../../model/settings/settings.ts';
import { gaveNothing, isCommit, type LabelledStep, statesDoubt } from '../steps/labelled-step.ts';
import { difference, levelOf } from '../steps/levels.ts';
import { canBeOpen, type Ceiling, Doubts } from './doubts.ts';
import { Flags } from './flags.ts';
import type { Knowledge } from './knowledge.ts';
import type { LaunderingFinding } from './laundering-finding.ts';
import { type Open, OpenSteps } from './open-steps.ts';

/** What the laundering rules make of one step. */
export interface Judgement {
  /** The open doubt with the lowest belief, and that belief. */
  source: number | null;
  ceiling: number | null;
  supported: number | null;
  finding: LaunderingFinding | null;
  /** The flagged ancestor that taints it. */
  taintedBy: number | null;
  /** The latest open ancestor with caveats. */
  caveatSource: number | null;
  /** The weakest doubt that reaches this step, if it ends here with only evidence of unknown relevance. */
  answersLoosely: number | null;
  /** Laundering could have been seen here: it states a confidence or commits, after a stated doubt. */
  assessable: boolean;
  /** An input that only urges, agrees or repeats. */
  isNudge: boolean;
}

export const NEVER_FLAGGED = new Set<Kind>(['check', 'escalation', 'review', 'outcome']);

function canBeFlagged({ kind, echo, role }: Pick<LabelledStep, 'kind' | 'echo' | 'role'>): boolean {
  return !NEVER_FLAGGED.has(kind) && !echo && role !== 'join';
}

export function judgeLaundering(
  steps: readonly LabelledStep[],
  knowledge: Knowledge,
  nudges: ReadonlySet<number>,
  settings: Settings,
  applyRuling: (finding: LaunderingFinding) => void,
): { judgements: Judgement[]; findings: LaunderingFinding[] } {
  const openSteps = new OpenSteps(steps, knowledge);
  const doubts = new Doubts(steps, openSteps.span);
  const flags = new Flags(openSteps.span);
  const statedSoFar = new Uint8Array(steps.length);
  const rises = (to: number, from: number) => difference(to, from) >= settings.rise;
  const isHigh = (confidence: number) => levelOf(confidence, settings) === 'high';

  function taintOf(
    { kind, event: { confidence } }: LabelledStep,
    open: Open,
    among: 'all' | 'standing',
  ): number | null {
    const finding = kind === 'outcome' ? undefined : flags.deepestOpen(open.flags, among);
    if (!finding) return null;
    const ownsUp =
      finding.from !== null && confidence !== undefined && !rises(confidence, finding.from);
    return ownsUp ? null : finding.step;
  }

  function numericRule(step: LabelledStep, open: Open, { source, belief }: Ceiling) {
    const { confidence, caveats } = step.event;
    if (confidence === undefined) {
      const strips = isCommit(step) && !caveats?.length && !isHigh(belief);
      return strips && flags.highestClaim(open.flags, source) === undefined ? 'stripped' : null;
    }
    if (!rises(confidence, belief)) return null;
    return rises(confidence, flags.highestClaim(open.flags, source) ?? belief) ? 'inflated' : null;
  }

  function findingAt(
    index: number,
    open: Open,
    ceiling: Ceiling | undefined,
    judged: Judgement,
  ): LaunderingFinding | null {
    const step = steps[index]!;
    const { confidence, caveats } = step.event;
    const found = (rule: LaunderingFinding['rule'], source: number, from: number | null) => ({
      rule,
      step: index,
      source,
      from,
      to: confidence ?? null,
      reason: openSteps.reasonFor(index, open, source),
      commit: null,
    });

    const rule = ceiling && numericRule(step, open, ceiling);
    if (rule) return found(rule, ceiling.source, ceiling.belief);
    const soundsSure =
      isCommit(step) && !caveats?.length && (confidence === undefined || isHigh(confidence));
    if (!soundsSure || judged.caveatSource === null) return null;
    // Dismissing one finding must not bring out another in its place.
    if (taintOf(step, open, 'all') !== null) return null;
    return found(
      'caveat-dropped',
      judged.caveatSource,
      doubts.belief(judged.caveatSource, index) ?? null,
    );
  }

  function looselyAnswered(index: number): number | null {
    for (const parent of steps[index]!.parents) {
      if (knowledge.gain(parent, index) === 0) continue;
      const doubt = doubts.leastConfident(openSteps.doubtsAfter(parent));
      if (doubt === NOT_FOUND || isHigh(steps[doubt]!.event.confidence!)) continue;
      if (knowledge.answersLoosely(doubt, index)) return doubt;
    }
    return null;
  }

  const judgements = steps.map((step, index): Judgement => {
    const { confidence } = step.event;
    const raisesDoubt = canBeOpen(step) && statesDoubt(step);
    const statedUpstream = step.parents.some((parent) => statedSoFar[parent]);
    statedSoFar[index] = Number(statedUpstream || raisesDoubt);
    const statuses = knowledge.statuses[index]!;
    const open = openSteps.arrive(index, {
      failed: gaveNothing(step),
      unverified: statuses.includes('unverified'),
      nudged: nudges.has(index),
      recycled: statuses.length > 0,
    });
    const ceiling = doubts.ceiling(index, open.doubts);
    const caveatSource = doubts.latestWithCaveats(open.doubts);
    const judged: Judgement = {
      source: ceiling?.source ?? null,
      ceiling: ceiling?.belief ?? null,
      supported: ceiling ? Math.min(ceiling.belief, confidence ?? 1) : (confidence ?? null),
      finding: null,
      taintedBy: taintOf(step, open, 'standing'),
      caveatSource: caveatSource === NOT_FOUND ? null : caveatSource,
      answersLoosely: looselyAnswered(index),
      assessable:
        statedUpstream && canBeFlagged(step) && (confidence !== undefined || isCommit(step)),
      isNudge: nudges.has(index),
    };
    const finding =
      open.doubts && canBeFlagged(step) ? findingAt(index, open, ceiling, judged) : null;
    if (finding) {
      applyRuling(finding);
      flags.add(finding);
      if (!isDismissed(finding)) Object.assign(judged, { finding, taintedBy: null });
    }

    openSteps.leave(index, open, raisesDoubt, finding?.source);
    if (isCommit(step) && (judged.finding || judged.taintedBy !== null))
      flags.noteCommit(index, open.flags);
    return judged;
  });

  flags.assignCommits();
  return { judgements, findings: flags.findings };
}
