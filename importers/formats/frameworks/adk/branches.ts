import type { Tips } from '../../../common/messages/conversation.ts';

/** Past this many at once, further branches join the trunk, which keeps reading linear. */
const MOST_OPEN = 200;

const isWithin = (inner: string, outer: string) => outer === '' || inner.startsWith(`${outer}.`);

/** Agents that run in parallel each have a branch, such as `plan.flights`, and do not see each other. */
export class Branches {
  private readonly open = new Map<string, Tips>();

  /** Adds an event to its branch, after all that it can see. */
  extend(written: string, add: (after: Tips) => Tips): void {
    const branch = this.open.size < MOST_OPEN || this.open.has(written) ? written : '';
    const names = [...this.open.keys()].sort((a, b) => b.length - a.length);
    const inner = names.filter((name) => name !== branch && isWithin(name, branch));
    const own = names.filter((name) => name === branch || isWithin(branch, name)).slice(0, 1);
    const ids = (inner.length > 0 ? inner : own).flatMap((name) => this.open.get(name)!.ids);
    for (const name of inner) this.open.delete(name);
    this.open.set(branch, add({ ids }));
  }
}
