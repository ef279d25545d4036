import { assents, declines } from '../../analysis/checks/assent.ts';
import { sameValue } from '../../analysis/steps/fields.ts';
import { foldText } from '../../base/identity.ts';
import { isJsonObject, type Json } from '../../base/json.ts';
import { gistOf, wordsIn } from '../../base/text.ts';
import { type Citation, isLookUp, type LogEvent } from '../../model/events/event.ts';
import type { RunStep } from './run.ts';

/** In the order in which they best explain a divergence. */
export type Aspect =
  | 'name'
  | 'status'
  | 'outcome'
  | 'field'
  | 'input'
  | 'evidence'
  | 'output'
  | 'review'
  | 'confidence'
  | 'tier'
  | 'caveats'
  | 'order';

export interface Difference {
  aspect: Aspect;
  /** False for a rewording, or a change too slight to set the runs apart. */
  substantial: boolean;
  /** The field, or the place within an input or output. */
  path?: string;
  /** The start of each side's value; absent where that side has none. */
  left?: string;
  right?: string;
  /** On an aspect's last entry: how many further places differ in substance. */
  more?: number;
}

const PROSE_WORDS = 8;
const NOTABLE_CONFIDENCE = 0.1;
const MOST_PER_ASPECT = 4;
const DEEPEST = 8;

type Value = Json | undefined;
interface Leaf {
  path: string;
  a: Value;
  b: Value;
}

function differingLeaves(a: Value, b: Value, path = '', depth = DEEPEST): Leaf[] {
  if (a === b) return [];
  if (depth > 0 && Array.isArray(a) && Array.isArray(b))
    return (a.length > b.length ? a : b).flatMap((_, n) =>
      differingLeaves(a[n], b[n], `${path}[${n}]`, depth - 1),
    );
  if (depth > 0 && isJsonObject(a) && isJsonObject(b)) {
    const [ours, theirs] = [new Map(Object.entries(a)), new Map(Object.entries(b))];
    return [...new Set([...ours.keys(), ...theirs.keys()])].flatMap((key) =>
      differingLeaves(ours.get(key), theirs.get(key), path ? `${path}.${key}` : key, depth - 1),
    );
  }
  const bothText = typeof a === 'string' && typeof b === 'string';
  return !bothText && sameValue(a, b) ? [] : [{ path, a, b }];
}

function bothProse({ a, b }: Leaf): boolean {
  return [a, b].every((text) => typeof text === 'string' && wordsIn(text).length >= PROSE_WORDS);
}

function onlySpelling({ a, b }: Leaf): boolean {
  return typeof a === 'string' && typeof b === 'string' && foldText(a) === foldText(b);
}

function onlyBrackets({ a, b }: Leaf): boolean {
  const bare = (text: string) => text.replace(/[\s()]/g, '');
  return typeof a === 'string' && typeof b === 'string' && bare(a) === bare(b);
}

function yesAgainstNo({ a, b }: Leaf): boolean {
  if (typeof a !== 'string' || typeof b !== 'string') return false;
  return (declines(a) && assents(b)) || (declines(b) && assents(a));
}

function describe(aspect: Aspect, leaves: Leaf[], matters: (leaf: Leaf) => boolean): Difference[] {
  const judged = leaves.map((leaf) => ({ ...leaf, substantial: matters(leaf) }));
  const more = judged.filter(({ substantial }) => substantial).length - MOST_PER_ASPECT;
  return judged
    .sort((x, y) => Number(y.substantial) - Number(x.substantial))
    .slice(0, MOST_PER_ASPECT)
    .map(({ path, a, b, substantial }, n) => ({
      aspect,
      substantial,
      ...(more > 0 && n === MOST_PER_ASPECT - 1 && { more }),
      ...(path && { path: gistOf(path) }),
      ...(a !== undefined && { left: gistOf(a, 120) }),
      ...(b !== undefined && { right: gistOf(b, 120) }),
    }));
}

function citedOnlyBy(ours: Citation[] = [], theirs: Citation[] = []): string | undefined {
  const known = new Set(theirs.map(({ id, text }) => id ?? text));
  const own = ours.filter(({ id, text }) => !known.has(id ?? text));
  return own.length > 0 ? own.map(({ id, text }) => text ?? id).join('; ') : undefined;
}

export function differencesOf(left: RunStep, right: RunStep, moved = false): Difference[] {
  const [a, b] = [left.step.event, right.step.event];
  const { kind } = left.step;
  const talk = left.isMessage || right.isMessage;
  const acts = isLookUp(kind) || kind === 'action';
  const sameResult = left.result !== undefined && left.result === right.result;
  const differ = (
    aspect: Aspect,
    read: (event: LogEvent, other: LogEvent) => Value,
    matters: (leaf: Leaf) => boolean = () => true,
  ) => describe(aspect, differingLeaves(read(a, b), read(b, a)), matters);

  const found = [
    ...differ('name', ({ name, id }) => name ?? id),
    ...differ('status', ({ status }) => status),
    ...differ('outcome', ({ correct }) => correct),
    ...differ('field', ({ fields }) => fields ?? {}),
    // A model's input is the run so far, so it only repeats earlier differences.
    ...differ(
      'input',
      ({ input }) => input,
      (leaf) =>
        (acts || kind === 'input') &&
        !a.plumbing &&
        !bothProse(leaf) &&
        !(sameResult && onlyBrackets(leaf)),
    ),
    ...differ('evidence', (own, other) => citedOnlyBy(own.evidence, other.evidence)),
    ...differ(
      'output',
      ({ output }) => output,
      (leaf) =>
        talk
          ? kind === 'input' && yesAgainstNo(leaf)
          : !a.plumbing && !onlySpelling(leaf) && (acts || kind === 'decision' || !bothProse(leaf)),
    ),
    ...differ('review', ({ review }) => ({ action: review?.action, decision: review?.decision })),
    ...differ(
      'confidence',
      ({ confidence }) => confidence,
      ({ a, b }) => !(Math.abs(Number(a) - Number(b)) < NOTABLE_CONFIDENCE - 1e-9),
    ),
    ...differ('tier', ({ riskTier }) => riskTier),
    ...differ(
      'caveats',
      ({ caveats }) => caveats?.join('; '),
      ({ a, b }) => a === undefined || b === undefined,
    ),
  ];
  if (moved) found.push({ aspect: 'order', substantial: !isLookUp(kind) });
  return found;
}
