import { scaleLinear } from 'd3-scale';
import type { Figures } from '../../../shared/fleet/hotspots/counts/laundering-counter.ts';
import type { Periods } from '../../../shared/fleet/facts/periods.ts';
import { formatTime } from '../../../shared/i18n/figures.ts';
import { describeRate } from '../../../shared/i18n/rates.ts';
import { useWords } from '../../core/words.tsx';

const [WIDTH, HEIGHT] = [60, 24];

/** A bar for each period. One with nothing to assess is a gap; one with no finding is a grey stub. */
export function Trend({ trend, periods }: { trend: Figures['trend']; periods: Periods }) {
  const words = useWords();
  const highest = Math.max(...trend.map((rate) => rate?.rate ?? 0));
  const heightOf = scaleLinear([0, highest], [0, HEIGHT]);
  const pitch = WIDTH / trend.length;
  const bars = trend.flatMap((rate, period) => {
    if (!rate) return [];
    const title = words.text('hotspots.trend-point', {
      time: formatTime(words, periods.start + period * periods.length, 'short'),
      rate: describeRate(words, rate),
    });
    const height = rate.count === 0 ? 1 : Math.max(2, heightOf(rate.rate!));
    return [{ period, title, height, colour: rate.count === 0 ? 'line' : 'laundering' }];
  });
  return (
    <svg
      width={WIDTH}
      height={HEIGHT}
      role="img"
      aria-label={bars.map(({ title }) => title).join('\n')}
    >
      {bars.map(({ period, title, height, colour }) => (
        <rect
          key={period}
          x={period * pitch}
          y={HEIGHT - height}
          width={pitch - 1.5}
          height={height}
          fill={`var(--${colour})`}
        >
          <title>{title}</title>
        </rect>
      ))}
    </svg>
  );
}
