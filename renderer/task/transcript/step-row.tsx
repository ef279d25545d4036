import { ArrowDown, ArrowUp, Pencil } from 'lucide-react';
import type { Finding } from '../../../shared/analysis/finding.ts';
import { remarksOn } from '../../../shared/drawing/cards.ts';
import { formatPercent } from '../../../shared/i18n/figures.ts';
import { resultText, stepNumber, stepTitle } from '../../../shared/task/view/step-words.ts';
import type { StepView, TaskView } from '../../../shared/task/view/task-view.ts';
import { useWords } from '../../core/words.tsx';
import { Mark } from '../../ui/controls.tsx';
import { selectStep } from '../common/task-store.ts';
import { useDifferencesAt } from '../common/use-differences.ts';

export const COLUMNS = ['number', 'step', 'state', 'stated', 'supported', 'parents'] as const;

export const PLAIN_COLUMNS = ['number', 'step', 'parents'] as const;
const PARENTS_SHOWN = 4;

interface StepRowProps {
  index: number;
  stop: number;
  top: number;
  view: TaskView;
  /** Absent until the replay reaches it. */
  step: StepView | undefined;
  /** Looking through hidden internal spans. */
  parents: readonly number[];
  findings: Finding[] | undefined;
  running: boolean;
  selected: boolean;
  lit: boolean | undefined;
  /** Whether the selected step rests on this one, or this one on it. */
  relation: 'above' | 'below' | undefined;
}

export function StepRow(props: StepRowProps) {
  const { index, stop, top, view, step, parents, selected, lit, relation } = props;
  const words = useWords();
  const Arrow = relation === 'above' ? ArrowUp : ArrowDown;
  const numbers = parents.slice(0, PARENTS_SHOWN).map((parent) => {
    const number = stepNumber(parent);
    return step && (step.inferred?.includes(parent) || !step.parents.includes(parent))
      ? `(${number})`
      : String(number);
  });

  return (
    <div
      role="row"
      id={`step-${index + 1}`}
      className="steps-row"
      aria-rowindex={stop + 2}
      aria-selected={selected}
      aria-current={lit || undefined}
      data-tone={step?.state ?? 'unstated'}
      style={{ top }}
      onClick={() => selectStep(index)}
    >
      <span role="gridcell" className="steps-number muted">
        {relation && (
          <Arrow size={12} role="img" aria-label={words.text(`steps.${relation}`)}>
            <title>{words.text(`steps.${relation}`)}</title>
          </Arrow>
        )}
        {stepNumber(index)}
      </span>
      {step ? (
        <StepCells {...props} step={step} />
      ) : (
        <span
          role="gridcell"
          className="steps-future truncate small muted"
          aria-colspan={view.statesConfidence ? 4 : 1}
        >
          {words.text('steps.future')}
        </span>
      )}
      <span
        role="gridcell"
        className="steps-parents truncate small muted"
        title={step?.inferred && words.text('steps.inferred')}
      >
        {[...new Set(numbers)].join(', ')}
        {parents.length > PARENTS_SHOWN && ', …'}
      </span>
    </div>
  );
}

function StepCells({ index, view, step, findings, running }: StepRowProps & { step: StepView }) {
  const words = useWords();
  const differences = useDifferencesAt(index);
  const [remark] = remarksOn(words, view, step, findings ?? [], differences ?? []);
  const result = [step.arguments, running ? words.text('steps.running') : resultText(words, step)]
    .filter(Boolean)
    .join(' → ');
  const figure = (share: number | undefined) =>
    running ? '' : share === undefined ? '–' : formatPercent(words, share);
  const who = step.agent ?? words.text(`kind.${step.kind}`);
  const note = remark && (
    <span className="steps-remark truncate small toned" data-tone={remark.tone} title={remark.text}>
      {remark.text}
    </span>
  );

  return (
    <>
      <span role="gridcell" className="steps-lines">
        <span className="row">
          {step.action && <Pencil size={12} role="img" aria-label={words.text('turn.action')} />}
          <strong className="truncate">{stepTitle(words, step)}</strong>
          {!view.statesConfidence && note}
        </span>
        <span className="truncate small muted">
          {result ? `${who} ${step.arguments ? '·' : '→'} ${result}` : who}
        </span>
      </span>
      {view.statesConfidence && (
        <>
          <span role="gridcell" className="steps-lines">
            {!running && (
              <span className="row toned">
                <Mark state={step.state} />
                <span className="truncate">{words.text(`state.${step.state}`)}</span>
              </span>
            )}
            {note}
          </span>
          <span role="gridcell" className="steps-stated figure toned">
            {figure(step.confidence)}
          </span>
          <span role="gridcell" className="steps-supported">
            {figure(step.supported)}
          </span>
        </>
      )}
    </>
  );
}
