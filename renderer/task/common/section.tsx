import { type ReactNode, useId, useState } from 'react';
import { useWords } from '../../core/words.tsx';

export const LONGEST_LINE = 280;

export function Section({ title, children }: { title: string; children: ReactNode }) {
  const id = useId();
  return (
    <section className="inspector-section" aria-labelledby={id}>
      <h3 id={id} className="eyebrow">
        {title}
      </h3>
      {children}
    </section>
  );
}

/** Its contents are made only once it is opened. */
export function FoldedSection({ title, children }: { title: string; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <details className="inspector-folded" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="eyebrow">{title}</summary>
      {open && <div className="inspector-section">{children}</div>}
    </details>
  );
}

const FIRST_SHOWN = 8;
const MORE_SHOWN = 100;

/** A list that stays short until asked, however many items a log gives it. */
export function ShortList<Item>({
  items,
  first = FIRST_SHOWN,
  children,
}: {
  items: readonly Item[];
  first?: number;
  children: (item: Item) => ReactNode;
}) {
  const words = useWords();
  const [shown, setShown] = useState(first);
  return (
    <ul className="inspector-list">
      {items.slice(0, shown).map((item, index) => (
        <li key={index}>{children(item)}</li>
      ))}
      {items.length > shown && (
        <li>
          <button type="button" className="link" onClick={() => setShown(shown + MORE_SHOWN)}>
            {words.text('inspector.more', { count: items.length - shown })}
          </button>
        </li>
      )}
    </ul>
  );
}
