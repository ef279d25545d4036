import type { LogEvent } from '../../model/events/event.ts';
import { ensure } from '../../base/maps.ts';
import { type Draft, draftStep, type Role } from './step.ts';
import type { GraphWarnings } from './warnings.ts';

/** A task's steps by id. It settles clashing ids and stands in for missing parents. */
export class StepIndex {
  /** The steps that are events, in file order. */
  readonly logged: Draft[] = [];
  readonly all: Draft[] = [];
  private readonly byId = new Map<string, Draft>();
  private readonly namesakes = new Map<string, Draft[]>();
  private readonly lastSuffix = new Map<string, number>();
  private readonly warnings: GraphWarnings;

  constructor(events: readonly LogEvent[], warnings: GraphWarnings) {
    this.warnings = warnings;
    events.forEach((event, position) => {
      const step = draftStep(event.id, event, 'event', position);
      this.logged.push(step);
      this.all.push(step);
      const first = this.byId.get(event.id);
      if (first) ensure(this.namesakes, event.id, () => [first]).push(step);
      else this.byId.set(event.id, step);
    });
    // Renamed only now, so that a new name never takes one that a later event has.
    for (const [id, steps] of this.namesakes) {
      warnings.add('warning.id-clash', { step: id, count: steps.length });
      for (const step of steps.slice(1)) {
        step.id = this.freeId(id);
        this.byId.set(step.id, step);
      }
    }
  }

  /** Of several events with this id, the last one before `from` in the file, else the first other. */
  find(id: string, from: Draft): Draft | undefined {
    const steps = this.namesakes.get(id);
    if (!steps) return this.byId.get(id);
    let [low, high] = [0, steps.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (steps[middle]!.position < from.position) low = middle + 1;
      else high = middle;
    }
    return steps[low - 1] ?? steps.find((step) => step !== from);
  }

  resolve(id: string, from: Draft): Draft {
    const found = this.find(id, from);
    if (found) return found;
    this.warnings.add('warning.missing-parent', { step: from.id, parent: id });
    return this.add('placeholder', id, from.position - 0.5, { kind: 'input' });
  }

  add(
    role: Role,
    wantedId: string,
    position: number,
    event: Omit<LogEvent, 'id' | 'status'>,
  ): Draft {
    const id = this.freeId(wantedId);
    const step = draftStep(id, { ...event, id, status: 'ok' }, role, position);
    this.byId.set(id, step);
    this.all.push(step);
    return step;
  }

  private freeId(wanted: string): string {
    let id = wanted;
    while (this.byId.has(id)) {
      const suffix = (this.lastSuffix.get(wanted) ?? 1) + 1;
      this.lastSuffix.set(wanted, suffix);
      id = `${wanted}#${suffix}`;
    }
    return id;
  }
}
