import type { Fleet } from '../../../../../shared/fleet/facts/facts.ts';
import type { FleetFilter } from '../../../../../shared/fleet/facts/filter.ts';
import { ensure } from '../../../../../shared/base/maps.ts';
import type { Context } from '../../../commands/context.ts';
import { FleetDifferences } from './fleet-differences.ts';
import { inSlices } from '../../../system/time-slices.ts';
import { TASKS_OF_IMPORT } from '../tasks/list-tasks.ts';
import { PUBLISHED } from '../derived/summaries.ts';
import type { Workspace } from '../database/workspace.ts';
import { FactsReader, type KeyedFacts } from './read-facts.ts';

const PARSED_AT_ONCE = 250;
const COMPARED_AT_ONCE = 20;

/** Every published task's facts, parsed once and brought up to date by their row ids. */
class FactsCache {
  private byId = new Map<number, KeyedFacts>();
  private sorted: KeyedFacts[] | undefined;
  private revision: string | undefined;
  private readonly reader = new FactsReader();
  private readonly differences = new FleetDifferences();

  current(workspace: Workspace): KeyedFacts[] {
    const revision = revisionOf(workspace);
    if (this.sorted && revision === this.revision) return this.sorted;
    const ids = publishedIds(workspace);
    this.parse(workspace, ids);
    this.revision = revision;
    if (ids.length < this.byId.size) {
      this.reader.forgetShared();
      this.sorted = undefined;
    }
    if (!this.sorted) {
      this.sorted = this.arrange(ids);
      Array.from(this.differences.attaching(workspace, this.sorted));
    }
    return this.sorted;
  }

  /** Copies made in one go lie side by side in memory, where a pass over them is four times as quick. */
  private arrange(ids: number[]): KeyedFacts[] {
    const arranged = ids
      .map((id) => this.byId.get(id)!)
      .sort((a, b) => a.cluster - b.cluster)
      .map((facts) => ({ ...facts }));
    this.byId = new Map(arranged.map((facts) => [facts.row, facts]));
    return arranged;
  }

  *warming(workspace: Workspace): Generator<void, void> {
    const revision = revisionOf(workspace);
    if (this.sorted && revision === this.revision) return;
    const ids = publishedIds(workspace);
    for (let at = 0; at < ids.length; at += PARSED_AT_ONCE)
      yield this.parse(workspace, ids.slice(at, at + PARSED_AT_ONCE));

    // Between two slices, a query may have done the work, or an import may have outdated it.
    const isNeeded = () => !this.sorted && revisionOf(workspace) === revision;
    if (!isNeeded()) return;
    const comparing = this.differences.attaching(
      workspace,
      ids.flatMap((id) => this.byId.get(id) ?? []),
    );
    for (let items = 1; !comparing.next().done; items++) {
      if (items % COMPARED_AT_ONCE > 0) continue;
      yield;
      if (!isNeeded()) return;
    }
  }

  private parse(workspace: Workspace, ids: number[]): void {
    const missing = ids.filter((id) => !this.byId.has(id));
    if (missing.length === 0) return;
    this.sorted = undefined;

    for (const facts of this.reader.read(workspace, missing)) this.byId.set(facts.row, facts);
  }
}

/** Changes whenever the published tasks may have. Sweeping an import away announces nothing. */
function revisionOf(workspace: Workspace): string {
  return `${workspace.property('revision')} ${workspace.value<number>('SELECT count(*) FROM imports')}`;
}

function publishedIds(workspace: Workspace): number[] {
  return workspace.column<number>(
    `SELECT fleet_facts.id FROM summaries JOIN fleet_facts USING (task) WHERE ${PUBLISHED}`,
  );
}

const caches = new WeakMap<Workspace, FactsCache>();

function cacheOf(workspace: Workspace): FactsCache {
  return ensure(caches, workspace, () => new FactsCache());
}

/** Does the slow part of a first `loadFleet` a little at a time, so that other queries need not wait. */
export function warmFleet({
  workspace,
  signal,
}: Pick<Context, 'workspace' | 'signal'>): Promise<void> {
  return inSlices(cacheOf(workspace).warming(workspace), signal);
}

export function loadFleet(
  { workspace }: Pick<Context, 'workspace'>,
  { since, until, version, agent, importId, taskId }: FleetFilter,
): Fleet {
  const imported =
    importId === undefined
      ? undefined
      : new Set(workspace.column<number>(TASKS_OF_IMPORT, { importId }));
  const everyTask = cacheOf(workspace).current(workspace);
  const tasks = everyTask.filter(
    (facts) =>
      (since === undefined || (facts.start ?? -Infinity) >= since) &&
      (until === undefined || (facts.start ?? Infinity) < until) &&
      (taskId === undefined || facts.task.id === taskId) &&
      (version === undefined || facts.version === version) &&
      (agent === undefined || facts.shape.some((step) => step.agent === agent)) &&
      (imported?.has(facts.key) ?? true),
  );
  return { tasks, agent, everyTask };
}
