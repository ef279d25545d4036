import { readText } from '../../../../shared/model/events/values.ts';
import type { FormatSource, SplitOutput } from '../../../common/format.ts';
import type { SourceValue } from '../../../read/values.ts';

/** Each takes a further pass over the file. */
const MOST_FORKS = 50;

/** A fork's file opens with the entries that it shares with its source, under the source's id. */
export class Forks {
  private readonly source: FormatSource;
  /** The session of each stored entry, by its index in the file and by its `uuid`. */
  private readonly sessionAt = new Map<number, string>();
  private readonly sessionOf = new Map<string | undefined, string>();
  /** For each session met, itself and those that it came from. */
  private readonly lineages = new Map<string, Set<string | undefined>>();
  private forks = 0;

  constructor(source: FormatSource) {
    this.source = source;
  }

  /** Before an entry is stored. If it is the first of a fork, stores the shared entries there too. */
  note(item: SourceValue, taskId: string, output: SplitOutput): Promise<void> | undefined {
    const { uuid, parentUuid, logicalParentUuid } = item.value;
    const from = this.sessionOf.get(readText(parentUuid ?? logicalParentUuid));
    this.sessionAt.set(item.index, taskId);
    if (typeof uuid === 'string') this.sessionOf.set(uuid, taskId);
    if (this.lineages.has(taskId)) return undefined;

    const shared = (from && this.lineages.get(from)) || new Set<string | undefined>();
    const isFork = shared.size > 0 && ++this.forks <= MOST_FORKS;
    this.lineages.set(taskId, new Set(isFork ? [...shared, taskId] : [taskId]));
    if (!isFork) return undefined;
    const copy = ({ index, line, text }: SourceValue) => {
      if (index < item.index && shared.has(this.sessionAt.get(index)))
        output.record({ taskId, line, text });
    };
    return this.source.reread(copy, () => true);
  }
}
