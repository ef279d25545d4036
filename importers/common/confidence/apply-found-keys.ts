import type { Json, JsonObject } from '../../../shared/base/json.ts';
import { readFigure, withoutNoise } from '../../../shared/model/events/confidence.ts';
import { mayContainDoubt } from '../../../shared/model/events/doubt-signs.ts';
import type { ConfidenceOrigin, Kind, LogEvent } from '../../../shared/model/events/event.ts';
import { plainSpelling, roleOf } from '../../../shared/model/events/keys.ts';
import type { ReadOptions } from '../../../shared/model/imports/options.ts';
import { applyAttributes } from './attribute-keys.ts';
import { joinDistinct, readFoundKeys, statedConfidence } from './merge-keys.ts';
import { applyOutputObject, objectIn, type OutputObject } from './output-json.ts';
import { findHedges, ownSentences } from './hedges.ts';
import { findStatement } from './statements.ts';

export interface Score {
  name: string;
  value?: Json;
}

/** What a format knows of one step, beyond the event that it made. */
export interface Findable {
  /** Span attributes or metadata, nested or with dotted keys. */
  attributes?: JsonObject;
  /** The scores of this step alone, oldest first. */
  scores?: readonly Score[];
  /** The natural logarithm of each output token's probability. */
  logprobs?: readonly number[];
}

/** The others pass on what a person, a tool or a document said. */
const SPEAKS = new Set<Kind>(['reasoning', 'check', 'decision', 'escalation', 'action', 'output']);
/** OpenAI's mark for a token whose probability it does not give. */
const UNKNOWN_LOGPROB = -9999;

function believe(event: LogEvent, value: Json, origin: ConfidenceOrigin, options: ReadOptions) {
  if (event.confidence === undefined)
    readFoundKeys(event, { confidence: value }, () => origin, options);
}

/** JSON that the step goes on to contradict is something that it quoted. */
function isOverruled({ object, after }: OutputObject): boolean {
  if (after === '') return false;
  const written = [statedConfidence(object)?.[1], findStatement(after)?.figure];
  const [quoted, own] = written.map((value) => readFigure(value ?? null)?.number);
  if (quoted === undefined || own === undefined) return false;
  return ![1, 100, 0.01].some((scale) => Math.abs(quoted * scale - own) < 1e-6);
}

/** Changes the event in place. `keepsOutput` is for an output that the log's author chose. */
export function applyOutput(event: LogEvent, options: ReadOptions, keepsOutput: boolean): void {
  const { output, kind } = event;
  const speaks = SPEAKS.has(kind);
  if (output === undefined || !(speaks || kind === 'tool') || !mayContainDoubt(output)) return;
  const object = objectIn(output);
  // JSON amid a tool's text is part of a page or file that it fetched.
  if (object && (speaks ? !isOverruled(object) : !object.prose))
    applyOutputObject(event, object, options, keepsOutput);
  if (!speaks || event.plumbing || event.confidence !== undefined) return;
  const statement = typeof output === 'string' && findStatement(output);
  if (statement)
    believe(event, statement.figure, { via: 'statement', where: statement.words }, options);
}

/** Changes the event in place. */
export function applyHedges(event: LogEvent): void {
  if (typeof event.output !== 'string' || !SPEAKS.has(event.kind) || event.plumbing) return;
  const hedges = findHedges(ownSentences(event.output));
  if (hedges.length > 0) event.caveats = joinDistinct(event.caveats, hedges);
}

function applyScores(event: LogEvent, scores: readonly Score[], options: ReadOptions): void {
  const latestFirst = scores.toReversed();
  const chosen = (options.scores ?? []).flatMap((wanted) =>
    latestFirst.filter(({ name }) => plainSpelling(name) === plainSpelling(wanted)),
  );
  const named = latestFirst.filter(({ name }) => roleOf(name).key === 'confidence');
  const score = chosen.concat(named).find(({ value }) => value !== undefined && value !== null);
  if (score) believe(event, score.value ?? null, { via: 'score', where: score.name }, options);
}

/** The geometric mean of the tokens' probabilities, so that length alone does not lower it. */
function applyLogprobs(event: LogEvent, logprobs: readonly number[]): void {
  const known = logprobs.filter((logprob) => logprob > UNKNOWN_LOGPROB && logprob <= 0);
  if (known.length === 0 || event.confidence !== undefined) return;
  const mean = known.reduce((sum, logprob) => sum + logprob, 0) / known.length;
  event.confidence = withoutNoise(Math.exp(mean));
  event.confidenceOrigin = { via: 'logprobs', where: 'logprobs' };
}

/**
 * The event with whatever its attributes, output and scores say in our terms. The first confidence
 * found stands. Call it once the event's kind and output are settled, with its record's options.
 */
export function applyFoundKeys(
  original: LogEvent,
  { attributes, scores, logprobs }: Findable,
  options: ReadOptions,
): LogEvent {
  const event = { ...original };
  const givesOutput = attributes ? applyAttributes(event, attributes, options).givesOutput : false;
  applyOutput(event, options, givesOutput);
  if (scores) applyScores(event, scores, options);
  if (logprobs && options.logprobs) applyLogprobs(event, logprobs);
  if (options.hedges) applyHedges(event);
  return event;
}
