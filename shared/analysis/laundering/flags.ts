import { forEachNotIn, type IndexSet } from '../../base/index-set.ts';
import { ensure, listAt } from '../../base/maps.ts';
import { lowest, NOT_FOUND, type Search } from '../../base/set-search.ts';
import { isDismissed } from '../../model/ruling.ts';
import type { LaunderingFinding } from './laundering-finding.ts';

/** The laundering found so far, and what a later step needs to know of it. */
export class Flags {
  readonly findings: LaunderingFinding[] = [];
  private readonly byStep = new Map<number, LaunderingFinding>();
  private readonly bySource = new Map<number, number[]>();
  private readonly searches = new Map<number, Search>();
  private readonly resting: { commit: number; flags: IndexSet }[] = [];
  private readonly deepest: Search = { score: (step) => this.byStep.get(step)!.from ?? -1 };
  private readonly deepestStanding: Search = {
    score: (step) => (isDismissed(this.byStep.get(step)!) ? Infinity : this.deepest.score(step)),
  };
  private readonly span: number;

  constructor(span: number) {
    this.span = span;
  }

  add(finding: LaunderingFinding): void {
    this.findings.push(finding);
    this.byStep.set(finding.step, finding);
    listAt(this.bySource, finding.source).push(finding.step);
  }

  /** The most that a flagged ancestor with this source has claimed; stating nothing counts as 1. */
  highestClaim(open: IndexSet, source: number): number | undefined {
    const flagged = this.bySource.get(source);
    if (!flagged) return undefined;
    const search = ensure(this.searches, source, () => ({
      scope: [flagged],
      score: (step) => {
        const finding = this.byStep.get(step)!;
        return finding.source === source ? -(finding.to ?? 1) : Infinity;
      },
    }));
    const step = lowest(open, search, this.span);
    return step === NOT_FOUND ? undefined : (this.byStep.get(step)!.to ?? 1);
  }

  /** The open finding that starts from the deepest doubt: if it does not taint a step, none does. */
  deepestOpen(open: IndexSet, among: 'all' | 'standing'): LaunderingFinding | undefined {
    return this.byStep.get(
      lowest(open, among === 'all' ? this.deepest : this.deepestStanding, this.span),
    );
  }

  noteCommit(commit: number, flags: IndexSet): void {
    this.resting.push({ commit, flags });
  }

  /** Gives each finding the last commit that rests on it. */
  assignCommits(): void {
    let seen: IndexSet = null;
    for (const { commit, flags } of this.resting.toReversed()) {
      forEachNotIn(flags, seen, this.span, (step) => (this.byStep.get(step)!.commit ??= commit));
      seen = flags;
    }
  }
}
