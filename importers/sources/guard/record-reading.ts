import type { LogEvent } from '../../../shared/model/events/event.ts';
import { isJsonObject, type Json, type JsonObject, jsonToText } from '../../../shared/base/json.ts';
import { type EventReading, readEvent } from '../../../shared/model/events/read-event.ts';
import { member } from '../../../shared/model/events/record-keys.ts';
import type { ReadOptions } from '../../../shared/model/imports/options.ts';
import { applyOutput } from '../../common/confidence/apply-found-keys.ts';
import { isPlainlyOurs } from '../../formats/inquest/inquest.ts';
import { isProse, LEAST_CONTENT } from './content.ts';

/** `partial`: it makes a step, but its content stands under other keys. `empty`: it makes none worth showing. */
type Verdict = 'read' | 'partial' | 'empty';

/** How a record fares as a plain event. */
export interface RecordReading {
  verdict: Verdict;
  /** What would go unread, by key. */
  unread: JsonObject;
}

/** An output this short may be only the name of a record's type. */
const WORD = 20;
const ABOUT_THE_STEP = /^(?:meta(?:data)?|labels|scores|usage)$/i;
const AN_INPUT = /^(?:inputs|prompt|instruction|question|query|(?:tool_)?arg(?:ument)?s)$/i;

const sizeOf = (value: Json | undefined) => (value === undefined ? 0 : jsonToText(value).length);

/** Stored records are at most 200 levels deep. */
function contains(value: Json | undefined, isWanted: (value: Json) => boolean): boolean {
  if (value === undefined) return false;
  if (isWanted(value)) return true;
  if (typeof value !== 'object' || value === null) return false;
  return Object.values(value).some((inner) => contains(inner, isWanted));
}

const isRecordList = (value: Json) => Array.isArray(value) && value.some(isJsonObject);

/** Only a log that was written for an audit has these. */
function saysWhatOnlyWeRead(event: LogEvent): boolean {
  const { confidence, evidence, counterEvidence, caveats, review, fields, correct } = event;
  return [confidence, evidence, counterEvidence, caveats, review, fields, correct].some(
    (value) => value !== undefined,
  );
}

/** `{timestamp, type, payload}` wraps some program's own record, and is no step whose output is the payload. */
function isEnvelope(record: JsonObject, { event, taskId }: EventReading): boolean {
  const isAnonymous = !(taskId ?? event.name ?? event.agent) && event.id === '';
  const isTyped = ['type', 'event', 'method'].some((key) => member(record, key) !== undefined);
  return (
    isAnonymous &&
    isTyped &&
    isJsonObject(event.output) &&
    event.output === member(record, 'payload')
  );
}

function hasParts(extra: JsonObject): boolean {
  return Object.entries(extra).some(
    ([key, value]) =>
      !ABOUT_THE_STEP.test(key) && (isJsonObject(value) || isRecordList(value ?? null)),
  );
}

/** For a step with no input or output, which a thin log of our own may well have. */
function verdictOnEmpty(record: JsonObject, reading: EventReading, isMapped: boolean): Verdict {
  const { event, taskId } = reading;
  const { extra = {} } = event;
  const hasProse = Object.entries(extra).some(
    ([key, value]) =>
      contains(value, isProse) && (!ABOUT_THE_STEP.test(key) || sizeOf(extra) >= LEAST_CONTENT),
  );
  const hasKind = member(record, 'kind') !== undefined;
  if (isPlainlyOurs(record)) {
    const isDescribed = event.name !== undefined || hasKind;
    return hasProse && (!isDescribed || sizeOf(extra) >= LEAST_CONTENT) ? 'partial' : 'read';
  }
  const isInChain = event.id !== '' && (taskId ?? event.parentIds) !== undefined;
  const isNamed = Boolean(event.name) || (hasKind && event.agent !== undefined);
  if (!isInChain && !isNamed && !isMapped) return 'empty';
  return hasProse || hasParts(extra) ? 'partial' : 'read';
}

function verdictOn(record: JsonObject, reading: EventReading, isMapped: boolean): Verdict {
  const { extra, input, output, withheld } = reading.event;
  if (!extra || withheld || saysWhatOnlyWeRead(reading.event)) return 'read';
  if (input === undefined && output === undefined) return verdictOnEmpty(record, reading, isMapped);
  const [read, unread] = [sizeOf(input) + sizeOf(output), sizeOf(extra)];
  if (isPlainlyOurs(record) || unread < Math.max(LEAST_CONTENT, 2 * read)) return 'read';
  const lacksHalf =
    output === undefined || (!input && Object.keys(extra).some((key) => AN_INPUT.test(key)));
  const isElsewhere = read <= WORD || lacksHalf || contains(extra, isRecordList);
  return isElsewhere && contains(extra, isProse) ? 'partial' : 'read';
}

/** Undefined for a record that is skipped, and so is reported anyway. */
export function readingOf(record: JsonObject, options: ReadOptions): RecordReading | undefined {
  // The scale is not settled yet, and a figure that is out of range is a confidence all the same.
  const reading = readEvent(record, { ...options, scale: 'percent' });
  const { event, recognised, fault } = reading;
  if (fault || !recognised) return undefined;
  if (event.extra && !reading.literalOutput) applyOutput(event, options, true);
  if (event.extra && isEnvelope(record, reading) && !saysWhatOnlyWeRead(event))
    return { verdict: 'empty', unread: { ...event.extra, payload: event.output! } };
  const isMapped = Object.keys(options.map ?? {}).length > 0;
  return { verdict: verdictOn(record, reading, isMapped), unread: event.extra ?? {} };
}
