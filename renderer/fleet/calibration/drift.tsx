import { scaleLinear } from 'd3-scale';
import type { Calibration } from '../../../shared/fleet/calibration/calibration.ts';
import { describeDrift, formatStart } from '../../../shared/fleet/calibration/describe.ts';
import { calibrationTable, withSelection } from '../../../shared/fleet/calibration/output.ts';
import type { Scope } from '../../core/calibration-scope.ts';
import { useWords } from '../../core/words.tsx';
import { Card } from '../common/fleet-screen.tsx';
import { Chart, GroupPoint, Key, LEFT, QUARTERS, RIGHT, ShareGrid, TOP } from './chart-parts.tsx';

const HEIGHT = 170;

export function Drift({ calibration, scope }: { calibration: Calibration; scope: Scope }) {
  const words = useWords();
  const periods = calibration.groups.period;
  const title = words.text('calibration.drift');
  const sentence = <p>{describeDrift(words, calibration)}</p>;
  if (periods.length < 2) return <Card title={title}>{sentence}</Card>;

  const lowest = Math.min(
    ...periods.flatMap(({ accuracy, meanConfidence }) => [accuracy.low!, meanConfidence!]),
  );
  const shares = QUARTERS.filter((share) => share > lowest - 0.25);
  const y = scaleLinear([shares[0]!, 1], [HEIGHT - 24, TOP]);

  function draw(width: number) {
    const time = scaleLinear(
      [periods[0]!.slice.since!, periods.at(-1)!.slice.until!],
      [LEFT, width - RIGHT],
    );
    const points = periods.map((period) => ({
      period,
      x: time((period.slice.since! + period.slice.until!) / 2),
    }));
    return (
      <>
        <ShareGrid y={y} width={width} shares={shares} />
        <path
          className="fit"
          d={`M${points.map(({ period, x }) => `${x} ${y(period.meanConfidence!)}`).join('L')}`}
        />
        {points.map(({ period, x }, index) => (
          <g key={index}>
            <GroupPoint group={period} x={x} y={y} scope={scope} />
            {(width > 1000 || index % 2 === 0) && (
              <text x={x} y={HEIGHT - 4} textAnchor="middle" aria-hidden>
                {formatStart(words, period.slice.since!, false)}
              </text>
            )}
          </g>
        ))}
      </>
    );
  }

  return (
    <Card
      title={title}
      csv={{
        name: 'calibration-drift',
        table: () => withSelection(calibrationTable(calibration, ['period']), scope.selection),
      }}
      controls={
        <Key
          entries={[
            ['fit', words.text('calibration.key.stated')],
            ['dot', words.text('calibration.key.bins')],
          ]}
        />
      }
    >
      {sentence}
      <Chart label={title} height={HEIGHT}>
        {draw}
      </Chart>
    </Card>
  );
}
