import type { LabelledStep } from '../../analysis/steps/labelled-step.ts';
import { isJsonObject, type Json, type JsonObject, leavesOf, opened } from '../../base/json.ts';
import { gistOf } from '../../base/text.ts';
import { type Message, message } from '../../i18n/message.ts';
import { stepNumber } from '../view/step-words.ts';
import { type CallName, handsToPerson, readCallName } from './call-name.ts';
import type { Line } from './explanation.ts';
import type { PlainWording } from './plain-wording.ts';
import type { Subject } from './subject.ts';

const LONGEST_ID = 200;
const LONGEST_RECEIPT = 120;
const MOST_IN_RECEIPT = 4;
const FILE_KEY = /^(?:file_?(?:path|name)|path)$/i;
/** What these make has no id until the result gives it one. */
const MAKING = new Set(['add', 'book', 'create', 'publish', 'send', 'submit', 'write']);

export function isHandOff({ effect, event, echo }: LabelledStep): boolean {
  return effect === 'hand-off' && event.status === 'ok' && !echo;
}

/** A call that is meant to change something or to hand over, whether or not it worked. */
export function isAttempt({ kind, effect }: LabelledStep): boolean {
  return kind === 'tool' && (effect === 'write' || effect === 'hand-off');
}

function objectIn(value: Json | undefined): JsonObject {
  const inner = opened(value ?? null);
  return isJsonObject(inner) ? inner : {};
}

function idIn(container: JsonObject, pattern: RegExp): [key: string, id: Json] | undefined {
  return Object.entries(container).find(
    (entry): entry is [string, Json] =>
      pattern.test(entry[0]) && ['string', 'number'].includes(typeof entry[1]) && entry[1] !== '',
  );
}

/** What was acted on, and the argument that named it. */
function targetOf(
  plain: PlainWording,
  { event }: LabelledStep,
  { verb, thing: named, part }: CallName,
) {
  const given = objectIn(event.input);
  const thing = named ?? (idIn(given, FILE_KEY) && 'file');
  if (!thing) return undefined;
  const idKey = new RegExp(`^(?:${thing}_?(?:id|number|code)${part ? '' : '|id'})$`, 'i');
  const makes = MAKING.has(verb) && !part;
  const argument =
    (thing === 'file' ? idIn(given, FILE_KEY) : undefined) ??
    (makes && verb !== 'book' ? undefined : idIn(given, idKey));
  const made = makes && event.status === 'ok' ? idIn(objectIn(event.output), idKey) : undefined;
  const id = (argument ?? made)?.[1];

  const renamed = plain.renamedField(thing);
  const noun = renamed ?? message(`thing.${thing}`);
  const article = !makes ? 'the' : /^[aeio]/i.test(renamed ?? thing) ? 'an' : 'a';
  const whole =
    id === undefined
      ? message(`call.${article}`, { thing: noun })
      : message('call.named', { thing: noun, id: plain.exact(id, LONGEST_ID) });
  const object = part
    ? message(id === undefined ? 'call.part' : 'call.part-named', {
        part: plain.renamedField(part) ?? message(`part.${part}`),
        whole,
      })
    : whole;
  return { object, argument };
}

interface Call {
  /** “Cancelled reservation X”, or “cancel reservation X”. */
  phrase: (form: 'done' | 'bare') => Message;
  /** The argument that the phrase already holds. */
  argument?: [key: string, id: Json];
}

/** The glossary's name for the step comes before any reading of the log's. */
export function callOf({ task, plain }: Subject, index: number): Call {
  const step = task.steps[index]!;
  const renamed = plain.isRenamed(index);
  const name = renamed || step.effect === 'hand-off' ? undefined : readCallName(step.name);
  const target = name && targetOf(plain, step, name);
  if (target) {
    const { object, argument } = target;
    return { phrase: (form) => message(`verb.${name.verb}`, { form, object }), argument };
  }
  const toPerson = !renamed && handsToPerson(step.name);
  const key = step.effect !== 'hand-off' ? 'run' : toPerson ? 'to-person' : 'hand-off';
  return { phrase: (form) => message(`verb.${key}`, { form, step: plain.step(index) }) };
}

/** A short result may name what was made, or say that less was done than asked. */
function receiptOf(plain: PlainWording, output: Json | undefined): string {
  const isShort = leavesOf(output).drop(MOST_IN_RECEIPT).next().done;
  return isShort ? gistOf(plain.arguments(output), LONGEST_RECEIPT) : '';
}

/** A write or a hand-off in a sentence that says how it went, with its values beneath. */
export function tellCall(subject: Subject, index: number): Line {
  const { id, event, effect } = subject.task.steps[index]!;
  const { phrase, argument } = callOf(subject, index);
  const line = {
    stepId: id,
    number: stepNumber(index),
    detail: subject.plain.arguments(event.input, argument?.[0]) || undefined,
  };
  const call = phrase('bare');
  if (event.status === 'ok') {
    const unanswered = event.output === undefined && !event.withheld && !event.end && !event.writes;
    const says = unanswered ? message('call.unanswered', { call }) : phrase('done');
    const receipt = effect === 'write' ? receiptOf(subject.plain, event.output) : '';
    return {
      ...line,
      says,
      detail: receipt ? `${line.detail ?? ''} → ${receipt}`.trim() : line.detail,
    };
  }
  if (event.status === 'timeout')
    return { ...line, says: message('call.timed-out', { call }), tone: 'danger' };
  const result = subject.plain.value(event.output ?? null);
  const says = message(result ? 'call.failed' : 'call.failed-silent', { call, result });
  return { ...line, says, tone: 'danger' };
}
