import type { AnalysedTask } from '../../analysis/analyse.ts';
import { isLookUp, type LogEvent } from '../../model/events/event.ts';
import type { StepCounts } from '../../model/imports/report.ts';

export function noSteps(): StepCounts {
  return {
    events: 0,
    eventsWithContent: 0,
    eventsWithConfidence: 0,
    eventsWithEvidence: 0,
    toolCalls: 0,
    callsWithArguments: 0,
    callsWithResult: 0,
  };
}

export const STEP_COUNTS = Object.keys(noSteps());

const hasResult = ({ output, evidence }: LogEvent) => (output ?? evidence) !== undefined;

function addEvent(counts: StepCounts, event: LogEvent): void {
  counts.events++;
  if ((event.input ?? event.output) !== undefined) counts.eventsWithContent++;
  if (!isLookUp(event.kind) || event.plumbing) return;
  counts.toolCalls++;
  if (event.input !== undefined) counts.callsWithArguments++;
  if (hasResult(event)) counts.callsWithResult++;
}

/** Adds each step to the counts that it belongs to. */
export function addSteps(task: AnalysedTask, countsOf: (event: LogEvent) => StepCounts[]): void {
  for (const event of task.events) for (const counts of countsOf(event)) addEvent(counts, event);
  task.steps.forEach(({ event, role }, index) => {
    // A result that the log left out counts for the rules, but is not evidence on record.
    const hasEvidence =
      role === 'event' && hasResult(event) && task.evidence.offers[index]!.length > 0;
    for (const counts of countsOf(event)) {
      if (event.confidence !== undefined) counts.eventsWithConfidence++;
      if (hasEvidence) counts.eventsWithEvidence++;
    }
  });
}

export function countSteps(task: AnalysedTask): StepCounts {
  const counts = [noSteps()];
  addSteps(task, () => counts);
  return counts[0]!;
}
