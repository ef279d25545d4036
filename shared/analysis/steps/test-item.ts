import { isJsonObject } from '../../base/json.ts';
import { hashOf } from '../../base/text.ts';
import { firstOf, type LogEvent } from '../../model/events/event.ts';
import { readText } from '../../model/events/values.ts';

/** In an event's `extra`: the benchmark file that the run came from, if that file names no suite. */
export const RESULTS_FILE = 'results_file';

/** What a run shows of a suite that its file does not name. */
export interface SuiteClues {
  file: string;
  /** The system prompt's first heading, if it says what the work is about. */
  heading: string | null;
  /** A hash of what the item asks for. */
  instruction: number | null;
}

export interface ItemFacts {
  itemId: string | null;
  /** Null for the one suite of all the runs that name none. */
  suite: string | null;
  /** Equal only for runs of one item. With `clues`, `inferSuites` may find more that are. */
  itemKey: string | null;
  clues?: SuiteClues;
}

const PROMPT_SEARCHED = 2000;
const HEADING = /^#{1,6}[ \t]+(\S.{0,99})/m;
/** Words that the heading of any suite's prompt might have. */
const GENERIC = new Set(
  `a about agent ai an and are assistant background bot context customer customers domain draft
  edited for general generic guide guidelines helpful identity instruction instructions introduction
  new objective of overview persona policies policy prompt revised revision role rules service
  support system task the updated v version you your 系统 提示 提示词 角色 客服 助手 政策 规则 说明`.split(
    /\s+/,
  ),
);

/** What a heading is about: “airline” for “Airline Agent Policy (v2)”. */
export function subjectOf(heading: string): string {
  const words = heading.toLowerCase().match(/\p{L}+/gu) ?? [];
  return words.filter((word) => !GENERIC.has(word)).join(' ');
}

function cluesIn(events: readonly LogEvent[]): SuiteClues | undefined {
  const last = events.findLast(({ extra }) => extra?.[RESULTS_FILE] !== undefined);
  const file = readText(last?.extra?.[RESULTS_FILE]);
  if (!file) return undefined;
  const prompt = readText(events.find(({ plumbing }) => plumbing)?.output);
  const heading = HEADING.exec(prompt?.slice(0, PROMPT_SEARCHED) ?? '')?.[1]?.trim();
  const asked = isJsonObject(last?.input) ? readText(last.input.instruction) : undefined;
  return {
    file,
    heading: heading && subjectOf(heading) ? heading : null,
    instruction: asked ? hashOf(asked.replace(/\s+/g, '')) : null,
  };
}

/** An item is an id within a suite. */
export function itemOf(events: readonly LogEvent[]): ItemFacts {
  const itemId = events.find((event) => event.itemId !== undefined)?.itemId ?? null;
  if (itemId === null) return { itemId, suite: null, itemKey: null };
  const suite = events.find((event) => event.suite !== undefined)?.suite ?? null;
  const clues = suite === null ? cluesIn(events) : undefined;
  if (!clues) return { itemId, suite, itemKey: JSON.stringify([suite, itemId]) };
  const { file, heading, instruction } = clues;
  const surest = instruction ?? (heading === null ? { file } : subjectOf(heading));
  return { itemId, suite: heading ?? file, itemKey: JSON.stringify([null, itemId, surest]), clues };
}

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

/** The first that its steps name. Merged runs have none, since they would pass for one version's. */
export function versionOf(events: readonly LogEvent[]): string | null {
  return mergesVersions(events) ? null : firstOf(events, 'version');
}
