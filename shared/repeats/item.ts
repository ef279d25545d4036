import type { LogEvent } from '../events/event.ts';

export interface ItemFacts {
  itemId: string | null;
  /** Equal for the runs of one item. */
  itemKey: string | null;
}

export function itemOf(events: readonly LogEvent[]): ItemFacts {
  const itemId = events.find((event) => event.itemId !== undefined)?.itemId ?? null;
  return { itemId, itemKey: itemId };
}
