import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, useCallback, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { MOST_TURNS } from '../../../shared/api/commands/transcript.ts';
import { firstAtLeast } from '../../../shared/base/set-search.ts';
import { taskKey } from '../../../shared/model/task-ref.ts';
import type { Turn } from '../../../shared/task/transcript/turn.ts';
import { agentColours, agentDepths } from '../../../shared/task/view/agents.ts';
import { progressOf } from '../../../shared/task/view/moment.ts';
import type { TaskView } from '../../../shared/task/view/task-view.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { taskOrItemChanged } from '../common/task-changed.ts';
import { selectStep, useOpenTask } from '../common/task-store.ts';
import { useKnown, useMoment } from '../common/use-moment.ts';
import { useConclusions } from '../conclusions/edits.ts';
import { FutureTurn, TurnRow } from './turn-row.tsx';
import './transcript.css';

const PAGE = 20;
const MOST_KEPT = 1500;

/** By step id: the turns from `first` to `last` once they have come, and those seen lately. For one task only. */
function useTurns({ task, openingTurns = [] }: TaskView, first: number, last: number) {
  const from = Math.max(0, (Math.floor(first / PAGE) - 1) * PAGE);
  const count = Math.min((Math.floor(last / PAGE) + 2) * PAGE - from, MOST_TURNS);
  const { data, error } = useQuery('transcript.turns', { task, from, count }, taskOrItemChanged);
  const [kept, setKept] = useState<{ newest?: Turn[]; turns: Map<string, Turn> }>(() => ({
    turns: new Map(openingTurns.map((turn) => [turn.stepId, turn])),
  }));
  if (data && data !== kept.newest) {
    const turns = new Map([...kept.turns].slice(-MOST_KEPT));
    for (const turn of data) {
      // An equal turn keeps its identity, so that its Markdown is not parsed again.
      const old = turns.get(turn.stepId);
      turns.delete(turn.stepId);
      turns.set(turn.stepId, old && JSON.stringify(old) === JSON.stringify(turn) ? old : turn);
    }
    setKept({ newest: data, turns });
  }
  return { turns: kept.turns, error };
}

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
  const { indexes, colours, depths } = useMemo(
    () => ({
      indexes: [...view.steps.keys()].filter((index) => view.steps[index]!.role !== 'join'),
      colours: agentColours(view),
      depths: agentDepths(view),
    }),
    [view],
  );
  const findings = useMemo(() => Map.groupBy(known.findings, ({ step }) => step), [known]);

  const scroller = useRef<HTMLDivElement>(null);
  const active = Math.min(firstAtLeast(indexes, selected), indexes.length - 1);
  const rows = useVirtualizer({
    count: indexes.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => USUAL_HEIGHT,
    getItemKey: useCallback((row: number) => view.steps[indexes[row]!]!.id, [view, indexes]),
    initialOffset: active * USUAL_HEIGHT,
    overscan: 4,
  });
  const items = rows.getVirtualItems();
  const { turns, error } = useTurns(
    view,
    indexes[items[0]?.index ?? active]!,
    indexes[items.at(-1)?.index ?? active]!,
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
  const pick = useCallback((index: number) => {
    picked.current = index;
    selectStep(index);
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const next =
      event.target === event.currentTarget
        ? indexes[active + (MOVES[event.key] ?? NaN)]
        : undefined;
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
          const stepIndex = indexes[index]!;
          const step = known.steps[stepIndex];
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
                  index={stepIndex}
                  step={step}
                  turn={turns.get(step.id)}
                  selected={stepIndex === selected}
                  running={progressOf(moment, stepIndex) === 'running'}
                  colour={colours.get(step.agent ?? '')}
                  depth={depths[stepIndex]!}
                  findings={findings.get(stepIndex)}
                  conclusions={conclusions}
                  onPick={pick}
                />
              ) : (
                <FutureTurn index={stepIndex} selected={stepIndex === selected} onPick={pick} />
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}
