import { identityOf } from '../../base/identity.ts';
import { listAt } from '../../base/maps.ts';
import { STEP_NAMES } from '../../base/step-names.ts';
import { isLookUp } from '../../model/events/event.ts';
import { sequenceSiblings, type Wave } from './siblings.ts';
import type { StepIndex } from './step-index.ts';
import { type Draft, inferParent } from './step.ts';
import type { GraphWarnings } from './warnings.ts';

/** Past this many edges from one wave of siblings to the next, a join stands between them. */
const MOST_DIRECT_EDGES = 16;

type Order = (a: Draft, b: Draft) => number;

/**
 * Turns "which span contained which" into "which result fed which": a group's first children follow
 * what the group follows, siblings follow each other by time, and its result follows its last children.
 */
export function flowFromNesting(index: StepIndex, earlier: Order, warnings: GraphWarnings): void {
  const members = groupMembers(index, warnings);
  addRequest(index, earlier);

  const top = members.get(undefined) ?? [];
  const pending = [...members.keys()].filter((group) => group?.role === 'placeholder');
  // Steps outside every group that name their own parents need no guessing.
  link(
    undefined,
    top.filter((step) => members.has(step) || !step.event.parentIds),
  );
  for (const group of pending) link(group, members.get(group)!);

  function link(group: Draft | undefined, siblings: Draft[]): void {
    const { waves, last } = sequenceSiblings(siblings);
    for (const wave of waves) followWave(wave, index);
    if (group?.role === 'placeholder') {
      // Nothing is known of a missing container's result, so it only opens its group.
      for (const step of waves[0]!.steps) inferParent(step, group);
    } else if (group) {
      handParentsOn(group, waves[0]!.steps, index);
      for (const step of last) inferParent(group, step);
      group.echo = repeatsOutput(group, last);
    }
    for (const step of siblings) if (members.has(step)) pending.push(step);
  }
}

/** By group; the steps in none stand under `undefined`. */
function groupMembers(index: StepIndex, warnings: GraphWarnings): Map<Draft | undefined, Draft[]> {
  for (const step of index.logged) {
    if (step.event.containerId !== undefined)
      step.group = index.resolve(step.event.containerId, step);
  }
  const walkedFrom = new Map<Draft, Draft>();
  for (const start of index.logged) {
    for (let step: Draft | undefined = start; step && !walkedFrom.has(step); step = step.group) {
      walkedFrom.set(step, start);
      if (!step.group || walkedFrom.get(step.group) !== start) continue;
      warnings.add(step.group === step ? 'warning.self-parent' : 'warning.cycle', {
        step: step.id,
        parent: step.group.id,
      });
      step.group = undefined;
    }
  }

  const members = new Map<Draft | undefined, Draft[]>();
  for (const step of index.logged) {
    listAt(members, step.group).push(step);
    if (step.group?.role === 'placeholder') step.group = undefined;
  }
  return members;
}

/**
 * The first input that the task was given becomes a step. Later groups' inputs do not: they repeat
 * what came before, and as inputs they would pass for new evidence.
 */
function addRequest(index: StepIndex, earlier: Order): void {
  const work = index.logged.filter(({ event }) => !event.plumbing).sort(earlier);
  const groups = new Set(index.logged.map(({ group }) => group));
  const firstLeaf = work.find((step) => !groups.has(step)) ?? work[0];
  if (!firstLeaf || firstLeaf.event.kind === 'input') return;

  let receiver: Draft | undefined;
  for (let step: Draft | undefined = firstLeaf; step; step = step.group) {
    const asked = step !== firstLeaf || !isLookUp(step.event.kind);
    if (asked && step.event.input !== undefined && !(step.event.plumbing && receiver))
      receiver = step;
  }
  if (!receiver) return;
  const { input, start, records } = receiver.event;
  const request = {
    kind: 'input',
    name: STEP_NAMES.request,
    output: input ?? undefined,
    start,
    records,
  } as const;
  inferParent(
    receiver,
    index.add('derived', `${receiver.id}:request`, receiver.position - 0.5, request),
  );
}

function followWave({ after, steps }: Wave, index: StepIndex): void {
  const sources = joined(after, steps, index);
  for (const step of steps) for (const source of sources) inferParent(step, source);
}

function joined(sources: Draft[], followers: Draft[], index: StepIndex): Draft[] {
  if (
    sources.length < 2 ||
    followers.length < 2 ||
    sources.length * followers.length <= MOST_DIRECT_EDGES
  )
    return sources;
  const [first] = followers as [Draft];
  const join = index.add('join', `${first.id}:join`, first.position - 0.25, {
    kind: 'reasoning',
    start: first.event.start,
  });
  join.group = first.group;
  for (const source of sources) inferParent(join, source);
  return [join];
}

function handParentsOn(group: Draft, firstChildren: Draft[], index: StepIndex): void {
  // A named parent that lies inside the group feeds its result, not its beginning.
  const outside = [...group.parents].filter(
    (parent) => group.inferred?.has(parent) || !isWithin(parent, group),
  );
  const named = outside.filter((parent) => !group.inferred?.has(parent));
  const inferred = outside.filter((parent) => group.inferred?.has(parent));
  for (const child of firstChildren) for (const parent of named) child.parents.add(parent);
  followWave({ after: inferred, steps: firstChildren }, index);
  for (const parent of outside) group.parents.delete(parent);
  group.inferred = undefined;
}

function isWithin(step: Draft, group: Draft): boolean {
  for (let container = step.group; container; container = container.group)
    if (container === group) return true;
  return false;
}

function repeatsOutput({ event: { output } }: Draft, lastChildren: Draft[]): boolean {
  if (output === undefined) return false;
  const identity = identityOf(output);
  return lastChildren.some(
    ({ event }) => event.output !== undefined && identityOf(event.output) === identity,
  );
}
