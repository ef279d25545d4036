import { ensure } from '../../../../../shared/base/maps.ts';
import type { StoredFacts, TaskFacts } from '../../../../../shared/fleet/facts/facts.ts';
import type { ShapeStep } from '../../../../../shared/task/view/pipeline-steps.ts';
import type { Workspace } from '../database/workspace.ts';

type Row = [number, number, string, string, string, string, string];
type ShapeRow = [ShapeStep['agent'], string, ShapeStep['kind'], ShapeStep['tier'], number[]];
type Marks = Pick<StoredFacts, 'flags' | 'findings'>;

/** A task's facts, with their row in `fleet_facts`. */
export interface KeyedFacts extends TaskFacts {
  row: number;
}

/** Parses rows of `fleet_facts`. Tasks share whatever shapes and marks they have in common. */
export class FactsReader {
  private readonly shapes = new Map<string, ShapeStep[]>();
  private readonly marks = new Map<string, Marks>();
  private readonly clusters = new Map<string, number>();

  *read(workspace: Workspace, ids: number[]): Generator<KeyedFacts> {
    const rows = workspace
      .sql<Row>(
        `SELECT fleet_facts.id, task, namespace, task_id, shape, marks, facts
         FROM json_each(?) AS wanted CROSS JOIN fleet_facts ON fleet_facts.id = wanted.value
         JOIN tasks ON tasks.key = task`,
      )
      .raw()
      .iterate(JSON.stringify(ids));
    for (const [row, key, namespace, id, shape, marks, facts] of rows) {
      const own = JSON.parse(facts) as Omit<StoredFacts, keyof Marks>;
      yield Object.assign(
        own,
        ensure(this.marks, marks, () => JSON.parse(marks) as Marks),
        {
          row,
          key,
          task: { namespace, id },
          cluster: own.itemKey === null ? -key : this.clusterOf(own.itemKey),
          shape: ensure(this.shapes, shape, () => parseShape(shape)),
        },
      );
    }
  }

  /** For when tasks have gone, so that what they had is not held for ever. */
  forgetShared(): void {
    this.shapes.clear();
    this.marks.clear();
  }

  private clusterOf(itemKey: string): number {
    return ensure(this.clusters, itemKey, () => this.clusters.size + 1);
  }
}

function parseShape(text: string): ShapeStep[] {
  return (JSON.parse(text) as ShapeRow[]).map(([agent, name, kind, tier, parents]) => ({
    agent,
    name,
    kind,
    tier,
    parents,
  }));
}
