import { has, type IndexSet, remove } from '../../base/index-set.ts';
import { ensure, listAt } from '../../base/maps.ts';
import { lowest, NOT_FOUND, type Search } from '../../base/set-search.ts';
import { identityOf } from '../../base/identity.ts';
import { gaveNothing, isCommit, type LabelledStep, relate } from '../steps/labelled-step.ts';

/** Bounds how deep searches nest when a step names very many subjects. */
const MOST_LAYERS = 8;

export interface Ceiling {
  source: number;
  belief: number;
}

/** A check, a step that came up empty and a group that only repeats its child are never open. */
export function canBeOpen(step: LabelledStep): boolean {
  return step.kind !== 'check' && !gaveNothing(step) && !step.echo;
}

/** Picks, from a step's open ancestors, the doubt that limits how sure it may be. */
export class Doubts {
  private readonly steps: readonly LabelledStep[];
  private readonly span: number;
  private readonly beliefs = new Map<number, Map<string, number>>();
  private readonly byLabel = new Map<string, number[]>();
  private readonly bySubject = new Map<string, number[]>();
  private readonly bySubjectKey = new Map<string, number[]>();
  private readonly ownViews = new Map<string, Search>();
  private readonly withCaveats: number[] = [];
  private readonly outputs: (string | undefined)[];
  private readonly searches = new Map<string, Search>();
  private readonly anyDoubt: Search;
  private readonly generalDoubt: Search;
  private readonly anyCaveat: Search;

  constructor(steps: readonly LabelledStep[], span: number) {
    this.steps = steps;
    this.span = span;
    this.outputs = new Array<undefined>(steps.length);
    const confidenceOf = (step: number) => steps[step]!.event.confidence ?? Infinity;
    this.anyDoubt = { score: confidenceOf };
    this.generalDoubt = {
      score: (step) => (steps[step]!.subjects.length === 0 ? confidenceOf(step) : Infinity),
    };
    this.anyCaveat = {
      scope: [this.withCaveats],
      score: (step) => (steps[step]!.event.caveats?.length ? 0 : Infinity),
    };
    steps.forEach((step, index) => this.index(step, index));
  }

  private index({ event, subjects, subjectKey }: LabelledStep, index: number): void {
    if (event.confidence !== undefined) {
      for (const subject of subjects) listAt(this.bySubject, subject).push(index);
      listAt(this.bySubjectKey, subjectKey).push(index);
    }
    if (event.caveats?.length) this.withCaveats.push(index);
    if (!event.alternatives) return;
    const beliefs = new Map<string, number>();
    for (const { label, confidence } of event.alternatives)
      ensure(beliefs, identityOf(label), () => confidence);
    for (const label of beliefs.keys()) listAt(this.byLabel, label).push(index);
    this.beliefs.set(index, beliefs);
  }

  leastConfident(open: IndexSet): number {
    return lowest(open, this.anyDoubt, this.span);
  }

  latestWithCaveats(open: IndexSet): number {
    return lowest(open, this.anyCaveat, this.span);
  }

  /** What `doubt` gave to the answer that `step` went on with. */
  belief(doubt: number, step: number): number | undefined {
    return this.beliefIn(doubt, this.labelOf(step));
  }

  ceiling(index: number, open: IndexSet): Ceiling | undefined {
    if (open === null) return undefined;
    const step = this.steps[index]!;
    const search = this.searchFor(step, this.labelOf(index), this.hasOwnView(step, open));
    for (const candidate of this.discardedCandidates(index, open))
      open = remove(open, candidate, this.span);
    const source = lowest(open, search, this.span);
    return source === NOT_FOUND ? undefined : { source, belief: search.score(source) };
  }

  private beliefIn(doubt: number, label: string | undefined): number | undefined {
    const given = label === undefined ? undefined : this.beliefs.get(doubt)?.get(label);
    return given ?? this.steps[doubt]!.event.confidence;
  }

  private outputOf(step: number): string | undefined {
    const { output } = this.steps[step]!.event;
    return output === undefined ? undefined : (this.outputs[step] ??= identityOf(output));
  }

  /** The step's output, if any step weighs it as an alternative. */
  private labelOf(step: number): string | undefined {
    const output = this.byLabel.size === 0 ? undefined : this.outputOf(step);
    return output !== undefined && this.byLabel.has(output) ? output : undefined;
  }

  private stepsWith(subject: string): number[] {
    return listAt(this.bySubject, subject);
  }

  /** Whether the step's own agent has an open view on the same subjects, making others' views rivals. */
  private hasOwnView(
    { event: { agent }, subjects, subjectKey }: LabelledStep,
    open: IndexSet,
  ): boolean {
    if (agent === undefined || subjects.length === 0) return false;
    const search = ensure(this.ownViews, JSON.stringify([agent, subjectKey]), () => ({
      scope: [listAt(this.bySubjectKey, subjectKey)],
      score: (doubt) => {
        const { event, subjectKey: itsSubjects } = this.steps[doubt]!;
        return event.confidence !== undefined && event.agent === agent && itsSubjects === subjectKey
          ? 0
          : Infinity;
      },
    }));
    return lowest(open, search, this.span) !== NOT_FOUND;
  }

  private searchFor(step: LabelledStep, label: string | undefined, hasOwnView: boolean): Search {
    const {
      subjects,
      subjectKey,
      event: { agent },
    } = step;
    const topic = subjects.length > 0 && !isCommit(step) ? subjects : null;
    const premises = this.searchOn(topic, label);
    if (!hasOwnView) return premises;

    return ensure(this.searches, JSON.stringify([topic, label, subjectKey, agent]), () => ({
      scope: [listAt(this.bySubjectKey, subjectKey)],
      elsewhere: premises,
      score: (index) => {
        const doubt = this.steps[index]!;
        const isPeer = doubt.subjectKey === subjectKey && doubt.event.agent !== agent;
        return isPeer ? Infinity : premises.score(index);
      },
    }));
  }

  /**
   * Doubts that name no subject or one of `topic`; all doubts, if it is null. Each search differs
   * from a more common one only at its rarest subject, or else a task in which every step has a
   * subject of its own would take quadratic time.
   */
  private searchOn(topic: readonly string[] | null, label: string | undefined): Search {
    const plain = topic ? this.generalDoubt : this.anyDoubt;
    if (!topic?.length && label === undefined) return plain;

    return ensure(this.searches, JSON.stringify([topic, label]), () => {
      const score = (index: number) => {
        const { event, subjects } = this.steps[index]!;
        const onTopic =
          !topic || subjects.length === 0 || subjects.some((each) => topic.includes(each));
        return onTopic && event.confidence !== undefined ? this.beliefIn(index, label)! : Infinity;
      };
      if (!topic?.length) return { score, scope: [this.byLabel.get(label!)!], elsewhere: plain };

      const rarestFirst = topic.toSorted(
        (a, b) => this.stepsWith(a).length - this.stepsWith(b).length,
      );
      const rare = rarestFirst.splice(0, Math.max(1, topic.length - MOST_LAYERS));
      return {
        score,
        scope: rare.map((subject) => this.stepsWith(subject)),
        elsewhere: this.searchOn(rarestFirst, label),
      };
    });
  }

  /** Where a step picks one parent's answer, the parents that offered others in the same role. */
  private discardedCandidates(index: number, open: IndexSet): number[] {
    const step = this.steps[index]!;
    const output = step.parents.length > 1 ? this.outputOf(index) : undefined;
    if (output === undefined) return [];

    const names = new Set<string>();
    const subjectKeys = new Set<string>();
    for (const parent of step.parents) {
      const { event, subjects, subjectKey } = this.steps[parent]!;
      const isDoubt =
        event.confidence !== undefined &&
        has(open, parent, this.span) &&
        (isCommit(step) || relate(subjects, step.subjects));
      if (!isDoubt || this.outputOf(parent) !== output) continue;
      if (event.name !== undefined) names.add(event.name);
      if (subjects.length > 0) subjectKeys.add(subjectKey);
    }
    return step.parents.filter((parent) => {
      const { event, subjectKey } = this.steps[parent]!;
      const sameRole =
        (event.name !== undefined && names.has(event.name)) || subjectKeys.has(subjectKey);
      return (
        sameRole && !event.alternatives?.length && (this.outputOf(parent) ?? output) !== output
      );
    });
  }
}
