import type { Alternative } from '../../../shared/model/events/event.ts';
import { formatPercent } from '../../../shared/i18n/figures.ts';
import { useWords } from '../../core/words.tsx';

interface Bar extends Alternative {
  /** Without one, the bar is grey. */
  tone?: string;
}

export function Bars({ bars }: { bars: Bar[] }) {
  const words = useWords();
  return (
    <dl className="bars">
      {bars.map(({ label, confidence, tone }, index) => (
        <div key={index} data-tone={tone}>
          <dt className="truncate" title={label}>
            {label}
          </dt>
          <dd>
            <span className="bar-track">
              <span className="bar" style={{ width: `${confidence * 100}%` }} />
            </span>
            <span className={tone ? 'figure toned' : undefined}>
              {formatPercent(words, confidence)}
            </span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

const MOST_BARS = 8;

export function AlternativeBars({
  alternatives,
  chosen,
  tone,
}: {
  alternatives: Alternative[];
  chosen?: string;
  tone: string;
}) {
  const words = useWords();
  const shown = alternatives
    .toSorted((a, b) => b.confidence - a.confidence)
    .filter(({ label }, rank) => rank < MOST_BARS || label === chosen);
  return (
    <>
      <Bars
        bars={shown.map((bar) => ({ ...bar, tone: bar.label === chosen ? tone : undefined }))}
      />
      {shown.length < alternatives.length && (
        <p className="small muted">
          {words.text('inspector.less-likely', { count: alternatives.length - shown.length })}
        </p>
      )}
    </>
  );
}
