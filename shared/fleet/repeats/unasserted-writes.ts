import { type Counting, counting } from '../common/counting.ts';
import { newTotal, type Total } from '../counters/counter.ts';
import { Rows } from '../counters/rows.ts';
import type { FindingFact, Fleet, TaskFacts } from '../facts/facts.ts';

export interface UnassertedWrite {
  resource: string;
  step: string;
  agent: string | null;
  tasks: number;
}

type WriteCounts = Rows<string, Total, Omit<UnassertedWrite, 'tasks'>>;

export function unassertedIn(
  { findings, shape }: TaskFacts,
  agent: string | undefined,
): FindingFact[] {
  return findings.filter(
    ({ rule, step }) =>
      rule === 'unasserted-write' && (agent === undefined || shape[step]!.agent === agent),
  );
}

function countWrites(counts: WriteCounts, task: TaskFacts, findings: FindingFact[]): void {
  const rows = findings.map(({ step: index, about: resource = '' }) => {
    const { name: step, agent } = task.shape[index]!;
    return counts.at(JSON.stringify([resource, step, agent]), task.cluster, {
      resource,
      step,
      agent,
    });
  });
  for (const tasks of new Set(rows)) tasks.value++;
}

export function countingWrites(agent: Fleet['agent']): Counting<WriteCounts> {
  return counting<WriteCounts>({
    key: ['unasserted writes', agent],
    create: () => new Rows(newTotal),
    count(counts, tasks) {
      for (const task of tasks) {
        const findings = unassertedIn(task, agent);
        if (findings.length > 0) countWrites(counts, task, findings);
      }
    },
  });
}

export function unassertedWrites(counted: WriteCounts): UnassertedWrite[] {
  return counted
    .list()
    .map(({ about, counts }) => ({ ...about, tasks: counts.value }))
    .sort((a, b) => b.tasks - a.tasks);
}
