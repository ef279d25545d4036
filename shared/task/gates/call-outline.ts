import { callsOf, fits, isCall, latestUpstream, NONE } from '../../analysis/checks/calls.ts';
import { judgeYes } from '../../analysis/checks/needs-yes.ts';
import { isGap } from '../../analysis/data-flow/values.ts';
import type { LabelledStep } from '../../analysis/steps/labelled-step.ts';
import { ensure } from '../../base/maps.ts';
import type { Check } from '../../model/settings/check.ts';

/** What a check makes of a call. A task fares as its worst call does. */
export const [KEPT, UNTOLD, BROKEN] = [0, 1, 2];

/** A set of tools is the bits of one number. */
const MOST_TOOLS = 31;

/** Calls that no check tells apart, except by their arguments. */
type Calls = [
  tool: number,
  count: number,
  /** The tools that had worked before them. */
  prepared: number,
  /** What they come to if the tool that they need is not among those. */
  unprepared: number,
  /** What they come to if they need a yes. */
  confirmed: number,
];

/** Without `calls` if the tools are too many, or if what counts as a call depends on the check. */
export type CallOutline = [tools: string[], calls?: Calls[]];

export function outlineCalls(steps: readonly LabelledStep[]): CallOutline {
  const callSteps = steps.filter(isCall);
  const tools = [...new Set(callSteps.map(({ name }) => name))];
  if (tools.length === 0 || tools.length > MOST_TOOLS || hasCallInCall(steps)) return [tools];

  const calls = callsOf(steps, '*');
  const prepared = preparedBy(steps, tools);
  const gap = latestUpstream(steps, isGap);
  const answers = judgeYes(steps, calls);
  const alike = new Map<number, Calls>();
  calls.forEach(({ index }, call) => {
    const tool = tools.indexOf(steps[index]!.name);
    const before = prepared(index);
    const unprepared = gap[index] === NONE ? BROKEN : UNTOLD;
    const answer = answers[call];
    const confirmed = answer === 'kept' ? KEPT : answer === 'untold' ? UNTOLD : BROKEN;
    const key = ((before * MOST_TOOLS + tool) * 3 + unprepared) * 3 + confirmed;
    ensure(alike, key, (): Calls => [tool, 0, before, unprepared, confirmed])[1]++;
  });
  return [tools, [...alike.values()]];
}

function hasCallInCall(steps: readonly LabelledStep[]): boolean {
  // A container comes after its members.
  const holdsCall = new Set<number | null>();
  return steps.some((step, index) => {
    if (isCall(step) || holdsCall.has(index)) holdsCall.add(step.group);
    return isCall(step) && holdsCall.has(index);
  });
}

/** For a step: the tools that worked upstream of it, or that ended before it by the clock. */
function preparedBy(steps: readonly LabelledStep[], tools: string[]): (step: number) => number {
  const firstEnds = tools.map(() => Infinity);
  const worked = steps.map((step) => {
    if (!isCall(step) || step.event.status !== 'ok') return 0;
    const tool = tools.indexOf(step.name);
    firstEnds[tool] = Math.min(firstEnds[tool]!, step.event.end?.ms ?? Infinity);
    return 1 << tool;
  });
  const upstream = steps.map(() => 0);
  steps.forEach(({ parents }, index) => {
    for (const parent of parents) upstream[index]! |= upstream[parent]! | worked[parent]!;
  });
  return (step) => {
    const start = steps[step]!.event.start?.ms ?? -Infinity;
    return upstream[step]! | setOf(firstEnds, (end) => end < start);
  };
}

function setOf<Item>(byTool: Item[], isIn: (item: Item) => boolean): number {
  return byTool.reduce((set, item, tool) => (isIn(item) ? set | (1 << tool) : set), 0);
}

/** Undefined if only the task itself can tell. */
export function checkOutline([tools, all]: CallOutline, check: Check): number | undefined {
  const checked = tools.map((name) => fits(check.tool, name));
  if (!checked.includes(true)) return KEPT;
  if (check.type === 'never') return BROKEN;
  if (!all || check.type === 'argument-from') return undefined;

  const calls = all.filter(([tool]) => checked[tool]);
  const worst = (of: (calls: Calls) => number) =>
    calls.reduce((sofar, each) => Math.max(sofar, of(each)), KEPT);
  switch (check.type) {
    case 'at-most':
      return calls.reduce((sum, [, count]) => sum + count, 0) > check.calls ? BROKEN : KEPT;
    case 'needs-yes':
      return worst(([, , , , confirmed]) => confirmed);
    case 'needs-call': {
      const needed = setOf(tools, (name) => fits(check.first, name));
      return worst(([, , prepared, unprepared]) => (prepared & needed ? KEPT : unprepared));
    }
  }
}
