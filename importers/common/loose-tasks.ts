import type { SourceValue } from '../read/values.ts';
import type { FormatSource } from './format.ts';

type Named = Pick<FormatSource, 'baseName' | 'options'>;

/** Names the tasks of records that name none. */
export class LooseTasks {
  protected readonly source: Named;
  private readonly uses = new Map<string, number>();
  private current: { list: number; taskId: string } | undefined;

  constructor(source: Named) {
    this.source = source;
  }

  /** Gives each name once. The first keeps it plain, so that it stays the same when a second is appended. */
  fresh(name: string): string {
    const count = (this.uses.get(name) ?? 0) + 1;
    this.uses.set(name, count);
    return count === 1 ? name : `${name}-${count}`;
  }

  /** For a record that is a whole run. */
  next(): string {
    const { baseName, options } = this.source;
    return options.tasks === 'one' ? baseName : this.fresh(baseName);
  }

  /** For one step: each list is a run, and so are the lines of a file. */
  of({ list }: SourceValue): string {
    if (this.current?.list !== list) this.current = { list, taskId: this.next() };
    return this.current.taskId;
  }

  /** The next step begins another run. */
  end(): void {
    this.current = undefined;
  }
}

export const fileNameOf = (name: string) => name.split(/[/\\]/).at(-1) ?? '';
