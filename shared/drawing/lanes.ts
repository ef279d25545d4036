import type { FieldHistory } from '../task/view/field-history.ts';
import { stopAt, type Timeline } from '../task/replay/timeline.ts';
import type { TaskView } from '../task/view/task-view.ts';

/** A stretch of the timeline, from 0 to 1, over which a field keeps one value. */
export interface LaneSegment {
  step: number;
  start: number;
  end: number;
  /** Null where the field was dropped. */
  value: string | null;
  /** A finding begins it. */
  flagged: boolean;
}

export interface Lane {
  name: string;
  segments: LaneSegment[];
}

const NARROWEST = 0.004;

/** The watched fields: those with findings first, then those that change. */
export function lanesOf({ fields, findings }: TaskView, timeline: Timeline): Lane[] {
  const flagged = new Set(
    findings.flatMap((finding) => ('field' in finding ? `${finding.step} ${finding.field}` : [])),
  );
  const interest = ({ segments }: Lane) =>
    segments.some((segment) => segment.flagged) ? 2 : Number(segments.length > 1);

  function segmentsOf({ name, steps, values }: FieldHistory): LaneSegment[] {
    const segments: LaneSegment[] = [];
    steps.forEach((step, entry) => {
      const start = timeline.positions[stopAt(timeline, step)]!;
      const next = {
        step,
        start,
        end: 1,
        value: values[entry] ?? null,
        flagged: flagged.has(`${step} ${name}`),
      };
      const last = segments.at(-1);
      if (last && start - last.start < NARROWEST) {
        // Too narrow to see: it gives way, but its flag does not.
        Object.assign(last, { step, value: next.value, flagged: last.flagged || next.flagged });
      } else {
        if (last) last.end = start;
        segments.push(next);
      }
    });
    return segments;
  }

  return fields
    .filter(({ watched }) => watched)
    .map((history) => ({ name: history.name, segments: segmentsOf(history) }))
    .sort((a, b) => interest(b) - interest(a));
}
