import type { Fleet } from '../../../../../shared/fleet/facts/facts.ts';
import { isFiltered, type TaskFilter } from '../../../../../shared/task/search/filter.ts';
import type { Workspace } from '../database/workspace.ts';
import { PUBLISHED } from '../derived/summaries.ts';
import { revisionOf } from '../tasks/list-figures.ts';
import { matching } from '../tasks/list-tasks.ts';
import { FleetDifferences } from './fleet-differences.ts';
import { FactsReader, type KeyedFacts } from './read-facts.ts';

const PARSED_AT_ONCE = 250;
const COMPARED_AT_ONCE = 20;

/** Every published task's facts, parsed once and brought up to date by their row ids. */
export class FactsCache {
  private readonly workspace: Workspace;
  private byId = new Map<number, KeyedFacts>();
  private sorted: KeyedFacts[] | undefined;
  private revision: string | undefined;
  private matched: { asked: string; keys: Set<number> } | undefined;
  private readonly reader = new FactsReader();
  private readonly differences = new FleetDifferences();

  constructor(workspace: Workspace) {
    this.workspace = workspace;
  }

  select(filter: TaskFilter): Fleet {
    const everyTask = this.current();
    if (!isFiltered(filter)) return { tasks: everyTask, agent: undefined, everyTask };
    // A screen asks several questions under one filter.
    const asked = `${this.revision} ${JSON.stringify(filter)}`;
    if (this.matched?.asked !== asked) {
      const { where, parameters } = matching(filter);
      const keys = this.workspace.column<number>(
        `SELECT task FROM summaries WHERE ${where}`,
        parameters,
      );
      this.matched = { asked, keys: new Set(keys) };
    }
    const { keys } = this.matched;
    return { tasks: everyTask.filter(({ key }) => keys.has(key)), agent: filter.agent, everyTask };
  }

  private current(): KeyedFacts[] {
    const { workspace } = this;
    const revision = revisionOf(workspace);
    if (this.sorted && revision === this.revision) return this.sorted;
    const ids = publishedIds(workspace);
    this.parse(ids);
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

  *preparing(): Generator<void, void> {
    const { workspace } = this;
    const revision = revisionOf(workspace);
    if (this.sorted && revision === this.revision) return;
    const ids = publishedIds(workspace);
    for (let at = 0; at < ids.length; at += PARSED_AT_ONCE)
      yield this.parse(ids.slice(at, at + PARSED_AT_ONCE));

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

  private parse(ids: number[]): void {
    const missing = ids.filter((id) => !this.byId.has(id));
    if (missing.length === 0) return;
    this.sorted = undefined;

    for (const facts of this.reader.read(this.workspace, missing)) this.byId.set(facts.row, facts);
  }
}

function publishedIds(workspace: Workspace): number[] {
  return workspace.column<number>(
    `SELECT fleet_facts.id FROM summaries JOIN fleet_facts USING (task) WHERE ${PUBLISHED}`,
  );
}
