import { isJsonObject, type JsonObject } from '../../../shared/base/json.ts';
import { plainSpelling, roleOf } from '../../../shared/model/events/keys.ts';
import { readText } from '../../../shared/model/events/values.ts';
import { stringEnd, UNFINISHED, valueEnd } from './extent.ts';
import { parseJson } from './parse.ts';

/** How much of an object is looked at to tell a wrapper from a record. */
export const WRAPPER_LOOKAHEAD = 1024 * 1024;

export interface Wrapper {
  /** Just after the list's `[`. */
  listStart: number;
  /** The objects that are open around the list. */
  levels: number;
  taskId?: string;
  /** The list's name or contents say that it holds steps, and not just any records. */
  ofSteps: boolean;
}

/** An object that a format knows by its keys. It is one record, unless its records stand in `list`. */
export interface DocumentShape {
  keys: string[];
  list?: string;
  /** The format's own word, which is asked if the object ends within the lookahead. */
  isOne?: (value: JsonObject) => boolean;
}

const STEP_LISTS = new Set(['events', 'steps', 'records']);
const GENERAL_LISTS = new Set(['data', 'items', 'results', 'rows', 'logs', 'entries', 'value']);
/** Event keys that an export's header may have too. */
const HEADER_KEYS = new Set<string | undefined>([
  undefined,
  'version',
  'timestamp',
  'status',
  'request_id',
]);
const STEP_KEYS = new Set([
  'event_id',
  'parent_id',
  'step_id',
  'message_id',
  'span_id',
  'spanId',
  'confidence',
  'run_type',
  'dotted_order',
]);
/** With one of these, a list called `steps` is the step's own data. */
const CONTENT_KEYS = new Set<string | undefined>(['kind', 'output', 'evidence']);
const TRANSCRIPTS = new Set(['messages', 'traj']);
const KEY = /"([^"\\\n]*)"\s*:/g;
const OPENING = 500;
const MEMBER = /\s*(?:,\s*)?"([^"\\\n]*)"\s*:\s*/y;
const SCALAR = /[^,}\s]*/y;
const OBJECT_LIST = /\[\s*(?=[{\]])/y;
const EVENT_START = /^[^[\]}]*"(?:task|event)[ _-]?id"\s*:/i;
const NEXT_LINE = /\s*\n(?=\{)/y;
const LIST_GOES_ON = /\s*[,\]]/y;
const MOST_WRAPPERS = 3;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function memberEnd(text: string, at: number): number {
  if (text[at] === '"') return stringEnd(text, at, text.length);
  if (text[at] === '{' || text[at] === '[') return valueEnd(text, at, text.length);
  return at + (matchAt(SCALAR, text, at)?.[0].length ?? 0);
}

/** What follows the unclosed `[` is JSON Lines: an object at a line's start, with no comma after it. */
function isCutAfterBracket(text: string, listStart: number): boolean {
  const gap = matchAt(NEXT_LINE, text, listStart);
  if (!gap) return false;
  const end = valueEnd(text, listStart + gap[0].length, text.length);
  return end < 0 ? text.length < WRAPPER_LOOKAHEAD : !matchAt(LIST_GOES_ON, text, end);
}

/** Each member of the object at `start`, as far as the text goes. `end` is negative for the one that it cuts. */
function* membersOf(text: string, start: number) {
  for (let at = start + 1; at !== UNFINISHED;) {
    const match = matchAt(MEMBER, text, at);
    if (!match) return;
    const valueStart = at + match[0].length;
    at = Math.max(UNFINISHED, memberEnd(text, valueStart));
    yield { name: match[1] ?? '', valueStart, end: at };
  }
}

/** Where a format says that the object's records stand, if one knows the object. */
export function declaredWrapper(
  text: string,
  shapes: DocumentShape[],
): { wrapper: Wrapper | undefined } | undefined {
  const starts = new Map(membersOf(text, 0).map(({ name, valueStart }) => [name, valueStart]));
  const shape = shapes.find(({ keys, isOne }) => {
    if (!keys.every((key) => starts.has(key))) return false;
    const end = valueEnd(text, 0, text.length);
    const whole = end > 0 ? parseJson(text.slice(0, end)) : undefined;
    return !isOne || !isJsonObject(whole) || isOne(whole);
  });
  if (!shape) return undefined;
  const at = shape.list === undefined ? undefined : starts.get(shape.list);
  const hasRecords = at !== undefined && matchAt(OBJECT_LIST, text, at);
  return { wrapper: hasRecords ? { listStart: at + 1, levels: 1, ofSteps: false } : undefined };
}

/** Finds the list of records in an object such as `{"count": 2, "events": [...]}`, from the object's start alone. */
export function findWrapper(text: string, start = 0, levels = 1): Wrapper | undefined {
  let sure: Wrapper | undefined;
  let steps: Wrapper | undefined;
  let likely: Wrapper | undefined;
  let taskId: string | undefined;
  let onlyHeader = true;
  let hasContent = false;

  for (const { name, valueStart, end: at } of membersOf(text, start)) {
    const role = roleOf(name);
    if (STEP_KEYS.has(role.name)) return undefined;
    if (role.key === 'task_id' && at > 0) taskId = readText(parseJson(text.slice(valueStart, at)));
    if (!HEADER_KEYS.has(role.key)) onlyHeader = false;
    if (CONTENT_KEYS.has(role.key) || TRANSCRIPTS.has(name)) hasContent = true;
    if (role.key) continue;

    if (matchAt(OBJECT_LIST, text, valueStart)) {
      const list = { listStart: valueStart + 1, levels, ofSteps: true };
      const opening = text.slice(valueStart + 1, valueStart + OPENING);
      const named = plainSpelling(name);
      if (at < 0 && !STEP_LISTS.has(named) && isCutAfterBracket(text, list.listStart)) break;
      if (EVENT_START.test(opening)) sure ??= list;
      else if (STEP_LISTS.has(named) && !/^\s*\]/.test(opening)) steps ??= list;
      else if (STEP_LISTS.has(named) || GENERAL_LISTS.has(named))
        likely ??= { ...list, ofSteps: false };
    } else if (text[valueStart] === '{' && levels < MOST_WRAPPERS) {
      likely ??= findWrapper(text, valueStart, levels + 1);
    }
  }
  const found = sure ?? (hasContent ? undefined : steps) ?? (onlyHeader ? likely : undefined);
  return found && { ...found, taskId: found.taskId ?? taskId };
}

/** Inside a list, an object is a record unless it names a task and its list has an event's keys. */
export function isTaskOfEvents(text: string, { ofSteps, taskId, listStart }: Wrapper): boolean {
  const keys = text.slice(listStart, listStart + OPENING).matchAll(KEY);
  return ofSteps && taskId !== undefined && [...keys].some(([, name]) => roleOf(name!).key);
}
