import type { ReactNode } from 'react';
import type { Lead } from '../../core/question.ts';
import { FigureLink } from '../../ui/figures.tsx';

/** A figure that is not a plain rate, laid out like one: what it rests on goes underneath. */
export function DetailedFigure({
  lead,
  detail,
  children,
}: {
  lead: Lead;
  detail: string;
  children: ReactNode;
}) {
  return (
    <span className="rate">
      <span className="rate-top">
        <FigureLink lead={lead}>
          <span className="figure">{children}</span>
        </FigureLink>
      </span>
      <span className="small muted">{detail}</span>
    </span>
  );
}
