import { add, has, type IndexSet, spanFor, union } from '../../base/index-set.ts';

const NONE: readonly number[] = [];

/** Finds each step's nearest ancestors of some sort: those with no other of that sort in between. */
export class Nearest {
  private readonly steps: readonly { parents: readonly number[] }[];
  private readonly span: number;
  /** Filled only as far as a merge has needed. */
  private readonly ancestors: IndexSet[] = [];

  constructor(steps: readonly { parents: readonly number[] }[]) {
    this.steps = steps;
    this.span = spanFor(steps.length);
  }

  /** For each of the carriers (a rising list), its nearest carriers in task order. */
  among(carriers: readonly number[]): Map<number, readonly number[]> {
    const found = new Map<number, readonly number[]>();
    const [first = 0, last = -1] = [carriers[0], carriers.at(-1)];
    const passedOn: (readonly number[])[] = [];
    for (let step = first; step <= last; step++) {
      const nearest = this.merge(
        this.steps[step]!.parents.map((parent) =>
          parent < first ? NONE : passedOn[parent - first]!,
        ),
      );
      const isCarrier = step === carriers[found.size];
      if (isCarrier) found.set(step, nearest);
      passedOn.push(isCarrier ? [step] : nearest);
    }
    return found;
  }

  private merge(lists: (readonly number[])[]): readonly number[] {
    if (lists.length < 2) return lists[0] ?? NONE;
    const distinct = [...new Set(lists)].filter((list) => list.length > 0);
    if (distinct.length < 2) return distinct[0] ?? NONE;

    const candidates = [...new Set(distinct.flat())].sort((a, b) => a - b);
    let above: IndexSet = null;
    for (const candidate of candidates) above = union(above, this.ancestorsOf(candidate));
    const nearest = candidates.filter((candidate) => !has(above, candidate, this.span));
    // Handing on an equal list that already exists lets the next merge stop early.
    return (
      distinct.find(
        (list) => list.length === nearest.length && list.every((step, at) => step === nearest[at]),
      ) ?? nearest
    );
  }

  private ancestorsOf(step: number): IndexSet {
    while (this.ancestors.length <= step) {
      let above: IndexSet = null;
      for (const parent of this.steps[this.ancestors.length]!.parents)
        above = add(union(above, this.ancestors[parent]!), parent, this.span);
      this.ancestors.push(above);
    }
    return this.ancestors[step]!;
  }
}
