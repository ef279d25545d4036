import { memo } from 'react';
import { confidenceChart } from '../../../shared/drawing/confidence-chart.ts';
import type { Box } from '../../../shared/drawing/layout.ts';
import { MARKS } from '../../../shared/drawing/marks.ts';
import type { Timeline } from '../../../shared/task/replay/timeline.ts';
import type { TaskView } from '../../../shared/task/view/task-view.ts';
import { formatPercent } from '../../../shared/i18n/figures.ts';
import { useWords } from '../../core/words.tsx';

export interface ChartProps {
  /** As far as the replay has come. */
  view: TaskView;
  timeline: Timeline;
  box: Box;
}

export const ChartLines = memo(function ChartLines({ view, timeline, box }: ChartProps) {
  const words = useWords();
  const chart = confidenceChart(view, timeline, box);
  const laundered = view.verdict === 'laundered';
  return (
    <g>
      {[1, chart.floor].map((share) => (
        <g key={share} transform={`translate(0 ${chart.yOf(share)})`}>
          <line className="chart-grid" x1={box.x} x2={box.x + box.width} />
          <text className="chart-label" x={box.x - 10} textAnchor="end">
            {formatPercent(words, share)}
          </text>
        </g>
      ))}
      {(['stated', 'supported'] as const).map((series, row) => (
        <g key={series} transform={`translate(16 ${box.y + box.height / 2 + (row - 0.5) * 16})`}>
          <path className={`chart-${series}`} d="M0 0H11" />
          <text className={`chart-label chart-label-${series}`} x={15}>
            {words.text(`chart.${series}`)}
          </text>
        </g>
      ))}
      <path
        className="chart-unbacked"
        data-tone={laundered ? 'laundering' : 'unstated'}
        d={chart.unbacked}
      />
      <path className="chart-stated" d={chart.stated} />
      <path className="chart-supported" d={chart.supported} />
      {laundered && chart.unbackedLabel && (
        <text
          className="chart-label chart-label-unbacked"
          textAnchor="middle"
          {...chart.unbackedLabel}
        >
          {words.text('chart.unbacked')}
        </text>
      )}
      {chart.points.map(({ step, state, x, y }) => (
        <g
          key={step}
          className="chart-point"
          data-tone={state}
          transform={`translate(${x - 6} ${y - 6})`}
        >
          <path d={MARKS[state].outline} />
          <path className="filled" d={MARKS[state].fill} />
        </g>
      ))}
    </g>
  );
});
