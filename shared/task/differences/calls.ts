import type { LabelledStep } from '../../analysis/steps/labelled-step.ts';
import { SCRATCHPAD } from '../../analysis/steps/speakers.ts';
import {
  isJsonObject,
  type Json,
  type JsonObject,
  leavesOf,
  opened,
  pathName,
} from '../../base/json.ts';
import { listAt } from '../../base/maps.ts';
import { effectOfName, isHandOffName } from '../../model/events/effect.ts';
import type { Settings } from '../../model/settings/settings.ts';

export type ArgumentValue = string | number | boolean;

/** Values by path, without list positions. A list of pairs, since a path may be any text. */
export type Arguments = [path: string, values: ArgumentValue[]][];

export interface Call {
  tool: string;
  /** Without nulls and prose. Null when the log does not record them. */
  arguments: Arguments | null;
}

export interface MadeCall extends Call {
  step: number;
  /** Not compared, but shown where the reference has a value. */
  prose?: Arguments;
}

/** All that a comparison needs of a run. Reads and hand-offs are left out. */
export interface RunCalls {
  /** Those that worked, in task order. */
  made: MadeCall[];
  failed: { tool: string; step: number }[];
  /** Null when the log does not say. Empty when it says that nothing was to be done. */
  expected: Call[] | null;
}

const PROSE_WORDS = 4;
/** Chinese has no spaces; its words have about two characters. */
const PROSE_HAN = 2 * PROSE_WORDS;
const LONGEST_VALUE = 300;
const MOST_VALUES = 1000;

function isProse(text: string): boolean {
  return (
    text.length > LONGEST_VALUE ||
    text.trim().split(/\s+/, PROSE_WORDS).length === PROSE_WORDS ||
    text.split(/\p{Script=Han}/u, PROSE_HAN + 1).length > PROSE_HAN
  );
}

function flatten(input: Json): { values: Arguments; prose: Arguments } {
  const [values, prose] = [new Map<string, ArgumentValue[]>(), new Map<string, ArgumentValue[]>()];
  for (const { path, value } of leavesOf(input).take(MOST_VALUES)) {
    if (value === null) continue;
    if (typeof value !== 'string' || !isProse(value)) listAt(values, pathName(path)).push(value);
    // Whole or not at all: redaction cannot recognise the start of a secret.
    else listAt(prose, pathName(path)).push(value.length > LONGEST_VALUE ? '…' : value);
  }
  return { values: [...values], prose: [...prose] };
}

function isCompared({ kind, effect, echo, role }: LabelledStep): boolean {
  const changes =
    kind === 'action' || (kind === 'tool' && effect !== 'read' && effect !== 'hand-off');
  return changes && role === 'event' && !echo;
}

export function callsOf(steps: readonly LabelledStep[], settings: Settings): RunCalls {
  const calls: RunCalls = { made: [], failed: [], expected: expectedCalls(steps, settings) };
  steps.forEach((at, step) => {
    if (!isCompared(at)) return;
    const { name: tool, event } = at;
    if (event.status !== 'ok') calls.failed.push({ tool, step });
    else calls.made.push(callAt(steps, step));
  });
  return calls;
}

export function callAt(steps: readonly LabelledStep[], step: number): MadeCall {
  const { name: tool, event } = steps[step]!;
  if (event.input === undefined) return { tool, step, arguments: null };
  const { values, prose } = flatten(event.input);
  return { tool, step, arguments: values, ...(prose.length > 0 && { prose }) };
}

/** Every tool that the task's outcome asks for, of the agent or of the user. */
export function expectedTools(steps: readonly LabelledStep[]): string[] {
  return steps
    .filter(({ kind }) => kind === 'outcome')
    .flatMap((step) => {
      const { input } = step.event;
      return [expectedActions(step), isJsonObject(input) && input.expected_user_actions].flat();
    })
    .map((action) => (isJsonObject(action) ? action.name : action))
    .filter((name) => typeof name === 'string');
}

function expectedActions({ kind, event }: LabelledStep): Json[] | undefined {
  if (kind !== 'outcome') return undefined;
  for (const container of [event.input, event.extra, event.output]) {
    const listed = isJsonObject(container)
      ? (container.expected_actions ?? container.expectedActions)
      : undefined;
    const actions = opened(listed ?? null);
    if (Array.isArray(actions)) return actions;
  }
  return undefined;
}

/** tau2-bench may name the only arguments that count. */
function argumentsThatCount({ arguments: given, kwargs, compare_args: only }: JsonObject): Json {
  const all = opened(given ?? kwargs ?? {});
  return Array.isArray(only) && isJsonObject(all)
    ? Object.fromEntries(Object.entries(all).filter(([name]) => only.includes(name)))
    : all;
}

function expectedCalls(steps: readonly LabelledStep[], settings: Settings): Call[] | null {
  const outcome = steps.findLast(expectedActions);
  if (!outcome) return null;

  const used = new Map(
    steps.filter(({ echo, role }) => !echo && role === 'event').map((step) => [step.name, step]),
  );
  function counts(tool: string): boolean {
    const step = used.get(tool);
    if (step) return isCompared(step);
    const label = Object.hasOwn(settings.steps, tool) ? settings.steps[tool] : undefined;
    if (label?.kind && label.kind !== 'tool') return label.kind === 'action';
    if (label?.effect) return label.effect === 'write';
    return effectOfName(tool) !== 'read' && !isHandOffName(tool) && !SCRATCHPAD.test(tool);
  }

  const calls: Call[] = [];
  for (const listed of expectedActions(outcome)!) {
    const action: Json = typeof listed === 'string' ? { name: listed } : listed;
    // With part of the list unread, a call that is not in the rest may well have been expected.
    if (!isJsonObject(action) || typeof action.name !== 'string') return null;
    if (action.requestor !== 'user' && counts(action.name))
      calls.push({ tool: action.name, arguments: flatten(argumentsThatCount(action)).values });
  }
  return calls;
}
