import type { ReactNode } from 'react';
import type { Behind } from '../../shared/commands/fleet.ts';
import type { Rate } from '../../shared/statistics/rate.ts';
import { formatInterval, formatRate } from '../../shared/wording/rates.ts';
import { goTo } from '../app/navigation.ts';
import { notify, notifyFailure } from '../app/toasts.tsx';
import { useWords } from '../app/words.tsx';
import { listOnly } from '../task-list/filter-store.ts';
import { openEachOnStep, type StepFinder } from './open-on-step.ts';

/** Where a figure leads: what the task list's chip will say, and how to ask for the tasks. */
export interface Lead {
  label: string;
  find: () => Promise<Behind>;
  /** For the tasks after the first. */
  stepIn?: StepFinder;
}

export function openBehind({ label, find, stepIn }: Lead): void {
  find().then(({ tasks, stepId }) => {
    if (tasks.length === 0) return notify({ key: 'fleet.none-behind' });
    if (stepIn) openEachOnStep(tasks, stepIn);
    listOnly(label, tasks);
    goTo({ view: 'tasks', task: tasks[0], stepId });
  }, notifyFailure);
}

export function FigureLink({ lead, children }: { lead: Lead; children: ReactNode }) {
  const words = useWords();
  return (
    <button
      type="button"
      className="figure-link"
      title={words.text('fleet.open-tasks', { label: lead.label })}
      onClick={() => openBehind(lead)}
    >
      {children}
    </button>
  );
}

/** A rate with its denominator and interval. With nothing to count it says so, and never shows 0%. */
export function RateFigure({
  rate,
  lead,
  tone,
  bar = false,
  children,
}: {
  rate: Rate;
  lead?: Lead;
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
        {lead && rate.count > 0 ? <FigureLink lead={lead}>{figure}</FigureLink> : figure}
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
