import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, useCallback, useLayoutEffect, useMemo, useRef } from 'react';
import { progressOf } from '../../../shared/task/view/moment.ts';
import { firstAtLeast } from '../../../shared/base/set-search.ts';
import { agentColours, agentDepths } from '../../../shared/task/view/agents.ts';
import { taskKey } from '../../../shared/model/task-ref.ts';
import { useWords } from '../../core/words.tsx';
import { useConclusions } from '../conclusions/use-conclusions.ts';
import { useKnown, useMoment } from '../common/use-moment.ts';
import { selectStep, useOpenTask } from '../common/task-store.ts';
import { FutureTurn, TurnRow } from './turn-row.tsx';
import { useTurns } from './use-turns.ts';
import './transcript.css';

const USUAL_HEIGHT = 84;
const MOVES: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

export function Transcript() {
  return <Turns key={useOpenTask((open) => taskKey(open.view.task))} />;
}

function Turns() {
  const words = useWords();
  const view = useOpenTask((open) => open.view);
  const selected = useOpenTask((open) => open.selected);
  const [known, moment] = [useKnown(), useMoment()];
  const { conclusions } = useConclusions(view.task);
  const { places, colours, depths } = useMemo(
    () => ({
      places: [...view.steps.keys()].filter((place) => view.steps[place]!.role !== 'join'),
      colours: agentColours(view),
      depths: agentDepths(view),
    }),
    [view],
  );
  const findings = useMemo(() => Map.groupBy(known.findings, ({ step }) => step), [known]);

  const scroller = useRef<HTMLDivElement>(null);
  const active = Math.min(firstAtLeast(places, selected), places.length - 1);
  const rows = useVirtualizer({
    count: places.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => USUAL_HEIGHT,
    getItemKey: useCallback((row: number) => view.steps[places[row]!]!.id, [view, places]),
    initialOffset: active * USUAL_HEIGHT,
    overscan: 4,
  });
  const items = rows.getVirtualItems();
  const { turns, error } = useTurns(
    view,
    places[items[0]?.index ?? active]!,
    places[items.at(-1)?.index ?? active]!,
  );

  // Turns grow as their content arrives, so the selected one is kept in view until the reader takes over.
  const following = useRef(true);
  const picked = useRef<number>(undefined);
  const height = rows.getTotalSize();
  useLayoutEffect(() => {
    following.current = picked.current !== selected;
    picked.current = undefined;
  }, [selected]);
  useLayoutEffect(() => {
    const [frame, row] = [scroller.current, rows.measurementsCache[active]];
    if (!following.current || !frame || !row) return;
    const room = frame.clientHeight - row.size;
    const inView =
      row.start >= frame.scrollTop - 1 && row.start - frame.scrollTop <= Math.max(room, 0) + 1;
    // What led to a step stands above it, so most of the room goes there.
    if (!inView) frame.scrollTop = row.start - Math.max(0, room * 0.8);
  }, [rows, active, height, moment]);
  const stopFollowing = () => void (following.current = false);
  const pick = useCallback((place: number) => {
    picked.current = place;
    selectStep(place);
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const next =
      event.target === event.currentTarget ? places[active + (MOVES[event.key] ?? NaN)] : undefined;
    if (next === undefined) return stopFollowing();
    event.preventDefault();
    selectStep(next);
  }

  return (
    <div
      ref={scroller}
      className="transcript"
      role="region"
      aria-label={words.text('panel.transcript')}
      tabIndex={0}
      onKeyDown={onKeyDown}
      onWheel={stopFollowing}
      onPointerDown={stopFollowing}
    >
      {error && (
        <p className="callout" data-tone="danger" role="alert">
          {words.say(error)}
        </p>
      )}
      <div style={{ height }}>
        {items.map(({ key, index, start }) => {
          const place = places[index]!;
          const step = known.steps[place];
          return (
            <div
              key={key}
              ref={rows.measureElement}
              data-index={index}
              className="transcript-slot"
              style={{ top: start }}
            >
              {step ? (
                <TurnRow
                  place={place}
                  step={step}
                  turn={turns.get(step.id)}
                  selected={place === selected}
                  running={progressOf(moment, place) === 'running'}
                  colour={colours.get(step.agent ?? '')}
                  depth={depths[place]!}
                  findings={findings.get(place)}
                  conclusions={conclusions}
                  onPick={pick}
                />
              ) : (
                <FutureTurn place={place} selected={place === selected} onPick={pick} />
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}
