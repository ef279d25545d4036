import { type ReactNode, useState } from 'react';
import { resultText } from '../../../shared/task/view/step-words.ts';
import type { StepView } from '../../../shared/task/view/task-view.ts';
import type { Turn } from '../../../shared/task/transcript/turn.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { DifferenceCallout, DifferenceFacts } from '../common/difference-callout.tsx';
import { useDifferencesAt } from '../common/use-differences.ts';
import { useBeforeEnd } from '../common/use-moment.ts';
import { taskChanged } from '../common/task-changed.ts';
import { useOpenTask } from '../common/task-store.ts';
import { ArgumentLine, ArgumentTable, fitsOneLine } from './call-arguments.tsx';
import { CallFacts } from './call-facts.tsx';
import { Markdown } from './markdown.tsx';
import { ResultBlocks } from './result-blocks.tsx';
import './turn-content.css';

interface TurnContentProps {
  index: number;
  step: StepView;
  /** The turn as it is first shown, folded. */
  first: Turn;
  heading: ReactNode;
  /** Findings and notes, which a long table must not push out of sight. */
  children: ReactNode;
}

export function TurnContent({
  index: stepIndex,
  step,
  first,
  heading,
  children,
}: TurnContentProps) {
  const words = useWords();
  const task = useOpenTask((open) => open.view.task);
  const [size, setSize] = useState(0);
  const { data } = useQuery(
    'transcript.turns',
    size > 0 ? { task, from: stepIndex, count: 1, size } : null,
    taskChanged,
  );
  const turn = data?.[0]?.stepId === step.id ? data[0] : first;
  const { text, thinking, error, result, arguments: given } = turn;

  // Which values mattered is told by later steps.
  const beforeEnd = useBeforeEnd();
  const marks = beforeEnd ? undefined : turn.supplied;

  const differences = useDifferencesAt(stepIndex);
  const changed = given && differences?.find(({ kind, attempt }) => kind === 'changed' || attempt);
  const inline =
    given && !changed && step.effect !== 'write' && !step.action && fitsOneLine(given.rows);
  const isCut = given?.isCut || [text, thinking, error].some((passage) => passage?.left);
  const isFolded = result !== undefined && result.extent !== 'whole';
  const isEmpty =
    result && step.cameUpEmpty && step.turn === 'call' && !step.status && !step.action;
  const silent = !text && !thinking && !error && !result;

  return (
    <>
      <p className="turn-heading">
        {heading}
        {inline && <ArgumentLine rows={given.rows} />}
      </p>
      {thinking && (
        <div className="turn-thinking">
          <Markdown text={thinking.text} />
        </div>
      )}
      {text && <Markdown text={text.text} links={turn.links} marks={marks} />}
      {error && <pre className="turn-error">{error.text}</pre>}
      {children}
      {differences?.map(
        (difference, index) =>
          difference !== changed && <DifferenceCallout key={index} difference={difference} />,
      )}
      {given && !inline && (
        <ArgumentTable rows={given.rows} difference={changed?.attempt ?? changed} />
      )}
      {changed && <DifferenceFacts difference={changed} />}
      {isEmpty && (
        <p className="small toned" data-tone="danger">
          {words.text('turn.empty')}
        </p>
      )}
      {result && !isEmpty && step.kind !== 'outcome' && (
        <ResultBlocks blocks={result.blocks} marks={marks} />
      )}
      {silent &&
        !step.role &&
        step.kind !== 'outcome' &&
        (step.status ?? step.withheld ?? given ?? !step.action) && (
          <p className="small muted">
            {words.text(
              step.status ? `inspector.${step.status}` : `withheld.${step.withheld ?? 'absent'}`,
            )}
          </p>
        )}
      {turn.caveats?.map((caveat, index) => (
        <p key={index} className="small toned" data-tone="medium">
          {words.text('turn.caveat', { text: caveat })}
        </p>
      ))}
      <CallFacts turn={turn}>
        {(isCut || isFolded || size > 0) && (
          <span className="turn-more">
            {result?.extent === 'used' && !beforeEnd && (
              <span>
                {words.text(turn.holdsWanted ? 'difference.used-parts' : 'turn.used-parts')}
              </span>
            )}
            {result?.blocks.length === 0 && (
              <span className="truncate">
                {step.results === undefined
                  ? words.text('turn.returned', { text: step.gist ?? '' })
                  : resultText(words, step)}
              </span>
            )}
            {(isCut || isFolded) && (
              // Doubling reaches the end of a huge text in a few clicks.
              <button type="button" className="link" onClick={() => setSize(Math.max(1, size * 2))}>
                {words.text(isFolded && size === 0 ? 'turn.whole-result' : 'turn.more')}
              </button>
            )}
            {size > 0 && (
              <button type="button" className="link" onClick={() => setSize(0)}>
                {words.text('turn.less')}
              </button>
            )}
          </span>
        )}
      </CallFacts>
    </>
  );
}
