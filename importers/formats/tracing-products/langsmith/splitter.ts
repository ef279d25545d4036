import type { JsonObject } from '../../../../shared/base/json.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import type { FormatSource, SplitOutput, Splitter } from '../../../common/format.ts';
import { objectsIn } from '../../../common/span-values.ts';
import { storeRow } from '../../../common/vendors/rows.ts';
import type { SourceValue } from '../../../read/values.ts';

export const isFeedback = (row: JsonObject) => 'run_id' in row && 'key' in row;

/** From the root to the run itself. Each segment of `dotted_order` is a time, `Z`, and an id. */
function ancestry(run: JsonObject): (string | undefined)[] {
  const above = Array.isArray(run.parent_run_ids) ? run.parent_run_ids : undefined;
  if (above && !run.dotted_order) return [...above, run.id].map((id) => readText(id));
  const segments = readText(run.dotted_order)?.split('.') ?? [];
  return segments.map((segment) => segment.slice(segment.indexOf('Z') + 1));
}

export const parentOf = (run: JsonObject) => readText(run.parent_run_id) ?? ancestry(run).at(-2);

function namedTrace(row: JsonObject): string | undefined {
  // Only the second API, which has no `parent_run_id`, says in what order it lists ancestors.
  const isFirstApi = row.parent_run_id && !row.dotted_order;
  return readText(row.trace_id) ?? (isFirstApi ? undefined : ancestry(row)[0]);
}

/** Opens `{post, patch}` batches, query pages and `child_runs`. */
export function rowsIn(value: JsonObject): JsonObject[] {
  const lists = [value.post, value.patch, value.runs, value.items, value.feedback];
  const rows = !('id' in value) && lists.some(Array.isArray) ? lists.flatMap(objectsIn) : [value];
  for (let index = 0; index < rows.length; index++) {
    const { child_runs, ...run } = rows[index]!;
    const children = objectsIn(child_runs);
    if (children.length > 0) rows[index] = run;
    for (const child of children) {
      rows.push({
        ...child,
        parent_run_id: child.parent_run_id ?? run.id,
        trace_id: namedTrace(child) ?? namedTrace(run),
      });
    }
  }
  return rows;
}

export class RunSplitter implements Splitter {
  readonly #source: FormatSource;
  /** From a run to its trace or its parent. Gathered only if some row names no trace. */
  #above?: Map<string, string>;

  constructor(source: FormatSource) {
    this.#source = source;
  }

  split(value: SourceValue, output: SplitOutput): void | Promise<void> {
    const rows = rowsIn(value.value);
    if (!this.#above && !rows.every(namedTrace)) {
      return this.#gatherAncestry().then(() => this.split(value, output));
    }
    for (const row of rows) {
      const runId = readText(isFeedback(row) ? row.run_id : row.id);
      if (runId === undefined && isFeedback(row)) output.skip('project feedback');
      else storeRow(row, runId && this.#traceOf(row, runId), value, output);
    }
  }

  async #gatherAncestry(): Promise<void> {
    const above = new Map<string, string>();
    /** False if it moves a run that has a place already, if only as the top of others. */
    function note({ value }: SourceValue): boolean {
      let moved = false;
      for (const row of rowsIn(value)) {
        const [id, next] = [readText(row.id), namedTrace(row) ?? parentOf(row)];
        if (!id || !next || isFeedback(row)) continue;
        moved ||= (above.get(id) ?? next) !== next;
        above.set(id, next);
      }
      return !moved;
    }
    await this.#source.reread(note, note);
    this.#above = above;
  }

  #traceOf(row: JsonObject, runId: string): string {
    const named = namedTrace(row);
    if (named) return named;
    const passed = new Set([runId]);
    let top = this.#above?.get(runId) ?? runId;
    for (
      let next = this.#above?.get(top);
      next && !passed.has(next);
      next = this.#above?.get(top)
    ) {
      passed.add(top);
      top = next;
    }
    // Shortens the walk for the next run of a long chain.
    for (const id of passed.add(top)) this.#above?.set(id, top);
    return top;
  }
}
