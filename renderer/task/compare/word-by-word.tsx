import { useMemo } from 'react';
import { type ComparedRow, type Side, SIDES } from '../../../shared/task/compare/compare.ts';
import { diffSteps, type Passage } from '../../../shared/task/compare/word-diff.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { taskChanged } from '../common/task-changed.ts';

export type Runs = Record<Side, TaskRef>;

const MOST_SHOWN = 100_000;

function useStep(task: TaskRef, stepId: string | undefined) {
  const asked = stepId === undefined ? null : { task, stepId };
  const { data, error, stale } = useQuery('tasks.step', asked, taskChanged);
  return { event: data?.event, error, waiting: asked !== null && stale };
}

export function WordByWord({ runs, row }: { runs: Runs; row: ComparedRow }) {
  const words = useWords();
  const left = useStep(runs.left, row.left?.id);
  const right = useStep(runs.right, row.right?.id);
  const parts = useMemo(() => diffSteps(left.event, right.event), [left.event, right.event]);
  const error = left.error ?? right.error;
  if (left.waiting || right.waiting) return null;
  if (error || parts.length === 0)
    return (
      <p className="compare-remark muted small">
        {error ? words.say(error) : words.text('compare.nothing-recorded')}
      </p>
    );
  return parts.map((diff) => (
    <div key={diff.part} className="compare-columns compare-part">
      {SIDES.filter((side) => row[side]).map((side) => (
        <div key={side} data-side={side}>
          <h4 className="eyebrow">{words.text(`compare.aspect.${diff.part}`)}</h4>
          <Passages passages={diff[side]} />
          {diff.unmarked && <p className="muted small">{words.text('compare.unmarked')}</p>}
        </div>
      ))}
    </div>
  ));
}

function Passages({ passages }: { passages: Passage[] | undefined }) {
  const words = useWords();
  if (!passages) return <p className="muted small">{words.text('compare.unrecorded')}</p>;
  return (
    <pre>
      {passages.map(({ text, changed }, index) =>
        changed ? <mark key={index}>{text}</mark> : text.slice(0, MOST_SHOWN),
      )}
      {passages.some(({ text }) => text.length > MOST_SHOWN) && (
        <i className="muted">{words.text('compare.cut')}</i>
      )}
    </pre>
  );
}
