import { useMemo } from 'react';
import { lanesOf } from '../../../shared/drawing/lanes.ts';
import { stopAt } from '../../../shared/task/replay/timeline.ts';
import { useWords } from '../../core/words.tsx';
import { moveTo } from '../common/replay.ts';
import { GUTTER, RIGHT_MARGIN } from './scrubber.tsx';
import { useKnown } from '../common/use-moment.ts';
import { useOpenTask } from '../common/task-store.ts';
import './fields.css';

/** Each watched field's value along the replay's timeline, as far as the replay has come. */
export function FieldLanes() {
  const words = useWords();
  const { view, timeline, position } = useOpenTask();
  const known = useKnown();
  // Every lane has its row from the start, so that the controls above them stay where they are.
  const names = useMemo(() => lanesOf(view, timeline).map(({ name }) => name), [view, timeline]);
  const lanes = useMemo(
    () => new Map(lanesOf(known, timeline).map(({ name, segments }) => [name, segments])),
    [known, timeline],
  );
  if (names.length === 0) return null;
  const reached = position === null ? 1 : (timeline.positions[stopAt(timeline, position) + 1] ?? 1);

  return (
    <ul className="lanes small" aria-label={words.text('fields.lanes')}>
      {names.map((name) => (
        <li key={name} style={{ gridTemplateColumns: `${GUTTER}px 1fr ${RIGHT_MARGIN}px` }}>
          <span className="truncate muted" title={lanes.get(name) && name}>
            {lanes.has(name) ? name : '…'}
          </span>
          <span className="lane">
            {lanes.get(name)?.map(({ step, start, end, value, flagged }) => {
              const text = value ?? words.text('fields.dropped');
              const label = words.text('fields.lane-entry', {
                field: name,
                value: text,
                step: view.steps[step]!.name,
              });
              return (
                <button
                  key={step}
                  type="button"
                  className="truncate"
                  data-tone={flagged ? 'low' : 'unstated'}
                  data-dropped={value === null || undefined}
                  style={{
                    left: `${start * 100}%`,
                    width: `calc(${(Math.min(end, reached) - start) * 100}% - 2px)`,
                  }}
                  title={label}
                  aria-label={label}
                  onClick={() => moveTo(stopAt(timeline, step))}
                >
                  {text}
                </button>
              );
            })}
          </span>
        </li>
      ))}
    </ul>
  );
}
