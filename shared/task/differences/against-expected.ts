import type { Call, MadeCall, RunCalls } from './calls.ts';
import { changed, type Difference, extra, inTaskOrder, missing } from './difference.ts';
import { CallIndex, likenessOn, pathsOf } from './match-calls.ts';

const AGAINST = { against: 'expected', references: 1 } as const;
/** Past this, a tool's differing calls are paired in order, not by likeness. */
const MOST_PAIRS = 2500;

/** Each expected action answers for one call, which must have all of its arguments. */
export function againstExpected(run: RunCalls): Difference[] {
  if (!run.expected) return [];
  const [made, expected] = [
    Map.groupBy(run.made, ({ tool }) => tool),
    Map.groupBy(run.expected, ({ tool }) => tool),
  ];

  return inTaskOrder(
    [...new Set([...expected.keys(), ...made.keys()])].flatMap((tool) => {
      const { calls, actions } = unmatched(made.get(tool) ?? [], expected.get(tool) ?? []);
      const differences: Difference[] = [];
      for (const [call, action] of likeliestPairs([...calls], [...actions])) {
        if (!calls.has(call) || !actions.has(action)) continue;
        calls.delete(call);
        actions.delete(action);
        // Arguments that the log does not record cannot be said to differ.
        if (call.arguments) differences.push(changed(AGAINST, call, action, pathsOf(action)));
      }
      return [
        ...differences,
        ...[...calls].map((call) => ({ ...extra(AGAINST, call), further: expected.has(tool) })),
        ...missing(AGAINST, [...actions], run),
      ];
    }),
  );
}

/** The most particular actions choose first, so that a vaguer one does not take their call. */
function unmatched(made: MadeCall[], expected: Call[]) {
  const [calls, actions] = [new Set(made), new Set(expected)];
  const index = new CallIndex(made);
  const size = (action: Call) => action.arguments!.length;
  for (const action of expected.toSorted((a, b) => size(b) - size(a))) {
    const agreeing = index.agreeingWith(action, pathsOf(action));
    while (agreeing.length > 0 && actions.has(action))
      if (calls.delete(agreeing.pop()!)) actions.delete(action);
  }
  return { calls, actions };
}

function likeliestPairs(calls: MadeCall[], actions: Call[]): (readonly [MadeCall, Call])[] {
  if (calls.length * actions.length > MOST_PAIRS)
    return calls.slice(0, actions.length).map((call, index) => [call, actions[index]!]);
  return calls
    .flatMap((call) =>
      actions.map((action) => ({
        call,
        action,
        likeness: likenessOn(pathsOf(action), call, action),
      })),
    )
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ call, action }) => [call, action]);
}
