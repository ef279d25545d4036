import { isJsonObject, type Json, jsonToText } from '../../base/json.ts';
import { isBuiltInName } from '../../base/step-names.ts';
import { isLookUp } from '../../model/events/event.ts';
import type { LabelledStep } from '../steps/labelled-step.ts';
import { turnKindOf } from '../steps/speakers.ts';
import { standsAlone, type Wanted, wantedFor } from './match.ts';
import { cited, foldedText } from './occurrences.ts';
import { ValueFinder } from './value-finder.ts';
import { isGap } from './values.ts';

/** An id, e-mail address or URL that a step used. */
export interface Asked {
  step: number;
  text: string;
}

/**
 * Most values stand as written in the last few results, and finding them there spares a full pass.
 * This bounds that search, in values read.
 */
const MOST_EFFORT = 2000;

const isCall = ({ kind }: LabelledStep) => isLookUp(kind) || kind === 'action';

/** What a step gave the agent. Its own words are not among that, though the user saw them. */
function suppliedBy(step: LabelledStep): (Json | undefined)[] {
  const { kind, event } = step;
  const given = [event.fields, ...cited(event.evidence), ...cited(event.counterEvidence)];
  if (isCall(step)) return [event.output, ...given];
  const isTold = kind === 'input' || kind === 'review' || turnKindOf(step) === 'system';
  return [isTold ? event.output : undefined, event.input, event.review?.decision, ...given];
}

const CUT =
  /[[(<][^[(<\n]{0,40}\b(?:truncated|omitted|trimmed|elided|clipped|redacted)\b|(?:\.\.\.|…) ?(?:truncated|\d+ more\b)|\b(?:output|content|result|response)s? (?:is |was |has been )?truncated|truncated\W{1,3}true|已截断|已省略/i;
const PICTURE = /"type": ?"(?:input_)?(?:image|audio|document)|\bdata:image\/|\[image\b/i;

/** Whether the agent may have read more at this step than the event holds. */
function hidesContent(step: LabelledStep): boolean {
  const { kind, name, event } = step;
  if (isGap(step)) return true;
  if (!isCall(step) && kind !== 'input' && turnKindOf(step) !== 'system')
    // A model's span keeps only the end of its prompt: no instructions, and no earlier turns.
    return !isBuiltInName(name) && (event.containerId ?? event.extra?.model) !== undefined;
  const { output, withheld, evidence, fields, input, status } = event;
  if (withheld) return true;
  if (output === undefined)
    return status === 'ok' && !evidence && !fields && (isCall(step) || input === undefined);
  if (isJsonObject(output) && output.attachments) return true;
  const text = jsonToText(output);
  return CUT.test(text) || PICTURE.test(text);
}

function isRecent(steps: readonly LabelledStep[], { step, text }: Asked): boolean {
  let effortLeft = MOST_EFFORT;
  function contains(value: Json | undefined): boolean {
    effortLeft -= typeof value === 'string' ? 1 + value.length / 100 : 1;
    if (effortLeft < 0) return false;
    if (typeof value === 'string') {
      const at = value.indexOf(text);
      return at >= 0 && (value === text || standsAlone(value, [at, at + text.length]));
    }
    if (Array.isArray(value)) return value.some((item) => effortLeft >= 0 && contains(item));
    if (isJsonObject(value))
      for (const key in value) if (effortLeft < 0 || contains(value[key])) return effortLeft >= 0;
    return false;
  }
  for (let index = step - 1; index >= 0 && effortLeft-- > 0; index--) {
    const earlier = steps[index]!;
    const isSource = earlier.kind === 'input' || isCall(earlier);
    if (isSource && contains(earlier.event.output) && !foundNothing(earlier)) return true;
  }
  return false;
}

/** An error that repeats what its call was given does not vouch for it. */
function foundNothing(step: LabelledStep): boolean {
  const { status, output } = step.event;
  if (!isCall(step)) return false;
  const start = typeof output === 'string' ? output.slice(0, 200) : '';
  return status !== 'ok' || /not found|no such|does not exist|不存在|未找到/i.test(start);
}

const joined = (folded: string) => folded.replace(/(?<=[a-z\d])[ ().-]{1,2}(?=\d)/g, '');

/** The value, and the ways in which a person may have typed it: `ORD-12345` as 12345 or ord 12345. */
function spellingsOf(text: string): { exact: Wanted; typed: Wanted[] } {
  const exact = wantedFor(text.replace(/^https?:\/\/(?:www\.)?|\/$/g, ''));
  const digits = /^[a-z]+[_-]?(\d{4,})$/.exec(exact.key)?.[1];
  return { exact, typed: [joined(exact.key), ...(digits ? [digits] : [])].map(wantedFor) };
}

/**
 * Those of the values, given in task order, that no earlier prompt, input or result holds. From the
 * first step whose content is missing or cut, nobody can tell, and none is returned.
 */
export function unsupplied<Value extends Asked>(
  steps: readonly LabelledStep[],
  asked: readonly Value[],
): Value[] {
  if (asked.length === 0) return [];
  const request = steps.findIndex(({ kind }) => kind === 'input');
  const open = asked
    .filter((value) => request >= 0 && value.step > request && !isRecent(steps, value))
    .map((value) => ({ value, ...spellingsOf(value.text) }));
  if (open.length === 0) return [];
  const finder = new ValueFinder(open.flatMap(({ exact, typed }) => [exact, ...typed]));
  const [supplied, typedByUser] = [new Set<string>(), new Set<string>()];
  const unsourced: Value[] = [];

  let index = 0;
  for (const { value, exact, typed } of open) {
    const isKnown = () => supplied.has(exact.key) || typed.some(({ key }) => typedByUser.has(key));
    for (; index < value.step && !isKnown(); index++) {
      const step = steps[index]!;
      if (hidesContent(step)) return unsourced;
      const text = foldedText(suppliedBy(step));
      const echoed = foundNothing(step) && finder.keysIn(foldedText([step.event.input]));
      for (const key of finder.keysIn(text)) if (!echoed || !echoed.has(key)) supplied.add(key);
      if (step.kind === 'input')
        for (const key of finder.keysIn(`${text}\0${joined(text)}`)) typedByUser.add(key);
    }
    if (!isKnown()) unsourced.push(value);
  }
  return unsourced;
}
