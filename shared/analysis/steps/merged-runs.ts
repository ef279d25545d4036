import type { LogEvent } from '../../model/events/event.ts';

/** What a run has only once: each step's id, and the step with which it starts on its item. */
function marksOf({ id, itemId, parentIds, containerId, agent, name }: LogEvent): string[] {
  const starts = itemId !== undefined && !parentIds?.length && containerId === undefined;
  return starts ? [`#${id}`, JSON.stringify([itemId, agent, name])] : [`#${id}`];
}

/** Whether the events are runs of several versions under one task id, and not one run that several served. */
export function mergesVersions(events: readonly LogEvent[]): boolean {
  const versioned = events.filter(({ version }) => version !== undefined);
  if (versioned.every(({ version }) => version === versioned[0]!.version)) return false;
  const versionAt = new Map<string, string | undefined>();
  for (const event of versioned) {
    for (const mark of marksOf(event)) {
      if (versionAt.has(mark) && versionAt.get(mark) !== event.version) return true;
      versionAt.set(mark, event.version);
    }
  }
  return false;
}
