import { foldText } from '../../base/identity.ts';
import { ensure } from '../../base/maps.ts';
import type { ArgumentValue, Call } from './calls.ts';

/** More digits than this make an id, which a double would round. */
const NUMBER = /^-?(?:0|[1-9]\d{0,14})(?:\.\d{1,15})?$/;

/** Numbers by value, and text without case. */
export function valueKey(value: ArgumentValue): string {
  const text = foldText(String(value));
  return NUMBER.test(text) ? String(Number(text)) : text;
}

const signatures = new WeakMap<Call, Map<string, string>>();

/** By path: equal for the same values in any order. */
export function signaturesOf(call: Call): Map<string, string> {
  let known = signatures.get(call);
  if (!known) {
    known = new Map(
      call.arguments?.map(([path, values]) => [path, JSON.stringify(values.map(valueKey).sort())]),
    );
    signatures.set(call, known);
  }
  return known;
}

/** Those of `values` that are left when each of `others` has cancelled one. */
export function without(
  values: readonly ArgumentValue[],
  others: readonly ArgumentValue[],
): ArgumentValue[] {
  const left = new Map<string, number>();
  for (const key of others.map(valueKey)) left.set(key, (left.get(key) ?? 0) + 1);
  return values.filter((value) => {
    const key = valueKey(value);
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    return count <= 0;
  });
}

/** Finds the calls that agree with another on some paths, without trying every pair. */
export class CallIndex<Indexed extends Call> {
  private readonly calls: readonly Indexed[];
  private readonly byPaths = new Map<string, Map<string, Indexed[]>>();

  constructor(calls: readonly Indexed[]) {
    this.calls = calls;
  }

  /** Latest first. The list is the index's own, so a caller may take from it those that it has used. */
  agreeingWith(other: Call, paths: readonly string[]): Indexed[] {
    const keyOf = (call: Call) => JSON.stringify(paths.map((path) => signaturesOf(call).get(path)));
    const index = ensure(this.byPaths, JSON.stringify(paths), () =>
      Map.groupBy(this.calls.toReversed(), keyOf),
    );
    return index.get(keyOf(other)) ?? [];
  }
}

export function pathsOf(call: Call): string[] {
  return [...signaturesOf(call).keys()].sort();
}

/** The share of the values on these paths that the two calls have in common. */
export function likenessOn(paths: readonly string[], call: Call, other: Call): number {
  const [own, theirs] = [new Map(call.arguments), new Map(other.arguments)];
  let shared = 0;
  for (const path of paths) {
    const [got, want] = [own.get(path) ?? [], theirs.get(path) ?? []];
    shared += (got.length - without(got, want).length) / Math.max(got.length, want.length, 1);
  }
  return paths.length === 0 ? 1 : shared / paths.length;
}
