import {
  type KeyboardEvent,
  type PointerEvent,
  useDeferredValue,
  useMemo,
  useSyncExternalStore,
} from 'react';
import { timelineScale } from '../../../shared/drawing/confidence-chart.ts';
import { stopAt, stopNearest } from '../../../shared/task/replay/timeline.ts';
import { useWords } from '../../core/words.tsx';
import { useOpenTask } from '../common/task-store.ts';
import { useSize } from '../../ui/sizes.ts';
import { ChartLines } from './chart-lines.tsx';
import { currentStop, moveTo } from '../common/replay.ts';
import { StepTicks } from './step-ticks.tsx';
import { useKnown } from '../common/use-moment.ts';

export const GUTTER = 132;
export const RIGHT_MARGIN = 22;
const CHART_HEIGHT = { usual: 54, short: 38 };
const INLINE_MARGIN = 10;
const TOP = 10;
const TICKS_HEIGHT = 24;

const shortWindow = matchMedia('(max-height: 760px)');

function onHeightChange(listener: () => void): () => void {
  shortWindow.addEventListener('change', listener);
  return () => shortWindow.removeEventListener('change', listener);
}

/** The chart of stated against supported confidence, which is also the replay's slider. */
export function Scrubber({
  positionText,
  inline = false,
}: {
  positionText: string;
  inline?: boolean;
}) {
  const words = useWords();
  const { view, timeline, position } = useOpenTask();
  const known = useKnown();
  // Drawing a long task's chart takes a while, which the step itself need not wait for.
  const drawn = useDeferredValue(useMemo(() => ({ view: known, timeline }), [known, timeline]));
  const [ref, { width }] = useSize();
  const short = useSyncExternalStore(onHeightChange, () => shortWindow.matches);
  const charted = view.statesConfidence;
  const box = useMemo(() => {
    const [left, right] = inline ? [INLINE_MARGIN, INLINE_MARGIN] : [GUTTER, RIGHT_MARGIN];
    return {
      x: left,
      y: charted ? TOP : 0,
      width: Math.max(1, width - left - right),
      height: charted ? CHART_HEIGHT[short ? 'short' : 'usual'] : 0,
    };
  }, [width, charted, short, inline]);
  const height = box.y + box.height + TICKS_HEIGHT;
  const last = timeline.stops.length - 1;
  const stop = position === null ? last : stopAt(timeline, position);
  const across = timelineScale(box);
  const x = across(timeline.positions[stop]!);

  function scrub(event: PointerEvent<HTMLElement>): void {
    if (event.type === 'pointerdown' && event.button === 0)
      event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    moveTo(
      stopNearest(
        timeline,
        across.invert(event.clientX - event.currentTarget.getBoundingClientRect().left),
      ),
    );
  }

  function step(event: KeyboardEvent): void {
    const page = Math.ceil(last / 10);
    const moves: Record<string, number> = {
      ArrowRight: 1,
      ArrowUp: 1,
      ArrowLeft: -1,
      ArrowDown: -1,
      PageUp: page,
      PageDown: -page,
      Home: -last,
      End: last,
    };
    const move = moves[event.key];
    if (move === undefined || event.altKey) return;
    event.preventDefault();
    moveTo(currentStop() + move);
  }

  return (
    <div
      ref={ref}
      className="scrubber"
      role="slider"
      tabIndex={0}
      aria-label={words.text('replay.scrubber')}
      aria-valuemin={1}
      aria-valuemax={last + 1}
      aria-valuenow={stop + 1}
      aria-valuetext={positionText}
      onPointerDown={scrub}
      onPointerMove={scrub}
      onKeyDown={step}
    >
      <svg width={width} height={height} aria-hidden>
        {charted && <ChartLines {...drawn} box={box} />}
        <StepTicks {...drawn} box={box} />
        {position !== null && (
          <>
            <line className="chart-head" x1={x} x2={x} y1={0} y2={height - 8} />
            <circle className="chart-knob" cx={x} cy={box.y + box.height + 13} r={5.5} />
          </>
        )}
      </svg>
    </div>
  );
}
