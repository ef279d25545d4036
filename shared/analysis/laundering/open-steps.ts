import {
  add,
  forEachNotIn,
  has,
  type IndexSet,
  remove,
  spanFor,
  union,
} from '../../base/index-set.ts';
import { ensure, listAt } from '../../base/maps.ts';
import { type Search, without } from '../../base/set-search.ts';
import type { LabelledStep } from '../steps/labelled-step.ts';
import type { Knowledge } from './knowledge.ts';
import type { Reason } from './laundering-finding.ts';

const DETOURS = ['failed', 'unverified', 'nudged', 'recycled'] as const;
export type Detour = (typeof DETOURS)[number];

/** What is still unanswered at a step. It is passed from parent to child, never copied. */
export interface Open extends Record<Detour, IndexSet> {
  /** Open ancestors that state a confidence or a caveat. */
  doubts: IndexSet;
  /** Flagged ancestors whose source is open. */
  flags: IndexSet;
}

const NOTHING_OPEN: Open = {
  doubts: null,
  flags: null,
  failed: null,
  unverified: null,
  nudged: null,
  recycled: null,
};

/** Closes the members of a set, each of which stands or falls with one step, its anchor. */
class Closer {
  private readonly anchors: number[];
  private readonly bySubject = new Map<string | null, number[]>();
  private readonly searches = new Map<string | null, Search>();
  private readonly steps: readonly LabelledStep[];
  private readonly knowledge: Knowledge;
  private readonly span: number;

  constructor(steps: readonly LabelledStep[], knowledge: Knowledge, span: number) {
    this.steps = steps;
    this.knowledge = knowledge;
    this.span = span;
    this.anchors = new Array<number>(steps.length);
  }

  admit(set: IndexSet, member: number, anchor: number): IndexSet {
    this.anchors[member] = anchor;
    const { subjects } = this.steps[anchor]!;
    if (subjects.length === 0) listAt(this.bySubject, null).push(member);
    for (const subject of subjects) listAt(this.bySubject, subject).push(member);
    return add(set, member, this.span);
  }

  /** Walks whichever is shorter: the set, or the items that `step` has over `parent`. */
  close(set: IndexSet, parent: number, step: number): IndexSet {
    if (set === null) return null;
    let rest: IndexSet = set;
    if (set.size <= this.knowledge.gain(parent, step)) {
      forEachNotIn(set, null, this.span, (member) => {
        if (this.knowledge.answers(this.anchors[member]!, step))
          rest = remove(rest, member, this.span);
      });
      return rest;
    }
    for (const subject of [null, ...this.knowledge.gainedSubjects(parent, step)]) {
      rest = without(rest, this.about(subject), this.span);
    }
    return rest;
  }

  private about(subject: string | null): Search {
    return ensure(this.searches, subject, () => ({
      scope: [listAt(this.bySubject, subject)],
      score: (member) => {
        const { subjects } = this.steps[this.anchors[member]!]!;
        return (subject === null ? subjects.length === 0 : subjects.includes(subject))
          ? 0
          : Infinity;
      },
    }));
  }
}

/** Follows, step by step in task order, which ancestors are open. A closed doubt never reopens. */
export class OpenSteps {
  readonly span: number;
  private readonly passedOn: Open[] = [];
  private readonly childrenLeft: Uint32Array;
  private readonly doubts: Closer;
  private readonly flags: Closer;
  private readonly steps: readonly LabelledStep[];
  private readonly knowledge: Knowledge;

  constructor(steps: readonly LabelledStep[], knowledge: Knowledge) {
    this.steps = steps;
    this.knowledge = knowledge;
    this.span = spanFor(steps.length);
    this.doubts = new Closer(steps, knowledge, this.span);
    this.flags = new Closer(steps, knowledge, this.span);
    this.childrenLeft = new Uint32Array(steps.length);
    for (const { parents } of steps) for (const parent of parents) this.childrenLeft[parent]!++;
  }

  /** The doubts that a parent hands on, before the child's evidence is weighed. */
  doubtsAfter(parent: number): IndexSet {
    return this.passedOn[parent]!.doubts;
  }

  /** `detours` says which of them the step itself is. */
  arrive(step: number, detours: Record<Detour, boolean>): Open {
    const open = { ...NOTHING_OPEN };
    for (const parent of this.steps[step]!.parents) {
      const inherited = this.passedOn[parent]!;
      const learnt = this.knowledge.gain(parent, step) > 0;
      if (inherited.doubts === null || (learnt && this.knowledge.gainsGeneral(parent, step)))
        continue;
      open.doubts = union(
        open.doubts,
        learnt ? this.doubts.close(inherited.doubts, parent, step) : inherited.doubts,
      );
      open.flags = union(
        open.flags,
        learnt ? this.flags.close(inherited.flags, parent, step) : inherited.flags,
      );
      // Closed members may linger in these: they are only ever asked about an open source.
      for (const detour of DETOURS) open[detour] = union(open[detour], inherited[detour]);
    }
    for (const detour of DETOURS) if (detours[detour]) open[detour] = open.doubts;
    return open;
  }

  leave(step: number, open: Open, raisesDoubt: boolean, flaggedSource: number | undefined): void {
    if (raisesDoubt) open.doubts = this.doubts.admit(open.doubts, step, step);
    if (flaggedSource !== undefined) open.flags = this.flags.admit(open.flags, step, flaggedSource);
    this.passedOn[step] = this.childrenLeft[step] ? open : NOTHING_OPEN;
    for (const parent of this.steps[step]!.parents) {
      if (--this.childrenLeft[parent]! === 0) this.passedOn[parent] = NOTHING_OPEN;
    }
  }

  reasonFor(step: number, open: Open, source: number): Reason {
    if (this.knowledge.gain(source, step) > 0) return 'off-topic';
    return DETOURS.find((detour) => has(open[detour], source, this.span)) ?? 'none';
  }
}
