import { type Value, valuesIn } from '../../analysis/data-flow/values.ts';
import type { ArgumentValue, Call, MadeCall, RunCalls } from './calls.ts';
import { signaturesOf, without } from './match-calls.ts';

export interface DifferingArgument {
  path: string;
  /** Only the values that the other side lacks. */
  got: ArgumentValue[];
  want: ArgumentValue[];
}

export interface Difference {
  against: 'expected' | 'passing';
  kind: 'changed' | 'extra' | 'missing';
  /** Null for a missing call. */
  step: number | null;
  tool: string;
  /** How many runs it was compared with; 1 for the expected actions. */
  references: number;
  /** Of an extra or missing call, all of them. */
  arguments: DifferingArgument[];
  /** Of a changed call: every path that was compared. */
  compared?: string[];
  /** Of an extra call: the tool was expected, but not so often. */
  further?: boolean;
  /** Of a missing call: the tool's failures since it last worked, and the last of them. */
  failures?: { count: number; step: number };
}

type Against = Pick<Difference, 'against' | 'references'>;

export function changed(
  against: Against,
  call: MadeCall,
  nearest: Call,
  paths: readonly string[],
): Difference {
  const [own, prose, theirs] = [
    new Map(call.arguments),
    new Map(call.prose),
    new Map(nearest.arguments),
  ];
  const compared = new Set(paths);
  const differing = [...theirs].flatMap(([path, want]) => {
    if (!compared.has(path) || signaturesOf(call).get(path) === signaturesOf(nearest).get(path))
      return [];
    const got = own.get(path) ?? prose.get(path) ?? [];
    return { path, got: without(got, want), want: without(want, got) };
  });
  return {
    ...against,
    kind: 'changed',
    step: call.step,
    tool: call.tool,
    arguments: differing,
    compared: [...paths],
  };
}

export function extra(against: Against, { tool, step, arguments: given }: MadeCall): Difference {
  const sent = (given ?? []).map(([path, got]) => ({ path, got, want: [] }));
  return { ...against, kind: 'extra', step, tool, arguments: sent };
}

/** For calls of one tool. */
export function missing(
  against: Against,
  calls: readonly Call[],
  { made, failed }: RunCalls,
): Difference[] {
  if (calls.length === 0) return [];
  const { tool } = calls[0]!;
  const worked = made.findLast((call) => call.tool === tool)?.step ?? -1;
  const since = failed.filter((call) => call.tool === tool && call.step > worked);
  return calls.map(({ arguments: given }, index) => ({
    ...against,
    kind: 'missing',
    step: null,
    tool,
    arguments: (given ?? []).map(([path, want]) => ({ path, got: [], want })),
    ...(index === 0 &&
      since.length > 0 && { failures: { count: since.length, step: since.at(-1)!.step } }),
  }));
}

/** Calls that were made, or tried, in task order; then those that never were. */
export function inTaskOrder(differences: Difference[]): Difference[] {
  const indexOf = ({ step, failures }: Difference) =>
    step ?? failures?.step ?? Number.MAX_SAFE_INTEGER;
  return differences.sort((a, b) => indexOf(a) - indexOf(b));
}

/** Those that single out a place in the log: ids and amounts, not dates and words. */
export function traceable(values: readonly ArgumentValue[]): Value[] {
  return valuesIn([...values], true).filter(({ weak }) => !weak);
}

/** The argument to tell first. Another id usually brings other dates and amounts with it. */
export function keyArgument({ arguments: all }: Difference): DifferingArgument | undefined {
  const hasId = ({ got, want }: DifferingArgument) =>
    traceable([...got, ...want]).some(({ isNumber }) => !isNumber);
  return all.find(hasId) ?? all[0];
}
