import { memo } from 'react';
import { ensure } from '../../../shared/base/maps.ts';
import { timelineScale } from '../../../shared/drawing/confidence-chart.ts';
import { flaggedSteps } from '../../../shared/task/view/opening.ts';
import { type StepView, type TaskView } from '../../../shared/task/view/task-view.ts';
import { formatDuration } from '../../../shared/i18n/figures.ts';
import { useWords } from '../../core/words.tsx';
import type { ChartProps } from './chart-lines.tsx';

const TONES_BY_WEIGHT = ['unstated', 'high', 'danger', 'low', 'laundering'];
const TICK_SPACING = 4;
const GAP_LABEL_WIDTH = 64;

function weightOf({ evidenceEverywhere }: TaskView, step: StepView, flagged: boolean): number {
  const { state, status, cameUpEmpty, newEvidence, action } = step;
  if (state === 'laundering') return 4;
  if (flagged) return 3;
  return (status ?? (cameUpEmpty && !action))
    ? 2
    : (evidenceEverywhere ? action : newEvidence)
      ? 1
      : 0;
}

/** A tick for each step: taller where evidence enters (in a conversation, at an action), and tallest at a failure or finding. */
export const StepTicks = memo(function StepTicks({ view, timeline, box }: ChartProps) {
  const words = useWords();
  const across = timelineScale(box);
  const xOf = (stop: number) => across(timeline.positions[stop]!);
  const flagged = new Set(flaggedSteps(view));
  const ticks = new Map<number, { x: number; weight: number }>();
  timeline.stops.forEach((step, stop) => {
    const tick = ensure(ticks, Math.round(xOf(stop) / TICK_SPACING), () => ({
      x: xOf(stop),
      weight: 0,
    }));
    const known = view.steps[step];
    if (known) tick.weight = Math.max(tick.weight, weightOf(view, known, flagged.has(step)));
  });

  return (
    <g transform={`translate(0 ${box.y + box.height + 13})`}>
      <line className="chart-track" x1={box.x} x2={box.x + box.width} />
      {[...ticks].map(([key, { x, weight }]) => (
        <line
          key={key}
          className="chart-tick"
          data-tone={weight === 1 && view.evidenceEverywhere ? 'action' : TONES_BY_WEIGHT[weight]}
          x1={x}
          x2={x}
          y1={-2 - Math.min(weight, 3) * 1.5}
          y2={2 + Math.min(weight, 3) * 1.5}
        />
      ))}
      {timeline.gaps
        .filter(({ stop }) => timeline.stops[stop]! < view.steps.length)
        .filter(({ stop }) => xOf(stop) - xOf(stop - 1) > GAP_LABEL_WIDTH)
        .map(({ stop, ms }) => (
          <text
            key={stop}
            className="chart-label chart-gap"
            x={(xOf(stop) + xOf(stop - 1)) / 2}
            textAnchor="middle"
          >
            {words.text('chart.gap', { duration: formatDuration(words, ms) })}
          </text>
        ))}
    </g>
  );
});
