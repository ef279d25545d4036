import type { FormatSource } from '../../../common/format.ts';
import { LooseTasks } from '../../../common/loose-tasks.ts';

/** Names the runs of a benchmark. They are never joined, since a task keeps only its last trajectory. */
export class UnnamedRuns extends LooseTasks {
  constructor({ baseName }: FormatSource) {
    super({ baseName, options: {} });
  }

  /** Every results file has the same instances, so the file is part of the name. */
  override next(instance?: string): string {
    const { baseName } = this.source;
    const isNamedAfter = !instance || baseName.startsWith(instance);
    return this.fresh(isNamedAfter ? baseName : `${instance}@${baseName}`);
  }
}
