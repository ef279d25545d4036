import {
  add,
  countBelow,
  forEachNotIn,
  has,
  type IndexSet,
  sizeOf,
  spanFor,
  union,
} from '../../base/index-set.ts';
import { listAt } from '../../base/maps.ts';
import type { Item, TaskItems } from './items.ts';
import type { LabelledStep } from '../steps/labelled-step.ts';

export type ItemStatus = 'new' | 'known' | 'unverified';

const GENERAL = Symbol('names no subject');
const FIRSTHAND = Symbol('firsthand');
const FIRSTHAND_GENERAL = Symbol('firsthand, and names no subject');
type Shelf = string | symbol;

/**
 * known(v) for every step. An item takes one slot on each shelf that it belongs to, and a shelf's
 * slots are neighbours, so "how many items on this subject?" is a count over a range. As an
 * ancestor never knows more than its descendant, equal counts mean equal items.
 */
export class Knowledge {
  /** By step, beside its offers. */
  readonly statuses: ItemStatus[][] = [];
  private readonly known: IndexSet[] = [];
  private readonly ranges = new Map<Shelf, readonly [number, number]>();
  private readonly shelfOfSlot: Shelf[] = [];
  private readonly steps: readonly LabelledStep[];
  private readonly span: number;

  constructor(steps: readonly LabelledStep[], { items, offers }: TaskItems) {
    this.steps = steps;
    this.shelve(items);
    const span = (this.span = spanFor(this.shelfOfSlot.length));

    steps.forEach((step, index) => {
      let known: IndexSet = null;
      for (const parent of step.parents) known = union(known, this.known[parent]!);
      const statuses = offers[index]!.map(({ item, brought }): ItemStatus => {
        if (has(known, item.slots[0]!, span)) return 'known';
        if (!brought) return 'unverified';
        for (const slot of item.slots) known = add(known, slot, span);
        return 'new';
      });
      this.known.push(known);
      this.statuses.push(statuses);
    });
  }

  private shelve(items: Item[]): void {
    const shelves = new Map<Shelf, Item[]>();
    for (const item of items) {
      const general = item.subjects.length === 0;
      for (const subject of item.subjects) listAt(shelves, subject).push(item);
      if (general) listAt(shelves, GENERAL).push(item);
      if (item.from !== 'elsewhere')
        listAt(shelves, general ? FIRSTHAND_GENERAL : FIRSTHAND).push(item);
    }
    for (const [shelf, members] of shelves) {
      const start = this.shelfOfSlot.length;
      for (const item of members) item.slots.push(this.shelfOfSlot.push(shelf) - 1);
      this.ranges.set(shelf, [start, this.shelfOfSlot.length]);
    }
  }

  /** A measure of how much more `step` knows than its ancestor; 0 when it knows the same. */
  gain(ancestor: number, step: number): number {
    return sizeOf(this.known[step]!) - sizeOf(this.known[ancestor]!);
  }

  /** Whether `step` knows a new item that names no subject, and so relates to everything. */
  gainsGeneral(ancestor: number, step: number): boolean {
    return this.gainsOn(GENERAL, ancestor, step);
  }

  gainedSubjects(ancestor: number, step: number): Set<string> {
    const subjects = new Set<string>();
    forEachNotIn(this.known[step]!, this.known[ancestor]!, this.span, (slot) => {
      const shelf = this.shelfOfSlot[slot];
      if (typeof shelf === 'string') subjects.add(shelf);
    });
    return subjects;
  }

  /** Whether `step` knows an item that its ancestor did not, and that relates to the ancestor. */
  answers(ancestor: number, step: number): boolean {
    if (this.gain(ancestor, step) === 0) return false;
    const { subjects } = this.steps[ancestor]!;
    return (
      subjects.length === 0 ||
      this.gainsGeneral(ancestor, step) ||
      this.gainsOnSubject(ancestor, step)
    );
  }

  /** Answered, but only by look-ups or later inputs that may be about something else. */
  answersLoosely(ancestor: number, step: number): boolean {
    if (!this.answers(ancestor, step) || this.gainsOn(FIRSTHAND_GENERAL, ancestor, step))
      return false;
    const { subjects } = this.steps[ancestor]!;
    return !(subjects.length === 0
      ? this.gainsOn(FIRSTHAND, ancestor, step)
      : this.gainsOnSubject(ancestor, step));
  }

  private gainsOnSubject(ancestor: number, step: number): boolean {
    return this.steps[ancestor]!.subjects.some((subject) => this.gainsOn(subject, ancestor, step));
  }

  private gainsOn(shelf: Shelf, ancestor: number, step: number): boolean {
    const range = this.ranges.get(shelf);
    return range !== undefined && this.count(step, range) > this.count(ancestor, range);
  }

  private count(step: number, [start, end]: readonly [number, number]): number {
    const known = this.known[step]!;
    return countBelow(known, end, this.span) - countBelow(known, start, this.span);
  }
}
