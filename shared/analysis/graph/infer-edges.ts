import { listAt } from '../../base/maps.ts';
import { type Draft, inferParent } from './step.ts';

/** Adds the edges that the log implies but does not name. */
export function inferEdges(
  logged: readonly Draft[],
  earlier: (a: Draft, b: Draft) => number,
): void {
  const named = logged.some(
    ({ event }) => event.parentIds ?? event.inferredParentIds ?? event.containerId,
  );
  if (!named) return linkInSequence(logged.toSorted(earlier));
  if (!logged.some(followsByDefault)) return;

  const namedEarly = new Set<Draft>();
  logged.toSorted(earlier).forEach((step, index, steps) => {
    const before = steps[index - 1];
    if (before && followsByDefault(step)) {
      // A guessed edge must not close a cycle, which would cost the log an edge that it names.
      if (!namedEarly.has(step) || !restsOn(before, step)) inferParent(step, before);
    }
    for (const parent of step.parents) addWithAncestors(namedEarly, parent);
  });
}

function addWithAncestors(found: Set<Draft>, start: Draft, goal?: Draft): void {
  const waiting = [start];
  // Nearest first, since the goal is most often a parent.
  for (const step of waiting) {
    if (found.has(step)) continue;
    found.add(step);
    if (step === goal) return;
    for (const parent of step.parents) waiting.push(parent);
  }
}

function restsOn(step: Draft, ancestor: Draft): boolean {
  const found = new Set<Draft>();
  addWithAncestors(found, step, ancestor);
  return found.has(ancestor);
}

function followsByDefault({ event, parents }: Draft): boolean {
  return parents.size === 0 && (event.kind === 'review' || event.kind === 'outcome');
}

/** Each message goes to its addressee's next event; a step that got none follows the one before. */
function linkInSequence(steps: Draft[]): void {
  const waiting = new Map<string, Draft[]>();
  steps.forEach((step, index) => {
    const { agent, toAgent } = step.event;
    const senders = agent === undefined ? undefined : waiting.get(agent);
    const before = steps[index - 1];
    if (senders) {
      for (const sender of senders) inferParent(step, sender);
      waiting.delete(agent!);
    } else if (before) {
      inferParent(step, before);
    }
    if (toAgent !== undefined) listAt(waiting, toAgent).push(step);
  });
}
