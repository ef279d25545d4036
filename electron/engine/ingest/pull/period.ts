import { UserError } from '../../../../shared/i18n/message.ts';
import { DAY, HOUR } from '../../../../shared/model/events/time.ts';
import type { Period, Pulled } from '../../../../shared/model/imports/server.ts';

/** A span is sent when it ends, and a server may take minutes more to show it. */
const OVERLAP_MS = HOUR;

/** Without a start, it goes on from the project's earlier pulls, but never from before the first of them. */
export function periodOf(
  { since, until: asked = Infinity }: Partial<Period>,
  earlier: Pulled[],
): Period {
  const until = Math.floor(Math.min(asked, Date.now()));
  const first = Math.min(...earlier.map(({ period }) => period!.since));
  const [last] = earlier.toSorted((a, b) => b.period!.until - a.period!.until);
  const resumed =
    last && last.period!.until <= until
      ? Math.max(first, Math.min(last.period!.until - OVERLAP_MS, last.unfinishedAt ?? Infinity))
      : until - DAY;
  const from = Math.floor(since ?? resumed);
  if (from >= until) throw new UserError('pull.no-period');
  return { since: from, until };
}

/** The traces that a pull has met. A run's root is sent last, so one that lacks it may still be going. */
export class FoundTraces {
  /** When each one's latest span began; null once its root has come. */
  readonly #traces = new Map<string, number | null>();

  get count(): number {
    return this.#traces.size;
  }

  add(traceId: string, start: number, isRoot: boolean): void {
    const known = this.#traces.get(traceId);
    this.#traces.set(traceId, isRoot || known === null ? null : Math.max(known ?? 0, start || 0));
  }

  /** From when a period would meet them all again. A root that is a day late is given up. */
  unfinishedAt({ until }: Period): number | undefined {
    const earliest = this.#traces
      .values()
      .reduce(
        (least: number, start) => (start && start >= until - DAY ? Math.min(least, start) : least),
        Infinity,
      );
    return earliest < until ? earliest : undefined;
  }
}
