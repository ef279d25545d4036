import { DOUBT_KEYS } from '../../../shared/model/events/doubt-signs.ts';
import { isLookUp, type LogEvent } from '../../../shared/model/events/event.ts';
import { isJsonObject, isTooDeep, type Json, type JsonObject } from '../../../shared/base/json.ts';
import { type EventKey, roleOf } from '../../../shared/model/events/keys.ts';
import { spellingIn } from '../../../shared/model/events/record-keys.ts';
import type { ReadOptions } from '../../../shared/model/imports/options.ts';
import { parseStored } from '../../read/json/parse.ts';
import { mergeDoubt, readFoundKeys, statedConfidence } from './merge-keys.ts';

const IN_COMPANY = new Set<EventKey | undefined>(['about', 'fields', 'risk_tier']);
const ANSWER_NAMES = [
  ...['output', 'final_answer', 'answer', 'decision', 'verdict', 'label', 'classification'],
  ...['prediction', 'result', 'conclusion', 'category', 'response', '答案', '结论', '结果'],
];
const FENCE = /```(?:json[c5]?)?\s*(?=\{)/gi;
/** Words that introduce a prompt's example, and not an answer. */
const INTRODUCES_TEMPLATE =
  /(?:\b(?:example|e\.g\.|schema|template|(?:respond|reply|answer|return)\b.{0,40}\b(?:this|following) (?:json )?(?:format|form|shape))|例如|示例|模板)[^\n.。]{0,20}\s*(?:```\w*\s*)?$/i;
const MOST_FENCES = 8;

export interface OutputObject {
  object: JsonObject;
  /** The text around it, if it was cut from a longer output. */
  prose: string;
  /** The part of that text which follows it. */
  after: string;
}

function objectBetween(text: string, from: number, to: number): OutputObject | undefined {
  const object = from >= 0 && to > from ? parseStored(text.slice(from, to).trim()) : undefined;
  if (!isJsonObject(object) || isTooDeep(object)) return undefined;
  if (INTRODUCES_TEMPLATE.test(text.slice(Math.max(0, from - 120), from))) return undefined;
  const prose = `${text.slice(0, from)}\n${text.slice(to)}`.replace(/```\w*/g, '').trim();
  return { object, prose, after: text.slice(to).replace(/^```/, '') };
}

/** The JSON object that an output is, or holds: in its last fence, or else between its outermost braces. */
export function objectIn(output: Json): OutputObject | undefined {
  if (isJsonObject(output)) return { object: output, prose: '', after: '' };
  if (typeof output !== 'string' || !output.includes('{')) return undefined;
  for (const fence of [...output.matchAll(FENCE)].slice(-MOST_FENCES).reverse()) {
    const from = fence.index + fence[0].length;
    const found = objectBetween(output, from, output.indexOf('```', from));
    if (found && Object.keys(found.object).some((key) => DOUBT_KEYS.has(roleOf(key).key)))
      return found;
  }
  const from = output.indexOf('{');
  // In a list, each object speaks of one item and not of the step.
  if (/\[\s*$/.test(output.slice(Math.max(0, from - 40), Math.max(0, from)))) return undefined;
  return objectBetween(output, from, output.lastIndexOf('}') + 1);
}

/** A tool's data may have `evidence` or `alternatives` of its own, so there a confidence must vouch for them. */
function speaksOfItself(event: LogEvent, object: JsonObject): boolean {
  if (statedConfidence(object)) return true;
  return (
    !isLookUp(event.kind) && Object.keys(object).some((key) => DOUBT_KEYS.has(roleOf(key).key))
  );
}

/** With `keepsOutput`, the answer stands for the whole only where alternatives have to match it. */
export function applyOutputObject(
  event: LogEvent,
  { object, prose }: OutputObject,
  options: ReadOptions,
  keepsOutput: boolean,
): void {
  if (!speaksOfItself(event, object)) return;
  const isOurs = (key: string) =>
    DOUBT_KEYS.has(roleOf(key).key) || IN_COMPANY.has(roleOf(key).key);
  const members = Object.entries(object);
  const keys = Object.fromEntries(members.filter(([key]) => isOurs(key)));
  const found = readFoundKeys(event, keys, (where) => ({ via: 'output-json', where }), options);
  mergeDoubt(event, found);

  const wanted =
    found.alternatives || (found.confidence !== undefined && !keepsOutput && !isLookUp(event.kind));
  if (!wanted) return;
  const others = members.filter(([key, value]) => !isOurs(key) && value !== null);
  const labels = new Set<unknown>(found.alternatives?.map(({ label }) => label));
  const answerKey =
    ANSWER_NAMES.map((name) => spellingIn(object, name)).find((key) => key !== undefined) ??
    others.find(([, value]) => labels.has(value))?.[0];
  const answer = answerKey === undefined ? undefined : object[answerKey];
  if (answer === undefined || answer === null) return;

  event.output = answer;
  const rest = {
    ...found.extra,
    ...Object.fromEntries(others.filter(([key]) => key !== answerKey)),
  };
  if (Object.keys(rest).length > 0) event.extra = { ...event.extra, rest_of_output: rest };
  if (prose) event.extra = { ...event.extra, text_of_output: prose };
}
