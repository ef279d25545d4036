import { diffArrays } from 'diff';
import { ensure, listAt } from '../../base/maps.ts';
import type { RunStep } from './run.ts';
import { overlap, wordsIn } from '../../base/text.ts';

export interface Pair {
  left?: RunStep;
  right?: RunStep;
  /** Both runs take the step, at different points. */
  moved?: true;
}

export interface Alignment {
  pairs: Pair[];
  /** The runs were too long and unlike to align whole, so a better alignment may exist. */
  approximate: boolean;
}

interface Pass {
  /** Only steps with the same key can pair; one with none sits this pass out. */
  key(step: RunStep): string | undefined;
  accepts?(left: RunStep, right: RunStep): boolean;
}

const MOST_EDITS = 1000;
const WINDOW = 200;

const wordSets = new WeakMap<RunStep, Set<string>>();
function said(item: RunStep): Set<string> {
  return ensure(wordSets, item, () => new Set(wordsIn(item.step.event.output)));
}

function areCounterparts({ step: a }: RunStep, { step: b }: RunStep): boolean {
  if (a.kind === 'outcome') return true;
  if (a.id === b.id && a.event.agent !== undefined && a.event.agent === b.event.agent) return true;
  return overlap(new Set(wordsIn(a.name)), new Set(wordsIn(b.name))) >= 0.5;
}

/** Surest first. Each pass works only in the gaps that the earlier ones left. */
const PASSES: Pass[] = [
  { key: ({ isMessage, signature }) => (isMessage ? undefined : signature) },
  { key: ({ result }) => result },
  { key: ({ isMessage, step }) => (isMessage ? undefined : step.name) },
  { key: ({ signature }) => signature },
  { key: ({ step }) => step.name, accepts: (a, b) => overlap(said(a), said(b)) >= 0.35 },
  { key: ({ step }) => step.name },
  { key: ({ step }) => step.kind, accepts: areCounterparts },
];

type Match = [RunStep, RunStep];

function commonSteps(left: RunStep[], right: RunStep[], pass: Pass): Match[] | undefined {
  const changes = diffArrays(left, right, {
    comparator: (a: RunStep, b: RunStep) =>
      pass.key(a) === pass.key(b) && (pass.accepts?.(a, b) ?? true),
    maxEditLength: pass.accepts ? 2 * WINDOW : MOST_EDITS,
  });
  if (!changes) return undefined;
  const matches: Match[] = [];
  let [l, r] = [0, 0];
  for (const { added, removed, count } of changes) {
    if (!added && !removed)
      for (let n = 0; n < count; n++) matches.push([left[l + n]!, right[r + n]!]);
    if (!added) l += count;
    if (!removed) r += count;
  }
  return matches;
}

function* commonByWindow(left: RunStep[], right: RunStep[], pass: Pass): Generator<void, Match[]> {
  const matches: Match[] = [];
  for (let l = 0, r = 0; l < left.length && r < right.length;) {
    const [a, b] = [left.slice(l, l + WINDOW), right.slice(r, r + WINDOW)];
    const found = commonSteps(a, b, pass) ?? [];
    // The end of a window pairs badly, for want of what follows it.
    const kept = found.slice(0, Math.ceil(found.length / 2));
    matches.push(...kept);
    const last = kept.at(-1);
    l += last ? a.indexOf(last[0]) + 1 : WINDOW;
    r += last ? b.indexOf(last[1]) + 1 : WINDOW;
    yield;
  }
  return matches;
}

function candidates(steps: RunStep[], others: RunStep[], { key }: Pass): RunStep[] {
  const keys = new Set(others.map(key));
  keys.delete(undefined);
  return steps.filter((step) => keys.has(key(step)));
}

export function* align(left: RunStep[], right: RunStep[]): Generator<void, Alignment> {
  const pairs: Pair[] = [];
  let approximate = false;

  // As deep as there are passes, whatever the size of the task.
  function* fill(a: RunStep[], b: RunStep[], depth: number): Generator<void, void> {
    const pass = PASSES[depth];
    if (!pass || a.length === 0 || b.length === 0) {
      for (const step of a) pairs.push({ left: step });
      for (const step of b) pairs.push({ right: step });
      return;
    }
    const sides = [candidates(a, b, pass), candidates(b, a, pass), pass] as const;
    let matches = commonSteps(...sides);
    approximate ||= !matches;
    yield;
    matches ??= yield* commonByWindow(...sides);
    let [l, r] = [0, 0];
    for (const [one, other] of matches) {
      const [nextL, nextR] = [a.indexOf(one, l), b.indexOf(other, r)];
      yield* fill(a.slice(l, nextL), b.slice(r, nextR), depth + 1);
      pairs.push({ left: one, right: other });
      [l, r] = [nextL + 1, nextR + 1];
    }
    yield* fill(a.slice(l), b.slice(r), depth + 1);
  }

  yield* fill(left, right, 0);
  const byIdentity = ({ step: { id, kind, event } }: RunStep) =>
    event.agent === undefined ? undefined : JSON.stringify([id, kind, event.agent]);
  return {
    pairs: pairMoved(
      pairMoved(inTaskOrder(pairs), ({ signature }) => signature),
      byIdentity,
      areEvidentlyRenamed,
    ),
    approximate,
  };
}

/** Parallel steps were sorted only to be paired. */
function inTaskOrder(pairs: Pair[]): Pair[] {
  const stretches: Pair[][] = [];
  for (const pair of pairs) {
    const last = stretches.at(-1);
    if (pair.left && last?.[0]!.left?.stretch === pair.left.stretch) last.push(pair);
    else stretches.push([pair]);
  }
  return stretches.flatMap((parallel) => parallel.sort((a, b) => a.left!.index - b.left!.index));
}

/** Ids alone will not do: many logs number their steps. */
function areEvidentlyRenamed({ step: a }: RunStep, { step: b }: RunStep): boolean {
  return !/\d/.test(a.id) || a.name === b.name;
}

/** Pairs steps that were left alone only because their pairing would cross another. */
function pairMoved(pairs: Pair[], key: Pass['key'], accepts?: Pass['accepts']): Pair[] {
  const waiting = new Map<string, Pair[]>();
  for (const pair of pairs.toReversed()) {
    const found = pair.left || pair.right!.isMessage ? undefined : key(pair.right!);
    if (found !== undefined) listAt(waiting, found).push(pair);
  }
  const taken = new Set<Pair>();
  const joined = pairs.map((pair): Pair => {
    const found = pair.right ? undefined : key(pair.left!);
    const other = found === undefined ? undefined : waiting.get(found)?.pop();
    if (!other || accepts?.(pair.left!, other.right!) === false) return pair;
    taken.add(other);
    return { left: pair.left, right: other.right, moved: true };
  });
  return joined.filter((pair) => !taken.has(pair));
}
