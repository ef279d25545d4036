import { scaleLinear } from 'd3-scale';
import type { Calibration } from '../../../shared/fleet/calibration/calibration.ts';
import { nameSlice } from '../../../shared/fleet/calibration/describe.ts';
import { thresholdTable, withSelection } from '../../../shared/fleet/calibration/output.ts';
import { formatPercent } from '../../../shared/i18n/figures.ts';
import { linkTo, type Scope, useChoices } from '../../core/calibration-scope.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { Failure } from '../../ui/error-boundary.tsx';
import { RateFigure, Tiles } from '../../ui/figures.tsx';
import { Card } from '../common/fleet-screen.tsx';
import { Chart, Key, LEFT, RIGHT, ShareGrid, TOP } from './chart-parts.tsx';

const HEIGHT = 178;

export function Threshold({ calibration, scope }: { calibration: Calibration; scope: Scope }) {
  const words = useWords();
  const percent = useChoices((choices) => choices.percent);
  const { of, count } = calibration.overall.accuracy;
  const y = scaleLinear([0, 1], [HEIGHT - 6, TOP]);
  const title = words.text('calibration.threshold');
  const { thresholds } = calibration;
  const curves = [{ mark: 'fit', shares: thresholds.map(({ reviewed }) => reviewed / of) }];
  if (count < of)
    curves.push({
      mark: 'errors',
      shares: thresholds.map(({ letThrough }) => letThrough / (of - count)),
    });

  function draw(width: number) {
    const x = scaleLinear([0, 100], [LEFT, width - RIGHT]);
    return (
      <>
        <ShareGrid y={y} width={width} />
        <rect
          className="reviewed-range"
          x={LEFT}
          y={TOP}
          width={x(percent) - LEFT}
          height={y(0) - TOP}
        />
        {curves.map(({ mark, shares }) => (
          <g key={mark} className={mark}>
            <path d={`M${shares.map((share, at) => `${x(at)} ${y(share)}`).join('L')}`} />
            <circle className="marker" cx={x(percent)} cy={y(shares[percent]!)} r={4} />
          </g>
        ))}
      </>
    );
  }

  return (
    <Card
      title={title}
      span={6}
      note={words.text('calibration.threshold-note')}
      csv={{
        name: 'calibration-thresholds',
        table: () => withSelection(thresholdTable(calibration), scope.selection),
      }}
      controls={
        <Key
          entries={[
            ['fit', words.text('calibration.load')],
            ['errors', words.text('calibration.let-through')],
          ]}
        />
      }
    >
      <Chart label={title} height={HEIGHT}>
        {draw}
      </Chart>
      <div className="calibration-slider">
        <input
          type="range"
          min={0}
          max={100}
          value={percent}
          aria-label={words.text('calibration.slider')}
          aria-valuetext={formatPercent(words, percent / 100)}
          onChange={(event) => useChoices.setState({ percent: event.target.valueAsNumber })}
        />
        <p aria-hidden>
          {words.text('calibration.slider')}{' '}
          <span className="figure">{formatPercent(words, percent / 100)}</span>
        </p>
      </div>
      <TradeFigures scope={scope} wanted={percent} />
    </Card>
  );
}

function TradeFigures({ scope, wanted }: { scope: Scope; wanted: number }) {
  const words = useWords();
  const {
    data: trade,
    answered,
    error,
    stale,
  } = useQuery('calibration.trade', { ...scope, percent: wanted });
  if (error) return <Failure reason={error} />;
  if (!trade || !answered) return null;
  const { percent } = answered;
  const values = { percent, name: nameSlice(words, scope.selection) };
  const reviewedLink = linkTo(words.text('calibration.lead.reviewed', values), scope, {
    below: percent,
  });
  const missed = linkTo(words.text('calibration.lead.let-through', values), scope, {
    atLeast: percent,
    onlyWrong: true,
  });
  return (
    <div className="calibration-trade" aria-busy={stale}>
      <Tiles
        tiles={[
          {
            label: words.text('calibration.load'),
            value: <RateFigure rate={trade.reviewed} link={reviewedLink} />,
          },
          {
            label: words.text('calibration.let-through'),
            value: <RateFigure rate={trade.letThrough} link={missed} tone="low" />,
          },
          {
            label: words.text('calibration.wrong-passed'),
            value: <RateFigure rate={trade.wrongAmongPassed} link={missed} />,
          },
        ]}
      />
    </div>
  );
}
