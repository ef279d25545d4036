import type { ScaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import type { Group } from '../../../shared/fleet/calibration/calibration.ts';
import { nameSlice } from '../../../shared/fleet/calibration/describe.ts';
import { formatPercent } from '../../../shared/i18n/figures.ts';
import { describeRate } from '../../../shared/i18n/rates.ts';
import { useWords } from '../../core/words.tsx';
import { openDrillDown } from '../../ui/figures.tsx';
import { useSize } from '../../ui/sizes.ts';
import { linkTo, type Scope } from '../../core/calibration-scope.ts';

export const LEFT = 42;
export const RIGHT = 18;
export const TOP = 8;
export const QUARTERS = [0, 0.25, 0.5, 0.75, 1];

type Scale = ScaleLinear<number, number>;

/** Draws once its width is known. */
export function Chart({
  label,
  height,
  children,
}: {
  label: string;
  height: number;
  children: (width: number) => ReactNode;
}) {
  const [ref, { width }] = useSize();
  return (
    <div ref={ref} className="calibration-chart" style={{ height }}>
      {width > 0 && (
        <svg width={width} height={height} role="group" aria-label={label}>
          {children(width)}
        </svg>
      )}
    </div>
  );
}

export function ShareGrid({
  y,
  width,
  shares = QUARTERS,
}: {
  y: Scale;
  width: number;
  shares?: number[];
}) {
  const words = useWords();
  return shares.map((share) => (
    <g key={share} aria-hidden>
      <line className="grid" x1={LEFT} x2={width - RIGHT} y1={y(share)} y2={y(share)} />
      <text x={LEFT - 6} y={y(share) + 4} textAnchor="end">
        {formatPercent(words, share)}
      </text>
    </g>
  ));
}

/** The share of a group that was right, with its interval. It opens the group's tasks. */
export function GroupPoint({
  group,
  x,
  y,
  scope,
}: {
  group: Group;
  x: number;
  y: Scale;
  scope: Scope;
}) {
  const words = useWords();
  const { accuracy, meanConfidence, slice, reading } = group;
  const name = nameSlice(words, slice);
  const label = words.text('calibration.point', {
    name,
    says: meanConfidence!,
    rate: describeRate(words, accuracy),
  });
  const open = () =>
    openDrillDown(linkTo(words.text('calibration.lead.labelled', { name }), scope, slice));
  const [low, high] = [y(accuracy.low!), y(accuracy.high!)];
  return (
    <g
      className="point"
      data-reading={reading}
      role="button"
      tabIndex={0}
      aria-label={label}
      onClick={open}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== ' ') return;
        event.preventDefault();
        open();
      }}
    >
      <title>{label}</title>
      <circle className="reach" cx={x} cy={y(accuracy.rate!)} r={11} />
      <path d={`M${x} ${low}V${high}m-3 0h6M${x - 3} ${low}h6`} />
      <circle className="dot" cx={x} cy={y(accuracy.rate!)} r={4} />
    </g>
  );
}

/** Each entry is the class of a mark, and its meaning. */
export function Key({ entries }: { entries: [mark: string, meaning: string][] }) {
  return (
    <div className="calibration-key row wrap small muted">
      {entries.map(([mark, meaning]) => (
        <span key={mark}>
          <svg width={18} height={10} aria-hidden>
            {mark === 'dot' ? (
              <circle className="dot" cx={12} cy={5} r={4} />
            ) : (
              <path className={mark} d="M0 5h18" />
            )}
          </svg>
          {meaning}
        </span>
      ))}
    </div>
  );
}
