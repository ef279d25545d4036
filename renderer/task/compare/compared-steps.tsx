import { ChevronDown, ChevronRight } from 'lucide-react';
import { shownName } from '../../../shared/i18n/step-names.ts';
import type { ComparedRow, Side } from '../../../shared/task/compare/compare.ts';
import { stepNumber } from '../../../shared/task/view/step-words.ts';
import { goTo } from '../../core/navigation.ts';
import { useWords } from '../../core/words.tsx';
import { Mark } from '../../ui/controls.tsx';
import { Percent } from '../common/step-link.tsx';
import { setMode, setSideTab, usualTab } from '../common/task-mode.ts';
import { revealStepById, useOpenTask } from '../common/task-store.ts';
import { type Runs, WordByWord } from './word-by-word.tsx';

const SIGNS = { same: '=', minor: '≈', substance: '≠' };

interface ComparedStepsProps {
  runs: Runs;
  row: ComparedRow;
  current: boolean;
  open: boolean;
  onVisit: () => void;
  onToggle: () => void;
}

export function ComparedSteps({ runs, row, current, open, onVisit, onToggle }: ComparedStepsProps) {
  const words = useWords();
  const Chevron = open ? ChevronDown : ChevronRight;
  const label = words.text('compare.toggle', {
    weight: words.text(`compare.weight.${row.weight}`),
    step: (row.left ?? row.right)!.name,
  });
  return (
    <div className="compare-row" data-weight={row.weight} aria-current={current} onClick={onVisit}>
      <div className="compare-columns" onClick={onToggle}>
        <button
          type="button"
          className="compare-sign"
          aria-expanded={open}
          aria-label={label}
          title={label}
        >
          <Chevron size={13} aria-hidden />
          {SIGNS[row.weight]}
        </button>
        <Cell runs={runs} row={row} side="left" onVisit={onVisit} />
        <Cell runs={runs} row={row} side="right" onVisit={onVisit} />
      </div>
      {open && <WordByWord runs={runs} row={row} />}
    </div>
  );
}

type CellProps = Pick<ComparedStepsProps, 'runs' | 'row' | 'onVisit'> & { side: Side };

function Cell({ runs, row, side, onVisit }: CellProps) {
  const words = useWords();
  const step = row[side];
  if (!step)
    return (
      <div data-side={side} className="compare-absent muted small">
        {words.text('compare.absent')}
      </div>
    );

  function openStep(stepId: string): void {
    onVisit();
    if (side === 'left') revealStepById(stepId);
    else goTo({ view: 'tasks', task: runs.right, stepId });
    setSideTab(usualTab(useOpenTask.getState().view));
    setMode('graph');
  }

  const marked = row.differences.filter(({ substantial }) => substantial);
  const differs = (aspect: string) => marked.some((found) => found.aspect === aspect);
  const outputMarked = marked.some(
    ({ aspect, path }) => (aspect === 'output' || aspect === 'review') && !path,
  );
  const surer = row.differences.some(({ aspect }) => aspect === 'confidence');
  return (
    <div data-side={side} className="compare-cell">
      <div className="row">
        <span className="muted small compare-number">{stepNumber(step.place)}</span>
        <button
          type="button"
          className="compare-name truncate"
          title={words.text('compare.open-step')}
          onClick={() => openStep(step.id)}
        >
          {differs('name') ? (
            <mark>{shownName(words, step.name)}</mark>
          ) : (
            shownName(words, step.name)
          )}
        </button>
        {step.failed && (
          <span className="tag" data-tone="danger">
            {words.text(`remark.${step.failed}`)}
          </span>
        )}
        {row.differences.some(({ aspect }) => aspect === 'order') && (
          <span className="muted small truncate">{words.text('compare.moved')}</span>
        )}
        {step.confidence !== undefined && (
          <span className="row compare-confidence" data-differs={surer}>
            <Mark state={step.state} />
            <Percent share={step.confidence} tone={step.state} />
          </span>
        )}
      </div>
      {step.input && <code className="truncate muted">{step.input}</code>}
      {step.output && !outputMarked && (
        <p className={step.input ? 'truncate muted small' : 'compare-gist small'}>{step.output}</p>
      )}
      <dl className="small">
        {marked.map(({ aspect, path, more, [side]: value }) => {
          if (aspect === 'name' || aspect === 'confidence' || aspect === 'order') return null;
          // Other arguments bring another result; its details would bury them.
          if (aspect === 'output' && path && differs('input')) return null;
          const kind = words.text(`compare.aspect.${aspect}`);
          return (
            <div key={`${aspect} ${path}`}>
              <dt className="muted">
                {aspect !== 'field' && kind} {path && <code>{path}</code>}
              </dt>
              <dd className="truncate" title={value}>
                {value ? (
                  <mark>{value}</mark>
                ) : (
                  <i>
                    {words.text(
                      aspect === 'evidence' ? 'compare.no-more-evidence' : 'compare.no-value',
                    )}
                  </i>
                )}
              </dd>
              {more && (
                <dd className="muted truncate">{words.text('compare.more', { count: more })}</dd>
              )}
            </div>
          );
        })}
        {step.refusal && (
          <div>
            <dt className="muted">{words.text('compare.own-refusal')}</dt>
            <dd className="truncate" title={step.refusal}>
              <mark>{step.refusal}</mark>
            </dd>
          </div>
        )}
        {step.ownFigures && (
          <div>
            <dt className="muted">{words.text('compare.own-figures')}</dt>
            <dd className="truncate figure">{step.ownFigures.join(' · ')}</dd>
          </div>
        )}
      </dl>
    </div>
  );
}
