import { useVirtualizer } from '@tanstack/react-virtual';
import { ChevronUp, Split, UnfoldVertical } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { ACTIONS } from '../../../shared/api/host/actions.ts';
import type { Comparison } from '../../../shared/task/compare/compare.ts';
import { firstDivergenceOf, foldRows, type Line } from '../../../shared/task/compare/lines.ts';
import { useAction } from '../../core/actions.ts';
import { useWords } from '../../core/words.tsx';
import { Button, IconButton } from '../../ui/controls.tsx';
import { OutcomeTag } from '../common/step-link.tsx';
import { useCompare } from '../common/task-mode.ts';
import { ComparedSteps } from './compared-steps.tsx';
import type { Runs } from './word-by-word.tsx';

interface AlignedRunsProps {
  runs: Runs;
  comparison: Comparison;
  why: string;
  picker: ReactNode;
}

function toggled(set: ReadonlySet<number>, member: number): Set<number> {
  const next = new Set(set);
  if (!next.delete(member)) next.add(member);
  return next;
}

export function AlignedRuns({ runs, comparison, why, picker }: AlignedRunsProps) {
  const words = useWords();
  const { rows, divergences, correct, approximate } = comparison;
  const pair = JSON.stringify(runs);
  const foldMinor = useCompare((choices) => choices.foldMinor);
  const current = useCompare(({ cursor }) => (cursor?.pair === pair ? cursor.row : -1));
  const [unfolded, setUnfolded] = useState<ReadonlySet<number>>(new Set());
  const [opened, setOpened] = useState<ReadonlySet<number>>(new Set());
  const lines = useMemo(() => foldRows(rows, foldMinor, unfolded), [rows, foldMinor, unfolded]);

  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => 64,
    overscan: 8,
  });
  const mark = (row: number) => useCompare.setState({ cursor: { pair, row } });
  function show(row: number | undefined): void {
    if (row === undefined || row < 0) return;
    mark(row);
    const line = lines.findLastIndex((candidate) => candidate.row <= row);
    list.scrollToIndex(line, { align: 'center' });
  }
  const next = () => show(divergences.find((row) => row > current) ?? divergences[0]);
  const previous = () => show(divergences.findLast((row) => row < current) ?? divergences.at(-1));
  useAction('next-divergence', next);
  useAction('previous-divergence', previous);
  const resume = useEffectEvent(() => show(current));
  useEffect(() => resume(), [foldMinor]);

  function drawLine({ row, folded }: Line) {
    if (!folded)
      return (
        <ComparedSteps
          runs={runs}
          row={rows[row]!}
          current={row === current}
          open={opened.has(row)}
          onVisit={() => mark(row)}
          onToggle={() => setOpened(toggled(opened, row))}
        />
      );
    const same = rows.slice(row, row + folded).every(({ weight }) => weight === 'same');
    return (
      <button
        type="button"
        className="compare-fold small"
        onClick={() => setUnfolded(toggled(unfolded, row))}
      >
        <UnfoldVertical size={13} aria-hidden />
        {words.text(same ? 'compare.folded-same' : 'compare.folded-minor', { count: folded })}
      </button>
    );
  }

  const at = divergences.indexOf(current) + 1;
  const count = divergences.length;
  return (
    <div className="compare">
      <div className="compare-bar">
        <p className="headline" data-testid="parting">
          {words.say(firstDivergenceOf(comparison))}{' '}
          {approximate && words.text('compare.approximate')}
        </p>
        <div className="row wrap">
          <Button look="primary" icon={Split} disabled={count === 0} onClick={next}>
            {words.text(current < 0 ? 'compare.first' : 'action.next-divergence')}
            <kbd aria-hidden>{ACTIONS['next-divergence']}</kbd>
          </Button>
          <IconButton
            icon={ChevronUp}
            label={words.text('action.previous-divergence')}
            disabled={count === 0}
            onClick={previous}
          />
          <span className="muted small grow" role="status">
            {words.text(at > 0 ? 'compare.position' : 'compare.count', { at, count })}
          </span>
          <label className="row small" title={words.text('compare.fold-minor-why')}>
            <input
              type="checkbox"
              checked={foldMinor}
              onChange={(event) => useCompare.setState({ foldMinor: event.target.checked })}
            />
            {words.text('compare.fold-minor')}
          </label>
          {picker}
        </div>
      </div>
      <div className="compare-columns compare-heads">
        {(['left', 'right'] as const).map((side) => (
          <div key={side} data-side={side}>
            <div className="row">
              <h3 className="truncate">{runs[side].id}</h3>
              <OutcomeTag correct={correct[side]} />
            </div>
            <p className="muted small">{side === 'left' ? words.text('compare.this-run') : why}</p>
          </div>
        ))}
      </div>
      <div ref={scroller} className="compare-scroller">
        <ol aria-label={words.text('compare.rows')} style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start }) => (
            <li
              key={index}
              ref={list.measureElement}
              data-index={index}
              aria-posinset={index + 1}
              aria-setsize={lines.length}
              style={{ top: start }}
            >
              {drawLine(lines[index]!)}
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
