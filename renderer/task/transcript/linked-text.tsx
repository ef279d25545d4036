import type { ReactNode } from 'react';
import { stepNumber, stepTitle } from '../../../shared/task/view/step-words.ts';
import type { Link } from '../../../shared/task/transcript/arguments.ts';
import { useWords } from '../../core/words.tsx';
import { useSideOf } from '../common/use-differences.ts';
import { revealStep, useOpenTask } from '../common/task-store.ts';

/** Without children, it names the step. */
export function SourceLink({ source, children }: { source: number; children?: string }) {
  const side = useSideOf(children ?? '');
  const words = useWords();
  const step = useOpenTask((open) => open.view.steps[source]);
  if (!step) return children;
  const name = `${stepNumber(source)} ${stepTitle(words, step)}`;
  return (
    <a
      className={children ? 'value-link' : 'link'}
      href={`#step-${stepNumber(source)}`}
      title={children ? words.text('turn.from', { step: name }) : undefined}
      data-side={side}
      draggable={false}
      onClick={(event) => {
        event.preventDefault();
        revealStep(source);
      }}
    >
      {children ?? name}
    </a>
  );
}

function MarkedValue({ text }: { text: string }) {
  return <mark data-side={useSideOf(text)}>{text}</mark>;
}

/** Makes a function that links the values whose source is known, and marks those that were used later. */
export function valueMarker(
  links: readonly Link[] = [],
  marks: readonly string[] = [],
): (text: string) => ReactNode {
  const sources = new Map(links.map(({ text, source }) => [text, source]));
  const values = [...sources.keys(), ...marks].filter(Boolean).sort((a, b) => b.length - a.length);
  if (values.length === 0) return (text) => text;
  const escaped = values.map((value) => value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const pattern = new RegExp(`(?<![A-Za-z\\d])(${escaped.join('|')})(?![A-Za-z\\d])`);
  return (text) =>
    text.split(pattern).map((piece, index) => {
      if (index % 2 === 0) return piece;
      const source = sources.get(piece);
      return source === undefined ? (
        <MarkedValue key={index} text={piece} />
      ) : (
        <SourceLink key={index} source={source}>
          {piece}
        </SourceLink>
      );
    });
}
