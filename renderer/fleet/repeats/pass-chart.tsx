import { scaleLinear } from 'd3-scale';
import type { RunFigures } from '../../../shared/fleet/repeats/run-figures.ts';
import { formatPercent } from '../../../shared/i18n/figures.ts';
import { formatRate } from '../../../shared/i18n/rates.ts';
import { useWords } from '../../core/words.tsx';
import { useSize } from '../../ui/sizes.ts';

const MARGIN = { top: 12, right: 236, bottom: 38, left: 44 };
const LEVELS = [0, 0.25, 0.5, 0.75, 1];
const LABEL_HEIGHT = 16;

/** The table beside it holds the same figures, and their links. */
export function PassChart({ figures: { passAll, passAny } }: { figures: RunFigures }) {
  const words = useWords();
  const [ref, { width, height }] = useSize();
  const last = passAll.length - 1;
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const x = scaleLinear([0, last], [MARGIN.left + 8, right]);
  const y = scaleLinear([0, 1], [bottom, MARGIN.top]);
  const points = (shares: number[]) => shares.map((share, index) => `${x(index)},${y(share)}`);
  const crowding =
    Math.max(0, LABEL_HEIGHT - (y(passAll[last]!.value) - y(passAny[last]!.value))) / 2;
  const lines = [
    { name: 'any', estimates: passAny, nudge: -crowding },
    { name: 'all', estimates: passAll, nudge: crowding },
  ] as const;

  return (
    <div ref={ref} className="pass-chart">
      {width > 0 && (
        <svg width={width} height={height} role="img" aria-label={words.text('repeats.curve')}>
          {LEVELS.map((level) => (
            <g key={level}>
              <line x1={MARGIN.left} x2={right} y1={y(level)} y2={y(level)} />
              <text x={MARGIN.left - 6} y={y(level) + 4} textAnchor="end">
                {formatPercent(words, level)}
              </text>
            </g>
          ))}
          {passAll.map((_, index) => (
            <text key={index} x={x(index)} y={bottom + 16} textAnchor="middle">
              {index + 1}
            </text>
          ))}
          <text x={x(last / 2)} y={height - 4} textAnchor="middle">
            {words.text('repeats.k-axis')}
          </text>
          {lines.map(({ name, estimates, nudge }) => (
            <g key={name} data-line={name}>
              <polygon
                points={[
                  ...points(estimates.map(({ high }) => high)),
                  ...points(estimates.map(({ low }) => low)).reverse(),
                ].join(' ')}
              />
              <polyline points={points(estimates.map(({ value }) => value)).join(' ')} />
              {estimates.map(({ value }, index) => (
                <circle key={index} cx={x(index)} cy={y(value)} r={3.5} />
              ))}
              <text x={right + 10} y={y(estimates[last]!.value) + 4 + nudge}>
                <tspan fontWeight={650}>{formatRate(words, estimates[last]!.value)}</tspan>
                <tspan dx={6}>{words.text(`repeats.pass-${name}-long`, { k: last + 1 })}</tspan>
              </text>
            </g>
          ))}
        </svg>
      )}
    </div>
  );
}
