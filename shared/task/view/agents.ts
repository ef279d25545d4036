import { isBuiltInName, STEP_NAMES } from '../../base/step-names.ts';
import type { TaskView } from './task-view.ts';

export const AGENT_COLOURS = ['agent-1', 'agent-2', 'agent-3', 'agent-4', 'agent-5'] as const;
export type AgentColour = (typeof AGENT_COLOURS)[number];

/** Empty where one agent did all the work. An agent with no name has no colour. */
export function agentColours({ steps }: TaskView): Map<string, AgentColour> {
  const working = steps.filter(
    ({ plumbing, role, kind }) => !plumbing && !role && kind !== 'input' && kind !== 'outcome',
  );
  const agents = new Set(working.map(({ agent }) => agent));
  const named = agents.size > 1 ? [...agents].filter((agent) => agent !== undefined) : [];
  return new Map(
    named.map((agent, index) => [agent, AGENT_COLOURS[index % AGENT_COLOURS.length]!]),
  );
}

const MOST_LEVELS = 4;

/** By step: how many agents stand between its own and the user. */
export function agentDepths({ steps }: TaskView): Uint8Array {
  const depths = new Uint8Array(steps.length);
  const briefed = new Set(
    steps.flatMap(({ name, agent = '' }) =>
      name === STEP_NAMES.brief || isBuiltInName(agent) ? agent : [],
    ),
  );
  // A group's own step comes after all that it holds.
  for (let index = steps.length - 1; index >= 0; index--) {
    const { agent, group } = steps[index]!;
    const outer = group === undefined ? undefined : steps[group]!;
    const isInner = outer
      ? outer.agent !== undefined && outer.agent !== agent
      : briefed.has(agent ?? '\0');
    depths[index] = (depths[group ?? -1] ?? 0) + Number(isInner);
  }
  const least = depths.reduce(
    (low, depth, index) =>
      steps[index]!.plumbing || steps[index]!.role ? low : Math.min(low, depth),
    255,
  );
  return depths.map((depth) => Math.min(Math.max(depth - least, 0), MOST_LEVELS));
}
