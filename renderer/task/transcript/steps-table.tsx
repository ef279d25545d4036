import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, useEffect, useMemo, useRef } from 'react';
import {
  ancestorsOf,
  descendantsOf,
  shownNeighbours,
} from '../../../shared/analysis/graph/reach.ts';
import { progressOf } from '../../../shared/task/view/moment.ts';
import { stopAt } from '../../../shared/task/replay/timeline.ts';
import { useWords } from '../../core/words.tsx';
import { useKnown, useMoment } from '../common/use-moment.ts';
import { HiddenSteps } from '../common/hidden-steps.tsx';
import { useHighlight } from '../common/highlight.tsx';
import { selectStep, useOpenTask } from '../common/task-store.ts';
import { COLUMNS, PLAIN_COLUMNS, StepRow } from './step-row.tsx';
import './steps.css';

const ROW_HEIGHT = 42;
const HEADER_HEIGHT = 30;
const PAGE = 10;

/** Everything that the graph shows, for the keyboard and for screen readers. */
export function StepsTable() {
  const words = useWords();
  const { view, hidden, timeline, selected } = useOpenTask();
  const [known, moment] = [useKnown(), useMoment()];
  const { stops } = timeline;
  const highlight = useHighlight()?.steps;
  const scroller = useRef<HTMLDivElement>(null);
  const active = stopAt(timeline, selected);
  const related = useMemo(
    () => ({
      above: ancestorsOf(view.steps, selected),
      below: descendantsOf(view.steps, selected),
    }),
    [view, selected],
  );
  const findings = useMemo(() => Map.groupBy(known.findings, ({ step }) => step), [known]);
  const rows = useVirtualizer({
    count: stops.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    paddingStart: HEADER_HEIGHT,
    scrollPaddingStart: HEADER_HEIGHT,
    overscan: 8,
  });
  useEffect(() => rows.scrollToIndex(active), [rows, active]);
  const items = rows.getVirtualItems();

  function move(event: KeyboardEvent): void {
    const moves: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: PAGE,
      PageUp: -PAGE,
      Home: -Infinity,
      End: Infinity,
    };
    const by = moves[event.key];
    if (by === undefined) return;
    event.preventDefault();
    selectStep(stops[Math.min(Math.max(active + by, 0), stops.length - 1)]!);
  }

  return (
    <>
      <HiddenSteps />
      <div
        ref={scroller}
        className="steps"
        data-plain={!view.statesConfidence || undefined}
        role="grid"
        tabIndex={0}
        aria-label={words.text('task.mode.steps')}
        aria-rowcount={stops.length + 1}
        aria-activedescendant={
          items.some(({ index }) => index === active) ? `step-${stops[active]! + 1}` : undefined
        }
        onKeyDown={move}
      >
        <div role="rowgroup" className="steps-body" style={{ height: rows.getTotalSize() }}>
          <div role="row" aria-rowindex={1} className="steps-row steps-head">
            {(view.statesConfidence ? COLUMNS : PLAIN_COLUMNS).map((column) => (
              <span key={column} role="columnheader" className={`steps-${column} truncate`}>
                {words.text(`steps.${column}`)}
              </span>
            ))}
          </div>
          {items.map(({ index, start }) => {
            const stepIndex = stops[index]!;
            return (
              <StepRow
                key={stepIndex}
                index={stepIndex}
                stop={index}
                top={start}
                view={known}
                parents={shownNeighbours(stepIndex, hidden, (step) => view.steps[step]!.parents)}
                step={known.steps[stepIndex]}
                findings={findings.get(stepIndex)}
                running={progressOf(moment, stepIndex) === 'running'}
                selected={stepIndex === selected}
                lit={highlight?.has(stepIndex)}
                relation={
                  related.above[stepIndex]
                    ? 'above'
                    : related.below[stepIndex]
                      ? 'below'
                      : undefined
                }
              />
            );
          })}
        </div>
      </div>
    </>
  );
}
