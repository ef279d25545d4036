import type { LogEvent } from '../../../shared/model/events/event.ts';
import { readEvent } from '../../../shared/model/events/read-event.ts';
import type { ReadOptions } from '../../../shared/model/imports/options.ts';
import { ScaleVotes } from '../../common/confidence/found-scale.ts';
import type { FormatSource } from '../../common/format.ts';
import type { SourceValue } from '../../read/values.ts';

/** What only the whole source can tell. Most sources never need it, and are read once. */
export interface Survey {
  scale: ReadOptions['scale'];
  namesTasks: boolean;
  linked: boolean;
  /** For records that name no task, by index: their parent's. */
  inherited: Map<number, string>;
}

function linksOf({ parentIds = [], inferredParentIds = [], containerId }: LogEvent): string[] {
  return parentIds.concat(inferredParentIds, containerId ?? []);
}

type Visit = (
  taskId: string | undefined,
  event: LogEvent,
  index: number,
  figures: number[],
) => void;

function asEvent(source: FormatSource, visit: Visit): (value: SourceValue) => void {
  return ({ value, index, wrapperTaskId }) => {
    const { taskId, event, figures } = readEvent(value, source.options);
    visit(taskId ?? wrapperTaskId, event, index, figures);
  };
}

const eachEvent = (source: FormatSource, visit: Visit) => source.reread(asEvent(source, visit));

/** Ids repeat from task to task, so a parent is the latest earlier record with its id, else the next. */
async function inheritTasks(source: FormatSource): Promise<Map<number, string>> {
  const wanted = new Set<string>();
  await eachEvent(source, (taskId, event) => {
    if (taskId === undefined) for (const id of linksOf(event)) wanted.add(id);
  });

  const tasks = new Map<number, string>();
  const latest = new Map<string, number>();
  const heirs = new Map<number, number[]>();
  const waiting = new Map<string, number[]>();
  await eachEvent(source, (taskId, event, index) => {
    for (const id of taskId === undefined ? linksOf(event) : []) {
      const parent = latest.get(id);
      if (parent !== undefined) heirs.get(parent)?.push(index);
      else if (!waiting.get(id)?.push(index)) waiting.set(id, [index]);
    }
    if (!wanted.has(event.id)) return;
    latest.set(event.id, index);
    heirs.set(index, waiting.get(event.id) ?? []);
    waiting.delete(event.id);
    if (taskId !== undefined) tasks.set(index, taskId);
  });

  // A Map's iterator also visits what is added on the way, so this reaches every descendant.
  for (const [index, taskId] of tasks) {
    for (const heir of heirs.get(index) ?? []) if (!tasks.has(heir)) tasks.set(heir, taskId);
  }
  return tasks;
}

export async function survey(source: FormatSource): Promise<Survey> {
  const votes = new ScaleVotes();
  const seen = { namesTasks: false, linked: false };
  const note = asEvent(source, (taskId, event, _index, figures) => {
    votes.add(figures);
    if (taskId !== undefined) seen.namesTasks = true;
    else seen.linked ||= event.toAgent !== undefined || linksOf(event).length > 0;
  });
  const answers = () => [votes.scale, seen.namesTasks, seen.linked].join();
  await source.reread(note, (later) => {
    const before = answers();
    note(later);
    return answers() === before;
  });
  const inherited =
    seen.namesTasks && seen.linked ? await inheritTasks(source) : new Map<number, string>();
  return { ...seen, scale: votes.scale, inherited };
}
