import type { ReactNode } from 'react';
import type { Rate } from '../../shared/base/statistics/rate.ts';
import { formatInterval, formatRate } from '../../shared/i18n/rates.ts';
import type { TaskRef } from '../../shared/model/task-ref.ts';
import { listOnly } from '../core/filter-store.ts';
import { goTo } from '../core/navigation.ts';
import { notify, notifyFailure } from '../core/notifications.ts';
import type { DrillDownLink } from '../core/drill-down.ts';
import { currentHost } from '../core/session.ts';
import { useWords } from '../core/words.tsx';

/** For a link to particular tasks, which no change of settings can outdate. The first is opened. */
interface FixedLink {
  label: string;
  tasks: TaskRef[];
}

async function ask({ label, drillDown, open }: DrillDownLink): Promise<void> {
  const { tasks, stepId } = await currentHost().engine.call(drillDown.command, drillDown.input);
  if (tasks.length === 0) return notify({ key: 'fleet.none-behind' });
  listOnly(label, tasks, drillDown);
  if (open) open();
  else goTo({ view: 'tasks', task: tasks[0], stepId });
}

export function openDrillDown(link: DrillDownLink | FixedLink): void {
  if ('drillDown' in link) return void ask(link).catch(notifyFailure);
  listOnly(link.label, link.tasks);
  goTo({ view: 'tasks', task: link.tasks[0] });
}

export function FigureLink({
  link,
  children,
}: {
  link: DrillDownLink | FixedLink;
  children: ReactNode;
}) {
  const words = useWords();
  return (
    <button
      type="button"
      className="figure-link"
      title={words.text('fleet.open-tasks', { label: link.label })}
      onClick={() => openDrillDown(link)}
    >
      {children}
    </button>
  );
}

/** A rate with its denominator and interval. With nothing to count it says so, and never shows 0%. */
export function RateFigure({
  rate,
  link,
  tone,
  bar = false,
  children,
}: {
  rate: Rate;
  link?: DrillDownLink;
  tone?: string;
  bar?: boolean;
  /** Stands beside the figure. */
  children?: ReactNode;
}) {
  const words = useWords();
  if (rate.rate === null) return <span className="muted small">{words.text('rate.none')}</span>;
  const figure = (
    <span className={tone && rate.count > 0 ? 'figure toned' : 'figure'}>
      {formatRate(words, rate.rate)}
    </span>
  );
  return (
    <span className="rate" data-tone={tone}>
      <span className="rate-top">
        {link && rate.count > 0 ? <FigureLink link={link}>{figure}</FigureLink> : figure}
        {children}
        {bar && (
          <span className="rate-bar" aria-hidden>
            <span
              className="rate-range"
              style={{ left: `${rate.low! * 100}%`, right: `${100 - rate.high! * 100}%` }}
            />
            <span className="rate-point" style={{ left: `${rate.rate * 100}%` }} />
          </span>
        )}
      </span>
      <span className="small muted" title={words.text('rate.interval-why')}>
        {words.text('rate.detail', {
          count: rate.count,
          of: rate.of,
          interval: formatInterval(words, rate.low!, rate.high!),
        })}
      </span>
    </span>
  );
}

/** Headline figures, side by side. */
export function Tiles({ tiles }: { tiles: { label: string; value: ReactNode }[] }) {
  return (
    <dl className="fleet-tiles">
      {tiles.map(({ label, value }) => (
        <div key={label}>
          <dt className="small muted">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A figure that is not a plain rate, laid out like one: what it rests on goes underneath. */
export function DetailedFigure({
  link,
  detail,
  children,
}: {
  link: DrillDownLink;
  detail: string;
  children: ReactNode;
}) {
  return (
    <span className="rate">
      <span className="rate-top">
        <FigureLink link={link}>
          <span className="figure">{children}</span>
        </FigureLink>
      </span>
      <span className="small muted">{detail}</span>
    </span>
  );
}
