import { scaleLinear } from 'd3-scale';
import type { Calibration } from '../../../shared/fleet/calibration/calibration.ts';
import { calibrationTable, withSelection } from '../../../shared/fleet/calibration/output.ts';
import { BINS } from '../../../shared/fleet/calibration/score.ts';
import { formatPercent } from '../../../shared/i18n/figures.ts';
import type { Scope } from '../../core/calibration-scope.ts';
import { useWords } from '../../core/words.tsx';
import { Card } from '../common/fleet-screen.tsx';
import { Chart, GroupPoint, Key, LEFT, RIGHT, ShareGrid, TOP } from './chart-parts.tsx';

const [FLOOR, BARS_FLOOR, TALLEST_BAR, HEIGHT] = [214, 262, 26, 296];
/** The fit's ends often rest on a step or two, and would plunge to 0% or leap to 100%. */
const FEWEST_FITTED = 5;
const EDGES = Array.from({ length: BINS + 1 }, (_, edge) => edge / BINS);

export function Reliability({ calibration, scope }: { calibration: Calibration; scope: Scope }) {
  const words = useWords();
  const { groups, fit } = calibration;
  const fullest = Math.max(...groups.bin.map(({ accuracy }) => accuracy.of));
  const y = scaleLinear([0, 1], [FLOOR, TOP]);
  const title = words.text('calibration.diagram');

  function draw(width: number) {
    const x = scaleLinear([0, 1], [LEFT, width - RIGHT]);
    const fitted = fit
      .filter(({ steps }) => steps >= FEWEST_FITTED)
      .map(({ from, to, steps, right }) => `${x(from)} ${y(right / steps)}H${x(to)}`);
    return (
      <>
        <ShareGrid y={y} width={width} />
        <path className="perfect" d={`M${x(0)} ${y(0)}L${x(1)} ${y(1)}`} />
        {fitted.length > 0 && <path className="fit" d={`M${fitted.join('L')}`} />}
        {groups.bin.map((bin) => {
          const start = bin.slice.atLeast! / 100;
          const height = Math.max(1, (bin.accuracy.of / fullest) * TALLEST_BAR);
          return (
            <g key={start}>
              <rect
                className="bin-count"
                x={x(start) + 1}
                y={BARS_FLOOR - height}
                width={x(0.1) - x(0) - 2}
                height={height}
              />
              <text x={x(start + 0.05)} y={BARS_FLOOR - height - 4} textAnchor="middle">
                {words.text(fullest < 100_000 ? 'calibration.count' : 'calibration.large-count', {
                  n: bin.accuracy.of,
                })}
              </text>
              <GroupPoint group={bin} x={x(bin.meanConfidence!)} y={y} scope={scope} />
            </g>
          );
        })}
        <g aria-hidden textAnchor="middle">
          <line className="grid" x1={x(0)} x2={x(1)} y1={BARS_FLOOR} y2={BARS_FLOOR} />
          <text x={LEFT - 6} y={BARS_FLOOR - 4} textAnchor="end">
            {words.text('calibration.axis.steps')}
          </text>
          {EDGES.map((edge) => (
            <text key={edge} x={x(edge)} y={BARS_FLOOR + 15}>
              {formatPercent(words, edge)}
            </text>
          ))}
          <text x={x(0.5)} y={HEIGHT - 3}>
            {words.text('calibration.axis.stated')}
          </text>
        </g>
      </>
    );
  }

  return (
    <Card
      title={title}
      span={6}
      note={words.text('calibration.diagram-note')}
      csv={{
        name: 'calibration-bins',
        table: () => withSelection(calibrationTable(calibration, ['bin']), scope.selection),
      }}
      controls={
        <Key
          entries={[
            ['dot', words.text('calibration.key.bins')],
            ['fit', words.text('calibration.key.fit')],
            ['perfect', words.text('calibration.key.perfect')],
          ]}
        />
      }
    >
      <Chart label={title} height={HEIGHT}>
        {draw}
      </Chart>
    </Card>
  );
}
