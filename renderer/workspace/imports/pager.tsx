import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { useWords } from '../../core/words.tsx';
import { IconButton } from '../../ui/controls.tsx';

export function usePage(total: number, size: number) {
  const [offset, setOffset] = useState(0);
  return { total, size, offset, end: Math.min(total, offset + size), setOffset };
}

export function Pager({ page }: { page: ReturnType<typeof usePage> }) {
  const words = useWords();
  const { total, size, offset, end, setOffset } = page;
  if (total <= size) return null;
  return (
    <div className="row pager">
      <span className="small muted">
        {words.text('report.page', { first: offset + 1, last: end, total })}
      </span>
      <IconButton
        look="quiet"
        icon={ChevronLeft}
        label={words.text('report.previous')}
        disabled={offset === 0}
        onClick={() => setOffset(offset - size)}
      />
      <IconButton
        look="quiet"
        icon={ChevronRight}
        label={words.text('report.next')}
        disabled={end === total}
        onClick={() => setOffset(end)}
      />
    </div>
  );
}
