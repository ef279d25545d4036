import { type ReactNode, useId } from 'react';
import type { MessageKey } from '../../../shared/i18n/catalogue.ts';
import type { Line } from '../../../shared/task/explain/explanation.ts';
import { useWords } from '../../core/words.tsx';
import { Mark } from '../../ui/controls.tsx';
import { ShortList } from '../common/section.tsx';
import { setMode, setSideTab, usualTab } from '../common/task-mode.ts';
import { revealStepById, useOpenTask } from '../common/task-store.ts';

function openStep(stepId: string): void {
  revealStepById(stepId);
  setSideTab(usualTab(useOpenTask.getState().view));
  setMode('graph');
}

export function ExplanationLine({ line: { says, detail, stepId, number, tone } }: { line: Line }) {
  const words = useWords();
  const content = (
    <>
      {number !== undefined && (
        <span className="said-number" title={words.text('explain.step', { number })}>
          {number}{' '}
        </span>
      )}
      {(tone === 'laundering' || tone === 'low') && <Mark state={tone} />}
      {words.say(says)}
      {detail && (
        <span className="said-detail">
          {' '}
          {typeof detail === 'string' ? detail : words.say(detail)}
        </span>
      )}
    </>
  );
  if (stepId === undefined)
    return (
      <span className="said" data-tone={tone}>
        {content}
      </span>
    );
  return (
    <button type="button" className="said" data-tone={tone} onClick={() => openStep(stepId)}>
      {content}
    </button>
  );
}

export function Part({ title, children }: { title: string; children: ReactNode }) {
  const id = useId();
  return (
    <section className="explain-part" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

/** With no lines it says `ifNone`, or without that is left out. */
export function LinesPart({
  title,
  lines,
  ifNone,
  first,
}: {
  title: MessageKey;
  lines: Line[];
  ifNone?: MessageKey;
  /** How many to show before a click. */
  first?: number;
}) {
  const words = useWords();
  if (lines.length === 0 && !ifNone) return null;
  return (
    <Part title={words.text(title)}>
      {ifNone && lines.length === 0 ? (
        <p className="muted">{words.text(ifNone)}</p>
      ) : (
        <ShortList items={lines} first={first}>
          {(line) => <ExplanationLine line={line} />}
        </ShortList>
      )}
    </Part>
  );
}
