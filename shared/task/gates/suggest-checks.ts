import type { AnalysedTask } from '../../analysis/analyse.ts';
import { callsOf, isCall } from '../../analysis/checks/calls.ts';
import { dataFlowOf } from '../../analysis/data-flow/data-flow.ts';
import { valuesInLeaf } from '../../analysis/data-flow/values.ts';
import type { LabelledStep } from '../../analysis/steps/labelled-step.ts';
import { identityOf } from '../../base/identity.ts';
import { leavesOf, pathName } from '../../base/json.ts';
import type { Check } from '../../model/settings/check.ts';

const MOST_TOOLS = 500;
const MOST_ARGUMENTS = 50;
const MOST_LEAVES = 1000;
/** Each suggestion costs a pass over the task. */
const MOST_TRIED_TOOLS = 5;

export interface Tool {
  name: string;
  writes: boolean;
  arguments: string[];
}

function isWrite({ kind, effect }: LabelledStep): boolean {
  return kind === 'action' || effect === 'write';
}

/** The tools that a task calls, as they first appear. */
export function toolsOf(steps: readonly LabelledStep[]): Tool[] {
  const calls = steps.filter((step) => isCall(step) && !step.event.plumbing);
  return [...Map.groupBy(calls, ({ name }) => name)].slice(0, MOST_TOOLS).map(([name, made]) => {
    const paths = made
      .values()
      .flatMap(({ event }) => leavesOf(event.input))
      .take(MOST_LEAVES)
      .map(({ path }) => pathName(path))
      .filter(Boolean);
    const names = [...new Set(paths)].slice(0, MOST_ARGUMENTS);
    return { name, writes: isWrite(made[0]!), arguments: names };
  });
}

/** The tools' names, then a pattern for each verb that begins one: `cancel_*`. */
export function namesToOffer(tools: readonly Tool[]): string[] {
  const names = tools.map(({ name }) => name);
  const starts = names.flatMap((name) => /^[A-Za-z]+[_-](?=[A-Za-z])/.exec(name)?.[0] ?? []);
  return [...new Set([...names, ...starts.map((start) => `${start}*`)])];
}

/** Checks that the task may break, the most telling first. Each has yet to be tried on it. */
export function* likelyChecks({ steps, findings }: AnalysedTask): Generator<Check> {
  const calls = callsOf(steps, '*').map(({ index }) => index);
  const writes = [
    ...Map.groupBy(
      calls.filter((index) => isWrite(steps[index]!)),
      (index) => steps[index]!.name,
    ),
  ].slice(0, MOST_TRIED_TOOLS);
  const reads = calls.filter((index) => steps[index]!.effect === 'read');

  for (const [tool] of writes) yield { type: 'needs-yes', tool };

  for (const [tool, made] of writes) {
    const argument = made
      .values()
      .map((index) => unsourcedArgument(steps, index))
      .find(Boolean);
    if (argument) yield { type: 'argument-from', tool, argument, from: supplierOf(argument) };
  }

  // It acted before any look-up had worked, although it had one to make.
  const firstRead = reads.find((index) => steps[index]!.event.status === 'ok') ?? Infinity;
  for (const [tool, made] of writes)
    if (reads.length > 0 && made[0]! < firstRead)
      yield { type: 'needs-call', tool, first: steps[reads[0]!]!.name };

  const loop = findings.find(({ rule }) => rule === 'retry-loop');
  if (loop) yield { type: 'at-most', tool: steps[loop.step]!.name, calls: 2 };
  for (const [tool, made] of writes) {
    const distinct = new Set(made.map((index) => identityOf(steps[index]!.event.input ?? index)));
    if (distinct.size < made.length) yield { type: 'at-most', tool, calls: distinct.size };
  }

  /** A look-up whose results have a key like the argument's, else any tool. */
  function supplierOf(argument: string): string {
    const key = argument.split('.').at(-1);
    const source = reads.find((index) =>
      leavesOf(steps[index]!.event.output)
        .take(MOST_LEAVES)
        .some(({ path }) => path.at(-1) === key),
    );
    return source === undefined ? '*' : steps[source]!.name;
  }
}

/** An argument that is one id, address or path, which no input or result supplied. */
function unsourcedArgument(steps: readonly LabelledStep[], index: number): string | undefined {
  const sourced = new Set(dataFlowOf(steps).used[index]!.map(({ key }) => key));
  const stray = leavesOf(steps[index]!.event.input).find(({ value }) =>
    valuesInLeaf(value, false).some(
      ({ text, key, weak, isNumber }) => text === value && !weak && !isNumber && !sourced.has(key),
    ),
  );
  return stray && pathName(stray.path);
}
